use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use relay_coordinator::{Erase, Location, PlannerSettings, Settings};
use relay_proto::{program, settings};

/// Owns Relay's conversations, leases and generations
#[derive(Parser)]
#[command(name = "relay-coordinator", version)]
enum Command {
    /// Serve workers and people. The first start writes the first admin's invite to DIR/admin-invite
    Serve(Box<Settings>),
    /// Print a recovery invite for someone who is locked out. Redeeming it revokes their other devices and suspends
    /// their workers
    Recover {
        account: String,
        /// Let a disabled account back in
        #[arg(long)]
        enable: bool,
        #[command(flatten)]
        location: Location,
    },
    /// Erase a secret from a conversation, leaving tombstones and an entry in the audit log. This cannot be undone
    Erase {
        #[command(flatten)]
        request: Erase,
        #[command(flatten)]
        location: Location,
    },
    /// Check the model planner's settings. Without --list or --live, no call is made
    CheckModel {
        /// List the provider's models
        #[arg(long)]
        list: bool,
        /// Have the model plan a made-up gap, on your key
        #[arg(long)]
        live: bool,
        #[command(flatten)]
        planner: PlannerSettings,
    },
}

#[tokio::main]
async fn main() -> ExitCode {
    program::finish(run().await)
}

async fn run() -> anyhow::Result<()> {
    match settings::parse(&["serve", "recover", "erase", "check-model"], env::args_os().collect())? {
        Command::Serve(settings) => relay_coordinator::serve(*settings).await?,
        Command::Recover { account, enable, location } => {
            writeln!(io::stdout(), "{}", relay_coordinator::recover(&location, &account, enable).await?)?
        }
        Command::CheckModel { list, live, planner } => {
            writeln!(io::stdout(), "{}", relay_coordinator::check_model(&planner, list, live).await?)?
        }
        Command::Erase { request, location } => {
            writeln!(io::stdout(), "{}", relay_coordinator::erase(&location, &request).await?)?
        }
    }
    Ok(())
}
