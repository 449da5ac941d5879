//! Gives every flag of a daemon a `RELAY_*` variable and a key in a TOML file.
//!
//! A flag beats its variable, which beats the file, which beats the default.

use std::{collections::HashMap, ffi::OsString, path::PathBuf};

use anyhow::Context;
use clap::{Arg, Command, Parser, value_parser};
use relay_proto::Refusal;
use relay_system::files;

const CONFIG: &str = "config";

/// Parses the command line. Each subcommand named in `configurable` gains `--config FILE`. The
/// flags of the first are the settings, and the others may share some.
pub fn parse<P: Parser>(configurable: &[&str], arguments: Vec<OsString>) -> anyhow::Result<P> {
    let config = Arg::new(CONFIG)
        .long(CONFIG)
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("A TOML file with a key for any of these flags, such as `log = \"debug\"`");
    let mut command = P::command();
    let daemon = configurable
        .first()
        .and_then(|name| command.find_subcommand(name))
        .context("find the daemon's command")?
        .clone();
    let is_setting = |flag: &Arg| {
        flag.get_id() == CONFIG
            || daemon
                .get_arguments()
                .any(|setting| setting.get_id() == flag.get_id())
    };
    for name in configurable {
        let with_variables = |flag: Arg| {
            if is_setting(&flag) {
                with_variable(flag)
            } else {
                flag
            }
        };
        command = command.mut_subcommand(name, |chosen| {
            chosen.arg(config.clone()).mut_args(with_variables)
        });
    }

    let first_look = command
        .clone()
        .ignore_errors(true)
        .try_get_matches_from(&arguments)
        .unwrap_or_default();
    if let Some((name, flags)) = first_look.subcommand()
        && let Ok(Some(path)) = flags.try_get_one::<PathBuf>(CONFIG)
    {
        let table = files::read_toml(path)?
            .with_context(|| format!("there is no settings file {}", path.display()))?;
        let defaults =
            defaults(&daemon, table).with_context(|| format!("read {}", path.display()))?;
        let preset = |flag: Arg| match defaults.get(flag.get_id().as_str()) {
            Some(values) if flag.get_action().takes_values() => {
                flag.default_values(values).hide_default_value(true)
            }
            Some(values) => flag.default_values(values),
            None => flag,
        };
        command = command.mut_subcommand(name, |chosen| chosen.mut_args(preset));
    }
    Ok(P::from_arg_matches(&command.get_matches_from(arguments))?)
}

fn with_variable(flag: Arg) -> Arg {
    let variable = format!("RELAY_{}", flag.get_id().as_str().to_uppercase());
    // A value may be a database URL with its password.
    flag.env(variable).hide_env_values(true)
}

fn defaults(daemon: &Command, table: toml::Table) -> Result<HashMap<String, Vec<String>>, Refusal> {
    let known: Vec<_> = daemon
        .get_arguments()
        .map(|flag| flag.get_id().as_str())
        .collect();
    let text = |value: &toml::Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    let setting = |(key, value): (String, toml::Value)| {
        let id = key.replace('-', "_");
        if !known.contains(&id.as_str()) {
            return Err(Refusal::invalid(format!("{key:?} is not a setting"))
                .hint(format!("The settings are: {}", known.join(", "))));
        }
        Ok((
            id,
            value.as_array().map_or_else(
                || vec![text(&value)],
                |items| items.iter().map(text).collect(),
            ),
        ))
    };
    table.into_iter().map(setting).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Parser, Debug, PartialEq)]
    enum Daemon {
        Serve {
            #[arg(long, default_value = "1")]
            test_number: u32,
            #[arg(long)]
            test_list: Vec<String>,
            #[arg(long)]
            test_switch: bool,
        },
    }

    fn parse_with(file: &str, flags: &[&str]) -> anyhow::Result<Daemon> {
        let config = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&config, file).unwrap();
        let arguments = [
            &[
                "daemon",
                "serve",
                "--config",
                config.path().to_str().unwrap(),
            ],
            flags,
        ]
        .concat();
        parse(
            &["serve"],
            arguments.into_iter().map(OsString::from).collect(),
        )
    }

    #[test]
    fn a_flag_beats_the_file_which_beats_the_default() {
        let file = "\u{feff}test-number = 2\r\ntest_list = ['a', 'b']\r\ntest_switch = true\r\n";
        let list = vec!["a".to_owned(), "b".to_owned()];
        assert_eq!(
            parse_with(file, &[]).unwrap(),
            Daemon::Serve {
                test_number: 2,
                test_list: list.clone(),
                test_switch: true
            }
        );
        assert_eq!(
            parse_with(file, &["--test-number", "3"]).unwrap(),
            Daemon::Serve {
                test_number: 3,
                test_list: list,
                test_switch: true
            }
        );
    }

    #[test]
    fn a_misspelt_key_is_named() {
        assert!(
            format!("{:#}", parse_with("test_numbr = 2", &[]).unwrap_err())
                .contains("\"test_numbr\" is not a setting")
        );
    }
}
