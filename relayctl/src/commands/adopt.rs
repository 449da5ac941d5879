use std::path::PathBuf;

use anyhow::Context;
use relay_proto::{ids::short, v1};
use serde_json::json;

use super::follow::Following;
use crate::{
    client::{Client, call},
    leaving::{Leaving, NamedCodex, Target, Wanted},
    output::{Output, aside},
};

/// Make a conversation of the thread that you began in this checkout, with its uncommitted work
///
/// A thread that has a conversation adds to it. Nothing in the checkout is altered, and no model is
/// called.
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
    /// A thread's name, its id or a unique part of that, instead of the newest thread
    #[arg(long, value_name = "ID")]
    thread: Option<String>,
    /// Choose the thread from a list
    #[arg(long, conflicts_with = "thread")]
    pick: bool,
    /// Start another conversation, even if the thread has one
    #[arg(long)]
    new: bool,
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
    let is_named = args.codex_home.is_some() || args.codex_bin.is_some();
    let leaving = Leaving {
        folder: &args.from,
        project: args.project.as_deref(),
        codex: is_named.then_some(NamedCodex {
            home: args.codex_home,
            program: args.codex_bin,
        }),
        wanted: Wanted::of(args.thread.as_deref(), args.pick),
        target: if args.new {
            Target::New
        } else {
            Target::Threads
        },
        to: args.to.as_deref(),
        is_agreed: args.yes,
    };
    if args.dry_run {
        let prepared = leaving.prepare(client).await?;
        let json = json!({
            "conversation": null,
            "project": prepared.project,
            "thread": prepared.thread,
            "threads": prepared.threads,
            "left_out": prepared.left_out(),
            "warnings": prepared.warnings,
        });
        return out.report(json, prepared.lines.join("\n"));
    }
    let mut conversation = leaving.send(client).await?;
    let seen = conversation.last_seq;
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
