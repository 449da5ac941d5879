//! Reaching a coordinator through `HTTPS_PROXY`. The proxy carries TLS that it cannot read.

use std::{io, net::IpAddr};

use http::Uri;
use hyper_util::client::{
    legacy::connect::{HttpConnector, proxy::Tunnel},
    proxy::matcher::{Intercept, Matcher},
};
use tokio::net::TcpStream;
use tower::ServiceExt;

pub struct Proxy {
    intercept: Intercept,
    destination: Uri,
}

impl Proxy {
    /// `None` if no proxy is set, `NO_PROXY` names the host, or the host is this machine.
    pub fn to(address: &str) -> Option<Self> {
        let destination: Uri = format!("https://{address}").parse().ok()?;
        let host = destination.host()?.trim_matches(['[', ']']);
        if host == "localhost" || host.parse().is_ok_and(|host: IpAddr| host.is_loopback()) {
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
