//! The arguments of `publish`.

use std::path::PathBuf;

/// Push a conversation as a tidy branch with your own Git, and open or update its pull request with
/// `gh`
///
/// It first shows what it will push. It is safe to repeat: commits that others have pushed to the
/// branch are kept, and your clone's files and branches are not touched.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    pub(super) conversation: String,
    /// The clone to push from
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub(super) from: PathBuf,
    /// One of the clone's remotes
    #[arg(long, value_name = "NAME", default_value = "origin")]
    pub(super) remote: String,
    /// The branch on the remote [default: relay/CONV-TITLE]
    #[arg(long, value_name = "NAME")]
    pub(super) branch: Option<String>,
    /// The branch that a new pull request is for [default: the project's]
    #[arg(long, value_name = "BRANCH")]
    pub(super) base: Option<String>,
    /// The title of a new pull request [default: the start of the first request]
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,
    /// Open it as a draft
    #[arg(long)]
    pub(super) draft: bool,
    /// Only push, and print the text
    #[arg(long, conflicts_with_all = ["base", "draft"])]
    pub(super) no_pr: bool,
    /// Only show what would be pushed, and the text
    #[arg(long)]
    pub(super) dry_run: bool,
    /// Make one commit of it all
    #[arg(long)]
    pub(super) squash: bool,
    /// The message for the uncommitted work, or with --squash for the one commit
    #[arg(long, short, value_name = "TEXT", value_parser = message)]
    pub(super) message: Option<String>,
    /// Do not ask first, even on a terminal
    #[arg(long, short)]
    pub(super) yes: bool,
}

fn message(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "" => Err("a commit's message cannot be empty"),
        message => Ok(message.to_owned()),
    }
}
