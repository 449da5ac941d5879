//! Shapes what an agent reports into events of bounded size and number.

use std::time::SystemTime;

use relay_proto::{
    text::{head_and_tail, one_line},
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
    /// Streamed text that has not become an event yet.
    piece: Option<v1::ReplyPiece>,
}

impl<'a> Recorder<'a> {
    pub fn new(lease: &'a Lease<'a>) -> Self {
        Self { lease, piece: None }
    }

    pub async fn record(&mut self, mut kind: Kind, at: SystemTime) {
        let output_bytes = self.lease.worker.link.limits().output_bytes as usize;
        match &mut kind {
            Kind::ReplyPiece(next) => {
                match &mut self.piece {
                    Some(piece) if piece.id == next.id && piece.text.len() < MAX_REPLY_BYTES => {
                        piece.text += &next.text
                    }
                    _ => {
                        self.flush();
                        self.piece = Some(next.clone());
                    }
                }
                return;
            }
            Kind::Reply(reply) => {
                self.piece.take_if(|piece| piece.id == reply.id);
                reply.text = head_and_tail(&reply.text, MAX_REPLY_BYTES);
            }
            Kind::CommandStarted(run) => run.command = head_and_tail(&run.command, output_bytes),
            Kind::CommandFinished(run) => {
                (run.command, run.output) =
                    (head_and_tail(&run.command, output_bytes), head_and_tail(&run.output, output_bytes));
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
                }
            }
            Kind::Plan(plan) => {
                plan.steps.truncate(MAX_ENTRIES);
                plan.steps
                    .iter_mut()
                    .map(|step| &mut step.text)
                    .chain([&mut plan.explanation])
                    .for_each(|text| *text = one_line(text, MAX_LINE_BYTES));
            }
            Kind::FilesEdited(edited) => edited.files.truncate(MAX_ENTRIES),
            Kind::Notice(notice) => notice.text = one_line(&notice.text, MAX_LINE_BYTES),
            _ => {}
        }
        self.flush();
        self.lease.record(kind);
    }

    pub fn flush(&mut self) {
        if let Some(piece) = self.piece.take() {
            self.lease.record(Kind::ReplyPiece(v1::ReplyPiece {
                text: head_and_tail(&piece.text, 2 * MAX_REPLY_BYTES),
                ..piece
            }));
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
