//! Styles, scripts and the editor, all from inside the program.

use axum::{
    extract::Path,
    response::{IntoResponse, Response},
};
use http::{StatusCode, header};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("assets/", $name)))),*]
    };
}

const OWN: &[(&str, &[u8])] = embed![
    "changes.js",
    "drafts.js",
    "editor.js",
    "forms.js",
    "icon.svg",
    "live.js",
    "page.js",
    "relay.css",
    "relay.js",
    "timeline.js",
    "vendor/idiomorph.min.js",
];

/// Empty in a build without npm.
pub static MONACO: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/monaco.rs"));

pub async fn serve(Path(name): Path<String>) -> Response {
    let Some((_, bytes)) = OWN.iter().chain(MONACO).find(|(known, _)| *known == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    (
        [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, "max-age=600"),
        ],
        *bytes,
    )
        .into_response()
}
