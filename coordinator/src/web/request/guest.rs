//! A request from anyone, signed in or not.

use std::{fmt, str::FromStr, sync::Arc};

use axum::{
    RequestExt,
    body::Bytes,
    extract::{FromRequest, Multipart, Query, RawPathParams, Request},
    response::{IntoResponse, Redirect},
};
use http::{HeaderMap, Method};
use relay_rules::{
    input::Setting,
    refusal::{ErrorReason, Refusal},
    roster::RosterFile,
};
use relay_store::Page;

use sha2::{Digest, Sha256};

use super::cookies::Cookies;
use crate::{
    identity::Session,
    web::{
        app::App,
        html::SHOWN,
        response::{Failure, PageResult},
    },
};

/// The script sends this header when it wants a page only for its live parts.
pub(super) const PARTS: &str = "relay-parts";

/// No page has a form of nearly so many.
const MAX_FIELDS: usize = 2000;

type Fields = Vec<(String, String)>;

pub struct Guest {
    pub app: Arc<App>,
    headers: HeaderMap,
    /// From the path, then from the query or the form.
    fields: Fields,
    files: Vec<(String, RosterFile)>,
}

impl Guest {
    pub async fn read(app: Arc<App>, mut request: Request) -> Result<Self, Failure> {
        let params = request
            .extract_parts::<RawPathParams>()
            .await
            .map_err(unreadable)?;
        let fields = params
            .iter()
            .map(|(name, value)| (name.to_owned(), value.to_owned()));
        let mut guest = Self {
            app,
            headers: request.headers().clone(),
            fields: fields.collect(),
            files: Vec::new(),
        };
        if request.method() != Method::POST {
            let Query(query) = Query::<Fields>::try_from_uri(request.uri()).map_err(unreadable)?;
            guest.fields.extend(query);
        } else if ["cross-site", "same-site"].contains(&guest.header("sec-fetch-site")) {
            return Err(forged().into());
        } else if guest.header("content-type").starts_with("multipart/") {
            guest.read_multipart(request).await?;
        } else {
            let body = Bytes::from_request(request, &())
                .await
                .map_err(unreadable)?;
            require_few(
                body.split(|byte| *byte == b'&')
                    .take(MAX_FIELDS + 1)
                    .count(),
            )?;
            guest
                .fields
                .extend(serde_urlencoded::from_bytes::<Fields>(&body).map_err(unreadable)?);
        }
        Ok(guest)
    }

    async fn read_multipart(&mut self, request: Request) -> Result<(), Refusal> {
        let mut parts = Multipart::from_request(request, &())
            .await
            .map_err(unreadable)?;
        while let Some(part) = parts.next_field().await.map_err(unreadable)? {
            require_few(self.fields.len() + self.files.len())?;
            let field = part.name().unwrap_or_default().to_owned();
            let file_name = part.file_name().map(str::to_owned);
            let content = part.bytes().await.map_err(unreadable)?.to_vec();
            match file_name {
                // No file was chosen.
                Some(name) if name.is_empty() => {}
                Some(name) => self.files.push((field, RosterFile::new(name, content))),
                None => self
                    .fields
                    .push((field, String::from_utf8_lossy(&content).into_owned())),
            }
        }
        Ok(())
    }

    /// Empty if it is missing. A browser sends every line end as CRLF.
    pub fn get(&self, name: &str) -> String {
        self.find(name).unwrap_or_default()
    }

    fn find(&self, name: &str) -> Option<String> {
        let (_, value) = self.fields.iter().find(|(field, _)| field == name)?;
        Some(value.replace("\r\n", "\n"))
    }

    /// Every value of a field that may be repeated.
    pub fn all(&self, name: &str) -> Vec<&str> {
        let named = self.fields.iter().filter(|(field, _)| field == name);
        named.map(|(_, value)| value.as_str()).collect()
    }

    pub(super) fn hash_without(&self, left_out: &str) -> Vec<u8> {
        let fields: Vec<_> = self
            .fields
            .iter()
            .filter(|(name, _)| name != left_out)
            .collect();
        Sha256::digest(serde_urlencoded::to_string(fields).unwrap_or_default()).to_vec()
    }

    pub fn wants_only_parts(&self) -> bool {
        self.headers.contains_key(PARTS)
    }

    /// As in "Firefox on Linux", by the browser's own word.
    pub fn browser(&self) -> String {
        match woothee::parser::Parser::new().parse(self.header("user-agent")) {
            Some(found)
                if found.browser_type == "browser"
                    && found.os != woothee::woothee::VALUE_UNKNOWN =>
            {
                // Browsers have long stopped telling their system's version.
                let system = found.os.split(' ').next().unwrap_or_default();
                format!("{} on {system}", found.name)
            }
            _ => "A browser".to_owned(),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    /// `None` if it is missing or cannot be read.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name).parse().ok()
    }

    /// `None` if it is as the page showed it.
    pub fn edited(&self, name: &str) -> Option<String> {
        let value = self.get(name);
        (self.find(&format!("{SHOWN}{name}")).as_ref() != Some(&value)).then_some(value)
    }

    /// The form's edited fields, without those named.
    pub fn settings(&self, without: &[&str]) -> Vec<Setting> {
        let is_setting =
            |name: &str| name != "csrf" && !name.starts_with(SHOWN) && !without.contains(&name);
        let names = self.fields.iter().map(|(name, _)| name);
        names
            .filter(|name| is_setting(name))
            .filter_map(|name| {
                Some(Setting {
                    value: self.edited(name)?,
                    name: name.clone(),
                })
            })
            .collect()
    }

    /// The fields whose names begin so, each without that beginning.
    pub fn prefixed(&self, prefix: &str) -> Vec<Setting> {
        let setting = |(name, value): &(String, String)| {
            Some(Setting {
                name: name.strip_prefix(prefix)?.to_owned(),
                value: value.clone(),
            })
        };
        self.fields.iter().filter_map(setting).collect()
    }

    pub fn file(&self, name: &str) -> Option<RosterFile> {
        let (_, file) = self.files.iter().find(|(field, _)| field == name)?;
        Some(file.clone())
    }

    /// The page of a list that the query asks for.
    pub fn page(&self, size: i32) -> Result<Page, Refusal> {
        Page::new(size, &self.get("page"))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    }

    pub fn cookies(&self) -> Cookies<'_> {
        Cookies {
            app: &self.app,
            headers: &self.headers,
        }
    }

    /// Signs the browser in, and leads on to a page of this site: `to`, or if that is empty the one
    /// from which the browser was sent to sign in.
    pub fn enter(&self, session: Session, to: &str) -> PageResult {
        let cookies = self.cookies();
        let wanted = match to {
            "" => cookies.wanted_page(),
            to => to.to_owned(),
        };
        let onward = Redirect::to(if is_own_page(&wanted) { &wanted } else { "/" });
        Ok((cookies.set_session(session), onward).into_response())
    }
}

/// A browser takes a backslash for a slash, and drops a tab.
fn is_own_page(address: &str) -> bool {
    address.starts_with('/')
        && !address.starts_with("//")
        && address.chars().all(|c| c.is_ascii_graphic() && c != '\\')
}

fn require_few(fields: usize) -> Result<(), Refusal> {
    if fields <= MAX_FIELDS {
        return Ok(());
    }
    let message = format!("the form has over {MAX_FIELDS} fields");
    Err(Refusal::new(ErrorReason::LimitExceeded, message).hint("Send it in parts"))
}

fn unreadable(fault: impl fmt::Display) -> Refusal {
    Refusal::invalid(format!("cannot read the request: {fault}"))
        .hint("Go back, reload the page and try again")
}

pub(super) fn forged() -> Refusal {
    Refusal::forbidden("that form is not from this sign-in's own pages")
        .hint("Reload the page, and try again")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sign_in_leads_to_no_other_site() {
        assert!(super::is_own_page("/c/1/files?path=a%2Fb.js&at=2"));
        for other in ["//a.test", "/\\a.test", "/\t/a.test", "https://a.test", ""] {
            assert!(!super::is_own_page(other), "{other}");
        }
    }
}
