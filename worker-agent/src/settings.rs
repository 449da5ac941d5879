//! A worker's `worker.toml`, which its owner may change while it runs.

use std::sync::{Mutex, PoisonError};

use relay_home::{Grant, WorkerDir, WorkerSettings};
use relay_program::explain;
use relay_types::ids::ProjectId;

pub struct LiveSettings {
    dir: WorkerDir,
    state: Mutex<LastRead>,
}

struct LastRead {
    settings: WorkerSettings,
    /// Whether the newest try failed, and that has been logged.
    is_stale: bool,
}

impl LiveSettings {
    pub fn load(dir: WorkerDir) -> anyhow::Result<Self> {
        let state = Mutex::new(LastRead {
            settings: dir.settings()?,
            is_stale: false,
        });
        Ok(Self { dir, state })
    }

    /// As they now stand, with no grant once the worker is removed.
    ///
    /// A file that cannot be read, as in the middle of an edit, revokes nothing: what was last read
    /// stands. New work reads the file itself, and so does not start.
    pub fn current(&self) -> WorkerSettings {
        let mut last = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        match self.dir.settings() {
            Ok(settings) => {
                *last = LastRead {
                    settings,
                    is_stale: false,
                }
            }
            Err(_) if !self.dir.is_enrolled() => last.settings.grants.clear(),
            Err(_) if last.is_stale => {}
            Err(error) => {
                tracing::warn!("keeping the grants as they were: {}", explain(&error));
                last.is_stale = true;
            }
        }
        last.settings.clone()
    }

    pub fn grants(&self) -> Vec<Grant> {
        self.current().grants
    }

    pub fn grant(&self, project: ProjectId) -> Option<Grant> {
        self.current().grant(project).cloned()
    }

    pub fn slots(&self) -> u8 {
        self.current().slots.get()
    }
}
