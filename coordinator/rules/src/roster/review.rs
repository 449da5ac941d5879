//! What an edit has done to who is on which shift, and what about that deserves a second look.

use std::collections::{HashMap, HashSet};

use super::{draft::Draft, whole::Assignment};

impl Draft<'_> {
    pub fn review_assignments(&mut self) {
        let mut changes = Vec::new();
        for gone in missing_from(&self.after.assignments, &self.before.assignments) {
            changes.extend(
                self.names(gone)
                    .map(|(person, shift)| format!("Took {person} off {shift}.")),
            );
        }
        for new in missing_from(&self.before.assignments, &self.after.assignments) {
            changes.extend(
                self.names(new)
                    .map(|(person, shift)| format!("Put {person} on {shift}.")),
            );
        }
        let warnings = [self.new_hindrances(), self.new_clashes_with_availability()].concat();
        self.report.changes.extend(changes);
        self.report.warnings.extend(warnings);
    }

    fn new_hindrances(&self) -> Vec<String> {
        let known = self.before.hindrances();
        let found = self.after.hindrances();
        let warning = |held: &Assignment| {
            let key = (held.shift.as_str(), held.person.as_str());
            let why = found.get(&key).filter(|why| known.get(&key) != Some(why))?;
            let (person, shift) = self.names(held)?;
            Some(format!("{shift} is short, because {person} {why}."))
        };
        self.coming().filter_map(warning).collect()
    }

    /// They still count, since an organiser may know better than the record.
    fn new_clashes_with_availability(&self) -> Vec<String> {
        let held_before: HashSet<_> = self.before.assignments.iter().map(key).collect();
        let old_shifts: HashMap<_, _> = self
            .before
            .shifts
            .iter()
            .map(|shift| (&shift.id, shift))
            .collect();
        let warning = |held: &Assignment| {
            let person = self.person(&held.person)?;
            let shift = self.shift(&held.shift)?;
            let has_moved = old_shifts
                .get(&shift.id)
                .is_none_or(|old| (old.starts_at, old.ends_at) != (shift.starts_at, shift.ends_at));
            let zone = person.preferences.zone_or(&self.before.zone);
            let is_new = has_moved || !held_before.contains(&key(held));
            (is_new
                && !person
                    .availability
                    .holds(shift.starts_at, shift.ends_at, zone))
            .then(|| {
                let shift = shift.name(&self.before.zone);
                format!(
                    "{} is on {shift}, though their record says they are not free then.",
                    person.name
                )
            })
        };
        self.coming().filter_map(warning).collect()
    }

    fn coming(&self) -> impl Iterator<Item = &Assignment> {
        let is_coming = |held: &&Assignment| {
            self.shift(&held.shift)
                .is_some_and(|shift| shift.ends_at > self.now)
        };
        self.after.assignments.iter().filter(is_coming)
    }

    /// `None` if the person or the shift has been removed.
    fn names(&self, held: &Assignment) -> Option<(&str, String)> {
        Some((
            &self.person(&held.person)?.name,
            self.shift(&held.shift)?.name(&self.before.zone),
        ))
    }
}

fn key(held: &Assignment) -> (&str, &str) {
    (&held.shift, &held.person)
}

/// Those of `assignments` that `list` lacks, in whichever slot.
fn missing_from<'a>(
    list: &'a [Assignment],
    assignments: &'a [Assignment],
) -> impl Iterator<Item = &'a Assignment> {
    let listed: HashSet<_> = list.iter().map(key).collect();
    assignments
        .iter()
        .filter(move |held| !listed.contains(&key(held)))
}
