//! A throwaway team of real processes: the coordinator on its Postgres, workers, and the agents'
//! binaries. Only the model is scripted.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a panic is how a test fails"
)]

mod assertions;
pub mod bench;
mod browser;
pub mod chaos;
mod chatgpt;
mod collector;
mod database;
mod desk;
mod editor;
pub mod evaluation;
mod files;
pub mod fuzz;
mod http;
mod https_proxy;
pub mod ledger;
mod mail;
mod messages;
mod model;
pub mod native;
mod person;
pub mod planted;
mod podman;
mod process;
mod programs;
mod provider;
mod puppet;
pub mod release;
mod rig;
mod runtime;
mod scripted;
mod step;
mod team;
mod terminal;
mod wait;
mod wire;

pub use self::{
    assertions::{assert_has, assert_lacks},
    browser::{Browser, Tab},
    chatgpt::ChatGpt,
    collector::Collector,
    database::ExternalDatabase,
    desk::{Agent, Desk},
    editor::Editor,
    files::{read, scratch, write},
    http::{HTTP, fetch, press, send, set_cookie},
    https_proxy::HttpsProxy,
    mail::{MailServer, links_in},
    model::Model,
    person::{PROJECT, Person},
    podman::Podman,
    process::{Daemon, Ran, git, processes_naming},
    programs::{claude, codex, program, require_program, tools},
    provider::Provider,
    puppet::Puppet,
    rig::{Rig, WorkerKind},
    runtime::{block_on, reply},
    scripted::Scripted,
    step::Step,
    team::Team,
    terminal::Terminal,
    wait::until,
    wire::Wire,
};
