//! The OpenID Connect provider: the code flow, with PKCE.

use std::time::Duration;

use anyhow::{Context, bail};
use openidconnect::{
    AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet,
    EndpointSet, HttpRequest, HttpResponse, IssuerUrl, Nonce, PkceCodeChallenge, PkceCodeVerifier,
    RedirectUrl, Scope, TokenResponse,
    core::{CoreAuthenticationFlow, CoreClient, CoreProviderMetadata},
};
use relay_program::proxy::is_loopback;
use relay_rules::refusal::Refusal;
use relay_types::text::one_line;
use serde::{Deserialize, Serialize};

use super::settings::WebSettings;
use crate::outbound::{http_client, http_url};

const TIMEOUT: Duration = Duration::from_secs(15);
const MAX_LABEL_BYTES: usize = 200;

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

pub struct Oidc {
    issuer: IssuerUrl,
    client_id: String,
    client_secret: Option<String>,
    trusted_audiences: Vec<String>,
    http: reqwest::Client,
}

/// Whom the provider vouches for.
pub struct Vouched {
    pub subject: String,
    /// What a person would know them by. Nothing is decided by it.
    pub label: Option<String>,
}

/// The secrets of one sign-in, which the provider's answer must match.
#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub state: String,
    nonce: String,
    verifier: String,
}

impl Oidc {
    pub fn new(settings: &WebSettings) -> anyhow::Result<Option<Self>> {
        let (issuer, client_id) = match (&settings.oidc_issuer, &settings.oidc_client_id) {
            (Some(issuer), Some(client_id)) => (issuer, client_id),
            (None, None) => return Ok(None),
            _ => bail!(
                Refusal::invalid("--oidc-issuer and --oidc-client-id go together")
                    .hint("Give both")
            ),
        };
        let url = http_url(issuer, "--oidc-issuer")?;
        if url.scheme() != "https" && !url.host_str().is_some_and(is_loopback) {
            bail!(
                Refusal::invalid("--oidc-issuer is not https")
                    .hint("Only a provider on loopback may be plain HTTP")
            );
        }
        Ok(Some(Self {
            issuer: IssuerUrl::new(issuer.clone())?,
            client_id: client_id.clone(),
            client_secret: settings.oidc_client_secret.clone(),
            trusted_audiences: settings.oidc_trusted_audience.clone(),
            http: http_client(TIMEOUT)?,
        }))
    }

    pub fn issuer(&self) -> &str {
        self.issuer.as_str()
    }

    /// Where to send the browser, and what to remember until it is back.
    pub async fn authorize(&self, web_url: &str) -> anyhow::Result<(String, Challenge)> {
        let client = self.client(web_url).await?;
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let (url, state, nonce) = client
            .authorize_url(
                CoreAuthenticationFlow::AuthorizationCode,
                CsrfToken::new_random,
                Nonce::new_random,
            )
            .add_scope(Scope::new("email".to_owned()))
            .set_pkce_challenge(challenge)
            .url();
        let challenge = Challenge {
            state: state.into_secret(),
            nonce: nonce.secret().clone(),
            verifier: verifier.into_secret(),
        };
        Ok((url.into(), challenge))
    }

    /// Reads the ID token that the code gives, once its signature, issuer, audience, time and nonce
    /// hold.
    pub async fn identify(
        &self,
        web_url: &str,
        code: String,
        challenge: &Challenge,
    ) -> anyhow::Result<Vouched> {
        let client = self.client(web_url).await?;
        let exchange = client
            .exchange_code(AuthorizationCode::new(code))?
            .set_pkce_verifier(PkceCodeVerifier::new(challenge.verifier.clone()));
        let tokens = exchange
            .request_async(&|request| fetch(self.http.clone(), request))
            .await?;
        let token = tokens.id_token().context("it gave no ID token")?;
        let verifier = client
            .id_token_verifier()
            .set_other_audience_verifier_fn(|audience| self.trusted_audiences.contains(audience));
        let claims = token.claims(&verifier, &Nonce::new(challenge.nonce.clone()))?;
        if claims
            .authorized_party()
            .is_some_and(|party| **party != self.client_id)
        {
            bail!("the token was issued to another client");
        }
        Ok(Vouched {
            subject: claims.subject().to_string(),
            label: claims.email().map(|email| one_line(email, MAX_LABEL_BYTES)),
        })
    }

    /// Afresh each time, so that the provider's new keys are always known.
    async fn client(&self, web_url: &str) -> anyhow::Result<Client> {
        let metadata = CoreProviderMetadata::discover_async(self.issuer.clone(), &|request| {
            fetch(self.http.clone(), request)
        })
        .await?;
        let client = CoreClient::from_provider_metadata(
            metadata,
            ClientId::new(self.client_id.clone()),
            self.client_secret.clone().map(ClientSecret::new),
        );
        Ok(client.set_redirect_uri(RedirectUrl::new(format!("{web_url}/sso/callback"))?))
    }
}

async fn fetch(
    client: reqwest::Client,
    request: HttpRequest,
) -> Result<HttpResponse, reqwest::Error> {
    let answer = client.execute(request.try_into()?).await?;
    let mut response = HttpResponse::default();
    *response.status_mut() = answer.status();
    *response.headers_mut() = answer.headers().clone();
    *response.body_mut() = answer.bytes().await?.to_vec();
    Ok(response)
}
