//! A checkpoint that is sent as what has changed since its lease's live one.
//!
//! The live one will be dropped, so nothing that is stored may depend on it. The coordinator
//! joins the two into the pack that would otherwise have been sent.

use std::{
    collections::{HashMap, HashSet},
    fs::File,
};

use git2::{Oid, Repository};
use relay_proto::ids::{CommitId, TreeId};

use crate::{
    building::write_thin,
    indexing::{Extent, Indexed},
    walk::{self, Added, Bounds, Walk},
};

/// Under this, sending it all again costs less than joining.
const WORTHWHILE_BYTES: u64 = 32 << 10;

/// What the coordinator has once it has taken a checkpoint.
#[derive(Clone, Debug)]
pub struct Contents {
    pub commit: CommitId,
    pub tree: TreeId,
    /// The checkpoint that it follows.
    pub(crate) previous: CommitId,
    pub(crate) objects: HashSet<Oid>,
    /// What it took to send them.
    pub(crate) bytes: u64,
}

impl Contents {
    /// What these lack of `needed`, each as a change to the version that they have. `None` if
    /// all of it had better be sent.
    pub(crate) fn lacking(
        &self,
        repo: &Repository,
        previous: CommitId,
        tree: TreeId,
        needed: &[Added],
    ) -> Option<Vec<Added>> {
        if self.previous != previous || self.bytes < WORTHWHILE_BYTES {
            return None;
        }
        let mut newer = HashMap::new();
        let note = |added: Added| _ = newer.insert(added.id, added.replaces);
        let before = repo.find_tree(self.tree.0).ok()?;
        let mut walk = Walk::new(repo, repo, Some(Bounds::LOOSE), note).ok()?;
        walk.tree(tree.0, Some(&before)).ok()?;
        drop(walk);
        let lacking = needed
            .iter()
            .filter(|added| !self.objects.contains(&added.id))
            .map(|&Added { id, replaces }| Added {
                id,
                replaces: newer.get(&id).copied().flatten().or(replaces),
            });
        Some(lacking.collect())
    }
}

/// The pack of `commit` on `previous`, from that of a live checkpoint and an increment to it. It
/// is still to be verified.
pub fn join(
    repo: &Repository,
    [live, increment]: [File; 2],
    commit: CommitId,
    previous: CommitId,
    bounds: Bounds,
) -> anyhow::Result<File> {
    let live = Indexed::new(repo, live, Extent::History, Bounds::LOOSE)?;
    let increment = Indexed::new(
        &live.over(Some(repo))?,
        increment,
        Extent::Checkpoint,
        bounds,
    )?;
    let sent = increment.over(Some(&live.repo))?;
    let all = increment.over(Some(repo))?;
    all.odb()?
        .add_disk_alternate(&live.objects_folder().to_string_lossy())?;
    write_thin(
        &all,
        &walk::needed(&sent, &all, commit, previous, Some(bounds))?,
    )
}
