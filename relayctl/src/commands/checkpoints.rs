use relay_proto::ids::short;

use crate::{
    client::Client,
    output::{Output, relative},
};

/// List a conversation's checkpoints and salvage, oldest first
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let all = client.checkpoints(&args.conversation).await?;
    out.list(
        &all,
        "No checkpoint yet.",
        [
            "COMMIT",
            "KIND",
            "GENERATION",
            "DRIVER",
            "WORKER",
            "CHANGED",
            "LEFT OUT",
            "TAKEN",
        ],
        |checkpoint| {
            let [generation, changed, left_out] = [
                checkpoint.generation,
                checkpoint.changed_count,
                checkpoint.left_out_count,
            ]
            .map(|number| number.to_string());
            [
                short(&checkpoint.commit),
                checkpoint.checkpoint_kind().to_string(),
                generation,
                checkpoint.driver.clone(),
                checkpoint.worker.clone(),
                changed,
                left_out,
                relative(checkpoint.created_at),
            ]
        },
    )
}
