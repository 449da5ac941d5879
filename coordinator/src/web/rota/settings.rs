//! The organisation's name, its time zone, and how it asks for cover.

use maud::{Markup, html};
use relay_rules::{
    cover::{GapKind, policy::CoverPolicy},
    identity::access,
};
use relay_types::text::count;

use super::tabs::{RotaTab, rota_page};
use crate::{
    cover::{PolicyChange, ShiftTimes},
    web::{
        html::{Entry, field, select, zone_select},
        request::Visitor,
        response::{PageResult, redirect_saved},
    },
};

const HERE: &str = "/rota/settings";

pub async fn page(visitor: Visitor) -> PageResult {
    access::require_rota(&visitor.caller.account)?;
    let view = visitor.app.policies.get().await?;
    let name = html! {
        (field("Its name, as volunteers know it", "organization", &view.organization.name))
        button { "Save the name" }
    };
    let times = [
        Entry::new("", "Keep their times: 10:00 stays 10:00"),
        Entry::new("convert", "Are converted to the new zone"),
    ];
    let zone = html! {
        (zone_select("Time zone", "time_zone", view.organization.zone_name(), Entry::plain("UTC")))
        (select("The shifts that you have", "times", "", times))
        button { "Set the time zone" }
    };
    let body = html! {
        section.card.stack {
            h2 { "Your organisation" }
            (visitor.form_about("name", HERE, "row", name))
            (visitor.form("/rota/zone", "row", zone))
        }
        section.card {
            h2 { "Asking for cover" }
            p.quiet {
                "These suit a shift that is less than a day away. With more notice, people get up \
                 to "
                "two days to answer, and everyone who could do it is asked in turn. A late yes \
                 counts "
                "for as long as the shift is short."
            }
            (visitor.form_about("policy", HERE, "stack", policy_fields(&view.shift)))
        }
    };
    rota_page(&visitor, Some(RotaTab::Settings), body).await
}

fn policy_fields(policy: &CoverPolicy) -> Markup {
    let limit = |most: Option<i32>| most.map_or("none".to_owned(), |most| most.to_string());
    let time = |seconds: i32| match i64::from(seconds) {
        seconds if seconds > 0 && seconds % 3600 == 0 => count(seconds / 3600, "hour"),
        seconds if seconds % 60 == 0 => count(seconds / 60, "minute"),
        seconds => count(seconds, "second"),
    };
    html! {
        div.grid {
            (field("Ask this many people at a time", "wave_size", limit(policy.wave_size)))
            (field(
                "Give them this long before asking the next",
                "answer_time",
                time(policy.answer_seconds)
            ))
            (field("Tell me once this many such groups have been asked", "waves", policy.waves))
            (field(
                "Most requests for one place on a shift", "max_requests", limit(policy.max_requests)
            ))
            (field(
                "Most requests a week to one person",
                "requests_per_week",
                limit(policy.requests_per_week)
            ))
            (field("Stop asking this long before the start", "cutoff", time(policy.cutoff_seconds)))
        }
        div.row { button.primary { "Save how we ask" } span.quiet { "Write “none” for no limit." } }
    }
}

pub async fn update(visitor: Visitor) -> PageResult {
    let settings = visitor.settings(&["organization"]);
    let change = PolicyChange {
        settings: (!settings.is_empty()).then_some((GapKind::Shift, settings)),
        organization: visitor.all("organization").pop().map(str::to_owned),
        time_zone: None,
    };
    visitor.app.policies.update(&visitor.caller, change).await?;
    redirect_saved(HERE)
}

pub async fn set_zone(visitor: Visitor) -> PageResult {
    let times = if visitor.get("times") == "convert" {
        ShiftTimes::Convert
    } else {
        ShiftTimes::KeepClock
    };
    let change = PolicyChange {
        time_zone: Some((visitor.get("time_zone"), times)),
        ..PolicyChange::default()
    };
    visitor.app.policies.update(&visitor.caller, change).await?;
    redirect_saved(HERE)
}
