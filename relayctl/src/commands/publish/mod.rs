mod branch;
mod pull_request;

use std::path::PathBuf;

use anyhow::Context;
use git2::Repository;
use relay_git::checkout::Git;
use relay_proto::{
    Refusal,
    ids::short,
    text::{count, one_line, slug},
    v1::CheckpointKind,
};
use serde_json::json;

use self::branch::Branch;
use crate::{
    client::Client,
    output::{Output, aside, say},
};

/// Push a conversation as a tidy branch with your own Git, and open or update its pull request with `gh`
///
/// It is safe to repeat: the branch only ever grows, and your clone's files and branches are not touched.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The clone to push from
    #[arg(long, value_name = "DIR", default_value = ".")]
    from: PathBuf,
    /// One of the clone's remotes
    #[arg(long, value_name = "NAME", default_value = "origin")]
    remote: String,
    /// The branch on the remote [default: relay/CONV-TITLE]
    #[arg(long, value_name = "NAME")]
    branch: Option<String>,
    /// The branch that a new pull request is for [default: the repository's]
    #[arg(long, value_name = "BRANCH")]
    base: Option<String>,
    /// The title of a new pull request [default: the start of the first request]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Open it as a draft
    #[arg(long)]
    draft: bool,
    /// Only push, and print the text
    #[arg(long, conflicts_with_all = ["base", "draft"])]
    no_pr: bool,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let (git, it) = (
        Git::at(&args.from),
        client.conversation(&args.conversation).await?,
    );
    let id = short(&it.conversation);
    git.ask(&["remote", "get-url", "--", &args.remote])?
        .map_err(|said| {
            Refusal::not_found(format!(
                "{} has no remote {:?} to push to ({said})",
                args.from.display(),
                args.remote
            ))
            .hint("Run this in a clone of the project, or give --from or --remote")
        })?;
    let name = args.branch.clone().unwrap_or_else(|| {
        format!("relay/{id}-{}", slug(&it.title, 30))
            .trim_end_matches('-')
            .to_owned()
    });
    git.ask(&["check-ref-format", &format!("refs/heads/{name}")])?
        .map_err(|_| {
            Refusal::invalid(format!("{name:?} cannot be a branch's name"))
                .hint("Choose another --branch")
        })?;

    let checkpoints = client.checkpoints(&it.conversation).await?;
    let last = checkpoints
        .iter()
        .rfind(|checkpoint| checkpoint.checkpoint_kind() == CheckpointKind::Final);
    let last = last.ok_or_else(|| {
        Refusal::wrong_state("the conversation has no final checkpoint yet")
            .hint(format!("Wait for its task, or run `relayctl pause {id}`"))
    })?;
    let repo = Repository::discover(&args.from)?;
    let newest = client
        .fetch(out, repo.commondir(), &it.conversation, &last.commit)
        .await?;
    let events = client.transcript(&it.conversation).await?;
    let branch = Branch {
        git: &git,
        repo: &repo,
        remote: &args.remote,
        name: &name,
        me: &client.me,
    };
    let (commit, added) = branch.publish(&it, &checkpoints, &events, newest)?;
    aside(match added {
        0 => format!("{name} on {} has it all already.", args.remote),
        _ => format!(
            "Pushed {} to {name} on {}.",
            count(added as i64, "commit"),
            args.remote
        ),
    });
    if !it.state().is_finished() {
        aside(format!(
            "The task is {}, so that is the work up to its last final checkpoint.",
            it.state()
        ));
    }

    let (title, text) = (
        args.title
            .clone()
            .unwrap_or_else(|| one_line(&it.title, 72)),
        pull_request::text(&it, &events, last),
    );
    let mut url = None;
    if let Some(gh) = which::which("gh").ok().filter(|_| !args.no_pr) {
        let opened = pull_request::open_or_update(&gh, &args, &name, (&title, &text));
        url =
            Some(opened.with_context(|| {
                format!("{name} is pushed, but has no up-to-date pull request")
            })?);
    } else if !args.no_pr {
        aside("`gh` is not installed, so here is the text for a pull request:\n");
    }
    if out.json {
        return out.report(json!({"remote": args.remote, "branch": name, "commit": commit, "added": added, "title": title, "text": text, "url": url}), "");
    }
    say(url.unwrap_or_else(|| format!("{title}\n\n{text}")))
}
