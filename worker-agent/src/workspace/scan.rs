//! Turning the files into a tree, and naming what is left out.

use std::{
    fs::{self, File},
    io,
    os::unix::{ffi::OsStrExt, fs::MetadataExt},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::Context;
use git2::{Delta, DiffOptions, FileMode};
use relay_proto::{
    ids::TreeId,
    packs::{RELAY_DIR, is_reserved},
    v1::{LeftOut, LeftOutReason},
};

use super::Workspace;

/// As many as the coordinator keeps.
const MAX_NAMED: usize = 1000;

#[derive(Clone, Debug)]
pub struct Scan {
    pub tree: TreeId,
    /// The first of them, ignored ones last.
    pub left_out: Vec<LeftOut>,
    pub left_out_count: i64,
}

impl Workspace {
    /// Hashes only what has changed since the last scan.
    pub fn scan(&mut self) -> anyhow::Result<Scan> {
        let (root, mut index, mut left_out) = (self.files(), self.repo.index()?, Vec::new());
        let mut differences = self.differences()?;
        // A file may have given way to a folder of the same name.
        differences.sort_by_key(|(_, status)| *status != Delta::Deleted);
        let mut changed = false;
        for (path, status) in differences {
            if let Some(reason) = self.reason_to_leave_out(&path, status) {
                left_out.push(LeftOut { path: path.to_string_lossy().into_owned(), reason: reason.into() });
                continue;
            }
            let updated = if status == Delta::Deleted { index.remove_path(&path) } else { index.add_path(&path) };
            // A running agent can delete a file between the two steps.
            if updated.is_err() && fs::symlink_metadata(root.join(&path)).is_ok() {
                updated.with_context(|| format!("save {}", path.display()))?;
            }
            self.changed_at = self.changed_at.max(change_time(&root.join(&path)));
            changed = true;
        }
        let tree = TreeId(index.write_tree()?);
        if changed {
            index.write()?;
        }
        left_out.sort_by_key(|left| left.reason() == LeftOutReason::Ignored);
        let left_out_count = left_out.len() as i64;
        left_out.truncate(MAX_NAMED);
        Ok(Scan { tree, left_out, left_out_count })
    }

    fn differences(&self) -> anyhow::Result<Vec<(PathBuf, Delta)>> {
        let mut options = DiffOptions::new();
        options.include_untracked(true).recurse_untracked_dirs(true).include_ignored(true).include_unreadable(true);
        options.include_typechange(true).ignore_submodules(true).skip_binary_check(true).update_index(true);
        let diff = self.repo.diff_index_to_workdir(None, Some(&mut options))?;
        let ours = |path: &Path| path.starts_with(RELAY_DIR) || path.starts_with(".git");
        let entries = diff
            .deltas()
            .filter(|delta| delta.old_file().mode() != FileMode::Commit || delta.status() != Delta::Modified);
        let entries = entries.filter_map(|delta| Some((delta.new_file().path()?.to_owned(), delta.status())));
        // libgit2 reports an empty folder as ignored.
        let is_empty =
            |path: &Path| fs::read_dir(self.files().join(path)).is_ok_and(|mut entries| entries.next().is_none());
        Ok(entries.filter(|(path, status)| !(ours(path) || *status == Delta::Ignored && is_empty(path))).collect())
    }

    fn reason_to_leave_out(&self, path: &Path, status: Delta) -> Option<LeftOutReason> {
        let full = self.files().join(path);
        let metadata = match (status, fs::symlink_metadata(&full)) {
            (Delta::Deleted, _) => return None,
            (Delta::Untracked | Delta::Ignored, _) if looks_secret(path) => return Some(LeftOutReason::Secret),
            (_, Ok(metadata)) if metadata.is_dir() && full.join(".git").exists() => {
                return Some(LeftOutReason::NestedRepository);
            }
            (Delta::Ignored, _) => return Some(LeftOutReason::Ignored),
            (_, Err(error)) if error.kind() == io::ErrorKind::NotFound => return None,
            (Delta::Unreadable, _) | (_, Err(_)) => return Some(LeftOutReason::Unreadable),
            (_, Ok(metadata)) => metadata,
        };
        if path.iter().enumerate().any(|(depth, name)| is_reserved(name.as_bytes(), depth == 0)) {
            Some(LeftOutReason::ReservedName)
        } else if metadata.is_symlink() {
            None
        } else if metadata.len() as i64 > self.limits.file_bytes {
            Some(LeftOutReason::TooLarge)
        } else {
            (!metadata.is_file() || File::open(&full).is_err()).then_some(LeftOutReason::Unreadable)
        }
    }
}

/// By its name. Only asked of files that Git does not track.
fn looks_secret(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_template = [".example", ".sample", ".template", ".dist"].iter().any(|ending| name.ends_with(ending));
    let is_key = ["id_rsa", "id_ecdsa", "id_ed25519", ".netrc", ".pypirc", ".pgpass", ".git-credentials"]
        .contains(&name.as_str());
    is_key
        || name == ".env"
        || (name.starts_with(".env.") && !is_template)
        || [".p12", ".pfx", ".key", ".pem"].iter().any(|ending| name.ends_with(ending))
}

/// When the path last changed, by the time that no program can set. A deletion shows in its folder's.
fn change_time(path: &Path) -> SystemTime {
    let changed = |metadata: fs::Metadata| {
        SystemTime::UNIX_EPOCH + Duration::new(metadata.ctime().max(0) as u64, metadata.ctime_nsec() as u32)
    };
    path.ancestors().find_map(|path| fs::symlink_metadata(path).ok()).map_or_else(SystemTime::now, changed)
}
