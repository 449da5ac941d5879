//! The site's cookies.

use std::time::Duration;

use axum_extra::extract::{
    CookieJar, SignedCookieJar,
    cookie::{Cookie, Key, SameSite},
};
use http::HeaderMap;
use relay_types::ids::short;
use uuid::Uuid;

use crate::{
    identity::{SESSION_LIFE, Session},
    web::app::App,
};

const SESSION: &str = "session";
const SSO: &str = "sso";
const WANTED_PAGE: &str = "to";
const WANTED_PAGE_LIFE: Duration = Duration::from_mins(30);

pub struct Cookies<'a> {
    pub app: &'a App,
    pub headers: &'a HeaderMap,
}

impl Cookies<'_> {
    pub fn session(&self) -> Session {
        Session(self.get(SESSION))
    }

    pub fn set_session(&self, Session(secret): Session) -> CookieJar {
        // A jar that knows of a cookie is one that can remove it.
        CookieJar::from_headers(self.headers)
            .add(self.cookie(SESSION, secret, SESSION_LIFE))
            .remove(self.cookie(WANTED_PAGE, String::new(), Duration::ZERO))
    }

    /// The page from which the browser was sent to sign in. Empty if there is none.
    pub fn wanted_page(&self) -> String {
        self.get(WANTED_PAGE)
    }

    pub fn set_wanted_page(&self, address: String) -> CookieJar {
        CookieJar::new().add(self.cookie(WANTED_PAGE, address, WANTED_PAGE_LIFE))
    }

    fn get(&self, purpose: &str) -> String {
        let jar = CookieJar::from_headers(self.headers);
        jar.get(&self.name(purpose))
            .map(Cookie::value)
            .unwrap_or_default()
            .to_owned()
    }

    /// `None` unless this coordinator signed it.
    pub fn sso_attempt(&self) -> Option<String> {
        let cookie =
            SignedCookieJar::from_headers(self.headers, self.key()).get(&self.name(SSO))?;
        Some(cookie.value().to_owned())
    }

    /// Signed, so that a neighbour who can plant a cookie cannot link an identity of theirs to this
    /// person.
    pub fn set_sso_attempt(&self, attempt: String, life: Duration) -> SignedCookieJar {
        SignedCookieJar::new(self.key()).add(self.cookie(SSO, attempt, life))
    }

    fn key(&self) -> Key {
        Key::derive_from(&self.app.keys.sign("cookies", Uuid::nil()))
    }

    fn cookie(&self, purpose: &str, value: String, life: Duration) -> Cookie<'static> {
        Cookie::build((self.name(purpose), value))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_secure())
            .max_age(life.try_into().unwrap_or_default())
            .build()
    }

    /// Cookies are shared by all of a host's ports, so each database has names of its own.
    fn name(&self, purpose: &str) -> String {
        let prefix = if self.is_secure() { "__Host-" } else { "" };
        format!("{prefix}relay-{purpose}-{}", short(self.app.epoch))
    }

    fn is_secure(&self) -> bool {
        self.app.web_url.starts_with("https")
    }
}
