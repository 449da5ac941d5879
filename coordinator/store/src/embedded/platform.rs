//! The coordinator's only platform code.

use std::process::Command;

/// Has the child shut down cleanly if the spawning thread ends, as it does when the coordinator is
/// killed.
#[cfg(target_os = "linux")]
#[allow(
    unsafe_code,
    reason = "there is no safe way to run code between fork and exec"
)]
pub fn end_with_this_thread(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use nix::sys::{prctl, signal::Signal};
    // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(|| Ok(prctl::set_pdeathsig(Signal::SIGINT)?)) };
}

/// macOS has no such signal. There, the next coordinator on the data directory stops what was left.
#[cfg(not(target_os = "linux"))]
pub fn end_with_this_thread(_command: &mut Command) {}
