//! `relay.v1.AuditService`.

use relay_proto::v1::{self, audit_service_server::AuditService};
use relay_store::{Page, audit::AuditFilter};
use relay_wire::ToWire;
use tonic::Request;

use crate::{
    grpc::handler::{Reply, respond},
    identity::Accounts,
    services::Services,
};

pub struct AuditApi {
    accounts: Accounts,
}

impl AuditApi {
    pub fn new(services: &Services) -> Self {
        Self {
            accounts: services.accounts.clone(),
        }
    }
}

#[tonic::async_trait]
impl AuditService for AuditApi {
    async fn list_audit_entries(
        &self,
        request: Request<v1::ListAuditEntriesRequest>,
    ) -> Reply<v1::ListAuditEntriesResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let filter = AuditFilter {
                project: &request.project,
                actor: &request.actor,
            };
            let found = self
                .accounts
                .list_audit_entries(&caller, filter, page)
                .await?;
            let entries = found.items.into_iter().map(|entry| v1::AuditEntry {
                number: entry.number,
                at: Some(entry.at.to_wire()),
                actor: entry.actor,
                act: entry.act.to_wire(),
                project: entry.project,
                subject: entry.subject,
                detail: entry.detail,
            });
            Ok(v1::ListAuditEntriesResponse {
                entries: entries.collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }
}
