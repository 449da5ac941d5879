mod args;
mod branch;
mod pull_request;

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

pub use self::args::Args;
use self::branch::Branch;
use crate::{
    client::Client,
    output::{Output, aside, say},
};

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let git = Git::at(&args.from);
    let conversation = client.conversation(&args.conversation).await?;
    let id = short(&conversation.conversation);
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
        format!("relay/{id}-{}", slug(&conversation.title, 30))
            .trim_end_matches('-')
            .to_owned()
    });
    git.ask(&["check-ref-format", &format!("refs/heads/{name}")])?
        .map_err(|_| {
            Refusal::invalid(format!("{name:?} cannot be a branch's name"))
                .hint("Choose another --branch")
        })?;

    let checkpoints = client.checkpoints(&conversation.conversation).await?;
    let last = checkpoints
        .iter()
        .rfind(|checkpoint| checkpoint.checkpoint_kind() == CheckpointKind::Final);
    let last = last.ok_or_else(|| {
        Refusal::wrong_state("the conversation has no final checkpoint yet")
            .hint(format!("Wait for its task, or run `relayctl pause {id}`"))
    })?;
    let repo = Repository::discover(&args.from)?;
    let newest = client
        .fetch(
            out,
            repo.commondir(),
            &conversation.conversation,
            &last.commit,
        )
        .await?;
    let events = client.transcript(&conversation.conversation).await?;
    let branch = Branch {
        git: &git,
        repo: &repo,
        remote: &args.remote,
        name: &name,
        me: &client.me,
    };
    let (commit, added) = branch.publish(&conversation, &checkpoints, &events, newest)?;
    aside(match added {
        0 => format!("{name} on {} has it all already.", args.remote),
        _ => format!(
            "Pushed {} to {name} on {}.",
            count(added as i64, "commit"),
            args.remote
        ),
    });
    if !conversation.state().is_finished() {
        aside(format!(
            "The task is {}, so that is the work up to its last final checkpoint.",
            conversation.state()
        ));
    }

    let title = args
        .title
        .clone()
        .unwrap_or_else(|| one_line(&conversation.title, 72));
    let text = pull_request::text(&conversation, &events, last);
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
        return out.report(
            json!({
                "remote": args.remote,
                "branch": name,
                "commit": commit,
                "added": added,
                "title": title,
                "text": text,
                "url": url,
            }),
            "",
        );
    }
    say(url.unwrap_or_else(|| format!("{title}\n\n{text}")))
}
