use std::{path::Path, time::SystemTime};

use relay_agents::Stop;
use relay_git::checkout::Checkout;
use relay_home::{Home, Sharing};
use relay_proto::{ids::short, text::one_line};
use serde_json::json;

use super::track;
use crate::{
    client::Client,
    leaving::{Agents, Candidates, Wanted},
    output::{Output, clock_time},
    task_status, waiting,
};

pub async fn run(client: &Client, out: Output) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    let checkout = Checkout::open(Path::new(".")).ok();
    let mut lines = Vec::new();
    let current = home.checkouts().current(Path::new("."))?;
    let conversation = current.map(|current| current.conversation.to_string());
    if let Some(id) = &conversation {
        let shown = client.conversation(id).await?;
        lines.push(format!(
            "This checkout has {}, which is {}: {}",
            short(id),
            task_status::summary(&shown),
            one_line(&shown.title, 60)
        ));
    }
    let limit = match &checkout {
        Some(checkout) => limit(&checkout.root).await?,
        None => None,
    };
    let resets_at = limit.map(|limit| limit.resets_at.map(prost_types::Timestamp::from));
    if let Some(resets_at) = resets_at {
        let until = resets_at
            .map(|time| format!(" until {}", clock_time(Some(time))))
            .unwrap_or_default();
        lines.push(format!("Your agent is at its usage limit{until}. To pass the work on: relayctl handoff --to TEAMMATE"));
    }

    let tracked = home
        .checkouts()
        .tracked(Path::new("."))?
        .map(|(_, tracked)| tracked);
    let is_shared = tracked
        .as_ref()
        .is_some_and(|tracked| tracked.shared_since.is_some());
    match &tracked {
        Some(tracked) => lines.push(track::describe(
            &tracked.project,
            if is_shared { Sharing::On } else { Sharing::Off },
        )),
        None if checkout.is_some() => lines.push(
            "This checkout is not tracked: nothing leaves it unless you hand over.".to_owned(),
        ),
        None => {}
    }
    let all = home.checkouts().all_tracked()?;
    let elsewhere = all
        .values()
        .filter(|other| other.shared_since.is_some() && Some(*other) != tracked.as_ref());
    lines.extend(elsewhere.map(|other| {
        format!(
            "Also shared, with {}: {}",
            other.project,
            other.folder.display()
        )
    }));
    let has_daemon = home.has_daemon();
    if !has_daemon && tracked.is_some() {
        lines.push(track::NO_DAEMON.to_owned());
    }

    let unfinished = waiting::unfinished(client, "").await?;
    let asking: Vec<_> = unfinished
        .iter()
        .filter(|shown| shown.driver == client.me)
        .filter_map(|shown| Some((shown.conversation.clone(), shown.question.clone()?.text)))
        .collect();
    for (id, question) in &asking {
        lines.push(format!(
            "The agent of {0} asks: {1}\n  relayctl show {0}",
            short(id),
            one_line(question, 200)
        ));
    }
    let mut waiting = waiting::among(unfinished, &client.me);
    waiting.retain(|waiting| {
        waiting.why != waiting::Why::Stopped
            || Some(&waiting.conversation.conversation) != conversation.as_ref()
    });
    if !waiting.is_empty() {
        lines.push("Waiting for `relayctl continue`:".to_owned());
    } else if asking.is_empty() {
        lines.push("Nothing waits for you.".to_owned());
    }
    lines.extend(
        waiting
            .iter()
            .map(|waiting| format!("  {}", waiting.line())),
    );
    let waiting: Vec<_> = waiting
        .iter()
        .map(|waiting| {
            let conversation = &waiting.conversation;
            json!({
                "conversation": conversation.conversation,
                "why": waiting.why.word(),
                "driver": conversation.driver,
                "title": conversation.title,
            })
        })
        .collect();
    let json = json!({
        "conversation": conversation,
        "limit": resets_at.map(|time| json!({"resets_at": time.map(|time| time.to_string())})),
        "waiting": waiting,
        "asking": asking.iter().map(|(id, _)| id).collect::<Vec<_>>(),
        "tracked": tracked.is_some(),
        "shared": is_shared,
        "service": has_daemon,
    });
    out.report(json, lines.join("\n"))
}

/// The limit at which the checkout's newest thread stopped, unless that has reset.
async fn limit(root: &Path) -> anyhow::Result<Option<Stop>> {
    let mut agents = Agents::find(root, None).await?;
    let candidates = Candidates::find(&mut agents, root, Wanted::Newest).await?;
    let Some(newest) = candidates.newest_here() else {
        return Ok(None);
    };
    let end = agents
        .store(newest.agent)
        .read(&newest.thread, root, &mut |_| ())
        .await?;
    Ok(end
        .state
        .limit
        .filter(|limit| limit.resets_at.is_none_or(|time| time > SystemTime::now())))
}
