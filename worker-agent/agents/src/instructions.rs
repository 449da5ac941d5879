//! What every agent is told of working under Relay.

use crate::environment::Permissions;

/// `project` is the text of the project's own instruction files.
pub fn instructions(permissions: &Permissions, project: Option<&str>) -> String {
    let network = if permissions.network {
        "with the network"
    } else {
        "with no network"
    };
    let leaving = if permissions.ask_to_escalate {
        "A request to leave the sandbox interrupts a person and may take minutes, so make one only \
         if there is no other way, and say why."
    } else {
        "Nothing can leave the sandbox."
    };
    let mut text = format!(
        "You are working under Relay, in a sandbox {network}. {leaving} Relay saves the files, the \
         current branch with its commits, and the index, but no stash and no other branch. Commit \
         if you are asked to; you cannot push. `git diff upstream` shows the change so far."
    );
    if let Some(project) = project {
        text += &format!("\n\nThe project's instructions:\n\n{project}");
    }
    text
}
