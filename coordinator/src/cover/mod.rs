//! Picks up the gaps that the scheduler and the rota record, and works each until it is covered or a person must decide.
//!
//! An operation is one transaction: lock the case, call a rule, advance, and write the gap with its messages.

mod gaps;
mod handoffs;
mod model;
mod outbox;
mod planner;
mod policy;
mod roster;
mod settings;
mod transports;
mod visits;

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use relay_program::describe;
use relay_proto::{
    ids::GapId,
    v1::{CoverPolicy, GapKind},
};
use relay_system::crash;
use tokio::task::JoinSet;

pub use self::{
    model::Model,
    planner::check_model,
    settings::{MailSettings, PlannerSettings},
    transports::{Transports, http_client, http_url},
    visits::{ShiftCard, View, Visit},
};
use crate::{
    coordinator::Coordinator,
    rules::{
        Conversation, Team,
        cover::{Gap, Pool, Subject, policy::built_in},
    },
    store::{self, Db, Tx},
};

const TICK: Duration = Duration::from_secs(1);

/// A locked gap, with all that its rules need.
struct Case {
    gap: Gap,
    pool: Pool,
    conversation: Option<(Conversation, Team)>,
    demo_offset: Option<i64>,
}

impl Coordinator {
    /// For as long as the coordinator serves. Deadlines and messages are rows, so a restart loses none and repeats none.
    pub async fn find_cover(self: &Arc<Self>) {
        let working = async {
            let mut planners = JoinSet::new();
            loop {
                while planners.try_join_next().is_some() {}
                for id in self.work_due_gaps(true).await {
                    planners.spawn(self.clone().plan(id));
                }
                let _ = tokio::time::timeout(TICK, self.gaps_due.notified()).await;
            }
        };
        tokio::join!(working, self.deliver());
    }

    /// With `may_plan`, returns the gaps whose planning the caller has taken on.
    async fn work_due_gaps(&self, may_plan: bool) -> Vec<GapId> {
        let due = async { store::gaps::due(&mut *self.store.connection().await?).await }.await;
        let mut claimed = Vec::new();
        for id in due
            .inspect_err(|error| tracing::warn!("cannot look for due gaps: {error}"))
            .unwrap_or_default()
        {
            match self
                .work(id, |gap, pool| may_plan && gap.claim_planning(pool))
                .await
            {
                Ok(is_claimed) => claimed.extend(is_claimed.then_some(id)),
                Err(error) => tracing::error!(gap = %id, "cannot advance: {}", describe(&error)),
            }
        }
        claimed
    }

    /// Applies a rule that cannot refuse, in a transaction of its own.
    async fn work<T>(
        &self,
        id: GapId,
        rule: impl FnOnce(&mut Gap, &Pool) -> T,
    ) -> anyhow::Result<T> {
        let mut tx = self.store.begin().await?;
        let mut case = self.lock_case(&mut tx, id).await?;
        case.gap.advance(&case.pool);
        let outcome = rule(&mut case.gap, &case.pool);
        self.commit_case(tx, case).await?;
        Ok(outcome)
    }

    async fn lock_case(&self, tx: &mut Tx, id: GapId) -> anyhow::Result<Case> {
        let conversation = match store::gaps::conversation_of(tx, id).await? {
            Some(conversation) => {
                let conversation = store::conversations::lock(tx, conversation)
                    .await?
                    .context("load the conversation")?;
                let team = store::workers::team(tx, &conversation.project, None).await?;
                Some((conversation, team))
            }
            None => store::rota::lock(tx).await.map(|()| None)?,
        };
        let mut case = Case {
            conversation,
            ..self.read_case(tx, id).await?
        };
        if let Some((conversation, team)) = &case.conversation {
            case.pool.people = store::pools::for_project(tx, conversation.project.id, team).await?;
        } else if let Some(shift) = case.gap.shift() {
            case.pool.people = store::pools::for_shift(tx, shift).await?;
        }
        if let Subject::Conversation { named: true, .. } = case.gap.subject {
            case.pool
                .people
                .retain(|person| case.gap.offers.iter().any(|offer| offer.to == person.id));
        }
        Ok(case)
    }

    /// With no lock, and nobody in its pool.
    async fn read_case(&self, db: &mut Db, id: GapId) -> anyhow::Result<Case> {
        let kind = if store::gaps::conversation_of(db, id).await?.is_some() {
            GapKind::Conversation
        } else {
            GapKind::Shift
        };
        let (organization, newest_policy) = (
            store::organization::get(db).await?,
            self.newest_policy(db, kind).await?,
        );
        let pool = Pool {
            people: Vec::new(),
            zone: organization.zone,
            newest_policy,
            model: self.model.as_ref().map(Model::label),
        };
        Ok(Case {
            gap: store::gaps::load(db, id, newest_policy).await?,
            pool,
            conversation: None,
            demo_offset: organization.demo_offset,
        })
    }

    async fn newest_policy(&self, db: &mut Db, kind: GapKind) -> sqlx::Result<CoverPolicy> {
        Ok(store::organization::policy(db, kind)
            .await?
            .unwrap_or_else(|| built_in(kind, self.settings.policy().offer_term)))
    }

    /// Advances the gap, and writes it with its messages. One that is blocked may advance it further.
    async fn save_case(&self, db: &mut Db, case: &mut Case) -> anyhow::Result<()> {
        case.gap.advance(&case.pool);
        while !case.gap.effects.notices.is_empty() {
            if self.post(db, case).await? {
                case.gap.advance(&case.pool);
            }
        }
        Ok(store::gaps::save(db, &case.gap).await?)
    }

    async fn commit_case(&self, mut tx: Tx, mut case: Case) -> anyhow::Result<()> {
        self.save_case(&mut tx, &mut case).await?;
        let gap_before = case.conversation.as_ref().and_then(|(it, _)| it.gap);
        case.conversation
            .iter_mut()
            .for_each(|(it, team)| it.follow(&case.gap, team));
        match case
            .conversation
            .filter(|(it, _)| !it.changes.events.is_empty() || it.gap != gap_before)
        {
            Some((conversation, team)) => {
                self.commit("cover", tx, &conversation, Some(&team)).await?
            }
            None => {
                crash::point("cover", "written");
                tx.commit().await?;
                crash::point("cover", "committed");
            }
        }
        self.mail_due.notify_one();
        if case.gap.due_at.is_some_and(|due| due <= case.gap.now) {
            self.gaps_due.notify_one();
        }
        Ok(())
    }
}
