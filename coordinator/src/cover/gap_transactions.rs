//! Loads a gap with all that its rules need, and saves what they did.

use std::time::Duration;

use derive_new::new;
use relay_program::describe;
use relay_rules::{
    conversations::{Conversation, Team},
    cover::{CandidatePool, Gap, GapKind, OFFLINE_PLANNER, Subject, policy::CoverPolicy},
};
use relay_store as store;
use relay_store::{Db, Store, Tx};
use relay_system::crash;
use relay_types::ids::GapId;

use super::outbox::Outbox;
use crate::{
    conversations::{Committer, lock_conversation},
    hub::{Hub, Job},
};

#[derive(Clone, new)]
pub struct GapTransactions {
    store: Store,
    committer: Committer,
    outbox: Outbox,
    hub: Hub,
    /// The provider and model, unless the planner is offline.
    model: Option<String>,
    /// How long an offer of a conversation waits under the built-in policy.
    offer_term: Duration,
}

pub(super) struct LoadedGap {
    pub gap: Gap,
    pub pool: CandidatePool,
    pub demo_offset: Option<i64>,
    /// Set for a conversation's gap, once it is locked.
    conversation: Option<(Conversation, Team)>,
}

impl GapTransactions {
    /// Advances a gap and applies a rule that cannot refuse, in a transaction of its own.
    pub(super) async fn work<T>(
        &self,
        id: GapId,
        rule: impl FnOnce(&mut Gap, &CandidatePool) -> T,
    ) -> anyhow::Result<T> {
        let mut tx = self.store.begin().await?;
        let mut loaded = self.lock(&mut tx, id).await?;
        loaded.gap.advance(&loaded.pool);
        let outcome = rule(&mut loaded.gap, &loaded.pool);
        self.commit(tx, loaded).await?;
        Ok(outcome)
    }

    pub(super) async fn advance(&self, id: GapId) -> anyhow::Result<()> {
        self.work(id, |_, _| ()).await
    }

    /// Works each gap that is due, and returns those for which `rule` is true. One that fails is
    /// logged, and stays due.
    pub(super) async fn work_due(
        &self,
        rule: impl Fn(&mut Gap, &CandidatePool) -> bool,
    ) -> Vec<GapId> {
        let due = async { store::gaps::due(&mut *self.store.connection().await?).await };
        let due = due
            .await
            .inspect_err(|error| tracing::warn!("cannot look for due gaps: {error}"));
        let mut picked = Vec::new();
        for id in due.unwrap_or_default() {
            match self.work(id, &rule).await {
                Ok(true) => picked.push(id),
                Ok(false) => {}
                Err(error) => tracing::error!(gap = %id, "cannot advance: {}", describe(&error)),
            }
        }
        picked
    }

    /// Takes the conversation's lock for a handoff's gap, and the rota's for a shift's.
    pub(super) async fn lock(&self, db: &mut Db, id: GapId) -> anyhow::Result<LoadedGap> {
        let Some(conversation) = store::gaps::conversation_of(db, id).await? else {
            store::rota::lock(db).await?;
            let mut loaded = self.read_as(db, id, GapKind::Shift).await?;
            if let Some(shift) = loaded.gap.shift() {
                loaded.pool.people = store::candidates::for_shift(db, shift).await?;
            }
            return Ok(loaded);
        };
        let conversation = lock_conversation(db, conversation).await?;
        let team = store::teams::load(db, &conversation.project, None).await?;
        let mut loaded = self.read_as(db, id, GapKind::Conversation).await?;
        loaded.pool.people =
            store::candidates::for_project(db, conversation.project.id, &team).await?;
        if let Subject::Conversation { named: true, .. } = loaded.gap.subject {
            let offers = &loaded.gap.offers;
            loaded
                .pool
                .people
                .retain(|person| offers.iter().any(|offer| offer.to == person.id));
        }
        loaded.conversation = Some((conversation, team));
        Ok(loaded)
    }

    /// Takes no lock, and leaves the pool with nobody in it.
    pub(super) async fn read(&self, db: &mut Db, id: GapId) -> anyhow::Result<LoadedGap> {
        let kind = match store::gaps::conversation_of(db, id).await? {
            Some(_) => GapKind::Conversation,
            None => GapKind::Shift,
        };
        self.read_as(db, id, kind).await
    }

    /// Advances the gap, and writes it with its messages. One that is blocked may advance it
    /// further.
    pub(super) async fn save(&self, db: &mut Db, loaded: &mut LoadedGap) -> anyhow::Result<()> {
        let LoadedGap {
            gap,
            pool,
            demo_offset,
            ..
        } = loaded;
        gap.advance(pool);
        while !gap.effects.notifications.is_empty() {
            if self.outbox.notify(db, gap, pool, *demo_offset).await? {
                gap.advance(pool);
            }
        }
        Ok(store::gaps::save(db, gap).await?)
    }

    /// Saves the gap, brings its conversation into line, and commits.
    pub(super) async fn commit(&self, mut tx: Tx, mut loaded: LoadedGap) -> anyhow::Result<()> {
        self.save(&mut tx, &mut loaded).await?;
        let changed = loaded.conversation.take_if(|(conversation, team)| {
            let gap_before = conversation.gap;
            conversation.follow(&loaded.gap, team);
            !conversation.changes.events.is_empty() || conversation.gap != gap_before
        });
        match changed {
            Some((conversation, team)) => {
                self.committer
                    .commit_and_wake("cover", tx, &conversation, &team)
                    .await?
            }
            None => {
                crash::point("cover", "written");
                tx.commit().await?;
                crash::point("cover", "committed");
            }
        }
        self.hub.wake_job(Job::Outbox);
        if loaded.gap.due_at.is_some_and(|due| due <= loaded.gap.now) {
            self.hub.wake_job(Job::Gaps);
        }
        Ok(())
    }

    /// Commits a change to the rota, with whatever gaps it has saved.
    pub(super) async fn commit_rota(&self, tx: Tx) -> anyhow::Result<()> {
        crash::point("rota", "written");
        tx.commit().await?;
        crash::point("rota", "committed");
        self.hub.wake_job(Job::Gaps);
        self.hub.wake_job(Job::Outbox);
        Ok(())
    }

    pub(super) async fn newest_policy(
        &self,
        db: &mut Db,
        kind: GapKind,
    ) -> sqlx::Result<CoverPolicy> {
        let stored = store::organization::policy(db, kind).await?;
        Ok(stored.unwrap_or_else(|| CoverPolicy::built_in(kind, self.offer_term)))
    }

    pub(super) fn planner_name(&self) -> &str {
        self.model.as_deref().unwrap_or(OFFLINE_PLANNER)
    }

    async fn read_as(&self, db: &mut Db, id: GapId, kind: GapKind) -> anyhow::Result<LoadedGap> {
        let organization = store::organization::get(db).await?;
        let newest_policy = self.newest_policy(db, kind).await?;
        Ok(LoadedGap {
            gap: store::gaps::load(db, id, newest_policy).await?,
            pool: CandidatePool {
                people: Vec::new(),
                organization: organization.name,
                zone: organization.zone,
                newest_policy,
                model: self.model.clone(),
            },
            demo_offset: organization.demo_offset,
            conversation: None,
        })
    }
}
