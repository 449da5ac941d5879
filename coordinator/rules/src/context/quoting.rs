//! Untrusted text in a context: it formats nothing, and cannot pass for Relay's own words.

use relay_types::text::{fenced, head_and_tail, one_line, tail};

use super::layout::MAX_BYTES;

/// The lengths in which a text comes, as the numbers of a part's forms.
pub const BRIEF: usize = 0;
pub const LONG: usize = 1;
pub const WHOLE: usize = 2;

const BRIEF_BYTES: usize = 400;
const LONG_BYTES: usize = 12 << 10;
const PATH_BYTES: usize = 300;

/// The text in each length, as far as they differ. `brief` makes the shortest.
pub fn lengths(text: &str, brief: fn(&str, usize) -> String) -> Vec<String> {
    let mut forms = vec![brief(text, BRIEF_BYTES)];
    for (shorter, limit) in [(BRIEF_BYTES, LONG_BYTES), (LONG_BYTES, MAX_BYTES)] {
        if text.len() > shorter {
            forms.push(head_and_tail(text, limit));
        }
    }
    forms
}

/// Each length as a code block, between the same two pieces of text.
pub fn quoted(before: &str, lengths: &[String], after: &str) -> Vec<String> {
    let quote = |text: &String| format!("{before}{}{after}\n", fenced(text));
    lengths.iter().map(quote).collect()
}

/// The start of the text, up to the end of a word, with the cut marked.
pub fn beginning(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(limit)];
    let words = head.rsplit_once(char::is_whitespace);
    let words = words.filter(|(words, _)| words.len() > limit / 2);
    format!("{} […]", words.map_or(head, |(words, _)| words).trim_end())
}

/// The last whole lines that fit, or the end of the last line.
pub fn ending(text: &str, limit: usize) -> String {
    let text = text.trim_end().trim_start_matches('\n');
    let end = tail(text, limit);
    if end.len() == text.len() {
        return text.to_owned();
    }
    let lines = end.split_once('\n').map_or(end, |(_, lines)| lines);
    format!("[…]\n{}", lines.trim_start_matches('\n'))
}

/// A run of backticks that is longer than any in the text.
pub fn ticks(text: &str, at_least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(at_least.max(longest + 1))
}

/// Code within a line. Control characters are spelled out, so that it cannot start another.
pub fn span(text: &str) -> String {
    let mut line = String::new();
    for c in text.chars() {
        if c.is_control() {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    let ticks = ticks(&line, 1);
    let needs_padding = line.is_empty() || line.starts_with('`') || line.ends_with('`');
    let pad = if needs_padding { " " } else { "" };
    format!("{ticks}{pad}{line}{pad}{ticks}")
}

pub fn path(path: &str) -> String {
    span(&beginning(path, PATH_BYTES))
}

/// Any text, as code on one line of about `limit` bytes at most.
pub fn phrase(text: &str, limit: usize) -> String {
    span(&one_line(text, limit))
}
