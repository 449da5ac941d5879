//! Serves the protocol, with health and reflection beside it.

use std::{sync::Arc, time::Duration};

use relay_program::telemetry;
use relay_proto::COMMENTED_DESCRIPTORS;
use tokio::{
    net::TcpListener,
    sync::{mpsc, watch},
};
use tokio_rustls::TlsAcceptor;
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};
use tonic_health::{ServingStatus, server::HealthReporter};

use super::{accept::accept, announced::Announced, api, auth::AuthLayer};
use crate::{health::Readiness, metrics::Metrics, services::Services, throttle::Allowances};

const KEEPALIVE: Duration = Duration::from_secs(30);
/// How long calls in flight get after a stop signal.
const GRACE: Duration = Duration::from_secs(5);

pub struct Server {
    pub services: Services,
    pub announced: Announced,
    pub tls: rustls::ServerConfig,
    pub allowances: Allowances,
    pub metrics: Arc<Metrics>,
    pub readiness: watch::Receiver<Readiness>,
}

impl Server {
    pub async fn serve(
        self,
        listener: TcpListener,
        shutdown: CancellationToken,
    ) -> anyhow::Result<()> {
        let (connections, incoming) = mpsc::channel(64);
        let tls = TlsAcceptor::from(Arc::new(self.tls));
        let acceptor = AbortOnDropHandle::new(tokio::spawn(accept(listener, tls, connections)));
        let (reporter, health) = tonic_health::server::health_reporter();
        let _reporting = AbortOnDropHandle::new(tokio::spawn(report(self.readiness, reporter)));
        let routes = api::routes(&self.services, self.announced)
            .add_service(health)
            .add_service(reflection().build_v1()?)
            .add_service(reflection().build_v1alpha()?);
        let server = tonic::transport::Server::builder()
            .http2_keepalive_interval(Some(KEEPALIVE))
            .trace_fn(span)
            .layer(AuthLayer::new(
                self.services.authenticator.clone(),
                self.allowances,
                self.metrics,
            ))
            .add_routes(routes)
            .serve_with_incoming_shutdown(ReceiverStream::new(incoming), shutdown.cancelled());
        let grace_ended = async {
            shutdown.cancelled().await;
            acceptor.abort();
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            served = server => Ok(served?),
            () = grace_ended => Ok(()),
        }
    }
}

fn reflection() -> tonic_reflection::server::Builder<'static> {
    tonic_reflection::server::Builder::configure()
        .register_encoded_file_descriptor_set(COMMENTED_DESCRIPTORS)
        .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
}

/// A call's span, in the caller's trace if it sent one.
fn span(request: &http::Request<()>) -> tracing::Span {
    let parent = request
        .headers()
        .get(telemetry::TRACEPARENT)
        .and_then(|parent| parent.to_str().ok());
    let span = tracing::error_span!("rpc", otel.name = request.uri().path());
    telemetry::joined(span, parent)
}

async fn report(mut readiness: watch::Receiver<Readiness>, reporter: HealthReporter) {
    while readiness.changed().await.is_ok() {
        let status = match *readiness.borrow_and_update() {
            Readiness::Ready => ServingStatus::Serving,
            _ => ServingStatus::NotServing,
        };
        reporter.set_service_status("", status).await;
    }
}
