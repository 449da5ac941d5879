//! How many planted facts `HANDOFF.md` keeps, in how many bytes. `docs/handoff.md` has the method.

use super::Report;
use crate::{
    planted::{Habits, STYLES, Score, Thread, reported},
    *,
};

const SEEDS: u64 = 5;
const AFTERNOON_TURNS: usize = 8;
const ORDINARY_BYTES: usize = 16 << 10;
const MAX_BYTES: usize = 64 << 10;
const NEWEST_TURNS: usize = 3;

/// The worst of several threads of one style and length.
struct Outcome {
    figure: String,
    keeps_every_fact: bool,
    has_every_request: bool,
    newest_whole: usize,
    bytes: usize,
}

pub fn measure(report: &mut Report) {
    let (team, alex) = Team::with_project(&[], "sh run_tests.sh");
    let alex = alex.with_worker();
    for (habits, first_seed) in STYLES.iter().zip((0..).step_by(SEEDS as usize)) {
        let run = |turns| outcome(&team, &alex, habits, turns, first_seed);
        let measure = |turns| format!("HANDOFF.md of {turns} {} turns", habits.name);

        let short = run(AFTERNOON_TURNS);
        let (target, most) = match habits.name {
            "wordy" => ("every fact", MAX_BYTES),
            _ => ("every fact in 16 KiB", ORDINARY_BYTES),
        };
        let holds = short.keeps_every_fact && short.bytes <= most;
        report.judge(&measure(AFTERNOON_TURNS), short.figure, target, holds);

        let long = run(10 * AFTERNOON_TURNS);
        report.judge(
            &measure(10 * AFTERNOON_TURNS),
            format!(
                "{}, the newest {} turns whole",
                long.figure, long.newest_whole
            ),
            &format!("every request and {NEWEST_TURNS} turns in 64 KiB"),
            long.has_every_request && long.newest_whole >= NEWEST_TURNS && long.bytes <= MAX_BYTES,
        );
    }
}

fn outcome(
    team: &Team,
    person: &Person,
    habits: &Habits,
    turns: usize,
    first_seed: u64,
) -> Outcome {
    let mut scores: Vec<Score> = Vec::new();
    let mut bytes = 0;
    let mut thread_bytes = 0;
    for seed in first_seed..first_seed + SEEDS {
        let thread = Thread::new(habits, turns, seed);
        let document = person.context(&reported(team, person, &thread));
        scores.push(thread.score(&document));
        bytes = bytes.max(document.len());
        thread_bytes = thread_bytes.max(thread.bytes());
    }
    let Score { kept, planted, .. } = scores.iter().min_by_key(|score| score.kept).unwrap();
    Outcome {
        figure: format!(
            "{kept} of {planted} facts in {:.1} KiB, from {} KiB",
            bytes as f64 / 1024.0,
            thread_bytes >> 10
        ),
        keeps_every_fact: kept == planted,
        has_every_request: scores.iter().all(|score| score.has_every_request),
        newest_whole: scores.iter().map(|score| score.newest_whole).min().unwrap(),
        bytes,
    }
}
