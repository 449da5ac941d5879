//! Hands one task across three signed-in Codex profiles. It calls a real model, so it is never part
//! of CI.

use std::{env, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    let profiles: Vec<PathBuf> = env::args_os()
        .skip(1)
        .filter_map(|path| PathBuf::from(path).canonicalize().ok())
        .collect();
    let [a, b, c] = profiles.as_slice() else {
        eprintln!(
            "error: three folders that exist are needed\nhint: make smoke-native A=DIR B=DIR C=DIR"
        );
        return ExitCode::from(2);
    };
    // The worker passes on what Codex needs of these, such as a proxy or the keyring's address.
    let variables: Vec<_> = env::vars()
        .filter(|(name, _)| !name.starts_with("RELAY_"))
        .collect();
    let word = format!("relay{}", &uuid::Uuid::new_v4().simple().to_string()[..8]);
    println!("{}", relay_tests::native::run([a, b, c], &word, &variables));
    println!(
        "The task passed through all three profiles. The lines above say which model and provider \
         ran."
    );
    ExitCode::SUCCESS
}
