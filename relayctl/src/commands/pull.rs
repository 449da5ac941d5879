use std::path::PathBuf;

use git2::{BranchType, Repository};
use relay_proto::{
    Refusal,
    ids::{CommitId, short},
    packs,
};
use serde_json::json;

use crate::{client::Client, output::Output};

/// Bring a checkpoint into a clone, as a branch. Its files and index are not touched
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
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let repo = Repository::discover(&args.into).map_err(|error| {
        Refusal::invalid(format!("cannot open {} as a Git repository: {}", args.into.display(), error.message()))
            .hint("Run this in a clone of the project, or name one with --into. An empty `git init` will do")
    })?;
    let conversation = client.conversation(&args.conversation).await?.conversation;
    let bar = out.progress("Fetching")?;
    let progress = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let commit = packs::fetch(
        client.channel.clone(),
        repo.commondir(),
        &conversation,
        args.checkpoint.as_deref().unwrap_or_default(),
        packs::Bounds::LOOSE,
        progress,
    )
    .await?;
    bar.finish_and_clear();

    let usual = format!("relay/{}", short(&conversation));
    let particular = format!("{usual}-{}", short(commit));
    for branch in args.checkpoint.is_none().then_some(&usual).into_iter().chain([&particular]) {
        if advance(&repo, branch, commit)? {
            return out.report(
                json!({"branch": branch, "commit": commit}),
                format!("The branch {branch} is at {}. Check it out with: git switch {branch}", short(commit)),
            );
        }
    }
    Err(Refusal::wrong_state(format!("the branch {particular} has other commits, and was left alone"))
        .hint(format!("The commit is here: `git branch NAME {commit}`"))
        .into())
}

/// Points the branch at the commit, unless that would drop commits from it or change what is checked out.
fn advance(repo: &Repository, name: &str, commit: CommitId) -> anyhow::Result<bool> {
    let target = repo.find_commit(commit.0)?;
    match repo.find_branch(name, BranchType::Local).ok().and_then(|branch| branch.get().target()) {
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
    let linked =
        std::fs::read_dir(repo.commondir().join("worktrees")).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut heads = linked
        .chain([repo.commondir().to_owned()])
        .filter_map(|git_dir| std::fs::read_to_string(git_dir.join("HEAD")).ok());
    heads.any(|head| head.trim() == format!("ref: refs/heads/{name}"))
}
