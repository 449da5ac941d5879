//! Makes a thread, and counts its facts in a document.

use std::ops::Range;

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::prose::{log, name, sentences, thing};

/// How a person and their agent work: what one turn has, beside its six facts.
#[derive(Clone)]
pub struct Habits {
    pub name: &'static str,
    request_bytes: Range<usize>,
    answer_bytes: Range<usize>,
    remarks: Range<usize>,
    reads: Range<usize>,
    searches: Range<usize>,
    failures: Range<usize>,
    output_lines: Range<usize>,
}

const ORDINARY: Habits = Habits {
    name: "ordinary",
    request_bytes: 80..300,
    answer_bytes: 250..700,
    remarks: 0..3,
    reads: 0..3,
    searches: 0..3,
    failures: 0..2,
    output_lines: 5..80,
};

/// The words of the last are more than an ordinary afternoon's.
pub const STYLES: [Habits; 5] = [
    ORDINARY,
    Habits {
        name: "terse",
        request_bytes: 20..80,
        answer_bytes: 40..200,
        remarks: 0..1,
        ..ORDINARY
    },
    Habits {
        name: "exploring",
        reads: 3..9,
        searches: 3..9,
        ..ORDINARY
    },
    Habits {
        name: "debugging",
        failures: 2..6,
        output_lines: 100..400,
        ..ORDINARY
    },
    Habits {
        name: "wordy",
        request_bytes: 300..700,
        answer_bytes: 1000..2500,
        remarks: 3..7,
        ..ORDINARY
    },
];

pub struct Thread {
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub request: String,
    pub acts: Vec<Act>,
    pub answer: String,
    finding: String,
    file_read: String,
    command_that_worked: String,
    pub file_added: String,
}

/// A command, and what the agent says as it calls it.
pub struct Act {
    pub remark: Option<String>,
    pub command: String,
    pub file_read: Option<String>,
    pub exit_code: i32,
    pub output: String,
}

/// A fact counts only if all its text is in the document.
pub struct Score {
    pub kept: usize,
    pub planted: usize,
    pub has_every_request: bool,
    /// How many turns, from the newest back, have all their facts.
    pub newest_whole: usize,
}

impl Thread {
    pub fn new(habits: &Habits, turns: usize, seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        Self {
            turns: (0..turns).map(|_| Turn::new(habits, &mut random)).collect(),
        }
    }

    pub fn score(&self, document: &str) -> Score {
        let kept = |turn: &Turn| turn.facts().map(|fact| document.contains(fact));
        let turns: Vec<_> = self.turns.iter().map(kept).collect();
        let whole = turns.iter().rev().take_while(|kept| !kept.contains(&false));
        Score {
            kept: turns.iter().flatten().filter(|is_kept| **is_kept).count(),
            planted: turns.iter().flatten().count(),
            has_every_request: turns.iter().all(|[request, ..]| *request),
            newest_whole: whole.count(),
        }
    }

    /// All that was said, run and printed.
    pub fn bytes(&self) -> usize {
        let act = |act: &Act| {
            act.remark.as_ref().map_or(0, String::len) + act.command.len() + act.output.len()
        };
        let turn = |turn: &Turn| {
            turn.request.len() + turn.answer.len() + turn.acts.iter().map(act).sum::<usize>()
        };
        self.turns.iter().map(turn).sum()
    }
}

impl Turn {
    fn new(habits: &Habits, random: &mut StdRng) -> Self {
        let mut draw = |range: &Range<usize>| random.random_range(range.clone());
        let request_bytes = draw(&habits.request_bytes);
        let answer_bytes = draw(&habits.answer_bytes);
        let remarks = draw(&habits.remarks);
        let reads = draw(&habits.reads);
        let searches = draw(&habits.searches);
        let failures = draw(&habits.failures);

        let tool = format!("sh tool.sh --only {}", name(random));
        let worked = Act::new(tool, 0, habits, random);
        let command_that_worked = worked.command.clone();
        let mut acts = vec![worked];
        acts.extend((0..=reads).map(|_| Act::read(habits, random)));
        let file_read = acts[1].file_read.clone().unwrap();
        for _ in 0..searches {
            let search = format!("grep -rn {} src", thing(random));
            acts.push(Act::new(search, 0, habits, random));
        }
        for _ in 0..failures {
            let attempt = format!("sh broken.sh {}", name(random));
            acts.push(Act::new(attempt, 1, habits, random));
        }
        acts.shuffle(random);
        acts.push(Act::new("sh run_tests.sh".to_owned(), 0, habits, random));

        let finding = sentences(random, 100);
        let mut said = vec![Some(finding.clone())];
        said.extend((0..remarks).map(|_| Some(sentences(random, 1))));
        said.resize(acts.len(), None);
        said.shuffle(random);
        for (act, remark) in acts.iter_mut().zip(said) {
            act.remark = remark;
        }
        Self {
            request: sentences(random, request_bytes),
            acts,
            answer: sentences(random, answer_bytes),
            finding,
            file_read,
            command_that_worked,
            file_added: format!("src/{}.py", name(random)),
        }
    }

    fn facts(&self) -> [&String; 6] {
        [
            &self.request,
            &self.finding,
            &self.file_read,
            &self.command_that_worked,
            &self.file_added,
            &self.answer,
        ]
    }
}

impl Act {
    fn new(command: String, exit_code: i32, habits: &Habits, random: &mut StdRng) -> Self {
        let lines = random.random_range(habits.output_lines.clone());
        Self {
            remark: None,
            command,
            file_read: None,
            exit_code,
            output: log(random, lines),
        }
    }

    fn read(habits: &Habits, random: &mut StdRng) -> Self {
        let path = format!("src/{}/{}.py", thing(random), name(random));
        let command = match random.random_range(0..3) {
            0 => format!("cat {path}"),
            1 => format!("sed -n '1,200p' {path}"),
            _ => format!("nl -ba {path} | head -n 120"),
        };
        Self {
            file_read: Some(path),
            ..Self::new(command, 0, habits, random)
        }
    }
}
