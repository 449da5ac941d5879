//! Reaching a server through `HTTPS_PROXY`. The proxy only carries the bytes.

use std::{io, net::IpAddr, time::Duration};

use http::Uri;
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

const PROXY_TIMEOUT: Duration = Duration::from_secs(5);

const MAX_ANSWER_BYTES: usize = 16 << 10;

pub struct Proxy {
    intercept: Intercept,
    destination: String,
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
            destination: format!(
                "{}:{}",
                destination.host()?,
                destination.port_u16().unwrap_or(443)
            ),
        })
    }

    /// Without its password.
    pub fn address(&self) -> &Uri {
        self.intercept.uri()
    }

    pub async fn connect(&self) -> io::Result<TcpStream> {
        let proxy = self.address();
        if proxy.scheme_str() != Some("http") {
            return Err(io::Error::other("HTTPS_PROXY must be an http:// address"));
        }
        let host = proxy.host().unwrap_or_default();
        let mut socket =
            TcpStream::connect(format!("{host}:{}", proxy.port_u16().unwrap_or(80))).await?;
        let target = &self.destination;
        let mut request = format!("CONNECT {target} HTTP/1.1\r\nHost: {target}\r\n").into_bytes();
        if let Some(login) = self.intercept.basic_auth() {
            request.extend([b"Proxy-Authorization: ", login.as_bytes(), b"\r\n"].concat());
        }
        request.extend(b"\r\n");
        socket.write_all(&request).await?;
        match read_status(&mut socket).await? {
            200..300 => Ok(socket),
            407 => Err(io::Error::other(
                "it wants a login (407), which goes in HTTPS_PROXY",
            )),
            status => Err(io::Error::other(format!(
                "it answered with status {status}"
            ))),
        }
    }
}

/// A byte at a time, since a mail server's greeting can follow in the same packet. hyper's own
/// tunnel swallows that.
async fn read_status(socket: &mut TcpStream) -> io::Result<u16> {
    let mut answer = Vec::new();
    while answer.len() < MAX_ANSWER_BYTES {
        answer.push(socket.read_u8().await?);
        if answer.ends_with(b"\n") {
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut response = httparse::Response::new(&mut headers);
            let parsed = response.parse(&answer).map_err(io::Error::other)?;
            if let Some(status) = response.code.filter(|_| parsed.is_complete()) {
                return Ok(status);
            }
        }
    }
    Err(io::Error::other("its answer has no end"))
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
