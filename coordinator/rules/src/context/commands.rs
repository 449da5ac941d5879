//! The commands that a reader needs: those that worked, tests, failures, and those whose outcome is
//! unknown. Each is shown once, for its latest run.

use std::collections::HashSet;

use relay_types::{
    ids::Seq,
    text::{count, fenced, head_and_tail},
};

use super::{
    layout::{BlockId, Frame, Layout, PartId, Quotas, Rank, rank_in},
    material::Material,
    quoting::{beginning, ending, path, span},
    shell,
    shell::Purpose,
};
use crate::{
    conversations::Conversation,
    events::{CommandFinished, CommandOrigin, Event, EventKind, LeaseState},
};

const COMMAND_BYTES: usize = 1000;
/// A command that worked is shown whole up to this size. Beyond it, it is mostly a file's text.
const WORKED_BYTES: usize = 400;
/// An output of one line is shown beside its command up to this size.
const ANSWER_BYTES: usize = 80;
/// How much of an output's end each form of a run has.
const OUTPUT_BYTES: [usize; 3] = [160, 600, 2000];

const WORKED: &Quotas = &[
    (10, Rank::Present),
    (60, Rank::Lists),
    (200, Rank::OlderInBrief),
];
const SEARCHES: &Quotas = &[(12, Rank::Extra)];
const TESTS: &Quotas = &[
    (1, Rank::Floor),
    (4, Rank::Present),
    (10, Rank::Lists),
    (30, Rank::Older),
];
const FAILURES: &Quotas = &[(2, Rank::Present), (5, Rank::Lists), (10, Rank::Extra)];
const UNREPORTED: &Quotas = &[(3, Rank::Floor), (30, Rank::Present)];
/// How many of the newest failures, and of the newest tests that failed, have more of their output.
const EXPLAINED: usize = 2;

/// A finished command, and its event's number.
type Run<'a> = (Seq, &'a CommandFinished);

/// The entries of one section, from which to tell afterwards what was cut.
pub struct Listed {
    pub what: &'static str,
    /// An entry with no part was never offered.
    pub entries: Vec<(Seq, Option<PartId>)>,
}

pub struct Commands<'a> {
    conversation: &'a Conversation,
    material: &'a Material,
    /// The command at which the agent stopped in mid-turn.
    last: Option<Run<'a>>,
}

impl<'a> Commands<'a> {
    /// `open_since` is the first request that is still open, if one is.
    pub fn new(
        conversation: &'a Conversation,
        material: &'a Material,
        open_since: Option<Seq>,
    ) -> Self {
        let mut newest_first = runs(material.events.iter().rev());
        let last = newest_first.find(|(_, run)| run.origin == CommandOrigin::Agent);
        Self {
            conversation,
            material,
            last: last.filter(|(seq, _)| open_since.is_some_and(|since| since < *seq)),
        }
    }

    pub fn lay_out(&self, layout: &mut Layout) -> Vec<Listed> {
        self.worked(layout);
        let tests = runs(self.material.tests.iter()).collect();
        let failures = runs(self.material.failures.iter())
            .filter(|(seq, run)| !self.is_last(*seq) && !found_nothing(run))
            .collect();
        let listed = [
            (
                "Latest run of each test or check",
                "test runs",
                tests,
                TESTS,
            ),
            (
                "Commands that failed",
                "failed commands",
                failures,
                FAILURES,
            ),
        ];
        let mut listed: Vec<_> = listed
            .into_iter()
            .map(|(title, what, runs, quotas)| Listed {
                what,
                entries: self.section(layout, title, runs, quotas),
            })
            .collect();
        self.last_command(layout);
        listed.push(self.unreported(layout));
        listed
    }

    fn worked(&self, layout: &mut Layout) {
        let mut seen = HashSet::new();
        let mut worked = Vec::new();
        let mut work_count = 0;
        let mut search_count = 0;
        for (seq, run) in runs(self.material.events.iter().rev()) {
            let is_relays = matches!(run.origin, CommandOrigin::Check | CommandOrigin::Setup);
            let is_latest = seen.insert((&run.folder, &run.command));
            if !is_latest || run.exit_code != Some(0) || run.test || is_relays || self.is_last(seq)
            {
                continue;
            }
            let (ahead, quotas) = match shell::read(&run.command).purpose {
                Purpose::Look => continue,
                Purpose::Search => (&mut search_count, SEARCHES),
                Purpose::Work => (&mut work_count, WORKED),
            };
            worked.extend(rank_in(quotas, *ahead).map(|rank| (seq, run, rank, *ahead)));
            *ahead += 1;
        }
        let total = (work_count + search_count) as i64;
        let block = layout.block(Frame::list("## Commands that worked\n\n", total));
        for (seq, run, rank, ahead) in worked.into_iter().rev() {
            layout.line(block, self.worked_line(seq, run), rank, 4 + ahead as i64);
        }
    }

    fn worked_line(&self, seq: Seq, run: &CommandFinished) -> String {
        let command = run.command.trim();
        let mut remarks = self
            .place(run)
            .map(|place| format!(", {place}"))
            .unwrap_or_default();
        if run.origin == CommandOrigin::Person {
            remarks += ", run by hand";
        }
        if self.is_late(seq) {
            remarks += ", later than the checkpoint";
        }
        let (first_line, rest) = command.split_once('\n').unwrap_or((command, ""));
        if command.len() > WORKED_BYTES {
            let more = match rest.lines().count() as i64 {
                0 => String::new(),
                lines => format!(" and {}", count(lines, "more line")),
            };
            let start = span(&beginning(first_line, WORKED_BYTES));
            return format!("- {start}{more} (event {seq}){remarks}\n");
        }
        if !rest.is_empty() {
            return format!("- Event {seq}{remarks}:\n{}", fenced(command));
        }
        let answer = run.output.trim();
        if (1..=ANSWER_BYTES).contains(&answer.len()) && !answer.contains('\n') {
            return format!("- {} printed {}{remarks}\n", span(command), span(answer));
        }
        format!("- {}{remarks}\n", span(command))
    }

    /// `runs` has the newest first, and the section has it last.
    fn section(
        &self,
        layout: &mut Layout,
        title: &str,
        runs: Vec<Run<'_>>,
        quotas: &Quotas,
    ) -> Vec<(Seq, Option<PartId>)> {
        let block = layout.block(Frame::section(title));
        let failed = runs.iter().filter(|(_, run)| run.exit_code != Some(0));
        let explained: Vec<_> = failed.take(EXPLAINED).map(|(seq, _)| *seq).collect();
        let mut entries = Vec::new();
        for (ahead, (seq, run)) in runs.into_iter().enumerate().rev() {
            let part = rank_in(quotas, ahead).map(|rank| {
                let part = self.run(layout, block, (seq, run));
                layout.wish(part, 0, rank, 2 + ahead as i64);
                if explained.contains(&seq) {
                    let rank = if explained[0] == seq {
                        rank.max(Rank::Present)
                    } else {
                        Rank::Extra
                    };
                    layout.wish(part, 1, rank, 2 + ahead as i64);
                }
                // A test that fails is what the next agent looks at first.
                if run.test && explained.first() == Some(&seq) {
                    layout.wish(part, 2, Rank::Extra, 0);
                }
                part
            });
            entries.push((seq, part));
        }
        entries
    }

    fn last_command(&self, layout: &mut Layout) {
        if let Some(last) = self.last.filter(|(_, run)| !run.test) {
            let block = layout.block(Frame::section("The agent's last command"));
            let part = self.run(layout, block, last);
            layout.wish(part, 0, Rank::Floor, -1);
            if shell::read(&last.1.command).purpose != Purpose::Look {
                layout.wish(part, 1, Rank::Present, 0);
                layout.wish(part, 2, Rank::Extra, 1);
            }
        }
    }

    /// A part with a form for each of [`OUTPUT_BYTES`].
    fn run(&self, layout: &mut Layout, block: BlockId, (seq, run): Run<'_>) -> PartId {
        let mut facts = vec![format!("Event {seq}")];
        match run.origin {
            CommandOrigin::Agent => {}
            CommandOrigin::Person => facts.push("run by hand".to_owned()),
            CommandOrigin::Check | CommandOrigin::Setup => facts.push("run by Relay".to_owned()),
        }
        facts.extend(self.place(run));
        facts.push(match run.exit_code {
            Some(code) => format!("exit code {code}"),
            None => "no exit code: it was declined, stopped or could not start".to_owned(),
        });
        if run.test {
            facts.push(self.freshness(run).to_owned());
        }
        if self.is_late(seq) {
            facts.push("later than the checkpoint, so its effects may be missing".to_owned());
        }
        let facts = facts.join(", ");
        let command = head_and_tail(&run.command, COMMAND_BYTES);
        let form = |bytes| {
            let output = ending(&run.output, bytes);
            let shown = if command.contains('\n') && !output.is_empty() {
                format!("{}It printed:\n{}", fenced(&command), fenced(&output))
            } else {
                fenced(&format!("$ {command}\n{output}"))
            };
            format!("{facts}:\n{shown}\n")
        };
        layout.part(block, OUTPUT_BYTES.map(form).into())
    }

    /// Where it ran, unless that is the folder that the next agent starts in.
    fn place(&self, run: &CommandFinished) -> Option<String> {
        let checkpoint = self.material.checkpoint.as_ref();
        let git = checkpoint.and_then(|checkpoint| checkpoint.git.as_ref());
        match run.folder.as_str() {
            folder if folder == git.map_or("", |git| &git.folder) => None,
            "" => Some("in the root".to_owned()),
            folder => Some(format!("in {}", path(folder))),
        }
    }

    fn freshness(&self, run: &CommandFinished) -> &'static str {
        match run.tree {
            Some(tree) if tree == self.conversation.head.tree => {
                "current: no file has changed since"
            }
            Some(_) => "stale: files have changed since",
            None => "stale: files may have changed since",
        }
    }

    fn unreported(&self, layout: &mut Layout) -> Listed {
        let block = layout.block(Frame::section("Commands of unknown outcome"));
        let is_held = self.conversation.lease_state() == LeaseState::Held;
        let mut entries = Vec::new();
        for (ahead, event) in self.material.unreported.iter().enumerate().rev() {
            let EventKind::CommandStarted(run) = &event.kind else {
                continue;
            };
            let standing = if is_held && event.generation == self.conversation.generation() {
                "is still running"
            } else {
                "started and never reported. Look at what it did before running it again"
            };
            let command = fenced(&head_and_tail(&run.command, COMMAND_BYTES));
            let entry = format!("Event {} {standing}:\n{command}\n", event.seq);
            let rank = rank_in(UNREPORTED, ahead);
            let part = rank.map(|rank| layout.line(block, entry, rank, 2 + ahead as i64));
            entries.push((event.seq, part));
        }
        Listed {
            what: "commands of unknown outcome",
            entries,
        }
    }

    fn is_last(&self, seq: Seq) -> bool {
        self.last.is_some_and(|(last, _)| last == seq)
    }

    fn is_late(&self, seq: Seq) -> bool {
        let checkpoint = self.material.checkpoint.as_ref();
        checkpoint.is_some_and(|checkpoint| seq > checkpoint.covers_seq)
    }
}

fn runs<'a>(events: impl Iterator<Item = &'a Event>) -> impl Iterator<Item = Run<'a>> {
    events.filter_map(|event| match &event.kind {
        EventKind::CommandFinished(run) => Some((event.seq, run)),
        _ => None,
    })
}

/// A search says so with exit code 1, and that is no failure.
fn found_nothing(run: &CommandFinished) -> bool {
    run.exit_code == Some(1)
        && run.output.trim().is_empty()
        && shell::read(&run.command).purpose != Purpose::Work
}
