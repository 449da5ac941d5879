//! A file for each service of the protocol. A handler converts its request, calls one operation,
//! and converts the result.

mod account;
mod audit;
mod certificate;
mod checkout;
mod conversation;
mod cover;
mod enrollment;
mod image;
mod intake;
mod lease;
mod pack;
mod project;
mod rota;
mod service_account;
mod worker;
mod workspace;

use relay_proto::v1::{
    account_service_server::AccountServiceServer, audit_service_server::AuditServiceServer,
    certificate_service_server::CertificateServiceServer,
    checkout_service_server::CheckoutServiceServer,
    conversation_service_server::ConversationServiceServer,
    cover_service_server::CoverServiceServer, enrollment_service_server::EnrollmentServiceServer,
    image_service_server::ImageServiceServer, intake_service_server::IntakeServiceServer,
    lease_service_server::LeaseServiceServer, pack_service_server::PackServiceServer,
    project_service_server::ProjectServiceServer, rota_service_server::RotaServiceServer,
    service_account_service_server::ServiceAccountServiceServer,
    worker_service_server::WorkerServiceServer, workspace_service_server::WorkspaceServiceServer,
};
use relay_types::prompts::MAX_IMAGE_BYTES;
use tonic::service::Routes;

use super::announced::Announced;
use crate::services::Services;

/// The largest request that comes with no certificate.
const MAX_ANONYMOUS_BYTES: usize = 16 << 10;
/// The largest image, and the fields beside it.
const MAX_UPLOAD_BYTES: usize = MAX_IMAGE_BYTES + (16 << 10);

pub fn routes(services: &Services, announced: Announced) -> Routes {
    let account = account::AccountApi::new(services, announced);
    let audit = audit::AuditApi::new(services);
    let certificate = certificate::CertificateApi::new(services);
    let checkout = checkout::CheckoutApi::new(services);
    let conversation = conversation::ConversationApi::new(services, announced.epoch);
    let cover = cover::CoverApi::new(services);
    let enrollment = enrollment::EnrollmentApi::new(services);
    let image = image::ImageApi::new(services);
    let intake = intake::IntakeApi::new(services);
    let lease = lease::LeaseApi::new(services, announced);
    let pack = pack::PackApi::new(services);
    let project = project::ProjectApi::new(services);
    let rota = rota::RotaApi::new(services);
    let service_account = service_account::ServiceAccountApi::new(services);
    let worker = worker::WorkerApi::new(services);
    let workspace = workspace::WorkspaceApi::new(services);
    Routes::default()
        .add_service(AccountServiceServer::new(account))
        .add_service(AuditServiceServer::new(audit))
        .add_service(CertificateServiceServer::new(certificate))
        .add_service(CheckoutServiceServer::new(checkout))
        .add_service(ConversationServiceServer::new(conversation))
        .add_service(CoverServiceServer::new(cover))
        .add_service(
            EnrollmentServiceServer::new(enrollment).max_decoding_message_size(MAX_ANONYMOUS_BYTES),
        )
        .add_service(
            IntakeServiceServer::new(intake).max_decoding_message_size(MAX_ANONYMOUS_BYTES),
        )
        .add_service(ImageServiceServer::new(image).max_decoding_message_size(MAX_UPLOAD_BYTES))
        .add_service(LeaseServiceServer::new(lease))
        .add_service(PackServiceServer::new(pack))
        .add_service(ProjectServiceServer::new(project))
        .add_service(
            RotaServiceServer::new(rota).max_decoding_message_size(relay_proto::MAX_ROSTER_BYTES),
        )
        .add_service(ServiceAccountServiceServer::new(service_account))
        .add_service(WorkerServiceServer::new(worker))
        .add_service(WorkspaceServiceServer::new(workspace))
}
