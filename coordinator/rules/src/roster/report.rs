//! What an edit did, in sentences.

use relay_types::text::one_line;

use super::{
    columns::{ASSIGNMENTS, Columns, SHIFTS},
    table::Heading,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportReport {
    pub changes: Vec<String>,
    /// What the files would have undone, and was left as it is.
    pub kept: Vec<String>,
    pub warnings: Vec<String>,
    /// How headings were understood, where they are not a column's own name.
    pub readings: Vec<String>,
}

impl ImportReport {
    /// Says which cells of a record differ, if any do.
    pub(super) fn note_edit(
        &mut self,
        name: &str,
        columns: Columns,
        old: &[String],
        new: &[String],
    ) {
        let cells = columns.all.iter().zip(old.iter().zip(new));
        let differences: Vec<_> = cells
            .filter(|(_, (old, new))| old != new)
            .map(|(column, (old, new))| {
                let label = column.label.to_lowercase();
                format!(
                    "{label} from {:?} to {:?}",
                    one_line(old, 80),
                    one_line(new, 80)
                )
            })
            .collect();
        if !differences.is_empty() {
            self.changes
                .push(format!("Changed {name}: {}.", differences.join("; ")));
        }
    }

    pub(super) fn note_headings(&mut self, file: &str, columns: Columns, headings: &[Heading]) {
        for heading in headings.iter().filter(|heading| !heading.text.is_empty()) {
            let text = one_line(&heading.text, 60);
            match heading.column {
                None if columns.kind == SHIFTS.kind
                    && ASSIGNMENTS.meant_by(&text) == ASSIGNMENTS.named("person_id") =>
                {
                    self.warnings.push(format!(
                        "{file}: to put the people in {text:?} on their shifts, give it as the \
                         assignments file too."
                    ));
                }
                None => self
                    .warnings
                    .push(format!("{file}: the column {text:?} is ignored.")),
                Some(_) if columns.named(&heading.text).is_some() => {}
                Some(column) => self
                    .readings
                    .push(format!("{file}: {text:?} is read as {}.", column.label)),
            }
        }
    }
}
