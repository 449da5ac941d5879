//! Reaching a coordinator. The client trusts a pinned CA, not a host name, so any address that
//! leads there will do.

use std::{fmt, sync::Arc, time::Duration};

use anyhow::Context;
use hyper_util::rt::TokioIo;
use relay_program::{proxy::Proxy, telemetry};
use relay_proto::{Refusal, v1::ErrorReason};
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor,
    },
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::net::TcpStream;
use tokio_rustls::{TlsConnector, client::TlsStream};
use tonic::{Request, Status, service::interceptor::InterceptedService, transport::Endpoint};

/// A connection to a coordinator, whose calls carry the trace that they are made in.
pub type Channel =
    InterceptedService<tonic::transport::Channel, fn(Request<()>) -> Result<Request<()>, Status>>;

/// The name in the coordinator's certificate.
pub const SERVER_NAME: &str = "relay-coordinator";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const KEEPALIVE: Duration = Duration::from_secs(20);

/// SHA-256 of a CA's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pin(#[serde(with = "hex")] pub [u8; 32]);

impl Pin {
    pub fn of(certificate: &CertificateDer<'_>) -> Option<Self> {
        let (_, parsed) = x509_parser::parse_x509_certificate(certificate).ok()?;
        Some(Self(Sha256::digest(parsed.public_key().raw).into()))
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Where a coordinator is, and how to know it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Target {
    /// `HOST:PORT`, tried in order.
    pub addresses: Vec<String>,
    pub pins: Vec<Pin>,
}

impl Target {
    /// A channel that connects at its first call, and again whenever its connection has broken.
    pub fn channel(
        &self,
        identity: Option<(CertificateDer<'static>, PrivateKeyDer<'static>)>,
    ) -> anyhow::Result<Channel> {
        let provider = crypto_provider();
        let verifier = PinnedCa {
            pins: self.pins.clone(),
            algorithms: provider.signature_verification_algorithms,
        };
        let builder = ClientConfig::builder_with_provider(provider)
            .with_protocol_versions(&[&rustls::version::TLS13])?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match identity {
            Some((certificate, key)) => builder
                .with_client_auth_cert(vec![certificate], key)
                .context("load the key")?,
            None => builder.with_no_client_auth(),
        };
        config.alpn_protocols = vec![b"h2".to_vec()];

        let tls = TlsConnector::from(Arc::new(config));
        let addresses = self.addresses.clone();
        let connector = tower::service_fn(move |_| connect_any(tls.clone(), addresses.clone()));
        // The connector does the TLS, so tonic is given a plain scheme.
        let channel = Endpoint::from_static("http://relay-coordinator")
            .http2_keep_alive_interval(KEEPALIVE)
            .keep_alive_timeout(KEEPALIVE)
            .connect_with_connector_lazy(connector);
        Ok(InterceptedService::new(channel, carry_trace))
    }
}

fn carry_trace(mut request: Request<()>) -> Result<Request<()>, Status> {
    if let Some(Ok(parent)) =
        telemetry::traceparent(&tracing::Span::current()).map(|parent| parent.parse())
    {
        request
            .metadata_mut()
            .insert(telemetry::TRACEPARENT, parent);
    }
    Ok(request)
}

/// Reads an address as invites and logins keep it.
pub fn host_and_port(text: &str) -> Result<String, String> {
    let authority = text
        .trim()
        .parse::<http::uri::Authority>()
        .ok()
        .filter(|authority| authority.port_u16().is_some());
    authority
        .map(|authority| authority.to_string())
        .ok_or_else(|| "give a host and a port, such as relay.example.com:7447".to_owned())
}

/// ring, which builds with only a C compiler.
#[expect(
    deprecated,
    reason = "it has no post-quantum key exchange, which docs/architecture.md says"
)]
pub fn crypto_provider() -> Arc<crypto::CryptoProvider> {
    Arc::new(crypto::ring::default_provider())
}

async fn connect_any(
    tls: TlsConnector,
    addresses: Vec<String>,
) -> Result<TokioIo<TlsStream<TcpStream>>, Refusal> {
    let mut failures = Vec::new();
    let mut impostor = None;
    // A proxy often cannot reach the office's own network, so the direct way is tried after it.
    let routes = addresses.iter().flat_map(|address| {
        let proxied = Proxy::to(address).map(|proxy| (address, Some(proxy)));
        proxied.into_iter().chain([(address, None)])
    });
    for (address, proxy) in routes.collect::<Vec<_>>() {
        let route = match &proxy {
            Some(proxy) => format!("{address} through the proxy {}", proxy.address()),
            None => address.clone(),
        };
        match tokio::time::timeout(CONNECT_TIMEOUT, connect(&tls, address, proxy)).await {
            Ok(Ok(stream)) => return Ok(TokioIo::new(stream)),
            Ok(Err(error)) if is_unknown_issuer(&error) => impostor = Some(address),
            Ok(Err(error)) => failures.push(format!("{route} ({error})")),
            Err(_) => failures.push(format!(
                "{route} (no answer in {} seconds)",
                CONNECT_TIMEOUT.as_secs()
            )),
        }
    }
    Err(match impostor {
        Some(address) => Refusal::new(
            ErrorReason::WrongPin,
            format!("the server at {address} does not match the CA pin, so nothing was sent to it"),
        )
        .hint(
            "It is another coordinator, or one that was set up afresh. Ask its admin for a new \
             invite",
        ),
        None => Refusal::new(
            ErrorReason::Unavailable,
            format!("cannot reach the coordinator at {}", failures.join(" or ")),
        )
        .hint(
            "Check that `relay-coordinator serve` is running, and that this machine can reach \
                          that address. If `relayctl init` began it here, run that again",
        ),
    })
}

async fn connect(
    tls: &TlsConnector,
    address: &str,
    proxy: Option<Proxy>,
) -> std::io::Result<TlsStream<TcpStream>> {
    let socket = match proxy {
        Some(proxy) => proxy.connect().await?,
        None => TcpStream::connect(address).await?,
    };
    socket.set_nodelay(true)?;
    tls.connect(
        ServerName::try_from(SERVER_NAME).map_err(std::io::Error::other)?,
        socket,
    )
    .await
}

fn is_unknown_issuer(error: &std::io::Error) -> bool {
    let tls = error
        .get_ref()
        .and_then(|inner| inner.downcast_ref::<rustls::Error>());
    matches!(
        tls,
        Some(rustls::Error::InvalidCertificate(
            CertificateError::UnknownIssuer | CertificateError::BadSignature
        ))
    )
}

/// Accepts a server certificate signed by a pinned CA, which the server sends along.
#[derive(Debug)]
struct PinnedCa {
    pins: Vec<Pin>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for PinnedCa {
    fn verify_server_cert(
        &self,
        leaf: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        _name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let mut roots = RootCertStore::empty();
        for ca in chain
            .iter()
            .filter(|ca| Pin::of(ca).is_some_and(|pin| self.pins.contains(&pin)))
        {
            roots.add(ca.clone())?;
        }
        // This demands the server usage, which the certificates of accounts and workers lack.
        verify_server_cert_signed_by_trust_anchor(
            &ParsedCertificate::try_from(leaf)?,
            &roots,
            &[],
            now,
            self.algorithms.all,
        )?;
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
