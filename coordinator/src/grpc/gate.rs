//! The one layer that every call passes. Identity comes from the connection, and a service that is not listed here
//! is closed.

use std::{
    net::IpAddr,
    sync::Arc,
    task::{Context, Poll},
    time::Instant,
};

use futures::future::BoxFuture;
use relay_proto::{Refusal, v1::ErrorReason};
use tonic::{
    Code, Status,
    body::Body,
    transport::server::{TcpConnectInfo, TlsConnectInfo},
};
use tower::Service;

use super::status;
use crate::{
    coordinator::{Call, Coordinator},
    identity::fingerprint,
    throttle::Throttle,
};

#[derive(Clone, Copy, PartialEq)]
enum OpenTo {
    Anyone,
    /// For these two, the call itself holds the secret.
    Invitees,
    Sources,
    Accounts,
    Workers,
    WorkersEvenIfSuspended,
    AccountsAndWorkers,
}

fn open_to(path: &str) -> Option<OpenTo> {
    match path.rsplit_once('/')?.0 {
        "/grpc.health.v1.Health" => return Some(OpenTo::Anyone),
        "/grpc.reflection.v1.ServerReflection" | "/grpc.reflection.v1alpha.ServerReflection" => {
            return Some(OpenTo::Accounts);
        }
        _ => {}
    }
    match path.strip_prefix("/relay.v1.")?.split_once('/')? {
        ("EnrollmentService", _) => Some(OpenTo::Invitees),
        ("IntakeService", _) => Some(OpenTo::Sources),
        (
            "AccountService"
            | "AuditService"
            | "ProjectService"
            | "WorkerService"
            | "ConversationService"
            | "CoverService"
            | "RotaService"
            | "ServiceAccountService"
            | "WorkspaceService",
            _,
        ) => Some(OpenTo::Accounts),
        ("LeaseService", _) => Some(OpenTo::Workers),
        ("CertificateService", "ConfirmWorker") => Some(OpenTo::WorkersEvenIfSuspended),
        ("CertificateService" | "PackService", _) => Some(OpenTo::AccountsAndWorkers),
        _ => None,
    }
}

#[derive(Clone)]
pub struct Gate<S> {
    pub coordinator: Arc<Coordinator>,
    /// For invitees, and for sources.
    pub throttles: Arc<[Throttle; 2]>,
    pub inner: S,
}

impl<S> Service<http::Request<Body>> for Gate<S>
where
    S: Service<http::Request<Body>, Response = http::Response<Body>, Future: Send>
        + Clone
        + Send
        + 'static,
{
    type Response = S::Response;
    type Error = S::Error;
    type Future = BoxFuture<'static, Result<S::Response, S::Error>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, mut request: http::Request<Body>) -> Self::Future {
        // The service that was polled ready is the one to call.
        let spare = self.clone();
        let Self {
            coordinator,
            throttles,
            mut inner,
        } = std::mem::replace(self, spare);
        let connection = request.extensions().get::<TlsConnectInfo<TcpConnectInfo>>();
        let peer = connection
            .and_then(|connection| connection.get_ref().remote_addr())
            .map(|peer| peer.ip());
        let certificate = connection
            .and_then(TlsConnectInfo::peer_certs)
            .and_then(|chain| chain.first().map(|leaf| fingerprint(leaf)));
        let open_to = open_to(request.uri().path());
        let (path, began) = (request.uri().path().to_owned(), Instant::now());
        Box::pin(async move {
            let response = match admit(&coordinator, &throttles, open_to, peer, certificate).await {
                Err(error) => status(error).into_http(),
                Ok(None) => inner.call(request).await?,
                Ok(Some(call)) => {
                    let ending = call.ending.clone();
                    request.extensions_mut().insert(call);
                    tokio::select! {
                        response = inner.call(request) => response?,
                        refusal = ending.wait() => Status::from(refusal.clone()).into_http(),
                    }
                }
            };
            let code = response
                .headers()
                .get("grpc-status")
                .map_or(Code::Ok, |code| Code::from_bytes(code.as_bytes()));
            coordinator.metrics.count_call(&path, code, began.elapsed());
            Ok(response)
        })
    }
}

async fn admit(
    coordinator: &Coordinator,
    [logins, reports]: &[Throttle; 2],
    open_to: Option<OpenTo>,
    peer: Option<IpAddr>,
    certificate: Option<Vec<u8>>,
) -> anyhow::Result<Option<Call>> {
    let open_to = open_to.ok_or_else(|| {
        Refusal::forbidden("this coordinator has no such service").hint("It may need an upgrade")
    })?;
    match open_to {
        OpenTo::Invitees => return Ok(logins.admit(peer).map(|()| None)?),
        OpenTo::Sources | OpenTo::Anyone => return Ok(reports.admit(peer).map(|()| None)?),
        _ => {}
    }
    let certificate = certificate.ok_or_else(|| {
        Refusal::new(
            ErrorReason::Unauthenticated,
            "this call needs a client certificate",
        )
        .hint("Run `relayctl login INVITE`")
    })?;
    let call = coordinator
        .identify(certificate, open_to == OpenTo::WorkersEvenIfSuspended)
        .await?;
    match (open_to, call.worker) {
        (OpenTo::Accounts, Some(_)) => {
            Err(Refusal::forbidden("a worker's certificate cannot act for an account").into())
        }
        (OpenTo::Workers | OpenTo::WorkersEvenIfSuspended, None) => {
            Err(Refusal::forbidden("an account's certificate cannot act for a worker").into())
        }
        _ => Ok(Some(call)),
    }
}
