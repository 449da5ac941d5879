use relay_proto::{ids::short, json::to_json, v1};

use crate::{
    client::{Client, call},
    output::Output,
};

/// Put away a conversation whose task has ended. It can still be read, and nothing is deleted
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Bring it back
    #[arg(long)]
    undo: bool,
}

pub async fn run(
    client: &Client,
    out: Output,
    Args { conversation, undo }: Args,
) -> anyhow::Result<()> {
    let conversation = call!(
        client.conversations().archive,
        v1::ArchiveRequest { conversation, undo }
    )?
    .conversation
    .unwrap_or_default();
    let now = if conversation.archived {
        "is archived. See it with: relayctl list --archived"
    } else {
        "is in use again."
    };
    out.report(
        to_json(&conversation)?,
        format!("Conversation {} {now}", short(&conversation.conversation)),
    )
}
