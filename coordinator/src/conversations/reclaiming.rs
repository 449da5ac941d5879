//! Freeing space: a project's retention, the purge of what has been deleted, and old records.

use std::time::Duration;

use derive_new::new;
use relay_rules::{conversations::Policy, identity::Act};
use relay_store as store;
use relay_store::{Store, audit::NewEntry, purging::Lapsed};
use relay_system::crash;

use super::committer::Committer;
use crate::checkpoints::Cache;

#[derive(Clone, new)]
pub struct Reclaimer {
    store: Store,
    committer: Committer,
    cache: Cache,
    policy: Policy,
    record_term: Duration,
}

impl Reclaimer {
    /// A purge costs each coordinator its cache of the project, so purges come together.
    pub fn purge_interval(&self) -> Duration {
        (self.policy.undo_term / 2).min(Duration::from_hours(6))
    }

    pub async fn purge(self) -> anyhow::Result<()> {
        while self.apply_retention().await? {}
        store::purging::begin_project_purges(&mut *self.store.connection().await?).await?;
        let mut has_purged = false;
        while self.purge_a_conversation().await? || self.purge_a_project().await? {
            has_purged = true;
        }
        if has_purged {
            self.cache.forget_erased().await?;
        }
        Ok(())
    }

    /// It waits first, so that a coordinator that is started only to read old data changes none.
    pub async fn prune(self) -> anyhow::Result<()> {
        tokio::time::sleep(self.record_term.min(Duration::from_hours(1))).await;
        let mut db = self.store.connection().await?;
        let before = store::cluster::now(&mut db).await? - self.record_term;
        Ok(store::pruning::prune(&mut db, before).await?)
    }

    /// Returns whether it deleted any.
    async fn apply_retention(&self) -> anyhow::Result<bool> {
        let lapsed = store::purging::past_retention(&mut *self.store.connection().await?).await?;
        let mut has_deleted = false;
        for Lapsed {
            conversation: id,
            retention_days,
        } in lapsed
        {
            let mut tx = self.store.begin().await?;
            let Some(mut conversation) = store::conversations::lock(&mut tx, id).await? else {
                continue;
            };
            conversation.apply_retention(retention_days, &self.policy);
            if conversation.changes.events.is_empty() {
                continue;
            }
            NewEntry::new(None, Act::Deleted, id)
                .project(conversation.project.id)
                .detail("by the project's retention")
                .record(&mut tx)
                .await?;
            self.committer
                .commit("retention", tx, &conversation)
                .await?;
            has_deleted = true;
        }
        Ok(has_deleted)
    }

    async fn purge_a_conversation(&self) -> anyhow::Result<bool> {
        let mut tx = self.store.begin().await?;
        let Some((id, project)) = store::purging::claim_conversation(&mut tx).await? else {
            return Ok(false);
        };
        NewEntry::new(None, Act::Purged, id)
            .project(project)
            .record(&mut tx)
            .await?;
        store::purging::purge_conversation(&mut tx, id, project).await?;
        crash::point("purge", "written");
        tx.commit().await?;
        Ok(true)
    }

    async fn purge_a_project(&self) -> anyhow::Result<bool> {
        let mut tx = self.store.begin().await?;
        let Some(project) = store::purging::finish_project_purge(&mut tx).await? else {
            return Ok(false);
        };
        NewEntry::new(None, Act::Purged, project.name)
            .project(project.id)
            .record(&mut tx)
            .await?;
        tx.commit().await?;
        Ok(true)
    }
}
