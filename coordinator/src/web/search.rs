//! Searching all of a person's conversations.

use maud::{Markup, html};
use relay_rules::{refusal::ErrorReason, search::SearchSource};
use relay_store::search::SearchHit;

use super::{
    conversation::timeline::place_of,
    frame::{Section, framed},
    html::{Tone, badge, link, next_page, time},
    request::Visitor,
    response::{Failure, PageResult, sentences},
};

const LISTED: i32 = 30;

pub fn search_form(words: &str) -> Markup {
    html! {
        form.row.find role="search" action="/search" {
            input type="search" name="q" value=(words) required aria-label="Search all \
                conversations"
                placeholder="Requests, replies, file names";
            button { "Search" }
        }
    }
}

pub async fn page(visitor: Visitor) -> PageResult {
    let words = visitor.get("q");
    let results = if visitor.wants_only_parts() {
        Markup::default()
    } else {
        results(&visitor, &words).await?
    };
    let body = html! {
        div.row.bar.heading { h1 { "Search" } (search_form(&words)) }
        section.card { (results) }
    };
    framed(&visitor, Section::Overview, "Search", body).await
}

async fn results(visitor: &Visitor, words: &str) -> Result<Markup, Failure> {
    let found = visitor
        .app
        .search
        .find(&visitor.caller, "", words, visitor.page(LISTED)?)
        .await;
    Ok(match found.map_err(Failure::from) {
        Ok(found) => html! {
            @if found.items.is_empty() { p.quiet { "No conversation has those words." } }
            ul.waiting { @for hit in &found.items { (item(hit)) } }
            (next_page(&link("/search", &[("q", words)]), &found.next_token))
        },
        Err(Failure(refusal)) if refusal.reason == ErrorReason::Invalid => {
            html! { p.notice { (sentences(&refusal)) } }
        }
        Err(failure) => return Err(failure),
    })
}

fn item(hit: &SearchHit) -> Markup {
    let conversation = format!("/c/{}", hit.conversation);
    let to = match (hit.source, hit.seq) {
        (SearchSource::File, _) => format!("{conversation}/changes"),
        (_, Some(seq)) => place_of(&conversation, seq),
        (_, None) => conversation,
    };
    html! {
        li {
            span {
                a href=(to) { (hit.title) } " "
                @if hit.archived { (badge(Tone::Neutral, "archived")) " " }
                span.quiet { (hit.project) " · " (time(hit.updated_at)) }
            }
            @if hit.source != SearchSource::Title {
                span { span.quiet { (hit.source) ": " } (hit.excerpt) }
            }
        }
    }
}
