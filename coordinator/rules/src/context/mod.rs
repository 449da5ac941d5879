//! `HANDOFF.md`, written with no model call: the outgoing login has no quota left, and its laptop
//! may be shut.

mod document;
mod material;
mod record;
mod requests;
#[cfg(test)]
mod tests;

pub use self::{
    document::render,
    material::{EVENTS_PER_TOPIC, Material},
};
