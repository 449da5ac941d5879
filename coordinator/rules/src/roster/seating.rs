//! Who holds which slot of a shift after an import. The file decides, except against a cancellation
//! or confirmed cover.

use relay_types::text::one_line;

use super::{
    records::Shift,
    report::ImportReport,
    table::Row,
    whole::{Assignment, Cancelled},
};
use crate::refusal::Refusal;

/// A row of the assignments file.
pub struct FiledSeat<'r> {
    pub person: String,
    /// Set if the file names one.
    pub slot_no: Option<i32>,
    pub row: &'r Row,
}

pub fn seat(
    shift: &Shift,
    present: &[Assignment],
    cancelled: &[&Cancelled],
    mut filed: Vec<FiledSeat<'_>>,
    report: &mut ImportReport,
) -> Result<Vec<Assignment>, Refusal> {
    let id = &shift.id;
    let slot_of = |person: &str| {
        present
            .iter()
            .find(|held| held.person == person)
            .map(|held| held.slot_no)
    };
    let mut seats: Vec<_> = present.iter().filter(|held| held.agreed).cloned().collect();
    for cover in &seats {
        if filed
            .extract_if(.., |seat| seat.person == cover.person)
            .count()
            == 0
        {
            report.kept.push(format!(
                "{} has confirmed cover of {id}, and keeps it though the file lacks them.",
                cover.person
            ));
        }
    }
    let has_cancelled = |person: &str| {
        slot_of(person).is_none() && cancelled.iter().any(|gap| gap.person == person)
    };
    for FiledSeat { person, row, .. } in filed.extract_if(.., |seat| has_cancelled(&seat.person)) {
        report.kept.push(format!(
            "{person} has cancelled {id}, which stands against {}.",
            row.place
        ));
    }

    // Those who name a slot come first, then those who have one, so that nobody is moved
    // needlessly.
    filed.sort_by_key(|seat| (seat.slot_no.is_none(), slot_of(&seat.person).is_none()));
    for wanted in filed {
        let is_free = |slot: &i32| {
            *slot <= shift.headcount && !seats.iter().any(|seat| seat.slot_no == *slot)
        };
        let has_open_gap = |slot: &i32| {
            cancelled
                .iter()
                .any(|gap| gap.is_open && gap.slot_no == *slot)
        };
        let slot_no = match wanted.slot_no {
            Some(named) => Some(named).filter(is_free),
            None => slot_of(&wanted.person).filter(is_free).or_else(|| {
                (1..=shift.headcount)
                    .filter(is_free)
                    .min_by_key(has_open_gap)
            }),
        };
        let slot_no = slot_no.ok_or_else(|| no_room(shift, &seats, &wanted))?;
        seats.push(Assignment {
            shift: id.clone(),
            slot_no,
            person: wanted.person,
            gap: None,
            agreed: false,
        });
    }
    Ok(seats)
}

fn no_room(shift: &Shift, seats: &[Assignment], wanted: &FiledSeat<'_>) -> Refusal {
    let holders: Vec<_> = seats
        .iter()
        .map(|seat| format!("slot {} is {}'s", seat.slot_no, seat.person))
        .collect();
    let why = if holders.is_empty() {
        "no such slot".to_owned()
    } else {
        holders.join(", ")
    };
    let fault = format!(
        "{} has no room for {}: its headcount is {}, and {why}",
        shift.id, wanted.person, shift.headcount
    );
    let column = if wanted.slot_no.is_some() {
        "slot_no"
    } else {
        "person_id"
    };
    wanted.row.refuse(column, &one_line(&fault, 400))
}
