//! Deleting a project, and undoing that.

use std::time::Duration;

use anyhow::{bail, ensure};
use derive_new::new;
use jiff::Timestamp;
use relay_rules::{
    identity::{Act, access},
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Db, Store, purging::Remains};
use relay_types::ids::ProjectId;

use super::{caller::Caller, lookup::find_managed_project, transaction::begin_once};
use crate::hub::{Hub, Job};

#[derive(Clone, new)]
pub struct ProjectDeletions {
    store: Store,
    hub: Hub,
    undo_term: Duration,
}

impl ProjectDeletions {
    /// Returns when it can no longer be undone.
    pub async fn delete(&self, caller: &Caller, name: &str) -> anyhow::Result<Option<Timestamp>> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            let mut db = self.store.connection().await?;
            let deleted = store::purging::lock_deleted(&mut db, &caller.account, name).await?;
            return Ok(deleted.map(|(_, purge_at)| purge_at));
        };
        let id = find_deletable(&mut tx, caller, name).await?;
        access::require_no_lease(store::leases::any_open_in(&mut tx, id).await?, name)?;
        let purge_at = store::cluster::now(&mut tx).await? + self.undo_term;
        store::purging::delete_project(&mut tx, id, purge_at).await?;
        caller
            .did(Act::Deleted, name)
            .project(id)
            .record(&mut tx)
            .await?;
        tx.commit().await?;
        self.hub.wake_job(Job::Scheduler);
        Ok(Some(purge_at))
    }

    pub async fn list(&self, caller: &Caller) -> anyhow::Result<Vec<Remains>> {
        let mut db = self.store.connection().await?;
        Ok(store::purging::list_remains(&mut db, &caller.account).await?)
    }

    pub async fn undo(&self, caller: &Caller, name: &str) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let Some((id, _)) = store::purging::lock_deleted(&mut tx, &caller.account, name).await?
        else {
            bail!(
                Refusal::not_found(format!("you maintained no deleted project named {name:?}"))
                    .hint("If the time for undoing has passed, only a backup has it")
            );
        };
        ensure!(
            store::purging::undelete_project(&mut tx, id).await?,
            Refusal::new(
                ErrorReason::NameTaken,
                format!("another project is named {name} now")
            )
            .hint("Have that one removed first, which closes it for good and keeps its data")
        );
        caller
            .did(Act::Undeleted, name)
            .project(id)
            .record(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }
}

/// For an admin, also one that has been removed.
async fn find_deletable(db: &mut Db, caller: &Caller, name: &str) -> anyhow::Result<ProjectId> {
    match find_managed_project(db, &caller.account, name).await {
        Ok(project) => Ok(project.id),
        Err(error) if caller.account.is_admin() => {
            store::purging::find_removed(db, name).await?.ok_or(error)
        }
        Err(error) => Err(error),
    }
}
