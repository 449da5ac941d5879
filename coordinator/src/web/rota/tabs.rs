//! What the rota's pages share.

use maud::{Markup, html};
use strum::Display;

use crate::web::{
    frame::{Section, framed},
    request::Visitor,
    response::PageResult,
};

/// How many rows one page lists.
pub const ROWS: i32 = 200;

#[derive(Clone, Copy, PartialEq, Display)]
pub enum RotaTab {
    Shifts,
    People,
}

const TABS: [(RotaTab, &str); 2] = [
    (RotaTab::Shifts, "/rota"),
    (RotaTab::People, "/rota/people"),
];

pub async fn rota_page(visitor: &Visitor, current: Option<RotaTab>, body: Markup) -> PageResult {
    let page = html! {
        h1 { "Rota" }
        nav.tabs aria-label="Rota" {
            @for (tab, path) in TABS {
                a href=(path) aria-current=[(Some(tab) == current).then_some("page")] { (tab) }
            }
        }
        (body)
    };
    framed(visitor, Section::Rota, "Rota", page).await
}
