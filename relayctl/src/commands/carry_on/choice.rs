//! Which conversation `continue` means, and what it says of that before it acts.

use std::path::Path;

use anyhow::bail;
use relay_checkouts::{preview::some_of, projects::find_project};
use relay_git::checkout::Checkout;
use relay_home::Home;
use relay_proto::{
    Refusal,
    ids::short,
    text::{count, one_line},
    v1::{self, ErrorReason, LeaseState},
};

use crate::{
    client::{Client, call},
    output::{aside, ask, is_interactive, relative},
    task_status,
    transcript::describe_stop,
    waiting::{self, Why},
};

/// An offer comes first, then the checkout's own conversation, and then whatever else waits.
pub async fn unnamed(client: &Client, home: &Home) -> anyhow::Result<v1::Conversation> {
    let project = match Checkout::open(Path::new(".")) {
        Ok(checkout) => find_project(client, &checkout, None)
            .await
            .map(|project| project.name)
            .unwrap_or_default(),
        Err(_) => String::new(),
    };
    let mut all = waiting::list(client, &project).await?;
    if all.iter().any(|waiting| waiting.why == Why::Offered) {
        all.retain(|waiting| waiting.why == Why::Offered);
    } else if let Some(current) = home.checkouts().current(Path::new("."))? {
        let own = client
            .conversation(&current.conversation.to_string())
            .await?;
        if all.is_empty()
            || all
                .iter()
                .any(|waiting| waiting.conversation.conversation == own.conversation)
        {
            return Ok(own);
        }
    }
    if all.len() > 1 {
        for (number, waiting) in (1..).zip(&all) {
            aside(format!("{number:3}  {}", waiting.line()));
        }
        let answer = if is_interactive() {
            ask("Which one?")?
        } else {
            None
        };
        let place = answer.and_then(|answer| answer.parse::<usize>().ok()?.checked_sub(1));
        let Some(place) = place.filter(|place| *place < all.len()) else {
            bail!(
                Refusal::new(ErrorReason::Ambiguous, "several conversations wait for you")
                    .hint("Name one: `relayctl continue CONV`")
            );
        };
        return Ok(all.swap_remove(place).conversation);
    }
    let none = || {
        Refusal::not_found("nothing waits for you")
            .hint("See `relayctl list`, and name one: `relayctl continue CONV`")
    };
    Ok(all.pop().ok_or_else(none)?.conversation)
}

/// Who, why, and what has changed.
pub async fn describe(
    client: &Client,
    conversation: &v1::Conversation,
) -> anyhow::Result<Vec<String>> {
    let driver = &conversation.driver;
    let offer = conversation
        .offers
        .iter()
        .find(|offer| offer.to == client.me);
    let mut lines = vec![format!(
        "{}: {}",
        short(&conversation.conversation),
        one_line(&conversation.title, 100)
    )];
    lines.push(match offer {
        Some(_) => {
            let why = match conversation.reason() {
                v1::StopReason::InCheckout | v1::StopReason::Adopted => String::new(),
                reason => format!(
                    ": {}",
                    describe_stop(reason, &conversation.detail, conversation.resets_at)
                ),
            };
            format!("{driver} offers it to you{why}.")
        }
        None if *driver == client.me || conversation.state().is_finished() => {
            format!("It is {}.", task_status::summary(conversation))
        }
        None => format!(
            "It is {}. You would take it over from {driver}, who is told.",
            task_status::summary(conversation)
        ),
    });
    lines.extend(
        offer
            .filter(|offer| !offer.note.is_empty())
            .map(|offer| format!("Their note: {}", offer.note)),
    );
    if let Some(checkpoint) = &conversation.checkpoint {
        if conversation.lease() == LeaseState::Unconfirmed {
            lines.push(format!(
                "The files were last saved {}.",
                relative(checkpoint.created_at)
            ));
        }
        lines.extend(
            checkpoint
                .remarks
                .iter()
                .map(|remark| format!("Mind: {remark}")),
        );
    }
    let from = conversation.callers_commit.clone();
    let since = if from.is_some() {
        " since you had it"
    } else {
        ""
    };
    let request = v1::DiffRequest {
        conversation: conversation.conversation.clone(),
        from: from.unwrap_or_default(),
        to: String::new(),
    };
    let diff = call!(client.conversations().diff, request)?;
    lines.push(format!(
        "{} changed{since}{}",
        count(diff.changed_count, "file"),
        if diff.files.is_empty() { "." } else { ":" }
    ));
    lines.extend(some_of(
        diff.files
            .iter()
            .map(|file| format!("{:9}{}", file.change().to_string(), file.path)),
    ));
    Ok(lines)
}
