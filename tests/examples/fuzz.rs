//! `make fuzz [SEED=N] [SECONDS_EACH=N]`.

use std::{env, process::ExitCode, time::Instant};

fn main() -> ExitCode {
    let numbers: Vec<u64> = env::args().skip(1).flat_map(|word| word.parse()).collect();
    let [seed, seconds] = numbers[..] else {
        eprintln!("usage: make fuzz [SEED=N] [SECONDS_EACH=N]");
        return ExitCode::from(2);
    };
    let mut has_failed = false;
    for mut target in relay_tests::fuzz::targets() {
        let began = Instant::now();
        let cases = (seed << 32..).take_while(|_| began.elapsed().as_secs() < seconds);
        let tally = target.run(cases);
        println!("{}: {tally:?}", target.name);
        has_failed |= !tally.failed.is_empty();
    }
    ExitCode::from(u8::from(has_failed))
}
