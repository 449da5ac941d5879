//! The rota and the search for cover, for someone with no terminal. These pages show no command,
//! no id and none of Relay's own terms.

pub mod calendar;
pub mod downloads;
pub mod gaps;
pub mod outbox;
pub mod people;
mod receipt;
pub mod settings;
pub mod shift_edits;
mod shift_page;
pub mod shift_parts;
pub mod staffing;
mod tabs;
pub mod upload;
