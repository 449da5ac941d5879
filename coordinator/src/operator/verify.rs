//! `relay-coordinator verify`: whether every transcript is whole, and every checkpoint can be rebuilt from its packs.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use relay_program::describe;
use relay_proto::{Refusal, ids::short, text::count};

use super::{archive::Archive, backup::load};
use crate::{
    Location,
    checkpoints::Cache,
    identity,
    site::{Claim, Site},
    store::dump,
};

const MAX_FAULTS_SHOWN: usize = 50;

/// Checks the database; or a backup, by restoring it into an embedded database in a temporary folder.
pub async fn verify(location: &Location, backup: Option<&Path>) -> anyhow::Result<String> {
    let Some(backup) = backup else {
        let read =
            async |site: &Site| Ok(format!("Read {}. {}", site.database, check(site).await?));
        return Site::visit(location).await?.0.close_after(read).await;
    };
    let (mut archive, folder) = (
        Archive::open(backup)?,
        tempfile::Builder::new().prefix("relay-verify-").tempdir()?,
    );
    // Root's Postgres passes through it.
    fs::set_permissions(&folder, Permissions::from_mode(0o711))?;
    let location = location.embedded_in(folder.path().join("data"));
    Claim::take(&location)?
        .open(&location)
        .await?
        .close_after(async |site| {
            load(site, &mut archive).await?.commit().await?;
            Ok(format!(
                "The backup of {} restores. {}",
                archive.manifest.taken_at,
                check(site).await?
            ))
        })
        .await
}

async fn check(site: &Site) -> anyhow::Result<String> {
    let mut tx = site.store.snapshot().await?;
    identity::require_own_database(&mut tx, &site.data_dir).await?;
    let ((events, broken), commits) = (
        dump::check_events(&mut tx).await?,
        dump::commits(&mut tx).await?,
    );
    tx.commit().await?;
    let mut faults: Vec<_> = broken
        .iter()
        .map(|id| format!("the transcript of {id} has an event missing or unreadable"))
        .collect();

    // An empty cache, so that each pack is read and checked.
    let folder = tempfile::Builder::new()
        .prefix("verify-")
        .tempdir_in(&site.data_dir)?;
    let (cache, mut unbuilt) = (
        Cache {
            folder: folder.path().to_owned(),
            store: site.store.clone(),
        },
        Vec::new(),
    );
    for named @ (project, _, commit) in &commits {
        let built = cache
            .holding(*project, &[*commit])
            .await
            .and_then(|repo| Ok(repo.find_commit(commit.0).map(drop)?));
        unbuilt.extend(built.err().map(|error| (named, describe(&error))));
    }
    // A live checkpoint may have been replaced meanwhile.
    let still_named = dump::commits(&mut *site.store.connection().await?).await?;
    for ((_, project, commit), why) in unbuilt
        .into_iter()
        .filter(|(named, _)| still_named.contains(named))
    {
        faults.push(format!(
            "the commit {} of {project} cannot be rebuilt: {why}",
            short(commit)
        ));
    }

    if faults.is_empty() {
        return Ok(format!(
            "The keys match, and {} and {} are whole.",
            count(events, "event"),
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
