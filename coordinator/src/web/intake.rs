//! The webhook on which another system reports a cancellation.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::State,
    response::{IntoResponse, Response},
};
use http::{HeaderMap, StatusCode, header};
use relay_rules::{cover::intake::Cancellation, refusal::Refusal};
use relay_wire::ToWire;
use serde::Deserialize;
use serde_json::json;

use super::{
    app::App,
    response::{Failure, status_of},
};
use crate::cover::CancellationOutcome;

#[derive(Deserialize)]
struct Report {
    event_id: String,
    shift: String,
    person: String,
    note: Option<String>,
}

pub async fn report(State(app): State<Arc<App>>, headers: HeaderMap, body: Bytes) -> Response {
    match record(&app, &headers, &body).await {
        Ok(CancellationOutcome { gap, repeated }) => {
            let status = if repeated {
                StatusCode::OK
            } else {
                StatusCode::CREATED
            };
            (
                status,
                Json(json!({"gap": gap.to_string(), "repeated": repeated})),
            )
                .into_response()
        }
        Err(Failure(refusal)) => {
            // Its reader is a program's author, who has a terminal.
            let body = json!({
                "error": refusal.message,
                "reason": refusal.reason.to_string(),
                "hint": refusal.to_wire().hint,
            });
            (status_of(&refusal), Json(body)).into_response()
        }
    }
}

async fn record(
    app: &App,
    headers: &HeaderMap,
    body: &[u8],
) -> Result<CancellationOutcome, Failure> {
    let report: Report = serde_json::from_slice(body).map_err(|error| {
        Refusal::invalid(format!("cannot read the body: {error}"))
            .hint("Send a JSON object with the strings event_id, shift, person and perhaps note")
    })?;
    let authorization = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    let cancellation = Cancellation {
        shift: report.shift,
        person: report.person,
        event_id: report.event_id,
        note: report.note.unwrap_or_default(),
    };
    Ok(app.intake.report(authorization, cancellation).await?)
}
