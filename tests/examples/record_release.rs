//! Records the fixture of a release. `tests/releases/release.sh` runs it on that release's
//! programs.

use std::{env, process::ExitCode};

use relay_tests::release::{fixture::Release, record::record};

fn main() -> ExitCode {
    let Some(version) = env::args().nth(1) else {
        eprintln!("usage: tests/releases/release.sh record COMMIT");
        return ExitCode::from(2);
    };
    record(&Release::named(&version));
    ExitCode::SUCCESS
}
