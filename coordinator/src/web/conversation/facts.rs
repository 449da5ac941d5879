//! The cards beside the timeline: where the conversation stands, and who drove when.

use std::collections::HashMap;

use maud::{Markup, html};
use relay_rules::{
    conversations::Conversation,
    events::{CheckpointKind, HolderName, LeaseState, StopReason, TaskState},
};
use relay_store::leases::LeaseSpan;
use relay_types::{ids::short, text::count};

use super::tabs::ConversationPage;
use crate::web::html::{Tone, badge, task_badge, time};

const DRIVER_COLOURS: usize = 5;
/// How many of the newest leases are named under the strip.
const NAMED_LEASES: usize = 8;

pub fn status(page: &ConversationPage) -> Markup {
    let view = &page.view;
    let conversation = &view.conversation;
    let task = &conversation.task;
    let offered_to: Vec<_> = conversation
        .offers
        .iter()
        .map(|offer| offer.to.name.as_str())
        .collect();

    html! {
            h2 { "Where it stands" }
            dl.facts {
                dt { "Task" }
                dd { (task_badge(&conversation.summary())) }
                @if let Some(fault) = view.storage_fault {
                    dt { "Not saving" }
                    dd.notice.bad { "Because " (fault.clause()) ". The worker keeps what it cannot send." }
                }
    @if let Some(reason) = task.reason() {
                    dt { "Stopped" }
                    dd {
                        (reason.clause())
                        @if !task.detail().is_empty() { ": " (task.detail()) }
                    }
                }
                @if task.reason() == Some(StopReason::UsageLimit) {
                    dt { "Resets" }
                    dd { (time(task.resets_at())) }
                }
                @if let Some(queued) = &view.queued_for {
                    dt { "Queued for" }
                    dd {
                        (queued.worker)
                        @if queued.not_before.is_some() {
                            ", at "
                            (time(queued.not_before))
                        } @else if !queued.online {
                            ", which is offline"
                        } @else {
                            ", which is busy with its "
                            (count(queued.slots.into(), "slot"))
                        }
                    }
                }
                @if task.state() == TaskState::HandoffPending {
                    dt { "Offered to" }
                    dd {
                        @if offered_to.is_empty() { "nobody yet" }
                        (offered_to.join(", "))
                    }
                }
                @if let Some(gap) = conversation.gap {
                    dt { "Cover" }
                    dd {
                        a href={ "/gaps/" (gap) } { "Who is asked, and why" }
                    }
                }
                (place(page))
                (files(page))
                dt { "Check" }
                dd { (check(conversation)) }
                @if !view.tokens.is_empty() {
                    dt { "Tokens" }
                    dd {
                        @for used in &view.tokens {
                            div { (used.tokens) " by " (used.driver) ", task " (used.task) }
                        }
                    }
                }
            }
        }
}

fn place(page: &ConversationPage) -> Markup {
    let view = &page.view;
    let Some(lease) = &view.conversation.lease else {
        return Markup::default();
    };
    let machine = view.worker().map_or_else(
        || format!("{}’s own checkout", lease.driver.name),
        str::to_owned,
    );
    html! {
        dt { "Where" }
        dd {
            @match lease.state {
                LeaseState::Held => "running on ",
                LeaseState::Unconfirmed => "gone silent, and perhaps still running, on ",
                LeaseState::Released | LeaseState::Fenced => "last on ",
            }
            (machine)
            @if view.lapses_at.is_some() {
                ", which is offline. It can be taken over from " (time(view.lapses_at))
            }
        }
    }
}

/// For whoever compares the page with `relayctl` or a log.
pub fn details(page: &ConversationPage) -> Markup {
    let conversation = &page.view.conversation;
    html! {
        details.technical {
            summary.quiet { "Details" }
            dl.facts {
                dt { "Id" } dd { code { (conversation.id) } }
                dt { "State" }
                dd { (conversation.task.state()) ", task " (conversation.task.number) }
                dt { "Lease" }
                dd { (conversation.lease_state()) ", generation " (conversation.generation()) }
            }
        }
    }
}

fn files(page: &ConversationPage) -> Markup {
    let view = &page.view;
    let changes = page.path("/changes");
    html! {
        dt { "Files" }
        dd {
            @if let Some(newest) = &view.checkpoint {
                a href=(changes) { (count(newest.changed_count, "file")) " changed" }
                @if newest.kind == CheckpointKind::Live { " so far" }
            } @else { "no checkpoint yet" }
        }
        @if let Some(stranded) = &view.conversation.stranded {
            dt { "Not saved" }
            dd { (stranded.error) }
        }
        @for salvage in &view.salvage {
            dt { "Kept apart" }
            dd {
                a href={ (changes) "?to=" (salvage.commit) } {
                    code { (short(salvage.commit)) }
                }
            }
        }
    }
}

fn check(conversation: &Conversation) -> Markup {
    let Some(run) = &conversation.last_check else {
        return html! {
            "not run"
        };
    };
    let result = match run.exit_code {
        Some(0) => badge(Tone::Good, "passed"),
        Some(_) => badge(Tone::Bad, "failed"),
        None => badge(Tone::Warn, "no result"),
    };
    html! {
        (result)
        @if conversation.is_stale(run) { " " (badge(Tone::Warn, "stale")) }
        " "
        code { (run.command) }
    }
}

struct Bar<'a> {
    lease: &'a LeaseSpan,
    class: String,
    x: i64,
    width: i64,
}

/// Each lease is as wide as it was long, but never too thin to see.
pub fn drivers(page: &ConversationPage) -> Markup {
    let leases: Vec<_> = page
        .leases
        .iter()
        .filter(|lease| lease.holder != HolderName::Checkout)
        .collect();
    let seconds = |lease: &&LeaseSpan| {
        let end = lease.ended_at.unwrap_or(page.view.conversation.updated_at);
        (end.as_second() - lease.began_at.unwrap_or_default().as_second()).max(1)
    };
    let least = (leases.iter().map(seconds).sum::<i64>() / 20).max(1);
    let mut colours = HashMap::new();
    let mut bars = Vec::new();
    let mut total = 0;
    for lease in &leases {
        let next_colour = colours.len() % DRIVER_COLOURS;
        let colour = colours.entry(&lease.driver).or_insert(next_colour);
        let width = seconds(lease).max(least) * 100;
        bars.push(Bar {
            lease,
            class: format!("driver{colour}"),
            x: total,
            width,
        });
        total += width;
    }
    let newest = &bars[bars.len().saturating_sub(NAMED_LEASES)..];
    html! {
        @if !bars.is_empty() {
            section.card {
                h2 { "Who drove when" }
                svg .strip
                    viewBox={ "0 0 " (total) " 1" }
                    preserveAspectRatio="none"
                    aria-hidden="true"
                {
                    @for bar in &bars {
                        rect class=(bar.class) x=(bar.x) width=(
                            bar.width - total / 150
                        ) height="1" {}
                    }
                }
                ol.stints {
                    @for bar in newest {
                        li class=(bar.class) {
                            strong { (bar.lease.driver) }
                            " "
                            span.quiet { (bar.lease.holder) " · " (time(bar.lease.began_at)) }
                        }
                    }
                }
            }
        }
    }
}
