//! What the forms that steer a conversation call. Each leads back to the conversation.

use jiff::Timestamp;
use relay_rules::conversations::{Archiving, FirstTask, HandoffRequest, Pace, Placement};
use relay_types::{InvalidInput, ids::OfferId};

use crate::{
    conversations::{Beginning, Command, ConversationView},
    web::{
        request::Visitor,
        response::{PageResult, redirect},
    },
};

pub async fn start(visitor: Visitor) -> PageResult {
    let task = Beginning::Task(FirstTask {
        prompt: &visitor.get("prompt"),
        worker: &visitor.get("worker"),
        ..Default::default()
    });
    let project = visitor.get("project");
    show(
        visitor
            .app
            .starts
            .start(&visitor.caller, &project, task, None)
            .await?,
    )
}

pub async fn send(visitor: Visitor) -> PageResult {
    if visitor.has("suggest") {
        return run(&visitor, Command::Suggest(&visitor.get("text"))).await;
    }
    let worker = visitor.get("worker");
    let (_, view) = visitor
        .app
        .commands
        .send(
            &visitor.caller,
            &visitor.get("id"),
            visitor.get("text").as_str().into(),
            placement(&visitor, &worker),
        )
        .await?;
    show(view)
}

pub async fn pause(visitor: Visitor) -> PageResult {
    let pace = if visitor.has("gently") {
        Pace::Gently
    } else {
        Pace::AtOnce
    };
    run(&visitor, Command::Pause(pace)).await
}

pub async fn resume(visitor: Visitor) -> PageResult {
    let worker = visitor.get("worker");
    let not_before = visitor
        .parsed("at")
        .and_then(|seconds| Timestamp::from_second(seconds).ok());
    run(
        &visitor,
        Command::Resume {
            placement: placement(&visitor, &worker),
            not_before,
        },
    )
    .await
}

pub async fn cancel(visitor: Visitor) -> PageResult {
    run(&visitor, Command::Cancel).await
}

pub async fn archive(visitor: Visitor) -> PageResult {
    let direction = if visitor.has("undo") {
        Archiving::BringBack
    } else {
        Archiving::PutAway
    };
    run(&visitor, Command::Archive(direction)).await
}

pub async fn delete(visitor: Visitor) -> PageResult {
    run(&visitor, Command::Delete).await
}

pub async fn rename(visitor: Visitor) -> PageResult {
    run(&visitor, Command::Rename(&visitor.get("title"))).await
}

pub async fn hand_off(visitor: Visitor) -> PageResult {
    let request = HandoffRequest {
        to: &visitor.get("to"),
        note: &visitor.get("note"),
        unsaved_files: visitor.has("leave_files").into(),
    };
    show(
        visitor
            .app
            .handoffs
            .hand_off(&visitor.caller, &visitor.get("id"), request)
            .await?,
    )
}

pub async fn withdraw(visitor: Visitor) -> PageResult {
    run(&visitor, Command::Withdraw).await
}

pub async fn accept(visitor: Visitor) -> PageResult {
    let command = Command::Accept {
        offer: offer(&visitor)?,
        worker: &visitor.get("worker"),
    };
    run(&visitor, command).await
}

pub async fn decline(visitor: Visitor) -> PageResult {
    let offer = offer(&visitor)?;
    show(
        visitor
            .app
            .handoffs
            .decline(&visitor.caller, &visitor.get("id"), offer)
            .await?,
    )
}

pub async fn take_over(visitor: Visitor) -> PageResult {
    let worker = visitor.get("worker");
    run(&visitor, Command::TakeOver(placement(&visitor, &worker))).await
}

pub async fn answer_approval(visitor: Visitor) -> PageResult {
    let command = Command::AnswerApproval {
        id: &visitor.get("approval"),
        answer: visitor.has("approved").into(),
    };
    run(&visitor, command).await
}

pub async fn answer_suggestion(visitor: Visitor) -> PageResult {
    let command = Command::AnswerSuggestion {
        seq: visitor.parsed("seq").unwrap_or(0),
        answer: visitor.has("send").into(),
    };
    run(&visitor, command).await
}

fn placement<'a>(visitor: &Visitor, worker: &'a str) -> Placement<'a> {
    Placement {
        worker,
        unsaved_files: visitor.has("leave_files").into(),
        check: None,
    }
}

fn offer(visitor: &Visitor) -> Result<Option<OfferId>, InvalidInput> {
    visitor
        .has("offer")
        .then(|| visitor.get("offer").parse())
        .transpose()
}

async fn run(visitor: &Visitor, command: Command<'_>) -> PageResult {
    show(
        visitor
            .app
            .commands
            .run(&visitor.caller, &visitor.get("id"), command)
            .await?,
    )
}

fn show(view: ConversationView) -> PageResult {
    redirect(&format!("/c/{}", view.conversation.id))
}
