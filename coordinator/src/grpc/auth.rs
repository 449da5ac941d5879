//! The one layer that every call passes. Identity comes from the connection, and a service that is
//! not listed here is closed.

use std::{
    net::IpAddr,
    sync::Arc,
    task::{Context, Poll},
    time::Instant,
};

use futures::future::BoxFuture;
use relay_rules::{
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};
use tonic::{
    Code,
    body::Body,
    transport::server::{TcpConnectInfo, TlsConnectInfo},
};
use tower::{Layer, Service};

use super::handler::status;
use crate::{
    identity::{Authenticator, Caller, Suspended, fingerprint},
    metrics::Metrics,
    throttle::{Allowances, Throttle},
};

const APPEND_EVENTS: &str = "/relay.v1.LeaseService/AppendEvents";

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
            | "CheckoutService"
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
        ("CertificateService" | "ImageService" | "PackService", _) => {
            Some(OpenTo::AccountsAndWorkers)
        }
        _ => None,
    }
}

#[derive(Clone)]
pub struct AuthLayer(Arc<Admission>);

#[derive(Clone)]
pub struct AuthService<S> {
    admission: Arc<Admission>,
    inner: S,
}

struct Admission {
    authenticator: Authenticator,
    logins: Throttle,
    reports: Throttle,
    metrics: Arc<Metrics>,
}

/// What the connection says of its other end.
struct Peer {
    address: Option<IpAddr>,
    fingerprint: Option<Vec<u8>>,
}

impl AuthLayer {
    pub fn new(
        authenticator: Authenticator,
        allowances: Allowances,
        metrics: Arc<Metrics>,
    ) -> Self {
        Self(Arc::new(Admission {
            authenticator,
            logins: Throttle::of_logins(allowances),
            reports: Throttle::of_visits(allowances),
            metrics,
        }))
    }
}

impl<S> Layer<S> for AuthLayer {
    type Service = AuthService<S>;

    fn layer(&self, inner: S) -> Self::Service {
        AuthService {
            admission: self.0.clone(),
            inner,
        }
    }
}

impl<S> Service<http::Request<Body>> for AuthService<S>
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
            admission,
            mut inner,
        } = std::mem::replace(self, spare);
        let peer = Peer::of(&request);
        let path = request.uri().path().to_owned();
        let began = Instant::now();
        Box::pin(async move {
            let response = match admission.admit(&path, peer).await {
                Err(error) => status(error).into_http(),
                Ok(None) => inner.call(request).await?,
                Ok(Some(caller)) => {
                    let revoked = caller.revoked.clone();
                    request.extensions_mut().insert(caller);
                    tokio::select! {
                        response = inner.call(request) => response?,
                        refusal = revoked.wait() => status(refusal.clone()).into_http(),
                    }
                }
            };
            let code = response
                .headers()
                .get("grpc-status")
                .map_or(Code::Ok, |code| Code::from_bytes(code.as_bytes()));
            admission.metrics.count_call(&path, code, began.elapsed());
            Ok(response)
        })
    }
}

impl Peer {
    fn of(request: &http::Request<Body>) -> Self {
        let connection = request.extensions().get::<TlsConnectInfo<TcpConnectInfo>>();
        let address = connection.and_then(|connection| connection.get_ref().remote_addr());
        let chain = connection.and_then(TlsConnectInfo::peer_certs);
        Self {
            address: address.map(|address| address.ip()),
            fingerprint: chain.and_then(|chain| chain.first().map(|leaf| fingerprint(leaf))),
        }
    }
}

impl Admission {
    /// The caller, or `None` for a call that needs no certificate.
    async fn admit(&self, path: &str, peer: Peer) -> anyhow::Result<Option<Caller>> {
        let open_to = open_to(path).ok_or_else(|| {
            Refusal::forbidden("this coordinator has no such service")
                .hint("It may need an upgrade")
        })?;
        match open_to {
            OpenTo::Invitees => return Ok(self.logins.admit(peer.address).map(|()| None)?),
            OpenTo::Sources | OpenTo::Anyone => {
                return Ok(self.reports.admit(peer.address).map(|()| None)?);
            }
            _ => {}
        }
        let certificate = peer.fingerprint.ok_or_else(|| {
            Refusal::new(
                ErrorReason::Unauthenticated,
                "this call needs a client certificate",
            )
            .next(IdentityStep::LogIn)
        })?;
        let suspended = match open_to {
            OpenTo::WorkersEvenIfSuspended => Suspended::Admit,
            _ => Suspended::Refuse,
        };
        let caller = match path {
            APPEND_EVENTS => self.authenticator.recognize(certificate).await?,
            _ => Box::pin(self.authenticator.identify(certificate, suspended)).await?,
        };
        match (open_to, caller.worker) {
            (OpenTo::Accounts, Some(_)) => {
                Err(Refusal::forbidden("a worker's certificate cannot act for an account").into())
            }
            (OpenTo::Workers | OpenTo::WorkersEvenIfSuspended, None) => {
                Err(Refusal::forbidden("an account's certificate cannot act for a worker").into())
            }
            _ => Ok(Some(caller)),
        }
    }
}
