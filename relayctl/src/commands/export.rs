use std::collections::{HashMap, HashSet};

use relay_proto::{
    CHECKOUT,
    json::to_json,
    v1::{self, ApprovalState, CommandOrigin, StepStatus, StopReason, event::Kind},
};
use serde_json::{Value, json};

use crate::{
    client::{Client, call},
    markdown::{fenced, span},
    output::{Output, local_time, print_json, say},
    task_status,
    transcript::describe_checkpoint,
};

/// Print a whole conversation as Markdown, or with --json as one JSON value
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?;
    let events = client.transcript(&conversation.conversation).await?;
    if !out.json {
        return say(document(&conversation, &events).trim_end());
    }
    let request = v1::GetContextRequest {
        conversation: conversation.conversation.clone(),
        version: 0,
    };
    let context = if conversation.context_version > 0 {
        Some(call!(client.conversations().get_context, request)?.text)
    } else {
        None
    };
    let checkpoints: Value = client
        .checkpoints(&conversation.conversation)
        .await?
        .iter()
        .map(to_json)
        .collect::<Result<_, _>>()?;
    let mut json = to_json(&conversation)?;
    json["context"] = json!(context);
    json["checkpoints"] = checkpoints;
    json["events"] = events.iter().map(to_json).collect::<Result<_, _>>()?;
    print_json(&json)
}

fn document(conversation: &v1::Conversation, events: &[v1::Event]) -> String {
    let mut blocks = vec![
        format!("# {}", span(&conversation.title)),
        format!(
            "Conversation `{}` of `{}`, begun {}. Its task is {}.",
            conversation.conversation,
            conversation.project,
            local_time(conversation.created_at),
            span(&task_status::summary(conversation))
        ),
    ];
    // A start or a piece is shown only where nothing later repeats it.
    let mut ended = HashSet::new();
    let mut pieces = HashMap::<_, String>::new();
    for event in events {
        match &event.kind {
            Some(
                Kind::Reply(v1::Reply { id, .. })
                | Kind::CommandFinished(v1::CommandFinished { id, .. }),
            ) => _ = ended.insert((event.generation, id)),
            Some(Kind::ReplyPiece(piece)) => {
                *pieces.entry((event.generation, &piece.id)).or_default() += &piece.text
            }
            _ => {}
        }
    }
    blocks.extend(
        events
            .iter()
            .filter_map(|event| match event.kind.as_ref()? {
                Kind::ReplyPiece(v1::ReplyPiece { id, .. })
                | Kind::CommandStarted(v1::CommandStarted { id, .. })
                    if ended.contains(&(event.generation, id)) =>
                {
                    None
                }
                Kind::ReplyPiece(piece) => Some(format!(
                    "**Agent**, cut off\n\n{}",
                    fenced(&pieces.remove(&(event.generation, &piece.id))?)
                )),
                kind => block(event, kind),
            }),
    );
    blocks
        .iter()
        .map(|block| format!("{}\n\n", block.trim_end()))
        .collect()
}

fn block(event: &v1::Event, kind: &Kind) -> Option<String> {
    Some(match kind {
        Kind::Prompt(prompt) => prompt_block(event, prompt),
        Kind::Goal(goal) => format!("**Goal**, {}\n\n{}", goal.status(), fenced(&goal.objective)),
        Kind::Summary(summary) => format!("**The agent's summary**\n\n{}", fenced(&summary.text)),
        Kind::Plan(plan) if !plan.text.is_empty() => format!("**Plan**\n\n{}", fenced(&plan.text)),
        Kind::Suggestion(idea) => {
            format!(
                "**Suggestion {}**, from {}\n\n{}",
                event.seq,
                span(&idea.author),
                fenced(&idea.text)
            )
        }
        Kind::SuggestionAnswered(answer) => format!(
            "{} {} suggestion {}.",
            span(&answer.by),
            if answer.sent { "sent on" } else { "dismissed" },
            answer.suggestion_seq
        ),
        Kind::Reply(reply) => format!("**Agent**\n\n{}", fenced(&reply.text)),
        Kind::RunStarted(run) => format!("Run: {}", span(&run.label())),
        Kind::Plan(plan) => {
            let step = |step: &v1::PlanStep| {
                format!(
                    "- [{}] {}\n",
                    if step.status() == StepStatus::Completed {
                        'x'
                    } else {
                        ' '
                    },
                    span(&step.text)
                )
            };
            format!(
                "**Plan**\n\n{}",
                plan.steps.iter().map(step).collect::<String>()
            )
        }
        Kind::FilesEdited(edited) => edited
            .files
            .iter()
            .map(|file| format!("- {} {}\n", file.change(), span(&file.path)))
            .collect(),
        Kind::CommandStarted(run) => {
            format!(
                "**Command**, outcome unknown\n\n{}",
                fenced(&format!("$ {}", run.command))
            )
        }
        Kind::CommandFinished(run) => {
            let what = match run.origin() {
                CommandOrigin::Check => "Relay's check",
                CommandOrigin::Setup => "Relay's set-up",
                CommandOrigin::Person => "Command by hand",
                CommandOrigin::Agent | CommandOrigin::Unspecified => "Command",
            };
            let outcome = run
                .exit_code
                .map_or("no result".to_owned(), |code| format!("exit {code}"));
            format!(
                "**{what}**, {outcome}\n\n{}",
                fenced(&format!("$ {}\n{}", run.command, run.output))
            )
        }
        Kind::Approval(approval) if approval.state() == ApprovalState::Pending => {
            format!(
                "**Request** {} to leave the sandbox\n\n{}",
                span(&approval.id),
                fenced(&approval.command)
            )
        }
        Kind::Approval(approval) => {
            format!("Request {}: {}.", span(&approval.id), approval.state())
        }
        Kind::Notice(notice) => format!("Notice: {}", span(&notice.text)),
        Kind::UsageWarning(usage) => {
            format!("The login had used {}% of its limit.", usage.used_percent)
        }
        Kind::Checkpoint(checkpoint) => {
            format!("Files: {}", span(&describe_checkpoint(checkpoint)))
        }
        Kind::LeaseChanged(lease) if lease.worker != CHECKOUT => {
            format!("The lease of {} is {}.", span(&lease.worker), lease.lease())
        }
        Kind::StateChanged(changed) if changed.reason() == StopReason::Unspecified => {
            format!("The task is {}.", changed.state())
        }
        Kind::StateChanged(changed) => format!(
            "The task is {}: {}.",
            changed.state(),
            changed.reason().clause()
        ),
        Kind::Offer(offer) => {
            format!(
                "The offer of {} to {} is {}.",
                span(&offer.from),
                span(&offer.to),
                offer.state()
            )
        }
        Kind::Handoff(handoff) => {
            let note = if handoff.note.is_empty() {
                String::new()
            } else {
                fenced(&handoff.note)
            };
            format!(
                "## Handoff from {} to {}, on {}\n\n{note}",
                span(&handoff.from),
                span(&handoff.to),
                span(&handoff.worker)
            )
        }
        Kind::Erased(_) => format!("Event {} was erased by the operator.", event.seq),
        Kind::LeaseChanged(_)
        | Kind::PromptDelivered(_)
        | Kind::ReplyPiece(_)
        | Kind::ApprovalAnswered(_)
        | Kind::Question(_)
        | Kind::TurnFinished(_)
        | Kind::TokensUsed(_) => return None,
    })
}

fn prompt_block(event: &v1::Event, prompt: &v1::Prompt) -> String {
    let mut block = String::new();
    if !prompt.question.is_empty() {
        block += &format!("**Agent's question**\n\n{}\n", fenced(&prompt.question));
    }
    block += &format!(
        "## {}, {}\n\n{}",
        span(&prompt.author),
        local_time(event.at),
        fenced(&prompt.text)
    );
    for image in &prompt.images {
        block += &format!("\nImage: {}\n", span(&image.label()));
    }
    block
}
