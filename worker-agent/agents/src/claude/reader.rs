//! Turns a transcript's rows into entries, as they come.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use relay_proto::v1::{self, CommandOrigin, StopReason, event::Kind};
use relay_types::{prompts::OBSERVED_TURN, text::count};
use uuid::Uuid;

use super::{
    rows::{Answered, Block, Body, Content, Head},
    tools::{self, Call, Outcome},
};
use crate::{
    lines::parse_time,
    outside::{OutsideWork, without_links},
    said::{Entry, PromptImage, Said},
    threads::{Take, ThreadEnd, ThreadState},
    turn::Stop,
};

/// A text in a person's message that begins with one of these is their client's.
const NOT_TYPED: [&str; 5] = [
    "<system-reminder>",
    "<local-command-",
    "<task-notification>",
    "<ide_opened_file>",
    "<bash-",
];
const INTERRUPTED: &str = "[Request interrupted by user";

pub struct Reader {
    root: PathBuf,
    folder: PathBuf,
    /// The rows that were taken back, and those that have been read: a compaction repeats some.
    passed: HashSet<Uuid>,
    entries: Vec<Entry>,
    calls: BTreeMap<String, Call>,
    /// A `!` command whose output is still to come.
    typed_command: Option<String>,
    /// A slash command, which is a request only if the agent goes on to answer it.
    slash_command: Option<String>,
    is_running: bool,
    turns: usize,
    limit: Option<Stop>,
    outside: OutsideWork,
    unreadable: i64,
}

impl Reader {
    pub fn new(root: &Path, folder: &Path, taken_back: HashSet<Uuid>) -> Self {
        Self {
            root: root.to_owned(),
            folder: folder.to_owned(),
            passed: taken_back,
            entries: Vec::new(),
            calls: BTreeMap::new(),
            typed_command: None,
            slash_command: None,
            is_running: false,
            turns: 0,
            limit: None,
            outside: OutsideWork::new(root),
            unreadable: 0,
        }
    }

    pub fn read_line(&mut self, line: &[u8], take: Take<'_>) {
        if self.read_row(line).is_err() {
            self.unreadable += 1;
        }
        self.entries.drain(..).for_each(take);
    }

    pub fn state(&self) -> ThreadState {
        ThreadState {
            limit: self.limit.clone(),
            folder: without_links(&self.folder),
            is_running: self.is_running,
            usage: None,
        }
    }

    pub fn finish(mut self, take: Take<'_>) -> ThreadEnd {
        self.abandon_calls();
        if self.unreadable > 0 {
            let rows = count(self.unreadable, "row");
            let text = format!(
                "Relay could not read {rows} of the thread's file, so something may be missing."
            );
            self.emit(Kind::Notice(v1::Notice { text }));
        }
        self.entries.drain(..).for_each(take);
        ThreadEnd {
            state: self.state(),
            outside: self.outside,
        }
    }

    fn read_row(&mut self, line: &[u8]) -> serde_json::Result<()> {
        let head: Head = serde_json::from_slice(line)?;
        let is_read = head.uuid.is_some_and(|id| self.passed.insert(id));
        if !is_read || head.is_sidechain || head.is_meta || head.from_relay {
            return Ok(());
        }
        if let Some(time) = parse_time(&head.timestamp) {
            self.outside.note_start(time);
            self.entries.push(Entry::Time(time));
        }
        self.folder = head.cwd.unwrap_or_else(|| self.folder.clone());
        let id = head.uuid.unwrap_or_default().to_string();
        match head.kind.as_str() {
            "user" if head.is_compact_summary => {
                let body: Body = serde_json::from_slice(line)?;
                self.emit(Kind::Summary(v1::Summary {
                    text: summary(&body.message.content.into_text()),
                }));
            }
            "user" => self.read_user(id, line)?,
            "assistant" => self.read_assistant(id, serde_json::from_slice(line)?),
            "attachment" => {
                let Body { attachment, .. } = serde_json::from_slice(line)?;
                if attachment.kind == "queued_command" && attachment.command_mode == "prompt" {
                    let content: Content = serde_json::from_value(attachment.prompt)?;
                    self.entries
                        .extend(said(content.into_blocks()).map(Entry::Said));
                }
            }
            "system" if head.subtype == "turn_duration" => self.finish_turn(),
            _ => {}
        }
        Ok(())
    }

    fn read_user(&mut self, id: String, line: &[u8]) -> serde_json::Result<()> {
        let body: Body = serde_json::from_slice(line)?;
        let mut typed = Vec::new();
        for block in body.message.content.into_blocks() {
            match block {
                Block::ToolResult {
                    tool_use_id,
                    content,
                    is_error,
                } => {
                    self.read_result(
                        Outcome {
                            id: tool_use_id,
                            text: content.into_text(),
                            is_error,
                        },
                        line,
                    );
                }
                Block::Text { text } if text.starts_with(INTERRUPTED) => self.cut_short(),
                Block::Text { text } if text.starts_with("<bash-") => {
                    self.read_typed_command(&id, &text)
                }
                Block::Text { text } if text.starts_with("<command-") => {
                    let [name, arguments] = ["command-name", "command-args"]
                        .map(|tag| inside(&text, tag).unwrap_or_default());
                    self.slash_command = Some(format!("{name} {arguments}").trim().to_owned());
                }
                Block::Text { text } if text.starts_with("<local-command-") => {
                    self.slash_command = None
                }
                block => typed.push(block),
            }
        }
        let is_persons = body.origin.is_none_or(|origin| origin.kind == "human");
        if let Some(said) = said(typed).filter(|_| is_persons) {
            self.begin_turn(said);
        }
        Ok(())
    }

    fn read_typed_command(&mut self, id: &str, text: &str) {
        if let Some(line) = inside(text, "bash-input") {
            self.typed_command = Some(line.to_owned());
        } else if let Some(command) = self.typed_command.take() {
            let output =
                ["bash-stdout", "bash-stderr"].map(|tag| inside(text, tag).unwrap_or_default());
            // Claude Code records no exit code for these.
            self.emit(Kind::CommandFinished(v1::CommandFinished {
                id: id.to_owned(),
                command,
                origin: CommandOrigin::Person.into(),
                output: output.concat(),
                folder: tools::relative(&self.folder, &self.root),
                ..Default::default()
            }));
        }
    }

    fn read_result(&mut self, outcome: Outcome, line: &[u8]) {
        match self.calls.remove(&outcome.id) {
            Some(Call::Question) => {
                let answered = serde_json::from_slice::<Answered>(line).into_iter();
                for (question, text) in answered.flat_map(|row| row.tool_use_result.answers) {
                    self.entries.push(Entry::Said(Said {
                        question,
                        ..Said::words(text)
                    }));
                }
            }
            Some(Call::Helper) if !outcome.is_error => self.reply(
                outcome.id,
                format!("A sub-agent reported: {}", outcome.text),
            ),
            Some(call) => {
                call.note(&outcome, &mut self.outside);
                let kind = call.finish(outcome, &self.root);
                self.entries.extend(kind.map(Entry::from));
            }
            None => {}
        }
    }

    fn read_assistant(&mut self, id: String, body: Body) {
        if let Some(command) = self.slash_command.take() {
            self.begin_turn(Said::words(command));
        }
        if body.is_api_error_message {
            let quota = body.quota_limits.filter(|quota| quota.status == "rejected");
            if quota.is_some() || body.error == "rate_limit" {
                let seconds = quota.and_then(|quota| quota.resets_at);
                let resets_at = seconds.and_then(|seconds| {
                    SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
                });
                self.limit = Some(Stop {
                    resets_at,
                    ..StopReason::UsageLimit.into()
                });
            }
            return self.cut_short();
        }
        // No model wrote it.
        if body.message.model.as_deref() == Some("<synthetic>") {
            return;
        }
        self.limit = None;
        let mut has_spoken = false;
        for block in body.message.content.into_blocks() {
            match block {
                Block::Text { text } => {
                    has_spoken = true;
                    self.reply(id.clone(), text);
                }
                Block::ToolUse { id, name, input } => {
                    self.entries
                        .extend(tools::plan(&name, &input).map(|plan| Kind::Plan(plan).into()));
                    self.calls
                        .insert(id, Call::new(&name, &input, &self.folder));
                }
                _ => {}
            }
        }
        // A row of thinking has the same reason as the row of text that follows it.
        if has_spoken && body.message.stop_reason.as_deref() == Some("end_turn") {
            self.finish_turn();
        }
    }

    fn begin_turn(&mut self, said: Said) {
        self.cut_short();
        self.slash_command = None;
        self.is_running = true;
        self.limit = None;
        self.turns += 1;
        self.entries.push(Entry::Said(said));
    }

    fn finish_turn(&mut self) {
        if std::mem::take(&mut self.is_running) {
            self.emit(Kind::TurnFinished(v1::TurnFinished {}));
        }
    }

    fn cut_short(&mut self) {
        self.abandon_calls();
        if std::mem::take(&mut self.is_running) {
            self.entries.push(Entry::CutShort);
        }
    }

    fn abandon_calls(&mut self) {
        for (id, call) in std::mem::take(&mut self.calls) {
            if let Call::Command { line, .. } = call {
                self.emit(Kind::CommandStarted(v1::CommandStarted {
                    id,
                    command: line,
                    origin: CommandOrigin::Agent.into(),
                }));
            }
        }
    }

    fn reply(&mut self, id: String, text: String) {
        if !text.trim().is_empty() {
            let turn = format!("{OBSERVED_TURN}{}", self.turns);
            self.emit(Kind::Reply(v1::Reply { id, text, turn }));
        }
    }

    fn emit(&mut self, kind: Kind) {
        self.entries.push(kind.into());
    }
}

/// What the person typed or pasted, if anything.
fn said(blocks: Vec<Block>) -> Option<Said> {
    let mut texts = Vec::new();
    let mut images = Vec::new();
    for block in blocks {
        match block {
            Block::Text { text } if !NOT_TYPED.iter().any(|tag| text.starts_with(tag)) => {
                texts.push(text)
            }
            Block::Image { source } => {
                let url = format!("data:;base64,{}", source.data);
                images.push(PromptImage::from_data_url(
                    format!("image {}", images.len() + 1),
                    &url,
                ));
            }
            _ => {}
        }
    }
    let text = texts.join("\n");
    match (text.trim().is_empty(), images.is_empty()) {
        (true, true) => None,
        (true, false) => Some(Said {
            images,
            ..Said::words("[Image #1]")
        }),
        (false, _) => Some(Said {
            images,
            ..Said::words(text)
        }),
    }
}

/// Without what Claude Code says around it to its own model.
fn summary(text: &str) -> String {
    let own = text.split_once("Summary:\n").map_or(text, |(_, own)| own);
    let endings = [
        "\n\nIf you need specific details",
        "\n\nRecent messages are preserved",
    ];
    let end = endings.iter().filter_map(|ending| own.find(ending)).min();
    own[..end.unwrap_or(own.len())].trim().to_owned()
}

fn inside<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("<{tag}>"))?;
    Some(rest.split_once(&format!("</{tag}>"))?.0)
}
