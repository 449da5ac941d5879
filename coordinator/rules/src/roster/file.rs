//! A roster file, and its rows where it is CSV.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use regex::bytes::Regex;
use relay_types::text::one_line;

use crate::{input::Setting, refusal::Refusal};

pub const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// As many as a spreadsheet has.
pub const MAX_COLUMNS: usize = 16_384;

/// For each delimiter, a row in which every quote that opens a cell also closes it.
static WELL_QUOTED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let pattern = |delimiter: u8| {
        let delimiter = char::from(delimiter);
        let cell = format!(r#"(?:"(?:[^"]|"")*" *|(?:[^"{delimiter}\n][^{delimiter}\n]*)?)"#);
        Regex::new(&format!("^{cell}(?:{delimiter}{cell})*$")).ok()
    };
    DELIMITERS.into_iter().filter_map(pattern).collect()
});

/// CSV or a workbook, with a name for messages.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RosterFile {
    pub name: String,
    pub content: Vec<u8>,
    /// What a person has said that headings mean: each name is a heading, and its value a column.
    pub columns: Vec<Setting>,
}

/// A row of cells, with the number that a spreadsheet shows for it.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: usize,
    pub cells: Vec<String>,
    /// Why its cells cannot be trusted, nor those of the rows after it.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    OpenQuote,
    TooWide,
}

impl RosterFile {
    pub fn new(name: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            content: content.into(),
            columns: Vec::new(),
        }
    }

    pub(super) fn label(&self) -> String {
        one_line(&self.name, 200)
    }

    pub(super) fn text(&self) -> String {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.content, true);
        detector
            .guess(None, Utf8Detection::Allow)
            .decode(&self.content)
            .0
            .into_owned()
    }
}

impl Flaw {
    pub fn refusal(self) -> Refusal {
        match self {
            Self::OpenQuote => Refusal::invalid("a quote (\") opens a cell and is never closed")
                .hint("Close it or remove it"),
            Self::TooWide => Refusal::invalid(format!("it has over {MAX_COLUMNS} cells"))
                .hint("Choose a file that a spreadsheet has saved"),
        }
    }
}

pub fn lines(text: &str, delimiter: u8) -> impl Iterator<Item = Line> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut number = 0;
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // Reading text in memory, with rows of any length, cannot fail.
        reader
            .read_record(&mut record)
            .ok()
            .filter(|has_read| *has_read)?;
        let raw = text
            .as_bytes()
            .get(start..reader.position().byte() as usize)?;
        // The reader passes over empty lines, and may have stopped inside a CRLF.
        let passed = raw.iter().take_while(|byte| b"\r\n".contains(byte));
        let is_inside_crlf = text.as_bytes()[..start].ends_with(b"\r") && raw.starts_with(b"\n");
        number += 1 + passed.filter(|byte| **byte == b'\n').count() - usize::from(is_inside_crlf);
        let flaw = match record.len() {
            ..=MAX_COLUMNS => has_open_quote(raw, delimiter).then_some(Flaw::OpenQuote),
            _ => Some(Flaw::TooWide),
        };
        Some(Line {
            number,
            cells: record.iter().take(MAX_COLUMNS).map(str::to_owned).collect(),
            flaw,
        })
    })
}

/// The reader takes everything after such a quote for one cell, up to the next quote or the end.
fn has_open_quote(raw: &[u8], delimiter: u8) -> bool {
    let is_content = |byte: &u8| !b"\r\n".contains(byte);
    let start = raw.iter().position(is_content).unwrap_or(0);
    let end = raw
        .iter()
        .rposition(is_content)
        .map_or(start, |last| last + 1);
    let raw = &raw[start..end];
    let quotes = raw.iter().filter(|byte| **byte == b'"').count();
    let mut patterns = DELIMITERS.iter().zip(WELL_QUOTED.iter());
    (quotes % 2 == 1 || !raw.iter().all(is_content))
        && patterns.any(|(its, pattern)| *its == delimiter && !pattern.is_match(raw))
}
