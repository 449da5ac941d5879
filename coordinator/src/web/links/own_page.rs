//! Someone's own page. It needs no script, and no sign-in but its link.

use maud::{Markup, html};

use super::card::{Card, shift_summary};
use crate::{
    cover::{OwnPage, ShiftCard},
    web::{
        html::{Entry, calendar_address, hidden, zone_select},
        response::{beside_field, sentences},
    },
};

pub fn card(page: &OwnPage, token: &str) -> Card {
    let action = format!("/l/{token}");
    let body = html! {
        p { "Hello " (page.person.name) "." }
        @if page.refusal.is_none() {
            @for news in &page.done { p.notice.good role="status" { (news) } }
        } @else {
            p.notice.bad role="alert" {
                @if !page.done.is_empty() { "We will not ask you to cover again. " }
                "Something below needs correcting, so " (
                    if page.done.is_empty() { "nothing" } else { "nothing else" }
                )
                " was saved."
            }
        }
        @if page.shifts.is_empty() { p.quiet { "You have no shift coming." } }
        @for shift in &page.shifts { (shift_summary(shift, cancel_form(shift, &action))) }
        @if !page.requests.is_empty() { h2 { "Could you cover?" } }
        @for (shift, url) in &page.requests {
            (shift_summary(shift, html! { a href=(url) { "Say yes or no" } }))
        }
        @if let Some(url) = &page.calendar_url {
            details { summary { "Put your shifts in your calendar" } (calendar_address(url)) }
        }
        h2 { "When may we ask you?" }
        (preferences_form(page, &action))
    };
    Card {
        title: "Your shifts",
        body,
    }
}

/// It takes two taps, since one could be a slip.
fn cancel_form(shift: &ShiftCard, action: &str) -> Markup {
    html! {
        details {
            summary { "I cannot come" }
            form.choices method="post" action=(action) {
                button.danger name="cancel" value=(shift.id) { "Cancel this shift" }
            }
        }
    }
}

fn preferences_form(page: &OwnPage, action: &str) -> Markup {
    let own = &page.person.preferences;
    let faults: Vec<_> = page
        .refusal
        .iter()
        .cloned()
        .flat_map(|refusal| refusal.into_each())
        .collect();
    let fault = |name: &str| {
        let found = faults
            .iter()
            .find(|fault| fault.field.as_ref().is_some_and(|field| field.name == name));
        let text = found.map(|fault| {
            fault
                .field
                .as_ref()
                .map_or_else(|| sentences(fault), |field| beside_field(fault, field))
        });
        html! { @if let Some(text) = text { span.notice.bad { (text) } } }
    };
    html! {
        // The browser's own checks would keep an opt-out from being sent.
        form.stack method="post" action=(action) novalidate {
            (hidden("opted_in", "yes"))
            label.check {
                input type="checkbox" name="opted_in" value="no" checked[
                    !own.opted_in
                ]; "Stop asking me to cover"
            }
            label {
                "Not during these hours"
                input name="quiet_hours" placeholder="10pm-7am" value=[own.quiet_hours];
                (fault("quiet_hours"))
            }
            label {
                "At most this many requests a week (0 pauses them)"
                input name="max_requests_per_week" inputmode="numeric" value=[
                    own.max_requests_per_week
                ];
                (fault("max_requests_per_week"))
            }
            (zone_select(
                "My time zone",
                "timezone",
                own.zone_name().unwrap_or_default(),
                Entry::new("", "The same as the rota’s")
            ))
            (fault("timezone"))
            button.primary { "Save" }
        }
    }
}
