//! Workers and their grants.

use derive_new::new;
use relay_rules::{
    events::LeaseState,
    identity::{Account, Act, Budget, access},
    next_step::IdentityStep,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{
    Db, Page, Paged, Store, Tx,
    audit::NewEntry,
    workers::{Participation, WorkerView},
};
use relay_types::ids::{ProjectId, WorkerId};

use super::{
    caller::Caller,
    lookup::{find_organization_worker, find_project},
    transaction::{begin, begin_once},
};
use crate::hub::{Hub, Job};

#[derive(Clone, new)]
pub struct Workers {
    store: Store,
    hub: Hub,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GrantChange {
    Give,
    End,
}

impl Workers {
    pub async fn list(&self, caller: &Caller, page: Page) -> anyhow::Result<Paged<WorkerView>> {
        let mut db = self.store.connection().await?;
        Ok(store::workers::list(&mut db, &caller.account, page).await?)
    }

    /// With no `participation`, only checks that the worker is the caller's.
    pub async fn update(
        &self,
        caller: &Caller,
        name: &str,
        participation: Option<Participation>,
    ) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let worker = lock_own(&mut tx, &caller.account, name).await?;
        if let Some(participation) = participation {
            store::workers::set_participation(&mut tx, worker, participation).await?;
            let act = match participation {
                Participation::OptedIn => Act::WorkerOptedIn,
                Participation::OptedOut => Act::WorkerOptedOut,
            };
            audit_worker(&mut tx, caller, act, worker)
                .await?
                .record(&mut tx)
                .await?;
        }
        self.commit(tx).await
    }

    /// Lets an organization worker run within a budget, or with none takes that back.
    pub async fn approve(
        &self,
        caller: &Caller,
        name: &str,
        budget: Option<Budget>,
    ) -> anyhow::Result<()> {
        access::require_admin(&caller.account, "approve an organization worker")?;
        if let Some(budget) = budget {
            budget.check()?;
        }
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let worker = find_organization_worker(&mut tx, name).await?;
        store::workers::approve(&mut tx, worker, budget).await?;
        let limit =
            |tokens: Option<i64>| tokens.map_or("any".to_owned(), |tokens| tokens.to_string());
        let entry = match budget {
            Some(budget) => audit_worker(&mut tx, caller, Act::WorkerApproved, worker)
                .await?
                .detail(format!(
                    "{} tokens a task, {} a day",
                    limit(budget.task_tokens),
                    limit(budget.daily_tokens)
                )),
            None => audit_worker(&mut tx, caller, Act::WorkerApprovalEnded, worker).await?,
        };
        entry.record(&mut tx).await?;
        self.commit(tx).await
    }

    pub async fn revoke_grant(
        &self,
        caller: &Caller,
        worker: &str,
        project: &str,
    ) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let found = find_project(&mut tx, &caller.account, project).await?;
        let team = store::teams::load(&mut tx, &found.project, Some(caller.account.id)).await?;
        let worker = team.find_worker(&caller.account.person(), worker)?;
        if worker.owner.id != caller.account.id {
            access::require_manager(&caller.account, found.role, project)?;
        }
        change_grant(
            &mut tx,
            caller,
            worker.id,
            found.project.id,
            GrantChange::End,
        )
        .await?;
        self.commit(tx).await
    }

    pub async fn remove(&self, caller: &Caller, name: &str) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let worker = lock_own(&mut tx, &caller.account, name).await?;
        // A lost laptop's lease is unconfirmed, and must not keep its certificate alive.
        let leases = store::leases::open_of(&mut tx, worker).await?;
        let held = leases.iter().find(|lease| lease.state == LeaseState::Held);
        access::require_no_lease(held.map(|lease| lease.conversation), name)?;
        store::devices::revoke_workers(&mut tx, caller.account.id, worker).await?;
        store::workers::remove(&mut tx, worker).await?;
        audit_worker(&mut tx, caller, Act::WorkerRemoved, worker)
            .await?
            .record(&mut tx)
            .await?;
        self.commit(tx).await
    }

    /// This takes a worker's certificate, so a grant can be given only on the worker's machine.
    pub async fn set_grant(
        &self,
        caller: &Caller,
        project: &str,
        change: GrantChange,
        console_commands: &[String],
    ) -> anyhow::Result<ProjectId> {
        let worker = caller.worker()?;
        let mut tx = begin(&self.store, caller).await?;
        let found = find_project(&mut tx, &caller.account, project).await?;
        if change == GrantChange::Give {
            access::require_member(found.role, project)?;
        }
        let id = found.project.id;
        change_grant(&mut tx, caller, worker, id, change).await?;
        store::grants::set_console_commands(&mut tx, worker, id, console_commands).await?;
        self.commit(tx).await?;
        Ok(id)
    }

    /// Any of these changes can start or stop a task.
    async fn commit(&self, tx: Tx) -> anyhow::Result<()> {
        tx.commit().await?;
        self.hub.wake_job(Job::Scheduler);
        Ok(())
    }
}

/// Gives or ends a grant, and audits that unless it was so already.
pub async fn change_grant(
    db: &mut Db,
    caller: &Caller,
    worker: WorkerId,
    project: ProjectId,
    change: GrantChange,
) -> sqlx::Result<()> {
    let act = match change {
        GrantChange::Give if store::grants::insert(db, worker, project).await? => Act::Granted,
        GrantChange::End if store::grants::remove(db, worker, project).await? => Act::GrantRevoked,
        _ => return Ok(()),
    };
    audit_worker(db, caller, act, worker)
        .await?
        .project(project)
        .record(db)
        .await
}

/// An entry for the audit log, whose subject is the worker.
pub(super) async fn audit_worker(
    db: &mut Db,
    caller: &Caller,
    act: Act,
    worker: WorkerId,
) -> sqlx::Result<NewEntry> {
    Ok(caller.did(act, store::workers::full_name(db, worker).await?))
}

async fn lock_own(db: &mut Db, owner: &Account, written: &str) -> anyhow::Result<WorkerId> {
    let name = written
        .strip_prefix(&format!("{}/", owner.name))
        .unwrap_or(written);
    let unknown = || {
        Refusal::not_found(format!("you have no worker named {written:?}"))
            .next(IdentityStep::ListOwnWorkers)
    };
    Ok(store::workers::lock_own(db, owner.id, name)
        .await?
        .ok_or_else(unknown)?)
}
