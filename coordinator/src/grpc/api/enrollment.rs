//! `relay.v1.EnrollmentService`.

use relay_proto::v1::{self, enrollment_service_server::EnrollmentService};
use relay_wire::{FromWire, ToWire};
use tonic::Request;

use crate::{
    grpc::handler::{Reply, reply},
    identity::{Certificates, Redemption},
    services::Services,
};

pub struct EnrollmentApi {
    certificates: Certificates,
}

impl EnrollmentApi {
    pub fn new(services: &Services) -> Self {
        Self {
            certificates: services.certificates.clone(),
        }
    }
}

#[tonic::async_trait]
impl EnrollmentService for EnrollmentApi {
    async fn redeem(&self, request: Request<v1::RedeemRequest>) -> Reply<v1::RedeemResponse> {
        let request = request.into_inner();
        reply(async {
            let redemption = Redemption {
                secret: request.secret,
                csr: request.csr,
                account_name: request.account_name,
                worker: Option::from_wire(request.worker)?,
                device_name: request.device_name,
            };
            Ok(self.certificates.redeem(redemption).await?.to_wire())
        })
        .await
    }
}
