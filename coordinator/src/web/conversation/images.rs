//! The images of prompts, as the timeline shows them.

use axum::response::IntoResponse;
use http::header;

use crate::web::{request::Visitor, response::PageResult};

pub async fn image(visitor: Visitor) -> PageResult {
    let image = visitor
        .app
        .images
        .get(&visitor.caller, &visitor.get("id"), &visitor.get("image"))
        .await?;
    Ok(([(header::CONTENT_TYPE, image.media_type)], image.bytes).into_response())
}
