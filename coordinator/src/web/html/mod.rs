//! Markup that several pages share. All text goes through the template, which escapes it.

mod document;
mod fields;
pub mod markdown;
mod parts;
pub mod terminal;

pub use self::{
    document::{document, plain},
    fields::{
        Entry, Filling, SHOWN, draft_area, field, hidden, optional_field, required_select, select,
        shown_as, yes_or_no,
    },
    parts::{
        Tone, badge, because, exit_badge, link, next_page, state_word, table, task_badge, time,
    },
};
