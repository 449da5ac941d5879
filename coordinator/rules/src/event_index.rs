//! The events that a context or a summary will want however old they are. That is decided as they
//! are written, so that neither has to search the transcript.

use relay_types::ids::Seq;
use sha2::{Digest, Sha256};
use strum::{Display, EnumString};

use crate::events::{CommandOrigin, Event, EventKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum IndexTopic {
    /// The newest label of what ran.
    Run,
    /// The latest run of each test or check.
    Test,
    /// Each other command whose latest run failed.
    Failure,
    /// Each command that started and has not reported.
    Unreported,
    /// Each suggestion that waits for the driver. No context shows these.
    Suggestion,
    /// Each prompt that has images.
    Images,
}

/// Points a topic's key at an event, or with no `seq` clears it.
pub struct IndexUpdate {
    pub topic: IndexTopic,
    pub key: String,
    pub seq: Option<Seq>,
}

pub fn updates(event: &Event) -> Vec<IndexUpdate> {
    let update = |topic, key: &str, seq| IndexUpdate {
        topic,
        key: hex::encode(&Sha256::digest(key)[..16]),
        seq,
    };
    let set = |topic, key: &str| update(topic, key, Some(event.seq));
    let clear = |topic, key: &str| update(topic, key, None);
    let in_lease = |id: &str| format!("{}/{id}", event.generation);
    match &event.kind {
        EventKind::RunStarted(_) => vec![set(IndexTopic::Run, "")],
        EventKind::Prompt(prompt) if !prompt.images.is_empty() => {
            vec![set(IndexTopic::Images, &event.seq.to_string())]
        }
        EventKind::Suggestion(_) => vec![set(IndexTopic::Suggestion, &event.seq.to_string())],
        EventKind::SuggestionAnswered(answer) => vec![clear(
            IndexTopic::Suggestion,
            &answer.suggestion_seq.to_string(),
        )],
        EventKind::CommandStarted(run) => vec![set(IndexTopic::Unreported, &in_lease(&run.id))],
        EventKind::CommandFinished(run) => {
            let key = match run.folder.as_str() {
                "" => run.command.clone(),
                folder => format!("{folder}\0{}", run.command),
            };
            let outcome = match run.exit_code {
                _ if run.test => set(IndexTopic::Test, &key),
                Some(0) => clear(IndexTopic::Failure, &key),
                // Claude Code records no exit code for what a person runs.
                None if run.origin == CommandOrigin::Person => clear(IndexTopic::Failure, &key),
                _ => set(IndexTopic::Failure, &key),
            };
            vec![clear(IndexTopic::Unreported, &in_lease(&run.id)), outcome]
        }
        _ => Vec::new(),
    }
}
