//! The web door. Like the gRPC one, it only passes calls on.

mod intake;
mod links;
mod listener;
mod page;

use std::sync::Arc;

use axum::{
    Router,
    extract::{ConnectInfo, DefaultBodyLimit, Request, State},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use http::{HeaderValue, header};
use relay_proto::Refusal;

pub use self::listener::{Listener, WebSettings};
use self::{listener::Peer, page::Failure};
use crate::{coordinator::Coordinator, rota::INTAKE_PATH, throttle::Throttle};

const MAX_FORM_BYTES: usize = 64 << 10;
const HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    ),
    // A page's own address may be a secret.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

type App = State<Arc<Coordinator>>;

pub async fn serve(coordinator: Arc<Coordinator>, listener: Listener) -> anyhow::Result<()> {
    let throttle = Arc::new(Throttle::of_visits(&coordinator.settings));
    let routes = Router::new()
        .route("/l/{token}", get(links::show).post(links::act))
        .route(INTAKE_PATH, post(intake::report))
        .layer(middleware::from_fn_with_state(throttle, admit))
        .route(
            "/assets/relay.css",
            get(async || ([(header::CONTENT_TYPE, "text/css")], include_str!("assets/relay.css"))),
        )
        .fallback(async || {
            Failure::from(
                Refusal::not_found("there is no such page")
                    .hint("If you followed a link in a mail, check that all of it was copied"),
            )
        })
        .layer(DefaultBodyLimit::max(MAX_FORM_BYTES))
        .layer(middleware::map_response(protect))
        .with_state(coordinator);
    Ok(axum::serve(listener, routes.into_make_service_with_connect_info::<Peer>()).await?)
}

async fn admit(
    State(throttle): State<Arc<Throttle>>,
    ConnectInfo(Peer(peer)): ConnectInfo<Peer>,
    request: Request,
    next: Next,
) -> Response {
    match throttle.admit(Some(peer.ip())) {
        Ok(()) => next.run(request).await,
        Err(refusal) => Failure::from(refusal).into_response(),
    }
}

async fn protect(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
