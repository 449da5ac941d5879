//! What whoever runs the coordinator does from its machine. Each returns what to print.

mod archive;
mod backup;
mod erase;
mod keys;
mod verify;

pub use self::{
    backup::{backup, restore, restore_in_place},
    erase::{Erase, erase},
    keys::{keygen, recover},
    verify::verify,
};
