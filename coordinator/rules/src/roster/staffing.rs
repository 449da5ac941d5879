//! Who counts towards a shift, and so whether it is short.

use std::{collections::HashMap, fmt};

use relay_types::ids::GapId;

use super::{
    records::Shift,
    whole::{Assignment, Roster},
};

/// Why a holder cannot be counted on.
#[derive(Clone, Debug, PartialEq)]
pub enum Hindrance {
    Inactive,
    Lacks(String),
    /// With the other shift's title.
    DoubleBooked(String),
}

#[derive(Clone, Copy)]
pub struct HolderFacts<'a> {
    pub active: bool,
    pub certifications: &'a [String],
    pub required_certification: Option<&'a String>,
    /// The title of another shift of theirs that overlaps.
    pub overlap: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Holder {
    pub assignment: Assignment,
    pub name: String,
    pub phone: String,
    pub hindrance: Option<Hindrance>,
}

#[derive(Clone, Debug)]
pub struct StaffedShift {
    pub shift: Shift,
    pub holders: Vec<Holder>,
    pub open_gaps: Vec<GapId>,
}

impl HolderFacts<'_> {
    pub fn hindrance(self) -> Option<Hindrance> {
        let lacking = self
            .required_certification
            .filter(|needed| !self.certifications.contains(needed));
        match (self.active, lacking, self.overlap) {
            (false, ..) => Some(Hindrance::Inactive),
            (_, Some(needed), _) => Some(Hindrance::Lacks(needed.clone())),
            (_, _, other) => other.map(|title| Hindrance::DoubleBooked(title.to_owned())),
        }
    }
}

/// It follows the person's name.
impl fmt::Display for Hindrance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Inactive => write!(f, "is not active"),
            Self::Lacks(needed) => write!(f, "has no {needed} certification on record"),
            Self::DoubleBooked(title) => write!(f, "also has {title} at that time"),
        }
    }
}

impl StaffedShift {
    /// The holders who can be counted on.
    pub fn counted(&self) -> impl Iterator<Item = &Holder> {
        self.holders
            .iter()
            .filter(|holder| holder.hindrance.is_none())
    }

    pub fn short_by(&self) -> i32 {
        (self.shift.headcount - self.counted().count() as i32).max(0)
    }

    /// Whether it is short of more people than are being looked for.
    pub fn wants_search(&self) -> bool {
        self.short_by() as usize > self.open_gaps.len()
    }

    pub fn is_held_by(&self, person: &str) -> bool {
        self.holders
            .iter()
            .any(|holder| holder.assignment.person == person)
    }

    pub fn has_empty_slot(&self) -> bool {
        (self.holders.len() as i32) < self.shift.headcount
    }
}

impl Roster {
    /// The assignments that cannot be counted on, by shift and person.
    pub(super) fn hindrances(&self) -> HashMap<(&str, &str), Hindrance> {
        let shifts: HashMap<_, _> = self.shifts.iter().map(|shift| (&shift.id, shift)).collect();
        let mut held: HashMap<&str, Vec<&Shift>> = HashMap::new();
        for assignment in &self.assignments {
            held.entry(&assignment.person)
                .or_default()
                .extend(shifts.get(&assignment.shift));
        }
        let mut found = HashMap::new();
        for person in &self.people {
            let mut own = held.remove(person.id.as_str()).unwrap_or_default();
            own.sort_by_key(|shift| shift.starts_at);
            // Of the earlier shifts, the one that ends last.
            let mut latest: Option<&Shift> = None;
            for (index, shift) in own.iter().enumerate() {
                let earlier = latest.filter(|other| other.ends_at > shift.starts_at);
                let later = own
                    .get(index + 1)
                    .copied()
                    .filter(|next| next.starts_at < shift.ends_at);
                let facts = HolderFacts {
                    active: person.active,
                    certifications: &person.certifications,
                    required_certification: shift.required_certification.as_ref(),
                    overlap: earlier.or(later).map(|other| other.title.as_str()),
                };
                found.extend(
                    facts
                        .hindrance()
                        .map(|why| ((shift.id.as_str(), person.id.as_str()), why)),
                );
                latest = latest
                    .filter(|other| other.ends_at > shift.ends_at)
                    .or(Some(shift));
            }
        }
        found
    }
}
