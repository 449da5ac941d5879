//! The gRPC door: TLS, one layer that denies by default, and handlers that only pass calls on.

mod gate;
mod services;

use std::{convert::Infallible, net::Shutdown, os::fd::AsFd, sync::Arc, time::Duration};

use relay_program::telemetry;
use relay_proto::{COMMENTED_DESCRIPTORS, Refusal, v1};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Status, transport::Server};
use tonic_health::{ServingStatus, server::HealthReporter};

use self::{gate::Gate, services::Door};
use crate::{
    coordinator::{Coordinator, refusal_for},
    monitor::Unreadiness,
    throttle::Throttle,
};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection with no certificate is only for an invite or a cancellation, and must not hold a socket for long.
const ANONYMOUS_LIFE: Duration = Duration::from_secs(15);
const MAX_ROSTER_BYTES: usize = 32 << 20;
const KEEPALIVE: Duration = Duration::from_secs(30);
const HEALTH_INTERVAL: Duration = Duration::from_secs(1);
/// How long calls in flight get after a stop signal.
const DRAIN: Duration = Duration::from_secs(5);

pub async fn serve(coordinator: Arc<Coordinator>, listener: TcpListener) -> anyhow::Result<()> {
    let (connections, incoming) = mpsc::channel(64);
    let acceptor = tokio::spawn(accept(
        listener,
        TlsAcceptor::from(Arc::new(coordinator.keys.server_config()?)),
        connections,
    ));
    let (door, gated) = (Door(coordinator.clone()), coordinator.clone());
    let throttles = Arc::new([
        Throttle::of_logins(&coordinator.settings),
        Throttle::of_visits(&coordinator.settings),
    ]);
    let (reporter, health) = tonic_health::server::health_reporter();
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(COMMENTED_DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
    };
    let server = Server::builder()
        .http2_keepalive_interval(Some(KEEPALIVE))
        .trace_fn(|request| {
            let parent = request
                .headers()
                .get(telemetry::TRACEPARENT)
                .and_then(|parent| parent.to_str().ok());
            telemetry::joined(
                tracing::error_span!("rpc", otel.name = request.uri().path()),
                parent,
            )
        })
        .layer(tower::layer::layer_fn(move |inner| Gate {
            coordinator: gated.clone(),
            throttles: throttles.clone(),
            inner,
        }))
        .add_service(
            v1::enrollment_service_server::EnrollmentServiceServer::new(door.clone())
                .max_decoding_message_size(16 << 10),
        )
        .add_service(v1::account_service_server::AccountServiceServer::new(
            door.clone(),
        ))
        .add_service(v1::certificate_service_server::CertificateServiceServer::new(door.clone()))
        .add_service(health)
        .add_service(reflection().build_v1()?)
        .add_service(reflection().build_v1alpha()?)
        .add_service(
            v1::service_account_service_server::ServiceAccountServiceServer::new(door.clone()),
        )
        .add_service(v1::audit_service_server::AuditServiceServer::new(
            door.clone(),
        ))
        .add_service(v1::project_service_server::ProjectServiceServer::new(
            door.clone(),
        ))
        .add_service(v1::worker_service_server::WorkerServiceServer::new(
            door.clone(),
        ))
        .add_service(v1::conversation_service_server::ConversationServiceServer::new(door.clone()))
        .add_service(v1::cover_service_server::CoverServiceServer::new(
            door.clone(),
        ))
        .add_service(
            v1::rota_service_server::RotaServiceServer::new(door.clone())
                .max_decoding_message_size(MAX_ROSTER_BYTES),
        )
        .add_service(
            v1::intake_service_server::IntakeServiceServer::new(door.clone())
                .max_decoding_message_size(16 << 10),
        )
        .add_service(v1::workspace_service_server::WorkspaceServiceServer::new(
            door.clone(),
        ))
        .add_service(v1::pack_service_server::PackServiceServer::new(
            door.clone(),
        ))
        .add_service(v1::lease_service_server::LeaseServiceServer::new(door))
        .serve_with_incoming_shutdown(
            ReceiverStream::new(incoming),
            coordinator.shutdown.cancelled(),
        );
    let drained = async {
        coordinator.shutdown.cancelled().await;
        acceptor.abort();
        tokio::time::sleep(DRAIN).await;
    };
    tokio::select! {
        served = server => Ok(served?),
        () = drained => Ok(()),
        served = report_health(&coordinator, reporter) => served,
    }
}

/// Ends only if the database has been restored under this coordinator, whose fences are then of the wrong epoch.
async fn report_health(coordinator: &Coordinator, reporter: HealthReporter) -> anyhow::Result<()> {
    let mut was_away = false;
    loop {
        let unreadiness = coordinator.unreadiness().await;
        let is_away = unreadiness == Some(Unreadiness::NoDatabase);
        match (std::mem::replace(&mut was_away, is_away), is_away) {
            (false, true) => {
                let fault = tokio::time::timeout(HEALTH_INTERVAL, coordinator.store.fault())
                    .await
                    .ok()
                    .flatten();
                tracing::error!(
                    "the database does not answer: {}",
                    fault.as_deref().unwrap_or("not in time")
                );
            }
            (true, false) if unreadiness.is_none() => tracing::info!("the database answers again"),
            _ => {}
        }
        if unreadiness == Some(Unreadiness::Restored) {
            return Err(Refusal::wrong_state(
                "the database has been restored since this coordinator started",
            )
            .hint("Start it again")
            .into());
        }
        reporter
            .set_service_status(
                "",
                if unreadiness.is_some() {
                    ServingStatus::NotServing
                } else {
                    ServingStatus::Serving
                },
            )
            .await;
        tokio::time::sleep(HEALTH_INTERVAL).await;
    }
}

/// Handshakes run side by side, so that a silent client holds up nobody.
async fn accept(
    listener: TcpListener,
    tls: TlsAcceptor,
    connections: mpsc::Sender<Result<TlsStream<TcpStream>, Infallible>>,
) {
    loop {
        let (socket, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let _ = socket.set_nodelay(true);
        let (handshake, connections) = (
            tokio::time::timeout(HANDSHAKE_TIMEOUT, tls.accept(socket)),
            connections.clone(),
        );
        tokio::spawn(async move {
            match handshake.await {
                Ok(Ok(stream)) => {
                    let (socket, session) = stream.get_ref();
                    let anonymous = session
                        .peer_certificates()
                        .is_none()
                        .then(|| socket.as_fd().try_clone_to_owned());
                    let _ = connections.send(Ok(stream)).await;
                    drop(connections);
                    if let Some(Ok(socket)) = anonymous {
                        tokio::time::sleep(ANONYMOUS_LIFE).await;
                        let _ = std::net::TcpStream::from(socket).shutdown(Shutdown::Both);
                    }
                }
                Ok(Err(error)) => tracing::debug!(%peer, "the handshake failed: {error}"),
                Err(_) => tracing::debug!(%peer, "the handshake timed out"),
            }
        });
    }
}

fn status(error: anyhow::Error) -> Status {
    refusal_for(&error).into()
}
