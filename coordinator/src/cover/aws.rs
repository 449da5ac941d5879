//! Bedrock on the usual AWS credentials: from the environment, a profile, single sign-on or the
//! machine's role. They sign one of Bedrock's short-term API keys for each call.

use std::time::{Duration, SystemTime};

use anyhow::Context;
use aws_credential_types::Credentials;
use aws_sigv4::{
    http_request::{SignableBody, SignableRequest, SignatureLocation, SigningSettings, sign},
    sign::v4::SigningParams,
};
use base64::prelude::*;
use relay_rules::refusal::Refusal;
use reqsign::aws::{DefaultSigner, default_signer};
use reqwest::Url;

const SERVICE: &str = "bedrock";
/// A key is this request, signed and never sent.
const KEY_REQUEST: &str = "https://bedrock.amazonaws.com/?Action=CallWithBearerToken";
const KEY_TERM: Duration = Duration::from_mins(15);

pub struct AwsKeys {
    /// Only for the credentials, which it keeps until they expire.
    credentials: DefaultSigner,
    region: String,
}

impl AwsKeys {
    /// The region is the one in Bedrock's address, or else `AWS_REGION`.
    pub fn new(url: &Url) -> Result<Self, Refusal> {
        let mut labels = url.domain().unwrap_or_default().split('.');
        let region = labels
            .find(|label| label.starts_with("bedrock-runtime"))
            .and_then(|_| labels.next().map(str::to_owned))
            .or_else(|| std::env::var("AWS_REGION").ok())
            .ok_or_else(|| {
                Refusal::invalid("--planner-url names no AWS region")
                    .hint("Set AWS_REGION, or give --planner-key")
            })?;
        Ok(Self {
            credentials: default_signer(reqsign::default_context(), SERVICE, &region),
            region,
        })
    }

    pub async fn key(&self) -> anyhow::Result<String> {
        let found = self
            .credentials
            .credential_for(None)
            .await
            .context("find AWS credentials")?;
        let credentials = Credentials::new(
            found.access_key_id,
            found.secret_access_key,
            found.session_token,
            None,
            "relay",
        );
        short_term_key(credentials, &self.region, SystemTime::now())
    }
}

fn short_term_key(
    credentials: Credentials,
    region: &str,
    now: SystemTime,
) -> anyhow::Result<String> {
    let mut settings = SigningSettings::default();
    settings.signature_location = SignatureLocation::QueryParams;
    settings.expires_in = Some(KEY_TERM);
    let identity = credentials.into();
    let params = SigningParams::builder()
        .identity(&identity)
        .region(region)
        .name(SERVICE)
        .time(now);
    let request = SignableRequest::new(
        "POST",
        KEY_REQUEST,
        std::iter::empty(),
        SignableBody::Bytes(b""),
    )?;
    let signed = sign(request, &params.settings(settings).build()?.into())?;
    let mut url = Url::parse(KEY_REQUEST)?;
    url.query_pairs_mut()
        .extend_pairs(signed.output().params())
        .append_pair("Version", "1");
    Ok(format!(
        "bedrock-api-key-{}",
        BASE64_STANDARD.encode(url.as_str().trim_start_matches("https://"))
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The signature is the one that AWS's `aws-bedrock-token-generator` makes of the same input.
    #[test]
    fn a_key_is_signed_as_aws_signs_it() {
        let credentials = Credentials::new(
            "AKIDEXAMPLE",
            "SECRET",
            Some("A/SESSION+".into()),
            None,
            "test",
        );
        let now = SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000);
        let key = short_term_key(credentials, "eu-west-1", now).unwrap();
        let request = BASE64_STANDARD
            .decode(key.strip_prefix("bedrock-api-key-").unwrap())
            .unwrap();
        let request = String::from_utf8(request).unwrap();
        assert!(request.starts_with("bedrock.amazonaws.com/?Action=CallWithBearerToken&"));
        assert!(request.ends_with("&Version=1") && request.contains("Token=A%2FSESSION%2B"));
        let signature = "65a64b44ce7b23a835c67a089017e60e329b44f52def0a0b7c6f2ec874285668";
        assert!(request.contains(signature), "{request}");
    }
}
