//! Who a request is from, and what it says. Every signed-in POST is checked for forgery here.

use std::{ops::Deref, sync::Arc};

use axum::{
    Form, RequestExt,
    extract::{FromRequest, Multipart, Query, RawPathParams, Request},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::{
    CookieJar,
    cookie::{Cookie, SameSite},
};
use http::{HeaderMap, Method, header};
use maud::{Markup, html};
use relay_proto::{
    Refusal,
    ids::short,
    v1::{self, ErrorReason},
};

use super::{Page, page::Failure};
use crate::{
    coordinator::{Call, Coordinator},
    identity::{SESSION_LIFE, Session},
};

/// Begins the name of a hidden field that has the value with which another was shown.
pub const SHOWN: &str = "shown.";

pub struct Guest {
    pub app: Arc<Coordinator>,
    pub headers: HeaderMap,
    /// From the path, then from the query or the form.
    fields: Vec<(String, String)>,
    pub files: Vec<(String, v1::RosterFile)>,
}

pub struct Visitor {
    guest: Guest,
    pub call: Call,
}

impl Guest {
    pub async fn of(app: Arc<Coordinator>, mut request: Request) -> Result<Self, Failure> {
        let unreadable = |fault: &dyn std::fmt::Display| {
            Refusal::invalid(format!("cannot read the request: {fault}"))
                .hint("Go back, reload the page and try again")
        };
        let params = request
            .extract_parts::<RawPathParams>()
            .await
            .map_err(|error| unreadable(&error))?;
        let fields = params
            .iter()
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect();
        let mut guest = Self {
            app,
            headers: request.headers().clone(),
            fields,
            files: Vec::new(),
        };
        if request.method() != Method::POST {
            guest.fields.extend(
                Query::<Vec<_>>::try_from_uri(request.uri())
                    .map_err(|error| unreadable(&error))?
                    .0,
            );
        } else if ["cross-site", "same-site"].contains(&guest.header("sec-fetch-site")) {
            return Err(forged().into());
        } else if guest.header("content-type").starts_with("multipart/") {
            let mut parts = Multipart::from_request(request, &())
                .await
                .map_err(|error| unreadable(&error))?;
            while let Some(part) = parts
                .next_field()
                .await
                .map_err(|error| unreadable(&error))?
            {
                let (field, name) = (
                    part.name().unwrap_or_default().to_owned(),
                    part.file_name().map(str::to_owned),
                );
                let content = part
                    .bytes()
                    .await
                    .map_err(|error| unreadable(&error))?
                    .to_vec();
                match name {
                    Some(name) => guest.files.extend(
                        (!name.is_empty()).then_some((field, v1::RosterFile { name, content })),
                    ),
                    None => guest
                        .fields
                        .push((field, String::from_utf8_lossy(&content).into_owned())),
                }
            }
        } else {
            guest.fields.extend(
                Form::<Vec<_>>::from_request(request, &())
                    .await
                    .map_err(|error| unreadable(&error))?
                    .0,
            );
        }
        Ok(guest)
    }

    /// Empty if it is missing. A browser sends every line end as CRLF.
    pub fn get(&self, name: &str) -> String {
        self.fields
            .iter()
            .find(|(field, _)| field == name)
            .map(|(_, value)| value.replace("\r\n", "\n"))
            .unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    /// `None` if it is as the page showed it.
    pub fn edited(&self, name: &str) -> Option<String> {
        let (shown, value) = (format!("{SHOWN}{name}"), self.get(name));
        (self.fields.iter().all(|(field, _)| *field != shown) || self.get(&shown) != value)
            .then_some(value)
    }

    /// The form's edited fields, but for these.
    pub fn settings(&self, but: &[&str]) -> Vec<v1::Setting> {
        let wanted = self.fields.iter().filter(|(name, _)| {
            name != "csrf" && !name.starts_with(SHOWN) && !but.contains(&name.as_str())
        });
        wanted
            .filter_map(|(name, _)| {
                Some(v1::Setting {
                    value: self.edited(name)?,
                    name: name.clone(),
                })
            })
            .collect()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    }

    pub fn cookie(&self, purpose: &str) -> Option<String> {
        read_cookie(&self.app, &self.headers, purpose)
    }

    pub fn set_cookie(&self, purpose: &str, value: String, life: std::time::Duration) -> CookieJar {
        let cookie = Cookie::build((cookie_name(&self.app, purpose), value))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax);
        CookieJar::new().add(
            cookie
                .secure(self.app.web_url.starts_with("https"))
                .max_age(life.try_into().unwrap_or_default()),
        )
    }

    /// Signs the browser in, and leads on to a page of this site.
    pub fn enter(&self, Session(secret): Session, to: &str) -> Page {
        let is_here = to.starts_with('/')
            && !to.starts_with("//")
            && to
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "/-".contains(c));
        Ok((
            self.set_cookie("session", secret, SESSION_LIFE),
            Redirect::to(if is_here { to } else { "/" }),
        )
            .into_response())
    }
}

impl Visitor {
    /// `Err` is the response that turns them away. Nothing of a request's body is read before its sender is known.
    pub async fn of(
        app: Arc<Coordinator>,
        request: Request,
        is_rota: bool,
    ) -> Result<Self, Response> {
        let (is_post, onward) = (
            request.method() == Method::POST,
            link("/signin", &[("to", request.uri().path())]),
        );
        let session = Session(read_cookie(&app, request.headers(), "session").unwrap_or_default());
        let call =
            app.identify_session(&session)
                .await
                .map_err(|error| match Failure::from(error) {
                    Failure(refusal) if refusal.reason != ErrorReason::Unauthenticated => {
                        Failure(refusal).into_response()
                    }
                    _ if is_post => Failure(
                        Refusal::new(ErrorReason::Unauthenticated, "you are not signed in")
                            .hint("Sign in in another tab, then reload this one"),
                    )
                    .into_response(),
                    _ => Redirect::to(&onward).into_response(),
                })?;
        if call.rota_only && !is_rota {
            return Err(Failure(
                Refusal::forbidden("a mailed link signs you in to the rota alone")
                    .hint("For the rest, use `relayctl web` or single sign-on"),
            )
            .into_response());
        }
        let visitor = Self {
            guest: Guest::of(app, request)
                .await
                .map_err(IntoResponse::into_response)?,
            call,
        };
        let proof = hex::decode(visitor.get("csrf")).unwrap_or_default();
        if is_post
            && !(proof.len() == 32
                && visitor
                    .app
                    .keys
                    .verify("csrf", visitor.call.device.0, &proof))
        {
            return Err(Failure(forged()).into_response());
        }
        Ok(visitor)
    }

    /// A form that posts in place, and shows a refusal beside what was typed.
    pub fn form(&self, action: &str, class: &str, body: Markup) -> Markup {
        html! { form class=(class) method="post" action=(action) data-inline { (self.csrf()) (body) } }
    }

    /// A form of one button.
    pub fn button(
        &self,
        action: &str,
        fields: &[(&str, &str)],
        class: &str,
        label: &str,
    ) -> Markup {
        let asks = class.contains("danger").then(|| format!("{label}?"));
        self.form(
            action,
            "inline",
            html! { (hidden(fields)) button class=(class) data-confirm=[asks] { (label) } },
        )
    }

    pub fn csrf(&self) -> Markup {
        hidden(&[(
            "csrf",
            &hex::encode(self.app.keys.sign("csrf", self.call.device.0)),
        )])
    }

    pub fn me(&self) -> &str {
        &self.call.account.name
    }
}

impl Deref for Visitor {
    type Target = Guest;

    fn deref(&self) -> &Guest {
        &self.guest
    }
}

pub fn hidden(fields: &[(&str, &str)]) -> Markup {
    html! { @for (name, value) in fields { input type="hidden" name=(name) value=(value); } }
}

/// With the values that are not empty as its query.
pub fn link(path: &str, query: &[(&str, &str)]) -> String {
    let query: Vec<_> = query
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .collect();
    format!(
        "{path}?{}",
        serde_urlencoded::to_string(query).unwrap_or_default()
    )
    .trim_end_matches('?')
    .to_owned()
}

pub fn go(to: &str) -> Page {
    Ok(Redirect::to(to).into_response())
}

/// To a page that says so.
pub fn saved(at: &str) -> Page {
    go(&link(at, &[("done", "yes")]))
}

pub fn with_header(page: Page, name: header::HeaderName, value: &str) -> Page {
    Ok(([(name, value.to_owned())], page?).into_response())
}

/// Cookies are shared by all of a host's ports, so each database has names of its own.
fn cookie_name(app: &Coordinator, purpose: &str) -> String {
    format!(
        "{}relay-{purpose}-{}",
        if app.web_url.starts_with("https") {
            "__Host-"
        } else {
            ""
        },
        short(app.epoch)
    )
}

fn read_cookie(app: &Coordinator, headers: &HeaderMap, purpose: &str) -> Option<String> {
    CookieJar::from_headers(headers)
        .get(&cookie_name(app, purpose))
        .map(|cookie| cookie.value().to_owned())
}

fn forged() -> Refusal {
    Refusal::forbidden("that form is not from this sign-in's own pages")
        .hint("Reload the page, and try again")
}
