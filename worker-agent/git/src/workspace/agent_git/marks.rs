//! The few small files that say whether the agent's Git has changed.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use cap_std::fs::{Dir, MetadataExt};
use relay_proto::ids::CommitId;
use sha2::{Digest, Sha256};

use crate::{under_way::under_way, workspace::confined::read_start};

const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_REFS: usize = 10_000;
pub const BRANCHES: &str = "refs/heads/";

#[derive(Debug)]
pub struct Marks {
    /// What `HEAD` holds, or in a rebase, the branch that is being rebased.
    head: String,
    pub refs: BTreeMap<String, CommitId>,
    pub under_way: Option<&'static str>,
    /// The index's inode, size and time of change.
    index: Option<(u64, u64, i64, i64)>,
}

impl Marks {
    pub fn read(git: &Dir) -> anyhow::Result<Self> {
        let rebased = ["rebase-merge/head-name", "rebase-apply/head-name"]
            .iter()
            .find_map(|name| text(git, Path::new(name)).filter(|name| name.starts_with(BRANCHES)));
        let head = rebased
            .or_else(|| text(git, Path::new("HEAD")))
            .context("read HEAD")?;
        let index = git.metadata("index").ok();
        Ok(Self {
            head: head.trim_start_matches("ref: ").to_owned(),
            refs: refs(git)?,
            under_way: under_way(|name| git.exists(name)),
            index: index.map(|stat| (stat.ino(), stat.len(), stat.ctime(), stat.ctime_nsec())),
        })
    }

    pub fn head(&self) -> Option<CommitId> {
        self.refs
            .get(&self.head)
            .copied()
            .or_else(|| self.head.parse().ok())
    }

    /// `None` if `HEAD` is detached.
    pub fn branch(&self) -> Option<&str> {
        self.head.strip_prefix(BRANCHES)
    }

    pub fn digest(&self) -> String {
        let all = format!(
            "{} {:?} {:?}",
            self.refs_digest(),
            self.under_way,
            self.index
        );
        hex::encode(Sha256::digest(all))
    }

    /// Changes with the commits, but not when `git status` refreshes the index.
    pub fn refs_digest(&self) -> String {
        hex::encode(Sha256::digest(format!("{} {:?}", self.head, self.refs)))
    }
}

/// The branches and the stash, packed or loose.
fn refs(git: &Dir) -> anyhow::Result<BTreeMap<String, CommitId>> {
    let packed = text(git, Path::new("packed-refs")).unwrap_or_default();
    let mut refs: BTreeMap<_, _> = packed
        .lines()
        .filter_map(|line| {
            let (id, name) = line.split_once(' ')?;
            Some((name.to_owned(), id.parse().ok()?))
        })
        .collect();
    let mut paths = vec![PathBuf::from("refs/heads"), PathBuf::from("refs/stash")];
    let mut visited = 0;
    while let Some(path) = paths.pop() {
        visited += 1;
        ensure!(visited <= MAX_REFS, "it has more than {MAX_REFS} branches");
        match git.read_dir(&path) {
            Ok(entries) => {
                paths.extend(entries.flatten().map(|entry| path.join(entry.file_name())))
            }
            Err(_) if path.extension().is_some_and(|ending| ending == "lock") => {}
            Err(_) => {
                let id = text(git, &path).and_then(|id| id.parse().ok());
                refs.extend(id.map(|id| (path.to_string_lossy().into_owned(), id)));
            }
        }
    }
    refs.retain(|name, _| name.starts_with(BRANCHES) || name == "refs/stash");
    Ok(refs)
}

fn text(git: &Dir, path: &Path) -> Option<String> {
    let (bytes, _) = read_start(git, path, MAX_FILE_BYTES).ok()?;
    Some(String::from_utf8_lossy(&bytes).trim_end().to_owned())
}
