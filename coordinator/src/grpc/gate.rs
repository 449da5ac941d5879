//! The one layer that every call passes. Identity comes from the connection, and a service that is not listed here
//! is closed.

use std::{
    sync::Arc,
    task::{Context, Poll},
};

use futures::future::BoxFuture;
use relay_proto::{Refusal, v1::ErrorReason};
use tonic::{
    body::Body,
    transport::server::{TcpConnectInfo, TlsConnectInfo},
};
use tower::Service;

use super::status;
use crate::{
    coordinator::{Call, Coordinator},
    identity::fingerprint,
};

#[derive(Clone, Copy, PartialEq)]
enum OpenTo {
    Anyone,
    Accounts,
    Workers,
    AccountsAndWorkers,
}

fn open_to(path: &str) -> Option<OpenTo> {
    match path.strip_prefix("/relay.v1.")?.split_once('/')?.0 {
        "EnrollmentService" => Some(OpenTo::Anyone),
        "AccountService" | "ProjectService" | "WorkerService" | "ConversationService" => Some(OpenTo::Accounts),
        "LeaseService" => Some(OpenTo::Workers),
        "PackService" => Some(OpenTo::AccountsAndWorkers),
        _ => None,
    }
}

#[derive(Clone)]
pub struct Gate<S> {
    pub coordinator: Arc<Coordinator>,
    pub inner: S,
}

impl<S> Service<http::Request<Body>> for Gate<S>
where
    S: Service<http::Request<Body>, Response = http::Response<Body>, Future: Send> + Clone + Send + 'static,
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
        let Self { coordinator, mut inner } = std::mem::replace(self, spare);
        let chain = request.extensions().get::<TlsConnectInfo<TcpConnectInfo>>().and_then(TlsConnectInfo::peer_certs);
        let certificate = chain.and_then(|chain| chain.first().map(|leaf| fingerprint(leaf)));
        let open_to = open_to(request.uri().path());
        Box::pin(async move {
            match admit(&coordinator, open_to, certificate).await {
                Ok(Some(call)) => drop(request.extensions_mut().insert(call)),
                Ok(None) => {}
                Err(error) => return Ok(status(error).into_http()),
            }
            inner.call(request).await
        })
    }
}

async fn admit(
    coordinator: &Coordinator,
    open_to: Option<OpenTo>,
    certificate: Option<Vec<u8>>,
) -> anyhow::Result<Option<Call>> {
    let open_to = open_to
        .ok_or_else(|| Refusal::forbidden("this coordinator has no such service").hint("It may need an upgrade"))?;
    if open_to == OpenTo::Anyone {
        return Ok(None);
    }
    let certificate = certificate.ok_or_else(|| {
        Refusal::new(ErrorReason::Unauthenticated, "this call needs a client certificate")
            .hint("Run `relayctl login INVITE`")
    })?;
    let call = coordinator.identify(certificate).await?;
    match (open_to, call.worker) {
        (OpenTo::Accounts, Some(_)) => {
            Err(Refusal::forbidden("a worker's certificate cannot act for an account").into())
        }
        (OpenTo::Workers, None) => Err(Refusal::forbidden("an account's certificate cannot act for a worker").into()),
        _ => Ok(Some(call)),
    }
}
