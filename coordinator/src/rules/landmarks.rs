//! Which events a context or a summary will want, decided as they are written.

use relay_proto::{
    ids::Seq,
    v1::{CommandOrigin, Event, event::Kind},
};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The newest label of what ran.
    Run,
    /// The newest plan.
    Plan,
    /// The last reply of each turn.
    Reply,
    /// The latest run of each test or check.
    Test,
    /// Each other command whose latest run failed.
    Failure,
    /// Each command that started and has not reported.
    Unreported,
    /// The agent's newest finished command.
    LastCommand,
    /// Each suggestion that waits for the driver. No context shows these.
    Suggestion,
}

impl Topic {
    pub fn word(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Plan => "plan",
            Self::Reply => "reply",
            Self::Test => "test",
            Self::Failure => "failure",
            Self::Unreported => "unreported",
            Self::LastCommand => "last_command",
            Self::Suggestion => "suggestion",
        }
    }
}

/// Points a topic's key at an event, or with no `seq` clears it.
pub struct Mark {
    pub topic: Topic,
    pub key: String,
    pub seq: Option<Seq>,
}

pub fn marks(event: &Event) -> Vec<Mark> {
    let mark = |topic, key: &str, holds: bool| Mark {
        topic,
        key: hex::encode(&Sha256::digest(key)[..16]),
        seq: holds.then_some(event.seq),
    };
    let in_lease = |id: &str| format!("{}/{id}", event.generation);
    match &event.kind {
        Some(Kind::RunStarted(_)) => vec![mark(Topic::Run, "", true)],
        Some(Kind::Suggestion(_)) => vec![mark(Topic::Suggestion, &event.seq.to_string(), true)],
        Some(Kind::SuggestionAnswered(answer)) => {
            vec![mark(
                Topic::Suggestion,
                &answer.suggestion_seq.to_string(),
                false,
            )]
        }
        Some(Kind::Plan(_)) => vec![mark(Topic::Plan, "", true)],
        Some(Kind::Reply(reply)) => vec![mark(Topic::Reply, &in_lease(&reply.turn), true)],
        Some(Kind::CommandStarted(command)) => {
            vec![mark(Topic::Unreported, &in_lease(&command.id), true)]
        }
        Some(Kind::CommandFinished(command)) => {
            let mut marks = vec![mark(Topic::Unreported, &in_lease(&command.id), false)];
            marks.push(match command.test {
                true => mark(Topic::Test, &command.command, true),
                false => mark(
                    Topic::Failure,
                    &command.command,
                    command.exit_code != Some(0),
                ),
            });
            if command.origin() == CommandOrigin::Agent {
                marks.push(mark(Topic::LastCommand, "", true));
            }
            marks
        }
        _ => Vec::new(),
    }
}
