use std::path::PathBuf;

use relay_checkouts::projects::{add_commit, find_project, stored_commits};
use relay_git::checkout::Checkout;
use relay_proto::{
    Refusal,
    ids::{CommitId, short},
    json::to_json,
    v1::{self, Role},
};

use crate::{
    client::{Client, call},
    output::{Output, aside},
};

/// Move the commit that conversations start from where the starter has no clone, as in a browser
#[derive(clap::Args)]
pub struct Args {
    /// [default: the project whose history the clone has]
    name: Option<String>,
    /// The clone
    #[arg(long, value_name = "DIR", default_value = ".")]
    from: PathBuf,
    /// A branch, tag or commit, such as origin/main
    #[arg(long = "ref", value_name = "REF", default_value = "HEAD")]
    revision: String,
    /// Take it even if it does not come from the project's commit
    #[arg(long)]
    force: bool,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let checkout = Checkout::open(&args.from)?;
    let project = find_project(client, &checkout, args.name.as_deref()).await?;
    // The coordinator would refuse this too, but only after the upload.
    if project.role() != Role::Maintainer {
        return Err(Refusal::forbidden(format!(
            "only a maintainer of {} can sync it",
            project.name
        ))
        .hint(
            "Ask one, or start from your own checkout with `relayctl start PROJECT PROMPT --from \
             .`",
        )
        .into());
    }
    let commit = checkout.git.require(&args.revision)?;
    let old: CommitId = project.commit.parse()?;
    if !args.force && !checkout.descends(commit, old) {
        return Err(Refusal::wrong_state(format!(
            "{} does not come from the project's commit, {}",
            args.revision,
            short(old)
        ))
        .hint(
            "Run `git pull` first, or name another with --ref. If the history was rewritten, add \
             --force",
        )
        .into());
    }
    if let Some(history) =
        checkout.history(commit, &stored_commits(client, &project.name).await?)?
    {
        add_commit(client, &project.name, commit, &history).await?;
    }
    let request = v1::UpdateProjectRequest {
        name: project.name,
        commit: Some(commit.into()),
        // Another history is another branch's.
        branch: super::import::branch_of(&checkout.git, &args.revision)?
            .filter(|_| !checkout.descends(commit, old)),
        ..Default::default()
    };
    let project = call!(client.projects().update_project, request)?
        .project
        .unwrap_or_default();
    let change = if commit == old {
        "as before".to_owned()
    } else {
        format!("and no longer from {}", short(old))
    };
    out.report(
        to_json(&project)?,
        format!(
            "New conversations of {} start from {}, {change}.",
            project.name,
            short(commit)
        ),
    )?;

    let upstream = checkout
        .git
        .resolve(&format!("{}@{{upstream}}", args.revision))?;
    if upstream.is_some_and(|upstream| !checkout.descends(commit, upstream)) {
        aside(
            "Its upstream branch has newer commits. To have those too, run `git pull` and sync \
             again.",
        );
    }
    Ok(())
}
