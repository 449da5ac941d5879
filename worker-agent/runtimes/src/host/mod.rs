//! Running programs on the worker's own machine.
//!
//! A process group is not enough to end them: `setsid` leaves it. So each program runs under a
//! keeper, a second `relay-worker` process. When the program ends, or the worker asks or dies, the
//! keeper kills whatever is left and writes to a record how it knows that nothing is. It holds that
//! record's lock while it lives, so a restarted worker can wait.

mod bubblewrap;
mod keeper;
mod platform;
mod seatbelt;

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use relay_proto::v1::Confirmation;
use relay_system::files;
use tokio::{process::Command, task::spawn_blocking};

pub use self::{keeper::keep, platform::release_memory, seatbelt::TOOLCHAINS as MACOS_TOOLCHAINS};
use crate::{
    access::Access,
    process::Process,
    runtime::{Launch, Place, Runtime},
};

/// What a release says where there was never a process.
pub const NOTHING_STARTED: Confirmation = platform::CONFIRMATION;

const RUNNING: &str = "running";
const BETWEEN_SCANS: Duration = Duration::from_millis(100);

pub struct HostRuntime {
    /// The `relay-worker` program.
    pub keeper: PathBuf,
    pub record: PathBuf,
    pub workspace: PathBuf,
}

#[async_trait::async_trait]
impl Runtime for HostRuntime {
    fn workspace(&self) -> &Path {
        &self.workspace
    }

    fn place(&self) -> Place {
        Place::Host
    }

    fn spawn(&self, launch: Launch, stderr: Stdio) -> anyhow::Result<Process> {
        fs::write(&self.record, RUNNING).context("write the containment record")?;
        let child = Command::new(&self.keeper)
            .arg("keep")
            .arg(&self.record)
            .arg(std::process::id().to_string())
            .arg(&launch.program)
            .arg("--")
            .args(launch.arguments)
            .env_clear()
            .envs(launch.environment)
            .current_dir(&self.workspace)
            // In a group of its own, so that Ctrl-C reaches the worker, which stops things in
            // order.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr)
            .spawn()
            .with_context(|| format!("start {}", self.keeper.display()))?;
        Ok(Process { child })
    }

    async fn confine(&self, access: &Access) -> anyhow::Result<Launch> {
        let mut launch = if cfg!(target_os = "macos") {
            seatbelt::confine(access)
        } else {
            bubblewrap::confine(access, &self.workspace, search_path()?)?
        };
        launch.environment.push(("PATH".into(), search_path()?));
        let variables = access.variables.iter();
        launch
            .environment
            .extend(variables.map(|(name, value)| (name.into(), value.into())));
        Ok(launch)
    }

    async fn confirm_stop(&self) -> anyhow::Result<Confirmation> {
        if !self.record.exists() {
            return Ok(NOTHING_STARTED);
        }
        let Some(_lock) = files::try_lock(&self.record)? else {
            bail!("the agent's processes have not ended, though they were killed")
        };
        if let Some(confirmed) = Confirmation::from_str_name(&fs::read_to_string(&self.record)?) {
            return Ok(confirmed);
        }
        // The keeper could only track its processes, or was itself killed, or the machine
        // restarted.
        require_unused(&self.workspace).await?;
        tokio::time::sleep(BETWEEN_SCANS).await;
        require_unused(&self.workspace).await?;
        // Whoever enters the workspace from now on is not the agent.
        let _ = fs::write(&self.record, Confirmation::Scan.as_str_name());
        Ok(Confirmation::Scan)
    }
}

/// The worker's `PATH` without relative entries, which would find programs that an agent wrote.
pub fn search_path() -> anyhow::Result<OsString> {
    let inherited = env::var_os("PATH").unwrap_or_else(|| "/usr/local/bin:/usr/bin:/bin".into());
    let folders = env::split_paths(&inherited).filter(|folder| folder.is_absolute());
    Ok(env::join_paths(folders)?)
}

/// Such a process is not killed: it may be the owner's own shell.
async fn require_unused(workspace: &Path) -> anyhow::Result<()> {
    let folder = workspace.to_owned();
    let users = spawn_blocking(move || platform::processes_using(&folder)).await??;
    ensure!(
        users.is_empty(),
        "the processes {users:?} are using {}; the lease is released once they have ended or left \
         it",
        workspace.display()
    );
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
        let runtime = HostRuntime {
            keeper: PathBuf::new(),
            record: folder.path().join("record"),
            workspace,
        };
        fs::write(&runtime.record, RUNNING).unwrap();
        let mut survivor = Command::new("sleep")
            .arg("60")
            .current_dir(&runtime.workspace)
            .kill_on_drop(true)
            .spawn()
            .unwrap();

        let refusal = runtime.confirm_stop().await.unwrap_err().to_string();
        assert!(
            refusal.contains(&survivor.id().unwrap().to_string()),
            "{refusal}"
        );
        survivor.kill().await.unwrap();
        assert_eq!(runtime.confirm_stop().await.unwrap(), Confirmation::Scan);
    }
}
