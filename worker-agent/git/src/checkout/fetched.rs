//! Keeping the checkpoints that a checkout has fetched, so that the next command fetches only newer
//! ones. They stay outside the clone, which sending its work must not alter.

use std::{
    fs::{self, File},
    os::unix::{ffi::OsStrExt, fs::symlink},
    path::Path,
    time::{Duration, SystemTime},
};

use relay_proto::ids::ConversationId;
use relay_system::files;
use sha2::{Digest, Sha256};

use super::handle::Checkout;

/// What no command has used for this long is dropped.
const KEPT_FOR: Duration = Duration::from_hours(14 * 24);

impl Checkout {
    /// From now on, the scratch store's packs are those that are kept for this checkout and
    /// conversation under `folder`. It comes before any fetch.
    pub fn keep_fetched(&self, folder: &Path, conversation: ConversationId) -> anyhow::Result<()> {
        let own_packs = self.repo.path().join("objects/pack");
        if own_packs.is_symlink() {
            return Ok(());
        }
        drop_unused(folder)?;
        let checkout = hex::encode(&Sha256::digest(self.root.as_os_str().as_bytes())[..8]);
        let path = folder.join(format!("{conversation}-{checkout}.git"));
        let kept = relay_packs::open_store(&path)?;
        // They lean on the clone's commits, which `git gc` drops once no branch has them.
        if !relay_packs::has_all_parents(&kept, &self.repo).unwrap_or(false) {
            fs::remove_dir_all(&path)?;
            relay_packs::open_store(&path)?;
        }
        File::open(&path)?.set_modified(SystemTime::now())?;
        fs::remove_dir(&own_packs)?;
        symlink(path.join("objects/pack"), own_packs)?;
        Ok(self.repo.odb()?.refresh()?)
    }
}

fn drop_unused(folder: &Path) -> anyhow::Result<()> {
    for entry in files::if_present(fs::read_dir(folder))?
        .into_iter()
        .flatten()
    {
        let entry = entry?;
        let age = files::if_present(entry.metadata())?
            .and_then(|found| found.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > KEPT_FOR) {
            files::remove_tree(&entry.path())?;
        }
    }
    Ok(())
}
