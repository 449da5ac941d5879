//! A pull request's text, and the calls to `gh`.

use std::{
    collections::BTreeSet,
    io::{Seek, Write},
    path::Path,
    process::Command,
};

use anyhow::Context;
use relay_proto::{
    Refusal,
    text::{count, head_and_tail},
    v1::{self, HandoffKind, LeftOutReason, event::Kind},
};
use serde_json::Value;

use super::args::Args;
use crate::{
    markdown::{fenced, span},
    task_status::check_outcome,
};

/// Relay rewrites what is between these, and keeps whatever people write around them.
const BEGIN: &str = "<!-- relay:begin -->";
const END: &str = "<!-- relay:end -->";
/// GitHub takes 65,536 characters.
const SECTION_BYTES: usize = 25_000;
const REQUEST_BYTES: usize = 4000;

/// `published` is the checkpoint that the branch has reached.
pub fn text(
    conversation: &v1::Conversation,
    events: &[v1::Event],
    published: &v1::Checkpoint,
) -> String {
    let mut requests = Vec::new();
    let mut handoffs = Vec::new();
    let mut runs = BTreeSet::new();
    for kind in events.iter().filter_map(|event| event.kind.as_ref()) {
        match kind {
            Kind::Prompt(prompt) => requests.push(format!(
                "{}:\n\n{}\n",
                span(&prompt.author),
                fenced(&head_and_tail(&prompt.text, REQUEST_BYTES))
            )),
            Kind::Handoff(handoff) => {
                let from = span(&handoff.from);
                let to = span(&handoff.to);
                let what = match handoff.how() {
                    HandoffKind::Switch => format!("{to} switched to {}", span(&handoff.worker)),
                    HandoffKind::Takeover => format!("{to} took over from {from}"),
                    HandoffKind::Accepted | HandoffKind::Unspecified => {
                        format!("{from} handed over to {to}")
                    }
                };
                let note = if handoff.note.is_empty() {
                    String::new()
                } else {
                    format!(" Note: {}", span(&handoff.note))
                };
                handoffs.push(format!("- {what}: {}.{note}\n", handoff.reason().clause()));
            }
            Kind::RunStarted(run) => _ = runs.insert(span(&run.label())),
            _ => {}
        }
    }
    let check = conversation
        .check
        .clone()
        .map_or("Relay ran no check.".to_owned(), |check| {
            let check = v1::CheckResult {
                stale: check.tree.as_ref() != Some(&published.tree),
                ..check
            };
            format!("{} {}.", span(&check.command), check_outcome(&check))
        });
    let left_out = published
        .left_out
        .iter()
        .filter(|left| left.reason() != LeftOutReason::Ignored);
    let left_out: Vec<_> = left_out
        .take(20)
        .map(|left| format!("- {} ({})\n", span(&left.path), left.reason()))
        .collect();

    let sections = [
        section("Requests", &requests),
        section("Handoffs", &handoffs),
        section("Check", &[check]),
        section("Left out", &left_out),
    ]
    .concat();
    let runs = runs
        .into_iter()
        .map(|run| format!(" Run: {run}."))
        .collect::<String>();
    format!(
        "{BEGIN}\n{sections}From the Relay conversation `{}`, whose task is {}.{runs}\n{END}",
        conversation.conversation,
        conversation.state()
    )
}

fn section(heading: &str, entries: &[String]) -> String {
    let mut size = 0;
    let fits = |entry: &&String| {
        size += entry.len();
        size <= SECTION_BYTES
    };
    let kept: Vec<_> = entries.iter().take_while(fits).cloned().collect();
    let more = match entries.len() - kept.len() {
        0 if entries.is_empty() => return String::new(),
        0 => String::new(),
        more => format!(
            "\n\n`relayctl export` has {}.",
            count(more as i64, "later one")
        ),
    };
    format!("## {heading}\n\n{}{more}\n\n", kept.concat().trim_end())
}

/// Returns the pull request's address.
pub fn open_or_update(
    gh: &Path,
    args: &Args,
    branch: &str,
    (title, text): (&str, &str),
) -> anyhow::Result<String> {
    let gh = |arguments: &[&str], input: &str| -> anyhow::Result<String> {
        let mut stdin = tempfile::tempfile()?;
        stdin
            .write_all(input.as_bytes())
            .and_then(|()| stdin.rewind())?;
        let output = Command::new(gh)
            .arg("pr")
            .args(arguments)
            .current_dir(&args.from)
            .stdin(stdin)
            .output()
            .context("run gh")?;
        if !output.status.success() {
            return Err(Refusal::wrong_state(format!(
                "gh said: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            ))
            .hint("Mend that and publish again, or add --no-pr to have the text printed")
            .into());
        }
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    let head = format!("--head={branch}");
    let open: Value = serde_json::from_str(&gh(
        &["list", &head, "--state=open", "--json=url,body"],
        "",
    )?)
    .context("read what gh said")?;
    let Some((url, body)) = open[0]["url"].as_str().zip(open[0]["body"].as_str()) else {
        let title = format!("--title={title}");
        let base = args.base.as_ref().map(|base| format!("--base={base}"));
        let mut arguments = vec!["create", &head, &title, "--body-file=-"];
        arguments.extend(
            base.as_deref()
                .into_iter()
                .chain(args.draft.then_some("--draft")),
        );
        return gh(&arguments, text);
    };
    let new = with_text(body, text);
    if new != body {
        gh(&["edit", url, "--body-file=-"], &new)?;
    }
    Ok(url.to_owned())
}

/// The last end mark is taken, since a request may quote one.
fn with_text(body: &str, text: &str) -> String {
    match body
        .split_once(BEGIN)
        .and_then(|(before, rest)| Some((before, rest.rsplit_once(END)?.1)))
    {
        Some((before, after)) => format!("{before}{text}{after}"),
        None => format!("{body}\n\n{text}"),
    }
}
