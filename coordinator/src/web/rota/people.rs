//! The people on the rota, and one person's record.

use axum::response::IntoResponse;
use jiff::SignedDuration;
use maud::{Markup, html};
use relay_rules::{
    input::Setting,
    next_step::CoverStep,
    refusal::Refusal,
    roster::{PEOPLE, RosterEdit, RosterPerson},
};

use super::{
    shift_parts::{person_link, shift_table},
    tabs::{ROWS, RotaTab, apply, rota_page},
};
use crate::web::{
    html::{
        Entry, Tone, badge, field, hidden, next_page, optional_field, phone, plain, table,
        typed_field, yes_or_no, zone_select,
    },
    request::Visitor,
    response::PageResult,
};

const LIST: &str = "/rota/people";
const SHIFTS_AHEAD: SignedDuration = SignedDuration::from_hours(366 * 24);

pub async fn page(visitor: Visitor) -> PageResult {
    if visitor.has("person") {
        return person_page(&visitor).await;
    }
    let mut listed = visitor
        .app
        .rota
        .list_people(&visitor.caller, visitor.page(ROWS)?)
        .await?;
    listed
        .items
        .sort_by_cached_key(|person| person.name.to_lowercase());
    let columns = [
        "Name",
        "Phone",
        "Cover",
        "Certifications",
        "Available",
        "Mail",
    ];
    let fields = html! { div.grid { (inputs(None)) } div { button.primary { "Add them" } } };
    let body = html! {
        details.card open[listed.items.is_empty()] {
            summary { "Add a person" } (visitor.form(LIST, "stack", fields))
        }
        section.card.people {
            (table(&columns, "Nobody is on the rota.", listed.items.iter().map(row)))
            (next_page(LIST, &listed.next_token))
        }
    };
    rota_page(&visitor, Some(RotaTab::People), body).await
}

fn row(person: &RosterPerson) -> Markup {
    let status = if !person.active {
        badge(Tone::Neutral, "inactive")
    } else if person.preferences.opted_in {
        badge(Tone::Good, "may be asked")
    } else {
        badge(Tone::Warn, "not to be asked")
    };
    html! {
        td.lead { (person_link(&person.id, &person.name)) }
        td { (phone(&person.phone)) }
        td { (status) }
        td { (person.certifications.join(", ")) }
        td { (person.availability.in_short()) }
        td.quiet { (person.preferences.email.as_deref().unwrap_or_default()) }
    }
}

fn inputs(person: Option<&RosterPerson>) -> Markup {
    let text = |read: fn(&RosterPerson) -> String| person.map(read).unwrap_or_default();
    let preferences = person.map(|person| &person.preferences);
    let zone = preferences
        .and_then(|own| own.zone_name())
        .unwrap_or_default();
    html! {
        (typed_field("Name", "name", "text", text(|person| person.name.clone())))
        (optional_field("Mail address", "email", preferences.and_then(|own| own.email.as_ref())))
        (field("Phone", "phone", text(|person| person.phone.clone())))
        (field(
            "Available, as in Mon-Fri 5-8pm; Saturdays",
            "availability",
            person.map_or("any time".to_owned(), |person| person.availability.in_short())
        ))
        (field(
            "Certifications, with commas between",
            "certifications",
            text(|person| person.certifications.join(", "))
        ))
        (yes_or_no("May be asked to cover", "opted_in", preferences.is_none_or(|own| own.opted_in)))
        (yes_or_no("Active", "active", person.is_none_or(|person| person.active)))
        (optional_field(
            "No mail during, as in 10pm-7am",
            "quiet_hours",
            preferences.and_then(|own| own.quiet_hours)
        ))
        (optional_field(
            "Most requests a week, if not the usual",
            "max_requests_per_week",
            preferences.and_then(|own| own.max_requests_per_week)
        ))
        (zone_select("Time zone", "timezone", zone, Entry::new("", "Ours")))
        (field(
            "Notes, which volunteers never see",
            "notes",
            text(|person| person.notes.replace('\n', " "))
        ))
    }
}

async fn person_page(visitor: &Visitor) -> PageResult {
    let app = &visitor.app;
    let id = visitor.get("person");
    let person = app
        .rota
        .person(&visitor.caller, &id)
        .await?
        .ok_or_else(|| {
            Refusal::not_found("the rota has no such person").next(CoverStep::ListPeople)
        })?;
    let organization = app.policies.organization().await?;
    let span = organization.now..organization.now + SHIFTS_AHEAD;
    let shifts = app
        .rota
        .shifts_within(&visitor.caller, span, Some(&id))
        .await?;
    let fields = html! {
        (hidden("person", &id))
        div.grid { (inputs(Some(&person))) }
        div { button.primary { "Save the record" } }
    };
    let remove = visitor
        .button("/rota/person/remove", "Remove from the rota")
        .with("person", &id)
        .danger()
        .asking(format!(
            "Remove {} from the rota, and from every shift that they are on?",
            person.name
        ));
    let body = html! {
        section.card { h2 { (person.name) } (visitor.form("/rota/person", "stack", fields)) }
        section.card {
            h2 { "Their coming shifts" }
            (shift_table(visitor, &shifts, &organization.zone, "None."))
            @if person.preferences.email.is_some() {
                p {
                    (visitor.button("/rota/person/page", "Mail them their own page").with(
                        "person", &id
                    ))
                }
            }
        }
        (remove)
    };
    rota_page(visitor, Some(RotaTab::People), body).await
}

pub async fn add(visitor: Visitor) -> PageResult {
    let names = PEOPLE
        .stored_names()
        .into_iter()
        .filter(|name| *name != "id");
    let settings: Vec<_> = names
        .map(|name| Setting {
            name: name.to_owned(),
            value: visitor.get(name),
        })
        .collect();
    apply(&visitor, RosterEdit::AddPerson(&settings), LIST).await
}

pub async fn update(visitor: Visitor) -> PageResult {
    let edit = RosterEdit::Person {
        id: &visitor.get("person"),
        settings: &visitor.settings(&["person"]),
    };
    apply(&visitor, edit, LIST).await
}

pub async fn remove(visitor: Visitor) -> PageResult {
    apply(
        &visitor,
        RosterEdit::RemovePerson(&visitor.get("person")),
        LIST,
    )
    .await
}

pub async fn send_page(visitor: Visitor) -> PageResult {
    visitor
        .app
        .rota
        .send_own_page(&visitor.caller, &visitor.get("person"))
        .await?;
    let news = html! {
        p.notice.good data-result role="status" {
            "The mail is in the " a href="/inbox" { "outbox" } "."
        }
    };
    Ok(plain("Their own page", None, news).into_response())
}
