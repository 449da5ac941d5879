//! The rota and the search for cover, for someone with no terminal.

pub mod gaps;
pub mod outbox;
pub mod people;
pub mod shifts;
mod tabs;
pub mod upload;
