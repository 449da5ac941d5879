//! Turns a thread's rows into entries, as they come. This file follows its turns and its goal.

mod items;
mod model;

use std::{
    collections::{HashMap, HashSet},
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use relay_proto::v1::{self, GoalStatus, StopReason, event::Kind};
use relay_types::text::count;

use super::{
    commands::Calls,
    files::{Part, Rollouts},
    rows::{Event, Failure, Layout, Meta, Row},
};
use crate::{
    codex::{
        events, input,
        limits::Gauge,
        protocol::{InputPart, Question, ThreadGoal},
        scripts,
    },
    lines::parse_time,
    outside::{OutsideWork, without_links},
    said::{Entry, Said},
    threads::{Take, ThreadEnd, ThreadState},
    turn::Stop,
    turn::notice,
};

pub struct Reader {
    rollouts: Arc<Rollouts>,
    root: PathBuf,
    /// What the row that is being read has come to.
    entries: Vec<Entry>,
    /// The newest reading of the login's usage.
    usage: Gauge,
    layout: Layout,
    folder: PathBuf,
    turn: TurnSoFar,
    /// How many turns have begun, and how many ids have been made up.
    turns: usize,
    ids: usize,
    calls: Calls,
    /// The questions that wait for answers, by the id of their call.
    questions: HashMap<String, Vec<Question>>,
    /// The images of the newest message, as the model got them.
    copies: Vec<String>,
    /// The sub-agents whose work has been read.
    helpers: HashSet<String>,
    goal: Option<v1::Goal>,
    /// The id of a call in which the agent may be changing the goal.
    goal_call: Option<String>,
    limit: Option<Stop>,
    outside: OutsideWork,
    has_request: bool,
    unreadable: i64,
}

#[derive(Default)]
struct TurnSoFar {
    is_prompted: bool,
    /// The agent said or did something. A compaction and a `!` command are turns too, and settle
    /// nothing.
    has_work: bool,
    failure: Option<Failure>,
    reading: Gauge,
}

impl Reader {
    pub fn new(rollouts: Rollouts, root: &Path, folder: &Path) -> Self {
        Self {
            rollouts: Arc::new(rollouts),
            root: root.to_owned(),
            entries: Vec::new(),
            usage: Gauge::default(),
            layout: Layout::default(),
            folder: folder.to_owned(),
            turn: TurnSoFar::default(),
            turns: 0,
            ids: 0,
            calls: Calls::default(),
            questions: HashMap::new(),
            copies: Vec::new(),
            helpers: HashSet::new(),
            goal: None,
            goal_call: None,
            limit: None,
            outside: OutsideWork::new(root),
            has_request: false,
            unreadable: 0,
        }
    }

    /// The thread that ends in this file.
    pub fn read_thread(&mut self, file: &Path, take: Take<'_>) -> anyhow::Result<()> {
        for mut part in self.rollouts.parts(file)? {
            self.read_part(&mut part, take)?;
        }
        self.abandon_calls();
        Ok(())
    }

    pub fn read_part(&mut self, part: &mut Part, take: Take<'_>) -> anyhow::Result<()> {
        part.read(|row| {
            let Some((time, row)) = row else {
                self.unreadable += 1;
                return;
            };
            self.entries.extend(time.map(Entry::Time));
            self.read_row(row);
            self.entries.drain(..).for_each(&mut *take);
        })
    }

    pub fn state(&self) -> ThreadState {
        ThreadState {
            limit: self.limit.clone(),
            folder: without_links(&self.folder),
            is_running: self.turn.is_prompted || self.turn.has_work,
            usage: self.usage.usage(),
        }
    }

    /// The goal as Codex has it now. The rollout misses some changes.
    pub fn settle_goal(&mut self, now: Option<ThreadGoal>) {
        let was_active = self.is_pursuing_goal();
        let Some(goal) = now else {
            return self.clear_goal();
        };
        self.note_goal(goal, GoalSetter::Agent);
        if was_active
            && self
                .goal
                .as_ref()
                .is_some_and(|goal| goal.status() == GoalStatus::Completed)
        {
            self.emit(Kind::TurnFinished(v1::TurnFinished {}));
        }
    }

    /// A message that Codex has not begun on. Whatever stopped the agent still holds.
    pub fn read_queued(&mut self, parts: &[InputPart]) {
        for entry in input::entries(parts, &[], &self.root) {
            self.pass_on(entry);
        }
    }

    pub fn finish(mut self, take: Take<'_>) -> ThreadEnd {
        if self.unreadable > 0 {
            let rows = count(self.unreadable, "row");
            self.emit(notice(format!(
                "Relay could not read {rows} of the thread's file, so something may be missing."
            )));
        }
        self.entries.drain(..).for_each(take);
        ThreadEnd {
            state: self.state(),
            outside: self.outside,
        }
    }

    fn read_row(&mut self, row: Row) {
        match row {
            Row::Meta(meta) => self.begin_file(meta),
            Row::TurnContext(context) => {
                self.move_to(context.cwd);
                self.note_writable(&context.sandbox_policy.writable_roots);
            }
            Row::Compacted(compaction) => {
                if let Some(summary) = compaction.summary() {
                    self.emit(events::summary(summary));
                }
            }
            Row::Retained(retained) => self.read_retained(retained),
            Row::Model(item) => self.read_model_item(item),
            Row::Event(event) => self.read_event(event),
            Row::Other => {}
        }
    }

    fn begin_file(&mut self, meta: Meta) {
        self.layout = meta.history_mode;
        self.move_to(meta.cwd);
        if let Some(began) = parse_time(&meta.timestamp) {
            self.outside.note_start(began);
        }
    }

    fn move_to(&mut self, folder: Option<PathBuf>) {
        if let Some(folder) = folder {
            self.outside.note_writable(&folder);
            self.folder = folder;
        }
    }

    fn note_writable(&mut self, folders: &[PathBuf]) {
        folders
            .iter()
            .for_each(|folder| self.outside.note_writable(folder));
    }

    fn read_event(&mut self, event: Event) {
        match event {
            Event::TaskStarted => self.begin_turn(),
            Event::TaskComplete { error, .. } => self.end_turn(error),
            Event::TurnAborted => {
                self.turn.failure = Some(Failure::default());
                self.end_turn(None);
            }
            Event::Error(failure) => self.turn.failure = Some(failure),
            Event::TokenCount {
                rate_limits: Some(reading),
            } => {
                self.turn.reading.note(reading.clone());
                self.usage.note(reading);
            }
            Event::ThreadGoalUpdated { goal } => self.note_goal(goal, GoalSetter::Person),
            Event::ThreadSettingsApplied {
                thread_settings: Some(settings),
            } => {
                self.note_writable(&settings.runtime_workspace_roots.unwrap_or_default());
            }
            Event::ItemCompleted { item, .. } => self.read_item(item),
            event if self.layout == Layout::Legacy => self.read_legacy_event(event),
            _ => {}
        }
    }

    fn begin_turn(&mut self) {
        // Codex was killed in the turn before, if that is still open.
        if self.turn.is_prompted {
            self.turn.failure = Some(Failure::default());
            self.end_turn(None);
        }
        self.turn = TurnSoFar::default();
        self.turns += 1;
    }

    fn end_turn(&mut self, error: Option<Failure>) {
        self.abandon_calls();
        let turn = mem::take(&mut self.turn);
        let failure = error.or(turn.failure);
        if failure.as_ref().is_some_and(Failure::is_usage_limit) {
            self.limit = Some(Stop {
                resets_at: turn.reading.reset_time(),
                ..StopReason::UsageLimit.into()
            });
        }
        match failure {
            Some(_) => self.pass_on(Entry::CutShort),
            // Codex takes turn after turn towards a goal, and only the last one finishes it.
            None if turn.is_prompted || turn.has_work && !self.is_pursuing_goal() => {
                self.emit(Kind::TurnFinished(v1::TurnFinished {}));
            }
            None => {}
        }
    }

    fn abandon_calls(&mut self) {
        for kind in self.calls.abandon() {
            self.emit_command(kind);
        }
    }

    /// The agent is at work, so no earlier limit holds.
    fn note_work(&mut self) {
        self.turn.has_work = true;
        self.limit = None;
    }

    fn is_pursuing_goal(&self) -> bool {
        self.goal
            .as_ref()
            .is_some_and(|goal| goal.status() == GoalStatus::Active)
    }

    fn note_goal(&mut self, goal: ThreadGoal, setter: GoalSetter) {
        let objective = input::whole_objective(goal.objective);
        let goal = events::goal(ThreadGoal { objective, ..goal });
        let is_new = self.goal.as_ref().is_none_or(|known| {
            known.objective != goal.objective || known.status() == GoalStatus::Completed
        });
        if self.goal.as_ref() == Some(&goal) || goal.objective.trim().is_empty() {
            return;
        }
        if is_new && (setter == GoalSetter::Person || !self.has_request) {
            self.pass_on(Entry::Said(Said::words(&goal.objective)));
        }
        self.goal = Some(goal.clone());
        self.emit(Kind::Goal(goal));
    }

    fn clear_goal(&mut self) {
        if let Some(mut goal) = self.goal.take() {
            goal.set_status(GoalStatus::Cleared);
            self.emit(Kind::Goal(goal));
        }
    }

    /// A rollout has a command as it ran.
    fn emit_command(&mut self, mut kind: Kind) {
        if let Kind::CommandStarted(v1::CommandStarted { command, .. })
        | Kind::CommandFinished(v1::CommandFinished { command, .. }) = &mut kind
        {
            *command = scripts::redacted(command);
        }
        self.emit(kind);
    }

    fn emit(&mut self, kind: Kind) {
        self.pass_on(kind.into());
    }

    fn pass_on(&mut self, entry: Entry) {
        self.has_request |= matches!(&entry, Entry::Said(said) if said.question.is_empty());
        self.entries.push(entry);
    }

    fn new_id(&mut self) -> String {
        self.ids += 1;
        format!("adopted-{}", self.ids)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum GoalSetter {
    Person,
    Agent,
}
