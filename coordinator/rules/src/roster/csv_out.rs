//! CSV as it is safe to give to a spreadsheet.

use super::file::RosterFile;

/// Writes a byte-order mark first, without which Excel misreads accents.
pub fn write(
    name: &str,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<RosterFile, csv::Error> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(headings)?;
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
    Ok(RosterFile::new(name, content))
}

/// A cell that only looks guarded counts too, so that taking a guard off never loses an apostrophe.
fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Takes the guard off again, with stray spaces.
pub fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    cell.strip_prefix('\'')
        .filter(|rest| is_formula(rest))
        .unwrap_or(cell)
        .replace("\r\n", "\n")
}
