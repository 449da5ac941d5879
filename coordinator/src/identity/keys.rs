//! The coordinator's secrets, which are files and not rows: its CA, and the key behind invites,
//! tokens and links.

use std::{
    fs,
    path::Path,
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::Context;
use hmac::{Hmac, Mac};
use jiff::Timestamp;
use rcgen::{
    BasicConstraints, Certificate, CertificateParams, DistinguishedName, DnType,
    ExtendedKeyUsagePurpose, IsCa, Issuer, KeyPair, KeyUsagePurpose, PublicKeyData, SanType,
    SerialNumber,
};
use relay_client::dial::{Pin, SERVER_NAME, crypto_provider};
use relay_rules::refusal::Refusal;
use relay_system::files;
use relay_types::ids::InviteId;
use rustls::{
    RootCertStore, ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::WebPkiClientVerifier,
};
use sha2::{Digest, Sha256};
use uuid::Uuid;

const CA_LIFE: Duration = Duration::from_hours(30 * 365 * 24);
/// For clocks that are a little behind.
const BACKDATE: Duration = Duration::from_hours(1);

pub struct Keys {
    pub pin: Pin,
    pub ca_pem: String,
    ca: CertificateDer<'static>,
    issuer: Issuer<'static, KeyPair>,
    link_secret: Hmac<Sha256>,
}

impl Keys {
    /// Their paths in the data directory.
    pub const FILES: [&str; 3] = ["keys/ca.pem", "keys/ca.key", "keys/link-secret"];

    pub fn create_if_absent(data_dir: &Path) -> anyhow::Result<()> {
        let folder = data_dir.join("keys");
        if folder.exists() {
            return Ok(());
        }
        let key = KeyPair::generate()?;
        let draft = data_dir.join("keys.new");
        let mut params = parameters("Relay CA", CA_LIFE);
        params.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        params.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        files::write_private(
            &draft.join("ca.pem"),
            params.self_signed(&key)?.pem().as_bytes(),
        )?;
        files::write_private(&draft.join("ca.key"), key.serialize_pem().as_bytes())?;
        files::write_private(&draft.join("link-secret"), &rand::random::<[u8; 32]>())?;
        fs::rename(draft, folder).context("move the new keys into place")
    }

    pub fn load(data_dir: &Path) -> anyhow::Result<Self> {
        let read = |name: &str| {
            let path = data_dir.join("keys").join(name);
            fs::read(&path).map_err(|error| {
                Refusal::wrong_state(format!("cannot read {}: {error}", path.display())).hint(
                    "The database was set up with these keys. Copy the `keys` folder from that \
                     coordinator's data directory",
                )
            })
        };
        let ca_pem = String::from_utf8(read("ca.pem")?).context("read ca.pem")?;
        let ca = CertificateDer::from_pem_slice(ca_pem.as_bytes()).context("read ca.pem")?;
        let key = KeyPair::from_pem(&String::from_utf8(read("ca.key")?)?).context("read ca.key")?;
        Ok(Self {
            pin: Pin::of(&ca).context("read ca.pem")?,
            issuer: Issuer::from_ca_cert_der(&ca, key)?,
            link_secret: Hmac::new_from_slice(&read("link-secret")?)?,
            ca,
            ca_pem,
        })
    }

    /// Signs a client certificate for `relay://{kind}/{id}`, and says when it expires. Nothing but
    /// the key is the requester's: rcgen would otherwise grant whatever a request asks for.
    pub fn issue(
        &self,
        key: &impl PublicKeyData,
        kind: &str,
        id: Uuid,
        life: Duration,
    ) -> anyhow::Result<(Certificate, Timestamp)> {
        let mut params = parameters(&format!("Relay {kind}"), life);
        params.subject_alt_names = vec![SanType::URI(format!("relay://{kind}/{id}").try_into()?)];
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth];
        let expires_at = Timestamp::try_from(SystemTime::from(params.not_after))?;
        Ok((params.signed_by(key, &self.issuer)?, expires_at))
    }

    /// TLS with a key that lives only in this process. A client certificate is optional here, for
    /// enrollment; the gRPC layer refuses every other call that has none.
    pub fn server_config(&self) -> anyhow::Result<ServerConfig> {
        let key = KeyPair::generate()?;
        let mut params = parameters(SERVER_NAME, CA_LIFE);
        params.subject_alt_names = vec![SanType::DnsName(SERVER_NAME.try_into()?)];
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        let chain = vec![
            params.signed_by(&key, &self.issuer)?.der().clone(),
            self.ca.clone(),
        ];

        let provider = crypto_provider();
        let mut roots = RootCertStore::empty();
        roots.add(self.ca.clone())?;
        let clients =
            WebPkiClientVerifier::builder_with_provider(Arc::new(roots), provider.clone())
                .allow_unauthenticated()
                .build()?;
        let mut config = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&[&rustls::version::TLS13])?
            .with_client_cert_verifier(clients)
            .with_single_cert(chain, PrivateKeyDer::Pkcs8(key.serialize_der().into()))?;
        config.alpn_protocols = vec![b"h2".to_vec()];
        Ok(config)
    }

    /// The secret is derived rather than drawn, so that a repeated call can return the same invite
    /// with only a hash in the database.
    pub fn invite_secret(&self, id: InviteId) -> [u8; 32] {
        self.sign("invite", id.0)
    }

    /// A signature for one purpose never passes for another's.
    pub fn sign(&self, purpose: &str, id: uuid::Uuid) -> [u8; 32] {
        self.link_secret
            .clone()
            .chain_update(purpose)
            .chain_update(id)
            .finalize()
            .into_bytes()
            .into()
    }

    /// Compares in constant time. The signature may be cut short.
    pub fn verify(&self, purpose: &str, id: uuid::Uuid, signature: &[u8]) -> bool {
        self.link_secret
            .clone()
            .chain_update(purpose)
            .chain_update(id)
            .verify_truncated_left(signature)
            .is_ok()
    }
}

/// How the database knows a certificate, a key or a secret.
pub fn fingerprint(bytes: &[u8]) -> Vec<u8> {
    Sha256::digest(bytes).to_vec()
}

fn parameters(name: &str, life: Duration) -> CertificateParams {
    let mut params = CertificateParams::default();
    let now = SystemTime::now();
    params.distinguished_name = DistinguishedName::new();
    params.distinguished_name.push(DnType::CommonName, name);
    params.serial_number = Some(SerialNumber::from_slice(&rand::random::<[u8; 16]>()));
    params.use_authority_key_identifier_extension = true;
    params.not_before = (now - BACKDATE).into();
    params.not_after = (now + life).into();
    params
}
