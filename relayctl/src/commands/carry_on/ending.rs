//! What `continue` says once the work is laid out, and opening the agent.

use std::{os::unix::process::CommandExt, path::Path, process::Command};

use relay_agents::AgentKind;
use relay_checkouts::preview::some_of;
use relay_git::checkout::{Checkout, LaidOut};
use relay_proto::v1::{self, LeftOutReason};

use super::thread::Opened;

pub fn afterwards(
    checkout: &Checkout,
    conversation: &v1::Conversation,
    project: &v1::Project,
    laid_out: Option<&LaidOut>,
) -> Vec<String> {
    let root = checkout.root.display();
    let mut lines = vec![match laid_out {
        Some(laid_out) => format!("The work is in {root}, on the branch {}.", laid_out.branch),
        None => format!("{root} has the work already, and is as you left it."),
    }];
    let left_out = conversation
        .checkpoint
        .iter()
        .flat_map(|checkpoint| &checkpoint.left_out);
    let is_missing =
        |left: &&v1::LeftOut| checkout.root.join(&left.path).symlink_metadata().is_err();
    let (ignored, others): (Vec<_>, Vec<_>) = left_out
        .filter(is_missing)
        .partition(|left| matches!(left.reason(), LeftOutReason::Ignored | LeftOutReason::SetUp));
    let missing = others.into_iter().chain(ignored.into_iter().take(5));
    let named = some_of(missing.map(|left| format!("{} ({})", left.path, left.reason())));
    if !named.is_empty() {
        lines.push("These did not travel, and you may need your own:".to_owned());
        lines.extend(named);
    }
    lines.extend(
        project
            .setup
            .iter()
            .map(|line| format!("The project's set-up command, which Relay has not run: {line}")),
    );
    lines
}

/// For the question that comes first.
pub fn destination(agent: Option<AgentKind>, folder: &Path) -> String {
    let with = agent.map(|agent| format!(", with {agent} (--agent chooses another)"));
    format!("{}{}", folder.display(), with.unwrap_or_default())
}

pub fn knows_the_story(agent: AgentKind, opened: &Opened) -> String {
    let which = if opened.is_new {
        "A new thread"
    } else {
        "Your earlier thread"
    };
    format!(
        "{which} of {agent} knows the story. To pass it on: relayctl handoff --back, or --to NAME"
    )
}

pub fn how_to_open(agent: AgentKind, opened: &Opened) -> anyhow::Result<String> {
    Ok(format!(
        "Open it with: cd {} && {} {}",
        shlex::try_quote(&opened.folder.to_string_lossy())?,
        agent.name(),
        agent.resume_arguments(&opened.thread).join(" ")
    ))
}

/// The agent takes this process's place, so this returns only if it cannot start.
pub fn launch(agent: AgentKind, opened: &Opened) -> anyhow::Error {
    let arguments = agent.resume_arguments(&opened.thread);
    let error = Command::new(agent.name())
        .args(arguments)
        .current_dir(&opened.folder)
        .env("PWD", &opened.folder)
        .exec();
    anyhow::Error::from(error).context(format!("start `{} {}`", agent.name(), arguments.join(" ")))
}
