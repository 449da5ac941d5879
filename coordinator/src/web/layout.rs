//! The frame around a signed-in page: banners and navigation.

use axum::response::IntoResponse;
use maud::{Markup, html};

use super::{Page, demo, page::document, request::Visitor};

impl Visitor {
    /// `section` is the navigation's entry that the page is under.
    pub async fn page(&self, section: &str, title: &str, body: Markup) -> Page {
        let (policy, admin, whole) = (
            self.app.get_policy(&self.call, Default::default()).await?,
            self.call.account.admin,
            !self.call.rota_only,
        );
        let entries = [
            ("/", "Overview", true),
            ("/gaps", "Cover", true),
            ("/rota", "Rota", admin),
            ("/inbox", "Outbox", admin),
            ("/workers", "Workers", whole),
            ("/admin", "People and projects", whole),
        ];
        let demo = match policy.demo_clock_offset {
            Some(offset) => demo::banner(self, offset).await?,
            None => html! {},
        };
        let frame = html! {
            a.skip href="#main" { "Skip to the content" }
            (demo)
            @if policy.mail_is_captured && admin { p.banner { "Mail is only captured: nobody receives it. " a href="/inbox" { "Read it in the test inbox" } } }
            header.top {
                a.brand href="/" { "Relay" }
                nav aria-label="Sections" {
                    @for (path, name, _) in entries.iter().filter(|(.., shown)| *shown) { a href=(path) aria-current=[(*name == section).then_some("page")] { (name) } }
                }
                div.me {
                    @if whole { a href="/account" { (self.me()) } } @else { span { (self.me()) ", rota only" } }
                    (self.button("/signout", &[], "small", "Sign out"))
                }
            }
            main #main { @if self.has("done") { p.notice.good role="status" { "Saved." } } (body) }
        };
        Ok(document(title, frame).into_response())
    }
}
