//! The rota, for someone with no terminal.

use axum::response::IntoResponse;
use http::header;
use maud::{Markup, html};
use relay_proto::{
    Refusal,
    v1::{self, DateOrder},
};

use super::{
    Page,
    page::Failure,
    parts::{badge, choice, field, older, pick, switch, table},
    request::{Visitor, go, hidden, link, saved},
};
use crate::rules::{
    roster::{local, time_zone},
    time_of,
};

const PAGE: i32 = 200;

pub fn rows(shifts: &[v1::Shift]) -> Markup {
    let row = |it: &v1::Shift| {
        html! {
            td.lead { a href=(link("/rota", &[("shift", &it.id)])) { (it.title) } } td { (it.when) }
            td { (it.assignments.iter().map(|held| held.name.as_str()).collect::<Vec<_>>().join(", ")) }
            td {
                (badge(if it.assignments.len() as i32 >= it.headcount { "good" } else { "warn" }, format!("{} of {}", it.assignments.len(), it.headcount)))
                @for gap in &it.open_gaps { " " a href={ "/gaps/" (gap) } { "finding cover" } }
            }
        }
    };
    table(
        &["Shift", "When", "Held by", "Filled"],
        "No shift is coming. Upload the roster below.",
        shifts.iter().map(row),
    )
}

pub async fn page(it: Visitor) -> Page {
    if it.has("shift") {
        return shift(&it).await;
    }
    let listed = it
        .app
        .list_shifts(
            &it.call,
            v1::ListShiftsRequest {
                all: false,
                page_size: PAGE,
                page_token: it.get("page"),
            },
        )
        .await?;
    let zone = it
        .app
        .get_policy(&it.call, Default::default())
        .await?
        .time_zone;
    let dates = [
        ("", "Refuse it"),
        ("day", "1 February"),
        ("month", "January 2"),
    ]
    .map(|(value, words)| (value.to_owned(), words.to_owned()));
    let body = html! {
        section.card data-live="shifts" { (rows(&listed.shifts)) (older("/rota", &listed.next_page_token)) }
        section.card {
            h2 { "Upload the roster" }
            p.quiet {
                "CSV files from a spreadsheet, with times in " (zone) ". Any of the three will do, and a fault changes nothing. To see the columns, download "
                @for name in ["people", "shifts", "assignments"] { a href={ "/rota/export/" (name) ".csv" } { (name) ".csv" } " " }
            }
            form.stack method="post" action="/rota/import" enctype="multipart/form-data" data-inline {
                (it.csrf())
                div.grid { @for name in ["people", "shifts", "assignments"] { label { "The " (name) " file" input type="file" name=(name) accept=".csv,.tsv,.txt"; } } }
                div.row { (choice("A date such as 01/02/2027", "dates", "", dates)) label.check { input type="checkbox" name="replace" data-confirm="Remove every person and coming shift that the files lack? Their confirmed cover goes with them."; "Remove the people and coming shifts that the files lack" } }
                div.row { button.primary { "Import" } button name="dry_run" value="yes" { "Only show what would change" } }
            }
        }
        section.card { (it.form("/rota/zone", "row", html! { (field("The organisation’s time zone, as in Europe/Berlin", "time_zone", &zone)) button { "Set the time zone" } })) }
    };
    framed(&it, "Shifts", body).await
}

async fn shift(it: &Visitor) -> Page {
    let (shifts, id) = (every_shift(it).await?, it.get("shift"));
    let shift = shifts.iter().find(|shift| shift.id == id).ok_or_else(|| {
        Refusal::not_found("no such shift is coming").hint("Choose one on the rota's page")
    })?;
    let zone = time_zone(
        &it.app
            .get_policy(&it.call, Default::default())
            .await?
            .time_zone,
    )
    .map_err(Refusal::invalid)?;
    let written = |at: Option<prost_types::Timestamp>| {
        at.and_then(time_of)
            .map(|at| local(at, &zone).strftime("%F %H:%M").to_string())
            .unwrap_or_default()
    };
    let (people, which) = (every_person(it).await?, hidden(&[("shift", &id)]));
    let others: Vec<_> = people
        .iter()
        .filter(|person| {
            person.active
                && shift
                    .assignments
                    .iter()
                    .all(|held| held.person != person.id)
        })
        .map(|person| (person.id.clone(), person.name.clone()))
        .collect();
    let holders: Vec<_> = shift
        .assignments
        .iter()
        .map(|held| (held.person.clone(), held.name.clone()))
        .collect();
    let body = html! {
        section.card { (rows(std::slice::from_ref(shift))) }
        @if !shift.assignments.is_empty() { section.card { h2 { "Record a cancellation" }
            (it.form("/rota/cancel", "row", html! { (which) (pick("Who cannot come", "person", holders)) (field("Note, which volunteers never see", "note", "")) button.primary { "Find cover" } }))
        } }
        @if (shift.assignments.len() as i32) < shift.headcount { section.card { h2 { "Record a yes given by phone" }
            (it.form("/rota/assign", "row", html! { (which) (pick("Who said yes", "person", others)) button.primary { "Give them the shift" } }))
        } }
        section.card { h2 { "Edit the shift" } p.quiet { "A new title, time, place or certification voids the requests that are out." }
            (it.form("/rota/shift", "stack", html! { (which) div.grid {
                (field("Title", "title", &shift.title)) (field("Starts", "starts_at", &written(shift.starts_at))) (field("Ends", "ends_at", &written(shift.ends_at)))
                (field("Location", "location", &shift.location)) (field("Required certification", "required_certification", shift.required_certification())) (field("Headcount", "headcount", &shift.headcount.to_string()))
            } div { button { "Save the shift" } } }))
        }
    };
    framed(it, "Shifts", body).await
}

pub async fn people(it: Visitor) -> Page {
    if it.has("person") {
        let (people, id) = (every_person(&it).await?, it.get("person"));
        let person = people
            .iter()
            .find(|person| person.id == id)
            .ok_or_else(|| {
                Refusal::not_found("the rota has no such person").hint("Choose one from the list")
            })?;
        let fields = html! { (hidden(&[("person", &id)])) div.grid {
            (field("Name", "name", &person.name)) (field("Mail address", "email", person.email()))
            (switch("Active", "active", person.active)) (switch("Opted in", "opted_in", person.opted_in))
            (field("Certifications", "certifications", &person.certifications.join(", "))) (field("Availability, as in mon-fri 09:00-17:00; sat", "availability", &person.availability))
            (field("Quiet hours", "quiet_hours", person.quiet_hours())) (field("Requests a week", "max_requests_per_week", &person.max_requests_per_week.map(|cap| cap.to_string()).unwrap_or_default()))
            (field("Time zone", "timezone", person.timezone()))
        } div { button.primary { "Save the record" } } };
        return framed(&it, "People", html! { section.card { h2 { (person.name) " " code.quiet { (id) } } (it.form("/rota/person", "stack", fields)) } }).await;
    }
    let listed = it
        .app
        .list_people(
            &it.call,
            v1::ListPeopleRequest {
                page_size: PAGE,
                page_token: it.get("page"),
            },
        )
        .await?;
    let row = |person: &v1::RosterPerson| {
        html! {
            td.lead { a href=(link("/rota/people", &[("person", &person.id)])) { (person.name) } }
            td { @if !person.active { (badge("", "inactive")) } @else if person.opted_in { (badge("good", "opted in")) } @else { (badge("warn", "not opted in")) } }
            td { (person.certifications.join(", ")) } td { (person.availability) } td.quiet { (person.email()) }
        }
    };
    let rows = table(
        &["Name", "Status", "Certifications", "Available", "Mail"],
        "Nobody is on the rota.",
        listed.people.iter().map(row),
    );
    framed(
        &it,
        "People",
        html! { section.card { (rows) (older("/rota/people", &listed.next_page_token)) } },
    )
    .await
}

pub async fn import(it: Visitor) -> Page {
    let file = |wanted: &str| {
        it.files
            .iter()
            .find(|(field, _)| field == wanted)
            .map(|(_, file)| file.clone())
    };
    let dates = match it.get("dates").as_str() {
        "day" => DateOrder::DayFirst,
        "month" => DateOrder::MonthFirst,
        _ => DateOrder::Unspecified,
    };
    let request = v1::ImportRosterRequest {
        people: file("people"),
        shifts: file("shifts"),
        assignments: file("assignments"),
        replace: it.has("replace"),
        dry_run: it.has("dry_run"),
        dates: dates.into(),
    };
    let report = it.app.import_roster(&it.call, request).await?;
    let body = html! {
        p.notice.good[!it.has("dry_run")] role="status" { @if it.has("dry_run") { "Nothing was changed. This is what an import would do." } @else { "Imported." } @if report.changes.is_empty() { " There is no change." } }
        @for (heading, sentences) in [("Warnings", &report.warnings), ("Kept as it is", &report.kept), ("Changes", &report.changes)] {
            @if !sentences.is_empty() { section.card { h2 { (heading) " (" (sentences.len()) ")" } ul { @for sentence in sentences.iter().take(PAGE as usize) { li { (sentence) } } } } }
        }
    };
    framed(&it, "", html! { div data-result { (body) } }).await
}

pub async fn set_zone(it: Visitor) -> Page {
    it.app
        .update_policy(
            &it.call,
            v1::UpdatePolicyRequest {
                time_zone: Some(it.get("time_zone")),
                ..Default::default()
            },
        )
        .await?;
    saved("/rota")
}

pub async fn export(it: Visitor) -> Page {
    let files = it
        .app
        .export_roster(&it.call, Default::default())
        .await?
        .files;
    let file = files
        .into_iter()
        .find(|file| file.name == it.get("name"))
        .ok_or_else(|| {
            Refusal::not_found("there is no such file").hint("Choose one on the rota's page")
        })?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment"),
        ],
        file.content,
    )
        .into_response())
}

pub async fn cancel(it: Visitor) -> Page {
    let cancellation = Some(v1::Cancellation {
        shift: it.get("shift"),
        person: it.get("person"),
        note: it.get("note"),
        event_id: String::new(),
    });
    go(&format!(
        "/gaps/{}",
        it.app
            .cancel_assignment(&it.call, v1::CancelAssignmentRequest { cancellation })
            .await?
            .gap
    ))
}

pub async fn assign(it: Visitor) -> Page {
    it.app
        .assign_person(
            &it.call,
            v1::AssignPersonRequest {
                shift: it.get("shift"),
                person: it.get("person"),
            },
        )
        .await?;
    saved("/rota")
}

pub async fn update_person(it: Visitor) -> Page {
    it.app
        .update_person(
            &it.call,
            v1::UpdatePersonRequest {
                person: it.get("person"),
                settings: it.settings(&["person"]),
            },
        )
        .await?;
    saved("/rota/people")
}

pub async fn update_shift(it: Visitor) -> Page {
    it.app
        .update_shift(
            &it.call,
            v1::UpdateShiftRequest {
                shift: it.get("shift"),
                settings: it.settings(&["shift"]),
            },
        )
        .await?;
    saved("/rota")
}

async fn framed(it: &Visitor, tab: &str, body: Markup) -> Page {
    let tabs = html! { @for (path, name) in [("/rota", "Shifts"), ("/rota/people", "People")] { a href=(path) aria-current=[(name == tab).then_some("page")] { (name) } } };
    it.page(
        "Rota",
        "Rota",
        html! { h1 { "Rota" } nav.tabs aria-label="Rota" { (tabs) } (body) },
    )
    .await
}

async fn every_person(it: &Visitor) -> Result<Vec<v1::RosterPerson>, Failure> {
    let mut all = it
        .app
        .list_people(
            &it.call,
            v1::ListPeopleRequest {
                page_size: i32::MAX,
                page_token: String::new(),
            },
        )
        .await?;
    while !all.next_page_token.is_empty() {
        let next = it
            .app
            .list_people(
                &it.call,
                v1::ListPeopleRequest {
                    page_size: i32::MAX,
                    page_token: all.next_page_token,
                },
            )
            .await?;
        all = v1::ListPeopleResponse {
            people: [all.people, next.people].concat(),
            ..next
        };
    }
    Ok(all.people)
}

async fn every_shift(it: &Visitor) -> Result<Vec<v1::Shift>, Failure> {
    let mut all = it
        .app
        .list_shifts(
            &it.call,
            v1::ListShiftsRequest {
                page_size: i32::MAX,
                ..Default::default()
            },
        )
        .await?;
    while !all.next_page_token.is_empty() {
        let next = it
            .app
            .list_shifts(
                &it.call,
                v1::ListShiftsRequest {
                    all: false,
                    page_size: i32::MAX,
                    page_token: all.next_page_token,
                },
            )
            .await?;
        all = v1::ListShiftsResponse {
            shifts: [all.shifts, next.shifts].concat(),
            ..next
        };
    }
    Ok(all.shifts)
}
