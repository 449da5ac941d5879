//! The commands for which a rollout has no item: one that the sandbox refused at once, one that is
//! still running, and every one in the legacy layout. The model's own calls show them.

use relay_proto::v1::{self, CommandOrigin, event::Kind};
use serde::Deserialize;

use super::rows::{Layout, command_line};
use crate::codex::scripts;

/// What a result says of a command that has outlived its call.
const STILL_RUNNING: [&str; 4] = [
    "Process running with session ID",
    "\"session_id\":",
    "Script running",
    "aborted by user",
];
/// How many commands may be running at once before the oldest is forgotten.
const MAX_RUNNING: usize = 256;

#[derive(Default)]
pub struct Calls {
    /// The calls that have no result yet.
    open: Vec<Call>,
    /// The commands that were reported as started, and whose items may still come.
    running: Vec<Asked>,
    /// Those that were reported as finished since the last call began. An item can be a little
    /// later than the result.
    finished: Vec<Asked>,
}

struct Call {
    id: String,
    is_script: bool,
    /// Whether a result's exit code can only be that of its one command.
    is_single: bool,
    /// Its commands that have no item yet.
    commands: Vec<Asked>,
}

struct Asked {
    id: String,
    line: String,
}

/// The argument of the shell tools that came before `exec_command`.
#[derive(Deserialize)]
#[serde(untagged)]
enum OlderCall {
    Line { command: String },
    Words { command: Vec<String> },
}

impl Calls {
    pub fn begin(&mut self, id: &str, tool: &str, argument: &str) {
        let lines = match (tool, serde_json::from_str(argument)) {
            ("exec" | "exec_command", _) => scripts::commands(argument),
            ("shell" | "shell_command", Ok(OlderCall::Line { command })) => vec![command],
            ("shell", Ok(OlderCall::Words { command })) => vec![command_line(&command)],
            _ => return,
        };
        let is_script = tool == "exec";
        let asked = |(number, line)| Asked {
            id: if is_script {
                format!("{id}/{number}")
            } else {
                id.to_owned()
            },
            line,
        };
        self.finished.clear();
        self.open.push(Call {
            id: id.to_owned(),
            is_script,
            is_single: lines.len() == 1,
            commands: lines.into_iter().enumerate().map(asked).collect(),
        });
    }

    /// The id under which to report an item, or `None` if its command has been reported whole. A
    /// script's items have ids of their own.
    pub fn claim(&mut self, id: &str, line: &str) -> Option<String> {
        let take = |commands: &mut Vec<Asked>| {
            let by_id = commands.iter().position(|asked| asked.id == id);
            let by_line = || commands.iter().position(|asked| asked.line == line);
            Some(commands.remove(by_id.or_else(by_line)?))
        };
        if self
            .open
            .iter_mut()
            .any(|call| take(&mut call.commands).is_some())
        {
            return Some(id.to_owned());
        }
        if take(&mut self.finished).is_some() {
            return None;
        }
        Some(take(&mut self.running).map_or_else(|| id.to_owned(), |asked| asked.id))
    }

    /// The events for a call's commands that have had no item by the time of its result.
    pub fn end(&mut self, id: &str, result: &str, layout: Layout) -> Vec<Kind> {
        let Some(place) = self.open.iter().position(|call| call.id == id) else {
            return Vec::new();
        };
        let call = self.open.remove(place);
        let exit_code = scripts::exit_code(result).filter(|_| call.is_single);
        if exit_code.is_none() && STILL_RUNNING.iter().any(|words| result.contains(words)) {
            return self.leave_running(call);
        }
        // A script may have a command that it never reached.
        let is_doubtful = call.is_script && layout == Layout::Items && exit_code.is_none();
        if is_doubtful && !scripts::was_denied(result) {
            return Vec::new();
        }
        let output = scripts::commands_own(result);
        let finished = |asked: &Asked| {
            Kind::CommandFinished(v1::CommandFinished {
                id: asked.id.clone(),
                command: asked.line.clone(),
                origin: CommandOrigin::Agent.into(),
                exit_code,
                output: output.clone(),
                ..Default::default()
            })
        };
        let events = call.commands.iter().map(finished).collect();
        self.finished.extend(call.commands);
        events
    }

    /// The events for the calls that never had a result.
    pub fn abandon(&mut self) -> Vec<Kind> {
        let open = std::mem::take(&mut self.open);
        open.into_iter()
            .flat_map(|call| self.leave_running(call))
            .collect()
    }

    fn leave_running(&mut self, call: Call) -> Vec<Kind> {
        let started = |asked: &Asked| {
            Kind::CommandStarted(v1::CommandStarted {
                id: asked.id.clone(),
                command: asked.line.clone(),
                origin: CommandOrigin::Agent.into(),
            })
        };
        let events = call.commands.iter().map(started).collect();
        self.running.extend(call.commands);
        self.running
            .drain(..self.running.len().saturating_sub(MAX_RUNNING));
        events
    }
}

/// A `!` command in the legacy layout, which has only what the model was told of it.
pub fn typed_by_hand(id: String, message: &str) -> Option<Kind> {
    let body = message.strip_prefix("<user_shell_command>\n<command>\n")?;
    let (command, result) = body.split_once("\n</command>\n<result>\n")?;
    let (result, _) = result.rsplit_once("\n</result>")?;
    Some(Kind::CommandFinished(v1::CommandFinished {
        id,
        command: command.to_owned(),
        origin: CommandOrigin::Person.into(),
        exit_code: scripts::exit_code(result),
        output: scripts::commands_own(result),
        ..Default::default()
    }))
}
