//! `relay.v1.IntakeService`.

use relay_proto::v1::{self, intake_service_server::IntakeService};
use relay_rules::cover::intake::Cancellation;
use relay_wire::FromWire;
use tonic::Request;

use crate::{
    cover::Intake,
    grpc::handler::{Reply, reply},
    services::Services,
};

pub struct IntakeApi {
    intake: Intake,
}

impl IntakeApi {
    pub fn new(services: &Services) -> Self {
        Self {
            intake: services.intake.clone(),
        }
    }
}

#[tonic::async_trait]
impl IntakeService for IntakeApi {
    async fn report_cancellation(
        &self,
        request: Request<v1::ReportCancellationRequest>,
    ) -> Reply<v1::ReportCancellationResponse> {
        let (metadata, _, request) = request.into_parts();
        let authorization = metadata
            .get("authorization")
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default();
        reply(async {
            let cancellation = Cancellation::from_wire(request.cancellation.unwrap_or_default())?;
            let outcome = self.intake.report(authorization, cancellation).await?;
            Ok(v1::ReportCancellationResponse {
                gap: outcome.gap.to_string(),
                repeated: outcome.repeated,
            })
        })
        .await
    }
}
