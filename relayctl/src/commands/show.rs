use relay_home::Home;
use relay_proto::{
    ids::short,
    json::to_json,
    text::{count, one_line},
    v1,
};

use crate::{
    client::{Client, call},
    output::{Output, Text, Tone, print_json, relative},
    task_status,
    transcript::{describe_approval, describe_checkpoint, describe_question, describe_stop},
    upstream::{self, Behind},
};

const NAMED_FILES: usize = 10;

/// Show where a conversation stands, what has changed since you last drove, and what you can do
/// next
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?;
    let news = match conversation.callers_commit.clone() {
        Some(from) => Some(call!(
            client.conversations().diff,
            v1::DiffRequest {
                conversation: conversation.conversation.clone(),
                from,
                to: String::new()
            }
        )?),
        None => None,
    };
    let behind = upstream::behind(client, &conversation).await?;
    if out.json {
        let mut json = to_json(&conversation)?;
        json["behind"] = behind.commits.into();
        json["changed_since"] = news
            .iter()
            .flat_map(|news| &news.files)
            .map(to_json)
            .collect::<Result<_, _>>()?;
        return print_json(&json);
    }
    let mut rows = vec![
        (
            "Conversation",
            format!(
                "{} of {}{}",
                conversation.conversation,
                conversation.project,
                match conversation.purge_at {
                    Some(_) => format!(
                        ", deleted: it goes for good after {}",
                        crate::output::clock_time(conversation.purge_at)
                    ),
                    None if conversation.archived => ", archived".to_owned(),
                    None => String::new(),
                }
            ),
        ),
        ("Task", task_status::summary(&conversation)),
        ("Driver", conversation.driver.clone()),
    ];
    rows.extend(conversation.worker.as_ref().map(|worker| {
        (
            "Lease",
            format!(
                "{}, generation {}, on {worker}",
                conversation.lease(),
                conversation.generation
            ),
        )
    }));
    rows.extend(conversation.run.as_ref().map(|run| ("Run", run.label())));
    rows.extend(conversation.checkpoint.as_ref().map(|checkpoint| {
        (
            "Files",
            format!(
                "{}, {}",
                describe_checkpoint(checkpoint),
                relative(checkpoint.created_at)
            ),
        )
    }));
    rows.extend(describe_git(&conversation, &behind));
    let rebase = Home::from_environment()?.rebase_dir(conversation.conversation.parse()?);
    if rebase.exists() {
        rows.push((
            "Rebase",
            format!("its conflicts wait in {}", rebase.display()),
        ));
    }
    rows.extend(conversation.checkpoint_error.as_ref().map(|error| {
        (
            "Not saved",
            format!("newer files are only on {}: {error}", conversation.worker()),
        )
    }));
    rows.extend(
        conversation
            .check
            .as_ref()
            .map(|check| ("Check", describe_check(check))),
    );
    for salvage in &conversation.salvage {
        rows.push(("Kept apart", describe_checkpoint(salvage)));
        rows.push((
            "",
            format!(
                "relayctl pull {} --checkpoint {}",
                short(&conversation.conversation),
                short(&salvage.commit)
            ),
        ));
    }
    if let Some(offer) = conversation.offers.first() {
        rows.push((
            "Stopped",
            describe_stop(
                conversation.reason(),
                &conversation.detail,
                conversation.resets_at,
            ),
        ));
        rows.extend((!offer.note.is_empty()).then(|| ("Note", offer.note.clone())));
        rows.extend(offer.setup.clone().map(|line| ("Will set up", line)));
        rows.extend(offer.check.clone().map(|line| ("Will check", line)));
    }
    if let Some(news) = news.filter(|news| news.changed_count > 0) {
        rows.push((
            "Since you",
            format!(
                "{} changed {}:",
                conversation.drivers_since.join(" and "),
                count(news.changed_count, "file")
            ),
        ));
        rows.extend(
            news.files
                .iter()
                .take(NAMED_FILES)
                .map(|file| ("", format!("{} {}", file.change(), file.path))),
        );
        rows.push((
            "",
            format!(
                "relayctl diff {} --from {}",
                short(&conversation.conversation),
                short(&news.from)
            ),
        ));
    }
    rows.extend((!conversation.suggestions.is_empty()).then(|| {
        (
            "Waiting",
            format!(
                "{} for {}",
                count(conversation.suggestions.len() as i64, "suggestion"),
                conversation.driver
            ),
        )
    }));
    rows.extend(describe_tokens(&conversation.tokens));
    rows.push(("Updated", relative(conversation.updated_at)));

    let mut text = Text::default();
    text.line(Tone::Bold, &conversation.title);
    for (label, value) in rows {
        text.push(Tone::Dim, format!("{label:14}"))
            .line(Tone::Plain, one_line(&value, usize::MAX));
    }
    for approval in &conversation.approvals {
        text.line(Tone::Warning, format!("\n{}", describe_approval(approval)));
    }
    if let Some(question) = &conversation.question {
        text.line(Tone::Warning, format!("\n{}", describe_question(question)));
    }
    text.print()?;
    task_status::print_choices(client, &conversation).await
}

fn describe_git(conversation: &v1::Conversation, behind: &Behind) -> Vec<(&'static str, String)> {
    let git = conversation
        .checkpoint
        .as_ref()
        .and_then(|checkpoint| checkpoint.git.clone())
        .unwrap_or_default();
    let mut rows = Vec::new();
    if git.branch.is_some() || git.commit_count > 0 {
        let name = git.branch.as_deref().unwrap_or("unnamed");
        rows.push((
            "Branch",
            format!("{name}, with {}", count(git.commit_count, "commit")),
        ));
    }
    if !git.folder.is_empty() {
        rows.push(("Folder", git.folder));
    }
    let mut base = short(upstream::base_of(conversation));
    if behind.commits > 0 {
        base += &format!(
            ", {} behind {}: relayctl rebase {}",
            count(behind.commits, "commit"),
            behind.of,
            short(&conversation.conversation)
        );
    }
    rows.push(("Base", base));
    rows
}

fn describe_tokens(all: &[v1::TokenUse]) -> impl Iterator<Item = (&'static str, String)> {
    all.iter().enumerate().map(|(place, used)| {
        let label = if place == 0 { "Tokens" } else { "" };
        (
            label,
            format!("{} by {}, task {}", used.tokens, used.driver, used.task),
        )
    })
}

fn describe_check(check: &v1::CheckResult) -> String {
    format!("{}: {}", task_status::check_outcome(check), check.command)
}
