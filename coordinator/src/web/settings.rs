//! The web listener's settings.

use std::{net::SocketAddr, path::PathBuf};

use relay_program::proxy::is_loopback;
use relay_rules::{identity::Mode, refusal::Refusal};

use crate::outbound::http_url;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Web")]
pub struct WebSettings {
    /// The address to serve pages on [default: 127.0.0.1:7448, or beside another --listen port a
    /// free one, which is kept]
    #[arg(long, value_name = "ADDR")]
    pub(super) web_listen: Option<SocketAddr>,
    /// What links begin with, such as https://relay.example.com [default: the listening address]
    #[arg(long, value_name = "URL")]
    pub(super) web_url: Option<String>,
    /// Serve HTTPS with this PEM certificate chain
    #[arg(long, value_name = "FILE")]
    pub(super) web_cert: Option<PathBuf>,
    /// Its PEM private key
    #[arg(long, value_name = "FILE")]
    pub(super) web_key: Option<PathBuf>,
    /// A proxy in front ends TLS, so plain HTTP may be served beyond loopback
    #[arg(long)]
    pub(super) web_behind_proxy: bool,
    /// An OpenID Connect provider, at which WEB-URL/sso/callback is registered
    #[arg(long, value_name = "URL")]
    pub(super) oidc_issuer: Option<String>,
    /// Relay's id there
    #[arg(long, value_name = "ID")]
    pub(super) oidc_client_id: Option<String>,
    /// Its secret, if it has one
    #[arg(long, value_name = "SECRET")]
    pub(super) oidc_client_secret: Option<String>,
    /// Another audience that its ID tokens may name beside Relay, such as a Zitadel project's id.
    /// May be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub(super) oidc_trusted_audience: Vec<String>,
}

impl WebSettings {
    /// `--web-url`, if the settings keep links and sign-ins from travelling in the clear.
    pub(super) fn checked_url(&self, mode: Mode) -> Result<Option<reqwest::Url>, Refusal> {
        let url = self
            .web_url
            .as_deref()
            .map(|url| http_url(url, "--web-url"))
            .transpose()?;
        if url.as_ref().is_some_and(|url| url.path() != "/") {
            return Err(Refusal::invalid("--web-url cannot have a path")
                .hint("Give Relay a host name or a port of its own"));
        }
        let is_protected = (self.web_cert.is_some() || self.web_behind_proxy)
            && url.as_ref().is_some_and(|url| url.scheme() == "https");
        if let Some(address) = self.web_listen
            && !address.ip().is_loopback()
            && (mode == Mode::Demo || !is_protected)
        {
            return Err(Refusal::invalid(format!(
                "{address} is beyond loopback, where links and sign-ins must not travel in the \
                 clear"
            ))
            .hint(
                "Outside a demo, add --web-url https://HOST, with --web-cert and --web-key or \
                 with --web-behind-proxy",
            ));
        }
        if self.web_behind_proxy && url.is_none() {
            return Err(Refusal::invalid("behind a proxy, links need its address")
                .hint("Add --web-url https://HOST"));
        }
        if url
            .as_ref()
            .is_some_and(|url| url.scheme() == "http" && !url.host_str().is_some_and(is_loopback))
        {
            tracing::warn!(
                "--web-url is plain HTTP, so links and sign-ins will travel in the clear"
            );
        }
        Ok(url)
    }
}
