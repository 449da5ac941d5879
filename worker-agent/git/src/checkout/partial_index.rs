//! Having Git read and write a few of a checkout's files, at a cost that does not grow with the
//! rest. An index of every file takes longer to make than `git status` does to run.

use std::{
    collections::{BTreeMap, BTreeSet},
    os::unix::ffi::OsStrExt,
    path::Path,
};

use git2::{ObjectType, Oid, Repository, Tree};
use relay_proto::ids::TreeId;

use super::git::Git;

/// For each path, its mode and object, or `None` if it goes.
pub(super) type Edits = BTreeMap<Vec<u8>, Option<(i32, Oid)>>;

/// An index of Relay's own, with a tree's entries for some paths and the attributes above them.
pub(super) struct PartialIndex<'a> {
    git: &'a Git,
    /// The paths that it began with, each as a removal.
    seeded: Edits,
}

impl<'a> PartialIndex<'a> {
    pub fn new<'p>(
        git: &'a Git,
        tree: &Tree<'_>,
        paths: impl Iterator<Item = &'p Path>,
    ) -> anyhow::Result<Self> {
        let with_attributes = |path: &'p Path| {
            let folders = path.ancestors().skip(1);
            let attributes = folders.map(|folder| folder.join(".gitattributes"));
            attributes.chain([path.to_owned()])
        };
        let mut seeded = Edits::new();
        let mut lines = Vec::new();
        for path in paths.flat_map(with_attributes).collect::<BTreeSet<_>>() {
            let entry = tree.get_path(&path).ok();
            if let Some(entry) = entry.filter(|entry| entry.kind() != Some(ObjectType::Tree)) {
                let path = path.as_os_str().as_bytes();
                let fields = format!("{:o} {}\t", entry.filemode(), entry.id());
                lines.extend([fields.as_bytes(), path, b"\0"].concat());
                seeded.insert(path.to_owned(), None);
            }
        }
        git.run(&["read-tree", "--empty"])?;
        let index = Self { git, seeded };
        index.set(&lines)?;
        Ok(index)
    }

    /// `lines` are as `git update-index -z --index-info` takes them.
    pub fn set(&self, lines: &[u8]) -> anyhow::Result<()> {
        if !lines.is_empty() {
            self.git
                .feed(&["update-index", "-z", "--index-info"], lines)?;
        }
        Ok(())
    }

    /// What turns the tree that it began with into what it has now.
    pub fn edits(mut self) -> anyhow::Result<Edits> {
        let listing = self.git.feed(&["ls-files", "-z", "--stage"], b"")?;
        for line in listing
            .split(|byte| *byte == 0)
            .filter(|line| !line.is_empty())
        {
            // `MODE OBJECT STAGE\tPATH`
            let parts: Vec<_> = line.splitn(4, |byte| b" \t".contains(byte)).collect();
            let [mode, id, _, path] = parts[..] else {
                anyhow::bail!("cannot read what `git ls-files` said");
            };
            self.seeded.insert(path.to_owned(), leaf(mode, id)?);
        }
        Ok(self.seeded)
    }
}

/// From the fields as Git prints them, where a mode of 0 is a removal.
pub(super) fn leaf(mode: &[u8], id: &[u8]) -> anyhow::Result<Option<(i32, Oid)>> {
    let mode = i32::from_str_radix(str::from_utf8(mode)?, 8)?;
    let id = str::from_utf8(id)?.parse()?;
    Ok((mode != 0).then_some((mode, id)))
}

/// The files need not be in `repo`, as in a partial clone, where libgit2's own builders refuse.
pub(super) fn edit_tree(
    repo: &Repository,
    tree: &Tree<'_>,
    edits: Edits,
) -> anyhow::Result<TreeId> {
    if edits.is_empty() {
        return Ok(TreeId(tree.id()));
    }
    let content = edited_folder(repo, Some(tree), edits)?;
    Ok(TreeId(repo.odb()?.write(ObjectType::Tree, &content)?))
}

fn edited_folder(
    repo: &Repository,
    tree: Option<&Tree<'_>>,
    edits: Edits,
) -> anyhow::Result<Vec<u8>> {
    const FOLDER: i32 = 0o040000;
    let mut entries: BTreeMap<_, _> = tree
        .into_iter()
        .flatten()
        .map(|entry| {
            (
                entry.name_bytes().to_owned(),
                (entry.filemode(), entry.id()),
            )
        })
        .collect();
    let mut inside = BTreeMap::<Vec<u8>, Edits>::new();
    let mut here = Edits::new();
    for (path, leaf) in edits {
        match path.iter().position(|byte| *byte == b'/') {
            Some(slash) => inside
                .entry(path[..slash].to_owned())
                .or_default()
                .insert(path[slash + 1..].to_owned(), leaf),
            None => here.insert(path, leaf),
        };
    }
    for (name, edits) in inside {
        let old = entries.get(&name).filter(|(mode, _)| *mode == FOLDER);
        let old = old.map(|(_, id)| repo.find_tree(*id)).transpose()?;
        let content = edited_folder(repo, old.as_ref(), edits)?;
        if !content.is_empty() {
            entries.insert(
                name,
                (FOLDER, repo.odb()?.write(ObjectType::Tree, &content)?),
            );
        } else if old.is_some() {
            entries.remove(&name);
        }
    }
    for (name, leaf) in here {
        match leaf {
            Some(leaf) => entries.insert(name, leaf),
            // A folder may have taken the file's place.
            None if entries.get(&name).is_some_and(|(mode, _)| *mode == FOLDER) => None,
            None => entries.remove(&name),
        };
    }
    let mut entries: Vec<_> = entries.into_iter().collect();
    entries.sort_by_cached_key(|(name, (mode, _))| {
        [name.as_slice(), if *mode == FOLDER { b"/" } else { b"" }].concat()
    });
    let line = |(name, (mode, id)): (Vec<u8>, (i32, Oid))| {
        [format!("{mode:o} ").as_bytes(), &name, b"\0", id.as_bytes()].concat()
    };
    Ok(entries.into_iter().flat_map(line).collect())
}
