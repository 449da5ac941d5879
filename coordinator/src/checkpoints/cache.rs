//! A bare repository per project, filled from Postgres as needed. Deleting it loses nothing.
//!
//! All work on it blocks, and so runs on threads of its own.

use std::{fs, fs::File, path::PathBuf, time::Duration};

use derive_new::new;
use git2::Repository;
use relay_packs::{Bounds, Quarantine, Shape};
use relay_rules::conversations::Head;
use relay_store as store;
use relay_store::{Page, Store, audit::LastErasure};
use relay_system::files;
use relay_types::ids::{CommitId, PackId, ProjectId, TreeId};
use tokio::{io::AsyncWriteExt, task::spawn_blocking};

/// The time allowed between an erasure's entry in the audit log and its commit.
const ERASURE_SECONDS: i64 = 10;

#[derive(Clone, new)]
pub struct Cache {
    folder: PathBuf,
    store: Store,
}

impl Cache {
    /// Does Git work on the project's repository, once that holds these commits.
    pub async fn read<T: Send + 'static>(
        &self,
        project: ProjectId,
        commits: &[CommitId],
        work: impl FnOnce(&Repository) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let path = self.path(project);
        let mut missing = commits.to_vec();
        let open = move || {
            let repo = relay_packs::open_store(&path)?;
            missing.retain(|commit| !has_commit(&repo, *commit));
            anyhow::Ok((repo, missing))
        };
        let (mut repo, missing) = spawn_blocking(open).await??;
        for commit in missing {
            repo = self.fill(repo, project, commit).await?;
        }
        spawn_blocking(move || work(&repo)).await?
    }

    pub async fn head_of(&self, project: ProjectId, commit: CommitId) -> anyhow::Result<Head> {
        self.read(project, &[commit], move |repo| {
            Ok(Head {
                commit,
                tree: TreeId(repo.find_commit(commit.0)?.tree_id()),
            })
        })
        .await
    }

    pub async fn forget(&self, project: ProjectId) -> anyhow::Result<()> {
        let cache = self.clone();
        spawn_blocking(move || cache.remove(project)).await?
    }

    /// An erasure or a purge clears only the cache beside it. With this, each other replica drops what it had
    /// cached by then.
    pub async fn forget_erased(&self) -> anyhow::Result<()> {
        let erasures = store::audit::last_erasures(&mut *self.store.connection().await?).await?;
        let cache = self.clone();
        spawn_blocking(move || {
            for LastErasure {
                project,
                age_seconds,
            } in erasures
            {
                let cached_for = cache.age(project).map(|age| age.as_secs() as i64);
                if cached_for.is_some_and(|seconds| seconds + ERASURE_SECONDS >= age_seconds) {
                    cache.remove(project)?;
                }
            }
            Ok(())
        })
        .await?
    }

    /// Copies a pack to a file. It takes a connection for each chunk, so that a large pack holds
    /// none.
    pub(super) async fn pack_file(&self, pack: PackId) -> anyhow::Result<File> {
        let folder = self.folder.clone();
        let create = move || {
            files::create_private_dir(&folder)?;
            anyhow::Ok(tempfile::tempfile_in(&folder)?)
        };
        let mut file = tokio::fs::File::from_std(spawn_blocking(create).await??);
        for number in 0.. {
            let chunk =
                store::packs::chunk(&mut *self.store.connection().await?, pack, number).await?;
            let Some(chunk) = chunk else { break };
            file.write_all(&chunk).await?;
        }
        file.flush().await?;
        Ok(file.into_std().await)
    }

    async fn fill(
        &self,
        repo: Repository,
        project: ProjectId,
        commit: CommitId,
    ) -> anyhow::Result<Repository> {
        let chain = store::packs::chain(
            &mut *self.store.connection().await?,
            project,
            commit,
            Page::ALL,
        )
        .await?;
        let find_missing = move || {
            let missing: Vec<_> = chain
                .items
                .into_iter()
                .take_while(|pack| !has_commit(&repo, pack.commit))
                .collect();
            (repo, missing)
        };
        let (mut repo, missing) = spawn_blocking(find_missing).await?;
        for pack in missing.into_iter().rev() {
            let file = self.pack_file(pack.id).await?;
            let admit = move || {
                Quarantine::verify(
                    &repo,
                    file,
                    pack.commit,
                    Shape::History(pack.parent),
                    Bounds::LOOSE,
                )?
                .admit()?;
                relay_packs::consolidate(&repo)?;
                anyhow::Ok(repo)
            };
            repo = spawn_blocking(admit).await??;
        }
        Ok(repo)
    }

    fn remove(&self, project: ProjectId) -> anyhow::Result<()> {
        // It is moved first, so that nobody opens half a repository.
        let bin = tempfile::tempdir_in(&self.folder)?;
        files::if_present(fs::rename(
            self.path(project),
            bin.path().join("repository"),
        ))?;
        Ok(bin.close()?)
    }

    /// How long the project has been cached, if it is.
    fn age(&self, project: ProjectId) -> Option<Duration> {
        fs::metadata(self.path(project).join("config"))
            .ok()?
            .modified()
            .ok()?
            .elapsed()
            .ok()
    }

    fn path(&self, project: ProjectId) -> PathBuf {
        self.folder.join(format!("{project}.git"))
    }
}

fn has_commit(repo: &Repository, commit: CommitId) -> bool {
    repo.find_commit(commit.0).is_ok()
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use nix::{sys::stat::Mode, unistd::mkfifo};
    use relay_store::scratch::ScratchDatabase;

    use super::*;

    /// Opening a FIFO waits for its other end, as a read of a stalled disk waits for the disk.
    #[tokio::test]
    async fn a_stalled_disk_holds_up_no_other_task() {
        let database = ScratchDatabase::start().await.unwrap();
        let cache = Cache::new(database.folder.path().join("cache"), database.store.clone());
        let project = ProjectId::random();
        cache.read(project, &[], |_| Ok(())).await.unwrap();
        let config = cache.path(project).join("config");
        let aside = config.with_extension("aside");
        fs::rename(&config, &aside).unwrap();
        mkfifo(&config, Mode::S_IRWXU).unwrap();

        let (ran, other_task_ran) = mpsc::channel();
        let disk = thread::spawn(move || {
            let has_run = other_task_ran.recv_timeout(Duration::from_secs(10)).is_ok();
            let other_end = File::options()
                .read(true)
                .write(true)
                .open(&config)
                .unwrap();
            fs::rename(aside, config).unwrap();
            (has_run, other_end)
        });
        let _ = tokio::join!(biased; cache.read(project, &[], |_| Ok(())), async { ran.send(()) });
        assert!(disk.join().unwrap().0);
    }
}
