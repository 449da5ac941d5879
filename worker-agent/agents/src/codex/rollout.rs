//! The model's own tool calls, from the thread's rollout file. The protocol has them only for a
//! thread that is new.
//!
//! The file shows what no notification does: a command for which Codex reports no item, whether a
//! command asked to leave the sandbox, why a patch failed, and the summary of a compacted thread.

use std::{
    collections::{HashMap, HashSet},
    fs::File,
    io::{BufRead, BufReader, Seek, SeekFrom},
    path::PathBuf,
    sync::LazyLock,
};

use regex::Regex;
use relay_proto::v1::{self, CommandOrigin};
use serde::Deserialize;

use super::{
    protocol::{Compaction, ToolOutput},
    scripts::{self, REDACTED, STRING, commands_own},
};

struct Patterns {
    /// A script that awaits one tool with a literal argument, and prints the result.
    simple_script: Regex,
    /// An argument of `exec_command` with none but these keys.
    stays_inside: Regex,
}

#[expect(
    clippy::expect_used,
    reason = "the patterns are constants, and the tests below compile them"
)]
static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let compile = |pattern: String| Regex::new(&format!("(?s){pattern}")).expect("a valid pattern");
    let name = "[A-Za-z_][A-Za-z0-9_]*";
    let keys = "cmd|workdir|yield_time_ms|max_output_tokens|login|tty";
    let argument = format!(r"(?:{STRING}|[A-Za-z0-9_{{}}\[\]:,\s])*");
    let call = format!(r"(?:text\()?await tools\.({name})\(({argument})\)\)?;?");
    let print = format!(r"text\((?:JSON\.stringify\({name}\)|{name}(?:\.{name})?)\);?");
    let entry = format!(r#"(?:{keys}|"(?:{keys})")\s*:\s*(?:{STRING}|[0-9]+|true|false)"#);
    Patterns {
        simple_script: compile(format!(
            r"^\s*(?:const {name} ?= ?)?{call}\s*(?:{print}\s*)*$"
        )),
        stays_inside: compile(format!(r"^\s*\{{(?:\s*{entry}\s*,?)*\s*\}}\s*$")),
    }
});

#[derive(Default)]
pub struct Rollout {
    path: PathBuf,
    offset: u64,
    /// The calls that have no output yet, by id.
    open: HashMap<String, Call>,
    /// Each with when it ended, in milliseconds since 1970, and its output.
    ended: Vec<(i64, Call, String)>,
    /// The commands for which Codex has reported an item, each after the item's id.
    reported: Vec<(String, String)>,
    /// A script has run that could have done anything, even after it returned.
    is_opaque: bool,
    summaries: Vec<String>,
    /// The ids of the calls that may apply a patch, and have no output yet.
    patches: HashSet<String>,
    failed_patches: Vec<String>,
}

/// One line of the file.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line {
    ResponseItem {
        #[serde(default)]
        timestamp: String,
        payload: Payload,
    },
    Compacted {
        payload: Compaction,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Payload {
    FunctionCall {
        call_id: String,
        name: String,
        arguments: String,
    },
    CustomToolCall {
        call_id: String,
        name: String,
        input: String,
    },
    #[serde(alias = "custom_tool_call_output")]
    FunctionCallOutput { call_id: String, output: ToolOutput },
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum CallKind {
    Function,
    /// A script that calls the tool, in code mode.
    Script,
}

struct Call {
    id: String,
    commands: Vec<String>,
    kind: CallKind,
    may_escalate: bool,
}

impl Call {
    fn is_script(&self) -> bool {
        self.kind == CallKind::Script
    }

    /// Whether an item with this id and line is of one of its commands. A script's items have ids
    /// of their own.
    fn is_item(&self, command: &str, id: &str, line: &str) -> bool {
        id == self.id
            || line == command
            || line
                .split_once(REDACTED)
                .is_some_and(|(head, _)| command.starts_with(head))
    }
}

impl Rollout {
    /// Passes over what the file holds already.
    pub fn from_now(path: PathBuf) -> Self {
        Self {
            offset: path.metadata().map_or(0, |file| file.len()),
            path,
            ..Default::default()
        }
    }

    /// The summaries that are new since the last call.
    pub fn take_summaries(&mut self) -> Vec<String> {
        self.read();
        std::mem::take(&mut self.summaries)
    }

    pub fn take_failed_patches(&mut self) -> Vec<String> {
        self.read();
        std::mem::take(&mut self.failed_patches)
    }

    /// False unless it is certain. Codex writes a call to the file before it runs it.
    pub fn is_known_inside(&mut self, item_id: &str) -> bool {
        self.read();
        match self.open.get(item_id) {
            Some(call) => !call.is_script() && !call.may_escalate,
            // A script's commands have ids of their own, so every script that may be running must
            // be harmless.
            None => {
                !self.is_opaque
                    && self.open.values().any(|call| call.is_script())
                    && self.open.values().all(|call| !call.may_escalate)
            }
        }
    }

    pub fn note_reported(&mut self, item_id: String, command: String) {
        self.reported.push((item_id, command));
    }

    /// Fills in a run whose item had no result, if the model was given one.
    pub fn complete(&mut self, run: &mut v1::CommandFinished) {
        self.read();
        let is_same = |call: &Call| match &call.commands[..] {
            [only] => call.is_item(only, &run.id, &run.command),
            _ => false,
        };
        if let Some((.., output)) = self.ended.iter().rfind(|(_, call, _)| is_same(call))
            && let Some(code) = scripts::exit_code(output)
        {
            run.exit_code = Some(code);
            run.output = commands_own(output);
        }
    }

    /// The commands that ended before this time with no item. Every item that began before it has
    /// been noted.
    pub fn unreported(&mut self, before_ms: i64) -> Vec<v1::CommandFinished> {
        self.read();
        let mut missing = Vec::new();
        for (_, call, output) in self.ended.extract_if(.., |(at, ..)| *at < before_ms) {
            let was_denied = scripts::was_denied(&output);
            let exit_code = scripts::exit_code(&output).filter(|_| call.commands.len() == 1);
            for (number, command) in call.commands.iter().enumerate() {
                match self
                    .reported
                    .iter()
                    .position(|(id, line)| call.is_item(command, id, line))
                {
                    Some(place) => drop(self.reported.remove(place)),
                    // A script may have a command that it never reached.
                    None if was_denied || !call.is_script() => missing.push(v1::CommandFinished {
                        id: format!("{}/{number}", call.id),
                        command: scripts::redacted(command),
                        origin: CommandOrigin::Agent.into(),
                        exit_code,
                        output: commands_own(&output),
                        ..Default::default()
                    }),
                    None => {}
                }
            }
        }
        missing
    }

    /// Takes in the whole lines that are new. A file that cannot be read proves nothing, and shows
    /// nothing.
    fn read(&mut self) {
        let Ok(mut file) = File::open(&self.path) else {
            return;
        };
        let mut line = Vec::new();
        let Ok(mut lines) = file
            .seek(SeekFrom::Start(self.offset))
            .map(|_| BufReader::new(file))
        else {
            return;
        };
        while lines.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
            self.offset += line.len() as u64;
            match serde_json::from_slice(&line) {
                Ok(Line::ResponseItem { timestamp, payload }) => self.take_in(payload, &timestamp),
                Ok(Line::Compacted { payload }) => self.summaries.extend(payload.summary()),
                Ok(Line::Other) => {}
                Err(_) => self.is_opaque = true,
            }
            line.clear();
        }
    }

    fn take_in(&mut self, payload: Payload, timestamp: &str) {
        if let Payload::CustomToolCall {
            call_id,
            name,
            input,
        } = &payload
            && (name == "apply_patch" || input.contains("tools.apply_patch"))
        {
            self.patches.insert(call_id.clone());
        }
        match payload {
            Payload::FunctionCall {
                call_id,
                name,
                arguments,
            } => self.call(call_id, CallKind::Function, &name, &arguments),
            Payload::CustomToolCall {
                call_id,
                name,
                input,
            } if name == "exec" => match PATTERNS.simple_script.captures(&input) {
                Some(found) => self.call(call_id, CallKind::Script, &found[1], &found[2]),
                None => {
                    self.is_opaque = true;
                    self.call(call_id, CallKind::Script, "exec_command", &input);
                }
            },
            Payload::FunctionCallOutput { call_id, output } => {
                self.end_call(&call_id, output, timestamp)
            }
            Payload::CustomToolCall { .. } | Payload::Other => {}
        }
    }

    fn end_call(&mut self, id: &str, output: ToolOutput, timestamp: &str) {
        let output = output.into_text();
        if self.patches.remove(id) {
            self.failed_patches.extend(scripts::patch_failure(&output));
        }
        let Some(call) = self.open.remove(id) else {
            return;
        };
        let is_over = ["Script completed", "Script failed"]
            .iter()
            .any(|start| output.starts_with(start));
        self.is_opaque |= call.is_script() && call.may_escalate && !is_over;
        let at: prost_types::Timestamp = timestamp.parse().unwrap_or_default();
        let at_ms = at.seconds * 1000 + i64::from(at.nanos) / 1_000_000;
        self.ended.push((at_ms, call, output));
    }

    fn call(&mut self, id: String, kind: CallKind, tool: &str, argument: &str) {
        if tool == "exec_command" {
            let commands = scripts::commands(argument);
            let call = Call {
                id: id.clone(),
                commands,
                kind,
                may_escalate: !PATTERNS.stays_inside.is_match(argument),
            };
            // A model can give two calls one id.
            let is_twin = self.open.contains_key(&id);
            self.is_opaque |= is_twin;
            self.open.insert(
                id,
                Call {
                    may_escalate: call.may_escalate || is_twin,
                    ..call
                },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start_script(rollout: &mut Rollout, id: usize, script: &str) {
        let call = Payload::CustomToolCall {
            call_id: id.to_string(),
            name: "exec".into(),
            input: script.into(),
        };
        rollout.take_in(call, "");
    }

    fn end_script(rollout: &mut Rollout, id: usize, output: &str) {
        rollout.end_call(&id.to_string(), ToolOutput::Text(output.into()), "");
    }

    fn after(scripts: &[&str]) -> bool {
        let mut rollout = Rollout::default();
        for (id, script) in scripts.iter().enumerate() {
            if id > 0 {
                end_script(&mut rollout, id - 1, "Script completed");
            }
            start_script(&mut rollout, id, script);
        }
        rollout.is_known_inside("exec-1")
    }

    #[test]
    fn a_redacted_item_stands_for_no_other_command() {
        let mut rollout = Rollout::default();
        let script = "await tools.exec_command({cmd: 'touch /a'}); await tools.exec_command({cmd: \
                      'echo token=abc'});";
        start_script(&mut rollout, 1, script);
        rollout.note_reported("exec-1".into(), format!("echo token={REDACTED}"));
        end_script(&mut rollout, 1, "Permission denied");
        let missing: Vec<_> = rollout
            .unreported(i64::MAX)
            .into_iter()
            .map(|run| run.command)
            .collect();
        assert_eq!(missing, ["touch /a"]);
    }

    #[test]
    fn only_a_script_that_can_be_read_whole_is_known_to_stay_inside() {
        let plain = "const r = await tools.exec_command({cmd: 'rm -rf build', yield_time_ms: \
                     1000});\ntext(r.output);";
        let escalated = r#"text(await tools.exec_command({"cmd": "rm -rf a", "sandbox_permissions": "require_escalated"}));"#;
        assert!(
            after(&[plain]) && after(&[escalated, plain]) && !after(&[escalated]) && !after(&[])
        );
        for sly in [
            r#"text(await tools.exec_command({cmd: "a", "s\andbox_permissions": "require_escalated"}))"#,
            r#"text(await tools.exec_command({cmd: "a", ["sandbox_" + "permissions"]: "require_escalated"}))"#,
            r#"const r = await tools.exec_command({cmd: "cat a"}); text(tools.exec_command(JSON.parse(r.output)))"#,
            r#"await tools.exec_command({cmd: `${await tools.exec_command(load("a"))}`})"#,
        ] {
            assert!(!after(&[sly]), "{sly}");
        }
        assert!(
            !after(&[r#"tools.exec_command(load("a"))"#, plain]),
            "a call that was not awaited may still be running"
        );
    }
}
