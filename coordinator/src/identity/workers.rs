//! Workers and their grants.

use relay_proto::{
    Refusal,
    ids::{ProjectId, WorkerId},
    v1::{self, Act, InviteKind},
};

use super::find_project;
use crate::{
    coordinator::{Call, Coordinator},
    rules::access,
    store::{self, Db, Page, accounts::Account},
};

impl Coordinator {
    pub async fn list_workers(
        &self,
        call: &Call,
        request: v1::ListWorkersRequest,
    ) -> anyhow::Result<v1::ListWorkersResponse> {
        let page = Page::new(request.page_size, &request.page_token)?;
        let (workers, next_page_token) =
            store::workers::list(&mut *self.store.connection().await?, &call.account, page).await?;
        Ok(v1::ListWorkersResponse {
            workers,
            next_page_token,
        })
    }

    pub async fn create_worker_token(
        &self,
        call: &Call,
        _: v1::CreateWorkerTokenRequest,
    ) -> anyhow::Result<v1::CreateWorkerTokenResponse> {
        let (token, expires_at) = self.invite_self(call, InviteKind::Worker).await?;
        Ok(v1::CreateWorkerTokenResponse { token, expires_at })
    }

    pub async fn update_worker(
        &self,
        call: &Call,
        request: v1::UpdateWorkerRequest,
    ) -> anyhow::Result<v1::UpdateWorkerResponse> {
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let worker = lock_own(&mut tx, &call.account, &request.worker).await?;
            if let Some(opted_out) = request.opted_out {
                store::workers::set_opted_out(&mut tx, worker, opted_out).await?;
                let act = if opted_out {
                    Act::WorkerOptedOut
                } else {
                    Act::WorkerOptedIn
                };
                call.did(act, store::workers::full_name(&mut tx, worker).await?)
                    .record(&mut tx)
                    .await?;
            }
            self.commit_and_review(tx).await?;
        }
        Ok(v1::UpdateWorkerResponse {})
    }

    pub async fn approve_worker(
        &self,
        call: &Call,
        request: v1::ApproveWorkerRequest,
    ) -> anyhow::Result<v1::ApproveWorkerResponse> {
        access::require_admin(call.account.admin, "approve an organization worker")?;
        let limits = request
            .budget
            .map(|budget| [budget.task_tokens, budget.daily_tokens]);
        if limits.is_some_and(|limits| limits.into_iter().flatten().any(|tokens| tokens <= 0)) {
            return Err(Refusal::invalid("a budget is at least one token")
                .hint("Leave it out for no limit")
                .into());
        }
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let worker = find_organization_worker(&mut tx, &request.worker).await?;
            store::workers::approve(&mut tx, worker, request.budget).await?;
            let name = store::workers::full_name(&mut tx, worker).await?;
            let entry = match limits.map(|limits| {
                limits.map(|tokens| tokens.map_or("any".to_owned(), |tokens| tokens.to_string()))
            }) {
                Some([task, day]) => call
                    .did(Act::WorkerApproved, name)
                    .detail(format!("{task} tokens a task, {day} a day")),
                None => call.did(Act::WorkerApprovalEnded, name),
            };
            entry.record(&mut tx).await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::ApproveWorkerResponse {})
    }

    pub async fn revoke_grant(
        &self,
        call: &Call,
        request: v1::RevokeGrantRequest,
    ) -> anyhow::Result<v1::RevokeGrantResponse> {
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let project = find_project(&mut tx, &call.account, &request.project).await?;
            let team =
                store::workers::team(&mut tx, &project.clone().into(), Some(call.account.id))
                    .await?;
            let worker = &team
                .find_worker(&call.account.person(), &request.worker)?
                .is;
            if worker.owner.id != call.account.id {
                access::require_manager(call.account.admin, project.role, &project.name)?;
            }
            change_grant(&mut tx, call, worker.id, project.id, false).await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::RevokeGrantResponse {})
    }

    pub async fn remove_worker(
        &self,
        call: &Call,
        request: v1::RemoveWorkerRequest,
    ) -> anyhow::Result<v1::RemoveWorkerResponse> {
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let worker = lock_own(&mut tx, &call.account, &request.worker).await?;
            // A lost laptop's lease is unconfirmed, and must not keep its certificate alive.
            let held = store::leases::open_of(&mut tx, worker)
                .await?
                .filter(|(_, state)| *state == v1::LeaseState::Held);
            access::require_no_lease(held.map(|(conversation, _)| conversation), &request.worker)?;
            store::devices::revoke(&mut tx, call.account.id, Some(worker), None).await?;
            store::workers::remove(&mut tx, worker).await?;
            call.did(
                Act::WorkerRemoved,
                store::workers::full_name(&mut tx, worker).await?,
            )
            .record(&mut tx)
            .await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::RemoveWorkerResponse {})
    }

    /// Takes a worker's certificate, so a grant can be given only on the worker's machine.
    pub async fn set_grant(
        &self,
        call: &Call,
        request: v1::SetGrantRequest,
    ) -> anyhow::Result<v1::SetGrantResponse> {
        let mut tx = self.begin(call).await?;
        let project = find_project(&mut tx, &call.account, &request.project).await?;
        if request.granted {
            access::require_member(project.role, &project.name)?;
        }
        change_grant(&mut tx, call, call.worker()?, project.id, request.granted).await?;
        store::console::allow(
            &mut tx,
            call.worker()?,
            project.id,
            &request.console_commands,
        )
        .await?;
        self.commit_and_review(tx).await?;
        Ok(v1::SetGrantResponse {
            project_id: project.id.to_string(),
        })
    }
}

/// Gives or ends a grant, and audits that unless it was so already.
pub async fn change_grant(
    db: &mut Db,
    call: &Call,
    worker: WorkerId,
    project: ProjectId,
    granted: bool,
) -> sqlx::Result<()> {
    if store::workers::set_grant(db, worker, project, granted).await? {
        let act = if granted {
            Act::Granted
        } else {
            Act::GrantRevoked
        };
        call.did(act, store::workers::full_name(db, worker).await?)
            .project(project)
            .record(db)
            .await?;
    }
    Ok(())
}

pub(super) async fn find_organization_worker(
    db: &mut Db,
    written: &str,
) -> anyhow::Result<WorkerId> {
    let refusal = match store::workers::of_organization(db, written)
        .await?
        .as_slice()
    {
        [worker] => return Ok(*worker),
        [] => Refusal::not_found(format!("there is no organization worker named {written:?}"))
            .hint("See `relayctl worker list`"),
        _ => Refusal::new(
            v1::ErrorReason::Ambiguous,
            format!("several are named {written}"),
        )
        .hint("Write it as OWNER/NAME"),
    };
    Err(refusal.into())
}

async fn lock_own(db: &mut Db, owner: &Account, written: &str) -> anyhow::Result<WorkerId> {
    let name = written
        .strip_prefix(&format!("{}/", owner.name))
        .unwrap_or(written);
    let unknown = || {
        Refusal::not_found(format!("you have no worker named {written:?}"))
            .hint("See `relayctl worker list`. Only a worker's owner can change it")
    };
    Ok(store::workers::lock_own(db, owner.id, name)
        .await?
        .ok_or_else(unknown)?)
}
