//! The Timeline tab.

use maud::{Markup, html};
use relay_rules::timeline::{Only, TimelineFilter};
use relay_types::{ids::Seq, text::count};

use super::{
    facts, forms, items,
    tabs::{ConversationPage, Tab},
};
use crate::{
    conversations::Timelines,
    web::{html::link, request::Visitor, response::PageResult},
};

/// How many events follow one that a link leads to.
const CONTEXT: Seq = 40;

/// The address of an event among its neighbours. `conversation` is the conversation's own.
pub fn place_of(conversation: &str, seq: Seq) -> String {
    format!("{conversation}?through={}#event-{seq}", seq + CONTEXT)
}

pub async fn page(visitor: Visitor) -> PageResult {
    let page = ConversationPage::load(&visitor).await?;
    let last_seq = page.view.conversation.last_seq;
    let through = visitor
        .parsed("through")
        .unwrap_or(last_seq)
        .clamp(0, last_seq);
    let events = match TimelineFilter::new(visitor.parsed("only"), &visitor.get("q")) {
        _ if visitor.wants_only_parts() => Markup::default(),
        Some(filter) => matches(&page, &filter, through).await?,
        None => stretch(&page, through).await?,
    };
    let body = html! {
        div.split {
            div data-opens-at-end {
                (events)
                div data-live="waiting" { (forms::waiting(&page)) }
                div.composer data-live="composer" { (forms::composer(&page)) }
            }
            aside {
                div data-live="actions" { (forms::actions(&page)) }
                section.card data-live="facts" { (facts::status(&page)) (facts::details(&page)) }
                (find_card(&page))
                div data-live="stints" { (facts::drivers(&page)) }
            }
        }
    };
    page.render(Tab::Timeline, body).await
}

async fn stretch(page: &ConversationPage<'_>, through: Seq) -> anyhow::Result<Markup> {
    let visitor = page.visitor;
    let shown = visitor
        .app
        .timelines
        .page(&visitor.caller, &page.id, through)
        .await?;
    let is_newest = through == page.view.conversation.last_seq;
    let up_to = |seq: Seq| page.path(&format!("?through={seq}"));
    Ok(html! {
        @if shown.earlier > 0 {
            p {
                a.button href=(up_to(shown.earlier)) { "Earlier events" } " "
                a href={ (up_to(Timelines::PAGE_EVENTS)) "#main" } { "The beginning" }
            }
        }
        ol.timeline aria-label="Timeline" data-news=[is_newest.then(|| page.path("/news"))]
            data-after=(through)
        {
            (items::render(&page.id, &shown.events, |_| Markup::default()))
        }
        @if !is_newest {
            p {
                a.button href={
                    (up_to(through + Timelines::PAGE_EVENTS)) "#main"
                } { "Later events" }
                " "
                a href=(page.path("")) { "The newest" }
            }
        }
    })
}

async fn matches(
    page: &ConversationPage<'_>,
    filter: &TimelineFilter,
    through: Seq,
) -> anyhow::Result<Markup> {
    let visitor = page.visitor;
    let found = visitor
        .app
        .timelines
        .find(&visitor.caller, &page.id, filter, through)
        .await?;
    let here = page.path("");
    let words = visitor.get("q");
    let further = [
        ("q", words.as_str()),
        ("only", &visitor.get("only")),
        ("through", &found.earlier.to_string()),
    ];
    let noun = match filter.only {
        Some(Only::Requests) => "request",
        Some(Only::Failures) => "failure",
        None => "event",
    };
    let in_place = |seq| html! { p.line { a href=(place_of(&here, seq)) { "See it in place" } } };
    Ok(html! {
        @if found.earlier > 0 {
            p { a.button href=(link(&here, &further)) { "Look further back" } }
        }
        ol.timeline aria-label="Timeline" { (items::render(&page.id, &found.events, in_place)) }
        p.notice role="status" {
            (count(found.events.len() as i64, noun))
            @if !words.trim().is_empty() { " with “" (words.trim()) "”" }
            @if found.earlier > 0 { " so far" }
            ". " a href=(here) { "Show everything" }
        }
    })
}

fn find_card(page: &ConversationPage<'_>) -> Markup {
    html! {
        form.card.stack role="search" action=(page.path("")) {
            div.row.find {
                input type="search" name="q" value=(page.visitor.get("q"))
                    aria-label="Find in this timeline" placeholder="Find in this timeline";
                button { "Find" }
            }
            div.row {
                button.small name="only" value=(Only::Requests) { "Only requests" }
                button.small name="only" value=(Only::Failures) { "Only failures" }
            }
        }
    }
}
