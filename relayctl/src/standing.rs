//! Where a conversation stands, and what its reader can do next, as commands to copy.

use std::collections::BTreeSet;

use relay_proto::{
    ids::short,
    v1::{self, LeaseState, StopReason, TaskState},
};

use crate::{
    client::Client,
    output::{Text, Tone, clock_time},
    transcript::describe_stop,
};

/// How many teammates are listed by name.
const NAMED_TEAMMATES: usize = 3;

/// A few words on the task's state.
pub fn summary(it: &v1::Conversation) -> String {
    let worker = it.worker();
    let why = || describe_stop(it.reason(), &it.detail, it.resets_at);
    match (it.state(), &it.queued_for) {
        (state, _) if it.lease() == LeaseState::Unconfirmed => {
            format!("{state}, but {worker} has gone silent and its lease is unconfirmed")
        }
        (state, _) if it.lapses_at.is_some() => {
            format!(
                "{state}, but {worker} is offline; unless it returns, the task can be taken over from {}",
                clock_time(it.lapses_at)
            )
        }
        (TaskState::Completed, _) if !it.detail.is_empty() => format!("completed, but {}", it.detail),
        (TaskState::Queued, Some(queued)) => {
            format!("queued for {}, which is {}", queued.worker, if queued.online { "busy" } else { "offline" })
        }
        (TaskState::Running, _) => format!("running on {worker}"),
        (TaskState::Pausing, _) => format!("pausing on {worker}"),
        (TaskState::HandoffPending, _) => {
            format!("offered to {}", it.offers.iter().map(|offer| offer.to.as_str()).collect::<Vec<_>>().join(", "))
        }
        (state @ (TaskState::Checkpointed | TaskState::Failed), _) => format!("{state}: {}", why()),
        (state, _) => state.to_string(),
    }
}

pub async fn print_choices(client: &Client, it: &v1::Conversation) -> anyhow::Result<()> {
    let is_choosing = it.state() == TaskState::Checkpointed && it.driver == client.me;
    let workers = if is_choosing { client.visible_workers().await? } else { Vec::new() };
    let choices = choices(it, &client.me, &workers);
    let (mut text, width) = (Text::default(), choices.iter().map(|(what, _)| what.chars().count()).max().unwrap_or(0));
    if !choices.is_empty() {
        text.line(Tone::Plain, "");
    }
    for (what, command) in choices {
        text.push(Tone::Plain, format!("  {what:width$}  ")).line(Tone::Accent, command);
    }
    text.print()
}

fn choices(it: &v1::Conversation, me: &str, workers: &[v1::Worker]) -> Vec<(String, String)> {
    let id = short(&it.conversation);
    let choice = |what: &str, verb: &str, rest: &str| {
        (what.to_owned(), format!("relayctl {verb} {id} {rest}").trim_end().to_owned())
    };
    let elsewhere = if it.checkpoint_error.is_some() { "--from-last-checkpoint" } else { "" };
    let drives = it.driver == me;
    match it.state() {
        _ if it.lease() == LeaseState::Unconfirmed => vec![choice("Continue from the last checkpoint", "takeover", "")],
        TaskState::Queued if drives && it.queued_for.as_ref().is_some_and(|queued| !queued.online) => {
            vec![("Bring it online, on its machine".to_owned(), "relay-worker run".to_owned())]
        }
        TaskState::HandoffPending if drives => vec![choice("Take the offer back", "handoff", "--withdraw")],
        TaskState::HandoffPending => match it.offers.iter().find(|offer| offer.to == me) {
            Some(offer) => vec![
                choice("Read the handoff", "context", ""),
                choice("See the changes", "diff", ""),
                choice("Continue it on your login", "accept", &format!("--offer {}", offer.offer)),
                choice("Say no", "decline", ""),
            ],
            None => Vec::new(),
        },
        TaskState::Checkpointed if drives => {
            let mut choices = match (it.reason(), &it.worker) {
                (StopReason::UsageLimit, _) => vec![choice("Wait for the reset, then", "resume", "")],
                (StopReason::OptedOut, Some(worker)) => vec![
                    ("Opt in again".to_owned(), format!("relayctl worker opt-in {worker}")),
                    choice("and continue", "resume", ""),
                ],
                (StopReason::WorkerSuspended, Some(worker)) => vec![
                    ("Confirm it, on its machine".to_owned(), format!("relay-worker confirm {worker}")),
                    choice("and continue", "resume", ""),
                ],
                (StopReason::CheckUnfinished, _) => {
                    vec![
                        choice("Try the check again", "resume", ""),
                        choice("Use another check here", "resume", "--check CMD"),
                    ]
                }
                _ => vec![choice("Continue", "resume", "")],
            };
            let usable = || {
                workers
                    .iter()
                    .filter(|worker| worker.projects.contains(&it.project) && !worker.opted_out && !worker.suspended)
            };
            let own = usable().filter(|worker| worker.owner == me && Some(&worker.name) != it.worker.as_ref());
            choices.extend(own.map(|worker| {
                choice("Switch to your other worker", "handoff", &format!("--to {me}/{} {elsewhere}", worker.name))
            }));
            // By name, never by anyone's spare quota.
            let teammates: BTreeSet<_> = usable().map(|worker| &worker.owner).filter(|owner| *owner != me).collect();
            choices.extend(
                teammates
                    .iter()
                    .take(NAMED_TEAMMATES)
                    .map(|name| choice(&format!("Offer it to {name}"), "handoff", &format!("--to {name} {elsewhere}"))),
            );
            choices.extend((!teammates.is_empty()).then(|| choice("Ask the team", "handoff", elsewhere)));
            choices
        }
        TaskState::Checkpointed => {
            vec![choice("Read the handoff", "context", ""), choice("Continue it on your login", "takeover", elsewhere)]
        }
        TaskState::Completed | TaskState::Failed | TaskState::Cancelled => {
            vec![
                choice("See the changes", "diff", ""),
                choice("Bring them into a clone", "pull", ""),
                choice("Ask for more", "send", "PROMPT"),
            ]
        }
        TaskState::Queued | TaskState::Running | TaskState::Pausing | TaskState::Unspecified => {
            vec![choice("Watch it", "follow", "")]
        }
    }
}
