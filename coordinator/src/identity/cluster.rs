//! Checks that a data directory's keys and a database belong together.

use std::path::Path;

use anyhow::bail;
use relay_rules::{identity::Mode, refusal::Refusal};
use relay_store as store;
use relay_store::{Db, Store, cluster::Cluster};
use relay_types::ids::Epoch;

use super::keys::Keys;

/// Loads the keys, or makes them for a new database. Returns them with the database's epoch.
pub async fn open_cluster(
    store: &Store,
    data_dir: &Path,
    mode: Mode,
) -> anyhow::Result<(Keys, Epoch)> {
    let mut db = store.connection().await?;
    if store::cluster::get(&mut db).await?.is_none() {
        Keys::create_if_absent(data_dir)?;
    }
    let keys = Keys::load(data_dir)?;
    let cluster = store::cluster::create_if_absent(&mut db, &keys.pin.to_string(), mode).await?;
    require_same_ca(&cluster, &keys, data_dir)?;
    match (mode, cluster.demo) {
        (Mode::Demo, false) => bail!(
            Refusal::wrong_state("the database is not a demo's")
                .hint("Leave out --demo, or choose another --data-dir")
        ),
        (Mode::Real, true) => bail!(
            Refusal::wrong_state("the database is a demo's")
                .hint("Add --demo, or choose another --data-dir")
        ),
        _ => Ok((keys, cluster.epoch)),
    }
}

/// Makes the same check for an operator's work, and creates nothing.
pub async fn require_own_database(db: &mut Db, data_dir: &Path) -> anyhow::Result<()> {
    let cluster = match store::dump::version(db).await? {
        0 => None,
        _ => store::cluster::get(db).await?,
    };
    let cluster = cluster.ok_or_else(|| {
        Refusal::not_found("no coordinator has used this database")
            .hint("Pass the --database-url that `serve` uses")
    })?;
    Ok(require_same_ca(&cluster, &Keys::load(data_dir)?, data_dir)?)
}

fn require_same_ca(cluster: &Cluster, keys: &Keys, data_dir: &Path) -> Result<(), Refusal> {
    if cluster.ca_pin == keys.pin.to_string() {
        return Ok(());
    }
    Err(Refusal::wrong_state(format!(
        "the database belongs to a coordinator with another CA than the one in {}",
        data_dir.display()
    ))
    .hint("Copy that coordinator's `keys` folder here, or use a database of your own"))
}
