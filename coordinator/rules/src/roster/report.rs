//! What an import did, in sentences.

use std::collections::HashSet;

use relay_types::text::one_line;

use super::{table::Columns, whole::Assignment};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportReport {
    pub changes: Vec<String>,
    /// What the files would have undone, and was left as it is.
    pub kept: Vec<String>,
    pub warnings: Vec<String>,
}

impl ImportReport {
    /// Says which cells of a record differ, if any do. The first cell is its id.
    pub(crate) fn note_edit(
        &mut self,
        noun: &str,
        columns: Columns,
        old: &[String],
        new: &[String],
    ) {
        let cells = columns.names.iter().zip(old.iter().zip(new));
        let differences: Vec<_> = cells
            .filter(|(_, (old, new))| old != new)
            .map(|(column, (old, new))| {
                format!(
                    "{column} from {:?} to {:?}",
                    one_line(old, 80),
                    one_line(new, 80)
                )
            })
            .collect();
        if !differences.is_empty() {
            self.changes.push(format!(
                "Changed the {noun} {}: {}.",
                new[0],
                differences.join("; ")
            ));
        }
    }

    pub(crate) fn note_assignments(&mut self, before: &[Assignment], after: &[Assignment]) {
        for gone in missing_from(after, before) {
            let was = if gone.agreed {
                ", which was confirmed cover"
            } else {
                ""
            };
            self.changes.push(format!(
                "Took {} off {}, slot {}{was}.",
                gone.person, gone.shift, gone.slot_no
            ));
        }
        for new in missing_from(before, after) {
            self.changes.push(format!(
                "Put {} on {}, slot {}.",
                new.person, new.shift, new.slot_no
            ));
        }
    }
}

/// Those of `assignments` that `list` lacks.
fn missing_from<'a>(
    list: &'a [Assignment],
    assignments: &'a [Assignment],
) -> impl Iterator<Item = &'a Assignment> {
    let key = |held: &'a Assignment| (&held.shift, held.slot_no, &held.person);
    let listed: HashSet<_> = list.iter().map(key).collect();
    assignments
        .iter()
        .filter(move |held| !listed.contains(&key(held)))
}
