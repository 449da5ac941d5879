use std::path::{Path, PathBuf};

use relay_git::checkout::{Checkout, Git, LocalClone};
use relay_home::Home;
use relay_packs::{GitState, descends, merge_base, tip_of};
use relay_proto::{
    Refusal,
    ids::{CommitId, ConversationId, short},
    text::{count, one_line},
};
use serde_json::json;

use crate::{client::Client, output::Output};

/// Bring a checkpoint into a clone, as a branch. Only --apply touches its files
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The clone
    #[arg(long, value_name = "DIR", default_value = ".")]
    into: PathBuf,
    /// A checkpoint or salvage commit, instead of the newest checkpoint
    #[arg(long, value_name = "COMMIT")]
    checkpoint: Option<String>,
    /// Merge it into the clone's files instead, uncommitted work and all, after saving a backup of
    /// them
    #[arg(long)]
    apply: bool,
    /// Check the branch out in this folder, as a Git worktree
    #[arg(long, value_name = "DIR", conflicts_with = "apply")]
    worktree: Option<PathBuf>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let clone = LocalClone::open(&args.into, "--into")?;
    let found = client.conversation(&args.conversation).await?;
    let conversation = found.conversation;
    let checkpoint = client
        .fetch(
            clone.repo.path(),
            &conversation,
            args.checkpoint.as_deref().unwrap_or_default(),
        )
        .await?;
    if args.apply {
        return apply(
            client,
            out,
            &Checkout::open(&args.into)?,
            conversation.parse()?,
            checkpoint,
            args.checkpoint.as_deref(),
        )
        .await;
    }
    let state = GitState::of(&clone.repo, checkpoint, found.base_commit.parse()?)?;
    let commit = tip_of(&clone.repo, checkpoint, &state)?;
    let worktree = args
        .worktree
        .as_deref()
        .map(std::path::absolute)
        .transpose()?;
    let usual = format!("relay/{}", short(&conversation));
    if let Some(folder) = worktree
        .as_deref()
        .filter(|folder| folder.join(".git").exists())
    {
        let branch = catch_up(&clone, folder, &usual, commit)?;
        let sentence = format!("{} is at {}.", folder.display(), short(commit));
        return out.report(
            json!({
                "branch": branch,
                "commit": commit,
                "checkpoint": checkpoint,
                "worktree": folder.to_string_lossy(),
            }),
            sentence,
        );
    }

    let particular = format!("{usual}-{}", short(commit));
    let work_trees = clone.git.run(&["worktree", "list", "--porcelain"])?;
    let is_checked_out = |branch: &str| {
        work_trees
            .lines()
            .any(|line| line.strip_prefix("branch refs/heads/") == Some(branch))
    };
    let is_free = |branch: &&String| worktree.is_none() || !is_checked_out(branch);
    for branch in args
        .checkpoint
        .is_none()
        .then_some(&usual)
        .filter(is_free)
        .into_iter()
        .chain([&particular])
    {
        match clone.git.resolve(&format!("refs/heads/{branch}"))? {
            Some(tip) if tip == commit => {}
            Some(tip) if is_checked_out(branch) || !can_move(&clone, branch, tip, commit)? => {
                continue;
            }
            _ => clone.git.set_ref(&format!("refs/heads/{branch}"), commit)?,
        }
        clone.git.set_ref(&pulled_ref(branch), commit)?;
        let mut json = json!({"branch": branch, "commit": commit, "checkpoint": checkpoint});
        let next = match &worktree {
            Some(folder) => {
                Git::at(&args.into).without_hooks().run(&[
                    "worktree",
                    "add",
                    "--",
                    &folder.to_string_lossy(),
                    branch,
                ])?;
                json["worktree"] = folder.to_string_lossy().into();
                format!(", checked out in {}.", folder.display())
            }
            None if is_checked_out(branch) => ", and is checked out.".to_owned(),
            None => format!(". Check it out with: git switch {branch}"),
        };
        return out.report(
            json,
            format!("The branch {branch} is at {}{next}", short(commit)),
        );
    }
    Err(Refusal::wrong_state(format!(
        "the branch {particular} has other commits, and was left alone"
    ))
    .hint(format!("The commit is here: `git branch NAME {commit}`"))
    .into())
}

async fn apply(
    client: &Client,
    out: Output,
    checkout: &Checkout,
    id: ConversationId,
    commit: CommitId,
    named: Option<&str>,
) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    let unrelated = || {
        Refusal::wrong_state("this checkout shares no history with the conversation")
            .hint("Use --worktree DIR, which leaves it alone")
    };
    let limits = client.limits().await?;
    let files = checkout.work(&limits)?.tree;
    let base = checkout
        .in_common(&home.checkouts_file(id), commit, files)?
        .ok_or_else(unrelated)?;
    // Salvage, or an older checkpoint, adds only its own changes, and undoes nothing that came
    // since.
    let is_aside = named.is_some() && !checkout.descends(commit, base);
    let base = if is_aside {
        merge_base(&checkout.repo, base, &[commit])?.ok_or_else(unrelated)?
    } else {
        base
    };
    let applied = checkout.apply(id, base, commit, &limits)?;
    if !is_aside {
        home.checkouts().note_conversation(&checkout.root, id)?;
        checkout.note_shared(&home.checkouts_file(id), commit)?;
    }

    let mut json = serde_json::to_value(&applied)?;
    json["branch"] = json!(null);
    json["commit"] = json!(commit);
    json["checkpoint"] = json!(commit);
    let mut lines = vec![match applied.changed.len() {
        0 => format!(
            "Nothing in {} changes this checkout's files.",
            short(commit)
        ),
        changed => format!(
            "Merged {} into {}:",
            short(commit),
            count(changed as i64, "file")
        ),
    }];
    lines.extend(applied.changed.iter().map(|path| {
        let is_gone = checkout.root.join(path).symlink_metadata().is_err();
        format!(
            "  {}{}",
            one_line(path, usize::MAX),
            if is_gone { " (deleted)" } else { "" }
        )
    }));
    lines.extend(applied.backup.iter().map(|backup| {
        format!(
            "The files as they were: {backup}\nTo get one back: git restore --source={backup} -- \
             FILE"
        )
    }));
    out.report(json, lines.join("\n"))?;
    if applied.conflicts.is_empty() {
        return Ok(());
    }
    Err(Refusal::wrong_state(format!(
        "both sides changed {}: {:?}",
        count(applied.conflicts.len() as i64, "file"),
        applied.conflicts
    ))
    .hint(format!(
        "Edit the conflict markers in each. One with none keeps your version, or the one that was \
         not deleted; theirs is `git show {}:FILE`",
        short(commit)
    ))
    .into())
}

/// Moves an earlier pull's worktree forward, and returns its branch.
fn catch_up(
    clone: &LocalClone,
    folder: &Path,
    usual: &str,
    commit: CommitId,
) -> anyhow::Result<String> {
    let git = Git::at(folder).without_hooks();
    let branch = git.run(&["branch", "--show-current"])?;
    if !branch.starts_with(usual) {
        return Err(
            Refusal::wrong_state(format!("{} is another checkout", folder.display()))
                .hint("Name a new folder")
                .into(),
        );
    }
    let moved = if can_move(clone, &branch, git.require("HEAD")?, commit)? {
        git.ask(&[
            "checkout",
            "--no-overwrite-ignore",
            "-B",
            &branch,
            &commit.to_string(),
        ])?
    } else {
        Err("it has commits of its own".to_owned())
    };
    moved.map_err(|said| {
        Refusal::wrong_state(format!(
            "{} cannot simply move forward: {said}",
            folder.display()
        ))
        .hint("Run this there with --apply in place of --worktree")
    })?;
    git.set_ref(&pulled_ref(&branch), commit)?;
    Ok(branch)
}

/// Whether the branch can go from `tip` to `commit` and lose none of the person's own commits.
fn can_move(
    clone: &LocalClone,
    branch: &str,
    tip: CommitId,
    commit: CommitId,
) -> anyhow::Result<bool> {
    Ok(descends(&clone.repo, commit, tip) || clone.git.resolve(&pulled_ref(branch))? == Some(tip))
}

/// Records where a pull left the branch.
fn pulled_ref(branch: &str) -> String {
    format!("refs/relay/pulled/{}", branch.trim_start_matches("relay/"))
}
