//! The commands, flags, variables and settings of the three programs, read from their own help.

use std::collections::BTreeSet;

use crate::{files::write, person::Person, process::Ran};

/// Spellings that work, though no help lists them.
const UNLISTED: [&str; 3] = [
    "relayctl account remove",
    "relayctl invite remove",
    "relayctl rota",
];
const DAEMONS: [&str; 2] = ["relay-coordinator serve", "relay-worker run"];

pub fn describe(person: &Person) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    let programs = ["relayctl", "relay-worker", "relay-coordinator"];
    let mut commands: Vec<_> = programs
        .iter()
        .chain(&UNLISTED)
        .map(ToString::to_string)
        .collect();
    while let Some(command) = commands.pop() {
        let help = run(person, &format!("{command} --help")).ok();
        commands.extend(subcommands(&help).map(|name| format!("{command} {name}")));
        let found = usage(&help).into_iter().chain(flags(&help));
        facts.extend(found.map(|fact| format!("{command}: {fact}")));
    }
    for daemon in DAEMONS {
        let keys = settings(person, daemon);
        facts.extend(keys.iter().map(|key| format!("{daemon}: setting {key}")));
    }
    facts
}

fn run(person: &Person, line: &str) -> Ran {
    let words: Vec<_> = line.split(' ').collect();
    Ran::of(&mut person.command(words[0], &words[1..]), b"")
}

fn subcommands(help: &str) -> impl Iterator<Item = &str> {
    // Each line has a group's title in its first columns.
    let groups = help
        .lines()
        .skip_while(|line| *line != "More commands:")
        .skip(1);
    let grouped = groups
        .take_while(|line| !line.is_empty())
        .flat_map(|line| line[16..].split_whitespace());
    let listing = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    listing
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .chain(grouped)
}

/// What a caller may leave out. An argument that becomes optional only adds a fact.
fn usage(help: &str) -> Vec<String> {
    let line = help.lines().find_map(|line| line.strip_prefix("Usage: "));
    let mut words = line.unwrap().split(' ');
    let mut required = 0;
    let mut optional = 0;
    let mut facts = Vec::new();
    let mut needs_a_flag = false;
    while let Some(word) = words.next() {
        if word.contains("--") {
            needs_a_flag = true;
            // In a choice of flags, one's value and the next one's name are one word.
            words.find(|value| !value.contains("--"));
        } else if word.starts_with('<') {
            required += 1;
        } else if word.starts_with('[') && word != "[OPTIONS]" {
            optional += 1;
        }
    }
    facts.extend((required..=required + optional).map(|count| format!("takes {count} arguments")));
    facts.extend((!needs_a_flag).then(|| "needs no flag".to_owned()));
    facts
}

/// Each flag with its short form, variable, default and values; and the values of each argument.
fn flags(help: &str) -> Vec<String> {
    let mut facts = Vec::new();
    for entry in entries(help) {
        let mut words = entry.split(' ').peekable();
        let short = words.next_if(|word| word.ends_with(','));
        let name = words.next().unwrap();
        let name = if name.starts_with("--") {
            name
        } else {
            "argument"
        };
        if ["--help", "--version"].contains(&name) {
            continue;
        }
        if name != "argument" {
            let takes_a_value = words.next().is_some_and(|word| word.starts_with('<'));
            facts.push(format!(
                "{name}{}",
                if takes_a_value { " VALUE" } else { "" }
            ));
        }
        facts.extend(short.map(|short| format!("{name} is also {}", short.trim_end_matches(','))));
        let note = |key: &str| Some(entry.split_once(&format!("[{key}: "))?.1.split_once(']')?.0);
        facts.extend(note("env").map(|variable| format!("{name} is also ${variable}")));
        // A default of several words is a description.
        let default = note("default").filter(|default| !default.contains(' '));
        facts.extend(default.map(|default| format!("{name} defaults to {default}")));
        let brief = note("possible values")
            .into_iter()
            .flat_map(|list| list.split(", "));
        let described = entry
            .split_once("Possible values:")
            .into_iter()
            .flat_map(|(_, list)| {
                let items = list.split(" - ").skip(1);
                items.filter_map(|item| item.split([':', ' ']).next())
            });
        facts.extend(
            brief
                .chain(described)
                .map(|value| format!("{name} takes {value}")),
        );
    }
    facts
}

/// The paragraph of each flag and argument, as one line.
fn entries(help: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in help
        .lines()
        .skip_while(|line| !line.starts_with("Usage:"))
        .skip(1)
    {
        let text = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let indent = line.len() - line.trim_start().len();
        if [2, 6].contains(&indent) && text.starts_with(['-', '<', '[']) {
            entries.push(text);
        } else if let Some(entry) = entries.last_mut().filter(|_| indent > 6) {
            *entry = format!("{entry} {text}");
        }
    }
    entries
}

/// A daemon lists the keys of its settings file when it refuses one.
fn settings(person: &Person, daemon: &str) -> Vec<String> {
    write(person.home.join("unknown.toml"), "no_such_setting = 1\n");
    let refusal = run(person, &format!("{daemon} --config unknown.toml")).stderr;
    let (_, keys) = refusal.split_once("The settings are: ").unwrap();
    keys.trim().split(", ").map(str::to_owned).collect()
}
