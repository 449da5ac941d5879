//! Where an agent works, and what it must not see.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use relay_runtimes::Runtime;

#[derive(Clone)]
pub struct Environment {
    pub runtime: Arc<dyn Runtime>,
    /// Where the agent works: the workspace, or a real folder in it.
    pub folder: PathBuf,
    /// Writable, and never part of a checkpoint: `HOME` and `TMPDIR` for commands.
    pub scratch: PathBuf,
    /// The adapter's own, out of every command's reach.
    pub private: PathBuf,
    /// The project's Git objects, for reading.
    pub objects: PathBuf,
    /// Folders that no command may read, apart from the paths above.
    pub hidden: Vec<PathBuf>,
    pub permissions: Permissions,
    /// For commands, from the grant.
    pub variables: BTreeMap<String, String>,
}

/// What the owner's grant lets commands do.
#[derive(Clone, Debug, Default)]
pub struct Permissions {
    pub network: bool,
    pub read: Vec<PathBuf>,
    /// The agent may ask the owner to run a command outside the sandbox.
    pub ask_to_escalate: bool,
}

impl Environment {
    pub fn workspace(&self) -> &Path {
        self.runtime.workspace()
    }
}
