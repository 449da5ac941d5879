//! The people on the rota, and one person's record.

use maud::{Markup, html};
use relay_rules::{
    next_step::CoverStep,
    refusal::Refusal,
    roster::{RosterEdit, RosterPerson},
};
use relay_store::Page;

use super::tabs::{ROWS, RotaTab, rota_page};
use crate::{
    cover::EditMode,
    web::{
        html::{Tone, badge, field, hidden, link, next_page, optional_field, table, yes_or_no},
        request::Visitor,
        response::{PageResult, redirect_saved},
    },
};

pub async fn page(visitor: Visitor) -> PageResult {
    if visitor.has("person") {
        return person_page(&visitor).await;
    }
    let listed = visitor
        .app
        .rota
        .list_people(&visitor.caller, visitor.page(ROWS)?)
        .await?;
    let columns = ["Name", "Status", "Certifications", "Available", "Mail"];
    let people = table(
        &columns,
        "Nobody is on the rota.",
        listed.items.iter().map(row),
    );
    let body = html! {
        section.card { (people) (next_page("/rota/people", &listed.next_token)) }
    };
    rota_page(&visitor, Some(RotaTab::People), body).await
}

fn row(person: &RosterPerson) -> Markup {
    let status = if !person.active {
        badge(Tone::Neutral, "inactive")
    } else if person.preferences.opted_in {
        badge(Tone::Good, "opted in")
    } else {
        badge(Tone::Warn, "not opted in")
    };
    let email = person.preferences.email.as_deref().unwrap_or_default();
    html! {
        td.lead {
            a href=(link("/rota/people", &[("person", &person.id)])) { (person.name) }
        }
        td { (status) }
        td { (person.certifications.join(", ")) }
        td { (person.availability) }
        td.quiet { (email) }
    }
}

async fn person_page(visitor: &Visitor) -> PageResult {
    let id = visitor.get("person");
    let people = visitor
        .app
        .rota
        .list_people(&visitor.caller, Page::ALL)
        .await?
        .items;
    let person = people
        .iter()
        .find(|person| person.id == id)
        .ok_or_else(|| {
            Refusal::not_found("the rota has no such person").next(CoverStep::ListPeople)
        })?;
    let preferences = &person.preferences;
    let inputs = [
        field("Name", "name", &person.name),
        optional_field("Mail address", "email", preferences.email.as_ref()),
        yes_or_no("Active", "active", person.active),
        yes_or_no("Opted in", "opted_in", preferences.opted_in),
        field(
            "Certifications",
            "certifications",
            person.certifications.join(", "),
        ),
        field(
            "Availability, as in mon-fri 09:00-17:00; sat",
            "availability",
            &person.availability,
        ),
        optional_field("Quiet hours", "quiet_hours", preferences.quiet_hours),
        optional_field(
            "Requests a week",
            "max_requests_per_week",
            preferences.max_requests_per_week,
        ),
        optional_field("Time zone", "timezone", preferences.zone_name()),
    ];
    let fields = html! {
        (hidden("person", &id))
        div.grid {
            @for input in inputs { (input) }
        }
        div {
            button.primary { "Save the record" }
        }
    };
    let body = html! {
        section.card {
            h2 {
                (person.name)
                " "
                code.quiet { (id) }
            }
            (visitor.form("/rota/person", "stack", fields))
        }
    };
    rota_page(visitor, Some(RotaTab::People), body).await
}

pub async fn update(visitor: Visitor) -> PageResult {
    let edit = RosterEdit::Person {
        id: &visitor.get("person"),
        settings: &visitor.settings(&["person"]),
    };
    visitor
        .app
        .rota
        .edit(&visitor.caller, edit, EditMode::Commit)
        .await?;
    redirect_saved("/rota/people")
}
