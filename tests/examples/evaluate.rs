//! `make evaluate`: every scenario of cover three times, with each run's result as JSON in the
//! given folder.
#![allow(clippy::unwrap_used, reason = "a panic is how this fails")]

use std::{collections::BTreeMap, env, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    let folder = PathBuf::from(env::args().nth(1).unwrap());
    let mut tally = BTreeMap::<_, [usize; 2]>::new();
    for (repeat, kind) in (1..=3).flat_map(|repeat| [(repeat, "shift"), (repeat, "conversation")]) {
        let mut number = 0;
        relay_tests::evaluation::evaluate(kind, |result| {
            number += 1;
            relay_tests::write(
                folder.join(format!("{kind}-{number:02}-run-{repeat}.json")),
                &format!("{result:#}\n"),
            );
            let counts = tally
                .entry(format!("{kind}, {}", result["group"].as_str().unwrap()))
                .or_default();
            let has_passed = result["broken"][0].is_null();
            *counts = [counts[0] + usize::from(has_passed), counts[1] + 1];
            if !has_passed {
                println!(
                    "FAILED {kind}, {}: {}",
                    result["scenario"], result["broken"]
                );
            }
        });
    }
    tally
        .iter()
        .for_each(|(group, [passed, runs])| println!("{group}: {passed} of {runs} runs passed"));
    println!(
        "Invented data, with the offline planner or a scripted one. The results are in {}",
        folder.display()
    );
    ExitCode::from(u8::from(tally.values().any(|[passed, runs]| passed < runs)))
}
