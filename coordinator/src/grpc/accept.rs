//! Accepts connections, and hands on those that finish their TLS handshake.

use std::{
    convert::Infallible,
    net::{Shutdown, SocketAddr},
    os::fd::AsFd,
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection with no certificate is only for an invite or a cancellation, and must not hold a
/// socket for long.
const ANONYMOUS_LIFE: Duration = Duration::from_secs(15);
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

type Connections = mpsc::Sender<Result<TlsStream<TcpStream>, Infallible>>;

/// Handshakes run side by side, so that a silent client holds up nobody.
pub async fn accept(listener: TcpListener, tls: TlsAcceptor, connections: Connections) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => {
                tokio::spawn(handshake(socket, peer, tls.clone(), connections.clone()));
            }
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

async fn handshake(
    socket: TcpStream,
    peer: SocketAddr,
    tls: TlsAcceptor,
    connections: Connections,
) {
    let _ = socket.set_nodelay(true);
    let stream = match tokio::time::timeout(HANDSHAKE_TIMEOUT, tls.accept(socket)).await {
        Ok(Ok(stream)) => stream,
        Ok(Err(error)) => return tracing::debug!(%peer, "the handshake failed: {error}"),
        Err(_) => return tracing::debug!(%peer, "the handshake timed out"),
    };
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
