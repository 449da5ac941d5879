//! The rows that a person was shown: messages, plans, commands, patches and sub-agents.

use std::{mem, path::Path};

use relay_proto::v1::{self, CommandOrigin, event::Kind};
use relay_types::prompts::OBSERVED_TURN;

use super::Reader;
use crate::{
    codex::{
        events, input,
        protocol::{InputPart, Status},
        stored::{
            files::Part,
            rows::{Changes, Command, Event, Item, Layout, Row},
        },
    },
    outside::without_links,
    turn::notice,
};

impl Reader {
    pub(super) fn read_item(&mut self, item: Item) {
        match item {
            Item::Plan { text } => {
                self.note_work();
                self.emit(events::prose_plan(text));
            }
            _ if self.layout == Layout::Legacy => {}
            Item::UserMessage { content } => self.read_message(&content),
            Item::AgentMessage { content } => {
                self.note_work();
                self.reply(content.into_iter().filter_map(|part| part.text).collect());
            }
            Item::CommandExecution(run) => {
                if let Some(id) = self.calls.claim(&run.id, &run.line()) {
                    self.read_command(Command { id, ..run });
                }
            }
            item => self.read_other_work(item),
        }
    }

    pub(super) fn read_legacy_event(&mut self, event: Event) {
        match event {
            Event::UserMessage {
                message,
                images,
                local_images,
            } => {
                let image = || InputPart {
                    kind: "image".into(),
                    ..Default::default()
                };
                let mut parts = vec![InputPart {
                    text: Some(message),
                    ..Default::default()
                }];
                parts.extend(images.into_iter().flatten().map(|url| InputPart {
                    url: Some(url),
                    ..image()
                }));
                parts.extend(local_images.into_iter().flatten().map(|path| InputPart {
                    path: Some(path),
                    ..image()
                }));
                self.read_message(&parts);
            }
            Event::AgentMessage { message } => {
                self.note_work();
                self.reply(message);
            }
            Event::PatchApplyEnd {
                success: true,
                changes,
            } => self.read_patch(&changes),
            _ => {}
        }
    }

    fn read_message(&mut self, parts: &[InputPart]) {
        self.turn.is_prompted = true;
        self.limit = None;
        let copies = mem::take(&mut self.copies);
        for entry in input::entries(parts, &copies, &self.root) {
            self.pass_on(entry);
        }
    }

    fn reply(&mut self, text: String) {
        if !text.trim().is_empty() {
            let id = self.new_id();
            let turn = format!("{OBSERVED_TURN}{}", self.turns);
            self.emit(Kind::Reply(v1::Reply { id, text, turn }));
        }
    }

    /// What a thread's agent and its sub-agents do alike.
    fn read_other_work(&mut self, item: Item) {
        match item {
            Item::CommandExecution(run) => self.read_command(run),
            Item::FileChange {
                changes,
                status: Some(Status::Completed),
            } => self.read_patch(&changes),
            Item::SubAgentActivity { agent_thread_id } => self.read_helper(&agent_thread_id),
            Item::CollabAgentToolCall {
                receiver_thread_ids,
            } => {
                receiver_thread_ids
                    .iter()
                    .for_each(|id| self.read_helper(id));
            }
            _ => {}
        }
    }

    fn read_command(&mut self, run: Command) {
        let line = run.line();
        let folder = self.folder.join(run.folder());
        if !run.only_looks() {
            self.outside.note_command(&line, &folder);
        }
        let origin = match run.source.as_str() {
            "user_shell" => CommandOrigin::Person,
            _ => CommandOrigin::Agent,
        };
        let files_read =
            events::files_read(&run.parsed_cmd).map(|file| self.relative(&folder.join(file)));
        self.emit_command(Kind::CommandFinished(v1::CommandFinished {
            files_read: files_read.collect(),
            folder: events::relative(&without_links(&folder), &self.root),
            id: run.id,
            command: line,
            origin: origin.into(),
            exit_code: run.exit_code.filter(|code| *code >= 0),
            output: run.aggregated_output.unwrap_or_default(),
            duration_ms: run.duration.unwrap_or_default().as_millis() as i64,
            ..Default::default()
        }));
    }

    fn read_patch(&mut self, changes: &Changes) {
        let mut files = Vec::new();
        for (path, change) in changes
            .iter()
            .flat_map(|(path, kind)| events::file_changes(path, kind))
        {
            let path = self.folder.join(path);
            self.outside.note_edit(&path);
            files.push(v1::FileChange {
                path: self.relative(&path),
                change: change.into(),
            });
        }
        self.emit(Kind::FilesEdited(v1::FilesEdited { files }));
    }

    /// A sub-agent's commands, patches and last words go where it is first heard of. Its file may
    /// begin with a copy of its parent's rows.
    fn read_helper(&mut self, id: &str) {
        if !self.helpers.insert(id.to_owned()) {
            return;
        }
        let rollouts = self.rollouts.clone();
        let mut report = None;
        let take = |row: Option<(_, Row)>| match row.map(|(_, row)| row) {
            Some(Row::Event(Event::ItemCompleted { thread_id, item }))
                if thread_id.as_deref() == Some(id) =>
            {
                self.read_other_work(item)
            }
            Some(Row::Event(Event::TaskComplete {
                last_agent_message, ..
            })) => report = last_agent_message,
            _ => {}
        };
        let read = rollouts.find(id).map(|file| Part::whole(file).read(take));
        if !matches!(read, Some(Ok(()))) {
            self.emit(notice(format!(
                "Relay could not read what the sub-agent {id} did."
            )));
        }
        if let Some(report) = report {
            self.reply(format!("A sub-agent reported: {report}"));
        }
    }

    /// The thread may have reached the checkout through a link.
    fn relative(&self, path: &Path) -> String {
        let folder = without_links(path.parent().unwrap_or(path));
        events::relative(
            &folder.join(path.file_name().unwrap_or_default()),
            &self.root,
        )
    }
}
