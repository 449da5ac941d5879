//! Makes what an agent reports fit to leave this machine: masked, and bounded in size.

use relay_git::masking::Masker;
use relay_proto::{text::one_line, v1::event::Kind};

pub const MAX_REPLY_BYTES: usize = 256 << 10;
const MAX_LINE_BYTES: usize = 1000;
const MAX_ENTRIES: usize = 500;
const MAX_OPTIONS: usize = 20;

/// Words that mark a command as a run of tests or a linter.
const TEST_WORDS: [&str; 20] = [
    "test", "tests", "check", "lint", "verify", "pytest", "unittest", "tox", "nox", "jest",
    "vitest", "mocha", "rspec", "phpunit", "ctest", "nextest", "clippy", "eslint", "mypy", "tsc",
];
/// Programs whose arguments may hold those words without anything being run.
const ONLY_LOOKS: [&str; 16] = [
    "cat", "cd", "cp", "echo", "find", "git", "grep", "head", "ls", "mkdir", "mv", "rg", "rm",
    "sed", "tail", "test",
];

/// `text_bytes` bounds a command and its output, and `prompt_bytes` a prompt.
pub fn shape(kind: &mut Kind, masker: &Masker, text_bytes: usize, prompt_bytes: usize) {
    let fit = |text: &mut String, limit: usize| *text = masker.fit(text, limit);
    let fit_line = |text: &mut String| *text = one_line(&masker.mask(text), MAX_LINE_BYTES);
    match kind {
        Kind::Prompt(prompt) => {
            fit(&mut prompt.text, prompt_bytes);
            fit(&mut prompt.question, text_bytes);
            for image in &mut prompt.images {
                fit_line(&mut image.name);
                fit_line(&mut image.left_out);
            }
        }
        Kind::Goal(goal) => fit(&mut goal.objective, prompt_bytes),
        Kind::Summary(summary) => fit(&mut summary.text, MAX_REPLY_BYTES),
        // Its text is masked as it streams.
        Kind::ReplyPiece(piece) => fit_line(&mut piece.id),
        Kind::Reply(reply) => {
            [&mut reply.id, &mut reply.turn]
                .into_iter()
                .for_each(fit_line);
            fit(&mut reply.text, MAX_REPLY_BYTES);
        }
        Kind::CommandStarted(run) => {
            masker.learn_command(&run.command);
            fit_line(&mut run.id);
            fit(&mut run.command, text_bytes);
        }
        Kind::CommandFinished(run) => {
            masker.learn_command(&run.command);
            fit_line(&mut run.id);
            fit(&mut run.command, text_bytes);
            fit(&mut run.output, text_bytes);
            fit_line(&mut run.folder);
            run.files_read.truncate(MAX_ENTRIES);
            run.files_read.iter_mut().for_each(fit_line);
        }
        Kind::Plan(plan) => {
            fit(&mut plan.text, MAX_REPLY_BYTES);
            plan.steps.truncate(MAX_ENTRIES);
            plan.steps
                .iter_mut()
                .map(|step| &mut step.text)
                .chain([&mut plan.explanation])
                .for_each(fit_line);
        }
        Kind::FilesEdited(edited) => {
            edited.files.truncate(MAX_ENTRIES);
            edited
                .files
                .iter_mut()
                .for_each(|file| fit(&mut file.path, MAX_LINE_BYTES));
        }
        Kind::Approval(approval) => {
            fit(&mut approval.command, text_bytes);
            fit_line(&mut approval.justification);
        }
        Kind::RunStarted(run) => [&mut run.version, &mut run.model, &mut run.model_provider]
            .into_iter()
            .for_each(fit_line),
        Kind::Question(question) => {
            fit(&mut question.text, text_bytes);
            question.options.truncate(MAX_OPTIONS);
            for option in &mut question.options {
                fit_line(&mut option.label);
                fit_line(&mut option.description);
            }
        }
        Kind::Notice(notice) => fit_line(&mut notice.text),
        _ => {}
    }
}

pub fn looks_like_a_test(line: &str, check: Option<&str>) -> bool {
    let runs_tests = |command: &str| {
        let mut words = command
            .split_whitespace()
            .skip_while(|word| word.contains('='))
            .take(5)
            .peekable();
        let names = |word: &str| {
            word.rsplit('/')
                .next()
                .unwrap_or(word)
                .split([':', '.', '_'])
                .any(|part| TEST_WORDS.contains(&part))
        };
        words
            .peek()
            .is_some_and(|program| !ONLY_LOOKS.contains(program))
            && words.any(names)
    };
    // What follows a here-document's first line is a file's text.
    let commands = line.split_once("<<").map_or(line, |(before, _)| before);
    check.is_some_and(|check| commands.contains(check))
        || commands.split(['&', '|', ';', '\n']).any(runs_tests)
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
