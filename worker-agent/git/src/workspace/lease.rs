//! What a lease records in its workspace, from the restore to each acknowledged checkpoint.

use std::path::PathBuf;

use git2::Signature;
use relay_packs::{Bounds, Contents, GitState, NewCheckpoint, PackedCheckpoint};
use relay_proto::{
    ids::{CommitId, TreeId},
    v1,
};

use super::{
    agent_git::Marks,
    handle::Workspace,
    scan::Scan,
    state::{LastLease, LeaseGit},
};

/// What a lease does with the `.git` that it finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AgentGit {
    /// It is in the wanted state, and may have a stash or half a rebase to go on with.
    Kept,
    Replaced,
}

impl Workspace {
    pub fn git_state_of(&self, checkpoint: CommitId, first: CommitId) -> anyhow::Result<GitState> {
        GitState::of(&self.repo, checkpoint, first)
    }

    /// From here on, the files are this lease's. `files` is the tree that they have.
    pub fn begin_lease(
        &mut self,
        lease: LastLease,
        restored: GitState,
        files: TreeId,
        git: AgentGit,
    ) -> anyhow::Result<()> {
        self.mirror.clear()?;
        self.sweep(lease.base, files)?;
        let shown = match git {
            AgentGit::Kept => None,
            AgentGit::Replaced => {
                self.show_git_index(&restored, files)?;
                Some(self.git_marks()?)
            }
        };
        let saved_refs = match &shown {
            Some(marks) => Some(marks.refs_digest()),
            None => self
                .state
                .git
                .as_ref()
                .and_then(|git| git.saved_refs.clone()),
        };
        let git = LeaseGit {
            ignored_on_arrival: self.ignored_on_arrival(&restored, lease.saved)?,
            saved: restored.clone(),
            restored,
            saved_refs,
            shown: shown.as_ref().map(Marks::digest),
        };
        self.remember(|state| {
            state.lease = Some(lease);
            state.ahead = None;
            state.git = Some(git);
            state.set_up_output.before = None;
        })
    }

    /// Moves the agent's `.git` to a folder under `displaced/`, and returns that.
    pub fn set_git_aside(&self) -> anyhow::Result<PathBuf> {
        self.writer().displace(&self.files().join(".git"))
    }

    /// Until [`Self::end_set_up`], each new file is the set-up command's.
    pub fn begin_set_up(&mut self) -> anyhow::Result<()> {
        self.scan()?;
        let before = self.untracked_paths()?;
        self.remember(|state| state.set_up_output.before = Some(before))
    }

    pub fn end_set_up(&mut self) -> anyhow::Result<()> {
        self.scan()?;
        self.remember(|state| state.set_up_output.before = None)?;
        self.write_exclusions()
    }

    /// The scan as the checkpoint that follows `previous`. It builds on the live one once, so that a
    /// second try sends everything.
    pub fn commit(
        &mut self,
        scan: &Scan,
        previous: CommitId,
        author: &v1::GitIdentity,
        origin: String,
        unique: String,
    ) -> anyhow::Result<PackedCheckpoint> {
        let live = self.live.take();
        let plain = GitState::at(previous);
        // After a restore of the database, salvage follows another commit than the lease's.
        let is_own = self.state.lease.is_some_and(|lease| lease.base == previous);
        let restored = self
            .state
            .git
            .as_ref()
            .filter(|_| is_own)
            .map(|git| &git.restored);
        let checkpoint = NewCheckpoint {
            previous,
            previous_state: restored.unwrap_or(&plain),
            tree: scan.tree,
            state: scan.git.as_ref().map_or(&plain, |git| &git.state),
            author: Signature::now(&author.name, &author.email)?,
            origin,
            unique,
            live: live.as_ref(),
        };
        checkpoint.write(self.objects(), Bounds::from(&self.limits))
    }

    /// Says what the next checkpoint can build on.
    pub fn set_live(&mut self, live: Option<Contents>) {
        self.live = live;
    }

    /// Notes that the coordinator has what the scan found.
    pub fn note_saved(&mut self, scan: &Scan) -> anyhow::Result<()> {
        self.remember(|state| {
            if let Some(lease) = &mut state.lease {
                lease.saved = scan.tree;
            }
            if let Some((git, found)) = state.git.as_mut().zip(scan.git.as_ref()) {
                git.saved = found.state.clone();
                git.saved_refs = found.complete_refs.clone();
            }
        })
    }
}
