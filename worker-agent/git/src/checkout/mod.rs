//! A person's own checkout. Reading one alters nothing in it: new objects go to a scratch store
//! that borrows its own.

mod apply;
mod git;
mod handle;
mod hidden_edits;
mod snapshot;
mod work;

pub use self::{
    apply::Applied,
    git::Git,
    handle::{Checkout, History, has_uncommitted_changes},
    work::Work,
};
