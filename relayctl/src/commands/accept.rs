use relay_agents::attach::FirstWord;
use relay_proto::v1;

use super::{attach, follow::Following};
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
    /// Then work on it in Codex's own terminal interface
    #[arg(long, conflicts_with_all = ["detach", "follow"])]
    attach: bool,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let accept = async |worker| {
        let request = v1::AcceptRequest {
            conversation: args.conversation.clone(),
            worker,
            offer: args.offer.unwrap_or_default(),
        };
        Ok(call!(client.conversations().accept, request)?.conversation)
    };
    if args.attach {
        return attach::after(
            client,
            out,
            (&client.conversation(&args.conversation).await?, args.worker),
            FirstWord::Agent,
            accept,
        )
        .await;
    }
    args.following
        .after(
            client,
            out,
            &args.conversation,
            accept(args.worker.unwrap_or_default()),
        )
        .await
}
