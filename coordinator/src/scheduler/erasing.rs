//! `relay-coordinator erase`: the one exception to the append-only transcript.

use std::io::Read;

use anyhow::Context;
use relay_proto::{
    Refusal,
    ids::{CommitId, Seq, TreeId, short},
    text::one_line,
    v1::{Act, event::Kind},
};

use super::{lock, save};
use crate::{
    checkpoints::{Cache, changed_where, find_commit},
    identity::find_any_conversation,
    rules::{
        Conversation, Head,
        erasure::{Erasure, Target, with_descendants},
    },
    store::{self, audit::Entry},
};

const ERASED_CONTEXT: &str =
    "This version of HANDOFF.md was erased by the coordinator's operator.\n";

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("what").args(["events", "matching_stdin", "checkpoints"]).required(true).multiple(true))]
pub struct Erase {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Erase each event that holds the text on standard input, and name the checkpoints that hold it
    #[arg(long)]
    matching_stdin: bool,
    /// Erase this event. May be repeated
    #[arg(long = "event", value_name = "SEQ")]
    events: Vec<Seq>,
    /// Erase this checkpoint or salvage, and every later one that was built on it. May be repeated
    #[arg(long = "checkpoint", value_name = "COMMIT")]
    checkpoints: Vec<String>,
    /// Only say what would be erased
    #[arg(long)]
    dry_run: bool,
}

/// Returns a report for the operator, which never repeats the text.
pub async fn erase(cache: &Cache, request: &Erase) -> anyhow::Result<String> {
    let text = request.matching_stdin.then(read_text).transpose()?;
    let target = Target {
        seqs: &request.events,
        text: text.as_deref(),
    };

    let mut tx = cache.store.snapshot().await?;
    let id = find_any_conversation(&mut tx, &request.conversation).await?;
    let before = store::conversations::load(&mut tx, id)
        .await?
        .context("load the conversation")?;
    let ([events, salvaged], parents) = (
        store::erasure::everything(&mut tx, id).await?,
        store::erasure::commits(&mut tx, id).await?,
    );
    let mut named = Vec::new();
    for prefix in &request.checkpoints {
        named.push(find_commit(&mut tx, &before, prefix, before.base).await?);
    }
    tx.commit().await?;
    if named.contains(&before.base) {
        return Err(
            Refusal::invalid("that commit is the project's import, and no checkpoint")
                .hint("Rewrite the repository's history, and import it as a new project")
                .into(),
        );
    }

    let [tombstones, salvaged] = target.tombstones(&events, &salvaged, before.now)?;
    let commits = with_descendants(&named, &parents);
    let (head, still_in_files) = examine_files(cache, &before, &parents, &commits, target).await?;
    let erasure = Erasure {
        tombstones,
        salvaged,
        commits,
        head,
    };
    let is_empty =
        erasure.tombstones.is_empty() && erasure.salvaged.is_empty() && erasure.commits.is_empty();
    if !request.dry_run && !is_empty {
        apply(cache, &before, &erasure, target, &events).await?;
    }

    let mut report = vec![format!(
        "{} {}.",
        if request.dry_run {
            "Would erase"
        } else {
            "Erased"
        },
        erasure.summary()
    )];
    for event in &erasure.tombstones {
        if let Some(Kind::Erased(erased)) = &event.kind {
            report.push(format!("  event {} ({})", event.seq, erased.was));
        }
    }
    report.extend(
        erasure
            .commits
            .iter()
            .map(|commit| format!("  checkpoint {}", short(commit))),
    );
    report.extend(
        head.map(|head| format!("The conversation continues from {}.", short(head.commit))),
    );
    report.extend(still_in_files);
    report.push(
        "Revoke the secret all the same: workers, clones, backups and the model provider may have it.".to_owned(),
    );
    Ok(report.join("\n"))
}

async fn apply(
    cache: &Cache,
    before: &Conversation,
    erasure: &Erasure,
    target: Target<'_>,
    events: &[relay_proto::v1::Event],
) -> anyhow::Result<()> {
    let (id, project, mut tx) = (before.id, before.project.id, cache.store.begin().await?);
    let mut conversation = lock(&mut tx, id).await?;
    let has_moved_on = (conversation.last_seq, conversation.head) != (before.last_seq, before.head);
    conversation.erase(erasure, target, events)?;
    if has_moved_on {
        return Err(Refusal::wrong_state(
            "the conversation changed meanwhile, so nothing was erased",
        )
        .hint("Run this again")
        .into());
    }
    Entry::new(None, Act::Erased, id)
        .project(project)
        .detail(erasure.summary())
        .record(&mut tx)
        .await?;
    store::erasure::bury(&mut tx, id, &erasure.tombstones, &erasure.salvaged).await?;
    store::erasure::clear_copies(&mut tx, id, ERASED_CONTEXT).await?;
    if !erasure.commits.is_empty() {
        store::erasure::drop_commits(&mut tx, project, id, &erasure.commits).await?;
    }
    save(&mut tx, &conversation).await?;
    tx.commit().await?;
    if erasure.commits.is_empty() {
        Ok(())
    } else {
        cache.forget(project)
    }
}

/// The head that is left if the present one is among `erased`, and a line for each other commit that holds the text.
async fn examine_files(
    cache: &Cache,
    conversation: &Conversation,
    parents: &[(CommitId, CommitId)],
    erased: &[CommitId],
    target: Target<'_>,
) -> anyhow::Result<(Option<Head>, Vec<String>)> {
    let all: Vec<_> = parents.iter().map(|(commit, _)| *commit).collect();
    let repo = cache.holding(conversation.project.id, &all).await?;
    let mut commit = conversation.head.commit;
    while let Some((_, parent)) = parents
        .iter()
        .find(|(child, _)| *child == commit && erased.contains(child))
    {
        commit = *parent;
    }
    let head = match commit == conversation.head.commit {
        true => None,
        false => Some(Head {
            commit,
            tree: TreeId(repo.find_commit(commit.0)?.tree_id()),
        }),
    };
    let mut lines = Vec::new();
    for (commit, parent) in parents
        .iter()
        .filter(|(commit, _)| target.text.is_some() && !erased.contains(commit))
    {
        if let Some(path) =
            changed_where(&repo, *parent, *commit, |bytes| target.is_in(bytes))?.first()
        {
            let path = if target.is_in(path.as_bytes()) {
                "a file's name".to_owned()
            } else {
                one_line(path, 200)
            };
            lines.push(format!(
                "The text is still in {path}. To erase that checkpoint and all later ones, add --checkpoint {}",
                short(commit)
            ));
        }
    }
    Ok((head, lines))
}

/// From standard input, so that the secret is in no shell's history and no list of processes.
fn read_text() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin()
        .read_to_end(&mut bytes)
        .context("read the text from standard input")?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.trim().to_owned())
}
