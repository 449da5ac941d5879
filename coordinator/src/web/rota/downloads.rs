//! The rota as files, and as a calendar to subscribe to.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    response::IntoResponse,
};
use http::header;
use maud::html;
use relay_rules::refusal::Refusal;

use crate::web::{
    app::App,
    html::{calendar_address, plain},
    request::Visitor,
    response::PageResult,
};

pub async fn export(visitor: Visitor) -> PageResult {
    let app = &visitor.app;
    let file = match visitor.get("name").as_str() {
        "rota.csv" => Some(app.calendars.spreadsheet(&visitor.caller).await?),
        name => app
            .rota
            .export(&visitor.caller)
            .await?
            .into_iter()
            .find(|file| file.name == name),
    };
    let file = file.ok_or_else(|| {
        Refusal::not_found("there is no such file").hint("Choose one on the rota's page")
    })?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, file.content).into_response())
}

pub async fn subscribe(visitor: Visitor) -> PageResult {
    let url = visitor.app.calendars.subscribe(&visitor.caller).await?;
    let body = html! {
        div data-result {
            (calendar_address(&url))
            p.quiet {
                "Whoever has it can see who is on each shift. Any address that you made before \
                 has stopped working."
            }
        }
    };
    Ok(plain("The rota in your calendar", None, body).into_response())
}

pub async fn feed(State(app): State<Arc<App>>, Path(token): Path<String>) -> PageResult {
    let calendar = app.calendars.read(&token).await?.ok_or_else(|| {
        Refusal::not_found("this calendar address does not work")
            .hint("Get a new one from the page that gave it")
    })?;
    Ok((
        [(header::CONTENT_TYPE, "text/calendar; charset=utf-8")],
        calendar,
    )
        .into_response())
}
