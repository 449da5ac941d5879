//! Transcripts that are written event by event, and the contexts that tell them.

mod budget;
mod statuses;
mod telling;

use jiff::Timestamp;
use relay_types::ids::{ConversationId, Generation, Seq};

use super::{Material, Occasion, layout::MAX_BYTES};
use crate::{
    conversations::{Conversation, Hop, test_world::World},
    derived_id::derived_id,
    event_index::{self, IndexTopic},
    events::{
        CommandFinished, Event, EventKind, HolderName, Prompt, PromptOrigin, Reply, StopReason,
        TaskState,
    },
};

struct Transcript {
    conversation: Conversation,
    material: Material,
    generation: Generation,
    turn: usize,
    note: String,
}

impl Transcript {
    /// With one task, which has stopped at a usage limit.
    fn new() -> Self {
        let mut conversation = World::new("make check").conversation;
        conversation.id = ConversationId(derived_id("a conversation"));
        conversation.context_version = 2;
        conversation.lease = None;
        Self {
            conversation,
            material: Material {
                task_states: vec![TaskState::Checkpointed],
                ..Material::default()
            },
            generation: Generation(1),
            turn: 0,
            note: String::new(),
        }
    }

    fn adopted() -> Self {
        Self {
            generation: Generation(0),
            ..Self::new()
        }
    }

    fn add(&mut self, kind: EventKind) -> Seq {
        let event = Event {
            seq: self.material.events.len() as Seq + 1,
            at: Timestamp::UNIX_EPOCH,
            task: self.material.task_states.len() as i32,
            generation: self.generation,
            kind,
        };
        for update in event_index::updates(&event) {
            let topic = match update.topic {
                _ if update.seq.is_none() => continue,
                IndexTopic::Run => &mut self.material.run,
                IndexTopic::Test => &mut self.material.tests,
                IndexTopic::Failure => &mut self.material.failures,
                IndexTopic::Unreported => &mut self.material.unreported,
                IndexTopic::Suggestion | IndexTopic::Images => continue,
            };
            topic.insert(0, event.clone());
        }
        self.conversation.last_seq = event.seq;
        self.material.events.push(event);
        self.conversation.last_seq
    }

    fn prompt(&mut self, text: &str, origin: PromptOrigin) -> Seq {
        self.add(EventKind::Prompt(Prompt {
            author: "alex".into(),
            text: text.into(),
            origin,
            ..Prompt::default()
        }))
    }

    /// Sends a prompt, which the agent gets at once.
    fn ask(&mut self, text: &str) {
        let seq = self.prompt(text, PromptOrigin::Sent);
        self.add(EventKind::PromptDelivered(seq));
    }

    fn say(&mut self, text: &str) {
        self.add(EventKind::Reply(Reply {
            id: String::new(),
            text: text.into(),
            turn: self.turn.to_string(),
        }));
    }

    fn run(&mut self, command: &str, exit_code: i32, output: &str) {
        self.add(EventKind::CommandFinished(ran(command, exit_code, output)));
    }

    fn finish(&mut self, text: &str) {
        self.say(text);
        self.add(EventKind::TurnFinished);
        self.turn += 1;
    }

    fn end_task(&mut self, state: TaskState) {
        self.material.task_states.pop();
        self.material
            .task_states
            .extend([state, TaskState::Checkpointed]);
        self.conversation.task.number += 1;
        self.generation = self.generation.next();
    }

    fn render(&self) -> String {
        let hop = Hop {
            from: "alex".into(),
            on: HolderName::Worker("alex-laptop".into()),
            to: None,
            reason: Some(StopReason::UsageLimit),
            note: self.note.clone(),
        };
        let document = super::render(&self.conversation, Occasion::Hop(&hop), &self.material);
        assert!(document.len() <= MAX_BYTES, "{} bytes", document.len());
        document
    }
}

fn ran(command: &str, exit_code: i32, output: &str) -> CommandFinished {
    CommandFinished {
        command: command.into(),
        exit_code: Some(exit_code),
        output: output.into(),
        ..CommandFinished::default()
    }
}

#[track_caller]
fn assert_has(document: &str, parts: &[&str]) {
    for part in parts {
        assert!(document.contains(part), "{part:?} is not in:\n{document}");
    }
}
