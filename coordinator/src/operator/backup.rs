//! `relay-coordinator backup` and `restore`.

use std::{
    fs,
    io::{Read, Write},
    path::{self, Path},
};

use anyhow::Context;
use relay_rules::{conversations::Conversation, refusal::Refusal};
use relay_store::{self as store, Tx, dump};
use relay_system::files;
use relay_types::{ids::short, text};

use super::archive::{Archive, Draft};
use crate::{
    conversations,
    data_dir::{DataDir, DataDirLock, Location, TARGET},
    identity::{self, Keys},
};

/// Reads one moment of the database, and holds up no writer. Into a folder, it names the file by
/// the time.
pub async fn backup(location: &Location, to: &Path) -> anyhow::Result<String> {
    let taken_at = jiff::Timestamp::now().round(jiff::Unit::Second)?;
    let path = path::absolute(if to.is_dir() || to.to_string_lossy().ends_with('/') {
        to.join(taken_at.strftime("relay-%Y%m%dT%H%M%SZ.zip").to_string())
    } else {
        to.to_owned()
    })?;
    if path.exists() {
        return Err(
            Refusal::wrong_state(format!("{} exists already", path.display()))
                .hint("Choose another name: a backup never replaces a file")
                .into(),
        );
    }
    let (data, _) = DataDir::open_existing(location).await?;
    data.close_after(async |data| {
        let mut tx = data.store.snapshot().await?;
        let schema = dump::version(&mut tx).await?;
        identity::require_own_database(&mut tx, &data.path).await?;
        let mut draft = Draft::begin(
            path.parent().context("find the backup's folder")?,
            schema,
            taken_at,
        )?;
        for name in Keys::FILES.into_iter().chain([TARGET]) {
            draft
                .entry(name)?
                .write_all(&fs::read(data.path.join(name))?)?;
        }
        for table in dump::tables(schema) {
            dump::copy_out(&mut tx, table, draft.entry(&format!("tables/{table}"))?)
                .await
                .with_context(|| format!("copy the table {table}"))?;
        }
        let size = text::size(draft.finish(&path)? as i64);
        Ok(format!(
            "Wrote {} ({size}) from {}. It holds the keys and every transcript, unencrypted.",
            path.display(),
            data.database
        ))
    })
    .await
}

/// Fills an empty database in one transaction, so a restore that fails can be run again.
pub async fn restore(location: &Location, from: &Path) -> anyhow::Result<String> {
    let mut archive = Archive::open(from)?;
    DataDirLock::take(location)?
        .open(location)
        .await?
        .close_after(async |data| {
            let tx = load(data, &mut archive).await?;
            begin_epoch(
                data,
                tx,
                &format!("the backup of {}", archive.manifest.taken_at),
            )
            .await
        })
        .await
}

/// For a database that something else has put back, such as `pg_restore` or a provider's
/// point-in-time recovery.
pub async fn restore_in_place(location: &Location) -> anyhow::Result<String> {
    DataDirLock::take(location)?
        .open(location)
        .await?
        .close_after(async |data| {
            let mut tx = data.store.begin().await?;
            identity::require_own_database(&mut tx, &data.path).await?;
            dump::migrate_to(&mut tx, dump::newest_version()).await?;
            begin_epoch(data, tx, "the database as it stands").await
        })
        .await
}

/// Puts the backup's files in place, and its rows into a transaction with the newest schema.
pub(super) async fn load(data: &DataDir, archive: &mut Archive) -> anyhow::Result<Tx> {
    let mut tx = data.store.begin().await?;
    if dump::version(&mut tx).await? > 0 {
        return Err(
            Refusal::wrong_state("the database is not empty: a coordinator has used it")
                .hint(
                    "Restore into a new --data-dir, and if you pass --database-url, into a new \
                     database",
                )
                .into(),
        );
    }
    let mut missing = Vec::new();
    for name in Keys::FILES.into_iter().chain([TARGET]) {
        let path = data.path.join(name);
        let mut content = Vec::new();
        archive.entry(name)?.read_to_end(&mut content)?;
        match files::if_present(fs::read(&path))? {
            None => missing.push((path, content)),
            Some(found) if found == content || name == TARGET => {}
            Some(_) => {
                return Err(Refusal::wrong_state(format!(
                    "{} is another coordinator's key",
                    path.display()
                ))
                .hint("Restore into a new --data-dir")
                .into());
            }
        }
    }
    missing
        .iter()
        .try_for_each(|(path, content)| files::write_private(path, content))?;

    let schema = archive.manifest.schema;
    dump::migrate_to(&mut tx, schema).await?;
    for table in dump::tables(schema) {
        dump::copy_in(&mut tx, table, archive.entry(&format!("tables/{table}"))?)
            .await
            .with_context(|| format!("fill the table {table}"))?;
    }
    dump::migrate_to(&mut tx, dump::newest_version()).await?;
    identity::require_own_database(&mut tx, &data.path).await?;
    Ok(tx)
}

async fn begin_epoch(data: &DataDir, mut tx: Tx, source: &str) -> anyhow::Result<String> {
    let list = |lines: Vec<String>| {
        if lines.is_empty() {
            "  none\n".to_owned()
        } else {
            lines.iter().map(|line| format!("  {line}\n")).collect()
        }
    };
    let stopped = conversations::begin_epoch(&mut tx, source).await?;
    let stopped = list(stopped.iter().map(describe_stopped).collect());
    let access = list(store::reports::who_has_access(&mut tx).await?);
    tx.commit().await?;
    data.remember_database()?;
    let lines = [
        format!(
            "Restored {source}. Invites, links, sign-ins and offers are void, and unsent mail is \
             marked unknown.\n"
        ),
        format!(
            "These conversations are stopped until someone resumes them or takes them \
             over:\n{stopped}"
        ),
        format!(
            "These have access. Take away again whatever was revoked, disabled or erased \
             since:\n{access}"
        ),
        "Stop any coordinator that serves the old database, since whoever is connected to it \
         stays there."
            .to_owned(),
        "Then run `relay-coordinator serve` with the --data-dir, --database-url and \
         --postgres-bin that you gave here."
            .to_owned(),
    ];
    Ok(text::printable(&lines.join("\n")))
}

fn describe_stopped(conversation: &Conversation) -> String {
    let Conversation {
        id, project, task, ..
    } = conversation;
    let mut line = format!(
        "{} of {}, driven by {}",
        short(id),
        project.name,
        task.driver.name
    );
    if conversation.lease_state().is_open() {
        line += &format!(", with the lease of {} unconfirmed", task.holder.name());
    }
    line
}
