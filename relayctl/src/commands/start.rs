use std::path::{Path, PathBuf};

use relay_checkouts::{Files, Share};
use relay_git::checkout::{Checkout, Git, has_uncommitted_changes};
use relay_home::Home;
use relay_program::explain;
use relay_proto::v1;

use super::{follow::Following, prompt};
use crate::{
    client::{Client, call},
    images::{Destination, ImageFiles},
    output::{Output, aside},
    upstream,
};

/// Open a conversation on a worker of yours
#[derive(clap::Args)]
pub struct Args {
    project: String,
    /// What the agent should do, or - to read that from standard input
    prompt: String,
    /// The worker of yours to run it on
    #[arg(long, value_name = "NAME")]
    worker: Option<String>,
    /// A shell line to use in place of the project's check, in this conversation
    #[arg(long, value_name = "CMD")]
    check: Option<String>,
    /// Start from this checkout's branch and uncommitted work, and not from upstream
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    #[command(flatten)]
    images: ImageFiles,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let worker = args.worker.unwrap_or_default();
    let check = args.check.unwrap_or_default();
    let mut request = v1::StartRequest {
        images: args
            .images
            .send(client, Destination::Project(&args.project))
            .await?,
        project: args.project,
        prompt: prompt::read(args.prompt)?,
        worker,
        check,
        checkout: None,
    };
    let mut share = None;
    if let Some(folder) = &args.from {
        let project = client.project(&request.project).await?;
        let files = Files::read(client, Checkout::open(folder)?, project).await?;
        let share = share.insert(Share::first(client, files).await?);
        share.begin_in(folder);
        aside(format!(
            "Shared with the members of {}:\n{}",
            request.project,
            share.preview()?.join("\n")
        ));
        request.checkout = Some(share.send(client).await?);
    } else {
        let project = client.project(&request.project).await?;
        match upstream::newest_commit(client, out, &project).await {
            Ok(newest) => {
                request.checkout = newest.map(|commit| v1::Checkout {
                    commit: commit.into(),
                    snapshot: None,
                })
            }

            Err(error) => aside(format!(
                "It starts from the project's commit, and not from this clone's newer one: {}",
                explain(&error)
            )),
        }
    }
    let conversation = call!(client.conversations().start, request.clone())?
        .conversation
        .unwrap_or_default();
    match share.zip(request.checkout) {
        Some((share, sent)) => share.remember(
            &Home::from_environment()?,
            &conversation.conversation,
            &sent,
        )?,
        None if !out.json && is_beyond(&conversation.base_commit) => {
            aside(
                "This checkout has work that it starts without. To start from that, add: --from .",
            );
        }
        None => {}
    }
    args.following
        .proceed(client, out, Some(conversation), Some(0))
        .await
}

/// Whether this is run in a clone of the project that has work beyond that commit.
fn is_beyond(commit: &str) -> bool {
    let git = Git::at(Path::new("."));
    let says = |arguments: &[&str]| git.ask(arguments).ok().and_then(Result::ok);
    says(&["cat-file", "-e", commit]).is_some()
        && (says(&["merge-base", "--is-ancestor", "HEAD", commit]).is_none()
            || has_uncommitted_changes(Path::new(".")).unwrap_or(false))
}
