//! The coming weeks, with the short shifts first.

use std::collections::HashMap;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use maud::{Markup, html};
use relay_rules::{
    refusal::Refusal,
    roster::{StaffedShift, local},
};
use relay_store::{Page, organization::Organization, shifts::ShiftFilter};

use super::{
    shift_page,
    shift_parts::{address, filled, holders, shift_table},
    tabs::{RotaTab, rota_page},
};
use crate::web::{html::link, request::Visitor, response::PageResult};

const DAYS: usize = 5 * 7;
/// So many short shifts are listed before the rest are folded away.
const SHORT_SHOWN: usize = 6;

/// The weeks that are shown.
struct Weeks {
    /// From a Monday, with one more at the end.
    days: Vec<Date>,
    earlier: Date,
    start: Timestamp,
    end: Timestamp,
}

pub async fn page(visitor: Visitor) -> PageResult {
    if visitor.has("shift") {
        return shift_page::page(&visitor).await;
    }
    let app = &visitor.app;
    let organization = app.policies.organization().await?;
    let zone = &organization.zone;
    let today = local(organization.now, zone).date();
    let weeks = Weeks::around(visitor.parsed("from").unwrap_or(today), zone).ok_or_else(|| {
        Refusal::invalid("that date is beyond the calendar").hint("Go back to the rota")
    })?;
    let shifts = app
        .rota
        .shifts_within(&visitor.caller, weeks.start..weeks.end, None)
        .await?;
    let next = app
        .rota
        .list_shifts(&visitor.caller, ShiftFilter::NotEnded, Page::new(1, "")?)
        .await?
        .items
        .pop();
    let from = |day: Date| link("/rota", &[("from", &day.to_string())]);
    let body = html! {
        @if organization.name.is_empty() {
            p.notice {
                "Volunteers will want to know who is asking. " a href="/rota/settings" {
                    "Set your name and time zone"
                }
            }
        }
        div data-live="shifts" data-every="10000" {
            (short_card(&visitor, &shifts, &organization))
            section.card {
                div.row.bar.heading {
                    h2 {
                        (weeks.days[0].strftime("%-d %B"))
                        " to " (weeks.days[DAYS - 1].strftime("%-d %B %Y"))
                    }
                    a.button href=(from(weeks.earlier)) { "Earlier" }
                    a.button href=(from(weeks.days[DAYS])) { "Later" }
                    a.button.primary href="/rota/new" { "Add a shift" }
                }
                @if shifts.is_empty() {
                    p.quiet {
                        "There is no shift in these weeks. "
                        @match next {
                            Some(next) => a href=(
                                from(local(next.staffed.shift.starts_at, zone).date())
                            ) { "Go to the next one" },
                            None => {
                                "Add one, or " a href="/rota/import" { "bring in your spreadsheet" }
                                "."
                            },
                        }
                    }
                }
                (grid(&weeks, &shifts, today, zone))
            }
        }
        section.card.unprinted {
            h2 { "Take the rota with you" }
            p {
                a href="/rota/export/rota.csv" { "Download it as a spreadsheet" }
                ", print this page, or have your calendar follow it."
            }
            (visitor.button("/rota/subscribe", "Make a calendar address"))
        }
    };
    rota_page(&visitor, Some(RotaTab::Shifts), body).await
}

impl Weeks {
    fn around(day: Date, zone: &TimeZone) -> Option<Self> {
        let back =
            |from: Date, days: usize| (0..days).try_fold(from, |day, _| day.yesterday().ok());
        let monday = back(day, day.weekday().to_monday_zero_offset() as usize)?;
        let days: Vec<_> = std::iter::successors(Some(monday), |day| day.tomorrow().ok())
            .take(DAYS + 1)
            .collect();
        let midnight = |day: &Date| zone.to_timestamp(day.at(0, 0, 0, 0)).ok();
        Some(Self {
            earlier: back(monday, DAYS)?,
            start: midnight(&monday)?,
            end: midnight(days.get(DAYS)?)?,
            days,
        })
        .filter(|_| (1970..3000).contains(&day.year()))
    }
}

fn short_card(visitor: &Visitor, shifts: &[StaffedShift], organization: &Organization) -> Markup {
    let is_short = |staffed: &&StaffedShift| {
        staffed.short_by() > 0 && staffed.shift.ends_at > organization.now
    };
    let short: Vec<_> = shifts.iter().filter(is_short).cloned().collect();
    let listed = |shifts| shift_table(visitor, shifts, &organization.zone, "");
    let shown = short.len().min(SHORT_SHOWN);
    html! {
        @if !short.is_empty() {
            section #short.card.attention {
                h2 { "Short of people" }
                (listed(&short[..shown]))
                @if short.len() > shown {
                    details {
                        summary { (short.len() - shown) " more in these weeks" }
                        (listed(&short[shown..]))
                    }
                }
            }
        }
    }
}

fn grid(weeks: &Weeks, shifts: &[StaffedShift], today: Date, zone: &TimeZone) -> Markup {
    let mut by_day: HashMap<Date, Vec<&StaffedShift>> = HashMap::new();
    for staffed in shifts {
        let day = local(staffed.shift.starts_at, zone)
            .date()
            .max(weeks.days[0]);
        by_day.entry(day).or_default().push(staffed);
    }
    let clock = |time: Timestamp| local(time, zone).strftime("%H:%M").to_string();
    html! {
        ol.calendar {
            @for day in &weeks.days[..DAYS] {
                @let own = by_day.remove(day).unwrap_or_default();
                li.free[own.is_empty()] aria-current=[(*day == today).then_some("date")] {
                    span.day { (day.strftime("%a %-d %b")) }
                    @for staffed in own {
                        @let shift = &staffed.shift;
                        div.entry.warn[staffed.short_by() > 0].good[staffed.short_by() == 0] {
                            a href=(address(&shift.id)) { (shift.title) }
                            span { (clock(shift.starts_at)) "–" (clock(shift.ends_at)) }
                            span { (holders(staffed)) }
                            @if staffed.short_by() > 0 { span { (filled(staffed)) } }
                        }
                    }
                }
            }
        }
    }
}
