//! Markup that several pages share. All text goes through the template, which escapes it.

mod document;
mod fields;
pub mod markdown;
mod parts;
pub mod terminal;

pub use self::{
    document::{document, plain, plain_of},
    fields::{
        Entry, Filling, SHOWN, draft_area, field, hidden, optional_field, required_select, select,
        shown_as, typed_field, yes_or_no, zone_select,
    },
    parts::{
        Tone, badge, because, calendar_address, exit_badge, link, next_page, phone, state_word,
        table, task_badge, time,
    },
};
