use std::path::Path;

use anyhow::Context;
use relay_home::Home;
use relay_proto::{Refusal, ids::short, v1};

use super::follow::Following;
use crate::{
    client::{Client, call},
    leaving::{self, Leaving, Target, Wanted, driver_before},
    output::{Output, say},
};

/// Pass this checkout's work on to a teammate, with its thread and its files
///
/// It shows what will leave this machine, and asks. A task that is on a worker is stopped safely
/// first.
#[derive(clap::Args)]
pub struct Args {
    /// [default: the newest thread of Codex or Claude Code in this checkout]
    #[arg(value_name = "CONV")]
    named: Option<String>,
    /// Who or where to. Without it, the team is asked
    #[arg(long, value_name = "WORKER|ACCOUNT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    to: Option<String>,
    /// Offer it to whoever drove before you
    #[arg(long, conflicts_with_all = ["to", "new"])]
    back: bool,
    /// A note for whoever continues, which goes into HANDOFF.md
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// A thread's name, its id or a unique part of that, instead of the newest thread
    #[arg(long, value_name = "ID", conflicts_with = "named")]
    thread: Option<String>,
    /// Choose the thread from a list
    #[arg(long, conflicts_with_all = ["named", "thread"])]
    pick: bool,
    /// Start another conversation, even if the thread has one
    #[arg(long, conflicts_with = "named")]
    new: bool,
    /// Go on without the files that a failed checkpoint left on the last worker
    #[arg(long)]
    from_last_checkpoint: bool,
    /// Take the handoff back
    #[arg(long, conflicts_with_all = ["to", "back", "note", "thread", "pick", "new", "from_last_checkpoint"])]
    withdraw: bool,
    /// Do not ask first, even on a terminal
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, mut args: Args) -> anyhow::Result<()> {
    if args.named.is_none() {
        args.following.only_if_asked();
    }
    let named = match args.named.take() {
        Some(name)
            if !name
                .chars()
                .all(|letter| letter.is_ascii_hexdigit() || letter == '-') =>
        {
            let refusal =
                Refusal::not_found(format!("your projects have no conversation {name:?}"));
            return Err(refusal
                .hint("To name a person, use `--to NAME`. `relayctl list` has the conversations")
                .into());
        }
        Some(prefix) => Some(client.conversation(&prefix).await?.conversation),
        None if args.back || args.withdraw => Some(current()?),
        None => None,
    };
    if let Some(id) = named.as_ref().filter(|_| args.back) {
        args.to = Some(driver_before(client, id).await?);
    }
    let conversation = match &named {
        Some(id) if args.withdraw || !is_worked_on_here(client, id).await? => id.clone(),
        _ => {
            let unnamed = if args.new {
                Target::New
            } else {
                Target::Newest
            };
            let leaving = Leaving {
                folder: Path::new("."),
                project: None,
                codex: None,
                wanted: Wanted::of(args.thread.as_deref(), args.pick),
                target: named.as_deref().map_or(unnamed, Target::Only),
                to: args.to.as_deref(),
                is_agreed: args.yes,
            };
            leaving.send(client).await?.conversation
        }
    };

    let change = async {
        let conversation = conversation.clone();
        if args.withdraw {
            let request = v1::WithdrawHandoffRequest { conversation };
            return Ok(call!(client.conversations().withdraw_handoff, request)?.conversation);
        }
        let request = v1::HandOffRequest {
            conversation,
            to: args.to.unwrap_or_default(),
            note: args.note.unwrap_or_default(),
            from_last_checkpoint: args.from_last_checkpoint,
        };
        Ok(call!(client.conversations().hand_off, request)?.conversation)
    };
    let made = args
        .following
        .make(client, out, &conversation, change)
        .await;
    let (seen, conversation) = match named {
        Some(_) => made?,
        None => made.with_context(|| {
            format!(
                "the work is in {}, but that is not handed off",
                short(&conversation)
            )
        })?,
    };
    if args.withdraw && !out.json {
        say("The handoff is withdrawn.")?;
    }
    args.following
        .proceed(client, out, conversation, seen)
        .await
}

fn current() -> anyhow::Result<String> {
    let current = Home::from_environment()?
        .checkouts()
        .current(Path::new("."))?;
    let current = current.ok_or_else(|| {
        Refusal::not_found("this folder has no conversation")
            .hint("Run this in the checkout that has it, or name it")
    })?;
    Ok(current.conversation.to_string())
}

/// One that was only started from here, and has been on a worker since, is handed off as it is.
async fn is_worked_on_here(client: &Client, id: &str) -> anyhow::Result<bool> {
    let current = Home::from_environment()?
        .checkouts()
        .current(Path::new("."))?;
    let has_arrived = current.is_some_and(|current| current.has_arrived);
    Ok(leaving::is_here(id)? && (has_arrived || client.conversation(id).await?.worker.is_none()))
}
