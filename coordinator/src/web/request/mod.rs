//! Who a request is from, and what it says.

mod cookies;
mod forms;
mod guest;
mod visitor;

pub use self::{
    forms::Button,
    guest::Guest,
    visitor::{SignIn, Visitor},
};
