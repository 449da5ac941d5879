//! The process that stands between the worker and a contained program.

use std::{
    collections::HashMap,
    ffi::{OsStr, OsString},
    fs::{self, File},
    path::Path,
    process::Command,
    time::Duration,
};

use anyhow::Context;
use nix::{
    errno::Errno,
    sys::{
        signal::{Signal, kill},
        wait::{WaitPidFlag, WaitStatus, waitpid},
    },
    unistd::{Pid, getppid},
};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
use tokio::signal::unix::{SignalKind, signal};

use super::platform;

const WATCH_INTERVAL: Duration = Duration::from_millis(100);
const KILL_INTERVAL: Duration = Duration::from_millis(5);

/// Runs the program until it ends, a stop signal comes or `parent` dies; then ends all of its
/// processes. Returns the program's exit code, or 128 plus the signal that ended it.
pub async fn keep(
    record: &Path,
    parent: i32,
    program: &OsStr,
    arguments: &[OsString],
) -> anyhow::Result<i32> {
    let lock = File::open(record).context("open the containment record")?;
    lock.lock()?;
    let stop = relay_program::stop_signal()?;
    let mut child_ended = signal(SignalKind::child())?;
    let is_wanted = || !stop.is_cancelled() && getppid().as_raw() == parent;
    platform::adopt_orphans()?;

    let mut family = Family::default();
    let started = is_wanted()
        .then(|| Command::new(program).args(arguments).spawn())
        .transpose();
    if let Ok(Some(child)) = &started {
        family.program = Some(Pid::from_raw(child.id() as i32));
        while family.reap()? && family.exit_code.is_none() && is_wanted() {
            if !platform::ADOPTS_ORPHANS {
                family.track();
            }
            tokio::select! {
                _ = child_ended.recv() => {}
                () = stop.cancelled() => {}
                () = tokio::time::sleep(WATCH_INTERVAL) => {}
            }
        }
    }
    while family.reap()? || !family.tracked.is_empty() {
        family.track();
        family.kill();
        tokio::time::sleep(KILL_INTERVAL).await;
    }
    // Without this word the worker scans, so a full disk costs only that.
    if platform::ADOPTS_ORPHANS {
        let _ = fs::write(record, platform::CONFIRMATION.as_str_name());
    }
    started.with_context(|| format!("start {}", program.display()))?;
    Ok(family.exit_code.unwrap_or(1))
}

/// The keeper's descendants.
#[derive(Default)]
struct Family {
    program: Option<Pid>,
    exit_code: Option<i32>,
    /// With their start times, so that an id that is used again does not mislead.
    tracked: HashMap<sysinfo::Pid, u64>,
}

impl Family {
    /// Collects the children that have ended. False once there are none at all.
    fn reap(&mut self) -> nix::Result<bool> {
        loop {
            let (pid, code) = match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
                Ok(WaitStatus::Exited(pid, code)) => (pid, code),
                Ok(WaitStatus::Signaled(pid, signal, _)) => (pid, 128 + signal as i32),
                Ok(_) => return Ok(true),
                Err(Errno::ECHILD) => return Ok(false),
                Err(error) => return Err(error),
            };
            if Some(pid) == self.program {
                self.exit_code = Some(code);
            }
        }
    }

    fn track(&mut self) {
        let mut system = System::new();
        system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            ProcessRefreshKind::nothing().without_tasks(),
        );
        self.tracked.retain(|pid, started| {
            system
                .process(*pid)
                .is_some_and(|process| process.start_time() == *started)
        });
        let keeper = sysinfo::Pid::from_u32(std::process::id());
        loop {
            let is_new = |process: &&sysinfo::Process| {
                !self.tracked.contains_key(&process.pid())
                    && process.parent().is_some_and(|parent| {
                        parent == keeper || self.tracked.contains_key(&parent)
                    })
            };
            let new: Vec<_> = system
                .processes()
                .values()
                .filter(is_new)
                .map(|process| (process.pid(), process.start_time()))
                .collect();
            if new.is_empty() {
                return;
            }
            self.tracked.extend(new);
        }
    }

    fn kill(&self) {
        for pid in self.tracked.keys() {
            // It may have ended since the scan.
            let _ = kill(Pid::from_raw(pid.as_u32() as i32), Signal::SIGKILL);
        }
    }
}
