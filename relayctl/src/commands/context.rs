use relay_proto::{json::to_json, v1};

use crate::{
    client::{Client, call},
    output::Output,
};

/// Print HANDOFF.md as of now
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Print this earlier version instead
    #[arg(long, value_name = "N")]
    version: Option<i32>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::GetContextRequest {
        conversation: args.conversation,
        version: args.version.unwrap_or_default(),
    };
    let context = call!(client.conversations().get_context, request)?;
    out.report(to_json(&context)?, context.text.trim_end())
}
