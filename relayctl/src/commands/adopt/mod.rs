mod choice;
mod set_up;
mod transcript;
mod trimming;

use std::path::{Path, PathBuf};

use anyhow::Context;
use relay_agents::codex::{Codex, Probe};
use relay_git::checkout::Checkout;
use relay_proto::{Refusal, ids::short, text::one_line, v1};
use serde_json::json;

use self::{
    choice::{Candidates, Wanted},
    transcript::Transcript,
};
use super::follow::Following;
use crate::{
    client::{Client, all_pages, call},
    output::{Output, aside, confirm},
    sharing::{Share, find_project},
};

const REMARK_BYTES: usize = 500;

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
    /// A thread's name, its id or a unique part of that, instead of the newest thread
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
    let checkout = Checkout::open(&args.from)?;
    let project = find_project(client, &checkout, args.project.as_deref())
        .await?
        .name;
    if let Some(to) = &args.to {
        require_known(client, &project, to).await?;
    }
    let codex = Codex::locate(args.codex_home, args.codex_bin)?;
    let mut probe = Probe::start(&codex).await?;
    let wanted = match &args.thread {
        Some(name) => Wanted::Named(name),
        None if args.pick => Wanted::FromList,
        None => Wanted::Newest,
    };
    let root = checkout.root.canonicalize()?;
    let candidates = Candidates::find(&mut probe, &root, wanted).await?;
    if candidates.all.is_empty() {
        return Err(no_thread(&codex, &root, &project).into());
    }
    let chosen = candidates.choose(wanted)?;
    let checkout = if chosen.root == root {
        checkout
    } else {
        Checkout::open(&chosen.root)?
    };
    let mut share = Share::read(client, checkout, Some(&project)).await?;
    let (mut transcript, end) =
        Transcript::read(&mut probe, &chosen.thread, &chosen.root, &share).await?;
    share.begin_in(&end.folder);

    let masker = &share.work.masker;
    let remarks: Vec<_> = end
        .outside
        .remarks()
        .iter()
        .map(|remark| one_line(&masker.mask(remark), REMARK_BYTES))
        .collect();
    let left_out = share.work.left_out.iter().map(|(path, _)| path);
    let warning = set_up::warning(&share.project, &chosen.root, left_out);
    let mut lines = vec![
        format!("Shared with the members of {project}:"),
        format!("  the thread {}", masker.mask(&candidates.describe(chosen))),
    ];
    lines.extend(transcript.preview());
    lines.extend(share.preview()?);
    lines.extend(remarks.iter().map(|remark| format!("Warning: {remark}")));
    lines.extend(warning.clone());
    if matches!(wanted, Wanted::Newest) {
        lines.extend(candidates.hint(chosen));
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
        let threads: Vec<_> = candidates
            .all
            .iter()
            .map(|found| &found.thread.id)
            .collect();
        let json = json!({
            "conversation": null,
            "project": project,
            "thread": chosen.thread.id,
            "threads": threads,
            "left_out": left_out,
            "warnings": remarks.iter().chain(&warning).collect::<Vec<_>>(),
        });
        return out.report(json, lines.join("\n"));
    }
    aside(lines.join("\n"));
    if !args.yes {
        confirm("Share it?")?;
    }

    // The transcript outlasts this checkpoint.
    for remark in &remarks {
        transcript.notice(format!("Before it was adopted, {remark}"));
    }
    let mut sent = share.send(client, out).await?;
    sent.snapshot
        .get_or_insert_default()
        .remarks
        .extend(remarks);
    let request = v1::AdoptRequest {
        events: transcript.send(client, &project).await?,
        project,
        checkout: Some(sent.clone()),
        at_usage_limit: end.limit.is_some(),
        resets_at: end.limit.and_then(|limit| limit.resets_at).map(Into::into),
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

fn no_thread(codex: &Codex, root: &Path, project: &str) -> Refusal {
    Refusal::not_found(format!(
        "{} has no thread that was begun in {}",
        codex.codex_home.display(),
        root.display()
    ))
    .hint(format!(
        "Name another profile with --codex-home, give --thread the whole id of one that was begun \
         elsewhere, or start from the files alone: `relayctl start {project} PROMPT --from .`"
    ))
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
