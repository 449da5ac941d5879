//! The roster's files, in and out.

use axum::response::IntoResponse;
use http::header;
use maud::{Markup, html};
use relay_rules::{
    refusal::Refusal,
    roster::{DateOrder, RosterEdit, RosterUpload},
};

use super::tabs::{ROWS, rota_page};
use crate::{
    cover::EditMode,
    web::{
        html::{Entry, select},
        request::Visitor,
        response::PageResult,
    },
};

const FILES: [&str; 3] = ["people", "shifts", "assignments"];
const REPLACE_QUESTION: &str = "Remove every person and coming shift that the files lack? Their \
                                confirmed cover goes with them.";

pub fn upload_card(visitor: &Visitor, zone: &str) -> Markup {
    let orders = [
        Entry::new("", "Refuse it"),
        Entry::new("day", "1 February"),
        Entry::new("month", "January 2"),
    ];
    html! {
        section.card {
            h2 { "Upload the roster" }
            p.quiet {
                "CSV files from a spreadsheet, with times in "
                (zone)
                ". Any of the three will do, and a fault changes nothing. "
                "To see the columns, download "
                @for name in FILES {
                    a href={ "/rota/export/" (name) ".csv" } { (name) ".csv" }
                    " "
                }
            }
            form
                .stack
                method="post"
                action="/rota/import"
                enctype="multipart/form-data"
                data-inline
            {
                (visitor.csrf())
                div.grid {
                    @for name in FILES {
                        label {
                            "The "
                            (name)
                            " file"
                            input type="file" name=(name) accept=".csv,.tsv,.txt";
                        }
                    }
                }
                div.row {
                    (select("A date such as 01/02/2027", "dates", "", orders))
                    label.check {
                        input type="checkbox" name="replace" data-confirm=(REPLACE_QUESTION);
                        "Remove the people and coming shifts that the files lack"
                    }
                }
                div.row {
                    button.primary { "Import" }
                    button name="dry_run" value="yes" { "Only show what would change" }
                }
            }
        }
    }
}

pub async fn import(visitor: Visitor) -> PageResult {
    let [people, shifts, assignments] = FILES.map(|name| visitor.file(name));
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
    };
    let is_dry_run = visitor.has("dry_run");
    let mode = if is_dry_run {
        EditMode::DryRun
    } else {
        EditMode::Commit
    };
    let report = visitor
        .app
        .rota
        .edit(&visitor.caller, RosterEdit::Files(&upload), mode)
        .await?;
    let lists = [
        ("Warnings", &report.warnings),
        ("Kept as it is", &report.kept),
        ("Changes", &report.changes),
    ];
    let body = html! {
        div data-result {
            p.notice.good[!is_dry_run] role="status" {
                @if is_dry_run { "Nothing was changed. This is what an import would do." } @else {
                    "Imported."
                }
                @if report.changes.is_empty() { " There is no change." }
            }
            @for (heading, sentences) in lists {
                @if !sentences.is_empty() {
                    section.card {
                        h2 { (heading) " (" (sentences.len()) ")" }
                        ul {
                            @for sentence in sentences.iter().take(ROWS as usize) {
                                li { (sentence) }
                            }
                        }
                    }
                }
            }
        }
    };
    rota_page(&visitor, None, body).await
}

pub async fn export(visitor: Visitor) -> PageResult {
    let files = visitor.app.rota.export(&visitor.caller).await?;
    let file = files
        .into_iter()
        .find(|file| file.name == visitor.get("name"))
        .ok_or_else(|| {
            Refusal::not_found("there is no such file").hint("Choose one on the rota's page")
        })?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, file.content).into_response())
}
