//! What the rota's pages share: their tabs, and the answer to an edit.

use maud::{Markup, html};
use relay_rules::roster::{ImportReport, RosterEdit};
use strum::Display;

use crate::{
    cover::EditMode,
    web::{
        frame::{Section, framed},
        request::Visitor,
        response::{PageResult, redirect_saved},
    },
};

/// How many rows one page lists.
pub const ROWS: i32 = 200;

#[derive(Clone, Copy, PartialEq, Display)]
pub enum RotaTab {
    Shifts,
    People,
    Spreadsheets,
    Settings,
}

const TABS: [(RotaTab, &str); 4] = [
    (RotaTab::Shifts, "/rota"),
    (RotaTab::People, "/rota/people"),
    (RotaTab::Spreadsheets, "/rota/import"),
    (RotaTab::Settings, "/rota/settings"),
];

pub async fn rota_page(visitor: &Visitor, current: Option<RotaTab>, body: Markup) -> PageResult {
    let name = visitor.app.policies.organization().await?.name;
    let title = if name.is_empty() { "Rota" } else { &name };
    let page = html! {
        h1 { (title) }
        nav.tabs aria-label="Rota" {
            @for (tab, path) in TABS {
                a href=(path) aria-current=[(Some(tab) == current).then_some("page")] { (tab) }
            }
        }
        (body)
    };
    framed(visitor, Section::Rota, title, page).await
}

/// Makes the edit and leads `onward`, by way of a page of its own if there is something to know.
pub async fn apply(visitor: &Visitor, edit: RosterEdit<'_>, onward: &str) -> PageResult {
    let report = visitor
        .app
        .rota
        .edit(&visitor.caller, edit, EditMode::Commit)
        .await?;
    if report.warnings.is_empty() && report.kept.is_empty() {
        return redirect_saved(onward);
    }
    let body = html! {
        div data-result="page" {
            p.notice.good role="status" { "Saved." }
            (report_cards(&report))
            p { a.button.primary href=(onward) { "Go on" } }
        }
    };
    rota_page(visitor, None, body).await
}

pub fn report_cards(report: &ImportReport) -> Markup {
    let lists = [
        ("Please note", &report.warnings),
        ("Kept as it is", &report.kept),
        ("Changes", &report.changes),
    ];
    html! {
        @for (heading, sentences) in lists {
            @if !sentences.is_empty() {
                section.card {
                    h2 { (heading) " (" (sentences.len()) ")" } (sentence_list(sentences))
                }
            }
        }
    }
}

pub fn sentence_list(sentences: &[String]) -> Markup {
    let more = sentences.len().saturating_sub(ROWS as usize);
    html! {
        ul {
            @for sentence in sentences.iter().take(ROWS as usize) { li { (sentence) } }
            @if more > 0 { li { "And " (more) " more." } }
        }
    }
}
