//! The command line of `relay-coordinator`.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser};
use relay_coordinator::{Erase, IfDisabled, Location, ModelCheck, PlannerSettings, Settings};
use relay_program::settings;

/// The system's allocator takes a seventh of a busy coordinator's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Owns Relay's conversations, leases and generations
#[derive(Parser)]
#[command(name = "relay-coordinator", version)]
enum Command {
    /// Serve workers and people. The first start writes the first admin's invite to
    /// DIR/admin-invite
    Serve(Box<Settings>),
    /// Print a recovery invite for someone who is locked out. Redeeming it revokes their other
    /// devices and suspends their workers
    Recover {
        account: String,
        /// Let a disabled account back in
        #[arg(long)]
        enable: bool,
        #[command(flatten)]
        location: Location,
    },
    /// Erase a secret from a conversation, leaving tombstones and an entry in the audit log. This
    /// cannot be undone
    Erase {
        #[command(flatten)]
        request: Erase,
        #[command(flatten)]
        location: Location,
    },
    /// Write the database and the keys to one file. The coordinator can go on serving
    Backup {
        /// A new file, or a folder in which to name one by the time
        file: PathBuf,
        #[command(flatten)]
        location: Location,
    },
    /// Put a backup into a new data directory and an empty database, embedded or external
    Restore {
        #[arg(required_unless_present = "in_place")]
        file: Option<PathBuf>,
        /// Take the database as it is, after something else has put it back to an earlier time
        #[arg(long, conflicts_with = "file")]
        in_place: bool,
        #[command(flatten)]
        location: Location,
    },
    /// Check every transcript and checkpoint, of the database or of a backup
    Verify {
        /// A backup, which is restored into a temporary folder for this
        file: Option<PathBuf>,
        #[command(flatten)]
        location: Location,
    },
    /// Make the keys ahead of the first start, to copy them to each replica
    Keygen(Location),
    /// Check the model planner's settings. Without --list or --live, no call is made
    CheckModel {
        #[command(flatten)]
        check: ModelCheck,
        #[command(flatten)]
        planner: PlannerSettings,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
}

#[tokio::main]
async fn main() -> ExitCode {
    relay_program::finish(run().await.map_err(relay_coordinator::for_terminal))
}

async fn run() -> anyhow::Result<()> {
    let configurable = [
        "serve",
        "recover",
        "erase",
        "backup",
        "restore",
        "verify",
        "keygen",
        "check-model",
    ];
    let report = match settings::parse(&configurable, env::args_os().collect())? {
        Command::Serve(settings) => return relay_coordinator::serve(*settings).await,
        Command::Man { folder } => {
            return relay_program::write_man_pages(Command::command(), &folder);
        }
        Command::Recover {
            account,
            enable,
            location,
        } => {
            let if_disabled = if enable {
                IfDisabled::Enable
            } else {
                IfDisabled::Refuse
            };
            relay_coordinator::recover(&location, &account, if_disabled).await?
        }
        Command::Erase { request, location } => {
            relay_coordinator::erase(&location, &request).await?
        }
        Command::Backup { file, location } => relay_coordinator::backup(&location, &file).await?,
        Command::Restore {
            file: Some(file),
            location,
            ..
        } => relay_coordinator::restore(&location, &file).await?,
        Command::Restore {
            file: None,
            location,
            ..
        } => relay_coordinator::restore_in_place(&location).await?,
        Command::Verify { file, location } => {
            relay_coordinator::verify(&location, file.as_deref()).await?
        }
        Command::Keygen(location) => relay_coordinator::keygen(&location)?,
        Command::CheckModel { check, planner } => {
            relay_coordinator::check_model(&planner, check).await?
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn help() {
        insta::assert_snapshot!(super::Command::command().term_width(100).render_help());
    }
}
