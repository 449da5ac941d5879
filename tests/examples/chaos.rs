//! `make chaos [SEED=N] [HANDOFFS=N]`.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let numbers: Vec<u64> = env::args()
        .skip(1)
        .filter_map(|argument| argument.parse().ok())
        .collect();
    let [seed, handoffs] = numbers[..] else {
        eprintln!("usage: make chaos [SEED=N] [HANDOFFS=N]");
        return ExitCode::from(2);
    };
    println!(
        "Real processes and real agents, with a scripted model. Seed {seed}, until {handoffs} \
         handoffs."
    );
    let verdict = relay_tests::chaos::run(seed, handoffs);
    println!("{verdict:#?}");
    if verdict.holds() && verdict.handoffs as u64 >= handoffs {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
