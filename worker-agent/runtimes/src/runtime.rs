//! The trait that each place for commands implements.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::Stdio,
};

use relay_proto::v1::Confirmation;

use crate::process::Process;

/// Runs one program at a time in a workspace, so that every process that it leads to can be ended
/// and confirmed gone.
#[async_trait::async_trait]
pub trait Runtime: Send + Sync {
    /// The folder that programs start in.
    fn workspace(&self) -> &Path;

    fn spawn(&self, launch: Launch, stderr: Stdio) -> anyhow::Result<Process>;

    /// How it is known that the last program's processes are gone, or else what may still be
    /// running.
    async fn confirm_stop(&self) -> anyhow::Result<Confirmation>;
}

/// A program, and all of its environment.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
}

impl Launch {
    /// Runs it outside any runtime. This is only for Relay's own probes, which start nothing that
    /// could outlive them.
    pub async fn output_in(self, folder: &Path) -> io::Result<std::process::Output> {
        tokio::process::Command::new(self.program)
            .args(self.arguments)
            .env_clear()
            .envs(self.environment)
            .current_dir(folder)
            .stdin(Stdio::null())
            .kill_on_drop(true)
            .output()
            .await
    }
}
