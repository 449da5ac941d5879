//! A person's own checkout. Reading one alters nothing in it: new objects go to a scratch store
//! that borrows its own.

mod apply;
mod clone;
mod common;
mod fetched;
mod git;
mod handle;
mod hidden_edits;
mod lay_out;
mod outgoing;
mod partial_index;
mod replace;
mod snapshot;
mod upstream;
mod work;

pub use self::{
    apply::Applied,
    clone::LocalClone,
    git::Git,
    handle::{Checkout, History, has_uncommitted_changes},
    lay_out::{Arrival, LaidOut, Replaced, Room},
    outgoing::Destination,
    upstream::{Branches, Upstream},
    work::Work,
};
