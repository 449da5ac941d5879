//! The headers that keep a page from running, loading or leaking anything that is not Relay's own.

use axum::response::Response;
use http::{HeaderValue, header};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri \
                      'none'";
/// Monaco writes its own styles, and brings its icons and starts its workers from memory. Scripts
/// stay Relay's own.
pub const EDITOR_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' \
                                 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; \
                                 worker-src 'self' blob:; connect-src 'self'; form-action 'self'; \
                                 frame-ancestors 'none'; base-uri 'none'";
const DEFAULTS: [(header::HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    // A page's own address may be a secret.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// Adds those that the handler did not set.
pub async fn protect(mut response: Response) -> Response {
    for (name, value) in DEFAULTS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}
