//! Speed and memory, each beside its baseline in the same run. `docs/performance.md` has the
//! method.

mod checkouts;
mod context;
mod cost;
mod fleet;
mod handoff;
mod load;
mod memory;
mod plans;
mod roster;
mod throughput;
mod transcript;

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

const MIB: f64 = (1 << 20) as f64;

/// Prints rows, and remembers whether one missed its target.
#[derive(Default)]
struct Report {
    has_missed: bool,
}

impl Report {
    fn note(&self, measure: &str, figure: String) {
        println!("| {measure} | {figure} | reported |");
    }

    fn judge(&mut self, measure: &str, figure: String, target: &str, holds: bool) {
        self.has_missed |= !holds;
        println!(
            "| {measure} | {figure} | {target}: {} |",
            if holds { "holds" } else { "MISSED" }
        );
    }

    /// With no `most`, it is only reported.
    fn compare(&mut self, measure: &str, (own, baseline): (Duration, Duration), most: Option<f64>) {
        let ratio = own.as_secs_f64() / baseline.as_secs_f64();
        let figure = format!("{own:.1?} against {baseline:.1?}: {ratio:.2} x");
        match most {
            Some(most) => self.judge(measure, figure, &format!("at most {most} x"), ratio <= most),
            None => self.note(measure, figure),
        }
    }
}

/// Fails if a target is missed.
pub fn run(only: &str) -> ExitCode {
    type Benchmark = fn(&mut Report);
    let all: [(&str, Benchmark); 22] = [
        ("checkouts-idle", checkouts::idle),
        ("checkouts-fresh", checkouts::freshness),
        ("checkouts-huge", checkouts::huge_thread),
        ("handoff-small", |report| {
            handoff::between_workers(report, 5_000, Some(1.0))
        }),
        ("handoff-large", |report| {
            handoff::between_workers(report, 50_000, Some(0.6))
        }),
        ("handoff-huge", |report| {
            handoff::between_workers(report, 500_000, None)
        }),
        ("handoff-waited", handoff::after_waiting),
        ("handoff-checkouts", handoff::between_checkouts),
        ("cost-edits", cost::live_edits),
        ("cost-history", cost::long_history),
        ("cost-disk", cost::worker_disk),
        ("plans", plans::measure),
        ("throughput", throughput::measure),
        ("latency", load::latency),
        ("fleet-small", fleet::small),
        ("fleet-large", fleet::large),
        ("transcript", transcript::measure),
        ("context", context::measure),
        ("idle", memory::idle),
        ("gibibyte", memory::gibibyte),
        ("roster-gap", roster::measure),
        ("roster-import", roster::large_import),
    ];
    let build = if cfg!(debug_assertions) {
        "debug"
    } else {
        "release"
    };
    println!(
        "A {build} build on {} cores. Real agents, with a scripted model.\n\n| Measure | Figure | \
         Target |\n|---|---|---|",
        std::thread::available_parallelism().unwrap()
    );
    let mut report = Report::default();
    all.into_iter()
        .filter(|(name, _)| name.contains(only))
        .for_each(|(_, benchmark)| benchmark(&mut report));
    ExitCode::from(u8::from(report.has_missed))
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn median<T: Ord + Copy>(samples: impl IntoIterator<Item = T>) -> T {
    let mut samples: Vec<_> = samples.into_iter().collect();
    samples.sort();
    samples[samples.len() / 2]
}

/// Of two things that were measured turn about.
fn medians(pairs: &[(Duration, Duration)]) -> (Duration, Duration) {
    (
        median(pairs.iter().map(|pair| pair.0)),
        median(pairs.iter().map(|pair| pair.1)),
    )
}
