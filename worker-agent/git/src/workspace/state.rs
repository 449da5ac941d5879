//! What the worker remembers of a workspace, and what can be told of one without opening it.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use relay_packs::GitState;
use relay_proto::ids::{CommitId, Epoch, Fence, Generation, ProjectId, Seq, TreeId};
use relay_system::files;
use serde::{Deserialize, Serialize};

use super::set_up_output::SetUpOutput;

/// Beside the files, the folder for whatever a restore has had to move out of its way.
pub const DISPLACED: &str = "displaced";

/// What the worker remembers of a workspace between leases.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub lease: Option<LastLease>,
    /// Set with `lease`, unless that is from the first release, whose agents had no Git to write
    /// to.
    pub git: Option<LeaseGit>,
    pub set_up_output: SetUpOutput,
    pub thread: Option<Thread>,
    /// The set-up command that last succeeded here, and a digest of the lock files that it left.
    pub setup: Option<(String, String)>,
    /// How far `.relay/history/` goes.
    pub history_seq: Seq,
    /// The operator's erasures that the history and the thread are newer than.
    pub erasures: i32,
    /// The restored database, if any, to which the files of an earlier epoch have been offered.
    pub offered_to: Option<Epoch>,
    /// Set, with no `lease`, while the files are those of an offer.
    pub ahead: Option<Stored>,
}

/// Files that the coordinator has.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub project: ProjectId,
    pub tree: TreeId,
}

impl State {
    /// The newest files of this workspace that the coordinator is known to have.
    pub fn stored(&self) -> Option<Stored> {
        let saved = |lease: LastLease| Stored {
            project: lease.project,
            tree: lease.saved,
        };
        self.lease.map(saved).or(self.ahead)
    }
}

/// The lease that a workspace's files were last restored for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LastLease {
    pub fence: Fence,
    pub project: ProjectId,
    pub base: CommitId,
    /// The newest tree that the coordinator has acknowledged. Files that differ from it exist only
    /// here.
    pub saved: TreeId,
}

/// Where the files of that lease stand in Git.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeaseGit {
    pub restored: GitState,
    /// The newest that the coordinator has acknowledged.
    pub saved: GitState,
    /// A digest of the agent's refs, if the coordinator has every commit of theirs.
    pub saved_refs: Option<String>,
    /// A digest of the agent's `.git`, if this lease made that.
    pub shown: Option<String>,
    /// The files that the checkpoint had, although they are untracked and ignored.
    pub ignored_on_arrival: BTreeSet<String>,
}

/// A provider's thread, and the lease under which it last ran.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Thread {
    pub id: String,
    pub generation: Generation,
}

/// The folder that the agent works in.
pub fn files_dir(dir: &Path) -> PathBuf {
    dir.join("files")
}

/// What the worker remembers of the workspace at `dir`.
pub fn read_state(dir: &Path) -> anyhow::Result<State> {
    Ok(files::read_toml(&dir.join("state.toml"))?.unwrap_or_default())
}

/// Something in the workspace at `dir` that a person or an agent may have put there.
pub fn first_file(dir: &Path) -> anyhow::Result<Option<PathBuf>> {
    let entries = files::if_present(fs::read_dir(files_dir(dir)))?;
    for entry in entries.into_iter().flatten() {
        let name = entry?.file_name();
        if name != ".git" && name != relay_packs::RELAY_DIR {
            return Ok(Some(name.into()));
        }
    }
    Ok(None)
}

/// Whether a restore has had to move or copy anything out of its way.
pub fn has_displaced(dir: &Path) -> bool {
    dir.join(DISPLACED).exists()
}
