use relay_proto::v1;

use super::follow::Following;
use crate::{
    client::{Client, call},
    output::{Output, aside, say},
};

/// Stop safely, then move the task to another worker of yours, or offer it to someone
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Who or where to. Without it, the team is asked: whoever is on shift, then everyone who can
    /// take it now
    #[arg(
        long,
        value_name = "WORKER|ACCOUNT",
        value_parser = clap::builder::NonEmptyStringValueParser::new()
    )]
    to: Option<String>,
    /// A note for whoever continues, which goes into HANDOFF.md
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// Go on without the files that a failed checkpoint left on the last worker
    #[arg(long)]
    from_last_checkpoint: bool,
    /// Take the handoff back
    #[arg(long, conflicts_with_all = ["to", "note", "from_last_checkpoint"])]
    withdraw: bool,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let Args {
        conversation,
        to,
        note,
        from_last_checkpoint,
        withdraw,
        following,
    } = args;
    let change = async {
        let conversation = conversation.clone();
        if withdraw {
            return Ok(call!(
                client.conversations().withdraw_handoff,
                v1::WithdrawHandoffRequest { conversation }
            )?
            .conversation);
        }
        let request = v1::HandOffRequest {
            conversation,
            to: to.unwrap_or_default(),
            note: note.unwrap_or_default(),
            from_last_checkpoint,
        };
        Ok(call!(client.conversations().hand_off, request)?.conversation)
    };
    let (seen, conversation) = following.make(client, out, &conversation, change).await?;
    if withdraw && !out.json {
        say("The handoff is withdrawn.")?;
    }
    if let Some(conversation) = conversation
        .as_ref()
        .filter(|conversation| !out.json && !conversation.offers.is_empty())
    {
        let workers = client.visible_workers().await?;
        for offer in conversation.offers.iter().filter(|offer| {
            !workers.iter().any(|worker| {
                worker.owner == offer.to && worker.projects.contains(&conversation.project)
            })
        }) {
            aside(format!(
                "{} has no worker for {} yet, so nothing notifies them. Tell them to run \
                 `relayctl join`, then `relayctl offers`.",
                offer.to, conversation.project
            ));
        }
    }
    following.proceed(client, out, conversation, seen).await
}
