//! The client's side of the protocol, for `relayctl` and the worker.

pub mod credential;
pub mod dial;
pub mod images;
pub mod invite;
pub mod packs;
