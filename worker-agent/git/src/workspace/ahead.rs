//! Restoring an offered checkpoint before anyone has said yes.

use relay_proto::{
    ids::{CommitId, ProjectId},
    v1,
};

use super::{handle::Workspace, scan::Scan, state::Stored};

pub struct Offered {
    pub project: ProjectId,
    pub commit: CommitId,
    /// The commit that the conversation began from.
    pub first: CommitId,
    pub author: v1::GitIdentity,
}

impl Workspace {
    /// Returns the folder that the agent would work in. `None`, with nothing changed, if the scan
    /// has found work that only a lease can save.
    pub fn restore_ahead(
        &mut self,
        scan: &Scan,
        offered: &Offered,
    ) -> anyhow::Result<Option<std::path::PathBuf>> {
        let has_unsaved_files = self.state.lease.is_some() && !scan.is_saved;
        if has_unsaved_files
            || scan
                .git
                .as_ref()
                .is_some_and(|git| git.complete_refs.is_none())
        {
            return Ok(None);
        }
        let tree = self.tree_of(offered.commit)?;
        let git = self.git_state_of(offered.commit, offered.first)?;
        if tree != scan.tree || !self.has_git() {
            self.remember(|state| {
                (state.lease, state.git, state.thread) = (None, None, None);
                state.ahead = Some(Stored {
                    project: offered.project,
                    tree,
                });
            })?;
            relay_system::crash::point("ahead", "restoring");
            self.restore(scan.tree, tree)?;
            self.show_git(&git, &offered.author)?;
        }
        self.relay_dir()?;
        Ok(Some(self.working_folder(&git.folder)))
    }

    /// Writes the index and has the watch learn the files, so that the lease's scan finds nothing
    /// to do.
    pub fn settle(&mut self) -> anyhow::Result<()> {
        self.flush()?;
        self.find_secrets()
    }
}
