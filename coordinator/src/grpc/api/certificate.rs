//! `relay.v1.CertificateService`.

use relay_proto::v1::{self, certificate_service_server::CertificateService};
use relay_wire::ToWire;
use tonic::Request;

use crate::{
    grpc::handler::{Reply, respond},
    identity::Certificates,
    services::Services,
};

pub struct CertificateApi {
    certificates: Certificates,
}

impl CertificateApi {
    pub fn new(services: &Services) -> Self {
        Self {
            certificates: services.certificates.clone(),
        }
    }
}

#[tonic::async_trait]
impl CertificateService for CertificateApi {
    async fn renew_certificate(
        &self,
        request: Request<v1::RenewCertificateRequest>,
    ) -> Reply<v1::RenewCertificateResponse> {
        respond(request, |caller, request| async move {
            let certificate = self.certificates.renew(&caller, &request.csr).await?;
            Ok(v1::RenewCertificateResponse {
                certificate: Some(certificate.to_wire()),
            })
        })
        .await
    }

    async fn confirm_worker(
        &self,
        request: Request<v1::ConfirmWorkerRequest>,
    ) -> Reply<v1::ConfirmWorkerResponse> {
        respond(request, |caller, request| async move {
            self.certificates
                .confirm_worker(&caller, &request.secret)
                .await?;
            Ok(v1::ConfirmWorkerResponse {})
        })
        .await
    }
}
