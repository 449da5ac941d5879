//! An HTTP client for the coordinator's pages.

use std::sync::LazyLock;

use reqwest::{RequestBuilder, Response};

use crate::runtime::block_on;

/// It follows no redirect.
pub static HTTP: LazyLock<reqwest::Client> = LazyLock::new(|| {
    let _ = (*relay_client::dial::crypto_provider())
        .clone()
        .install_default();
    reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .redirect(reqwest::redirect::Policy::none())
        .pool_max_idle_per_host(0)
        .build()
        .unwrap()
});

#[track_caller]
pub fn send(request: RequestBuilder) -> Response {
    block_on(async { request.send().await }).unwrap()
}

/// The status and the text.
#[track_caller]
pub fn fetch(request: RequestBuilder) -> (u16, String) {
    let response = send(request);
    let status = response.status().as_u16();
    (status, block_on(response.text()).unwrap())
}

/// Presses one of the buttons on a link's page.
#[track_caller]
pub fn press(link: &str, answer: &str) -> (u16, String) {
    fetch(HTTP.post(link).form(&[("answer", answer)]))
}

/// The `NAME=VALUE` of the cookie that a response sets.
#[track_caller]
pub fn set_cookie(response: &Response) -> String {
    let header = response.headers()["set-cookie"].to_str().unwrap();
    header.split(';').next().unwrap().to_owned()
}

pub(crate) fn with_headers(
    mut response: axum::response::Response,
    headers: impl IntoIterator<Item = (String, String)>,
) -> axum::response::Response {
    for (name, value) in headers {
        let name: axum::http::HeaderName = name.parse().unwrap();
        response.headers_mut().insert(name, value.parse().unwrap());
    }
    response
}
