//! Reaching a server through `HTTPS_PROXY`. The proxy only carries the bytes.

use std::{io, net::IpAddr, time::Duration};

use http::Uri;
use hyper_util::client::{
    legacy::connect::{HttpConnector, proxy::Tunnel},
    proxy::matcher::{Intercept, Matcher},
};
use tokio::net::TcpStream;
use tower::ServiceExt;

const PROXY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Proxy {
    intercept: Intercept,
    destination: Uri,
}

impl Proxy {
    /// `None` if no proxy is set, `NO_PROXY` names the host, or the host is this machine.
    pub fn to(address: &str) -> Option<Self> {
        let destination: Uri = format!("https://{address}").parse().ok()?;
        if is_loopback(destination.host()?) {
            return None;
        }
        Some(Self {
            intercept: Matcher::from_env().intercept(&destination)?,
            destination,
        })
    }

    /// Without its password.
    pub fn address(&self) -> &Uri {
        self.intercept.uri()
    }

    pub async fn connect(&self) -> io::Result<TcpStream> {
        let mut tunnel = Tunnel::new(self.address().clone(), HttpConnector::new());
        if let Some(authorization) = self.intercept.basic_auth() {
            tunnel = tunnel.with_auth(authorization.clone());
        }
        let connected = tunnel.oneshot(self.destination.clone()).await;
        Ok(connected.map_err(io::Error::other)?.into_inner())
    }
}

/// Connects to `HOST:PORT`. A proxy often cannot reach the office's own network, or refuses the
/// port, so the direct way is tried after it.
pub async fn connect(address: &str) -> io::Result<TcpStream> {
    let Some(proxy) = Proxy::to(address) else {
        return TcpStream::connect(address).await;
    };
    let refusal = match tokio::time::timeout(PROXY_TIMEOUT, proxy.connect()).await {
        Ok(Ok(socket)) => return Ok(socket),
        Ok(Err(error)) => error,
        Err(elapsed) => elapsed.into(),
    };
    TcpStream::connect(address).await.map_err(|error| {
        let proxy = proxy.address();
        let message = format!("through the proxy {proxy}: {refusal}; directly: {error}");
        io::Error::new(error.kind(), message)
    })
}

/// Whether a URL's host is this machine, wherever that is read.
pub fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback())
}
