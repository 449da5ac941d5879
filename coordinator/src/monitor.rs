//! Health and metrics, for a balancer or a scraper, over plain HTTP on a listener of their own.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use relay_store::{self as store, Store, reports::Count};
use tokio::net::TcpListener;

use crate::{
    health::{Health, Readiness},
    hub::{Hub, Topic},
    metrics::Metrics,
};

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Monitor {
    pub health: Health,
    pub store: Store,
    pub hub: Hub,
    pub metrics: Arc<Metrics>,
    /// The quota of a project that has none of its own.
    pub default_quota: i64,
}

impl Monitor {
    pub async fn serve(self, listener: TcpListener) -> anyhow::Result<()> {
        let routes = Router::new()
            .route("/healthz", get(async || "ok\n"))
            .route("/readyz", get(readiness))
            .route("/metrics", get(metrics));
        Ok(axum::serve(listener, routes.with_state(Arc::new(self))).await?)
    }
}

async fn readiness(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let unavailable = StatusCode::SERVICE_UNAVAILABLE;
    let (status, clause) = match monitor.health.readiness().await {
        Readiness::Ready => (StatusCode::OK, "ready"),
        Readiness::ShuttingDown | Readiness::Restored => (unavailable, "shutting down"),
        Readiness::NoDatabase => (unavailable, "the database does not answer"),
        Readiness::NoWrites(fault) => (unavailable, fault.clause()),
    };
    (status, format!("{clause}\n"))
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let stored = async {
        let mut db = monitor.store.connection().await?;
        store::reports::counts(&mut db, monitor.default_quota).await
    };
    // Without the database, this replica's own counts are still worth having.
    let mut counted = tokio::time::timeout(DATABASE_TIMEOUT, stored)
        .await
        .ok()
        .and_then(Result::ok)
        .unwrap_or_default();
    for (kind, is_link) in [("link", true), ("watcher", false)] {
        let count = monitor
            .hub
            .subscribers(|topic| matches!(topic, Topic::Worker(_)) == is_link);
        counted.push(Count {
            of: "streams".to_owned(),
            label: kind.to_owned(),
            value: count as i64,
        });
    }
    match monitor.metrics.render(&counted) {
        Ok(text) => Ok(([(CONTENT_TYPE, OPEN_METRICS)], text)),
        Err(_) => Err(StatusCode::INTERNAL_SERVER_ERROR),
    }
}
