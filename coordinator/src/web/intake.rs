//! The webhook on which another system reports a cancellation.

use axum::{
    Json,
    body::Bytes,
    extract::State,
    response::{IntoResponse, Response},
};
use http::{HeaderMap, StatusCode, header};
use relay_proto::{Refusal, v1};
use serde::Deserialize;
use serde_json::json;

use super::{App, page::status_of};
use crate::coordinator::refusal_for;

#[derive(Deserialize)]
struct Report {
    event_id: String,
    shift: String,
    person: String,
    note: Option<String>,
}

pub async fn report(State(app): App, headers: HeaderMap, body: Bytes) -> Response {
    let reported = async {
        let Report {
            event_id,
            shift,
            person,
            note,
        } = serde_json::from_slice(&body).map_err(|error| {
            Refusal::invalid(format!("cannot read the body: {error}")).hint(
                "Send a JSON object with the strings event_id, shift, person and perhaps note",
            )
        })?;
        let authorization = headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default();
        app.report_cancellation(
            authorization,
            v1::Cancellation {
                shift,
                person,
                event_id,
                note: note.unwrap_or_default(),
            },
        )
        .await
    };
    match reported.await.map_err(|error| refusal_for(&error)) {
        Ok(it) => (
            if it.repeated { StatusCode::OK } else { StatusCode::CREATED },
            Json(json!({"gap": it.gap, "repeated": it.repeated})),
        )
            .into_response(),
        Err(refusal) => (
            status_of(&refusal),
            Json(json!({"error": refusal.message, "reason": refusal.reason.to_string(), "hint": refusal.hint})),
        )
            .into_response(),
    }
}
