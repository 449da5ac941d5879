//! What waits on you, and what is going on.

use std::iter;

use jiff::SignedDuration;
use maud::{Markup, html};
use relay_rules::{events::TaskState, identity::Role};
use relay_store::{
    Page, Paged, conversations::ConversationFilter, gaps::GapFilter, shifts::ShiftFilter,
};
use relay_types::text::{count, one_line};

use super::{
    frame::{Section, framed},
    html::{Entry, because, next_page, select, table, task_badge, time},
    request::Visitor,
    response::PageResult,
    rota::{gaps::gap_table, shifts::shift_table},
};
use crate::{conversations::ConversationView, cover::GapView};

const RECENT: i32 = 30;
const DAY: SignedDuration = SignedDuration::from_hours(24);

pub async fn page(visitor: Visitor) -> PageResult {
    let caller = &visitor.caller;
    let open_gaps = GapFilter {
        open_only: true,
        decisions_only: false,
    };
    let gaps = visitor
        .app
        .gaps
        .list(caller, open_gaps, Page::FIRST)
        .await?
        .items;
    let unfinished = ConversationFilter {
        unfinished_only: true,
        archived: false,
    };
    let unfinished = conversations(&visitor, unfinished, Page::FIRST)
        .await?
        .items;
    let mut finished = conversations(
        &visitor,
        ConversationFilter::default(),
        visitor.page(RECENT)?,
    )
    .await?;
    finished
        .items
        .retain(|view| view.conversation.task.is_finished());

    let waiting = waiting(visitor.name(), &gaps, &unfinished);
    let starter = start_form(&visitor).await?;
    let today = today(&visitor).await?;
    let if_none = "None. To bring one in from Codex, run relayctl adopt.";
    let body = html! {
        h1 { "Overview" }
        div data-live="overview" data-every="4000" {
            section.card.attention[!waiting.is_empty()] {
                h2 { "Waiting on you" }
                @if waiting.is_empty() {
                    p.quiet { "Nothing." }
                } @else {
                    ul.waiting {
                        @for item in waiting { (item) }
                    }
                }
            }
            @if !caller.rota_only {
                section.card {
                    h2 { "Unfinished conversations" }
                    (conversation_table(&unfinished, if_none))
                }
            }
            @if !gaps.is_empty() {
                section.card {
                    h2 { "Gaps being worked" }
                    (gap_table(&gaps, ""))
                }
            }
            (today)
            @if !finished.items.is_empty() || !finished.next_token.is_empty() {
                section.card {
                    h2 { "Finished" }
                    (conversation_table(&finished.items, "None on this page."))
                    (next_page("/", &finished.next_token))
                }
            }
        }
        (starter)
        @if !caller.rota_only {
            p.quiet {
                a href="/archive" { "Archived conversations" }
            }
        }
    };
    framed(&visitor, Section::Overview, "Overview", body).await
}

pub async fn archive(visitor: Visitor) -> PageResult {
    let archived = ConversationFilter {
        unfinished_only: false,
        archived: true,
    };
    let found = conversations(&visitor, archived, visitor.page(0)?).await?;
    let body = html! {
        h1 { "Archived conversations" }
        section.card {
            (conversation_table(&found.items, "None."))
            (next_page("/archive", &found.next_token))
        }
    };
    framed(&visitor, Section::Overview, "Archived conversations", body).await
}

/// Someone who is signed in to the rota alone sees none.
async fn conversations(
    visitor: &Visitor,
    filter: ConversationFilter,
    page: Page,
) -> anyhow::Result<Paged<ConversationView>> {
    if visitor.caller.rota_only {
        return Ok(Paged {
            items: Vec::new(),
            next_token: String::new(),
        });
    }
    visitor
        .app
        .queries
        .list(&visitor.caller, "", filter, page)
        .await
}

fn waiting(me: &str, gaps: &[GapView], conversations: &[ConversationView]) -> Vec<Markup> {
    let item = |to: String, what: &str, why: &str| {
        html! {
            li {
                a href=(to) { (what) }
                span.quiet { (why) }
            }
        }
    };
    let decisions = gaps.iter().filter_map(|view| {
        let question = &view.decision.as_ref()?.question;
        Some(item(
            format!("/gaps/{}", view.gap.id),
            &view.title,
            question,
        ))
    });
    let conversations = conversations.iter().filter_map(|view| {
        let conversation = &view.conversation;
        let why = why_waiting(me, view)?;
        Some(item(
            format!("/c/{}", conversation.id),
            &conversation.title,
            &why,
        ))
    });
    decisions.chain(conversations).collect()
}

fn why_waiting(me: &str, view: &ConversationView) -> Option<String> {
    let conversation = &view.conversation;
    let task = &conversation.task;
    if let Some(offer) = conversation.offers.iter().find(|offer| offer.to.name == me) {
        return Some(format!(
            "{} offers it to you. {}",
            offer.from.name, offer.note
        ));
    }
    if conversation
        .pending_approvals()
        .any(|approval| approval.owner == me)
    {
        return Some("The agent asks to leave the sandbox.".to_owned());
    }
    if task.driver.name != me {
        return None;
    }
    if let Some(question) = conversation.open_question() {
        return Some(format!("The agent asks: {}", one_line(&question.text, 200)));
    }
    if task.state() == TaskState::Checkpointed && conversation.gap.is_none() {
        return Some(format!("It stopped, because {}.", because(task.reason())));
    }
    let suggestions = view.suggestions.len() as i64;
    (suggestions > 0).then(|| format!("{} to read.", count(suggestions, "suggestion")))
}

fn conversation_table(views: &[ConversationView], if_empty: &str) -> Markup {
    let rows = views.iter().map(|ConversationView { conversation, .. }| {
        html! {
            td.lead {
                a href={ "/c/" (conversation.id) } { (conversation.title) }
            }
            td { (task_badge(conversation)) }
            td { (conversation.task.driver.name) }
            td { (conversation.project.name) }
            td.quiet { (time(conversation.updated_at)) }
        }
    });
    table(
        &["Request", "State", "Driver", "Project", "Updated"],
        if_empty,
        rows,
    )
}

async fn today(visitor: &Visitor) -> anyhow::Result<Markup> {
    if !visitor.is_admin() {
        return Ok(Markup::default());
    }
    let app = &visitor.app;
    let now = app.policies.organization().await?.now;
    let mut shifts = app
        .rota
        .list_shifts(&visitor.caller, ShiftFilter::NotEnded, Page::FIRST)
        .await?
        .items;
    shifts.retain(|view| view.shift.starts_at.duration_since(now) < DAY);
    Ok(html! {
        @if !shifts.is_empty() {
            section.card {
                h2 { "The rota, in the next 24 hours" }
                (shift_table(&shifts))
            }
        }
    })
}

async fn start_form(visitor: &Visitor) -> anyhow::Result<Markup> {
    let caller = &visitor.caller;
    if caller.rota_only {
        return Ok(Markup::default());
    }
    let mut projects = visitor.app.projects.list(caller, Page::ALL).await?.items;
    projects.retain(|view| view.stored.role.is_some_and(Role::can_write));
    if projects.is_empty() {
        return Ok(Markup::default());
    }
    let projects = projects
        .iter()
        .map(|view| Entry::plain(&view.stored.project.name));
    let workers = visitor.app.workers.list(caller, Page::ALL).await?.items;
    let usable = workers
        .iter()
        .filter(|worker| worker.owner == visitor.name() || worker.budget.is_some())
        .map(|worker| Entry::new(format!("{}/{}", worker.owner, worker.name), &worker.name));
    let workers = iter::once(Entry::new("", "my usual one")).chain(usable);
    let fields = html! {
        label {
            "Request"
            textarea name="prompt" rows="3" required {}
        }
        div.row {
            (select("Project", "project", "", projects))
            (select("Worker", "worker", "", workers))
            button.primary { "Start" }
        }
    };
    Ok(html! {
        section.card {
            h2 { "Start a conversation" }
            (visitor.form("/start", "stack", fields))
        }
    })
}
