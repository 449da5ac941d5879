//! CSV as spreadsheets save it, and as it is safe to give back to them.

use relay_types::text::one_line;

use super::cell::CellFault;
use crate::{input::Setting, next_step::NextStep, refusal::Refusal};

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How far down the header may be, beneath titles and notes.
const HEADER_ROWS: usize = 50;
const MAX_CELL_BYTES: usize = 2000;

/// CSV, with a name for messages.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterFile {
    pub name: String,
    pub content: Vec<u8>,
}

/// A file's columns. The first `required` of them must be in its header.
#[derive(Clone, Copy)]
pub struct Columns {
    pub names: &'static [&'static str],
    pub required: usize,
}

pub struct Table {
    pub rows: Vec<Row>,
    /// The headings that mean nothing to Relay.
    pub ignored: Vec<String>,
}

#[derive(Clone)]
pub struct Row {
    /// Such as `people.csv, row 7`.
    pub place: String,
    columns: Columns,
    /// `None` where the file has no such column.
    cells: Vec<Option<String>>,
}

impl Row {
    /// A correction of one record.
    pub fn of_settings(
        place: String,
        columns: Columns,
        settings: &[Setting],
    ) -> Result<Self, Refusal> {
        let mut row = Self {
            place,
            columns,
            cells: vec![None; columns.names.len()],
        };
        for setting in settings {
            let index = columns
                .find(&setting.name)
                .filter(|index| columns.names[*index] != "id")
                .ok_or_else(|| {
                    let settable: Vec<_> = columns
                        .names
                        .iter()
                        .copied()
                        .filter(|name| *name != "id")
                        .collect();
                    Refusal::invalid(format!("{:?} cannot be set", setting.name))
                        .hint(format!("Choose from: {}", settable.join(", ")))
                })?;
            row.cells[index] = Some(tidy(&setting.value));
        }
        Ok(row)
    }

    /// Fills in a record's present values wherever this row has no column.
    pub fn over(mut self, present: Vec<String>) -> Self {
        self.cells
            .iter_mut()
            .zip(present)
            .for_each(|(cell, present)| _ = cell.get_or_insert(present));
        self
    }

    /// Reads a cell, and on a fault names the place and the value.
    pub fn read<T>(
        &self,
        column: &str,
        read: impl FnOnce(&str) -> Result<T, CellFault>,
    ) -> Result<T, Refusal> {
        let text = self.cell(column).unwrap_or_default();
        let value = match text {
            _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(CellFault::new(
                "is not UTF-8",
                "Save the file as \"CSV UTF-8\"",
            )),
            _ if text.contains('\0') => Err(CellFault::new("holds a NUL character", "Remove it")),
            _ if text.len() > MAX_CELL_BYTES => Err(CellFault::new(
                format!("is over {MAX_CELL_BYTES} bytes"),
                "Shorten it, or look for a quote that is not closed",
            )),
            _ => read(text),
        };
        value.map_err(|fault| {
            let value = match text {
                "" => "an empty cell".to_owned(),
                _ => format!("{:?}", one_line(text, 60)),
            };
            let refusal = self.refuse(column, &format!("{value} {}", fault.problem));
            match fault.next_step {
                NextStep::Advice(advice) => refusal.hint(format!("{advice}. Nothing was changed")),
                step => refusal.next(step),
            }
        })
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

    pub fn refuse(&self, column: &str, fault: &str) -> Refusal {
        Refusal::invalid(fault)
            .about(column)
            .at(&format!("{}, column {column}", self.place))
            .hint("Correct it. Nothing was changed")
    }

    fn cell(&self, column: &str) -> Option<&str> {
        self.cells[self.columns.names.iter().position(|name| *name == column)?].as_deref()
    }
}

impl Columns {
    fn find(self, heading: &str) -> Option<usize> {
        let letters = |text: &str| {
            text.chars()
                .filter(|c| c.is_alphanumeric())
                .flat_map(char::to_lowercase)
                .collect::<String>()
        };
        self.names
            .iter()
            .position(|name| letters(name) == letters(heading))
    }
}

pub fn read(file: &RosterFile, columns: Columns) -> Result<Table, Refusal> {
    let name = one_line(&file.name, 200);
    let text = encoding_rs::UTF_8.decode(&file.content).0;
    // The header is the row, under whichever delimiter, that names the most columns.
    let heads = DELIMITERS.into_iter().flat_map(|delimiter| {
        rows(&text, delimiter)
            .take(HEADER_ROWS)
            .map(move |(number, cells)| (delimiter, number, cells))
    });
    let best = heads.min_by_key(|(_, _, cells)| {
        std::cmp::Reverse(cells.iter().filter_map(|cell| columns.find(cell)).count())
    });
    let (delimiter, header_row, header) = best.unwrap_or((b',', 1, Vec::new()));
    let places: Vec<_> = header.iter().map(|heading| columns.find(heading)).collect();
    for (index, column) in columns.names.iter().enumerate() {
        let fault = match places.iter().filter(|place| **place == Some(index)).count() {
            0 if index < columns.required => "is missing from the header",
            0 | 1 => continue,
            _ => "is in the header twice",
        };
        return Err(Refusal::invalid(format!(
            "{name}, row {header_row}, column {column}: it {fault}"
        ))
        .hint(format!(
            "Save it as CSV, with at least these columns: {}. Nothing was changed",
            columns.names[..columns.required].join(", ")
        )));
    }

    let is_data = |(number, cells): &(usize, Vec<String>)| {
        *number > header_row && *cells != header && cells.iter().any(|cell| !cell.is_empty())
    };
    let row = |(number, cells): (usize, Vec<String>)| {
        let mut row = Row {
            place: format!("{name}, row {number}"),
            columns,
            cells: vec![None; columns.names.len()],
        };
        if let Some(extra) = cells
            .iter()
            .skip(header.len())
            .position(|cell| !cell.is_empty())
        {
            return Err(row
                .refuse(
                    &(header.len() + extra + 1).to_string(),
                    "the row has more cells than the header",
                )
                .hint(format!(
                    "Put quotes around a cell that holds {:?}. Nothing was changed",
                    delimiter as char
                )));
        }
        for (index, place) in places
            .iter()
            .enumerate()
            .filter_map(|(index, place)| Some((index, (*place)?)))
        {
            row.cells[place] = Some(cells.get(index).cloned().unwrap_or_default());
        }
        Ok(row)
    };
    let ignored = header
        .iter()
        .zip(&places)
        .filter(|(heading, place)| place.is_none() && !heading.is_empty());
    Ok(Table {
        rows: rows(&text, delimiter)
            .filter(is_data)
            .map(row)
            .collect::<Result<_, _>>()?,
        ignored: ignored
            .map(|(heading, _)| {
                format!("{name}: the column {:?} is ignored.", one_line(heading, 60))
            })
            .collect(),
    })
}

/// The rows, each with the number that a spreadsheet shows for it.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    // Reading text in memory, with rows of any length, cannot fail.
    reader.into_records().flatten().map(move |record| {
        // The reader passes over empty lines. A record's position is before them, and may be inside
        // a CRLF.
        let start = record
            .position()
            .map_or(0, |position| position.byte() as usize);
        let (before, rest) = text.as_bytes().split_at(start);
        let ends = rest
            .iter()
            .take_while(|byte| b"\r\n".contains(byte))
            .filter(|byte| **byte == b'\n')
            .count();
        number += 1 + ends - usize::from(before.ends_with(b"\r") && rest.starts_with(b"\n"));
        (number, record.iter().map(tidy).collect())
    })
}

/// Writes a byte-order mark first, without which Excel misreads accents.
pub fn write(
    name: &str,
    columns: Columns,
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<RosterFile, csv::Error> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(columns.names)?;
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| {
            if is_formula(&cell) {
                format!("'{cell}")
            } else {
                cell
            }
        }))?;
    }
    let content = writer
        .into_inner()
        .map_err(csv::IntoInnerError::into_error)?;
    Ok(RosterFile {
        name: name.to_owned(),
        content,
    })
}

/// A cell that only looks guarded counts too, so that taking a guard off never loses an apostrophe.
fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    cell.strip_prefix('\'')
        .filter(|rest| is_formula(rest))
        .unwrap_or(cell)
        .replace("\r\n", "\n")
}
