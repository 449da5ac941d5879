//! Reading the simple values of a cell, and what is wrong with one that cannot be read.

use relay_types::text::one_line;
use unicode_normalization::UnicodeNormalization;

use crate::next_step::NextStep;

const MAX_ID_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{problem}")]
pub struct CellFault {
    /// A clause that follows the value, such as "is not a time zone".
    pub problem: String,
    pub next_step: NextStep,
}

impl CellFault {
    pub fn new(problem: impl Into<String>, advice: &str) -> Self {
        Self {
            problem: problem.into(),
            next_step: NextStep::Advice(advice.to_owned()),
        }
    }

    /// For a problem that says by itself what to write instead.
    pub fn plain(problem: impl Into<String>) -> Self {
        Self::new(problem, "Correct it")
    }
}

/// Ids are compared in lower case, since a spreadsheet may capitalise one.
pub fn normal_id(text: &str) -> String {
    text.trim().to_lowercase()
}

pub fn id(text: &str) -> Result<String, CellFault> {
    if !(1..=MAX_ID_BYTES).contains(&text.len()) || text.contains(char::is_control) {
        return Err(CellFault::new(
            "is not an id",
            "Give one of up to 64 characters",
        ));
    }
    Ok(normal_id(text))
}

/// Reads a mail address, and returns it bare and in lower case.
pub fn email(text: &str) -> Result<String, CellFault> {
    match text
        .trim_start_matches("mailto:")
        .parse::<lettre::message::Mailbox>()
    {
        Ok(mailbox) => Ok(mailbox.email.to_string().to_lowercase()),
        Err(_) => Err(CellFault::new(
            "is not one mail address",
            "Correct it, or leave it empty",
        )),
    }
}

pub fn number(text: &str, least: i32, most: i32) -> Result<i32, CellFault> {
    let whole = text
        .strip_suffix(",0")
        .or(text.strip_suffix(",00"))
        .unwrap_or(text);
    // `1.000` is a thousand in some places.
    let is_grouped = whole.ends_with(".000");
    let number = whole
        .parse::<f64>()
        .ok()
        .filter(|number| number.fract() == 0.0 && !is_grouped);
    number
        .map(|number| number as i32)
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| CellFault::plain(format!("is not a whole number from {least} to {most}")))
}

pub fn yes_or_no(text: &str) -> Result<bool, CellFault> {
    let text = text.to_lowercase();
    // A form's answer may go on, as in "Yes, please".
    match text.split(", ").next().unwrap_or_default() {
        "yes" | "y" | "true" | "1" | "1.0" | "✓" | "active" => Ok(true),
        "no" | "n" | "false" | "0" | "0.0" | "inactive" => Ok(false),
        _ => Err(CellFault::new("is neither yes nor no", "Write yes or no")),
    }
}

pub fn required_line(text: &str) -> Result<String, CellFault> {
    Some(line(text))
        .filter(|words| !words.is_empty())
        .ok_or_else(|| CellFault::new("is not allowed here", "Fill it in"))
}

/// A name as it is looked up, whatever its accents, apostrophes and spaces.
pub fn folded(name: &str) -> String {
    let letters = name.nfd().filter(|c| c.is_alphanumeric() || *c == '@');
    letters.flat_map(char::to_lowercase).collect()
}

/// A Mac may save an accent apart from its letter, and the name is still the same.
pub fn line(text: &str) -> String {
    one_line(text, usize::MAX).nfc().collect()
}
