use relay_proto::{json::to_json, v1};

use crate::{
    client::{Client, call},
    output::Output,
    task_status,
};

/// Say no to an offer made to you
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The offer that you read
    #[arg(long, value_name = "ID")]
    offer: Option<String>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::DeclineRequest {
        conversation: args.conversation,
        offer: args.offer.unwrap_or_default(),
    };
    let conversation = call!(client.conversations().decline, request)?
        .conversation
        .unwrap_or_default();
    out.report(
        to_json(&conversation)?,
        format!(
            "Declined. The task is {}.",
            task_status::summary(&conversation)
        ),
    )
}
