//! `relay.v1.WorkerService`.

use relay_proto::v1::{self, worker_service_server::WorkerService};
use relay_rules::identity::InviteKind;
use relay_store::{
    Page,
    workers::{Participation, WorkerView},
};
use relay_wire::{FromWire, ToWire};
use tonic::Request;

use crate::{
    grpc::handler::{Reply, respond},
    identity::{Invites, Workers},
    services::Services,
};

pub struct WorkerApi {
    invites: Invites,
    workers: Workers,
}

impl WorkerApi {
    pub fn new(services: &Services) -> Self {
        Self {
            invites: services.invites.clone(),
            workers: services.workers.clone(),
        }
    }
}

#[tonic::async_trait]
impl WorkerService for WorkerApi {
    async fn list_workers(
        &self,
        request: Request<v1::ListWorkersRequest>,
    ) -> Reply<v1::ListWorkersResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.workers.list(&caller, page).await?;
            Ok(v1::ListWorkersResponse {
                workers: found.items.into_iter().map(write_worker).collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn create_worker_token(
        &self,
        request: Request<v1::CreateWorkerTokenRequest>,
    ) -> Reply<v1::CreateWorkerTokenResponse> {
        respond(request, |caller, _| async move {
            let issued = self
                .invites
                .invite_self(&caller, InviteKind::Worker)
                .await?;
            Ok(v1::CreateWorkerTokenResponse {
                token: issued.invite.to_string(),
                expires_at: Some(issued.expires_at.to_wire()),
            })
        })
        .await
    }

    async fn update_worker(
        &self,
        request: Request<v1::UpdateWorkerRequest>,
    ) -> Reply<v1::UpdateWorkerResponse> {
        respond(request, |caller, request| async move {
            let participation = match request.opted_out {
                Some(true) => Some(Participation::OptedOut),
                Some(false) => Some(Participation::OptedIn),
                None => None,
            };
            self.workers
                .update(&caller, &request.worker, participation)
                .await?;
            Ok(v1::UpdateWorkerResponse {})
        })
        .await
    }

    async fn approve_worker(
        &self,
        request: Request<v1::ApproveWorkerRequest>,
    ) -> Reply<v1::ApproveWorkerResponse> {
        respond(request, |caller, request| async move {
            let budget = Option::from_wire(request.budget)?;
            self.workers
                .approve(&caller, &request.worker, budget)
                .await?;
            Ok(v1::ApproveWorkerResponse {})
        })
        .await
    }

    async fn revoke_grant(
        &self,
        request: Request<v1::RevokeGrantRequest>,
    ) -> Reply<v1::RevokeGrantResponse> {
        respond(request, |caller, request| async move {
            self.workers
                .revoke_grant(&caller, &request.worker, &request.project)
                .await?;
            Ok(v1::RevokeGrantResponse {})
        })
        .await
    }

    async fn remove_worker(
        &self,
        request: Request<v1::RemoveWorkerRequest>,
    ) -> Reply<v1::RemoveWorkerResponse> {
        respond(request, |caller, request| async move {
            self.workers.remove(&caller, &request.worker).await?;
            Ok(v1::RemoveWorkerResponse {})
        })
        .await
    }
}

fn write_worker(worker: WorkerView) -> v1::Worker {
    v1::Worker {
        busy: worker.is_busy(),
        name: worker.name,
        owner: worker.owner,
        online: worker.online,
        adapter: worker.adapter,
        funding: worker.funding.to_wire(),
        slots: worker.slots,
        running: worker.running,
        opted_out: worker.opted_out,
        projects: worker.projects,
        last_seen_at: worker.last_seen_at.to_wire(),
        suspended: worker.suspended,
        usage: worker.usage.to_wire(),
        budget: worker.budget.to_wire(),
    }
}
