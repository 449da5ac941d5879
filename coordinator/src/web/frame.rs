//! The frame around a signed-in page: banners and navigation.

use axum::response::IntoResponse;
use maud::{Markup, html};
use relay_demo::PROJECT;
use relay_store::Page;
use relay_types::text::demo_clock;

use super::{
    html::{document, hidden},
    request::Visitor,
    response::PageResult,
};

/// How many accounts a demo offers to become.
const DEMO_ACCOUNTS: usize = 5;

/// The navigation's entry that a page is under.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Overview,
    Cover,
    Rota,
    Outbox,
    Workers,
    Admin,
    Account,
}

/// Of the navigation: its section, its path and its name.
type Entry = (Section, &'static str, &'static str);

pub async fn framed(visitor: &Visitor, section: Section, title: &str, body: Markup) -> PageResult {
    let organization = visitor.app.policies.organization().await?;
    let demo = match organization.demo_offset {
        Some(offset) => demo_banner(visitor, offset).await?,
        None => Markup::default(),
    };
    let rota = rota_entry(visitor, section).await?;
    let sign_out = visitor.button("/signout", "Sign out").small();
    let frame = html! {
        a.skip href="#main" { "Skip to the content" }
        (demo)
        @if visitor.app.messages.captures_mail() && visitor.is_admin() {
            p.banner {
                "Mail is only captured: nobody receives it. "
                a href="/inbox" { "Read it in the test inbox" }
            }
        }
        header.top {
            a.brand href="/" { "Relay" }
            (navigation(visitor, section, rota))
            div.me {
                @if visitor.caller.rota_only {
                    span { (visitor.name()) ", rota only" }
                } @else {
                    a href="/account" { (visitor.name()) }
                }
                (sign_out)
            }
        }
        main #main data-account=(visitor.caller.account.id) {
            p #offline.notice.warn role="status" hidden { "The connection is lost. Trying again…" }
            @if visitor.has("done") {
                p.notice.good role="status" { "Saved." }
            }
            (body)
        }
    };
    Ok(document(title, frame).into_response())
}

/// A team that has projects and no rota is not shown one.
async fn rota_entry(visitor: &Visitor, current: Section) -> anyhow::Result<Option<Entry>> {
    let app = &visitor.app;
    let caller = &visitor.caller;
    let is_shown = visitor.is_admin()
        && (caller.rota_only
            || current == Section::Rota
            || !app
                .rota
                .list_people(caller, Page::FIRST)
                .await?
                .items
                .is_empty()
            || app
                .projects
                .list(caller, Page::FIRST)
                .await?
                .items
                .is_empty());
    Ok(is_shown.then_some((Section::Rota, "/rota", "Rota")))
}

fn navigation(visitor: &Visitor, current: Section, rota: Option<Entry>) -> Markup {
    let mut entries = vec![
        (Section::Overview, "/", "Overview"),
        (Section::Cover, "/gaps", "Cover"),
    ];
    entries.extend(rota);
    if visitor.is_admin() {
        entries.push((Section::Outbox, "/inbox", "Outbox"));
    }
    if !visitor.caller.rota_only {
        entries.push((Section::Workers, "/workers", "Workers"));
        entries.push((Section::Admin, "/admin", "People and projects"));
    }
    html! {
        nav aria-label="Sections" {
            @for (section, path, name) in entries {
                a href=(path) aria-current=[(section == current).then_some("page")] { (name) }
            }
        }
    }
}

async fn demo_banner(visitor: &Visitor, offset: i64) -> anyhow::Result<Markup> {
    let accounts = visitor.app.accounts.list(Page::FIRST).await?.items;
    let others = accounts.iter().filter(|account| {
        account.name != visitor.name()
            && account.joined
            && !account.disabled
            && !account.is_service()
    });
    let has_project = visitor
        .app
        .projects
        .get(&visitor.caller, PROJECT)
        .await
        .is_ok();
    // These load a whole page, so the script leaves them alone.
    let form = |action: &str, fields: Markup, label: &str| {
        html! {
            form.inline method="post" action=(action) {
                (visitor.csrf())
                (fields)
                button.small { (label) }
            }
        }
    };
    let button = |action: &str, label: &str| form(action, Markup::default(), label);
    let switch = |name: &str| {
        form(
            "/demo/switch",
            hidden("name", name),
            &format!("Become {name}"),
        )
    };
    Ok(html! {
        div.banner.row {
            span {
                strong { "Demo." }
                " Simulated inference, invented people. "
                (demo_clock(offset))
                "."
            }
            @if !visitor.caller.rota_only {
                @for account in others.take(DEMO_ACCOUNTS) { (switch(&account.name)) }
                @if has_project { (button("/demo/handoff", "Run the handoff demo")) }
                @if visitor.is_admin() {
                    (button("/demo/pantry", "Load the pantry"))
                    (button("/demo/clock", "Advance 25 minutes"))
                }
            }
        }
    })
}
