//! What can be read from the model's own tool calls and their results, in JSON or in the JavaScript
//! of code mode. Nothing is run, so only literals are found.

use std::sync::LazyLock;

use regex::Regex;
use relay_proto::v1;
use serde::Deserialize;

use super::{
    events,
    protocol::{PlanEntry, PlanUpdate, Status},
};

/// A quoted string.
pub const STRING: &str = r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"#;

/// What Codex takes for the sandbox's doing, and its own refusal to leave it.
const DENIALS: [&str; 4] = [
    "read-only file system",
    "permission denied",
    "operation not permitted",
    "approval policy",
];

/// What Codex puts in an item's command for anything that looks like a secret. The rollout has the
/// command as it ran.
pub const REDACTED: &str = "[REDACTED_SECRET]";

struct Patterns {
    command: Regex,
    exit_code: Regex,
    /// A step with its status, or the other way round.
    step: Regex,
    explanation: Regex,
    /// Its first group is the name that gives the secret away.
    secret: Regex,
}

#[expect(
    clippy::expect_used,
    reason = "the patterns are constants, and the tests below compile them"
)]
static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let compile = |pattern: &str| Regex::new(&format!("(?s){pattern}")).expect("a valid pattern");
    let field = |name: &str| format!(r#"["']?{name}["']?\s*:\s*({STRING}|`(?:[^`\\]|\\.)*`)"#);
    let step = field("step");
    let status = field("status");
    Patterns {
        command: compile(&format!(r"[{{,]\s*{}", field("cmd"))),
        exit_code: compile(r#"(?:Process exited with code |Exit code: |"exit_code": ?)([0-9]+)"#),
        step: compile(&format!(
            r"\{{\s*(?:{step}\s*,\s*{status}|{status}\s*,\s*{step})"
        )),
        explanation: compile(&field("explanation")),
        secret: compile(concat!(
            r#"(?i)(\b(?:api[_-]?key|token|secret|password)\b\s*[:=]\s*["']?|\bBearer\s+)"#,
            r#"[^\s"']{8,}|\bsk-[A-Za-z0-9]{20,}"#
        )),
    }
});

/// A command's result, as a script prints it.
#[derive(Deserialize)]
struct PrintedResult {
    output: String,
}

/// The commands in a call of `exec_command`, or in a script.
pub fn commands(source: &str) -> Vec<String> {
    let found = PATTERNS.command.captures_iter(source);
    found.map(|found| unquoted(&found[1])).collect()
}

/// The plan that a script leaves. A step that it names twice has the later status.
pub fn plan(script: &str) -> Option<v1::Plan> {
    if !script.contains("update_plan") {
        return None;
    }
    let mut plan = Vec::<PlanEntry>::new();
    for found in PATTERNS.step.captures_iter(script) {
        let either = |first, second| {
            found
                .get(first)
                .or(found.get(second))
                .map(|text| unquoted(text.as_str()))
        };
        let step = either(1, 4)?;
        let status = Status::deserialize(serde_json::Value::from(either(2, 3)?)).ok()?;
        match plan.iter_mut().find(|known| known.step == step) {
            Some(known) => known.status = status,
            None => plan.push(PlanEntry { step, status }),
        }
    }
    let explanation = PATTERNS
        .explanation
        .captures_iter(script)
        .last()
        .map(|found| unquoted(&found[1]));
    (!plan.is_empty()).then(|| events::plan(PlanUpdate { plan, explanation }))
}

pub fn exit_code(result: &str) -> Option<i32> {
    PATTERNS.exit_code.captures(result)?[1].parse().ok()
}

/// What a call that applied a patch says of its failure, if it failed.
pub fn patch_failure(result: &str) -> Option<String> {
    let words = [
        "apply_patch verification failed",
        "patch rejected",
        "Failed to ",
    ];
    let start = words.iter().filter_map(|words| result.find(words)).min();
    let failed = result.starts_with("Exit code: ") && exit_code(result) != Some(0);
    start
        .map(|start| result[start..].to_owned())
        .or_else(|| failed.then(|| commands_own(result)))
}

pub fn was_denied(result: &str) -> bool {
    let result = result.to_lowercase();
    DENIALS.iter().any(|words| result.contains(words))
}

/// Without the lines that Codex puts ahead of it for the model.
pub fn commands_own(result: &str) -> String {
    let body = result
        .split_once("Output:\n")
        .map_or(result, |(_, body)| body);
    serde_json::from_str::<PrintedResult>(body)
        .map_or_else(|_| body.to_owned(), |result| result.output)
}

/// A command from the rollout, hiding what Codex hides when it shows one.
pub fn redacted(command: &str) -> String {
    PATTERNS
        .secret
        .replace_all(command, format!("${{1}}{REDACTED}"))
        .into_owned()
}

/// The value of a string literal.
fn unquoted(literal: &str) -> String {
    if let Ok(text) = serde_json::from_str(literal) {
        return text;
    }
    let mut text = String::new();
    let mut characters = literal[1..literal.len() - 1].chars();
    while let Some(character) = characters.next() {
        if character != '\\' {
            text.push(character);
            continue;
        }
        match characters.next() {
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some(plain @ ('\\' | '\'' | '"' | '`' | '$')) => text.push(plain),
            other => text.extend(['\\'].into_iter().chain(other)),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use relay_proto::v1::StepStatus;

    use super::*;

    #[test]
    fn a_plan_is_found_in_any_script_that_spells_it_out() {
        for script in [
            r#"text(await tools.update_plan({"plan":[{"step":"Don't","status":"completed"},{"step":"b","status":"in_progress"}]}))"#,
            "const plan = [\n {step: 'Don\\'t', status: 'completed'},\n {status: `in_progress`, \
             step: `b`},\n];\nawait tools.update_plan({plan});",
            r#"await tools.update_plan({plan: [{step: "Don't", status: "pending"}]}); await tools.exec_command({cmd: "make"}); await tools.update_plan({plan: [{step: "Don't", status: "completed"}, {step: "b", status: "in_progress"}]})"#,
        ] {
            let plan = plan(script).unwrap();
            let steps: Vec<_> = plan
                .steps
                .iter()
                .map(|step| (&*step.text, step.status()))
                .collect();
            assert_eq!(
                steps,
                [
                    ("Don't", StepStatus::Completed),
                    ("b", StepStatus::InProgress)
                ],
                "{script}"
            );
        }
        assert_eq!(plan("write({step: 'a', status: 'pending'})"), None);
    }

    #[test]
    fn a_stored_command_hides_what_codex_hides() {
        assert_eq!(
            redacted(
                "curl --api-key=12345678x -H 'Bearer abcdefghijklmnop' password: hunter2hunter2 \
                 token=short"
            ),
            format!(
                "curl --api-key={REDACTED} -H 'Bearer {REDACTED}' password: {REDACTED} token=short"
            )
        );
    }
}
