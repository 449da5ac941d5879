//! The rows of an Excel workbook, with each cell as the text that a CSV file would have.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::file::{Line, RosterFile};
use crate::refusal::Refusal;

const MAX_CELLS: usize = 2_000_000;
/// Cells further to the right are left unread.
const MAX_COLUMNS: usize = 200;
const OLD_WORKBOOK: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(file: &RosterFile) -> bool {
    file.content.starts_with(b"PK\x03\x04") || file.content.starts_with(OLD_WORKBOOK)
}

/// The rows of each sheet.
pub fn sheets(file: &RosterFile) -> Result<Vec<Vec<Line>>, Refusal> {
    let unreadable = |_: XlsxError| {
        Refusal::invalid(format!(
            "{} cannot be read as an .xlsx workbook",
            file.label()
        ))
        .hint("Save it as .xlsx with no password, or as CSV")
    };
    let mut workbook = Xlsx::new(Cursor::new(&file.content)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    let mut total = 0;
    for name in workbook.sheet_names() {
        let mut reader = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            opened => opened.map_err(unreadable)?,
        };
        let mut lines: Vec<Line> = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let number = cell.get_position().0 as usize + 1;
            let column = cell.get_position().1 as usize;
            let text = text_of(cell.get_value());
            if text.is_empty() || column >= MAX_COLUMNS {
                continue;
            }
            let mut line = lines.pop_if(|line| line.number == number).unwrap_or(Line {
                number,
                ..Line::default()
            });
            total += (column + 1).saturating_sub(line.cells.len()) + text.len() / 32;
            if total > MAX_CELLS {
                return Err(Refusal::invalid(format!(
                    "{} has over {MAX_CELLS} cells",
                    file.label()
                ))
                .hint("Save the one sheet by itself"));
            }
            line.cells
                .resize(line.cells.len().max(column + 1), String::new());
            line.cells[column] = text;
            lines.push(line);
        }
        sheets.push(lines);
    }
    Ok(sheets)
}

fn text_of(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(is_true) => is_true.to_string(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            match time.as_f64() {
                ..=1.0 => format!("{hour:02}:{minute:02}"),
                _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
            }
        }
    }
}
