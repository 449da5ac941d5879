//! The front page of the help: the everyday commands first, and the others in groups.

use clap::Command;

const EVERYDAY: [&str; 7] = [
    "init", "join", "handoff", "continue", "status", "track", "publish",
];
const GROUPS: [(&str, &[&str]); 5] = [
    (
        "Reading",
        &[
            "list",
            "search",
            "show",
            "context",
            "diff",
            "events",
            "checkpoints",
            "export",
            "web",
        ],
    ),
    (
        "Your checkout",
        &["pull", "push", "rebase", "adopt", "finish", "untrack"],
    ),
    (
        "Offers",
        &["offers", "decline", "suggestion", "cover", "decisions"],
    ),
    (
        "Workers",
        &[
            "start", "send", "follow", "attach", "accept", "takeover", "pause", "resume", "cancel",
            "approve", "deny", "worker",
        ],
    ),
    (
        "Set-up",
        &[
            "project",
            "account",
            "invite",
            "service-account",
            "rename",
            "archive",
            "delete",
            "audit",
            "outbox",
            "policy",
            "login",
            "logout",
            "whoami",
            "address",
            "doctor",
            "completions",
            "demo",
        ],
    ),
];
/// Shown only to someone who has used it.
const ROTA: (&str, &[&str]) = ("Shifts", &["rota"]);
const WIDTH: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Rota {
    Shown,
    Hidden,
}

pub fn arrange(command: Command, rota: Rota) -> Command {
    let groups = GROUPS.iter().chain((rota == Rota::Shown).then_some(&ROTA));
    let listing: String = groups.map(|(title, names)| group(title, names)).collect();
    let place = |name: &str| EVERYDAY.iter().position(|everyday| *everyday == name);
    command
        .mut_subcommands(|sub| match place(sub.get_name()) {
            Some(place) => sub.display_order(place),
            None => sub.hide(true),
        })
        .after_help(format!(
            "More commands:\n{listing}\n`relayctl help COMMAND` explains each."
        ))
}

/// Makes `CONV` optional wherever it is asked for, since the checkout has this conversation.
pub fn default_to(command: Command, conversation: &str) -> Command {
    let has_it = command
        .get_positionals()
        .any(|argument| argument.get_id() == "conversation");
    let is_followed = command.get_positionals().count() > 1;
    let command = command.mut_subcommands(|sub| default_to(sub, conversation));
    if !has_it {
        return command;
    }
    // Unlike `mut_arg`, this keeps the arguments in their order.
    let fill = |argument: clap::Arg| match argument.get_id().as_str() {
        "conversation" => argument
            .required(false)
            .default_value(conversation.to_owned()),
        _ => argument,
    };
    command.mut_args(fill).allow_missing_positional(is_followed)
}

fn group(title: &str, names: &[&str]) -> String {
    let mut lines = vec![format!("  {title:14}")];
    for name in names {
        match lines
            .last_mut()
            .filter(|line| line.len() + name.len() < WIDTH)
        {
            Some(line) => *line += &format!(" {name}"),
            None => lines.push(format!("  {:14} {name}", "")),
        }
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn each_command_is_in_one_group() {
        let grouped = GROUPS.iter().chain([&ROTA]).flat_map(|(_, names)| *names);
        let mut listed: Vec<_> = EVERYDAY.iter().chain(grouped).copied().collect();
        let command = crate::Cli::command();
        let shown = command.get_subcommands().filter(|sub| !sub.is_hide_set());
        let mut all: Vec<_> = shown.map(Command::get_name).collect();
        listed.sort_unstable();
        all.sort_unstable();
        assert_eq!(listed, all);
    }
}
