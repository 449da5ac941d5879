//! An OpenID Connect provider on loopback, which signs in whoever the test says and requires PKCE.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Form, Json, Router,
    extract::{Query, State},
    http::StatusCode,
    response::Redirect,
    routing::{get, post},
};
use base64::prelude::*;
use ring::{
    digest::{SHA256, digest},
    rand::SystemRandom,
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair, KeyPair},
};
use serde_json::{Value, json};

use crate::runtime::{Server, listen};

type Fields = HashMap<String, String>;

pub struct Provider {
    pub url: String,
    shared: Arc<Shared>,
    _server: Server,
}

struct Shared {
    url: String,
    key: EcdsaKeyPair,
    /// What the next ID token has in place of its usual claims.
    claims: Mutex<Value>,
    codes: Mutex<HashMap<String, Fields>>,
}

impl Provider {
    pub fn start() -> Self {
        let (listener, address) = listen();
        let url = format!("http://{address}");
        let random = SystemRandom::new();
        let algorithm = &ECDSA_P256_SHA256_FIXED_SIGNING;
        let pkcs8 = EcdsaKeyPair::generate_pkcs8(algorithm, &random).unwrap();
        let key = EcdsaKeyPair::from_pkcs8(algorithm, pkcs8.as_ref(), &random).unwrap();
        let (x, y) = key.public_key().as_ref()[1..].split_at(32);
        let keys = json!({"keys": [
            {"kty": "EC", "crv": "P-256", "use": "sig", "x": encode(x), "y": encode(y)},
        ]});
        let metadata = json!({
            "issuer": url,
            "authorization_endpoint": format!("{url}/authorize"),
            "token_endpoint": format!("{url}/token"),
            "jwks_uri": format!("{url}/keys"),
            "response_types_supported": ["code"],
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["ES256"],
        });
        let shared = Arc::new(Shared {
            url: url.clone(),
            key,
            claims: Mutex::default(),
            codes: Mutex::default(),
        });
        let routes = Router::new()
            .route("/.well-known/openid-configuration", get(Json(metadata)))
            .route("/keys", get(Json(keys)))
            .route("/authorize", get(authorize))
            .route("/token", post(token))
            .with_state(shared.clone());
        Self {
            url,
            shared,
            _server: Server::http(listener, routes),
        }
    }

    pub fn will_claim(&self, claims: Value) {
        *self.shared.claims.lock().unwrap() = claims;
    }
}

async fn authorize(State(shared): State<Arc<Shared>>, Query(query): Query<Fields>) -> Redirect {
    let code = uuid::Uuid::new_v4().to_string();
    let back = format!(
        "{}?code={code}&state={}",
        query["redirect_uri"], query["state"]
    );
    shared.codes.lock().unwrap().insert(code, query);
    Redirect::to(&back)
}

async fn token(
    State(shared): State<Arc<Shared>>,
    Form(form): Form<Fields>,
) -> Result<Json<Value>, StatusCode> {
    let proof = encode(digest(&SHA256, form["code_verifier"].as_bytes()));
    let query = shared
        .codes
        .lock()
        .unwrap()
        .remove(&form["code"])
        .filter(|query| query["code_challenge"] == proof)
        .ok_or(StatusCode::BAD_REQUEST)?;
    let now = jiff::Timestamp::now().as_second();
    let mut claims = json!({
        "iss": shared.url,
        "aud": query["client_id"],
        "nonce": query["nonce"],
        "iat": now,
        "exp": now + 300,
    });
    claims
        .as_object_mut()
        .unwrap()
        .extend(shared.claims.lock().unwrap().as_object().unwrap().clone());
    let signed = format!(
        "{}.{}",
        encode(r#"{"alg":"ES256"}"#),
        encode(claims.to_string())
    );
    let signature = shared.key.sign(&SystemRandom::new(), signed.as_bytes());
    let id_token = format!("{signed}.{}", encode(signature.unwrap()));
    Ok(Json(
        json!({"access_token": "unused", "token_type": "bearer", "id_token": id_token}),
    ))
}

fn encode(bytes: impl AsRef<[u8]>) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}
