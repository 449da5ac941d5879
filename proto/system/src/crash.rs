//! Places between the steps of a checkpoint and a handoff, at which the tests kill a daemon.

use std::{env, fs};

use nix::sys::signal::{Signal, raise};

/// In a debug build, ends the process by SIGKILL if the file that `RELAY_CRASH_FILE` names holds
/// `SUBJECT.STEP`, and deletes that file first. A release build does nothing here.
pub fn point(subject: &str, step: &str) {
    if cfg!(debug_assertions)
        && let Some(file) = env::var_os("RELAY_CRASH_FILE")
        && fs::read_to_string(&file).is_ok_and(|armed| armed == format!("{subject}.{step}"))
        && fs::remove_file(file).is_ok()
    {
        let _ = raise(Signal::SIGKILL);
    }
}
