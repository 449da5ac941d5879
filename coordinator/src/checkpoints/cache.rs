//! A bare repository per project, filled from Postgres as needed. Deleting it loses nothing.

use std::{fs::File, io::Write, path::PathBuf};

use git2::Repository;
use relay_proto::{
    files,
    ids::{CommitId, PackId, ProjectId},
    packs::{self, Bounds, Quarantine},
};
use tokio::task::spawn_blocking;

use crate::{
    coordinator::Coordinator,
    store::{self, Page},
};

pub struct Cache(PathBuf);

impl Cache {
    pub fn open(folder: PathBuf) -> anyhow::Result<Self> {
        files::create_private_dir(&folder)?;
        Ok(Self(folder))
    }

    pub(super) fn repository(&self, project: ProjectId) -> anyhow::Result<Repository> {
        packs::open_store(&self.0.join(format!("{project}.git")))
    }

    fn scratch_file(&self) -> anyhow::Result<File> {
        files::create_private_dir(&self.0)?;
        Ok(tempfile::tempfile_in(&self.0)?)
    }
}

impl Coordinator {
    /// The project's repository, holding at least these commits.
    pub(super) async fn cached(&self, project: ProjectId, commits: &[CommitId]) -> anyhow::Result<Repository> {
        let mut repo = self.cache.repository(project)?;
        for &commit in commits {
            if repo.find_commit(commit.0).is_ok() {
                continue;
            }
            let (chain, _) =
                store::packs::chain(&mut *self.store.connection().await?, project, commit, Page::ALL).await?;
            let missing: Vec<_> =
                chain.into_iter().take_while(|pack| repo.find_commit(pack.commit.0).is_err()).collect();
            for pack in missing.into_iter().rev() {
                let file = self.read_pack(pack.id).await?;
                let admit = move || {
                    Quarantine::verify(&repo, file, pack.commit, pack.parent, Bounds::LOOSE)?.admit()?;
                    anyhow::Ok(repo)
                };
                repo = spawn_blocking(admit).await??;
            }
        }
        Ok(repo)
    }

    /// Copies a pack to a file, a chunk at a time.
    pub(super) async fn read_pack(&self, pack: PackId) -> anyhow::Result<File> {
        let (mut file, mut number) = (self.cache.scratch_file()?, 0);
        while let Some(chunk) = self.chunk(pack, number).await? {
            file.write_all(&chunk)?;
            number += 1;
        }
        Ok(file)
    }

    /// Takes a connection for each chunk, so that a large or slow transfer holds none.
    pub(super) async fn chunk(&self, pack: PackId, number: i32) -> sqlx::Result<Option<Vec<u8>>> {
        store::packs::chunk(&mut *self.store.connection().await?, pack, number).await
    }
}
