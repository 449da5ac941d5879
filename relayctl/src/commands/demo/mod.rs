mod pantry;
mod round_trip;
mod stage;
mod story;

use std::{path::PathBuf, time::Duration};

use anyhow::Context;
use relay_proto::{json::to_json, text::demo_clock, v1};
use serde_json::json;

use self::stage::Stage;
use crate::{
    client::{self, call},
    output::{Output, local_time},
};

/// Run the whole story on this machine, with simulated inference and no account or key
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_enum, default_value = "handoff")]
    story: Story,
    /// In a demo that was kept, move the demo clock forward, such as by 25m
    #[arg(
        long,
        value_name = "TIME",
        value_parser = humantime::parse_duration,
        conflicts_with_all = ["story", "keep", "stop"]
    )]
    advance: Option<Duration>,
    /// Leave the coordinator and workers running, to explore
    #[arg(long)]
    keep: bool,
    /// End a demo that was kept, and delete its folder
    #[arg(long, value_name = "DIR", conflicts_with = "keep")]
    stop: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Story {
    /// A conversation passes from one login to another
    Handoff,
    /// A food pantry finds cover for cancelled shifts
    Cover,
}

pub async fn run(out: Output, args: Args) -> anyhow::Result<()> {
    if let Some(by) = args.advance {
        let client = client::connect(Output::default()).await?;
        let reply = call!(
            client.cover().advance_demo_clock,
            v1::AdvanceDemoClockRequest {
                by: Some(by.try_into()?)
            }
        )?;
        return out.report(
            to_json(&reply)?,
            format!(
                "It is {}. {}.",
                local_time(reply.now),
                demo_clock(reply.demo_clock_offset)
            ),
        );
    }
    if let Some(folder) = args.stop {
        Stage::reopen(&folder, out)?.clear().await?;
        return out.report(
            json!({"stopped": folder}),
            "The demo has ended, and its folder is gone.",
        );
    }
    let stop = relay_program::stop_signal()?;
    let mut stage = Stage::new(out)?;
    let telling = async {
        match args.story {
            Story::Handoff => story::tell(&mut stage).await,
            Story::Cover => pantry::tell(&mut stage).await,
        }
    };
    let told = stop
        .run_until_cancelled(telling)
        .await
        .context("the demo was interrupted")
        .flatten();
    let (people, unreal, first): (&[&str], _, _) = match args.story {
        Story::Handoff => (&["alex", "sam"], "Inference was simulated", "list"),
        Story::Cover => (
            &["alex"],
            "The people were invented, and no mail was sent",
            "decisions",
        ),
    };
    let folder = stage.folder.clone();
    let homes = people
        .iter()
        .map(|who| (*who, json!(stage.home(who))))
        .collect();
    if !args.keep || told.is_err() {
        stage.clear().await?;
    }
    let mut outcome = told?;

    let mut closing =
        format!("\nThe demo is over, and nothing of it is left. {unreal}; the rest was real.");
    if args.keep {
        let quoted = shlex::try_quote(&folder.to_string_lossy())?.into_owned();
        let relayctl = shlex::try_quote(&std::env::current_exe()?.to_string_lossy())?.into_owned();
        closing = format!(
            "\nThe demo is still running. {unreal}. Explore it as {}:\n\n  export \
             RELAY_HOME={quoted}/alex\n  {relayctl} {first}\n  {relayctl} web\n\nEnd it with:\n\n  \
             {relayctl} demo --stop {quoted}",
            people.join(" or ")
        );
        outcome["folder"] = json!(folder);
        outcome["homes"] = homes;
    }
    out.report(outcome, closing)
}
