//! A process that outlives the command that started it.

use std::{
    fs::File,
    os::unix::process::CommandExt,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, Signal, System};
use tokio::time::Instant;

/// How long it gets to stop by itself.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(25);

/// The start time keeps a later command from ending a stranger who has the same id.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Background {
    pid: u32,
    started: u64,
}

impl Background {
    pub fn start(command: &mut Command, log: &Path) -> anyhow::Result<Self> {
        Self::start_with_input(command, Stdio::null(), log)
    }

    pub fn start_with_input(
        command: &mut Command,
        input: Stdio,
        log: &Path,
    ) -> anyhow::Result<Self> {
        let log = File::options().create(true).append(true).open(log)?;
        // In a group of its own, so that Ctrl-C does not reach it.
        command
            .stdin(input)
            .stdout(log.try_clone()?)
            .stderr(log)
            .process_group(0);
        let pid = command.spawn()?.id();
        Ok(Self {
            pid,
            started: look_at(pid, Process::start_time).unwrap_or_default(),
        })
    }

    pub fn is_running(self) -> bool {
        self.with(|_| ()).is_some()
    }

    pub async fn stop(self) {
        self.with(|process| process.kill_with(Signal::Term));
        let deadline = Instant::now() + PATIENCE;
        while self
            .with(|process| Instant::now() > deadline && process.kill())
            .is_some()
        {
            tokio::time::sleep(POLL).await;
        }
    }

    /// Acts on the process, if it is still running.
    fn with<T>(self, act: impl FnOnce(&Process) -> T) -> Option<T> {
        look_at(self.pid, |process| {
            (process.start_time() == self.started && process.status() != ProcessStatus::Zombie)
                .then(|| act(process))
        })?
    }
}

fn look_at<T>(pid: u32, look: impl FnOnce(&Process) -> T) -> Option<T> {
    let mut system = System::new();
    let pid = Pid::from_u32(pid);
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[pid]),
        true,
        ProcessRefreshKind::nothing(),
    );
    system.process(pid).map(look)
}
