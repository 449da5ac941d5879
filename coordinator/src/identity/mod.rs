//! Who is who: the CA, invites and certificates; accounts, projects' members and workers.

mod accounts;
mod enrollment;
mod keys;
mod projects;
mod visibility;
mod workers;

use std::path::Path;

use relay_proto::{Refusal, ids::Epoch, v1::ErrorReason};

pub use self::{
    enrollment::recovery_invite,
    keys::{Keys, fingerprint},
    projects::find_project,
    visibility::{find_conversation, read_conversation},
};
use crate::{
    coordinator::{Call, Coordinator},
    store::{self, Store},
};

/// Loads the keys, or makes them for a new database, and checks that they and the database belong together.
pub async fn establish(store: &Store, data_dir: &Path, demo: bool) -> anyhow::Result<(Keys, Epoch)> {
    let mut db = store.connection().await?;
    if store::cluster::get(&mut db).await?.is_none() {
        Keys::create_if_absent(data_dir)?;
    }
    let keys = Keys::load(data_dir)?;
    let cluster = store::cluster::found(&mut db, &keys.pin.to_string(), demo).await?;
    if cluster.ca_pin != keys.pin.to_string() {
        return Err(Refusal::wrong_state(format!(
            "the database belongs to a coordinator with another CA than the one in {}",
            data_dir.display()
        ))
        .hint("Copy that coordinator's `keys` folder here, or use a database of your own")
        .into());
    }
    if cluster.demo != demo {
        let (is, next) = if demo { ("not a demo's", "Leave out --demo") } else { ("a demo's", "Add --demo") };
        return Err(Refusal::wrong_state(format!("the database is {is}"))
            .hint(format!("{next}, or choose another --data-dir"))
            .into());
    }
    Ok((keys, cluster.epoch))
}

impl Coordinator {
    /// Whom a certificate names. TLS checks a certificate once, so streams ask again as they go.
    pub async fn identify(&self, fingerprint: Vec<u8>) -> anyhow::Result<Call> {
        let holder = store::certificates::holder(&mut *self.store.connection().await?, &fingerprint)
            .await?
            .ok_or_else(|| {
                Refusal::new(ErrorReason::Unauthenticated, "this certificate was revoked or has expired")
                    .hint("Log in with a new invite, or enroll the worker again")
            })?;
        Ok(Call { account: holder.account, worker: holder.worker, fingerprint, idempotency: None })
    }
}
