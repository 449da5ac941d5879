mod thread;

use std::path::PathBuf;

use anyhow::Context;
use relay_agents::{
    ThreadStore,
    codex::{Codex, Probe},
};
use relay_git::checkout::Checkout;
use relay_proto::{
    Refusal,
    ids::short,
    text::{count, one_line},
    v1::{self, event::Kind},
};
use serde_json::json;

use super::follow::Following;
use crate::{
    client::{Client, all_pages, call},
    output::{Output, aside, confirm},
    sharing::Share,
};

/// Make a conversation of the Codex thread that you began in this checkout, with its uncommitted
/// work
///
/// Nothing in the checkout is altered, and no model is called.
#[derive(clap::Args)]
pub struct Args {
    /// [default: the project whose history the checkout has]
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    /// The checkout, or a folder in it
    #[arg(long, value_name = "DIR", default_value = ".")]
    from: PathBuf,
    /// The Codex profile that holds the thread [default: $CODEX_HOME, or ~/.codex]
    #[arg(long, value_name = "DIR")]
    codex_home: Option<PathBuf>,
    /// The Codex program [default: `codex` on PATH]
    #[arg(long, value_name = "PATH")]
    codex_bin: Option<PathBuf>,
    /// A thread's id or a unique part of it, instead of the newest thread
    #[arg(long, value_name = "ID")]
    thread: Option<String>,
    /// Choose the thread from a list
    #[arg(long, conflicts_with = "thread")]
    pick: bool,
    /// Hand it over at once, as `relayctl handoff --to` does
    #[arg(
        long,
        value_name = "WORKER|ACCOUNT",
        value_parser = clap::builder::NonEmptyStringValueParser::new()
    )]
    to: Option<String>,
    /// A note for whoever continues
    #[arg(long, value_name = "TEXT", requires = "to")]
    note: Option<String>,
    /// Only show what would be shared
    #[arg(long)]
    dry_run: bool,
    /// Do not ask first, even on a terminal
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let share = Share::read(client, Checkout::open(&args.from)?, args.project.as_deref()).await?;
    let root = &share.checkout.root;
    let project = share.project.name.clone();
    if let Some(to) = &args.to {
        require_known(client, &project, to).await?;
    }
    let codex = Codex::locate(args.codex_home, args.codex_bin)?;
    let mut probe = Probe::start(&codex).await?;
    let threads = probe.list(root).await?;
    if threads.is_empty() {
        return Err(Refusal::not_found(format!(
            "{} has no thread that was begun in {}",
            codex.codex_home.display(),
            root.display()
        ))
        .hint(format!(
            "Name another profile with --codex-home, or start from the files alone: `relayctl \
             start {project} PROMPT --from .`"
        ))
        .into());
    }
    let chosen = match &args.thread {
        Some(id) => thread::find(&threads, id)?,
        None if args.pick => thread::pick(&threads)?,
        None => &threads[0],
    };
    let transcript = probe.read(chosen, root).await?;
    let at_usage_limit = transcript.at_usage_limit;
    let events = thread::fit(transcript.events, &share);

    let number = |is: fn(&Kind) -> bool| {
        events
            .iter()
            .filter_map(|event| event.kind.as_ref())
            .filter(|kind| is(kind))
            .count() as i64
    };
    let requests = number(|kind| matches!(kind, Kind::Prompt(_)));
    let commands = number(|kind| matches!(kind, Kind::CommandFinished(_)));
    let mut lines = vec![
        format!("Shared with the members of {project}:"),
        format!(
            "  the thread {}",
            one_line(&share.work.masker.mask(&thread::describe(chosen)), 200)
        ),
        format!(
            "  its {} and {}, with outputs and replies; secrets masked, and no reasoning",
            count(requests, "request"),
            count(commands, "command")
        ),
    ];
    lines.extend(share.preview()?);
    if threads.len() > 1 && args.thread.is_none() && !args.pick {
        lines.push(format!(
            "That is the newest of {} threads here. --pick chooses another.",
            threads.len()
        ));
    }
    if args.dry_run {
        let left_out: Vec<_> = share
            .work
            .left_out
            .iter()
            .map(|(path, reason)| {
                json!({
                    "path": path.to_string_lossy(),
                    "reason": reason.to_string(),
                })
            })
            .collect();
        let threads: Vec<_> = threads.iter().map(|thread| &thread.id).collect();
        let json = json!({
            "conversation": null,
            "project": project,
            "thread": chosen.id,
            "threads": threads,
            "left_out": left_out,
        });
        return out.report(json, lines.join("\n"));
    }
    aside(lines.join("\n"));
    if !args.yes {
        confirm("Share it?")?;
    }

    let sent = share.send(client, out).await?;
    let request = v1::AdoptRequest {
        project,
        checkout: Some(sent.clone()),
        events,
        at_usage_limit,
    };
    let mut conversation = call!(client.conversations().adopt, request)?
        .conversation
        .unwrap_or_default();
    let seen = conversation.last_seq;
    share.remember(&conversation.conversation, &sent)?;
    if let Some(to) = args.to {
        let request = v1::HandOffRequest {
            conversation: conversation.conversation.clone(),
            to,
            note: args.note.unwrap_or_default(),
            ..Default::default()
        };
        let handed = call!(client.conversations().hand_off, request);
        let id = short(&conversation.conversation);
        conversation = handed
            .with_context(|| {
                format!("it is adopted as {id}, but `relayctl handoff {id}` is still to do")
            })?
            .conversation
            .unwrap_or_default();
    }
    if !out.json {
        aside(format!(
            "To bring the work back into this checkout later: relayctl pull {} --apply",
            short(&conversation.conversation)
        ));
    }
    args.following
        .proceed(client, out, Some(conversation), Some(seen))
        .await
}

/// So that a slip in a name shares nothing.
async fn require_known(client: &Client, project: &str, to: &str) -> anyhow::Result<()> {
    let request = v1::ListMembersRequest {
        project: project.to_owned(),
        ..Default::default()
    };
    let is_member = all_pages!(client.projects().list_members, request, members)?
        .iter()
        .any(|member| member.account == to);
    let is_it = |worker: &v1::Worker| {
        worker.projects.iter().any(|granted| granted == project)
            && (worker.name == to || format!("{}/{}", worker.owner, worker.name) == to)
    };
    if !is_member && !client.visible_workers().await?.iter().any(is_it) {
        return Err(Refusal::not_found(format!(
            "{project} has no member and no granted worker named {to:?}"
        ))
        .hint(format!(
            "See `relayctl project members {project}` and `relayctl worker list`"
        ))
        .into());
    }
    Ok(())
}
