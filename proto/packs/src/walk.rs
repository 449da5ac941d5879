//! Finds the objects that a tree adds to another, and refuses trees that are unsafe to check out.

use std::collections::HashSet;

use git2::{ObjectType, Odb, Oid, Repository, Tree};
use relay_proto::{
    Refusal,
    ids::CommitId,
    v1::{self, ErrorReason},
};

/// The folder that Relay keeps at the top of a workspace, and never in a checkpoint.
pub const RELAY_DIR: &str = ".relay";

/// The longest name that Linux's file systems take.
pub const MAX_NAME_BYTES: usize = 255;

/// How much one checkpoint may add.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub bytes: i64,
    /// The coordinator's flag that `bytes` comes from.
    pub setting: &'static str,
    pub entries: i64,
    pub depth: i64,
}

impl Bounds {
    /// For a tree whose size something else has bounded. The depth still protects the stack.
    pub const LOOSE: Self = Self {
        bytes: i64::MAX,
        setting: "",
        entries: 100_000_000,
        depth: 512,
    };

    /// What a worker takes in. It is not the checkpoint's limit, which may have been higher when a
    /// pack was stored.
    pub fn of_workspace(limits: &v1::Limits) -> Self {
        // Each entry takes at least a block of the disk.
        let entries = (limits.workspace_bytes / 4096).max(limits.checkpoint_entries);
        Self {
            bytes: limits.workspace_bytes,
            setting: "--max-workspace",
            entries,
            ..Self::LOOSE
        }
    }
}

impl From<&v1::Limits> for Bounds {
    fn from(limits: &v1::Limits) -> Self {
        Self {
            bytes: limits.checkpoint_bytes,
            setting: "--max-checkpoint",
            entries: limits.checkpoint_entries,
            depth: limits.checkpoint_depth,
        }
    }
}

/// Whether a file system that folds case or ignores characters could take this name for `.git`, or,
/// at the top of a tree, for `.relay`; or whether it is no single name at all.
///
/// `depth` is the number of folders above the name.
pub fn is_reserved(name: &[u8], depth: usize) -> bool {
    let ignored = [
        '\u{200c}'..='\u{200f}',
        '\u{202a}'..='\u{202e}',
        '\u{206a}'..='\u{206f}',
        '\u{feff}'..='\u{feff}',
    ];
    let invisible = |c: &char| ignored.iter().any(|range| range.contains(c));
    let folded = String::from_utf8_lossy(name)
        .chars()
        .filter(|c| !invisible(c))
        .collect::<String>()
        .to_lowercase();
    let stem = folded
        .split([':', '\\'])
        .next()
        .unwrap_or_default()
        .trim_end_matches(['.', ' ']);
    matches!(name, b"" | b"." | b"..")
        || name.contains(&b'/')
        || matches!(stem, ".git" | "git~1")
        || (depth == 0 && stem == RELAY_DIR)
}

/// An object that a commit adds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Added {
    pub id: Oid,
    /// The object of the same kind that its parent has at that path.
    pub replaces: Option<Oid>,
}

impl Added {
    fn commit(id: Oid) -> Self {
        Self { id, replaces: None }
    }
}

/// What the pack of `tip` on `known` holds, some of it more than once. All of that must be in
/// `new`; `all` has it and the known history too. `bounds` apply if `known` is the one parent.
pub(crate) fn needed(
    new: &Repository,
    all: &Repository,
    tip: CommitId,
    known: CommitId,
    bounds: Option<Bounds>,
) -> anyhow::Result<Vec<Added>> {
    let mut found = vec![Added::commit(tip.0)];
    let note = |added| found.push(added);
    match new.find_commit(tip.0) {
        Ok(commit) if commit.parent_ids().eq([known.0]) => {
            let before = all.find_commit(known.0)?.tree()?;
            Walk::new(new, all, bounds, note)?.tree(commit.tree_id(), Some(&before))?;
        }
        _ => history(new, all, tip, known, note)?,
    }
    Ok(found)
}

/// Visits each commit of `tip`'s history that `known` lacks, and what it adds to its first parent.
fn history(
    new: &Repository,
    all: &Repository,
    tip: CommitId,
    known: CommitId,
    mut visit: impl FnMut(Added),
) -> anyhow::Result<()> {
    let incomplete = |error: git2::Error| {
        Refusal::new(
            ErrorReason::BadPack,
            format!("the pack has an incomplete history: {}", error.message()),
        )
    };
    // Oldest first, so that whatever a commit shares with its parent has been visited.
    let commits = crate::graph::ids_between(all, [known.0], tip.0).map_err(incomplete)?;
    commits
        .iter()
        .copied()
        .map(Added::commit)
        .for_each(&mut visit);
    let mut walk = Walk::new(new, all, None, visit)?;
    walk.seen_trees = Some(HashSet::new());
    for id in commits {
        let commit = new.find_commit(id).map_err(incomplete)?;
        let parent = commit
            .parent_ids()
            .next()
            .map(|parent| all.find_commit(parent)?.tree())
            .transpose()
            .map_err(incomplete)?;
        walk.tree(commit.tree_id(), parent.as_ref())?;
    }
    Ok(())
}

pub(super) struct Walk<'r, F> {
    new: &'r Repository,
    new_objects: Odb<'r>,
    old: &'r Repository,
    /// `None` for history, which must be whole but is never checked out.
    bounds: Option<Bounds>,
    visit: F,
    path: Vec<String>,
    /// Set for a history, in which a tree is visited once, wherever else it stands.
    seen_trees: Option<HashSet<Oid>>,
    bytes: i64,
    entries: i64,
}

impl<'r, F: FnMut(Added)> Walk<'r, F> {
    /// Reads added objects from `new` alone, and the trees that it compares them with from `old`.
    pub fn new(
        new: &'r Repository,
        old: &'r Repository,
        bounds: Option<Bounds>,
        visit: F,
    ) -> Result<Self, git2::Error> {
        let (path, seen_trees) = Default::default();
        Ok(Self {
            new,
            new_objects: new.odb()?,
            old,
            bounds,
            visit,
            path,
            seen_trees,
            bytes: 0,
            entries: 0,
        })
    }

    pub fn tree(&mut self, id: Oid, before: Option<&Tree<'_>>) -> anyhow::Result<()> {
        if before.is_some_and(|before| before.id() == id)
            || self
                .seen_trees
                .as_mut()
                .is_some_and(|seen| !seen.insert(id))
        {
            return Ok(());
        }
        // libgit2 refuses a tree that has a name twice, which could otherwise write through a link.
        let tree = self
            .new
            .find_tree(id)
            .map_err(|error| self.bad(&format!("cannot be read: {}", error.message())))?;
        (self.visit)(Added {
            id,
            replaces: before.map(Tree::id),
        });
        for entry in &tree {
            let old = before.and_then(|before| before.get_name_bytes(entry.name_bytes()));
            self.path
                .push(String::from_utf8_lossy(entry.name_bytes()).into_owned());
            if old
                .as_ref()
                .is_none_or(|old| (old.id(), old.filemode()) != (entry.id(), entry.filemode()))
            {
                self.check_entry(entry.name_bytes())?;
                let old = old
                    .filter(|old| old.kind() == entry.kind())
                    .map(|old| old.id());
                match entry.kind() {
                    Some(ObjectType::Tree) => {
                        let old = old.map(|old| self.old.find_tree(old)).transpose()?;
                        self.tree(entry.id(), old.as_ref())?;
                    }
                    Some(ObjectType::Blob) => self.blob(entry.id(), old)?,
                    // A submodule is only a pointer.
                    _ => {}
                }
            }
            self.path.pop();
        }
        Ok(())
    }

    fn check_entry(&mut self, name: &[u8]) -> Result<(), Refusal> {
        if self.bounds.is_some() && is_reserved(name, self.path.len() - 1) {
            return Err(self
                .bad("has a name that is reserved for Git or Relay")
                .hint("Rename or remove it, and commit"));
        }
        if self.bounds.is_some() && name.len() > MAX_NAME_BYTES {
            return Err(self
                .bad(&format!("has a name of over {MAX_NAME_BYTES} bytes"))
                .hint("Not every machine could write it. Rename it"));
        }
        let bounds = self.bounds.unwrap_or(Bounds::LOOSE);
        self.entries += 1;
        within(
            self.entries,
            bounds.entries,
            "entries",
            "--max-checkpoint-entries",
        )?;
        within(
            self.path.len() as i64,
            bounds.depth,
            "levels of folders",
            "--max-checkpoint-depth",
        )
    }

    fn blob(&mut self, id: Oid, replaces: Option<Oid>) -> anyhow::Result<()> {
        let Ok((size, ObjectType::Blob)) = self.new_objects.read_header(id) else {
            return Err(self.bad("is missing from the pack").into());
        };
        self.bytes = self.bytes.saturating_add(size as i64);
        let bounds = self.bounds.unwrap_or(Bounds::LOOSE);
        within(self.bytes, bounds.bytes, "bytes", bounds.setting)?;
        (self.visit)(Added { id, replaces });
        Ok(())
    }

    fn bad(&self, fault: &str) -> Refusal {
        Refusal::new(
            ErrorReason::BadPack,
            format!("the path {:?} {fault}", self.path.join("/")),
        )
    }
}

fn within(amount: i64, limit: i64, unit: &str, setting: &str) -> Result<(), Refusal> {
    if amount <= limit {
        Ok(())
    } else {
        Err(too_much(limit, unit, setting))
    }
}

pub(super) fn too_much(limit: i64, unit: &str, setting: &str) -> Refusal {
    Refusal::new(
        ErrorReason::LimitExceeded,
        format!("the files come to more than the limit of {limit} {unit}"),
    )
    .hint(format!(
        "Add generated files to .gitignore, or raise the coordinator's {setting}"
    ))
}
