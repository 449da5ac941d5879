//! `relay.v1.ServiceAccountService`.

use jiff::SignedDuration;
use relay_proto::v1::{self, service_account_service_server::ServiceAccountService};
use relay_wire::ToWire;
use tonic::Request;

use crate::{
    grpc::{
        handler::{Reply, respond},
        requests::role_or_member,
    },
    identity::ServiceAccounts,
    services::Services,
};

pub struct ServiceAccountApi {
    service_accounts: ServiceAccounts,
}

impl ServiceAccountApi {
    pub fn new(services: &Services) -> Self {
        Self {
            service_accounts: services.service_accounts.clone(),
        }
    }
}

#[tonic::async_trait]
impl ServiceAccountService for ServiceAccountApi {
    async fn create_service_account(
        &self,
        request: Request<v1::CreateServiceAccountRequest>,
    ) -> Reply<v1::CreateServiceAccountResponse> {
        respond(request, |caller, request| async move {
            let role = role_or_member(request.role)?;
            let credential = self
                .service_accounts
                .create(&caller, &request.name, &request.project, role, &request.csr)
                .await?;
            Ok(v1::CreateServiceAccountResponse {
                certificate: Some(credential.certificate.to_wire()),
                ca_pem: credential.ca_pem,
            })
        })
        .await
    }

    async fn rotate_service_account(
        &self,
        request: Request<v1::RotateServiceAccountRequest>,
    ) -> Reply<v1::RotateServiceAccountResponse> {
        respond(request, |caller, request| async move {
            let grace = request.grace.unwrap_or_default();
            let grace = SignedDuration::from_secs(grace.seconds)
                .saturating_add(SignedDuration::from_nanos(grace.nanos.into()));
            let credential = self
                .service_accounts
                .rotate(&caller, &request.name, grace, &request.csr)
                .await?;
            Ok(v1::RotateServiceAccountResponse {
                certificate: Some(credential.certificate.to_wire()),
                ca_pem: credential.ca_pem,
            })
        })
        .await
    }
}
