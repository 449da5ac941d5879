//! What a context is made from. All of it is bounded, so a long transcript costs no more to tell.

use std::ops::RangeInclusive;

use relay_types::ids::Seq;

use crate::events::{Checkpoint, Event, FileChange, TaskState};

/// The kinds of event that a context is told from.
pub const KINDS: [&str; 10] = [
    "prompt",
    "prompt_delivered",
    "reply",
    "turn_finished",
    "summary",
    "goal",
    "plan",
    "command_finished",
    "files_edited",
    "handoff",
];
/// Of each kind, the newest are read up to this number and this size. So are the oldest prompts.
pub const EVENTS_PER_KIND: i64 = 1000;
pub const BYTES_PER_KIND: i64 = 8 << 20;
/// The most events that are read of one topic of the event index.
pub const EVENTS_PER_TOPIC: i64 = 30;

#[derive(Default)]
pub struct Material {
    /// Events of the [`KINDS`], oldest first.
    pub events: Vec<Event>,
    pub unread: Vec<Unread>,
    pub task_states: Vec<TaskState>,
    pub checkpoint: Option<Checkpoint>,
    /// The first of the files in which the checkpoint differs from the base.
    pub changed_files: Vec<FileChange>,

    // Each of these is a topic of the event index, newest first.
    pub run: Vec<Event>,
    pub tests: Vec<Event>,
    pub failures: Vec<Event>,
    pub unreported: Vec<Event>,
}

/// A part of the transcript whose events of one kind were not read.
pub struct Unread {
    pub kind: String,
    pub seqs: RangeInclusive<Seq>,
}

impl Material {
    /// Adds the conversation's first prompts, which set rules that still hold. `first` has none
    /// that was read already.
    pub fn add_first_prompts(&mut self, first: Vec<Event>) {
        let after = first.last().map_or(0, |event| event.seq);
        self.unread.retain_mut(|unread| {
            if unread.kind == "prompt" {
                unread.seqs = after + 1..=*unread.seqs.end();
            }
            !unread.seqs.is_empty()
        });
        self.events.extend(first);
        self.events.sort_by_key(|event| event.seq);
    }

    pub fn unread(&self, kind: &str) -> Option<&RangeInclusive<Seq>> {
        let unread = self.unread.iter().find(|unread| unread.kind == kind)?;
        Some(&unread.seqs)
    }

    pub(super) fn task_state(&self, task: i32) -> Option<TaskState> {
        let index = usize::try_from(task - 1).ok()?;
        self.task_states.get(index).copied()
    }
}
