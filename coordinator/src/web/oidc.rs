//! OpenID Connect: the code flow, with PKCE.

use std::time::Duration;

use axum::response::IntoResponse;
use base64::prelude::*;
use http::header::REFRESH;
use maud::html;
use openidconnect::{
    AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet,
    EndpointSet, HttpRequest, HttpResponse, IssuerUrl, Nonce, PkceCodeChallenge, PkceCodeVerifier,
    RedirectUrl, TokenResponse,
    core::{CoreAuthenticationFlow, CoreClient, CoreProviderMetadata},
};
use relay_program::describe;
use relay_proto::{Refusal, text::one_line, v1::ErrorReason};
use serde::{Deserialize, Serialize};

use super::{
    Page, WebSettings,
    page::plain,
    request::{Guest, Visitor, with_header},
};
use crate::{
    coordinator::Call,
    cover::{http_client, http_url},
};

const ATTEMPT_LIFE: Duration = Duration::from_mins(10);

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
    http: reqwest::Client,
}

impl Oidc {
    pub fn new(settings: &WebSettings) -> anyhow::Result<Option<Self>> {
        let (issuer, client_id) = match (&settings.oidc_issuer, &settings.oidc_client_id) {
            (Some(issuer), Some(client_id)) => (issuer, client_id.clone()),
            (None, None) => return Ok(None),
            _ => {
                return Err(
                    Refusal::invalid("--oidc-issuer and --oidc-client-id go together")
                        .hint("Give both")
                        .into(),
                );
            }
        };
        let url = http_url(issuer, "--oidc-issuer")?;
        if url.scheme() != "https"
            && !["127.0.0.1", "localhost", "[::1]"].contains(&url.host_str().unwrap_or_default())
        {
            return Err(Refusal::invalid("--oidc-issuer is not https")
                .hint("Only a provider on loopback may be plain HTTP")
                .into());
        }
        Ok(Some(Self {
            issuer: IssuerUrl::new(issuer.clone())?,
            client_id,
            client_secret: settings.oidc_client_secret.clone(),
            http: http_client(Duration::from_secs(15))?,
        }))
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

    /// The subject of the ID token that the code gives, once its signature, issuer, audience, time and nonce hold.
    async fn subject(
        &self,
        web_url: &str,
        code: String,
        attempt: &Attempt,
    ) -> anyhow::Result<String> {
        let client = self.client(web_url).await?;
        let exchange = client
            .exchange_code(AuthorizationCode::new(code))?
            .set_pkce_verifier(PkceCodeVerifier::new(attempt.verifier.clone()));
        let tokens = exchange
            .request_async(&|request| fetch(self.http.clone(), request))
            .await?;
        let token = tokens
            .id_token()
            .ok_or_else(|| anyhow::anyhow!("it gave no ID token"))?;
        Ok(token
            .claims(
                &client.id_token_verifier(),
                &Nonce::new(attempt.nonce.clone()),
            )?
            .subject()
            .to_string())
    }
}

/// Kept in a cookie, which binds the provider's answer to the browser that asked.
#[derive(Serialize, Deserialize)]
struct Attempt {
    state: String,
    nonce: String,
    verifier: String,
    invite: String,
    to: String,
    /// The sign-in that asked to link an identity.
    device: Option<uuid::Uuid>,
}

pub async fn start(it: Guest) -> Page {
    leave(&it, None).await
}

pub async fn link(it: Visitor) -> Page {
    leave(&it, Some(&it.call)).await
}

async fn leave(it: &Guest, linking: Option<&Call>) -> Page {
    let client = provider(it)?
        .client(&it.app.web_url)
        .await
        .map_err(failed)?;
    let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
    let (url, state, nonce) = client
        .authorize_url(
            CoreAuthenticationFlow::AuthorizationCode,
            CsrfToken::new_random,
            Nonce::new_random,
        )
        .set_pkce_challenge(challenge)
        .url();
    let attempt = Attempt {
        state: state.into_secret(),
        nonce: nonce.secret().clone(),
        verifier: verifier.into_secret(),
        invite: it.get("invite"),
        to: it.get("to"),
        device: linking.map(|call| call.device.0),
    };
    // Signed, so that a neighbour who can plant a cookie cannot link an identity of theirs to this person.
    let body = BASE64_URL_SAFE_NO_PAD.encode(serde_json::to_vec(&attempt)?);
    let cookie = it.set_cookie(
        "sso",
        format!(
            "{body}.{}",
            hex::encode(it.app.keys.sign(&format!("sso {body}"), uuid::Uuid::nil()))
        ),
        ATTEMPT_LIFE,
    );
    // By a page and not a redirect, since no form of this site may lead to another.
    let page = plain(
        "On to your provider",
        None,
        html! { p { a href=(url) { "Continue" } } },
    );
    with_header(
        Ok((cookie, page).into_response()),
        REFRESH,
        &format!("0; url={url}"),
    )
}

pub async fn finish(it: Guest) -> Page {
    let (oidc, cookie) = (provider(&it)?, it.cookie("sso").unwrap_or_default());
    let is_signed = |(body, proof): &(&str, &str)| {
        hex::decode(proof).is_ok_and(|proof| {
            proof.len() == 32
                && it
                    .app
                    .keys
                    .verify(&format!("sso {body}"), uuid::Uuid::nil(), &proof)
        })
    };
    let attempt = cookie
        .split_once('.')
        .filter(is_signed)
        .and_then(|(body, _)| {
            serde_json::from_slice::<Attempt>(&BASE64_URL_SAFE_NO_PAD.decode(body).ok()?).ok()
        });
    let stale = || {
        Refusal::forbidden("this browser did not begin that sign-in, or took too long")
            .hint("Start again from the sign-in page")
    };
    let attempt = attempt
        .filter(|attempt| attempt.state == it.get("state"))
        .ok_or_else(stale)?;
    if it.has("error") {
        return Err(Refusal::forbidden(format!(
            "the provider refused: {}",
            one_line(&it.get("error"), 100)
        ))
        .hint("Ask whoever runs it")
        .into());
    }
    let subject = oidc
        .subject(&it.app.web_url, it.get("code"), &attempt)
        .await
        .map_err(failed)?;
    let signed_in = match attempt.device {
        Some(device) => Some(
            it.app
                .identify_session(&crate::identity::Session(
                    it.cookie("session").unwrap_or_default(),
                ))
                .await
                .ok()
                .filter(|call| call.device.0 == device)
                .ok_or_else(stale)?,
        ),
        None => None,
    };
    let session = it
        .app
        .sign_in_by_sso(
            (oidc.issuer.as_str(), &subject),
            signed_in.as_ref(),
            &attempt.invite,
        )
        .await?;
    it.enter(session, &attempt.to)
}

fn provider(it: &Guest) -> Result<&Oidc, Refusal> {
    it.app.oidc.as_ref().ok_or_else(|| {
        Refusal::not_found("this coordinator has no single sign-on").hint("Use `relayctl web`")
    })
}

fn failed(error: anyhow::Error) -> Refusal {
    Refusal::new(
        ErrorReason::Unauthenticated,
        format!(
            "single sign-on failed: {}",
            one_line(&describe(&error), 300)
        ),
    )
    .hint("Try again, or have the operator check the --oidc settings")
}

async fn fetch(
    client: reqwest::Client,
    request: HttpRequest,
) -> Result<HttpResponse, reqwest::Error> {
    let answer = client.execute(request.try_into()?).await?;
    let (status, headers) = (answer.status(), answer.headers().clone());
    let mut response = HttpResponse::new(answer.bytes().await?.to_vec());
    (*response.status_mut(), *response.headers_mut()) = (status, headers);
    Ok(response)
}
