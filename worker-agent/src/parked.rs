//! The watch of the workspace that was closed last. If that is opened again, as for a follow-up or
//! when the work comes back, its scan need look only at what has changed.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use relay_git::workspace::Watch;

#[derive(Default)]
pub struct Parked(Mutex<Option<(PathBuf, Watch)>>);

impl Parked {
    pub fn put(&self, dir: PathBuf, watch: Watch) {
        *self.slot() = Some((dir, watch));
    }

    pub fn take(&self, dir: &Path) -> Option<Watch> {
        let (_, watch) = self.slot().take_if(|(parked, _)| parked == dir)?;
        Some(watch)
    }

    fn slot(&self) -> MutexGuard<'_, Option<(PathBuf, Watch)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
