//! Opening a store of objects, and asking what it has.

use std::path::Path;

use anyhow::Context;
use git2::{ObjectType, Oid, Repository};
use relay_proto::ids::{CommitId, TreeId};
use relay_system::files;

use crate::{
    old_objects,
    walk::{self, Added, Bounds},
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
    let note = |found: Added| added.push(found.id);
    walk::Walk::new(repo, repo, Some(bounds), note)?.tree(tree.0, Some(&before))?;
    Ok(added)
}

/// Whether `whole` has the parents of every commit in `packs`, and so all that those depend on.
pub fn has_all_parents(packs: &Repository, whole: &Repository) -> Result<bool, git2::Error> {
    let own = packs.odb()?;
    let all = whole.odb()?;
    let mut ids = Vec::new();
    own.foreach(|id| {
        ids.push(*id);
        true
    })?;
    for id in ids {
        if own.read_header(id)?.1 == ObjectType::Commit {
            let parents = old_objects::read_commit(&own, id)?.parents;
            if !parents
                .into_iter()
                .all(|id| own.exists(id) || all.exists(id))
            {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Opens a bare repository that only Relay writes, creating it if need be. Files pass through it
/// byte for byte, whatever this machine's Git settings or a project's attributes say.
pub fn open_store(path: &Path) -> anyhow::Result<Repository> {
    if !path.exists() {
        let parent = path.parent().context("find the object store's folder")?;
        files::create_private_dir(parent)?;
        let draft = tempfile::TempDir::with_prefix_in(files::DRAFT, parent)?;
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
