mod stage;
mod story;

use std::path::PathBuf;

use anyhow::Context;
use relay_proto::program;
use serde_json::json;

use self::stage::Stage;
use crate::output::Output;

/// Run the whole story on this machine, with simulated inference and no account or key
#[derive(clap::Args)]
pub struct Args {
    /// Leave the coordinator and workers running, to explore
    #[arg(long)]
    keep: bool,
    /// End a demo that was kept, and delete its folder
    #[arg(long, value_name = "DIR", conflicts_with = "keep")]
    stop: Option<PathBuf>,
}

pub async fn run(out: Output, args: Args) -> anyhow::Result<()> {
    if let Some(folder) = args.stop {
        Stage::reopen(&folder, out)?.clear().await?;
        return out.report(json!({"stopped": folder}), "The demo has ended, and its folder is gone.");
    }
    let (stop, mut stage) = (program::stop_signal()?, Stage::new(out)?);
    let told = stop.run_until_cancelled(story::tell(&mut stage)).await.context("the demo was interrupted").flatten();
    let (folder, homes) = (stage.folder.clone(), json!({"alex": stage.home("alex"), "sam": stage.home("sam")}));
    if !args.keep || told.is_err() {
        stage.clear().await?;
    }
    let mut outcome = told?;

    let mut closing =
        "\nThe demo is over, and nothing of it is left. Inference was simulated; the rest was real.".to_owned();
    if args.keep {
        let quoted = shlex::try_quote(&folder.to_string_lossy())?.into_owned();
        let relayctl = shlex::try_quote(&std::env::current_exe()?.to_string_lossy())?.into_owned();
        closing = format!(
            "\nThe demo is still running, with simulated inference. Explore it as alex, or put sam for alex:\n\n  export RELAY_HOME={quoted}/alex\n  {relayctl} list\n\nEnd it with:\n\n  {relayctl} demo --stop {quoted}"
        );
        (outcome["folder"], outcome["homes"]) = (json!(folder), homes);
    }
    out.report(outcome, closing)
}
