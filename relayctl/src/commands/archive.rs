use relay_proto::{Refusal, ids::short, json::to_json, text::count, v1};
use serde_json::Value;

use crate::{
    client::{Client, call},
    output::{Output, aside},
};

/// Put away conversations whose tasks have ended. They can still be read, and nothing is deleted
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV", required = true)]
    conversation: Vec<String>,
    /// Bring them back
    #[arg(long)]
    undo: bool,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let archive = async |conversation: &String| {
        let request = v1::ArchiveRequest {
            conversation: conversation.clone(),
            undo: args.undo,
        };
        call!(client.conversations().archive, request)
            .map(|reply| reply.conversation.unwrap_or_default())
    };
    if let [only] = &args.conversation[..] {
        let conversation = archive(only).await?;
        return out.report(to_json(&conversation)?, describe(&conversation));
    }
    let mut done = Vec::new();
    for conversation in &args.conversation {
        match archive(conversation).await {
            Ok(conversation) => done.push(conversation),
            Err(refusal) if refusal.is_transient() => return Err(refusal.into()),
            Err(refusal) => aside(format!("{conversation}: {}", refusal.message)),
        }
    }
    let lines: Vec<_> = done.iter().map(describe).collect();
    out.report(
        done.iter().map(to_json).collect::<Result<Value, _>>()?,
        lines.join("\n"),
    )?;
    let left = args.conversation.len() - done.len();
    anyhow::ensure!(
        left == 0,
        Refusal::wrong_state(format!(
            "{} stayed as before",
            count(left as i64, "conversation")
        ))
        .hint("Name one alone to see what to do about it")
    );
    Ok(())
}

fn describe(conversation: &v1::Conversation) -> String {
    let now = if conversation.archived {
        "is archived. See it with: relayctl list --archived"
    } else {
        "is in use again."
    };
    format!("Conversation {} {now}", short(&conversation.conversation))
}
