use relay_proto::{ids::short, json::to_json, v1};

use crate::{
    client::{Client, call},
    leaving::{self, Leaving},
    output::Output,
};

/// Say that the work in your checkout is done. Whoever drove before you is told
///
/// In that checkout, what is new is sent first. Relay runs no check.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Do not ask first, even on a terminal
    #[arg(long, short)]
    yes: bool,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?.conversation;
    if leaving::is_here(&conversation)? {
        Leaving {
            is_agreed: args.yes,
            ..Leaving::of(&conversation)
        }
        .send(client)
        .await?;
    }
    let finished = call!(
        client.checkouts().finish,
        v1::FinishRequest { conversation }
    )?
    .conversation
    .unwrap_or_default();
    let id = short(&finished.conversation);
    out.report(
        to_json(&finished)?,
        format!("Conversation {id} is completed. For a pull request: relayctl publish {id}"),
    )
}
