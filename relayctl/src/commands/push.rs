use std::path::PathBuf;

use relay_checkouts::{
    Outgoing, introduce, own_identity,
    preview::{describe_commits, describe_work},
};
use relay_git::checkout::{Checkout, Destination};
use relay_home::Home;
use relay_packs::{GitState, tip_of};
use relay_proto::{Refusal, ids::short, json::to_json, v1};

use crate::{
    client::{Client, call},
    output::{Output, aside, confirm, print_json, say},
    task_status,
};

/// Send this checkout's commits and files as the next checkpoint of a stopped conversation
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
    checkout.keep_fetched(&home.fetched_dir(), id)?;
    let base = client.fetch_newest(&checkout.repo, &conversation).await?;
    let before = GitState::of(&checkout.repo, base, conversation.base_commit.parse()?)?;
    let mut work = checkout.work_over(base, &limits)?;
    if checkout.in_common(&home.checkouts_file(id), base, work.tree)? != Some(base)
        && !checkout.has_had(tip_of(&checkout.repo, base, &before)?)?
    {
        return Err(Refusal::wrong_state(format!(
            "this checkout lacks the newest checkpoint, {}, and pushing would undo it",
            short(base)
        ))
        .hint(format!(
            "Switch to the branch that has it, or merge it in with `relayctl pull {} --apply`. Then \
             push again",
            short(id)
        ))
        .into());
    }
    checkout.require_resolved(&work, base)?;
    let project = client.project(&conversation.project).await?;
    let author = own_identity(client, &checkout.git)?;
    let to = Destination {
        project: &project,
        stored: &[base, project.commit.parse()?],
        limits: &limits,
    };
    let state = checkout.git_state_after(base, &before, &author, &mut work, &to)?;
    if checkout.repo.find_commit(base.0)?.tree_id() == work.tree.0
        && state.head == before.head
        && state.base == before.base
    {
        return out.report(
            to_json(&conversation)?,
            format!("The checkpoint {} has these files already.", short(base)),
        );
    }
    let mut lines = vec![format!(
        "Shared with the members of {}:",
        conversation.project
    )];
    lines.extend(describe_commits(&checkout, base, &state)?);
    if state.base == before.base {
        lines.extend(describe_work(&checkout, &work, base)?);
    } else {
        lines.push(format!(
            "  the base moves from {} to {}, and the change is now:",
            short(before.base),
            short(state.base)
        ));
        lines.extend(describe_work(&checkout, &work, state.base)?);
    }
    lines.extend(project.storage_warning());
    aside(lines.join("\n"));
    if !args.yes {
        confirm("Send it?")?;
    }
    introduce(client, &checkout.root).await;
    let outgoing = Outgoing {
        repo: &checkout.repo,
        previous: base,
        previous_state: &before,
        tree: work.tree,
        state: &state,
        author,
        live: None,
    };
    let uploaded = outgoing.upload(client, &limits).await?;
    let commit = uploaded.commit;
    let snapshot = work.describe(commit.into(), uploaded.pack_id.clone());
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
    // Should this fail, the next push fetches it.
    let _ = outgoing.keep(uploaded);
    if out.json {
        return print_json(&to_json(&conversation)?);
    }
    say(format!(
        "Your files are now the checkpoint {}.",
        short(commit)
    ))?;
    task_status::print_choices(client, &conversation).await
}
