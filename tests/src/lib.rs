//! A throwaway team of real processes: the coordinator on its Postgres, workers, and the Codex binary. Only the
//! model is scripted.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a panic is how a test fails"
)]

pub mod bench;
mod browser;
pub mod chaos;
mod collector;
pub mod evaluation;
mod http;
pub mod ledger;
mod mail;
mod model;
pub mod native;
mod person;
mod process;
mod provider;
mod puppet;
mod team;
mod terminal;
mod wire;

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use tokio::runtime::Runtime;

pub use self::{
    browser::{Browser, Tab},
    collector::Collector,
    http::{HTTP, Scripted, fetch, press},
    mail::{MailServer, links_in},
    model::{Model, Step},
    person::Person,
    process::{Daemon, Ran, codex, git, processes_naming, program, read, tools, write},
    provider::Provider,
    puppet::{Puppet, reply},
    team::{ExternalDatabase, PROJECT, Team, scratch},
    terminal::Terminal,
    wire::Wire,
};

const PATIENCE: Duration = Duration::from_secs(60);

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    RUNTIME.block_on(future)
}

/// Waits until the condition holds.
#[track_caller]
pub fn until(what: &str, holds: impl FnMut() -> bool) {
    assert!(within(PATIENCE, holds), "gave up waiting for {what}");
}

fn within(patience: Duration, mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + patience;
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(40));
    }
    true
}

/// Says that a test was left out because this machine cannot run it, past the harness's capture of its output.
pub fn left_out(test: &str, why: &str) {
    use std::io::Write;
    std::io::stderr()
        .write_all(format!("\nNOT RUN: {test} was left out, because {why}\n").as_bytes())
        .unwrap();
}

/// Asserts that the text has each of the parts.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            text.contains(part),
            "{part:?} is missing from:\n{}",
            relay_proto::text::head_and_tail(text, 8000)
        );
    }
}

/// Asserts that the text has none of the parts.
#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            !text.contains(part),
            "{part:?} should not be in:\n{}",
            relay_proto::text::head_and_tail(text, 8000)
        );
    }
}
