//! Who holds which slot of a shift after an import. The file decides, except against a cancellation
//! or confirmed cover.

use relay_types::text::one_line;

use super::{
    records::Shift,
    row::{Faults, Row},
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

/// A shift as it stands before the file.
pub struct Seating<'a> {
    pub shift: &'a Shift,
    pub shift_name: String,
    pub present: &'a [Assignment],
    pub cancelled: Vec<&'a Cancelled>,
    pub name_of: &'a dyn Fn(&str) -> String,
}

pub struct Seated {
    pub seats: Vec<Assignment>,
    /// What the file would have undone.
    pub kept: Vec<String>,
}

impl Seating<'_> {
    pub fn seat(&self, mut filed: Vec<FiledSeat<'_>>, faults: &mut Faults) -> Seated {
        let shift = &self.shift_name;
        let mut kept = Vec::new();
        let mut seats: Vec<_> = self
            .present
            .iter()
            .filter(|held| held.agreed)
            .cloned()
            .collect();
        for cover in &seats {
            if filed
                .extract_if(.., |seat| seat.person == cover.person)
                .count()
                == 0
            {
                let name = (self.name_of)(&cover.person);
                kept.push(format!(
                    "{name} has said yes to {shift}, and keeps it though the file lacks them."
                ));
            }
        }
        let has_cancelled = |person: &str| {
            self.slot_of(person).is_none() && self.cancelled.iter().any(|gap| gap.person == person)
        };
        for FiledSeat { person, row, .. } in
            filed.extract_if(.., |seat| has_cancelled(&seat.person))
        {
            let name = (self.name_of)(&person);
            kept.push(format!(
                "{name} has cancelled {shift}, which stands against {}.",
                row.place
            ));
        }
        // Those who name a slot come first, then those who have one, so that nobody is moved
        // needlessly.
        filed.sort_by_key(|seat| (seat.slot_no.is_none(), self.slot_of(&seat.person).is_none()));
        for wanted in filed {
            match self.slot_for(&wanted, &seats) {
                Some(slot_no) => {
                    seats.push(Assignment::planned(&self.shift.id, slot_no, &wanted.person))
                }
                None => faults.add(self.no_room(&wanted, &seats)),
            }
        }
        Seated { seats, kept }
    }

    fn slot_of(&self, person: &str) -> Option<i32> {
        Some(
            self.present
                .iter()
                .find(|held| held.person == person)?
                .slot_no,
        )
    }

    fn slot_for(&self, wanted: &FiledSeat<'_>, seats: &[Assignment]) -> Option<i32> {
        let headcount = self.shift.headcount;
        let is_free =
            |slot: &i32| *slot <= headcount && !seats.iter().any(|seat| seat.slot_no == *slot);
        let has_open_gap = |slot: &i32| {
            self.cancelled
                .iter()
                .any(|gap| gap.is_open && gap.slot_no == *slot)
        };
        match wanted.slot_no {
            Some(named) => Some(named).filter(is_free),
            None => self
                .slot_of(&wanted.person)
                .filter(is_free)
                .or_else(|| (1..=headcount).filter(is_free).min_by_key(has_open_gap)),
        }
    }

    fn no_room(&self, wanted: &FiledSeat<'_>, seats: &[Assignment]) -> Refusal {
        let holders: Vec<_> = seats
            .iter()
            .map(|seat| (self.name_of)(&seat.person))
            .collect();
        let fault = format!(
            "{} has no room for {}{}: it takes {}, and has {}",
            self.shift_name,
            (self.name_of)(&wanted.person),
            wanted
                .slot_no
                .map(|slot| format!(" as number {slot}"))
                .unwrap_or_default(),
            self.shift.headcount,
            if holders.is_empty() {
                "nobody".to_owned()
            } else {
                holders.join(", ")
            }
        );
        let column = if wanted.slot_no.is_some() {
            "slot_no"
        } else {
            "person_id"
        };
        wanted.row.refuse(column, &one_line(&fault, 400))
    }
}
