//! What Relay's three programs share: settings, logs and traces, stop signals and error output.

mod exit;
mod man;
pub mod proxy;
pub mod settings;
pub mod telemetry;

pub use exit::{describe, explain, finish, stop_signal};
pub use man::write_man_pages;
