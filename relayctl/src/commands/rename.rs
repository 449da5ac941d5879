use relay_proto::{ids::short, json::to_json, v1};

use crate::{
    client::{Client, call},
    output::Output,
};

/// Give a conversation another title
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    title: String,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::RenameRequest {
        conversation: args.conversation,
        title: args.title,
    };
    let conversation = call!(client.conversations().rename, request)?
        .conversation
        .unwrap_or_default();
    out.report(
        to_json(&conversation)?,
        format!(
            "Conversation {} is now: {}",
            short(&conversation.conversation),
            conversation.title
        ),
    )
}
