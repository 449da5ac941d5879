//! The demo's stand-in for an agent. It calls no model and knows only the script below. Its files,
//! commands and processes are real.
//!
//! It has no sandbox, which is why it runs no command line that is not written here.

use std::{
    env, fs,
    path::Path,
    process::Stdio,
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Context, ensure};
use relay_demo::{BLOCKLIST, BLOCKLIST_PROMPT, CHECK, VALIDATOR_PROMPT};
use relay_proto::v1::{self, ChangeKind, CommandOrigin, StepStatus, StopReason, event::Kind};
use relay_runtimes::{Launch, shell::shell_arguments};
use tokio::io::AsyncReadExt;

use crate::{
    agent::Agent,
    environment::Environment,
    turn::{Report, Reports, Stop, Turn, TurnEnd},
};

pub const NAME: &str = "simulation";

const VALIDATOR: &str = "password_example/validator.py";
const TESTS: &str = "password_example/test_validator.py";
const READ_CONTEXT: &str = "grep -E '^- (From|Why|pending|added)' .relay/HANDOFF.md";
/// Detached from its shell, so that only the runtime can end it. It ends by itself after ten
/// minutes.
const BUILD_BLOCKLIST: &str = "(for n in $(seq 3000); do echo password$n >> \
                               password_example/blocklist.txt; sleep 0.2; done &); sleep 600";

const FIRST_VALIDATOR: &str = r#""""Decides whether a password is strong enough."""

MINIMUM_LENGTH = 12


def is_strong(password: str) -> bool:
    long_enough = len(password.encode()) >= MINIMUM_LENGTH
    return long_enough and any(c.isalpha() for c in password) and any(c.isdigit() for c in password)
"#;

const TESTS_SOURCE: &str = r#"import unittest

from validator import is_strong


class Strength(unittest.TestCase):
    def test_twelve_characters_are_enough(self):
        self.assertTrue(is_strong("abcdefghijk1"))

    def test_eleven_are_not(self):
        self.assertFalse(is_strong("abcdefghij1"))

    def test_a_digit_is_needed(self):
        self.assertFalse(is_strong("abcdefghijkl"))

    def test_a_letter_is_needed(self):
        self.assertFalse(is_strong("123456789012"))

    def test_an_accented_letter_counts_once(self):
        self.assertFalse(is_strong("\u00e9" * 6 + "1"))
"#;

pub struct Simulation;

#[async_trait::async_trait]
impl Agent for Simulation {
    async fn run(&self, environment: &Environment, turn: Turn) -> anyhow::Result<TurnEnd> {
        let first = turn
            .first
            .clone()
            .context("a simulated worker has no terminal")?;
        let is_scripted = [VALIDATOR_PROMPT, BLOCKLIST_PROMPT].contains(&turn.request.as_str());
        ensure!(
            is_scripted && (first.prompt_seq.is_none() || first.text == turn.request),
            "a simulated worker has no model, and knows only the demo's prompts: \
             {VALIDATOR_PROMPT:?} and {BLOCKLIST_PROMPT:?}"
        );
        let started = v1::RunStarted {
            adapter: NAME.into(),
            version: env!("CARGO_PKG_VERSION").into(),
            simulated: true,
            ..Default::default()
        };
        turn.ready.cancelled().await;
        turn.reports.event(Kind::RunStarted(started)).await;
        turn.reports
            .send(Report::Delivered {
                thread: None,
                prompt_seq: first.prompt_seq,
            })
            .await;

        let script = Script {
            environment,
            turn: &turn,
            reports: &turn.reports,
        };
        let has = |path: &str| environment.workspace().join(path).exists();
        match turn.request.as_str() {
            BLOCKLIST_PROMPT if has(BLOCKLIST) => {
                script
                    .say("The blocklist that was begun is long enough for a demo.")
                    .await
            }
            BLOCKLIST_PROMPT => script.command(BUILD_BLOCKLIST).await?,
            _ if !has(VALIDATOR) => return script.write_validator().await,
            _ if !has(TESTS) => script.add_tests().await?,
            _ => script.mend_validator().await?,
        }
        Ok(if turn.stop.is_cancelled() {
            TurnEnd::Interrupted
        } else {
            TurnEnd::Finished
        })
    }

    async fn sandboxed(&self, _: &Environment, line: &str) -> anyhow::Result<Launch> {
        ensure!(
            line == CHECK,
            "a simulated worker has no sandbox, so it runs no command but the demo's check: \
             {CHECK}"
        );
        Ok(launch(&shell_arguments(line)))
    }
}

struct Script<'a> {
    environment: &'a Environment,
    turn: &'a Turn,
    reports: &'a Reports,
}

impl Script<'_> {
    async fn write_validator(&self) -> anyhow::Result<TurnEnd> {
        self.plan([StepStatus::InProgress, StepStatus::Pending])
            .await;
        self.write(VALIDATOR, FIRST_VALIDATOR).await?;
        self.plan([StepStatus::Completed, StepStatus::Pending])
            .await;
        self.say("The validator is written. The tests are next.")
            .await;
        let resets_at = Some(SystemTime::now() + Duration::from_hours(3));
        Ok(TurnEnd::Stopped(Stop {
            resets_at,
            ..Stop::new(StopReason::UsageLimit, "simulated")
        }))
    }

    async fn add_tests(&self) -> anyhow::Result<()> {
        self.command(READ_CONTEXT).await?;
        self.write(TESTS, TESTS_SOURCE).await?;
        self.plan([StepStatus::Completed, StepStatus::Completed])
            .await;
        self.say("I added five tests. They should all pass.").await;
        Ok(())
    }

    async fn mend_validator(&self) -> anyhow::Result<()> {
        self.write(
            VALIDATOR,
            &FIRST_VALIDATOR.replace("password.encode()", "password"),
        )
        .await?;
        self.say(
            "The validator counted bytes, so an accented letter counted twice. It now counts \
             characters.",
        )
        .await;
        Ok(())
    }

    async fn plan(&self, statuses: [StepStatus; 2]) {
        let steps = ["Write the validator", "Add five tests"]
            .into_iter()
            .zip(statuses);
        let steps = steps
            .map(|(text, status)| v1::PlanStep {
                text: text.into(),
                status: status.into(),
            })
            .collect();
        self.reports
            .event(Kind::Plan(v1::Plan {
                steps,
                ..Default::default()
            }))
            .await;
    }

    async fn say(&self, text: &str) {
        let id = uuid::Uuid::new_v4().to_string();
        self.reports
            .event(Kind::Reply(v1::Reply {
                turn: id.clone(),
                id,
                text: text.into(),
            }))
            .await;
    }

    async fn write(&self, path: &str, content: &str) -> anyhow::Result<()> {
        let full = self.environment.workspace().join(path);
        let change = if full.exists() {
            ChangeKind::Modified
        } else {
            ChangeKind::Added
        };
        fs::create_dir_all(full.parent().unwrap_or(Path::new(".")))?;
        fs::write(full, content)?;
        let files = vec![v1::FileChange {
            path: path.into(),
            change: change.into(),
        }];
        self.reports
            .event(Kind::FilesEdited(v1::FilesEdited { files }))
            .await;
        Ok(())
    }

    /// Like a real agent's, a command that is interrupted never reports.
    async fn command(&self, line: &str) -> anyhow::Result<()> {
        let id = uuid::Uuid::new_v4().to_string();
        let command = line.to_owned();
        let origin = CommandOrigin::Agent.into();
        self.reports
            .event(Kind::CommandStarted(v1::CommandStarted {
                id: id.clone(),
                command: command.clone(),
                origin,
            }))
            .await;
        let mut shell = self
            .environment
            .runtime
            .spawn(launch(&["/bin/sh", "-c", line]), Stdio::null())?;
        let began = Instant::now();
        let mut output = String::new();
        let run = async {
            if let Some(mut stdout) = shell.child.stdout.take() {
                stdout.read_to_string(&mut output).await?;
            }
            shell.child.wait().await
        };
        let status = self.turn.stop.run_until_cancelled(run).await.transpose()?;
        shell.end().await;
        if let Some(status) = status {
            let exit_code = status.code();
            let duration_ms = began.elapsed().as_millis() as i64;
            self.reports
                .event(Kind::CommandFinished(v1::CommandFinished {
                    id,
                    command,
                    origin,
                    exit_code,
                    output,
                    duration_ms,
                    ..Default::default()
                }))
                .await;
        }
        Ok(())
    }
}

fn launch(words: &[&str]) -> Launch {
    Launch {
        program: words.first().copied().unwrap_or_default().into(),
        arguments: words.iter().skip(1).map(Into::into).collect(),
        environment: env::vars_os()
            .filter(|(name, _)| name == "PATH" || name == "HOME")
            .collect(),
    }
}
