//! Relay's command line: a file per command under `commands`, and beside it what they share.

mod background;
mod client;
mod commands;
mod daemons;
mod git_identity;
mod help;
mod images;
mod leaving;
mod markdown;
mod output;
mod programs;
mod receipt;
mod task_status;
mod tidy;
mod transcript;
mod tunnel;
mod upstream;
mod waiting;

use std::{env, path::Path, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser};
use relay_home::Home;
use relay_program::telemetry::{Telemetry, TelemetrySettings};
use tracing::Instrument;

use self::{commands::Command, output::Output};

/// Hand a coding conversation to a teammate, and take it back
///
/// CONV is a conversation id or any unique prefix of one. In a checkout that has a conversation, it
/// can be left out. Your login is kept in RELAY_HOME.
#[derive(Parser)]
#[command(name = "relayctl", version)]
struct Cli {
    /// Print JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[tokio::main]
async fn main() -> ExitCode {
    let cli = Cli::from_arg_matches(&command().get_matches()).unwrap_or_else(|error| error.exit());
    relay_program::finish(run(cli).await)
}

/// As it is for this person in this folder. A home that cannot be read is the command's to report.
fn command() -> clap::Command {
    let home = Home::if_present();
    let has_rota = home
        .as_ref()
        .is_some_and(|home| home.rota_marker().exists());
    let command = help::arrange(
        Cli::command(),
        if has_rota {
            help::Rota::Shown
        } else {
            help::Rota::Hidden
        },
    );
    match home.and_then(|home| home.checkouts().current(Path::new(".")).ok()?) {
        Some(current) => help::default_to(command, &current.conversation.to_string()),
        None => command,
    }
}

async fn run(cli: Cli) -> anyhow::Result<()> {
    let collector = env::var("RELAY_OTLP_ENDPOINT")
        .ok()
        .filter(|url| !url.is_empty());
    let _telemetry = collector
        .map(|url| Telemetry::start("relayctl", &TelemetrySettings::traces_only(url)))
        .transpose()?;
    cli.command
        .run(Output { json: cli.json }, Cli::command)
        .instrument(tracing::error_span!("relayctl"))
        .await
}

#[cfg(test)]
mod reference;
