//! Narrowing a timeline to the events that a reader is after.

use strum::{Display, EnumString};

use crate::events::{Event, EventKind, StopReason, TaskState};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Only {
    Requests,
    Failures,
}

pub struct TimelineFilter {
    pub only: Option<Only>,
    /// In lower case. Every event holds the empty text.
    text: String,
}

impl TimelineFilter {
    /// `None` if it would let everything through.
    pub fn new(only: Option<Only>, text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        (only.is_some() || !text.is_empty()).then_some(Self { only, text })
    }

    /// No event of another kind matches.
    pub fn kinds(&self) -> &'static [&'static str] {
        match self.only {
            Some(Only::Requests) => &["prompt", "suggestion"],
            Some(Only::Failures) => &["command_finished", "state_changed"],
            None => &[
                "prompt",
                "suggestion",
                "reply",
                "plan",
                "summary",
                "command_finished",
                "files_edited",
                "notice",
                "handoff",
                "state_changed",
            ],
        }
    }

    pub fn matches(&self, event: &Event) -> bool {
        let holds_text = |text: &&str| text.to_lowercase().contains(&self.text);
        self.kinds().contains(&event.kind.word())
            && (self.only != Some(Only::Failures) || is_failure(&event.kind))
            && texts(&event.kind).iter().any(holds_text)
    }
}

fn is_failure(kind: &EventKind) -> bool {
    use StopReason::*;
    match kind {
        EventKind::CommandFinished(run) => run.exit_code != Some(0),
        EventKind::StateChanged(change) => match change.state {
            TaskState::Failed => true,
            TaskState::Checkpointed => matches!(
                change.reason,
                Some(
                    LoginRequired
                        | ProviderError
                        | StartFailed
                        | Stalled
                        | LimitExceeded
                        | CheckUnfinished
                        | CheckpointFailed
                )
            ),
            _ => false,
        },
        _ => false,
    }
}

fn texts(kind: &EventKind) -> Vec<&str> {
    match kind {
        EventKind::Prompt(prompt) => vec![&prompt.text, &prompt.question],
        EventKind::Suggestion(suggestion) => vec![&suggestion.text],
        EventKind::Reply(reply) => vec![&reply.text],
        EventKind::Plan(plan) => plan
            .steps
            .iter()
            .map(|step| step.text.as_str())
            .chain([plan.text.as_str()])
            .collect(),
        EventKind::Summary(text) | EventKind::Notice(text) => vec![text],
        EventKind::CommandFinished(run) => vec![&run.command, &run.output],
        EventKind::FilesEdited(files) => files.iter().map(|file| file.path.as_str()).collect(),
        EventKind::Handoff(handoff) => vec![&handoff.note],
        EventKind::StateChanged(change) => vec![&change.detail],
        _ => Vec::new(),
    }
}
