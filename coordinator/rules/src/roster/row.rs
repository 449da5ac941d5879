//! One record's cells, and the gathering of what is wrong with them.

use std::sync::Arc;

use relay_types::text::one_line;

use super::{cell::CellFault, columns::Columns, csv_out::tidy};
use crate::{input::Setting, next_step::NextStep, refusal::Refusal};

const MAX_CELL_BYTES: usize = 2000;
/// Past so many faults, the file is likely not the one that was meant.
const MAX_FAULTS: usize = 200;

#[derive(Clone)]
pub struct Row {
    /// Such as `people.csv, row 7`.
    pub place: String,
    columns: Columns,
    /// The file's own heading for each column that it has.
    headings: Arc<[Option<String>]>,
    /// `None` where the file has no such column.
    cells: Vec<Option<String>>,
}

/// Faults that are kept, so that one reply can name them all.
#[derive(Default)]
pub struct Faults(Vec<Refusal>);

impl Row {
    pub fn new(place: String, columns: Columns, headings: Arc<[Option<String>]>) -> Self {
        Self {
            place,
            columns,
            headings,
            cells: vec![None; columns.all.len()],
        }
    }

    /// A record as it was typed into a form or a command.
    pub fn of_settings(
        place: String,
        columns: Columns,
        settings: &[Setting],
    ) -> Result<Self, Refusal> {
        let mut row = Self::new(place, columns, Arc::new([]));
        for setting in settings {
            let column = columns
                .named(&setting.name)
                .map(|index| columns.all[index].name);
            let column = column.filter(|column| *column != "id").ok_or_else(|| {
                let mut settable = columns.stored_names();
                settable.retain(|name| *name != "id");
                Refusal::invalid(format!("{:?} cannot be set", setting.name))
                    .hint(format!("Choose from: {}", settable.join(", ")))
            })?;
            row.set(column, &setting.value);
        }
        Ok(row)
    }

    /// Fills in a record's present values wherever this row has no column.
    pub fn over(mut self, present: Vec<String>) -> Self {
        for (cell, present) in self.cells.iter_mut().zip(present) {
            cell.get_or_insert(present);
        }
        self
    }

    pub fn set(&mut self, column: &str, text: &str) {
        if let Some(index) = self.index(column) {
            self.cells[index] = Some(tidy(text));
        }
    }

    pub fn has(&self, column: &str) -> bool {
        self.index(column)
            .is_some_and(|index| self.cells[index].is_some())
    }

    /// Empty if there is no such column.
    pub fn text(&self, column: &str) -> &str {
        self.index(column)
            .and_then(|index| self.cells[index].as_deref())
            .unwrap_or_default()
    }

    /// Reads a cell, and on a fault names the place and the value.
    pub fn read<T>(
        &self,
        column: &str,
        read: impl FnOnce(&str) -> Result<T, CellFault>,
    ) -> Result<T, Refusal> {
        let text = self.text(column);
        let value = match text {
            _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(CellFault::new(
                "has a letter that was lost in saving",
                "Type it again",
            )),
            _ if text.contains('\0') => Err(CellFault::new("holds a NUL character", "Remove it")),
            _ if text.len() > MAX_CELL_BYTES => Err(CellFault::new(
                format!("is over {MAX_CELL_BYTES} bytes"),
                "Shorten it",
            )),
            _ => read(text),
        };
        value.map_err(|fault| self.refuse_value(column, text, fault))
    }

    pub fn optional<T>(
        &self,
        column: &str,
        read: impl FnOnce(&str) -> Result<T, CellFault>,
    ) -> Result<Option<T>, Refusal> {
        self.read(column, |text| {
            (!text.is_empty()).then(|| read(text)).transpose()
        })
    }

    pub fn refuse_value(&self, column: &str, text: &str, fault: CellFault) -> Refusal {
        let value = match text {
            "" => "an empty value".to_owned(),
            _ => format!("{:?}", one_line(text, 60)),
        };
        let refusal = self.refuse(column, &format!("{value} {}", fault.problem));
        match fault.next_step {
            NextStep::Advice(advice) => refusal.hint(advice),
            step => refusal.next(step),
        }
    }

    pub fn refuse(&self, column: &str, fault: &str) -> Refusal {
        let heading = self
            .index(column)
            .and_then(|index| self.headings.get(index)?.as_deref());
        Refusal::invalid(fault)
            .about(column)
            .at(&format!(
                "{}, column {}",
                self.place,
                heading.unwrap_or(column)
            ))
            .hint("Correct it")
    }

    fn index(&self, column: &str) -> Option<usize> {
        self.columns
            .all
            .iter()
            .position(|known| known.name == column)
    }
}

impl Faults {
    pub fn keep<T>(&mut self, outcome: Result<T, Refusal>) -> Option<T> {
        outcome.map_err(|refusal| self.add(refusal)).ok()
    }

    pub fn add(&mut self, refusal: Refusal) {
        let room = MAX_FAULTS.saturating_sub(self.0.len());
        self.0.extend(refusal.into_each().take(room));
    }

    /// Refuses with all that were kept. With none, `build` has every value that it needs.
    pub fn finish<T>(self, build: impl FnOnce() -> Option<T>) -> Result<T, Refusal> {
        match Refusal::of_all(self.0) {
            Some(refusal) => Err(refusal),
            None => build().ok_or_else(|| Refusal::invalid("the record cannot be read")),
        }
    }
}
