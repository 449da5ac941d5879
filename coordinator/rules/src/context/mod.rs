//! `HANDOFF.md`, written with no model call: the outgoing login has no quota left, and its laptop
//! may be shut. `docs/handoff.md` describes it.

mod commands;
mod document;
mod files;
mod header;
mod layout;
mod material;
mod noise;
mod plans;
mod quoting;
mod shell;
mod story;
#[cfg(test)]
mod tests;
mod turns;

pub use self::{
    document::render,
    header::Occasion,
    material::{BYTES_PER_KIND, EVENTS_PER_KIND, EVENTS_PER_TOPIC, KINDS, Material, Unread},
};
