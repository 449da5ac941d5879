use relay_proto::v1;

use super::{follow::Following, prompt};
use crate::{
    client::{Client, call},
    output::Output,
};

/// Open a conversation on a worker of yours
#[derive(clap::Args)]
pub struct Args {
    project: String,
    /// What the agent should do, or - to read that from standard input
    prompt: String,
    /// The worker of yours to run it on
    #[arg(long, value_name = "NAME")]
    worker: Option<String>,
    /// A shell line to use in place of the project's check, in this conversation
    #[arg(long, value_name = "CMD")]
    check: Option<String>,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let (worker, check) = (args.worker.unwrap_or_default(), args.check.unwrap_or_default());
    let request = v1::StartRequest { project: args.project, prompt: prompt::read(args.prompt)?, worker, check };
    args.following.proceed(client, out, call!(client.conversations().start, request)?.conversation, Some(0)).await
}
