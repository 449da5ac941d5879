//! `make chaos [SEED=N] [HANDOFFS=N] [MINUTES=N]`.

use std::{env, process::ExitCode, time::Duration};

fn main() -> ExitCode {
    let numbers: Vec<u64> = env::args()
        .skip(1)
        .filter_map(|argument| argument.parse().ok())
        .collect();
    let [seed, handoffs, minutes] = numbers[..] else {
        eprintln!("usage: make chaos [SEED=N] [HANDOFFS=N] [MINUTES=N]");
        return ExitCode::from(2);
    };
    println!(
        "Real processes and real agents, with a scripted model. Seed {seed}, until {handoffs} \
         handoffs or {minutes} minutes."
    );
    let verdict = relay_tests::chaos::run(seed, handoffs, Duration::from_mins(minutes));
    println!("{verdict:#?}");
    if verdict.holds() && verdict.handoffs >= handoffs {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
