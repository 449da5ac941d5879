mod args;
mod branch;
mod description;
mod gh;
mod preview;
mod template;

use anyhow::Context;
use relay_checkouts::own_identity;
use relay_git::checkout::{LocalClone, Upstream};
use relay_packs::{GitState, commits_between, newest_merged, subject_of, tip_of};
use relay_proto::{
    Refusal,
    ids::{CommitId, short},
    text::{count, one_line},
    v1::{self, CheckpointKind},
};
use serde_json::json;

pub use self::args::Args;
use self::{
    branch::{RemoteBranch, Source},
    description::Description,
    gh::PullRequest,
    preview::Preview,
};
use crate::{
    client::Client,
    git_identity::People,
    output::{Output, aside, confirm, say},
    tidy::{Tidy, published_ref},
    upstream,
};

const TITLE_BYTES: usize = 72;

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?;
    let clone = LocalClone::open(&args.from, "--from")?;
    require_remote(&clone, &args)?;
    let checkpoints = client.checkpoints(&conversation.conversation).await?;
    let last = last_final(&conversation, &checkpoints)?;
    let checkpoint = client
        .fetch(clone.repo.path(), &conversation.conversation, &last.commit)
        .await?;
    let state = GitState::of(&clone.repo, checkpoint, conversation.base_commit.parse()?)?;
    let project = client.project(&conversation.project).await?;
    let upstream = upstream::fetch(&clone, &project)?;
    let events = client.transcript(&conversation.conversation).await?;
    let tidy = Tidy {
        clone: &clone,
        git: &clone
            .git
            .clone()
            .or_as(&own_identity(client, &clone.git)?)?,
        people: &People::of(client, &clone.git, &project.name).await?,
        conversation: &conversation,
        checkpoints: &checkpoints,
        events: &events,
        message: args.message.as_deref(),
    };

    let branch = RemoteBranch::find(&clone, &args, &conversation, &state, upstream.as_ref())?;
    let title = title(&args, &conversation);
    let source = Source {
        base: state.base,
        tip: tip_of(&clone.repo, checkpoint, &state)?,
        upstream: upstream.as_ref().map(|upstream| upstream.commit),
        squash: args
            .squash
            .then(|| args.message.as_deref().unwrap_or(&title)),
    };
    require_change(&clone, &conversation, &source)?;
    let merged = merged_part(&clone, &source, upstream.as_ref())?;
    let is_all_merged = merged
        .as_ref()
        .is_some_and(|(commit, _)| *commit == source.tip);
    let commit = match branch.tip {
        Some(tip) if is_all_merged => tip,
        _ => branch.next_tip(&tidy, &source)?,
    };
    let mut preview = Preview::of(&clone, source.base, branch.tip, commit)?;
    preview.note_left_behind(last);
    if args.message.is_some() && !args.squash && source.tip == state.head {
        aside("All the work is committed, so --message names no commit. --squash makes one of it.");
    }
    if !conversation.state().is_finished() {
        aside(format!(
            "The task is {}, so this is the work up to its last final checkpoint.",
            conversation.state()
        ));
    }
    let id = short(&conversation.conversation);
    if let Some((_, name)) = &merged {
        let part = if is_all_merged {
            "all of this work"
        } else {
            "some of this work"
        };
        preview.warnings.push(format!(
            "{name} has {part} already: run `relayctl rebase {id}`"
        ));
    }
    match merged.filter(|_| is_all_merged) {
        Some((_, name)) => {
            preview.commits.clear();
            aside(format!(
                "{name} has all of this work already, so nothing was pushed."
            ));
        }
        None => push(&clone, &args, &branch, commit, &preview)?,
    }
    if !args.dry_run && !args.squash {
        clone.git.set_ref(&published_ref(&id), commit)?;
    }

    let commits = commits_between(&clone.repo, [source.base.0], commit.0)?;
    let subjects: Vec<_> = commits
        .iter()
        .filter(|commit| commit.parent_count() == 1)
        .map(subject_of)
        .collect();
    let description = Description::of(&conversation, &events, last, &subjects);
    let text = description.fill(template::find(&clone, commit)?.as_deref());
    let request = PullRequest {
        args: &args,
        branch: &branch.name,
        title: &title,
        text: &text,
        description: &description,
        project: &project,
        upstream: upstream.as_ref(),
    };
    if is_all_merged && !out.json {
        return Ok(());
    }
    let url = if is_all_merged {
        None
    } else {
        open(&clone, &request)?
    };
    if !out.json {
        return say(url.unwrap_or_else(|| format!("{title}\n\n{text}")));
    }
    let mut json = serde_json::to_value(&preview)?;
    json["remote"] = json!(args.remote);
    json["branch"] = json!(branch.name);
    json["commit"] = json!(commit);
    json["added"] = json!(preview.commits.len());
    json["dry_run"] = json!(args.dry_run);
    json["title"] = json!(title);
    json["text"] = json!(text);
    json["url"] = json!(url);
    out.report(json, "")
}

fn require_remote(clone: &LocalClone, args: &Args) -> anyhow::Result<()> {
    clone
        .git
        .ask(&["remote", "get-url", "--", &args.remote])?
        .map_err(|said| {
            Refusal::not_found(format!(
                "{} has no remote {:?} to push to ({said})",
                args.from.display(),
                args.remote
            ))
            .hint("Run this in a clone of the project, or give --from or --remote")
        })?;
    Ok(())
}

fn last_final<'a>(
    conversation: &v1::Conversation,
    checkpoints: &'a [v1::Checkpoint],
) -> Result<&'a v1::Checkpoint, Refusal> {
    let last = checkpoints
        .iter()
        .rfind(|checkpoint| checkpoint.checkpoint_kind() == CheckpointKind::Final);
    last.ok_or_else(|| {
        Refusal::wrong_state("the conversation has no final checkpoint yet").hint(format!(
            "Wait for its task, or run `relayctl pause {}`",
            short(&conversation.conversation)
        ))
    })
}

fn require_change(
    clone: &LocalClone,
    conversation: &v1::Conversation,
    source: &Source<'_>,
) -> anyhow::Result<()> {
    if clone.repo.find_commit(source.tip.0)?.tree_id()
        == clone.repo.find_commit(source.base.0)?.tree_id()
    {
        return Err(Refusal::wrong_state("the conversation has changed no file")
            .hint(format!(
                "See `relayctl show {}`",
                short(&conversation.conversation)
            ))
            .into());
    }
    Ok(())
}

/// The newest commit of the work that a remote's upstream branch has merged, and that branch's
/// name.
fn merged_part(
    clone: &LocalClone,
    source: &Source<'_>,
    upstream: Option<&Upstream>,
) -> anyhow::Result<Option<(CommitId, String)>> {
    let Some(upstream) = upstream.filter(|upstream| upstream.remote.is_some()) else {
        return Ok(None);
    };
    clone.require_files(source.base, upstream.commit)?;
    let merged = newest_merged(&clone.repo, source.base, source.tip, upstream.commit)?;
    Ok(merged.map(|commit| (commit, upstream.name())))
}

fn title(args: &Args, conversation: &v1::Conversation) -> String {
    let subject = args
        .message
        .as_deref()
        .and_then(|message| message.lines().next());
    args.title
        .clone()
        .unwrap_or_else(|| one_line(subject.unwrap_or(&conversation.title), TITLE_BYTES))
}

fn push(
    clone: &LocalClone,
    args: &Args,
    branch: &RemoteBranch,
    commit: CommitId,
    preview: &Preview,
) -> anyhow::Result<()> {
    let place = format!("{} on {}", branch.name, branch.remote);
    if branch.tip == Some(commit) {
        aside(format!("{place} has it all already."));
        return Ok(());
    }
    aside(preview.lines(&place).join("\n"));
    if let Some(own) = &branch.own_name
        && args.branch.is_none()
        && branch.tip.is_none()
    {
        aside(format!(
            "To push to its own branch instead, add: --branch {}",
            shlex::try_quote(own)?
        ));
    }
    if args.dry_run {
        aside("Nothing was pushed, since this is a dry run.");
        return Ok(());
    }
    if !args.yes {
        confirm("Push it?")?;
    }
    branch.push(clone, commit)?;
    aside(format!(
        "Pushed {} to {place}.",
        count(preview.commits.len() as i64, "commit")
    ));
    Ok(())
}

/// Returns the pull request's address, if there is to be one.
fn open(clone: &LocalClone, request: &PullRequest<'_>) -> anyhow::Result<Option<String>> {
    if request.args.no_pr || request.args.dry_run {
        return Ok(None);
    }
    let Ok(gh) = which::which("gh") else {
        aside("`gh` is not installed, so here is the text for a pull request:\n");
        return Ok(None);
    };
    let url = request.open_or_update(&gh, &clone.git);
    Ok(Some(url.with_context(|| {
        format!(
            "{} is pushed, but has no up-to-date pull request",
            request.branch
        )
    })?))
}
