//! Relay's command line: a file per command under `commands`, and beside it what they share.

mod client;
mod commands;
mod git_identity;
mod images;
mod markdown;
mod output;
mod programs;
mod receipt;
mod sharing;
mod task_status;
mod tidy;
mod transcript;
mod upstream;

use std::{env, process::ExitCode};

use clap::{CommandFactory, Parser};
use relay_program::telemetry::{Telemetry, TelemetrySettings};
use tracing::Instrument;

use self::{commands::Command, output::Output};

/// Start, follow and hand over coding conversations
///
/// CONV is a conversation id or any unique prefix of one. Your login is kept in RELAY_HOME.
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
    let cli = Cli::parse();
    relay_program::finish(run(cli).await)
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
