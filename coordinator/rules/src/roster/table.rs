//! Finds a file's header, says what its headings mean, and gives the rows beneath it.

use std::{cmp::Reverse, sync::Arc};

use relay_types::text::one_line;

use super::{
    columns::{Column, Columns, IGNORE},
    file::{self, DELIMITERS, Line, RosterFile},
    row::{Faults, Row},
    workbook,
};
use crate::{next_step::CoverStep, refusal::Refusal};

/// How far down the header may be, beneath titles and notes.
const HEADER_ROWS: usize = 50;
const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_ROWS: usize = 200_000;

/// A heading, and how it is understood.
#[derive(Debug)]
pub struct Heading {
    pub text: String,
    /// `None` if it is ignored.
    pub column: Option<&'static Column>,
    /// The first value beneath it.
    pub example: String,
}

pub struct Table {
    pub headings: Vec<Heading>,
    pub rows: Vec<Row>,
}

/// A header, and the rows beneath it that have something in them.
struct Sheet {
    header: Line,
    rows: Vec<Line>,
}

pub fn headings(file: &RosterFile, columns: Columns) -> Result<Vec<Heading>, Refusal> {
    Sheet::find(file, columns)?.headings(file, columns)
}

/// A row that cannot be trusted is left out, and its fault kept.
pub fn read(file: &RosterFile, columns: Columns, faults: &mut Faults) -> Result<Table, Refusal> {
    let sheet = Sheet::find(file, columns)?;
    let headings = sheet.headings(file, columns)?;
    let place = |line: &Line| format!("{}, row {}", file.label(), line.number);
    let heading_of = |column: &Column| {
        let found = headings.iter().find(|heading| heading.is(column))?;
        Some(one_line(&found.text, 60))
    };
    let own_names: Arc<[_]> = columns.all.iter().map(heading_of).collect();
    if let Some(column) = columns.lacking(|index| own_names[index].is_some()) {
        let fault = format!("no column is recognised as {:?}", column.label);
        return Err(Refusal::invalid(fault).at(&place(&sheet.header)).next(
            CoverStep::MatchColumn {
                column: column.name,
            },
        ));
    }

    let mut rows = Vec::new();
    for line in &sheet.rows {
        let mut row = Row::new(place(line), columns, own_names.clone());
        let mut beyond = line.cells.iter().skip(headings.len());
        if let Some(extra) = beyond.position(|cell| !cell.trim().is_empty()) {
            let column = (headings.len() + extra + 1).to_string();
            let refusal = row.refuse(&column, "the row has more cells than the header");
            faults.add(refusal.hint("Put quotes around a cell that holds a comma or a semicolon"));
            continue;
        }
        for (index, heading) in headings.iter().enumerate() {
            if let Some(column) = heading.column {
                row.set(
                    column.name,
                    line.cells.get(index).map_or("", String::as_str),
                );
            }
        }
        rows.push(row);
    }
    Ok(Table { headings, rows })
}

impl Heading {
    fn is(&self, column: &Column) -> bool {
        self.column.is_some_and(|own| own.name == column.name)
    }
}

impl Sheet {
    /// The header is the row, of whichever sheet or under whichever delimiter, that fits best.
    fn find(file: &RosterFile, columns: Columns) -> Result<Self, Refusal> {
        if file.content.len() > MAX_FILE_BYTES {
            return Err(too_large(file, "16 MiB"));
        }
        let best = |lines: &mut dyn Iterator<Item = Line>| {
            let fits = lines
                .take(HEADER_ROWS)
                .map(|line| (fit(&line, file, columns), line.number));
            fits.min().unwrap_or((Reverse(Fit::default()), 0))
        };
        if workbook::is_workbook(file) {
            let sheets = workbook::sheets(file)?.into_iter();
            let lines = sheets
                .min_by_key(|lines| best(&mut lines.iter().cloned()).0)
                .unwrap_or_default();
            let mut sheet =
                Self::beneath(best(&mut lines.iter().cloned()).1, lines.into_iter(), file)?;
            // Cells beside the table are somebody's jottings, and cannot have slipped there.
            let width = sheet.header.cells.len();
            sheet
                .rows
                .iter_mut()
                .for_each(|line| line.cells.truncate(width));
            sheet.rows.retain(|line| filled(line) > 0);
            return Ok(sheet);
        }
        let text = file.text();
        let tried =
            DELIMITERS.map(|delimiter| (best(&mut file::lines(&text, delimiter)), delimiter));
        let ((_, number), delimiter) = tried
            .into_iter()
            .min_by_key(|((fit, _), _)| *fit)
            .unwrap_or(tried[0]);
        Self::beneath(number, file::lines(&text, delimiter), file)
    }

    fn beneath(
        number: usize,
        lines: impl Iterator<Item = Line>,
        file: &RosterFile,
    ) -> Result<Self, Refusal> {
        let mut sheet = Self {
            header: Line {
                number: 1,
                ..Line::default()
            },
            rows: Vec::new(),
        };
        for mut line in lines {
            if let Some(flaw) = line.flaw {
                return Err(flaw
                    .refusal()
                    .at(&format!("{}, row {}", file.label(), line.number)));
            }
            if line.number == number {
                sheet.header = line;
            } else if line.number > number && filled(&line) > 0 && line.cells != sheet.header.cells
            {
                while line.cells.pop_if(|cell| cell.is_empty()).is_some() {}
                line.cells.shrink_to_fit();
                sheet.rows.push(line);
            }
            if sheet.rows.len() > MAX_ROWS {
                return Err(too_large(file, &format!("{MAX_ROWS} rows")));
            }
        }
        Ok(sheet)
    }

    /// What a person has said comes first, then a column's own name, then what is commonly meant.
    fn headings(&self, file: &RosterFile, columns: Columns) -> Result<Vec<Heading>, Refusal> {
        let place = format!("{}, row {}", file.label(), self.header.number);
        let mut headings = Vec::new();
        for (index, text) in self.header.cells.iter().map(|text| text.trim()).enumerate() {
            let mut values = self
                .rows
                .iter()
                .take(HEADER_ROWS)
                .filter_map(|line| line.cells.get(index));
            let example = values.find(|value| !value.trim().is_empty());
            let column = match said_of(text, file) {
                None | Some(IGNORE) => None,
                Some(name) => Some(
                    &columns.all[columns
                        .named(name)
                        .ok_or_else(|| no_column(name, columns))?],
                ),
            };
            headings.push(Heading {
                text: text.to_owned(),
                column,
                example: example.map(|value| one_line(value, 60)).unwrap_or_default(),
            });
        }
        for find in [Columns::named, Columns::meant_by] {
            let taken: Vec<_> = headings
                .iter()
                .filter_map(|heading| Some(heading.column?.name))
                .collect();
            for heading in &mut headings {
                if heading.column.is_none() && said_of(&heading.text, file).is_none() {
                    let found = find(columns, &heading.text).map(|index| &columns.all[index]);
                    heading.column = found.filter(|column| !taken.contains(&column.name));
                }
            }
        }
        // Of two headings that could mean one column, the first is taken.
        for column in columns.all {
            for later in headings
                .iter_mut()
                .filter(|heading| heading.is(column))
                .skip(1)
            {
                if said_of(&later.text, file).is_some() || columns.named(&later.text).is_some() {
                    return Err(Refusal::invalid(format!(
                        "two columns are both {:?}",
                        column.label
                    ))
                    .at(&place)
                    .hint("Rename one, or have it ignored"));
                }
                later.column = None;
            }
        }
        Ok(headings)
    }
}

/// How much a row looks like a header.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_required: bool,
    recognised: usize,
    cells: usize,
}

/// The best is the least.
fn fit(line: &Line, file: &RosterFile, columns: Columns) -> Reverse<Fit> {
    let meant = |cell: &String| match said_of(cell.trim(), file) {
        Some(name) => columns.named(name),
        None => columns.meant_by(cell),
    };
    let found: Vec<_> = line
        .cells
        .iter()
        .filter(|cell| !cell.is_empty())
        .filter_map(meant)
        .collect();
    Reverse(Fit {
        has_required: columns.lacking(|index| found.contains(&index)).is_none(),
        recognised: found.len(),
        cells: filled(line),
    })
}

fn filled(line: &Line) -> usize {
    line.cells
        .iter()
        .filter(|cell| !cell.trim().is_empty())
        .count()
}

fn said_of<'a>(heading: &str, file: &'a RosterFile) -> Option<&'a str> {
    let said = file
        .columns
        .iter()
        .find(|said| letters(&said.name).eq(letters(heading)))?;
    Some(&said.value)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
}

fn no_column(name: &str, columns: Columns) -> Refusal {
    let names: Vec<_> = columns.all.iter().map(|column| column.name).collect();
    Refusal::invalid(format!("the {} file has no column {name:?}", columns.kind))
        .hint(format!("Choose from: {}, {IGNORE}", names.join(", ")))
}

fn too_large(file: &RosterFile, limit: &str) -> Refusal {
    Refusal::invalid(format!("{} has over {limit}", file.label())).hint("Import it in parts")
}
