//! A program that a runtime has started.

use std::{process::ExitStatus, time::Duration};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tokio::process::Child;

/// How long a runtime gets to end its processes before the worker goes on to report that it cannot
/// confirm.
const END_TIMEOUT: Duration = Duration::from_secs(10);

/// Its input and output are piped. Dropping it ends all of its processes.
pub struct Process {
    /// The runtime's own process, which ends all the others when it gets SIGTERM.
    pub child: Child,
}

impl Process {
    /// Ends every process. `None` if they outlast the wait, which the runtime then reports.
    pub async fn end(mut self) -> Option<ExitStatus> {
        self.ask_to_end();
        tokio::time::timeout(END_TIMEOUT, self.child.wait())
            .await
            .ok()?
            .ok()
    }

    fn ask_to_end(&self) {
        // There is no id once the child has been waited for, so this cannot reach a stranger.
        if let Some(id) = self.child.id() {
            let _ = kill(Pid::from_raw(id as i32), Signal::SIGTERM);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.ask_to_end();
    }
}
