//! Bringing spreadsheets in, with a preview of how they are understood.

use axum::response::IntoResponse;
use maud::{Markup, html};
use relay_rules::{
    identity::access,
    refusal::{ErrorReason, Refusal},
    roster::{
        ASSIGNMENTS, Columns, DateOrder, Heading, IGNORE, ImportReport, PEOPLE, RosterEdit,
        RosterFile, RosterUpload, SHIFTS, headings,
    },
};

use super::tabs::{RotaTab, report_cards, rota_page, sentence_list};
use crate::{
    cover::EditMode,
    web::{
        html::{Entry, select},
        request::Visitor,
        response::{Failure, PageResult, sentences, status_of},
    },
};

const FILES: [(Columns, &str); 3] = [
    (
        PEOPLE,
        "One row for each person: name, mail address, phone, when they are available.",
    ),
    (
        SHIFTS,
        "One row for each shift: title, date, start, end, place, people needed.",
    ),
    (
        ASSIGNMENTS,
        "Who is on which shift: its title and date, and their names. It may be the same file \
         again.",
    ),
];
const REPLACE_QUESTION: &str = "Remove every person and coming shift that the files lack? Their \
                                confirmed cover goes with them.";
/// So many of a file's headings can be matched in the page.
const HEADINGS_SHOWN: usize = 60;

pub async fn page(visitor: Visitor) -> PageResult {
    access::require_rota(&visitor.caller.account)?;
    let organization = visitor.app.policies.organization().await?;
    let orders = [
        Entry::new("", "Ask me"),
        Entry::new("day", "1 February"),
        Entry::new("month", "January 2"),
    ];
    let body = html! {
        section.card {
            h2 { "Bring in your spreadsheets" }
            p.quiet {
                "Excel workbooks or CSV files, under your own headings, with times in \
                 " (organization.zone_name())
                ". "
                "Any of the three will do, and one workbook may hold them all. A fault changes \
                 nothing."
            }
            form.stack method="post" action="/rota/import" enctype="multipart/form-data" data-inline {
                (visitor.csrf())
                div.grid {
                    @for (columns, help) in FILES {
                        label.file {
                            "The " (columns.kind) " file"
                            input type="file" name=(columns.kind) accept=".xlsx,.csv,.tsv,.txt";
                            span.quiet { (help) }
                        }
                    }
                }
                div.row { (select("A date such as 01/02/2027 means", "dates", "", orders)) }
                label.check {
                    input type="checkbox" name="opted_in";
                    "New people have agreed to be asked for cover, unless the file says otherwise"
                }
                label.check {
                    input type="checkbox" name="replace" data-confirm=(REPLACE_QUESTION);
                    "Remove the people and coming shifts that the files lack"
                }
                div.row {
                    button.primary name="dry_run" value="yes" { "Preview" } button { "Import" }
                }
            }
        }
        section.card {
            h2 { "Download them" }
            p { "These can be edited and brought back in: " @for (columns, _) in FILES {
                a href={ "/rota/export/" (columns.kind) ".csv" } { (columns.kind) ".csv" } " "
            } }
        }
    };
    rota_page(&visitor, Some(RotaTab::Spreadsheets), body).await
}

pub async fn import(visitor: Visitor) -> PageResult {
    let [people, shifts, assignments] = FILES.map(|(columns, _)| {
        Some(RosterFile {
            columns: visitor.prefixed(&field_prefix(columns)),
            ..visitor.file(columns.kind)?
        })
    });
    let dates = match visitor.get("dates").as_str() {
        "day" => Some(DateOrder::DayFirst),
        "month" => Some(DateOrder::MonthFirst),
        _ => None,
    };
    let upload = RosterUpload {
        people,
        shifts,
        assignments,
        replace: visitor.has("replace"),
        dates,
        opted_in: visitor.has("opted_in"),
    };
    let mode = if visitor.has("dry_run") {
        EditMode::DryRun
    } else {
        EditMode::Commit
    };
    match visitor
        .app
        .rota
        .edit(&visitor.caller, RosterEdit::Files(&upload), mode)
        .await
        .map_err(Failure::from)
    {
        Ok(report) => rota_page(&visitor, None, outcome(&report, &upload, mode)).await,
        Err(Failure(refusal)) if refusal.reason == ErrorReason::Invalid => {
            let status = status_of(&refusal);
            Ok((
                status,
                rota_page(&visitor, None, faults(refusal, &upload)).await?,
            )
                .into_response())
        }
        Err(failure) => Err(failure),
    }
}

fn outcome(report: &ImportReport, upload: &RosterUpload, mode: EditMode) -> Markup {
    let is_preview = mode == EditMode::DryRun;
    html! {
        div data-result {
            p.notice.good[!is_preview] role="status" {
                @if is_preview {
                    "Nothing was changed. This is what an import would do."
                } @else { "Imported." }
                @if report.changes.is_empty() { " There is no change." }
                @if !is_preview { " " a href="/rota" { "See the rota" } }
            }
            @if is_preview { (matching(upload)) }
            (report_cards(report))
            @if is_preview && !report.changes.is_empty() {
                button.primary { "That is right: import it" }
            }
        }
    }
}

fn faults(refusal: Refusal, upload: &RosterUpload) -> Markup {
    let faults: Vec<_> = refusal.into_each().map(|fault| sentences(&fault)).collect();
    html! {
        div data-result {
            div.notice.bad role="alert" {
                strong { "Nothing was changed, because of this:" } (sentence_list(&faults))
            }
            (matching(upload))
        }
    }
}

/// How each heading is understood, as lists that the next preview or import goes by.
fn matching(upload: &RosterUpload) -> Markup {
    let files = [&upload.people, &upload.shifts, &upload.assignments]
        .into_iter()
        .zip(FILES);
    let read = files.filter_map(|(file, (columns, _))| {
        Some((
            {
                let file = file.as_ref()?;
                tokio::task::block_in_place(|| headings(file, columns)).ok()?
            },
            columns,
        ))
    });
    html! {
        @for (headings, columns) in read {
            section.card {
                h2 { "How the " (columns.kind) " file is read" }
                div.grid {
                    @for heading in headings.iter().filter(
                        |heading| !heading.text.is_empty()
                    ).take(HEADINGS_SHOWN) {
                        (heading_select(heading, columns))
                    }
                }
                p { button name="dry_run" value="yes" { "Preview again" } }
            }
        }
    }
}

fn heading_select(heading: &Heading, columns: Columns) -> Markup {
    let entries = columns
        .all
        .iter()
        .map(|column| Entry::new(column.name, column.label));
    let label = match heading.example.as_str() {
        "" => format!("“{}”", heading.text),
        example => format!("“{}”, as in {example}", heading.text),
    };
    select(
        &label,
        &format!("{}{}", field_prefix(columns), field_name(&heading.text)),
        heading.column.map_or(IGNORE, |column| column.name),
        std::iter::once(Entry::new(IGNORE, "Leave it out")).chain(entries),
    )
}

fn field_prefix(columns: Columns) -> String {
    format!("{}.", columns.kind)
}

/// A browser would escape quotes and line ends in a field's name. Headings are compared by their
/// words alone.
fn field_name(heading: &str) -> String {
    heading.replace(|c: char| !c.is_alphanumeric(), " ")
}
