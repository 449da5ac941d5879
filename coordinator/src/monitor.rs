//! Health and metrics, for a balancer or a scraper, over plain HTTP on a listener of their own.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use tokio::net::TcpListener;

use crate::{coordinator::Coordinator, hub::Topic, store};

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadiness {
    ShuttingDown,
    NoDatabase,
    /// Since this coordinator started.
    Restored,
}

/// With no listener, never returns.
pub async fn serve(
    coordinator: Arc<Coordinator>,
    listener: Option<TcpListener>,
) -> anyhow::Result<()> {
    let Some(listener) = listener else {
        return std::future::pending().await;
    };
    let routes = Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .route("/metrics", get(metrics));
    Ok(axum::serve(listener, routes.with_state(coordinator)).await?)
}

impl Coordinator {
    /// Why calls should go to another replica, if they should.
    pub async fn unreadiness(&self) -> Option<Unreadiness> {
        if self.draining.is_cancelled() {
            return Some(Unreadiness::ShuttingDown);
        }
        let asked = async { store::cluster::get(&mut *self.reserved.connection().await?).await };
        match tokio::time::timeout(DATABASE_PATIENCE, asked).await {
            Ok(Ok(Some(cluster))) if cluster.epoch == self.epoch => None,
            Ok(Ok(_)) => Some(Unreadiness::Restored),
            _ => Some(Unreadiness::NoDatabase),
        }
    }
}

async fn readiness(State(coordinator): State<Arc<Coordinator>>) -> impl IntoResponse {
    match coordinator.unreadiness().await {
        None => (StatusCode::OK, "ready\n"),
        Some(Unreadiness::ShuttingDown | Unreadiness::Restored) => {
            (StatusCode::SERVICE_UNAVAILABLE, "shutting down\n")
        }
        Some(Unreadiness::NoDatabase) => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database does not answer\n",
        ),
    }
}

async fn metrics(State(coordinator): State<Arc<Coordinator>>) -> impl IntoResponse {
    let census = async {
        store::census::gauges(
            &mut *coordinator.store.connection().await?,
            coordinator.settings.limits.max_project,
        )
        .await
    };
    // Without the database, this replica's own counts are still worth having.
    let mut counted = tokio::time::timeout(DATABASE_PATIENCE, census)
        .await
        .ok()
        .and_then(Result::ok)
        .unwrap_or_default();
    for (kind, is_link) in [("link", true), ("watcher", false)] {
        let count = coordinator
            .hub
            .subscribers(|topic| matches!(topic, Topic::Worker(_)) == is_link);
        counted.push(("streams".to_owned(), kind.to_owned(), count as i64));
    }
    let text = coordinator
        .metrics
        .render(&counted)
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR);
    text.map(|text| {
        (
            [(
                CONTENT_TYPE,
                "application/openmetrics-text; version=1.0.0; charset=utf-8",
            )],
            text,
        )
    })
}
