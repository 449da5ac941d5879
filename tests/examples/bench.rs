//! `make bench`: every benchmark, or those whose name has the argument in it.

fn main() -> std::process::ExitCode {
    relay_tests::bench::run(&std::env::args().nth(1).unwrap_or_default())
}
