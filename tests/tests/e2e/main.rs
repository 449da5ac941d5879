//! The real binaries, Postgres, Git and the agents, with a scripted model. One test binary, because
//! each costs a link.
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a panic is how a test fails"
)]

mod administration;
mod adopt;
mod ahead;
mod approvals;
mod attach;
mod backups;
mod bad_input;
#[cfg(target_os = "linux")]
mod bubblewrap;
mod chatgpt;
mod checkouts;
mod checks;
mod claude;
mod codex;
mod codex_setups;
mod commands;
mod commits;
mod conformance;
#[cfg(target_os = "linux")]
mod containers;
mod costs;
mod cover;
mod crashes;
mod deleting;
mod demo;
mod faults;
mod fencing;
mod files;
mod fuzzing;
mod handoff;
mod identity;
mod images;
mod init;
mod integrations;
mod limits;
mod lost_work;
#[cfg(target_os = "linux")]
mod namespaces;
mod onboarding;
mod operating;
mod organization;
mod outages;
mod outbox;
mod permissions;
mod planners;
mod proxy;
mod publish;
mod rebase;
mod released;
mod replicas;
mod repositories;
mod rota;
mod routes;
mod sandbox;
mod secrets;
mod slots;
mod storage;
mod story;
mod stress;
mod telemetry;
mod terminal;
mod threads;
mod toolchains;
mod tracking;
mod upstream;
mod usage;
mod way_back;
mod web;
mod worker_recovery;

const RULE: &str =
    "Never accept a password shorter than 12 characters, \"whatever\" else it contains: même `é`.";

#[cfg(not(target_os = "linux"))]
#[test]
#[ignore = "only Linux has namespaces, for a partition or a full disk"]
fn namespaces() {
    panic!("run this test on Linux");
}
