//! Signing in and out.

pub mod by_link;
pub mod page;
pub mod sso;
