//! The room that a workspace takes on the disk.

use std::{collections::HashSet, fs, os::unix::fs::MetadataExt, path::Path};

use nix::sys::statvfs::statvfs;
use relay_packs::Bounds;
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId},
};
use walkdir::WalkDir;

use super::handle::Workspace;

/// In bytes, following no link. What vanishes or cannot be read on the way counts for nothing.
pub fn disk_usage(folder: &Path) -> u64 {
    WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.metadata().ok())
        .map(|found| found.blocks() * 512)
        .sum()
}

impl Workspace {
    /// libgit2 can answer a full disk with the text of some earlier, harmless error.
    pub fn blame_disk(&self, error: anyhow::Error) -> anyhow::Error {
        let free = statvfs(&self.dir)
            .map(|disk| u128::from(disk.blocks_available()) * u128::from(disk.fragment_size()));
        match free {
            Ok(free) if error.is::<git2::Error>() && free < self.limits.file_bytes as u128 => {
                Refusal::wrong_state(format!(
                    "No space left on device: Git could not write, and {free} bytes are free"
                ))
                .hint("Make room on the worker's disk, for example with `relay-worker prune`")
                .into()
            }
            _ => error,
        }
    }

    /// Deletes the objects of every snapshot but the live checkpoint and `tree`, the newest, which were
    /// made on top of `base`. A file that keeps changing would otherwise leave a copy behind every few
    /// seconds.
    pub fn sweep(&mut self, base: CommitId, tree: TreeId) -> anyhow::Result<()> {
        self.flush()?;
        let mut kept = HashSet::new();
        for tree in self.live.iter().map(|live| live.tree).chain([tree]) {
            kept.extend(relay_packs::added(&self.repo, base, tree, Bounds::LOOSE)?);
        }
        for (_, path) in self
            .own_objects()?
            .into_iter()
            .filter(|(id, _)| !kept.contains(id))
        {
            fs::remove_file(path)?;
        }
        Ok(())
    }
}
