//! Who is who: the CA, invites and certificates; accounts, projects' members and workers.

mod accounts;
mod certificates;
mod enrollment;
mod keys;
mod projects;
mod revocation;
mod service_accounts;
mod sessions;
mod visibility;
mod workers;

use std::path::Path;

use relay_proto::{Refusal, ids::Epoch};

pub use self::{
    accounts::find_account,
    certificates::require_holder,
    enrollment::recovery_invite,
    keys::{Keys, fingerprint},
    projects::find_project,
    revocation::{Ending, Revocations},
    sessions::{SESSION_LIFE, Session},
    visibility::{find_any_conversation, find_conversation, read_conversation},
    workers::change_grant,
};
use crate::store::{self, Db, Store, cluster::Cluster};

/// Loads the keys, or makes them for a new database, and checks that they and the database belong together.
pub async fn establish(
    store: &Store,
    data_dir: &Path,
    demo: bool,
) -> anyhow::Result<(Keys, Epoch)> {
    let mut db = store.connection().await?;
    if store::cluster::get(&mut db).await?.is_none() {
        Keys::create_if_absent(data_dir)?;
    }
    let keys = Keys::load(data_dir)?;
    let cluster = store::cluster::found(&mut db, &keys.pin.to_string(), demo).await?;
    require_same_ca(&cluster, &keys, data_dir)?;
    if cluster.demo != demo {
        let (is, next) = if demo {
            ("not a demo's", "Leave out --demo")
        } else {
            ("a demo's", "Add --demo")
        };
        return Err(Refusal::wrong_state(format!("the database is {is}"))
            .hint(format!("{next}, or choose another --data-dir"))
            .into());
    }
    Ok((keys, cluster.epoch))
}

/// The same check for an operator's work, which founds nothing.
pub async fn require_own_database(db: &mut Db, data_dir: &Path) -> anyhow::Result<()> {
    let cluster = if store::dump::version(db).await? > 0 {
        store::cluster::get(db).await?
    } else {
        None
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
