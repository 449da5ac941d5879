//! Tables of conversations, the archive, and archiving several at once.

use maud::{Markup, html};
use relay_rules::{
    conversations::{Archiving, Summary},
    refusal::Refusal,
};
use relay_store::summaries::Shelf;
use relay_types::text::count;

use super::{
    frame::{Section, framed},
    html::{hidden, next_page, table, task_badge, time},
    request::Visitor,
    response::{Failure, PageResult, redirect},
};
use crate::conversations::Command;

const COLUMNS: [&str; 5] = ["Request", "State", "Driver", "Project", "Updated"];
const MAX_AT_ONCE: usize = 200;

pub fn conversation_table(summaries: &[Summary], if_empty: &str) -> Markup {
    table(
        &COLUMNS,
        if_empty,
        summaries
            .iter()
            .map(|summary| row(summary, Markup::default())),
    )
}

/// The table with a box to tick in each row, and the button that acts on those.
pub fn archive_form(visitor: &Visitor, summaries: &[Summary], direction: Archiving) -> Markup {
    let rows = summaries.iter().map(|summary| {
        let tick = html! {
            input id={ "tick-" (summary.id) } type="checkbox" name="conversation" value=(summary.id)
                aria-label={ "Tick " (summary.title) };
        };
        row(summary, tick)
    });
    let fields = html! {
        (table(&COLUMNS, "None.", rows))
        @if !summaries.is_empty() {
            div.row {
                label.check {
                    input #tick-all type="checkbox" data-ticks-all; "Tick all on this page"
                }
                @match direction {
                    Archiving::PutAway => button { "Archive the ticked ones" },
                    Archiving::BringBack => {
                        (hidden("undo", "yes"))
                        button { "Bring the ticked ones back" }
                    }
                }
            }
        }
    };
    visitor.form("/archive", "stack", fields)
}

fn row(summary: &Summary, tick: Markup) -> Markup {
    html! {
        td.lead {
            div.tick {
                (tick) a id={ "row-" (summary.id) } href={ "/c/" (summary.id) } { (summary.title) }
            }
        }
        td { (task_badge(summary)) }
        td { (summary.driver) }
        td { (summary.project) }
        td.quiet { (time(summary.updated_at)) }
    }
}

pub async fn archived(visitor: Visitor) -> PageResult {
    let found = visitor
        .app
        .overview
        .list(&visitor.caller, Shelf::Archived, visitor.page(0)?)
        .await?;
    let body = html! {
        h1 { "Archived conversations" }
        section.card data-live="archived" {
            (archive_form(&visitor, &found.items, Archiving::BringBack))
            (next_page("/archive", &found.next_token))
        }
    };
    framed(&visitor, Section::Overview, "Archived conversations", body).await
}

/// One that is refused keeps no other from being archived.
pub async fn archive(visitor: Visitor) -> PageResult {
    let ticked = visitor.all("conversation");
    if !(1..=MAX_AT_ONCE).contains(&ticked.len()) {
        let refusal = Refusal::invalid(format!("this takes 1 to {MAX_AT_ONCE} conversations"))
            .hint("Tick those that you mean");
        return Err(refusal.into());
    }
    let direction = if visitor.has("undo") {
        Archiving::BringBack
    } else {
        Archiving::PutAway
    };
    let mut refusals = Vec::new();
    for id in &ticked {
        let done = visitor
            .app
            .commands
            .run(&visitor.caller, id, Command::Archive(direction))
            .await;
        refusals.extend(done.err().map(Failure::from));
    }
    let left = count(refusals.len() as i64, "conversation");
    match refusals.pop() {
        None if direction == Archiving::BringBack => redirect("/archive"),
        None => redirect("/"),
        Some(Failure(last)) => Err(Failure(
            last.at(&format!("{left} of {} stayed as before", ticked.len())),
        )),
    }
}
