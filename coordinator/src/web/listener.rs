//! Where the web listener is, and its connections: plain HTTP on loopback or behind a proxy, otherwise TLS.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use axum::{extract::connect_info::Connected, serve::IncomingStream};
use relay_client::dial::crypto_provider;
use relay_proto::Refusal;
use relay_system::files;
use rustls::{
    ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use tokio_util::either::Either;

use crate::cover::http_url;

/// Keeps a port that was chosen freely, so that links in mail outlive a restart.
const REMEMBERED: &str = "web-address";
const USUAL_PORTS: (u16, u16) = (7447, 7448);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Web")]
pub struct WebSettings {
    /// The address to serve pages on [default: 127.0.0.1:7448, or beside another --listen port a free one, which is kept]
    #[arg(long, value_name = "ADDR")]
    web_listen: Option<SocketAddr>,
    /// What links begin with, such as https://relay.example.com [default: the listening address]
    #[arg(long, value_name = "URL")]
    web_url: Option<String>,
    /// Serve HTTPS with this PEM certificate chain
    #[arg(long, value_name = "FILE")]
    web_cert: Option<PathBuf>,
    /// Its PEM private key
    #[arg(long, value_name = "FILE")]
    web_key: Option<PathBuf>,
    /// A proxy in front ends TLS, so plain HTTP may be served beyond loopback
    #[arg(long)]
    web_behind_proxy: bool,
    /// An OpenID Connect provider, at which WEB-URL/sso/callback is registered
    #[arg(long, value_name = "URL")]
    pub(super) oidc_issuer: Option<String>,
    /// Relay's id there
    #[arg(long, value_name = "ID")]
    pub(super) oidc_client_id: Option<String>,
    /// Its secret, if it has one
    #[arg(long, value_name = "SECRET")]
    pub(super) oidc_client_secret: Option<String>,
}

pub struct Listener {
    pub url: String,
    socket: TcpListener,
    tls: Option<TlsAcceptor>,
    /// Side by side, so that a silent client holds up nobody.
    handshakes: JoinSet<Option<(TlsStream<TcpStream>, SocketAddr)>>,
}

#[derive(Clone, Copy)]
pub struct Peer(pub SocketAddr);

impl Listener {
    pub async fn bind(
        settings: &WebSettings,
        data_dir: &Path,
        grpc_port: u16,
        is_demo: bool,
    ) -> anyhow::Result<Self> {
        let tls = match (&settings.web_cert, &settings.web_key) {
            (Some(chain), Some(key)) => Some(acceptor(chain, key).with_context(|| {
                Refusal::invalid("cannot use --web-cert and --web-key")
                    .hint("Give a PEM chain and its private key")
            })?),
            (None, None) => None,
            _ => {
                return Err(Refusal::invalid("--web-cert and --web-key go together")
                    .hint("Give both")
                    .into());
            }
        };
        let url = settings
            .web_url
            .as_deref()
            .map(|url| http_url(url, "--web-url"))
            .transpose()?;
        if url.as_ref().is_some_and(|url| url.path() != "/") {
            return Err(Refusal::invalid("--web-url cannot have a path")
                .hint("Give Relay a host name or a port of its own")
                .into());
        }
        if let Some(open) = settings
            .web_listen
            .filter(|address| !address.ip().is_loopback())
        {
            let is_protected = (tls.is_some() || settings.web_behind_proxy)
                && url.as_ref().is_some_and(|url| url.scheme() == "https");
            if is_demo || !is_protected {
                return Err(Refusal::invalid(format!("{open} is beyond loopback, where links and sign-ins must not travel in the clear"))
                    .hint("Outside a demo, add --web-url https://HOST, with --web-cert and --web-key or with --web-behind-proxy")
                    .into());
            }
        }
        if settings.web_behind_proxy && url.is_none() {
            return Err(Refusal::invalid("behind a proxy, links need its address")
                .hint("Add --web-url https://HOST")
                .into());
        }
        let is_local = |host: &str| {
            host == "localhost"
                || host
                    .trim_matches(['[', ']'])
                    .parse::<std::net::IpAddr>()
                    .is_ok_and(|ip| ip.is_loopback())
        };
        if url
            .as_ref()
            .is_some_and(|url| url.scheme() == "http" && !url.host_str().is_some_and(is_local))
        {
            tracing::warn!(
                "--web-url is plain HTTP, so links and sign-ins will travel in the clear"
            );
        }
        let socket = match settings.web_listen {
            Some(address) => TcpListener::bind(address).await.map_err(|error| {
                Refusal::wrong_state(format!("cannot listen on {address}: {error}"))
                    .hint("Choose another --web-listen")
            })?,
            None => anywhere(&data_dir.join(REMEMBERED), grpc_port).await?,
        };
        let own = format!(
            "{}://{}",
            if tls.is_some() { "https" } else { "http" },
            socket.local_addr()?
        );
        Ok(Self {
            url: url.map_or(own, |url| url.origin().ascii_serialization()),
            socket,
            tls,
            handshakes: JoinSet::new(),
        })
    }
}

async fn anywhere(file: &Path, grpc_port: u16) -> anyhow::Result<TcpListener> {
    let remembered = std::fs::read_to_string(file)
        .ok()
        .and_then(|text| text.parse().ok());
    let ports = remembered
        .into_iter()
        .chain((grpc_port == USUAL_PORTS.0).then_some(USUAL_PORTS.1))
        .chain([0]);
    let socket = TcpListener::bind(
        &ports
            .map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)))
            .collect::<Vec<_>>()[..],
    )
    .await?;
    let port = socket.local_addr()?.port();
    if remembered.is_some_and(|old| old != port) {
        tracing::warn!(
            "the web listener's last port is taken, so links that were sent before lead elsewhere; --web-listen fixes the port"
        );
    }
    files::write_private(file, port.to_string().as_bytes())?;
    Ok(socket)
}

fn acceptor(chain: &Path, key: &Path) -> anyhow::Result<TlsAcceptor> {
    let chain = CertificateDer::pem_file_iter(chain)?.collect::<Result<_, _>>()?;
    let config = ServerConfig::builder_with_provider(crypto_provider())
        .with_safe_default_protocol_versions()?;
    Ok(Arc::new(
        config
            .with_no_client_auth()
            .with_single_cert(chain, PrivateKeyDer::from_pem_file(key)?)?,
    )
    .into())
}

impl axum::serve::Listener for Listener {
    type Io = Either<TcpStream, TlsStream<TcpStream>>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            tokio::select! {
                (socket, peer) = axum::serve::Listener::accept(&mut self.socket) => {
                    let _ = socket.set_nodelay(true);
                    let Some(tls) = &self.tls else { return (Either::Left(socket), peer) };
                    let handshake = tokio::time::timeout(HANDSHAKE_TIMEOUT, tls.accept(socket));
                    self.handshakes.spawn(async move { Some((handshake.await.ok()?.ok()?, peer)) });
                }
                Some(done) = self.handshakes.join_next() => {
                    if let Ok(Some((stream, peer))) = done {
                        return (Either::Right(stream), peer);
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }
}

impl Connected<IncomingStream<'_, Listener>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Listener>) -> Self {
        Self(*stream.remote_addr())
    }
}
