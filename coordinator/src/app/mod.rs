//! Settings, wiring, background jobs and shutdown. This is the only place that knows every part.

mod jobs;
pub mod serve;
pub mod settings;
mod wiring;
