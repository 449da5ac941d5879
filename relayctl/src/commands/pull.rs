use std::path::{Path, PathBuf};

use git2::{BranchType, Repository};
use relay_git::checkout::{Checkout, Git};
use relay_home::Home;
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
    let repo = Repository::discover(&args.into).map_err(|error| {
        Refusal::invalid(format!(
            "cannot open {} as a Git repository: {}",
            args.into.display(),
            error.message()
        ))
        .hint(
            "Run this in a clone of the project, or name one with --into. An empty `git init` \
             will do",
        )
    })?;
    let conversation = client.conversation(&args.conversation).await?.conversation;
    let commit = client
        .fetch(
            out,
            repo.commondir(),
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
            commit,
            args.checkpoint.as_deref(),
        )
        .await;
    }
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
        let branch = catch_up(folder, &usual, commit)?;
        let sentence = format!("{} is at {}.", folder.display(), short(commit));
        return out.report(
            json!({"branch": branch, "commit": commit, "worktree": folder.to_string_lossy()}),
            sentence,
        );
    }

    let particular = format!("{usual}-{}", short(commit));
    let is_free = |branch: &&String| worktree.is_none() || !is_checked_out(&repo, branch);
    for branch in args
        .checkpoint
        .is_none()
        .then_some(&usual)
        .filter(is_free)
        .into_iter()
        .chain([&particular])
    {
        if !advance(&repo, branch, commit)? {
            continue;
        }
        let mut json = json!({"branch": branch, "commit": commit});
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
            None if is_checked_out(&repo, branch) => ", and is checked out.".to_owned(),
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
    let base = checkout
        .in_common(&home.checkouts_file(id), commit)?
        .ok_or_else(|| {
            Refusal::wrong_state("this checkout shares no history with the conversation")
                .hint("Use --worktree DIR, which leaves it alone")
        })?;
    // Salvage, or an older checkpoint, adds only its own changes, and undoes nothing that came
    // since.
    let is_aside = named.is_some() && !checkout.descends(commit, base);
    let base = if is_aside {
        CommitId(checkout.repo.merge_base(base.0, commit.0)?)
    } else {
        base
    };
    let applied = checkout.apply(id, base, commit, &client.limits().await?)?;
    if !is_aside {
        checkout.note_shared(&home.checkouts_file(id), commit)?;
    }

    let mut json = serde_json::to_value(&applied)?;
    json["branch"] = json!(null);
    json["commit"] = json!(commit);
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
fn catch_up(folder: &Path, usual: &str, commit: CommitId) -> anyhow::Result<String> {
    let git = Git::at(folder).without_hooks();
    let branch = git.run(&["branch", "--show-current"])?;
    if !branch.starts_with(usual) {
        return Err(
            Refusal::wrong_state(format!("{} is another checkout", folder.display()))
                .hint("Name a new folder")
                .into(),
        );
    }
    git.ask(&[
        "merge",
        "--ff-only",
        "--no-overwrite-ignore",
        &commit.to_string(),
    ])?
    .map_err(|said| {
        Refusal::wrong_state(format!(
            "{} cannot simply move forward: {said}",
            folder.display()
        ))
        .hint("Run this there with --apply in place of --worktree")
    })?;
    Ok(branch)
}

/// Points the branch at the commit, unless that would drop commits from it or change what is
/// checked out.
fn advance(repo: &Repository, name: &str, commit: CommitId) -> anyhow::Result<bool> {
    let target = repo.find_commit(commit.0)?;
    match repo
        .find_branch(name, BranchType::Local)
        .ok()
        .and_then(|branch| branch.get().target())
    {
        None => Ok(repo.branch(name, &target, false).map(|_| true)?),
        Some(tip) if tip == commit.0 => Ok(true),
        Some(tip) if repo.graph_descendant_of(commit.0, tip)? && !is_checked_out(repo, name) => {
            Ok(repo.branch(name, &target, true).map(|_| true)?)
        }
        Some(_) => Ok(false),
    }
}

/// In any of the repository's work trees.
fn is_checked_out(repo: &Repository, name: &str) -> bool {
    let linked = std::fs::read_dir(repo.commondir().join("worktrees"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut heads = linked
        .chain([repo.commondir().to_owned()])
        .filter_map(|git_dir| std::fs::read_to_string(git_dir.join("HEAD")).ok());
    heads.any(|head| head.trim() == format!("ref: refs/heads/{name}"))
}
