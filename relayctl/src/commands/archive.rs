//! `archive` and `delete`, each of which can name several conversations.

use relay_proto::{Refusal, ids::short, json::to_json, text::count, v1};
use serde_json::Value;

use crate::{
    client::{Client, call},
    output::{Output, aside, clock_time, confirm},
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
        call!(client.conversations().archive, request).map(|reply| reply.conversation)
    };
    change_each(out, &args.conversation, archive).await
}

pub async fn delete(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    if args.undo {
        return run(client, out, args).await;
    }
    let named = count(args.conversation.len() as i64, "conversation");
    confirm(&format!("Delete the transcript and files of {named}?"))?;
    let delete = async |conversation: &String| {
        let request = v1::DeleteRequest {
            conversation: conversation.clone(),
        };
        call!(client.conversations().delete, request).map(|reply| reply.conversation)
    };
    change_each(out, &args.conversation, delete).await
}

async fn change_each(
    out: Output,
    named: &[String],
    change: impl AsyncFn(&String) -> Result<Option<v1::Conversation>, Refusal>,
) -> anyhow::Result<()> {
    if let [only] = named {
        let conversation = change(only).await?.unwrap_or_default();
        return out.report(to_json(&conversation)?, describe(&conversation));
    }
    let mut done = Vec::new();
    for conversation in named {
        match change(conversation).await {
            Ok(conversation) => done.push(conversation.unwrap_or_default()),
            Err(refusal) if refusal.is_transient() => return Err(refusal.into()),
            Err(refusal) => aside(format!("{conversation}: {}", refusal.message)),
        }
    }
    let lines: Vec<_> = done.iter().map(describe).collect();
    out.report(
        done.iter().map(to_json).collect::<Result<Value, _>>()?,
        lines.join("\n"),
    )?;
    let left = named.len() - done.len();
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
    let id = short(&conversation.conversation);
    let now = match conversation.purge_at {
        Some(_) => format!(
            "is deleted. Until {}, undo that with: relayctl delete {id} --undo",
            clock_time(conversation.purge_at)
        ),
        None if conversation.archived => {
            "is archived. See it with: relayctl list --archived".into()
        }
        None => "is in use again.".into(),
    };
    format!("Conversation {id} {now}")
}
