//! The workers that a person can see.

use maud::{Markup, html};
use relay_rules::identity::{Funding, Usage};
use relay_store::workers::{Participation, WorkerView};

use crate::web::{
    frame::{Section, framed},
    html::{Tone, badge, next_page, table, time},
    request::Visitor,
    response::{PageResult, redirect},
};

const LISTED: i32 = 200;

pub async fn page(visitor: Visitor) -> PageResult {
    let listed = visitor
        .app
        .workers
        .list(&visitor.caller, visitor.page(LISTED)?)
        .await?;
    let rows = listed.items.iter().map(|worker| row(&visitor, worker));
    let workers = table(
        &["Worker", "Status", "Grants", "Usage", ""],
        "No worker yet.",
        rows,
    );
    let body = html! {
        h1 { "Workers" }
        p.quiet {
            "Yours, and those granted to your projects. "
            "A worker is enrolled and granted on its own machine, with "
            code { "relayctl join" }
            ", and removed on " a href="/account" { "your account’s page" }
            ". Only its owner sees a login’s usage."
        }
        section.card data-live="workers" data-every="5000" {
            (workers)
            (next_page("/workers", &listed.next_token))
        }
    };
    framed(&visitor, Section::Workers, "Workers", body).await
}

fn row(visitor: &Visitor, worker: &WorkerView) -> Markup {
    let is_mine = worker.owner == visitor.name();
    let full_name = format!("{}/{}", worker.owner, worker.name);
    let button = |action, label| {
        visitor
            .button(action, label)
            .with("worker", &full_name)
            .small()
    };
    let revoke = |project| {
        button("/workers/revoke", "End this grant")
            .with("project", project)
            .danger()
    };
    let opt = if worker.opted_out {
        button("/workers/opt", "Opt in")
    } else {
        button("/workers/opt", "Opt out").with("out", "yes")
    };
    html! {
        td.lead {
            strong { (worker.name) }
            " "
            span.quiet { (worker.owner) " · " (worker.funding) }
        }
        td { (status_badge(worker)) }
        td {
            @for project in &worker.projects {
                div.row {
                    (project)
                    @if is_mine { (revoke(project)) }
                }
            }
        }
        td {
            @if let Some(budget) = &worker.budget {
                (budget.tokens_today)
                " tokens today"
                @if let Some(most) = budget.daily_tokens { " of " (most) }
            } @else if let Some(usage) = &worker.usage { (gauge(usage)) } @else {
                span.quiet {
                    @if is_mine { "usage unknown" }
                }
            }
        }
        td {
            @if is_mine { (opt) }
        }
    }
}

pub(super) fn status_badge(worker: &WorkerView) -> Markup {
    if worker.suspended {
        badge(Tone::Bad, "suspended")
    } else if worker.funding == Funding::Organization && worker.budget.is_none() {
        badge(Tone::Warn, "not approved")
    } else if worker.opted_out {
        badge(Tone::Warn, "opted out")
    } else if !worker.online {
        badge(Tone::Neutral, "offline")
    } else if worker.is_busy() {
        badge(Tone::Busy, "busy")
    } else if worker.running > 0 {
        badge(
            Tone::Busy,
            format!("running {} of {}", worker.running, worker.slots),
        )
    } else {
        badge(Tone::Good, "online")
    }
}

fn gauge(usage: &Usage) -> Markup {
    let percent = usage.used_percent.unwrap_or(0);
    html! {
        meter value=(percent) max="100" high="90" optimum="0" aria-hidden="true" {}
        " "
        (percent)
        "%"
        @if usage.on_credits { ", on credits" }
        br;
        span.quiet { "read " (time(usage.read_at)) ", resets " (time(usage.resets_at)) }
    }
}

pub async fn opt(visitor: Visitor) -> PageResult {
    let participation = if visitor.has("out") {
        Participation::OptedOut
    } else {
        Participation::OptedIn
    };
    visitor
        .app
        .workers
        .update(&visitor.caller, &visitor.get("worker"), Some(participation))
        .await?;
    redirect("/workers")
}

pub async fn revoke(visitor: Visitor) -> PageResult {
    visitor
        .app
        .workers
        .revoke_grant(
            &visitor.caller,
            &visitor.get("worker"),
            &visitor.get("project"),
        )
        .await?;
    redirect("/workers")
}
