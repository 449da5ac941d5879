//! Assertions about text, which show the text when they fail.

use relay_proto::text::head_and_tail;

const SHOWN_BYTES: usize = 8000;

/// Asserts that the text has each of the parts.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            text.contains(part),
            "{part:?} is missing from:\n{}",
            head_and_tail(text, SHOWN_BYTES)
        );
    }
}

/// Asserts that the text has none of the parts.
#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            !text.contains(part),
            "{part:?} should not be in:\n{}",
            head_and_tail(text, SHOWN_BYTES)
        );
    }
}
