use clap::CommandFactory;

use crate::{Cli, output::say};

/// Print a script that completes these commands in a shell
#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "relayctl", &mut script);
    say(String::from_utf8(script)?)
}
