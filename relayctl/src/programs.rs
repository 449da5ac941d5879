//! Finding the other programs that a command runs.

use std::{env, path::PathBuf};

/// The one beside `relayctl`, which is of the same release, or else the one on `PATH`.
pub fn find(name: &str) -> Option<PathBuf> {
    env::current_exe()
        .ok()
        .and_then(|own| which::which(own.with_file_name(name)).ok())
        .or_else(|| which::which(name).ok())
}
