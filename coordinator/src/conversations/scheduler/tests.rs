//! The scheduler and the store together, on a real database with no worker and no door.

use std::{sync::Arc, time::Duration};

use relay_rules::{
    conversations::{Conversation, FirstTask, Head, NewConversation, Phase, Policy, Project},
    events::{LeaseState, StopReason, TaskState},
    identity::{AccountKind, Funding, Mode, Role, WorkerProfile},
};
use relay_store as store;
use relay_store::{scheduling::Scope, scratch::ScratchDatabase};
use relay_types::ids::{
    AccountId, ConnectionId, ConversationId, Epoch, Fence, ProjectId, WorkerId,
};

use super::Scheduler;
use crate::{
    conversations::{committer::Committer, uptime::Uptime},
    hub::Hub,
    metrics::Metrics,
};

const POLICY: Policy = Policy {
    default_quota: 1 << 30,
    undo_term: Duration::from_hours(24),
    lease_term: Duration::from_mins(2),
    offer_term: Duration::from_hours(1),
    approval_term: Duration::from_mins(10),
    check_retries: 2,
    max_prompt_bytes: 1 << 20,
    max_image_bytes: 1 << 20,
};

/// One member with one granted worker, which is offline.
struct Fixture {
    database: ScratchDatabase,
    scheduler: Scheduler,
    account: AccountId,
    project: Project,
    worker: WorkerId,
}

fn base() -> Head {
    let id = "1".repeat(40);
    Head {
        commit: id.parse().unwrap(),
        tree: id.parse().unwrap(),
    }
}

impl Fixture {
    async fn new() -> anyhow::Result<Self> {
        let database = ScratchDatabase::start().await?;
        let mut db = database.store.connection().await?;
        store::cluster::create_if_absent(&mut db, "pin", Mode::Real).await?;
        let account = store::accounts::invite(&mut db, "alex", AccountKind::Admin)
            .await?
            .unwrap()
            .id;
        let project = Project {
            id: ProjectId::random(),
            name: "toolkit".into(),
            check: None,
            setup: None,
            at_limit: None,
        };
        store::projects::insert(&mut db, &project, base(), base().commit).await?;
        store::members::set_role(&mut db, project.id, account, Role::Member).await?;
        let profile = WorkerProfile {
            name: "laptop".into(),
            adapter: "codex".into(),
            funding: Some(Funding::Personal),
        };
        let worker = store::workers::insert(&mut db, account, &profile)
            .await?
            .unwrap();
        store::grants::insert(&mut db, worker, project.id).await?;
        let hub = Hub::alone();
        let committer = Committer::new(hub.clone(), Arc::new(Metrics::new()?));
        let scheduler = Scheduler::new(database.store.clone(), committer, hub, POLICY);
        Ok(Self {
            database,
            scheduler,
            account,
            project,
            worker,
        })
    }

    async fn start(&self) -> anyhow::Result<ConversationId> {
        let mut tx = self.database.store.begin().await?;
        let team = store::teams::load(&mut tx, &self.project, None).await?;
        let new = NewConversation {
            id: ConversationId::random(),
            project: self.project.clone(),
            base: base(),
            now: store::cluster::now(&mut tx).await?,
        };
        let first = FirstTask {
            prompt: "Work.",
            ..FirstTask::default()
        };
        let conversation = Conversation::start(
            new,
            first,
            None,
            team.require_member(self.account)?,
            &team,
            &POLICY,
        )?;
        self.scheduler
            .committer
            .commit("test", tx, &conversation)
            .await?;
        Ok(conversation.id)
    }

    async fn connect(&self) -> anyhow::Result<()> {
        let mut db = self.database.store.connection().await?;
        store::connections::connect(
            &mut db,
            self.worker,
            ConnectionId::random(),
            None,
            1,
            Duration::from_hours(1),
        )
        .await?;
        Ok(())
    }

    /// Runs one round, and returns the conversation as it then stands. Nothing may be left due.
    async fn after_a_round(
        &self,
        id: ConversationId,
        term: Duration,
    ) -> anyhow::Result<Conversation> {
        let mut uptime = Uptime::new(term, Duration::MAX / 2);
        self.scheduler.advance_due(&mut uptime, Scope::All).await?;
        assert_eq!(self.scheduler.due(uptime.silence(), Scope::All).await?, []);
        let mut db = self.database.store.connection().await?;
        Ok(store::conversations::load(&mut db, id).await?.unwrap())
    }
}

#[tokio::test]
async fn a_worker_gets_one_task_at_a_time_once_it_is_online() -> anyhow::Result<()> {
    let fixture = Fixture::new().await?;
    let first = fixture.start().await?;
    let second = fixture.start().await?;
    let state = async |id| {
        anyhow::Ok(
            fixture
                .after_a_round(id, POLICY.lease_term)
                .await?
                .task
                .state(),
        )
    };
    assert_eq!(state(first).await?, TaskState::Queued);

    fixture.connect().await?;
    assert_eq!(state(first).await?, TaskState::Running);
    assert_eq!(state(second).await?, TaskState::Queued);

    let mut db = fixture.database.store.connection().await?;
    store::projects::set_check(&mut db, fixture.project.id, Some("make test".into())).await?;
    let voided = fixture.after_a_round(second, POLICY.lease_term).await?;
    assert_eq!(
        voided.task.phase,
        Phase::Checkpointed(StopReason::TermsChanged.into())
    );

    store::grants::remove(&mut db, fixture.worker, fixture.project.id).await?;
    let stopping = fixture.after_a_round(first, POLICY.lease_term).await?;
    assert_eq!(stopping.task.state(), TaskState::Pausing);
    assert_eq!(stopping.task.reason(), Some(StopReason::GrantRevoked));
    Ok(())
}

#[tokio::test]
async fn a_lease_lapses_only_once_the_coordinator_has_served_a_whole_term() -> anyhow::Result<()> {
    let fixture = Fixture::new().await?;
    let id = fixture.start().await?;
    fixture.connect().await?;
    let generation = fixture
        .after_a_round(id, POLICY.lease_term)
        .await?
        .generation();
    let fence = Fence {
        conversation: id,
        generation,
        epoch: Epoch::random(),
    };
    let mut db = fixture.database.store.connection().await?;
    assert!(!store::leases::extend(&mut db, fence, WorkerId::random(), Duration::ZERO).await?);
    assert!(store::leases::extend(&mut db, fence, fixture.worker, Duration::ZERO).await?);

    assert_eq!(
        fixture
            .after_a_round(id, POLICY.lease_term)
            .await?
            .lease_state(),
        LeaseState::Held
    );
    assert_eq!(
        fixture
            .after_a_round(id, Duration::ZERO)
            .await?
            .lease_state(),
        LeaseState::Unconfirmed
    );
    assert!(!store::leases::extend(&mut db, fence, fixture.worker, POLICY.lease_term).await?);
    Ok(())
}
