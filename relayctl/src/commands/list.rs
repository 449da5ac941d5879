use relay_proto::{
    ids::short,
    text::one_line,
    v1::{self, LeaseState, StopReason},
};

use crate::{
    client::{Client, all_pages},
    output::{Output, aside, relative},
};

/// List the conversations of your projects, newest first
#[derive(clap::Args)]
pub struct Args {
    /// Only this project's
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    /// Only those with an unfinished task
    #[arg(long)]
    unfinished: bool,
    /// The archived ones instead
    #[arg(long, conflicts_with = "unfinished")]
    archived: bool,
    /// At most this many [default: 30, or all with --json]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let limit = args.limit.unwrap_or(if out.json { u32::MAX } else { 30 }) as usize;
    let request = v1::ListConversationsRequest {
        project: args.project.unwrap_or_default(),
        unfinished_only: args.unfinished,
        archived: args.archived,
        page_size: (limit + 1).min(100) as i32,
        ..Default::default()
    };
    let all = all_pages!(
        client.conversations().list_conversations,
        request,
        conversations,
        limit.saturating_add(1)
    )?;
    let header = ["CONV", "PROJECT", "STATE", "DRIVER", "UPDATED", "TITLE"];
    out.list(
        &all[..all.len().min(limit)],
        if args.archived {
            "No archived conversations."
        } else {
            "No conversations. Open one with: relayctl start PROJECT PROMPT"
        },
        header,
        |conversation| {
            let state = match (conversation.lease(), conversation.reason()) {
                (LeaseState::Unconfirmed, _) => format!("{} (unconfirmed)", conversation.state()),
                _ if conversation.purge_at.is_some() => {
                    format!("deleted (goes {})", relative(conversation.purge_at))
                }
                _ if conversation.question.is_some() => {
                    format!("{} (needs an answer)", conversation.state())
                }
                _ if !conversation.approvals.is_empty() => {
                    format!("{} (needs approval)", conversation.state())
                }
                _ if conversation.checkpoint_error.is_some() => {
                    format!("{} (files not saved)", conversation.state())
                }
                (_, StopReason::Unspecified) => conversation.state().to_string(),
                (_, reason) => format!("{} ({reason})", conversation.state()),
            };
            [
                short(&conversation.conversation),
                conversation.project.clone(),
                state,
                conversation.driver.clone(),
                relative(conversation.updated_at),
                one_line(&conversation.title, 50),
            ]
        },
    )?;
    if all.len() > limit && !out.json {
        aside("There are older ones: raise --limit.");
    }
    Ok(())
}
