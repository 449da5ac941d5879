use std::path::Path;

use relay_checkouts::projects::find_project;
use relay_git::checkout::Checkout;
use relay_home::{Home, Sharing};
use serde_json::json;

use crate::{
    client::Client,
    output::{Output, aside},
};

/// Watch this checkout's threads, and tell you what to run near a usage limit and at it
///
/// Nothing leaves this machine, but for the threads that you have handed off or continued.
#[derive(clap::Args)]
pub struct Args {
    /// Also mirror each thread that has a turn from now on, with the files, so that a teammate can
    /// continue after a closed lid
    #[arg(long)]
    shared: bool,
    /// [default: the project whose history the checkout has]
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    let checkout = Checkout::open(Path::new("."))?;
    let project = find_project(client, &checkout, args.project.as_deref())
        .await?
        .name;
    let sharing = if args.shared {
        Sharing::On
    } else {
        Sharing::Off
    };
    home.checkouts().track(&checkout.root, &project, sharing)?;
    out.report(
        json!({"project": project, "shared": args.shared}),
        describe(&project, sharing),
    )?;
    if !home.has_daemon() {
        aside(NO_DAEMON);
    }
    Ok(())
}

pub fn untrack(out: Output) -> anyhow::Result<()> {
    let was_tracked = Home::from_environment()?
        .checkouts()
        .untrack(Path::new("."))?;
    let sentence = if was_tracked {
        "This checkout is no longer tracked, and nothing more leaves it unless you hand over."
    } else {
        "This checkout was not tracked."
    };
    out.report(json!({"was_tracked": was_tracked}), sentence)
}

pub const NO_DAEMON: &str = "Relay's service is not running here, so nothing is watched and nobody \
                             tells you of offers. Start it with: relayctl init";

pub fn describe(project: &str, sharing: Sharing) -> String {
    match sharing {
        Sharing::On => format!(
            "Shared with the members of {project}: each thread that has a turn in this \
             repository, whole, with its files."
        ),
        Sharing::Off => format!(
            "Tracked. Only the threads that you have handed off or continued are mirrored to \
             {project}."
        ),
    }
}
