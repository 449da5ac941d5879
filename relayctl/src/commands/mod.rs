//! A file per command. Daily verbs are at the top level, and administration is under nouns.

mod accept;
mod account;
mod address;
mod adopt;
mod approve;
mod archive;
mod arguments;
mod attach;
mod audit;
mod cancel;
mod carry_on;
mod checkpoints;
mod completions;
mod context;
mod cover;
mod decisions;
mod decline;
mod demo;
mod diff;
mod doctor;
mod events;
mod export;
mod finish;
mod follow;
mod handoff;
mod import;
mod init;
mod invite;
mod join;
mod list;
mod login;
mod logout;
mod offers;
mod outbox;
mod pause;
mod policy;
mod project;
mod prompt;
mod publish;
mod pull;
mod push;
mod rebase;
mod rename;
mod resume;
mod rota;
mod search;
mod send;
mod service_account;
mod show;
mod start;
mod status;
mod suggestion;
mod sync;
mod takeover;
mod track;
mod watch;
mod web;
mod whoami;
mod worker;

use std::path::Path;

use relay_checkouts::introduce;
use relay_home::Home;
use relay_system::files;

use crate::{client, output::Output, tunnel};

#[derive(clap::Subcommand)]
pub enum Command {
    Init(init::Args),
    Continue(carry_on::Args),
    /// Show this checkout's conversation and limit, what is being shared, and what waits for you
    Status,
    Track(track::Args),
    /// Stop watching this checkout's threads
    Untrack,
    Finish(finish::Args),
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man {
        folder: std::path::PathBuf,
    },
    /// Carry a browser's connections to the pages, for `web`
    #[command(hide = true)]
    Tunnel,
    Start(start::Args),
    Adopt(adopt::Args),
    Attach(attach::Args),
    Send(send::Args),
    Follow(follow::Args),
    Show(show::Args),
    List(list::Args),
    Search(search::Args),
    Rename(rename::Args),
    Pause(pause::Args),
    Resume(resume::Args),
    Cancel(cancel::Args),
    Archive(archive::Args),
    /// Delete conversations whose tasks have ended, and free their space. For a week, that can be undone
    Delete(archive::Args),
    Handoff(handoff::Args),
    /// List the pending offers made to you or by you
    Offers,
    Accept(accept::Args),
    Decline(decline::Args),
    Takeover(takeover::Args),
    /// Let the agent run one command outside the sandbox, on your worker's machine
    Approve(approve::Args),
    /// Refuse the agent's request to leave the sandbox
    Deny(approve::Args),
    #[command(subcommand)]
    Suggestion(suggestion::Command),
    Context(context::Args),
    Events(events::Args),
    Checkpoints(checkpoints::Args),
    Diff(diff::Args),
    Pull(pull::Args),
    Push(push::Args),
    Rebase(rebase::Args),
    Publish(publish::Args),
    Export(export::Args),
    Web(web::Args),
    #[command(subcommand)]
    Cover(cover::Command),
    Decisions(decisions::Args),
    #[command(subcommand)]
    Rota(rota::Command),
    #[command(subcommand)]
    Outbox(outbox::Command),
    #[command(subcommand)]
    Policy(policy::Command),
    Join(join::Args),
    Login(login::Args),
    /// End the login on this machine. Workers enrolled here keep working
    Logout,
    /// Show who is logged in here, and where
    Whoami,
    Address(address::Args),
    #[command(subcommand)]
    Account(account::Command),
    #[command(subcommand)]
    ServiceAccount(service_account::Command),
    #[command(subcommand)]
    Invite(invite::Command),
    #[command(subcommand)]
    Project(project::Command),
    #[command(subcommand)]
    Worker(worker::Command),
    Audit(audit::Args),
    /// Check your login, the coordinator, and each worker here with its Codex and sandbox
    Doctor,
    Completions(completions::Args),
    Demo(demo::Args),
}

impl Command {
    /// `cli` describes the whole program, for its completions.
    pub async fn run(self, out: Output, cli: fn() -> clap::Command) -> anyhow::Result<()> {
        let client = || client::connect(out);
        // For the commands after which the caller's agent may commit.
        let driver = async || {
            let client = client().await?;
            introduce(&client, Path::new(".")).await;
            anyhow::Ok(client)
        };
        match self {
            Self::Init(args) => init::run(out, args).await,
            Self::Continue(args) => carry_on::run(&driver().await?, out, args).await,
            Self::Status => status::run(&client().await?, out).await,
            Self::Track(args) => track::run(&client().await?, out, args).await,
            Self::Untrack => track::untrack(out),
            Self::Finish(args) => finish::run(&client().await?, out, args).await,
            Self::Man { folder } => relay_program::write_man_pages(cli(), &folder),
            Self::Start(args) => start::run(&driver().await?, out, args).await,
            Self::Adopt(args) => adopt::run(&client().await?, out, args).await,
            Self::Attach(args) => attach::run(&driver().await?, out, args).await,
            Self::Send(args) => send::run(&driver().await?, out, args).await,
            Self::Follow(args) => follow::run(&client().await?, out, args).await,
            Self::Show(args) => show::run(&client().await?, out, args).await,
            Self::List(args) => list::run(&client().await?, out, args).await,
            Self::Search(args) => search::run(&client().await?, out, args).await,
            Self::Rename(args) => rename::run(&client().await?, out, args).await,
            Self::Tunnel => tunnel::serve().await,
            Self::Pause(args) => pause::run(&client().await?, out, args).await,
            Self::Resume(args) => resume::run(&driver().await?, out, args).await,
            Self::Cancel(args) => cancel::run(&client().await?, out, args).await,
            Self::Handoff(args) => handoff::run(&client().await?, out, args).await,
            Self::Archive(args) => archive::run(&client().await?, out, args).await,
            Self::Delete(args) => archive::delete(&client().await?, out, args).await,
            Self::Address(args) => address::run(out, args).await,
            Self::ServiceAccount(command) => {
                service_account::run(&client().await?, out, command).await
            }
            Self::Offers => offers::run(&client().await?, out).await,
            Self::Accept(args) => accept::run(&driver().await?, out, args).await,
            Self::Decline(args) => decline::run(&client().await?, out, args).await,
            Self::Takeover(args) => takeover::run(&driver().await?, out, args).await,
            Self::Approve(args) => {
                approve::run(&client().await?, out, args, approve::Answer::Approve).await
            }
            Self::Deny(args) => {
                approve::run(&client().await?, out, args, approve::Answer::Deny).await
            }
            Self::Suggestion(command) => suggestion::run(&client().await?, out, command).await,
            Self::Context(args) => context::run(&client().await?, out, args).await,
            Self::Events(args) => events::run(&client().await?, out, args).await,
            Self::Checkpoints(args) => checkpoints::run(&client().await?, out, args).await,
            Self::Diff(args) => diff::run(&client().await?, out, args).await,
            Self::Pull(args) => pull::run(&client().await?, out, args).await,
            Self::Push(args) => push::run(&client().await?, out, args).await,
            Self::Rebase(args) => rebase::run(&driver().await?, out, args).await,
            Self::Publish(args) => publish::run(&client().await?, out, args).await,
            Self::Export(args) => export::run(&client().await?, out, args).await,
            Self::Cover(args) => cover::run(&client().await?, out, args).await,
            Self::Decisions(args) => decisions::run(&client().await?, out, args).await,
            Self::Rota(args) => {
                rota::run(&client().await?, out, args).await?;
                files::write_private(&Home::from_environment()?.rota_marker(), b"")
            }
            Self::Outbox(args) => outbox::run(&client().await?, out, args).await,
            Self::Policy(args) => policy::run(&client().await?, out, args).await,
            Self::Web(args) => web::run(&client().await?, out, args).await,
            Self::Join(args) => join::run(out, args).await,
            Self::Login(args) => login::run(out, args).await,
            Self::Logout => logout::run(out).await,
            Self::Whoami => whoami::run(&client().await?, out).await,
            Self::Account(command) => account::run(&client().await?, out, command).await,
            Self::Invite(command) => invite::run(&client().await?, out, command).await,
            Self::Project(command) => project::run(&client().await?, out, command).await,
            Self::Worker(command) => worker::run(&client().await?, out, command).await,
            Self::Audit(args) => audit::run(&client().await?, out, args).await,
            Self::Doctor => doctor::run(out).await,
            Self::Completions(args) => completions::run(&args, cli()),
            Self::Demo(args) => demo::run(out, args).await,
        }
    }
}
