//! Keeps `docs/cli.md` complete, and shows each change to the help.

use clap::{Command, CommandFactory};

fn check(command: &Command, path: &str, reference: &str) {
    if command.has_subcommands() {
        return command
            .get_subcommands()
            .filter(|sub| !sub.is_hide_set())
            .for_each(|sub| check(sub, &format!("{path} {}", sub.get_name()), reference));
    }
    let row = reference.lines().find(|line| {
        [" ", "`"]
            .iter()
            .any(|end| line.starts_with(&format!("| `{path}{end}")))
    });
    let row = row.unwrap_or_else(|| panic!("docs/cli.md has no row for `{path}`"));
    for flag in command
        .get_arguments()
        .filter_map(|argument| argument.get_long())
    {
        assert!(
            row.contains(&format!("--{flag}")) || ["detach", "follow"].contains(&flag),
            "the row for `{path}` lacks --{flag}"
        );
    }
}

#[test]
fn the_reference_has_every_command_and_flag() {
    check(
        &crate::Cli::command(),
        "relayctl",
        include_str!("../../docs/cli.md"),
    );
}

#[test]
fn help() {
    let mut command =
        crate::help::arrange(crate::Cli::command(), crate::help::Rota::Hidden).term_width(100);
    insta::assert_snapshot!(command.render_help());
    for name in ["adopt", "continue", "handoff", "pull"] {
        let help = command
            .find_subcommand_mut(name)
            .unwrap()
            .render_long_help();
        insta::assert_snapshot!(name, help);
    }
}
