use relay_proto::{
    json::to_json,
    v1::{self, TaskState},
};

use super::{arguments::Place, follow::Following, prompt};
use crate::{
    client::{Client, call},
    images::{Destination, ImageFiles},
    output::{Output, print_json, say},
};

/// Prompt the task that you drive, suggest something to its driver, or open the next task
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The message, or - to read it from standard input
    prompt: String,
    #[command(flatten)]
    images: ImageFiles,
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let worker = args.place.worker.unwrap_or_default();
    let from_last_checkpoint = args.place.from_last_checkpoint;
    let request = v1::SendRequest {
        images: args
            .images
            .send(client, Destination::Conversation(&args.conversation))
            .await?,
        conversation: args.conversation,
        text: prompt::read(args.prompt)?,
        worker,
        from_last_checkpoint,
        check: args.place.check,
    };
    let change = async { Ok(call!(client.conversations().send, request.clone())?) };
    let (seen, reply) = args
        .following
        .make(client, out, &request.conversation, change)
        .await?;
    let conversation = reply.conversation.unwrap_or_default();
    if out.json {
        let mut json = to_json(&conversation)?;
        json["suggestion"] = reply.suggestion.into();
        return print_json(&json);
    }
    if reply.suggestion {
        return say(format!(
            "{} drives this task, so that is a suggestion to them. It reaches no agent unless \
             they send it.",
            conversation.driver
        ));
    }
    if matches!(
        conversation.state(),
        TaskState::Pausing | TaskState::Checkpointed | TaskState::HandoffPending
    ) {
        say("The agent will get that when the task continues.")?;
    }
    args.following
        .proceed(client, out, Some(conversation), seen)
        .await
}
