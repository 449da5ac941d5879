use relay_proto::v1;

use super::{arguments::Place, follow::Following};
use crate::{
    client::{Client, call},
    output::Output,
};

/// Continue someone's task from its last checkpoint, on your own login. Refused while its lease is
/// held
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::TakeOverRequest {
        conversation: args.conversation.clone(),
        worker: args.place.worker.unwrap_or_default(),
        from_last_checkpoint: args.place.from_last_checkpoint,
        check: args.place.check,
    };
    let change = async { Ok(call!(client.conversations().take_over, request)?.conversation) };
    args.following
        .after(client, out, &args.conversation, change)
        .await
}
