use relay_proto::v1;

use super::follow::Following;
use crate::{
    client::{Client, call},
    output::Output,
};

/// Say yes to an offer made to you, and continue the task on your own login
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The worker of yours to run it on
    #[arg(long, value_name = "NAME")]
    worker: Option<String>,
    /// The offer that you read. If anything about it has changed since, nothing is accepted
    #[arg(long, value_name = "ID")]
    offer: Option<String>,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::AcceptRequest {
        conversation: args.conversation.clone(),
        worker: args.worker.unwrap_or_default(),
        offer: args.offer.unwrap_or_default(),
    };
    let change = async { Ok(call!(client.conversations().accept, request)?.conversation) };
    args.following.after(client, out, &args.conversation, change).await
}
