//! Serves the routes on the listener.

use std::sync::Arc;

use axum::middleware;
use relay_rules::refusal::Refusal;

use super::{
    app::App,
    headers,
    listener::{Listener, Peer},
    response::Failure,
    routes,
};
use crate::throttle::Allowances;

pub async fn serve(app: App, listener: Listener, allowances: Allowances) -> anyhow::Result<()> {
    let service = routes::router(allowances)
        .fallback(missing)
        .layer(middleware::map_response(headers::protect))
        .with_state(Arc::new(app))
        .into_make_service_with_connect_info::<Peer>();
    Ok(axum::serve(listener, service).await?)
}

async fn missing() -> Failure {
    Failure(
        Refusal::not_found("there is no such page")
            .hint("If you followed a link in a mail, check that all of it was copied"),
    )
}
