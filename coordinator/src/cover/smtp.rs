//! Connecting to the SMTP server, through `HTTPS_PROXY` if there is one. The library's own
//! transport can only dial directly.

use std::{
    io,
    net::SocketAddr,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
};

use anyhow::{Context as _, bail};
use lettre::transport::smtp::{
    SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT,
    authentication::{Credentials, DEFAULT_MECHANISMS},
    client::{AsyncSmtpConnection, AsyncTokioStream, TlsParameters},
    extension::ClientId,
};
use percent_encoding::percent_decode_str;
use relay_client::dial::crypto_provider;
use relay_program::proxy;
use reqwest::Url;
use rustls::{ClientConfig, RootCertStore, pki_types::ServerName};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
};
use tokio_rustls::{TlsConnector, client::TlsStream};

pub struct SmtpServer {
    host: String,
    port: u16,
    security: Security,
    hello: ClientId,
    login: Option<Credentials>,
}

#[derive(Clone, Copy, PartialEq)]
enum Security {
    None,
    StartTlsIfOffered,
    StartTls,
    Tls,
}

#[derive(Debug)]
struct Encrypted(TlsStream<TcpStream>);

impl SmtpServer {
    /// With a login in it, an `smtp://` address insists on STARTTLS, whatever it says itself.
    pub fn parse(url: &str) -> anyhow::Result<Self> {
        let url = Url::parse(url)?;
        let asked = url.query_pairs().find(|(name, _)| name == "tls");
        let has_login = url.password().is_some() || !url.username().is_empty();
        let (security, usual_port) = match (url.scheme(), asked.as_ref().map(|(_, how)| &**how)) {
            ("smtps", _) => (Security::Tls, SUBMISSIONS_PORT),
            ("smtp", how) if has_login || how == Some("required") => {
                (Security::StartTls, SUBMISSION_PORT)
            }
            ("smtp", Some("opportunistic")) => (Security::StartTlsIfOffered, SUBMISSION_PORT),
            ("smtp", None) => (Security::None, SMTP_PORT),
            _ => bail!("it is no SMTP address"),
        };
        let decode = |text| percent_decode_str(text).decode_utf8().map(String::from);
        let login = url.password().map(|password| {
            anyhow::Ok(Credentials::new(decode(url.username())?, decode(password)?))
        });
        Ok(Self {
            host: url.host_str().context("find the host")?.to_owned(),
            port: url.port().unwrap_or(usual_port),
            security,
            hello: match url.path().trim_matches('/') {
                "" => ClientId::default(),
                name => ClientId::Domain(name.to_owned()),
            },
            login: login.transpose()?,
        })
    }

    /// A connection that is ready for a mail.
    pub async fn connect(&self) -> anyhow::Result<AsyncSmtpConnection> {
        let address = format!("{}:{}", self.host, self.port);
        let socket = proxy::connect(&address)
            .await
            .with_context(|| format!("cannot reach {address}"))?;
        let name = self.host.trim_matches(['[', ']']).to_owned();
        let stream: Box<dyn AsyncTokioStream> = match self.security {
            Security::Tls => Box::new(Encrypted::over(socket, name.clone()).await?),
            _ => Box::new(socket),
        };
        let mut connection =
            AsyncSmtpConnection::connect_with_transport(stream, &self.hello).await?;
        if self.security == Security::StartTls
            || (self.security == Security::StartTlsIfOffered && connection.can_starttls())
        {
            connection
                .starttls(TlsParameters::new(name)?, &self.hello)
                .await?;
        }
        if let Some(login) = &self.login {
            connection.auth(DEFAULT_MECHANISMS, login).await?;
        }
        Ok(connection)
    }
}

impl Encrypted {
    async fn over(socket: TcpStream, name: String) -> anyhow::Result<Self> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let config = ClientConfig::builder_with_provider(crypto_provider())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let connecting =
            TlsConnector::from(Arc::new(config)).connect(ServerName::try_from(name)?, socket);
        Ok(Self(connecting.await?))
    }
}

impl AsyncTokioStream for Encrypted {
    fn peer_addr(&self) -> io::Result<SocketAddr> {
        self.0.get_ref().0.peer_addr()
    }
}

impl AsyncRead for Encrypted {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer)
    }
}

impl AsyncWrite for Encrypted {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}
