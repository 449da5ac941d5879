//! Where a conversation stands, and what its reader can do next, as commands to copy.

use std::collections::BTreeSet;

use relay_proto::{
    ids::short,
    text::count,
    v1::{self, Funding, LeaseState, StopReason, TaskState},
};

use crate::{
    client::Client,
    output::{Text, Tone, clock_time},
    transcript::describe_stop,
};

/// How many teammates are listed by name.
const NAMED_TEAMMATES: usize = 3;

/// A few words on the task's state.
pub fn summary(conversation: &v1::Conversation) -> String {
    let machine = format!("{}'s own machine", conversation.driver);
    let worker = conversation.worker.as_deref().unwrap_or(&machine);
    let why = || {
        describe_stop(
            conversation.reason(),
            &conversation.detail,
            conversation.resets_at,
        )
    };
    match (conversation.state(), &conversation.queued_for) {
        (state, _) if conversation.storage_fault.is_some() => {
            format!(
                "{state}, but its work is not being saved: {}",
                conversation.storage_fault()
            )
        }
        (state, _) if conversation.lease() == LeaseState::Unconfirmed => {
            format!("{state}, but {worker} has gone silent and its lease is unconfirmed")
        }
        (state, _) if conversation.lapses_at.is_some() => {
            format!(
                "{state}, but {worker} is offline; unless it returns, the task can be taken over \
                 from {}",
                clock_time(conversation.lapses_at)
            )
        }
        (TaskState::Completed, _) if !conversation.detail.is_empty() => {
            format!("completed, but {}", conversation.detail)
        }
        (TaskState::Queued, Some(queued)) if queued.not_before.is_some() => {
            format!(
                "waiting, and continues by itself on {} at {}",
                queued.worker,
                clock_time(queued.not_before)
            )
        }
        (TaskState::Running, _) if !conversation.approvals.is_empty() => {
            format!("running on {worker}, and waits for an approval")
        }
        (TaskState::Running, _) if conversation.question.is_some() => {
            format!(
                "running on {worker}, and waits for {}'s answer",
                conversation.driver
            )
        }
        (TaskState::Queued, Some(queued)) if queued.online => format!(
            "queued for {}, which is busy with its {}",
            queued.worker,
            count(queued.slots.max(1).into(), "slot")
        ),
        (TaskState::Queued, Some(queued)) => {
            format!("queued for {}, which is offline", queued.worker)
        }
        (TaskState::Running, _) => format!("running on {worker}"),
        (TaskState::Checkpointed, _) if conversation.reason() == StopReason::InCheckout => {
            format!("in {}'s own checkout", conversation.driver)
        }
        (TaskState::Checkpointed, _) if conversation.reason() == StopReason::Adopted => {
            format!("checkpointed, from {}'s own checkout", conversation.driver)
        }
        (TaskState::Pausing, _) => format!("pausing on {worker}"),
        (TaskState::HandoffPending, _) if conversation.offers.is_empty() => {
            "asking the team, and waiting until someone can be asked".to_owned()
        }
        (TaskState::HandoffPending, _) => {
            format!(
                "offered to {}",
                conversation
                    .offers
                    .iter()
                    .map(|offer| offer.to.as_str())
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        (state @ (TaskState::Checkpointed | TaskState::Failed), _) => format!("{state}: {}", why()),
        (state, _) => state.to_string(),
    }
}

pub fn check_outcome(check: &v1::CheckResult) -> String {
    let outcome = match check.exit_code {
        Some(0) => "passed".to_owned(),
        Some(code) => format!("failed with exit code {code}"),
        None => "gave no result".to_owned(),
    };
    format!(
        "{outcome}{}",
        if check.stale { ", but is stale" } else { "" }
    )
}

pub fn waits_until(conversation: &v1::Conversation) -> Option<prost_types::Timestamp> {
    conversation.queued_for.as_ref()?.not_before
}

pub async fn print_choices(client: &Client, conversation: &v1::Conversation) -> anyhow::Result<()> {
    let is_choosing =
        conversation.state() == TaskState::Checkpointed && conversation.driver == client.me;
    let workers = if is_choosing {
        client.visible_workers().await?
    } else {
        Vec::new()
    };
    let choices = [
        answers(conversation, &client.me),
        choices(conversation, &client.me, &workers),
    ]
    .concat();
    let mut text = Text::default();
    let width = choices
        .iter()
        .map(|(what, _)| what.chars().count())
        .max()
        .unwrap_or(0);
    if !choices.is_empty() {
        text.line(Tone::Plain, "");
    }
    for (what, command) in choices {
        text.push(Tone::Plain, format!("  {what:width$}  "))
            .line(Tone::Accent, command);
    }
    text.print()
}

/// For what waits on the reader, whatever the task's state.
fn answers(conversation: &v1::Conversation, me: &str) -> Vec<(String, String)> {
    let id = short(&conversation.conversation);
    let mut all = Vec::new();
    for approval in conversation
        .approvals
        .iter()
        .filter(|approval| approval.owner == me)
    {
        for (what, verb) in [
            ("Let it leave the sandbox", "approve"),
            ("Refuse it", "deny"),
        ] {
            all.push((
                what.to_owned(),
                format!("relayctl {verb} {id} --id {}", approval.id),
            ));
        }
    }
    match (
        conversation
            .gap
            .as_ref()
            .filter(|_| conversation.driver == me),
        conversation.state(),
    ) {
        (Some(gap), TaskState::HandoffPending) => all.push((
            "See who is asked".to_owned(),
            format!("relayctl cover show {}", short(gap)),
        )),
        (Some(gap), _) => all.push((
            "See why nobody took it".to_owned(),
            format!("relayctl cover show {}", short(gap)),
        )),
        (None, _) => {}
    }
    if conversation.driver == me && conversation.question.is_some() {
        all.push((
            "Answer the agent".to_owned(),
            format!("relayctl send {id} ANSWER"),
        ));
    }
    if conversation.driver == me && !conversation.suggestions.is_empty() {
        all.push((
            "Read the suggestions".to_owned(),
            format!("relayctl suggestion list {id}"),
        ));
    }
    all
}

fn choices(
    conversation: &v1::Conversation,
    me: &str,
    workers: &[v1::Worker],
) -> Vec<(String, String)> {
    let id = short(&conversation.conversation);
    let choice = |what: &str, verb: &str, rest: &str| {
        (
            what.to_owned(),
            format!("relayctl {verb} {id} {rest}").trim_end().to_owned(),
        )
    };
    let elsewhere = if conversation.checkpoint_error.is_some() {
        "--from-last-checkpoint"
    } else {
        ""
    };
    let drives = conversation.driver == me;
    match conversation.state() {
        _ if conversation.archived => vec![
            choice("See the changes", "diff", ""),
            choice(
                "Bring it back",
                conversation.purge_at.map_or("archive", |_| "delete"),
                "--undo",
            ),
        ],
        _ if conversation.lease() == LeaseState::Unconfirmed => {
            vec![
                choice("Continue from the last checkpoint", "continue", ""),
                choice("or on a worker of yours", "takeover", ""),
            ]
        }
        TaskState::Queued if drives && waits_until(conversation).is_some() => {
            vec![
                choice("Continue now", "resume", ""),
                choice("Stop waiting", "pause", ""),
            ]
        }
        TaskState::Queued
            if drives
                && conversation
                    .queued_for
                    .as_ref()
                    .is_some_and(|queued| !queued.online) =>
        {
            vec![(
                "Bring it online, on its machine".to_owned(),
                "relay-worker run".to_owned(),
            )]
        }
        TaskState::HandoffPending if drives => {
            vec![choice("Take the offer back", "handoff", "--withdraw")]
        }
        TaskState::HandoffPending => {
            match conversation.offers.iter().find(|offer| offer.to == me) {
                Some(offer) => vec![
                    choice("Read the handoff", "context", ""),
                    choice("See the changes", "diff", ""),
                    choice("Continue it in your checkout", "continue", ""),
                    choice(
                        "or on a worker of yours",
                        "accept",
                        &format!("--offer {}", offer.offer),
                    ),
                    choice(
                        "or there, in Codex's own terminal",
                        "accept",
                        &format!("--offer {} --attach", offer.offer),
                    ),
                    choice("Say no", "decline", ""),
                ],
                None => Vec::new(),
            }
        }
        TaskState::Checkpointed if drives && conversation.reason() == StopReason::InCheckout => {
            vec![
                choice("Open it in your agent", "continue", ""),
                choice("Pass it on", "handoff", "--to NAME"),
                choice("Say that it is done", "finish", ""),
            ]
        }
        TaskState::Checkpointed if drives => {
            let mut choices = match (conversation.reason(), &conversation.worker) {
                (StopReason::UsageLimit, _) if conversation.resets_at.is_some() => {
                    vec![choice("Wait for the reset", "resume", "--at-reset")]
                }
                (StopReason::UsageLimit, _) => {
                    vec![choice("Try again later, by itself", "resume", "--in 1h")]
                }
                (StopReason::OptedOut, Some(worker)) => vec![
                    (
                        "Opt in again".to_owned(),
                        format!("relayctl worker opt-in {worker}"),
                    ),
                    choice("and continue", "resume", ""),
                ],
                (StopReason::WorkerSuspended, Some(worker)) => vec![
                    (
                        "Confirm it, on its machine".to_owned(),
                        format!("relay-worker confirm {worker}"),
                    ),
                    choice("and continue", "resume", ""),
                ],
                (StopReason::BudgetSpent, Some(worker)) => vec![
                    (
                        "See its budgets".to_owned(),
                        "relayctl worker list".to_owned(),
                    ),
                    (
                        "Have an admin raise them".to_owned(),
                        format!(
                            "relayctl worker approve {worker} --task-tokens N --daily-tokens N"
                        ),
                    ),
                    choice("and continue", "resume", ""),
                ],
                (StopReason::CheckUnfinished, _) => {
                    vec![
                        choice("Try the check again", "resume", ""),
                        choice("Use another check here", "resume", "--check CMD"),
                    ]
                }
                _ => vec![choice("Continue on a worker", "resume", "")],
            };
            choices.push(choice("Continue in your checkout", "continue", elsewhere));
            let usable = || {
                workers.iter().filter(|worker| {
                    worker.projects.contains(&conversation.project)
                        && !worker.opted_out
                        && !worker.suspended
                })
            };
            let others = usable().filter(|worker| {
                Some(&worker.name) != conversation.worker.as_ref()
                    && (worker.owner == me || worker.budget.is_some())
            });
            choices.extend(others.map(|worker| {
                let what = if worker.budget.is_some() {
                    "Switch to an organization worker"
                } else {
                    "Switch to your worker"
                };
                choice(
                    what,
                    "handoff",
                    &format!("--to {}/{} {elsewhere}", worker.owner, worker.name),
                )
            }));
            // By name, never by anyone's spare quota.
            let teammates: BTreeSet<_> = usable()
                .filter(|worker| worker.funding() != Funding::Organization)
                .map(|worker| &worker.owner)
                .filter(|owner| *owner != me)
                .collect();
            choices.extend(teammates.iter().take(NAMED_TEAMMATES).map(|name| {
                choice(
                    &format!("Offer it to {name}"),
                    "handoff",
                    &format!("--to {name} {elsewhere}"),
                )
            }));
            if teammates.is_empty() {
                choices.push(choice(
                    "Offer it to someone",
                    "handoff",
                    &format!("--to NAME {elsewhere}"),
                ));
            }
            choices.push(choice("Ask the team", "handoff", elsewhere));
            choices
        }
        TaskState::Checkpointed => {
            vec![
                choice("Read the handoff", "context", ""),
                choice("Continue it in your checkout", "continue", elsewhere),
                choice("or on a worker of yours", "takeover", elsewhere),
            ]
        }
        TaskState::Completed | TaskState::Failed | TaskState::Cancelled => {
            vec![
                choice("See the changes", "diff", ""),
                choice("Merge them into your checkout", "pull", "--apply"),
                choice("Open a pull request", "publish", ""),
                choice("Ask for more", "send", "PROMPT"),
            ]
        }
        TaskState::Queued | TaskState::Running | TaskState::Pausing | TaskState::Unspecified => {
            vec![choice("Watch it", "follow", "")]
        }
    }
}
