//! What waits on you, and what is going on.

use std::{collections::HashSet, iter};

use jiff::{SignedDuration, tz::TimeZone};
use maud::{Markup, html};
use relay_rules::{
    conversations::{Archiving, Need},
    cover::GapSummary,
    events::StopReason,
    identity::Role,
};
use relay_store::{Page, gaps::GapFilter, summaries::Shelf};
use relay_types::text::{count, one_line};

use super::{
    frame::{Section, framed},
    html::{Entry, Filling, because, draft_area, link, next_page, select},
    lists::{archive_form, conversation_table},
    request::Visitor,
    response::PageResult,
    rota::{gaps::gap_table, shift_parts::shift_table},
    search::search_form,
};
use crate::conversations::Waiting;

const LISTED: i32 = 30;
const DAY: SignedDuration = SignedDuration::from_hours(24);

pub async fn page(visitor: Visitor) -> PageResult {
    let app = &visitor.app;
    let caller = &visitor.caller;
    let zone = app.policies.organization().await?.zone;
    let waiting = waiting_card(&visitor, &zone).await?;
    let open = GapFilter {
        open_only: true,
        decisions_only: false,
    };
    let gaps = app
        .gaps
        .summaries(caller, open, Page::new(LISTED, "")?)
        .await?;
    let unfinished_page = Page::new(LISTED, &visitor.get("unfinished"))?;
    let unfinished = app
        .overview
        .list(caller, Shelf::Unfinished, unfinished_page)
        .await?;
    let finished = app
        .overview
        .list(caller, Shelf::Finished, visitor.page(LISTED)?)
        .await?;
    let today = today(&visitor).await?;
    let starter = if visitor.wants_only_parts() {
        Markup::default()
    } else {
        start_form(&visitor).await?
    };
    // An organisation that has a rota and no project is told nothing of conversations.
    let has_conversations = !caller.rota_only
        && (!visitor.is_admin()
            || !app
                .projects
                .list(caller, Page::FIRST)
                .await?
                .items
                .is_empty()
            || app
                .rota
                .list_people(caller, Page::new(1, "")?)
                .await?
                .items
                .is_empty());
    let if_none = "None. To bring one in from your own agent, run relayctl handoff.";

    let body = html! {
        div.row.bar.heading {
            h1 { "Overview" }
            @if has_conversations { (search_form("")) }
        }
        div data-live="overview" data-every="4000" {
            (waiting)
            @if has_conversations {
                section #unfinished.card {
                    h2 { "Unfinished conversations" }
                    (conversation_table(&unfinished.items, if_none))
                    @if !unfinished.next_token.is_empty() {
                        p {
                            a.button href=(
                                link("/", &[("unfinished", &unfinished.next_token)])
                            ) { "Older ones" }
                        }
                    }
                }
            }
            @if !gaps.items.is_empty() {
                section #cover.card {
                    h2 { "Looking for cover" }
                    (gap_table(&gaps.items, &zone, ""))
                    @if !gaps.next_token.is_empty() { p { a href="/gaps" { "All of them" } } }
                }
            }
            (today)
            @if !finished.items.is_empty() {
                section #finished.card {
                    h2 { "Finished" }
                    (archive_form(&visitor, &finished.items, Archiving::PutAway))
                    (next_page("/", &finished.next_token))
                }
            }
        }
        (starter)
        @if !has_conversations { p { a.button href="/rota" { "Open the rota" } } }
        @if has_conversations { p.quiet { a href="/archive" { "Archived conversations" } } }
    };
    framed(&visitor, Section::Overview, "Overview", body).await
}

async fn waiting_card(visitor: &Visitor, zone: &TimeZone) -> anyhow::Result<Markup> {
    let app = &visitor.app;
    let decisions = GapFilter {
        open_only: true,
        decisions_only: true,
    };
    let mut shifts = app
        .gaps
        .summaries(&visitor.caller, decisions, Page::ALL)
        .await?
        .items;
    // A shift that is short of several people has a gap for each, and is listed once.
    let mut titles = HashSet::new();
    shifts.retain(|gap| gap.shift_times.is_some() && titles.insert(gap.title(zone)));
    let conversations = app.overview.waiting(&visitor.caller).await?;

    let total = shifts.len() + conversations.len();
    let shown = if visitor.has("all") {
        total
    } else {
        LISTED as usize
    };
    let decision = |gap: &GapSummary| {
        item(
            format!("/gaps/{}", gap.id),
            &gap.title(zone),
            "It has no cover yet. What should happen?",
        )
    };
    // Each kind has the whole allowance, so that neither can hide the other.
    let items: Vec<_> = shifts
        .iter()
        .take(shown)
        .map(decision)
        .chain(conversations.iter().take(shown).map(waiting_item))
        .collect();
    Ok(html! {
        section #waiting.card.attention[total > 0] {
            h2 { "Waiting on you" }
            @if total == 0 { p.quiet { "Nothing." } }
            ul.waiting { @for item in &items { (item) } }
            @if items.len() < total { p { a href="/?all=yes" { "Show all " (total) } } }
        }
    })
}

fn waiting_item(Waiting { summary, need }: &Waiting) -> Markup {
    let why = match need {
        Need::Approval => "The agent asks to leave the sandbox.".to_owned(),
        Need::Question(text) => format!("The agent asks: {}", one_line(text, 200)),
        Need::Offer(offer) => format!(
            "{} offers it to you. {}",
            offer.from,
            one_line(&offer.note, 200)
        ),
        Need::Declined { by } => format!("{by} said no to it."),
        Need::Decision(_) => "Nobody has taken it on. What should happen?".to_owned(),
        Need::Silent => "Its machine has gone silent.".to_owned(),
        Need::Failed(Some(StopReason::CheckFailed)) => "Its check failed.".to_owned(),
        Need::Failed(reason) => format!("It failed, because {}.", because(*reason)),
        Need::Suggestions(number) => format!("{} to read.", count(*number, "suggestion")),
        Need::Stopped(reason) => format!("It stopped, because {}.", because(*reason)),
    };
    let to = match need {
        Need::Decision(gap) => format!("/gaps/{gap}"),
        _ => format!("/c/{}", summary.id),
    };
    item(to, &summary.title, &why)
}

fn item(to: String, what: &str, why: &str) -> Markup {
    html! { li id={ "waiting" (to) } { a href=(to) { (what) } span.quiet { (why) } } }
}

async fn today(visitor: &Visitor) -> anyhow::Result<Markup> {
    if !visitor.is_admin() {
        return Ok(Markup::default());
    }
    let app = &visitor.app;
    let organization = app.policies.organization().await?;
    let span = organization.now..organization.now + DAY;
    let shifts = app.rota.shifts_within(&visitor.caller, span, None).await?;
    Ok(html! {
        @if !shifts.is_empty() {
            section.card {
                h2 { "The rota, in the next 24 hours" }
                (shift_table(visitor, &shifts, &organization.zone, ""))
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
        (draft_area("Request", "prompt", Filling::Required))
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
