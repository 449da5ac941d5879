//! What a context is made from.

use crate::events::{Checkpoint, Event, FileChange, TaskState};

/// The most events of one topic that a context shows.
pub const EVENTS_PER_TOPIC: i64 = 30;

#[derive(Default)]
pub struct Material {
    /// Every prompt, oldest first.
    pub prompts: Vec<Event>,
    pub task_states: Vec<TaskState>,
    pub checkpoint: Option<Checkpoint>,
    /// The first of the files in which the checkpoint differs from the conversation's first
    /// commit.
    pub changed_files: Vec<FileChange>,

    // Each of these is a topic of the event index, newest first.
    pub run: Vec<Event>,
    pub plan: Vec<Event>,
    pub replies: Vec<Event>,
    pub last_command: Vec<Event>,
    pub tests: Vec<Event>,
    pub failures: Vec<Event>,
    pub unreported: Vec<Event>,
}
