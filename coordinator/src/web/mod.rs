//! The web door. Like the gRPC one, it only passes calls on; `routes` says who may reach each page at all.

mod actions;
mod admin;
mod assets;
mod console;
mod conversation;
mod demo;
mod files;
mod gaps;
mod intake;
mod layout;
mod links;
mod listener;
mod markdown;
mod oidc;
mod overview;
mod page;
mod parts;
mod request;
mod rota;
mod routes;
mod signin;
mod timeline;
mod workers;

use std::sync::Arc;

use axum::{extract::State, middleware, response::Response};
use http::{HeaderValue, header};
use relay_proto::Refusal;

use self::{listener::Peer, page::Failure};
pub use self::{
    listener::{Listener, WebSettings},
    oidc::Oidc,
    routes::ROUTES,
};
use crate::coordinator::Coordinator;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
/// Monaco writes its own styles, and brings its icons and starts its workers from memory. Scripts stay Relay's own.
const EDITOR_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; worker-src 'self' blob:; \
                             connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
const HEADERS: [(header::HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    // A page's own address may be a secret.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

type App = State<Arc<Coordinator>>;
type Page = Result<Response, Failure>;

pub async fn serve(coordinator: Arc<Coordinator>, listener: Listener) -> anyhow::Result<()> {
    let missing = async || {
        Failure::from(
            Refusal::not_found("there is no such page")
                .hint("If you followed a link in a mail, check that all of it was copied"),
        )
    };
    let routes = routes::router(&coordinator)
        .fallback(missing)
        .layer(middleware::map_response(protect))
        .with_state(coordinator);
    Ok(axum::serve(
        listener,
        routes.into_make_service_with_connect_info::<Peer>(),
    )
    .await?)
}

async fn protect(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}
