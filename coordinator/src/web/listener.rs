//! Where the web listener is, and its connections: plain HTTP on loopback or behind a proxy,
//! otherwise TLS.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use axum::{extract::connect_info::Connected, serve::IncomingStream};
use relay_client::dial::crypto_provider;
use relay_program::proxy::is_loopback;
use relay_rules::{identity::Mode, refusal::Refusal};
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

use super::settings::WebSettings;

/// Keeps a port that was chosen freely, so that links in mail outlive a restart.
const REMEMBERED: &str = "web-address";
const USUAL_GRPC_PORT: u16 = 7447;
const USUAL_WEB_PORT: u16 = 7448;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Listener {
    pub url: String,
    /// Its address, if its links lead to loopback, and so work on no other machine.
    pub local_only: Option<SocketAddr>,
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
        mode: Mode,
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
        let url = settings.checked_url(mode)?;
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
        let is_local_only = tls.is_none()
            && url.as_ref().is_none_or(|url| {
                url.scheme() == "http" && url.host_str().is_some_and(is_loopback)
            });
        Ok(Self {
            local_only: is_local_only.then_some(socket.local_addr()?),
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
        .chain((grpc_port == USUAL_GRPC_PORT).then_some(USUAL_WEB_PORT))
        .chain([0]);
    let addresses: Vec<_> = ports
        .map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)))
        .collect();
    let socket = TcpListener::bind(addresses.as_slice()).await?;
    let port = socket.local_addr()?.port();
    if remembered.is_some_and(|old| old != port) {
        tracing::warn!(
            "the web listener's last port is taken, so links that were sent before lead \
             elsewhere; --web-listen fixes the port"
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
