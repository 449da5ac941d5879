//! What the set-up command made. It is nobody's work, whether or not the repository ignores it.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use cap_std::fs::Dir;
use git2::Delta;
use serde::{Deserialize, Serialize};

use super::{names::NameRules, untracked};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SetUpOutput {
    /// Each new file, or the new folder that it is in.
    pub made: BTreeSet<String>,
    /// Set while the command runs, to the paths that were left out before it began.
    pub before: Option<BTreeSet<String>>,
}

impl SetUpOutput {
    pub fn covers(&self, path: &Path) -> bool {
        !self.made.is_empty()
            && path
                .ancestors()
                .any(|above| self.made.contains(&key(above)))
    }

    /// While the command runs, takes each of these untracked paths that is new for its output.
    pub(super) fn claim(&mut self, root: &Dir, names: NameRules, untracked: &[PathBuf]) {
        let Some(before) = &self.before else { return };
        let mut pending = untracked.to_vec();
        while let Some(path) = pending.pop() {
            let name = key(&path);
            if before.contains(&name) || self.made.contains(&name) {
                continue;
            }
            if before.iter().any(|old| Path::new(old).starts_with(&name)) {
                let entries = untracked::list(root, names, &path).unwrap_or_default();
                pending.extend(entries.into_iter().map(|(path, _)| path));
                continue;
            }
            // An empty folder is there for the agent to fill, and an ignored path is left out
            // anyway.
            let inside = untracked::classify(root, names, vec![path.clone()], |_| false);
            if inside
                .iter()
                .any(|(found, status)| *status != Delta::Ignored || *found != path)
            {
                self.made.insert(name);
            }
        }
    }
}

/// With no final slash.
pub fn key(path: &Path) -> String {
    path.components().as_path().to_string_lossy().into_owned()
}
