//! A request from anyone, signed in or not.

use std::{fmt, str::FromStr, sync::Arc};

use axum::{
    Form, RequestExt,
    extract::{FromRequest, Multipart, Query, RawPathParams, Request},
    response::{IntoResponse, Redirect},
};
use http::{HeaderMap, Method};
use relay_rules::{input::Setting, refusal::Refusal, roster::RosterFile};
use relay_store::Page;

use super::cookies::Cookies;
use crate::{
    identity::Session,
    web::{
        app::App,
        html::SHOWN,
        response::{Failure, PageResult},
    },
};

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
            let Form(form) = Form::<Fields>::from_request(request, &())
                .await
                .map_err(unreadable)?;
            guest.fields.extend(form);
        }
        Ok(guest)
    }

    async fn read_multipart(&mut self, request: Request) -> Result<(), Refusal> {
        let mut parts = Multipart::from_request(request, &())
            .await
            .map_err(unreadable)?;
        while let Some(part) = parts.next_field().await.map_err(unreadable)? {
            let field = part.name().unwrap_or_default().to_owned();
            let file_name = part.file_name().map(str::to_owned);
            let content = part.bytes().await.map_err(unreadable)?.to_vec();
            match file_name {
                // No file was chosen.
                Some(name) if name.is_empty() => {}
                Some(name) => self.files.push((field, RosterFile { name, content })),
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

    /// Signs the browser in, and leads on to a page of this site.
    pub fn enter(&self, session: Session, to: &str) -> PageResult {
        let is_here = to.starts_with('/')
            && !to.starts_with("//")
            && to
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "/-".contains(c));
        let onward = Redirect::to(if is_here { to } else { "/" });
        Ok((self.cookies().set_session(session), onward).into_response())
    }
}

fn unreadable(fault: impl fmt::Display) -> Refusal {
    Refusal::invalid(format!("cannot read the request: {fault}"))
        .hint("Go back, reload the page and try again")
}

pub(super) fn forged() -> Refusal {
    Refusal::forbidden("that form is not from this sign-in's own pages")
        .hint("Reload the page, and try again")
}
