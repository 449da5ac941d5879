use relay_proto::{ids::short, v1};

use crate::{
    client::{Client, all_pages},
    output::{Output, relative},
};

/// List a conversation's checkpoints and salvage, oldest first
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::ListCheckpointsRequest { conversation: args.conversation, ..Default::default() };
    let all = all_pages!(client.conversations().list_checkpoints, request, checkpoints)?;
    out.list(
        &all,
        "No checkpoint yet.",
        ["COMMIT", "KIND", "GENERATION", "WORKER", "CHANGED", "LEFT OUT", "TAKEN"],
        |it| {
            let [generation, changed, left_out] =
                [it.generation, it.changed_count, it.left_out_count].map(|number| number.to_string());
            [
                short(&it.commit),
                it.checkpoint_kind().to_string(),
                generation,
                it.worker.clone(),
                changed,
                left_out,
                relative(it.created_at),
            ]
        },
    )
}
