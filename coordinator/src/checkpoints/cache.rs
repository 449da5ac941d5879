//! A bare repository per project, filled from Postgres as needed. Deleting it loses nothing.
//!
//! All work on it blocks, and so runs on threads of its own.

use std::{fs, fs::File, path::PathBuf, time::Duration};

use derive_new::new;
use git2::Repository;
use relay_packs::{Bounds, PacksInUse, Quarantine, Shape};
use relay_rules::conversations::Head;
use relay_store as store;
use relay_store::{Page, Store, audit::LastErasure};
use relay_system::files;
use relay_types::ids::{CommitId, PackId, ProjectId, TreeId};
use tokio::{io::AsyncWriteExt, task::spawn_blocking};

/// The time allowed between an erasure's entry in the audit log and its commit.
const ERASURE_SECONDS: i64 = 10;

/// The calls of a handoff come first.
const BEFORE_FILLING: Duration = Duration::from_millis(200);

#[derive(Clone, new)]
pub struct Cache {
    folder: PathBuf,
    store: Store,
}

/// A repository that is not removed while this lasts. Work that lost it midway would fail, and
/// could leave half of one in its place.
struct Held {
    repo: Repository,
    _lock: File,
}

impl Cache {
    /// Does Git work on the project's repository, once that holds these commits.
    pub async fn read<T: Send + 'static>(
        &self,
        project: ProjectId,
        commits: &[CommitId],
        work: impl FnOnce(&Repository) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let cache = self.clone();
        let mut missing = commits.to_vec();
        let open = move || {
            let held = cache.hold(project)?;
            missing.retain(|commit| !has_commit(&held.repo, *commit));
            anyhow::Ok((held, missing))
        };
        let (mut held, missing) = spawn_blocking(open).await??;
        for commit in missing {
            held = self.fill(held, project, commit).await?;
        }
        spawn_blocking(move || {
            // The closure would otherwise take the repository without its lock.
            let held = held;
            let _in_use = PacksInUse::of(&held.repo)?;
            work(&held.repo)
        })
        .await?
    }

    /// Begins to bring a commit in, so that its first reader need not. That one meets any fault.
    pub(super) fn fill_ahead(&self, project: ProjectId, commit: CommitId) {
        let cache = self.clone();
        tokio::spawn(async move {
            tokio::time::sleep(BEFORE_FILLING).await;
            cache.read(project, &[commit], |_| Ok(())).await
        });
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

    /// An erasure or a purge clears only the cache beside it. With this, each other replica drops
    /// what it had cached by then, and each finishes a removal that was cut short.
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
            Ok(files::remove_abandoned_drafts(&cache.folder)?)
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

    async fn fill(&self, held: Held, project: ProjectId, commit: CommitId) -> anyhow::Result<Held> {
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
                .take_while(|pack| !has_commit(&held.repo, pack.commit))
                .collect();
            (held, missing)
        };
        let (mut held, missing) = spawn_blocking(find_missing).await?;
        for pack in missing.into_iter().rev() {
            let file = self.pack_file(pack.id).await?;
            let admit = move || {
                let shape = Shape::History(pack.parent);
                Quarantine::verify(&held.repo, file, pack.commit, shape, Bounds::LOOSE)?.admit()?;
                if let Err(error) = relay_packs::consolidate(&held.repo) {
                    tracing::warn!("the cached packs stay apart: {error}");
                }
                anyhow::Ok(held)
            };
            held = spawn_blocking(admit).await??;
        }
        Ok(held)
    }

    fn hold(&self, project: ProjectId) -> anyhow::Result<Held> {
        let lock = self.lock_file(project)?;
        lock.lock_shared()?;
        Ok(Held {
            repo: relay_packs::open_store(&self.path(project))?,
            _lock: lock,
        })
    }

    /// It is a file, since `erase` is another process, and may be another user's.
    fn lock_file(&self, project: ProjectId) -> anyhow::Result<File> {
        files::create_private_dir(&self.folder)?;
        let path = self.path(project).with_extension("lock");
        Ok(File::open(&path).or_else(|_| File::create(&path))?)
    }

    fn remove(&self, project: ProjectId) -> anyhow::Result<()> {
        let lock = self.lock_file(project)?;
        lock.lock()?;
        // It is moved first, so that nobody opens half a repository.
        let bin = tempfile::TempDir::with_prefix_in(files::DRAFT, &self.folder)?;
        files::if_present(fs::rename(
            self.path(project),
            bin.path().join("repository"),
        ))?;
        drop(lock);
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

    #[tokio::test]
    async fn a_purge_takes_no_repository_from_under_its_reader() {
        let database = ScratchDatabase::start().await.unwrap();
        let cache = Cache::new(database.folder.path().join("cache"), database.store.clone());
        let project = ProjectId::random();
        let work = |repo: &Repository| {
            for byte in 0..5 {
                repo.find_blob(repo.blob(&[byte])?)?;
            }
            Ok(())
        };
        cache.read(project, &[], work).await.unwrap();

        for _ in 0..50 {
            tokio::try_join!(cache.read(project, &[], work), cache.forget(project)).unwrap();
        }
    }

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
