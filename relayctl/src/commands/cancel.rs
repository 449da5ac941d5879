use relay_proto::v1;

use super::follow::Following;
use crate::{
    client::{Client, call},
    output::Output,
};

/// Stop the agent safely and end the task. Its files are kept
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::CancelRequest {
        conversation: args.conversation.clone(),
    };
    let change = async { Ok(call!(client.conversations().cancel, request)?.conversation) };
    args.following
        .after(client, out, &args.conversation, change)
        .await
}
