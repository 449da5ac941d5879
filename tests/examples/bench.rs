//! `make bench`: every benchmark, or those whose name has the argument in it.

/// The load shares the cores with what it measures.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    relay_tests::bench::run(&std::env::args().nth(1).unwrap_or_default())
}
