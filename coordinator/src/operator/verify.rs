//! `relay-coordinator verify`: whether every transcript is whole, and every checkpoint can be
//! rebuilt from its packs.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use relay_program::describe;
use relay_rules::refusal::Refusal;
use relay_store::dump;
use relay_types::{ids::short, text::count};

use super::{archive::Archive, backup::load};
use crate::{
    checkpoints::Cache,
    data_dir::{DataDir, DataDirLock, Location},
    identity,
};

const MAX_FAULTS_SHOWN: usize = 50;

/// Checks the database; or a backup, by restoring it into an embedded database in a temporary
/// folder.
pub async fn verify(location: &Location, backup: Option<&Path>) -> anyhow::Result<String> {
    let Some(backup) = backup else {
        let read =
            async |data: &DataDir| Ok(format!("Read {}. {}", data.database, check(data).await?));
        return DataDir::open_existing(location)
            .await?
            .0
            .close_after(read)
            .await;
    };
    let mut archive = Archive::open(backup)?;
    let folder = tempfile::Builder::new().prefix("relay-verify-").tempdir()?;
    // Root's Postgres passes through it.
    fs::set_permissions(&folder, Permissions::from_mode(0o711))?;
    let location = location.embedded_in(folder.path().join("data"));
    DataDirLock::take(&location)?
        .open(&location)
        .await?
        .close_after(async |data| {
            load(data, &mut archive).await?.commit().await?;
            Ok(format!(
                "The backup of {} restores. {}",
                archive.manifest.taken_at,
                check(data).await?
            ))
        })
        .await
}

async fn check(data: &DataDir) -> anyhow::Result<String> {
    let mut tx = data.store.snapshot().await?;
    identity::require_own_database(&mut tx, &data.path).await?;
    let events = dump::check_events(&mut tx).await?;
    let commits = dump::commits(&mut tx).await?;
    tx.commit().await?;
    let mut faults: Vec<_> = events
        .faulty
        .iter()
        .map(|id| format!("the transcript of {id} has an event missing or unreadable"))
        .collect();

    // An empty cache, so that each pack is read and checked.
    let folder = tempfile::Builder::new()
        .prefix("verify-")
        .tempdir_in(&data.path)?;
    let cache = Cache::new(folder.path().to_owned(), data.store.clone());
    let mut unbuilt = Vec::new();
    for named in &commits {
        if let Err(error) = cache.head_of(named.project, named.commit).await {
            unbuilt.push((named, describe(&error)));
        }
    }
    // A live checkpoint may have been replaced meanwhile.
    let still_named = dump::commits(&mut *data.store.connection().await?).await?;
    for (named, why) in unbuilt {
        if still_named.contains(named) {
            faults.push(format!(
                "the commit {} of {} cannot be rebuilt: {why}",
                short(named.commit),
                named.project_name
            ));
        }
    }
    if faults.is_empty() {
        return Ok(format!(
            "The keys match, and {} and {} are whole.",
            count(events.count, "event"),
            count(commits.len() as i64, "commit")
        ));
    }
    let found = count(faults.len() as i64, "fault");
    faults.truncate(MAX_FAULTS_SHOWN);
    Err(
        Refusal::wrong_state(format!("found {found}:\n  {}", faults.join("\n  ")))
            .hint("Restore an earlier backup that passes `relay-coordinator verify FILE`")
            .into(),
    )
}
