//! Where an agent works, and what it must not see.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use relay_packs::RELAY_DIR;
use relay_runtimes::{Access, Mode, Place, Reach, Runtime};

use crate::variables;

/// What in the agent's `.git` could start a program, if its owner ran Git there.
const GIT_SETTINGS: [&str; 3] = [".git/config", ".git/commondir", ".git/hooks"];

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

/// What the owner's grant lets an agent and its commands do.
#[derive(Clone, Debug, Default)]
pub struct Permissions {
    pub network: bool,
    pub read: Vec<PathBuf>,
    /// The agent may ask the owner to run a command outside the sandbox.
    pub ask_to_escalate: bool,
    /// The owner's MCP servers that the agent may use. They run outside the sandbox.
    pub mcp: Vec<String>,
}

impl Environment {
    pub fn workspace(&self) -> &Path {
        self.runtime.workspace()
    }

    pub(crate) fn is_in_container(&self) -> bool {
        self.runtime.place() == Place::Container
    }

    /// All that a command may touch, as the workspace now is.
    pub(crate) fn access(&self) -> Access {
        let workspace = self.workspace();
        let hidden = self.hidden.iter().map(|path| (path.clone(), Mode::Hidden));
        let mut paths: BTreeMap<_, _> = hidden.collect();
        paths.extend(self.readable().map(|path| (path, Mode::Read)));
        paths.extend([workspace, &self.scratch].map(|path| (path.to_owned(), Mode::Write)));
        let git = workspace.join(".git");
        if GIT_SETTINGS
            .iter()
            .all(|name| is_real(&workspace.join(name)))
        {
            paths.insert(git, Mode::Write);
        } else if is_real(&git) {
            paths.insert(git, Mode::Read);
        }

        let scratch = self.scratch.to_string_lossy();
        let mut variables =
            BTreeMap::from(["HOME", "TMPDIR"].map(|name| (name.to_owned(), scratch.to_string())));
        let network = self.permissions.network;
        if network {
            variables.extend(variables::proxies_for_commands());
        }
        variables.extend(self.variables.clone());
        Access {
            paths,
            reach: Reach::System,
            network,
            variables,
        }
    }

    fn readable(&self) -> impl Iterator<Item = PathBuf> {
        let inside = GIT_SETTINGS.into_iter().chain([RELAY_DIR]);
        let inside = inside
            .map(|name| self.workspace().join(name))
            .filter(|path| is_real(path));
        let granted = self.permissions.read.iter().filter(|path| {
            path.exists() && !self.hidden.iter().any(|hidden| path.starts_with(hidden))
        });
        // The list of name servers is often a link to somewhere outside the system folders.
        let resolver = Path::new("/etc/resolv.conf")
            .canonicalize()
            .ok()
            .filter(|path| {
                self.permissions.network && !self.is_in_container() && !path.starts_with("/etc")
            });
        inside
            .chain(granted.cloned())
            .chain(resolver)
            .chain([self.objects.clone()])
    }
}

/// Whether the path exists, with no link on the way to it.
fn is_real(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| real == path)
}
