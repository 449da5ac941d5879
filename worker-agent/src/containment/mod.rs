//! Running a program so that every process that it leads to can be ended, and confirmed gone.
//!
//! A process group is not enough: `setsid` leaves it. So each program runs under a keeper, a second `relay-worker`
//! process. When the program ends, or the worker asks or dies, the keeper kills whatever is left and writes to a
//! record how it knows that nothing is. It holds that record's lock while it lives, so a restarted worker can wait.

mod keeper;
mod platform;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{ExitStatus, Stdio},
    time::Duration,
};

use anyhow::{Context, bail};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use relay_proto::v1::Confirmation;
use relay_system::files;
use tokio::process::{Child, Command};

pub use self::{keeper::keep, platform::release_memory};

/// What a release says where there was never a process.
pub const NOTHING_STARTED: Confirmation = platform::CONFIRMATION;

const RUNNING: &str = "running";
/// How long a keeper gets to end its processes before the worker goes on to report that it cannot confirm.
const END_TIMEOUT: Duration = Duration::from_secs(10);
const BETWEEN_SCANS: Duration = Duration::from_millis(100);

/// A program, and all of its environment.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
}

/// Runs one program at a time in a workspace.
#[derive(Clone, Debug)]
pub struct Containment {
    /// The `relay-worker` program.
    pub keeper: PathBuf,
    pub record: PathBuf,
    pub workspace: PathBuf,
}

/// A running program, with piped input and output. Dropping it ends its processes.
pub struct Contained(pub Child);

impl Containment {
    pub fn spawn(&self, launch: Launch, stderr: Stdio) -> anyhow::Result<Contained> {
        fs::write(&self.record, RUNNING).context("write the containment record")?;
        let mut command = Command::new(&self.keeper);
        command
            .arg("keep")
            .arg(&self.record)
            .arg(std::process::id().to_string())
            .arg(&launch.program)
            .arg("--")
            .args(launch.arguments);
        command
            .env_clear()
            .envs(launch.environment)
            .current_dir(&self.workspace);
        // In a group of its own, so that Ctrl-C reaches the worker, which stops things in order.
        command
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr);
        Ok(Contained(command.spawn().with_context(|| {
            format!("start {}", self.keeper.display())
        })?))
    }

    /// How it is known that the last program's processes are gone, or else what may still be running.
    pub async fn confirm(&self) -> anyhow::Result<Confirmation> {
        if !self.record.exists() {
            return Ok(NOTHING_STARTED);
        }
        let Some(_lock) = files::try_lock(&self.record)? else {
            bail!("the agent's processes have not ended, though they were killed")
        };
        if let Some(confirmed) = Confirmation::from_str_name(&fs::read_to_string(&self.record)?) {
            return Ok(confirmed);
        }
        // The keeper could only track its processes, or was itself killed, or the machine restarted.
        require_unused(&self.workspace).await?;
        tokio::time::sleep(BETWEEN_SCANS).await;
        require_unused(&self.workspace).await?;
        // Whoever enters the workspace from now on is not the agent.
        let _ = fs::write(&self.record, Confirmation::Scan.as_str_name());
        Ok(Confirmation::Scan)
    }
}

impl Contained {
    /// Ends every process. `None` if they outlast the wait, which [`Containment::confirm`] then reports.
    pub async fn end(mut self) -> Option<ExitStatus> {
        self.ask_to_end();
        tokio::time::timeout(END_TIMEOUT, self.0.wait())
            .await
            .ok()?
            .ok()
    }

    fn ask_to_end(&self) {
        // There is no id once the keeper has been waited for, so this cannot reach a stranger.
        if let Some(keeper) = self.0.id() {
            let _ = kill(Pid::from_raw(keeper as i32), Signal::SIGTERM);
        }
    }
}

impl Drop for Contained {
    fn drop(&mut self) {
        self.ask_to_end();
    }
}

/// Such a process is not killed: it may be the owner's own shell.
async fn require_unused(workspace: &Path) -> anyhow::Result<()> {
    let folder = workspace.to_owned();
    let users = tokio::task::spawn_blocking(move || platform::processes_using(&folder)).await??;
    if !users.is_empty() {
        bail!(
            "the processes {users:?} are using {}; the lease is released once they have ended or left it",
            workspace.display()
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn without_a_keepers_word_a_process_in_the_workspace_blocks_confirmation() {
        let folder = tempfile::tempdir().unwrap();
        let workspace = folder.path().canonicalize().unwrap().join("files");
        fs::create_dir(&workspace).unwrap();
        let containment = Containment {
            keeper: PathBuf::new(),
            record: folder.path().join("record"),
            workspace,
        };
        fs::write(&containment.record, RUNNING).unwrap();

        let mut survivor = Command::new("sleep")
            .arg("60")
            .current_dir(&containment.workspace)
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let refusal = containment.confirm().await.unwrap_err().to_string();
        assert!(
            refusal.contains(&survivor.id().unwrap().to_string()),
            "{refusal}"
        );
        survivor.kill().await.unwrap();
        assert_eq!(containment.confirm().await.unwrap(), Confirmation::Scan);
    }
}
