use std::{env, process::ExitCode};

use clap::Parser;
use relay_coordinator::{Location, Settings};
use relay_proto::{program, settings};

/// Owns Relay's conversations, leases and generations
#[derive(Parser)]
#[command(name = "relay-coordinator", version)]
enum Command {
    /// Serve workers and people. The first start writes the first admin's invite to DIR/admin-invite
    Serve(Box<Settings>),
    /// Print a recovery invite for someone who is locked out. Redeeming it revokes their other devices
    Recover {
        account: String,
        #[command(flatten)]
        location: Location,
    },
}

#[tokio::main]
async fn main() -> ExitCode {
    program::finish(run().await)
}

async fn run() -> anyhow::Result<()> {
    match settings::parse(&["serve", "recover"], env::args_os().collect())? {
        Command::Serve(settings) => relay_coordinator::serve(*settings).await,
        Command::Recover { account, location } => {
            println!("{}", relay_coordinator::recover(&location, &account).await?);
            Ok(())
        }
    }
}
