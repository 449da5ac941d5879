//! Opening a store of objects, and building packs from it.

use std::{fs::File, io::Write, path::Path};

use anyhow::Context;
use git2::{Oid, Repository};
use relay_proto::ids::{CommitId, TreeId};
use relay_system::files;

use crate::{
    old_objects,
    walk::{self, Bounds},
};

/// The trees and blobs that a checkpoint of `tree` adds to `parent`.
pub fn added(
    repo: &Repository,
    parent: CommitId,
    tree: TreeId,
    bounds: Bounds,
) -> anyhow::Result<Vec<Oid>> {
    let before = repo.find_commit(parent.0)?.tree()?;
    let mut added = Vec::new();
    walk::Walk::new(repo, repo, Some(bounds), |id| added.push(id))?.tree(tree.0, Some(&before))?;
    Ok(added)
}

/// Writes the pack of a checkpoint to a temporary file in the repository's folder.
pub fn build(repo: &Repository, commit: CommitId, bounds: Bounds) -> anyhow::Result<File> {
    let found = repo.find_commit(commit.0)?;
    let objects = added(
        repo,
        CommitId(found.parent_id(0)?),
        TreeId(found.tree_id()),
        bounds,
    )?;
    write(repo, [commit.0].into_iter().chain(objects))
}

/// The same for a commit with as much of its history as `known` lacks.
pub fn build_history(
    repo: &Repository,
    commit: CommitId,
    known: Option<CommitId>,
) -> anyhow::Result<File> {
    let Some(known) = known else {
        return write(repo, old_objects::reachable(&repo.odb()?, commit)?);
    };
    let mut objects = vec![commit.0];
    walk::history(repo, repo, commit, known, |id| objects.push(id))?;
    write(repo, objects)
}

fn write(repo: &Repository, objects: impl IntoIterator<Item = Oid>) -> anyhow::Result<File> {
    let mut builder = repo.packbuilder()?;
    for id in objects {
        builder.insert_object(id, None)?;
    }
    let mut file = tempfile::tempfile_in(repo.path())?;
    let mut written = Ok(());
    let built = builder.foreach(|bytes| {
        written = file.write_all(bytes);
        written.is_ok()
    });
    written?;
    built?;
    Ok(file)
}

/// Opens a bare repository that only Relay writes, creating it if need be. Files pass through it
/// byte for byte, whatever this machine's Git settings or a project's attributes say.
pub fn open_store(path: &Path) -> anyhow::Result<Repository> {
    if !path.exists() {
        let parent = path.parent().context("find the object store's folder")?;
        files::create_private_dir(parent)?;
        let draft = tempfile::tempdir_in(parent)?;
        let repo = init_bare(draft.path())?;
        let mut config = repo.config()?;
        config.set_bool("core.autocrlf", false)?;
        config.set_bool("core.fsyncObjectFiles", true)?;
        config.set_str("core.excludesFile", "/dev/null")?;
        config.set_str("core.attributesFile", "/dev/null")?;
        files::write_private(
            &draft.path().join("info/attributes"),
            b"* -text -ident -filter\n",
        )?;
        // Whoever loses a race to create it uses the winner's.
        std::fs::rename(draft.path(), path)
            .or_else(|error| if path.exists() { Ok(()) } else { Err(error) })?;
    }
    Repository::open_bare(path).with_context(|| format!("open {}", path.display()))
}

pub(crate) fn init_bare(path: &Path) -> Result<Repository, git2::Error> {
    Repository::init_opts(
        path,
        git2::RepositoryInitOptions::new()
            .bare(true)
            .external_template(false),
    )
}
