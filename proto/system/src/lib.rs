//! Small pieces of the operating system that the coordinator and its clients both use.

pub mod clock;
pub mod crash;
pub mod files;
pub mod postgres;
