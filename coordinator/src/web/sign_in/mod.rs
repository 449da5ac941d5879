//! Signing in and out.

pub mod by_link;
pub mod sso;
