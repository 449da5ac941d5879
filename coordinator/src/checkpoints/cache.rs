//! A bare repository per project, filled from Postgres as needed. Deleting it loses nothing.

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

use git2::Repository;
use relay_packs::{Bounds, Quarantine, Shape};
use relay_proto::ids::{CommitId, PackId, ProjectId};
use relay_system::files;
use tokio::task::spawn_blocking;

use crate::store::{self, Page, Store};

/// Allowed between an erasure's entry in the audit log and its commit.
const ERASURE_SECONDS: i64 = 10;

pub struct Cache {
    pub folder: PathBuf,
    pub store: Store,
}

impl Cache {
    /// The project's repository, holding at least these commits.
    pub async fn holding(
        &self,
        project: ProjectId,
        commits: &[CommitId],
    ) -> anyhow::Result<Repository> {
        let mut repo = relay_packs::open_store(&self.path(project))?;
        for &commit in commits {
            if repo.find_commit(commit.0).is_ok() {
                continue;
            }
            let (chain, _) = store::packs::chain(
                &mut *self.store.connection().await?,
                project,
                commit,
                Page::ALL,
            )
            .await?;
            let missing: Vec<_> = chain
                .into_iter()
                .take_while(|pack| repo.find_commit(pack.commit.0).is_err())
                .collect();
            for pack in missing.into_iter().rev() {
                let file = self.read_pack(pack.id).await?;
                let admit = move || {
                    Quarantine::verify(
                        &repo,
                        file,
                        pack.commit,
                        Shape::History(pack.parent),
                        Bounds::LOOSE,
                    )?
                    .admit()?;
                    anyhow::Ok(repo)
                };
                repo = spawn_blocking(admit).await??;
            }
        }
        Ok(repo)
    }

    pub fn forget(&self, project: ProjectId) -> anyhow::Result<()> {
        // Moved first, so that nobody opens half a repository.
        let bin = tempfile::tempdir_in(&self.folder)?;
        files::if_present(fs::rename(
            self.path(project),
            bin.path().join("repository"),
        ))?;
        Ok(bin.close()?)
    }

    /// An erasure clears only the cache beside it. Each other replica drops what it had cached by then.
    pub async fn forget_erased(&self) -> anyhow::Result<()> {
        let erasures = store::audit::erasures(&mut *self.store.connection().await?).await?;
        for (project, age) in erasures {
            let cached_for = fs::metadata(self.path(project).join("config"))
                .and_then(|file| file.modified())
                .ok()
                .and_then(|at| at.elapsed().ok());
            if cached_for
                .is_some_and(|cached_for| cached_for.as_secs() as i64 + ERASURE_SECONDS >= age)
            {
                self.forget(project)?;
            }
        }
        Ok(())
    }

    /// Copies a pack to a file, a chunk at a time.
    pub(super) async fn read_pack(&self, pack: PackId) -> anyhow::Result<File> {
        files::create_private_dir(&self.folder)?;
        let (mut file, mut number) = (tempfile::tempfile_in(&self.folder)?, 0);
        // A connection for each chunk, so that a large pack holds none.
        while let Some(chunk) =
            store::packs::chunk(&mut *self.store.connection().await?, pack, number).await?
        {
            file.write_all(&chunk)?;
            number += 1;
        }
        Ok(file)
    }

    fn path(&self, project: ProjectId) -> PathBuf {
        self.folder.join(format!("{project}.git"))
    }
}
