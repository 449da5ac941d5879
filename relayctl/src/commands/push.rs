use std::path::PathBuf;

use relay_git::checkout::Checkout;
use relay_home::Home;
use relay_proto::{Refusal, ids::short, json::to_json, v1};

use crate::{
    client::{Client, call},
    output::{Output, aside, confirm, print_json, say},
    sharing, task_status,
};

/// Send this checkout's files as the next checkpoint of a stopped conversation
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The checkout
    #[arg(long, value_name = "DIR", default_value = ".")]
    from: PathBuf,
    /// Go on without the files that a failed checkpoint left on a worker
    #[arg(long)]
    from_last_checkpoint: bool,
    /// Do not ask first, even on a terminal
    #[arg(long, short)]
    yes: bool,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let checkout = Checkout::open(&args.from)?;
    let home = Home::from_environment()?;
    let conversation = client.conversation(&args.conversation).await?;
    let limits = client.limits().await?;
    let id = conversation.conversation.parse()?;
    let base = client
        .fetch(out, checkout.repo.path(), &conversation.conversation, "")
        .await?;
    if checkout.in_common(&home.checkouts_file(id), base)? != Some(base) {
        return Err(Refusal::wrong_state(format!(
            "this checkout lacks the newest checkpoint, {}, and pushing would undo it",
            short(base)
        ))
        .hint(format!(
            "Merge that in with `relayctl pull {} --apply`, then push again",
            short(id)
        ))
        .into());
    }
    let work = checkout.work_over(base, &limits)?;
    checkout.require_resolved(&work, base)?;
    if checkout.repo.find_commit(base.0)?.tree_id() == work.tree.0 {
        return out.report(
            to_json(&conversation)?,
            format!("The checkpoint {} has these files already.", short(base)),
        );
    }
    aside(format!(
        "Shared with the members of {}:\n{}",
        conversation.project,
        sharing::describe_work(&checkout, &work, base)?.join("\n")
    ));
    if !args.yes {
        confirm("Send it?")?;
    }
    let snapshot = sharing::send_work(client, out, (&checkout, &work), base, &limits).await?;
    let commit = snapshot.commit.parse()?;
    let request = v1::PushRequest {
        conversation: conversation.conversation,
        base: base.into(),
        snapshot: Some(snapshot),
        from_last_checkpoint: args.from_last_checkpoint,
    };
    let conversation = call!(client.conversations().push, request)?
        .conversation
        .unwrap_or_default();
    checkout.note_shared(&home.checkouts_file(id), commit)?;
    if out.json {
        return print_json(&to_json(&conversation)?);
    }
    say(format!(
        "Your files are now the checkpoint {}.",
        short(commit)
    ))?;
    task_status::print_choices(client, &conversation).await
}
