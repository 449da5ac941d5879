//! The trait that each place for commands implements.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Stdio,
};

use relay_proto::v1::Confirmation;
use tokio::process::Command;

use crate::{access::Access, process::Process};

/// Runs one program at a time in a workspace, so that every process that it leads to can be ended
/// and confirmed gone.
#[async_trait::async_trait]
pub trait Runtime: Send + Sync {
    /// The folder that programs start in.
    fn workspace(&self) -> &Path;

    fn place(&self) -> Place;

    /// Starts a program on this machine, unconfined.
    fn spawn(&self, launch: Launch, stderr: Stdio) -> anyhow::Result<Process>;

    /// The start of a command line that runs the rest of it with this access and no more. It serves
    /// until the next stop is confirmed.
    async fn confine(&self, access: &Access) -> anyhow::Result<Launch>;

    /// How it is known that the last program's processes are gone, or else what may still be
    /// running.
    async fn confirm_stop(&self) -> anyhow::Result<Confirmation>;
}

/// Where confined commands run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Host,
    Container,
}

/// A program, and all of its environment.
#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
}

impl Launch {
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// For running it outside any runtime, where it starts nothing that could outlive it here.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .env_clear()
            .envs(self.environment.iter().cloned())
            .stdin(Stdio::null())
            .kill_on_drop(true);
        command
    }
}

/// Whether a variable is one of these, of which a name that ends in `_` is a prefix.
pub fn is_among(variable: &str, names: &[&str]) -> bool {
    names
        .iter()
        .any(|name| variable == *name || (name.ends_with('_') && variable.starts_with(name)))
}
