//! The commands and flags of `relay-worker`.

use std::{ffi::OsString, path::PathBuf};

use clap::builder::ArgPredicate;
use clap::{Parser, ValueEnum};
use relay_home::{GrantTerms, WorkerOptions, prune::Prune, service::Manager};
use relay_program::telemetry::TelemetrySettings;
use serde::Serialize;

/// Runs a coding agent beside your own login. Settings and workspaces live in RELAY_HOME
#[derive(Parser)]
#[command(name = "relay-worker", version)]
pub enum Command {
    /// Enroll an agent profile on this machine as a worker of yours
    Enroll(EnrollArgs),
    /// Allow a project to run on a worker, on these terms and no others, and let its members see
    /// that worker
    Grant(GrantArgs),
    /// Change a worker's slots or its container's image
    #[command(arg_required_else_help = true)]
    Set {
        name: String,
        #[command(flatten)]
        options: WorkerOptions,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
    /// Take a grant back. A task of that project stops safely
    Revoke { name: String, project: String },
    /// List the workers enrolled on this machine, with their grants
    List(Output),
    /// Forget a worker on this machine. Its workspaces stay
    Remove { name: String },
    /// Let a worker run again after your account was recovered. Do this only if the recovery was
    /// yours
    Confirm {
        name: String,
        /// From `relayctl worker token`, on a machine where you are not logged in
        #[arg(long)]
        token: Option<String>,
    },
    /// Delete old workspaces whose work the coordinator has. A conversation that comes back is
    /// restored
    Prune {
        #[command(flatten)]
        request: Prune,
        #[command(flatten)]
        output: Output,
    },
    /// Check each agent, its login, the sandbox, the certificates, the coordinator and the disk
    Doctor(Output),
    /// Keep `relay-worker run` going as a service of yours, with this shell's PATH
    InstallService(ServiceArgs),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Serve every worker enrolled here, in the foreground. Ctrl-C checkpoints and releases first
    Run(TelemetrySettings),
    /// Run a program so that all of its processes can be ended and confirmed gone
    #[command(hide = true)]
    Keep {
        record: PathBuf,
        parent: i32,
        program: OsString,
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AdapterName {
    /// The Codex app-server, on your own login
    Codex,
    /// Claude Code, on your own login
    Claude,
    /// The demo's built-in script, with no model
    Simulation,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct EnrollArgs {
    pub name: String,
    /// The agent. A --claude-* flag implies claude
    #[arg(long, value_enum, default_value = "codex")]
    #[arg(default_value_ifs = [
        ("claude_home", ArgPredicate::IsPresent, "claude"),
        ("claude_bin", ArgPredicate::IsPresent, "claude"),
    ])]
    pub adapter: AdapterName,
    /// The Codex profile, with its login. Relay never opens the login [default: $CODEX_HOME, or
    /// ~/.codex]
    #[arg(long, value_name = "DIR")]
    pub codex_home: Option<PathBuf>,
    /// The Codex program [default: `codex` on PATH]
    #[arg(long, value_name = "PATH")]
    pub codex_bin: Option<PathBuf>,
    /// The Claude Code profile, with its login [default: $CLAUDE_CONFIG_DIR, or ~/.claude]
    #[arg(long, value_name = "DIR")]
    pub claude_home: Option<PathBuf>,
    /// The Claude Code program [default: `claude` on PATH]
    #[arg(long, value_name = "PATH")]
    pub claude_bin: Option<PathBuf>,
    /// From `relayctl worker token`, on a machine where you are not logged in
    #[arg(long)]
    pub token: Option<String>,
    /// For the whole team, once an admin approves. Its agent must use an API key
    #[arg(long)]
    pub organization: bool,
    #[command(flatten)]
    pub options: WorkerOptions,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct GrantArgs {
    pub name: String,
    pub project: String,
    /// Add these terms to the grant, and keep its others
    #[arg(long)]
    pub add: bool,
    /// Take these terms out of the grant, and keep its others
    #[arg(long, conflicts_with = "add")]
    pub remove: bool,
    #[command(flatten)]
    pub terms: GrantTerms,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct ServiceArgs {
    /// The service manager [default: launchd on macOS, otherwise systemd]
    #[arg(long, value_enum)]
    pub manager: Option<Manager>,
    /// Only print the service's file
    #[arg(long)]
    pub print: bool,
    /// Stop the service, and remove it
    #[arg(long, conflicts_with = "print")]
    pub remove: bool,
}

#[derive(clap::Args, Clone, Copy)]
#[group(skip)]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Output {
    pub fn print(self, value: &impl Serialize, text: &str) -> anyhow::Result<()> {
        if self.json {
            println!("{}", serde_json::to_string_pretty(value)?);
        } else {
            println!("{text}");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn help() {
        insta::assert_snapshot!(Command::command().term_width(100).render_help());
    }
}
