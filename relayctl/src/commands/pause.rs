use relay_proto::v1;

use super::follow::Following;
use crate::{
    client::{Client, call},
    output::Output,
};

/// Stop the agent safely, and checkpoint its files
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Wait for the next safe boundary, when no command is running
    #[arg(long)]
    gently: bool,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::PauseRequest {
        conversation: args.conversation.clone(),
        gently: args.gently,
    };
    let change = async { Ok(call!(client.conversations().pause, request)?.conversation) };
    args.following
        .after(client, out, &args.conversation, change)
        .await
}
