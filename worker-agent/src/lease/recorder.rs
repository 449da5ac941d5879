//! Shapes what an agent reports into events that are masked, and bounded in size and number.

use std::time::SystemTime;

use relay_proto::{
    program::describe,
    text::one_line,
    v1::{self, event::Kind},
};

use super::Lease;

const MAX_REPLY_BYTES: usize = 256 << 10;
const MAX_LINE_BYTES: usize = 1000;
const MAX_ENTRIES: usize = 500;

/// Words that mark a command as a run of tests or a linter.
const TEST_WORDS: [&str; 20] = [
    "test", "tests", "check", "lint", "verify", "pytest", "unittest", "tox", "nox", "jest", "vitest", "mocha", "rspec",
    "phpunit", "ctest", "nextest", "clippy", "eslint", "mypy", "tsc",
];
/// Programs whose arguments may hold those words without anything being run.
const ONLY_LOOKS: [&str; 16] =
    ["cat", "cd", "cp", "echo", "find", "git", "grep", "head", "ls", "mkdir", "mv", "rg", "rm", "sed", "tail", "test"];

pub(super) struct Recorder<'a> {
    lease: &'a Lease<'a>,
    streaming: Option<Streaming>,
}

/// A reply as far as it has come. All of it is kept, because a secret can be split across its pieces.
struct Streaming {
    id: String,
    text: String,
    /// How much of it has become events.
    recorded: usize,
}

impl<'a> Recorder<'a> {
    pub fn new(lease: &'a Lease<'a>) -> Self {
        Self { lease, streaming: None }
    }

    pub async fn record(&mut self, mut kind: Kind, at: SystemTime) {
        let (masker, output_bytes) = (&self.lease.masker, self.lease.worker.link.limits().output_bytes as usize);
        let fit = |text: &mut String, limit: usize| *text = masker.fit(text, limit);
        let fit_line = |text: &mut String| *text = one_line(&masker.mask(text), MAX_LINE_BYTES);
        match &mut kind {
            Kind::ReplyPiece(next) => {
                fit_line(&mut next.id);
                let same = self.streaming.take().filter(|streaming| streaming.id == next.id);
                let streaming = self.streaming.insert(same.unwrap_or_else(|| Streaming {
                    id: next.id.clone(),
                    text: String::new(),
                    recorded: 0,
                }));
                // Past this, only the whole reply's head and tail are kept.
                if streaming.text.len() < MAX_REPLY_BYTES {
                    streaming.text += &next.text[..next.text.floor_char_boundary(MAX_REPLY_BYTES)];
                }
                return;
            }
            Kind::Reply(reply) => {
                [&mut reply.id, &mut reply.turn].into_iter().for_each(fit_line);
                self.streaming.take_if(|streaming| streaming.id == reply.id);
                fit(&mut reply.text, MAX_REPLY_BYTES);
            }
            Kind::CommandStarted(run) => {
                masker.learn_command(&run.command);
                fit_line(&mut run.id);
                fit(&mut run.command, output_bytes);
            }
            Kind::CommandFinished(run) => {
                run.test = looks_like_a_test(&run.command, self.lease.order().and_then(|order| order.check).as_deref());
                if run.test {
                    // With no tree, the result counts as stale.
                    run.tree = self
                        .lease
                        .in_workspace(move |workspace| workspace.tree_at(at))
                        .await
                        .ok()
                        .flatten()
                        .map(Into::into);
                } else {
                    self.lease.find_secrets().await;
                }
                masker.learn_command(&run.command);
                fit_line(&mut run.id);
                fit(&mut run.command, output_bytes);
                fit(&mut run.output, output_bytes);
            }
            Kind::Plan(plan) => {
                plan.steps.truncate(MAX_ENTRIES);
                plan.steps.iter_mut().map(|step| &mut step.text).chain([&mut plan.explanation]).for_each(fit_line);
            }
            Kind::FilesEdited(edited) => {
                self.lease.find_secrets().await;
                edited.files.truncate(MAX_ENTRIES);
                edited.files.iter_mut().for_each(|file| fit(&mut file.path, MAX_LINE_BYTES));
            }
            Kind::RunStarted(run) => {
                [&mut run.version, &mut run.model, &mut run.model_provider].into_iter().for_each(fit_line)
            }
            Kind::Notice(notice) => fit_line(&mut notice.text),
            _ => {}
        }
        self.flush();
        self.lease.record(kind);
    }

    /// Records the streamed text, but for an end that could still turn out to be the start of a secret.
    pub fn flush(&mut self) {
        let Some(Streaming { id, text, recorded }) = &mut self.streaming else { return };
        let settled = self.lease.masker.settled(text);
        if settled > *recorded {
            let piece = self.lease.masker.mask_part(text, std::mem::replace(recorded, settled)..settled);
            self.lease.record(Kind::ReplyPiece(v1::ReplyPiece { id: id.clone(), text: piece }));
        }
    }
}

impl Lease<'_> {
    /// Whatever has just run may have written a secret file, and printed it too.
    pub(super) async fn find_secrets(&self) {
        if let Err(error) = self.in_workspace(|workspace| workspace.find_secrets()).await {
            tracing::warn!("cannot look for new secret files: {}", describe(&error));
        }
    }
}

fn looks_like_a_test(line: &str, check: Option<&str>) -> bool {
    let runs_tests = |command: &str| {
        let mut words = command.split_whitespace().skip_while(|word| word.contains('=')).take(5).peekable();
        let names = |word: &str| {
            word.rsplit('/').next().unwrap_or(word).split([':', '.', '_']).any(|part| TEST_WORDS.contains(&part))
        };
        words.peek().is_some_and(|program| !ONLY_LOOKS.contains(program)) && words.any(names)
    };
    // What follows a here-document's first line is a file's text.
    let commands = line.split_once("<<").map_or(line, |(before, _)| before);
    check.is_some_and(|check| commands.contains(check)) || commands.split(['&', '|', ';', '\n']).any(runs_tests)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_runs_are_told_from_looking_at_tests() {
        for line in [
            "cargo test --workspace",
            "cd web && CI=1 npm run test:unit",
            "/usr/bin/python3 -B -m unittest discover",
            "./run_tests.sh",
            "./ci all",
        ] {
            assert!(looks_like_a_test(line, Some("./ci all")), "{line}");
        }
        for line in [
            "cat tests/test_a.py",
            "test -f a",
            "sed -i s/a/b/ test_a.py",
            "cargo build",
            "cat > a.sh <<EOF\npytest\nEOF",
        ] {
            assert!(!looks_like_a_test(line, Some("./ci all")), "{line}");
        }
    }
}
