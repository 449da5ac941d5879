//! Running the worker as a service of its owner's: a systemd user unit, or a launchd agent.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Context;
use relay_agents::codex::PASSED_ON;
use relay_proto::Refusal;
use relay_system::files;
use serde_json::json;

use crate::layout::Home;

const UNIT: &str = "relay-worker.service";
const LABEL: &str = "relay-worker";
/// Longer than the worker waits for its checkpoints.
const STOP_SECONDS: u32 = 75;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Manager {
    Systemd,
    Launchd,
}

pub struct Service {
    manager: Manager,
    pub file: PathBuf,
    pub text: String,
}

impl Manager {
    pub fn native() -> Self {
        if cfg!(target_os = "macos") {
            Self::Launchd
        } else {
            Self::Systemd
        }
    }
}

impl Service {
    /// For the `relay-worker` at `program`.
    pub fn describe(home: &Home, manager: Manager, program: &Path) -> anyhow::Result<Self> {
        let user = env::home_dir().context("find your home folder")?;
        let variables = variables(home)?;
        let program = text(program)?;
        let (file, text) = match manager {
            Manager::Systemd => {
                let config = env::var_os("XDG_CONFIG_HOME")
                    .map_or_else(|| user.join(".config"), PathBuf::from);
                (
                    config.join("systemd/user").join(UNIT),
                    unit(&program, &variables),
                )
            }
            Manager::Launchd => {
                let log = text(&home.root().join("worker.log"))?;
                let agent = json!({
                    "Label": LABEL,
                    "ProgramArguments": [program, "run"],
                    "EnvironmentVariables": variables,
                    "RunAtLoad": true,
                    "KeepAlive": {"SuccessfulExit": false},
                    "ThrottleInterval": 10,
                    "ExitTimeOut": STOP_SECONDS,
                    "StandardErrorPath": log,
                });
                let mut xml = Vec::new();
                plist::to_writer_xml(&mut xml, &agent)?;
                (
                    user.join(format!("Library/LaunchAgents/{LABEL}.plist")),
                    String::from_utf8(xml)? + "\n",
                )
            }
        };
        Ok(Self {
            manager,
            file,
            text,
        })
    }

    /// Writes it and starts it, or restarts it with what is written now. Returns how to read its
    /// log.
    pub fn install(&self, home: &Home) -> anyhow::Result<String> {
        // Private, because a proxy's address can hold a password.
        files::write_private(&self.file, self.text.as_bytes())?;
        match self.manager {
            Manager::Systemd => {
                for arguments in [
                    &["daemon-reload"][..],
                    &["enable", UNIT],
                    &["restart", UNIT],
                ] {
                    self.manage(&[&["--user"], arguments].concat())?;
                }
                Ok(format!(
                    "Its log: journalctl --user -u {UNIT}\nTo keep it running while you are \
                     logged out: loginctl enable-linger"
                ))
            }
            Manager::Launchd => {
                // It is not loaded the first time.
                let _ = self.manage(&["bootout", &format!("{}/{LABEL}", domain())]);
                self.manage(&["bootstrap", &domain(), &text(&self.file)?])?;
                Ok(format!(
                    "Its log: {}",
                    home.root().join("worker.log").display()
                ))
            }
        }
    }

    pub fn remove(&self) -> anyhow::Result<()> {
        if !self.file.exists() {
            return Err(
                Refusal::not_found(format!("there is no {}", self.file.display()))
                    .hint("Nothing needs removing")
                    .into(),
            );
        }
        // It may never have started.
        let _ = match self.manager {
            Manager::Systemd => self.manage(&["--user", "disable", "--now", UNIT]),
            Manager::Launchd => self.manage(&["bootout", &format!("{}/{LABEL}", domain())]),
        };
        Ok(fs::remove_file(&self.file)?)
    }

    fn manage(&self, arguments: &[&str]) -> Result<(), Refusal> {
        let program = if self.manager == Manager::Systemd {
            "systemctl"
        } else {
            "launchctl"
        };
        let said = match Command::new(program).args(arguments).output() {
            Ok(output) if output.status.success() => return Ok(()),
            Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
            Err(error) => error.to_string(),
        };
        Err(Refusal::wrong_state(format!(
            "{} is written, but `{program} {}` failed: {said}",
            self.file.display(),
            arguments.join(" ")
        ))
        .hint(
            "Where there is no service manager for your user, keep `relay-worker run` going in a \
             terminal",
        ))
    }
}

fn domain() -> String {
    format!("gui/{}", nix::unistd::getuid())
}

/// A service starts with almost no environment, so this shell's is recorded: above all where Codex
/// and Node are.
fn variables(home: &Home) -> anyhow::Result<BTreeMap<String, String>> {
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .collect();
    for name in home.worker_names()? {
        let profile = home.worker(&name)?.settings()?.profile;
        let folder = profile.program().and_then(Path::parent).map(Path::to_owned);
        folders.extend(folder.filter(|folder| !folders.contains(folder)));
    }
    // The manager sets the others itself.
    let is_recorded = |name: &str| {
        (PASSED_ON.contains(&name)
            && ![
                "HOME",
                "USER",
                "LOGNAME",
                "DBUS_SESSION_BUS_ADDRESS",
                "XDG_RUNTIME_DIR",
            ]
            .contains(&name))
            || name == "RUSTUP_HOME"
    };
    let mut variables: BTreeMap<_, _> = env::vars_os()
        .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
        .filter(|(name, _)| is_recorded(name))
        .collect();
    variables.insert("PATH".into(), text(Path::new(&env::join_paths(folders)?))?);
    variables.insert("RELAY_HOME".into(), text(home.root())?);
    Ok(variables)
}

fn unit(program: &str, variables: &BTreeMap<String, String>) -> String {
    let quoted = |text: &str| {
        format!(
            "\"{}\"",
            text.replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('\n', "\\n")
                .replace('%', "%%")
        )
    };
    let environment: String = variables
        .iter()
        .map(|(name, value)| format!("Environment={}\n", quoted(&format!("{name}={value}"))))
        .collect();
    format!(
        "[Unit]\n\
         Description=Relay worker\n\n\
         [Service]\n\
         ExecStart={} run\n\
         {environment}Restart=on-failure\n\
         RestartSec=10\n\
         # Only the worker gets the stop signal, so that it can end its agent in order and \
         checkpoint.\n\
         KillMode=mixed\n\
         TimeoutStopSec={STOP_SECONDS}\n\n\
         [Install]\n\
         WantedBy=default.target\n",
        quoted(program)
    )
}

fn text(path: &Path) -> anyhow::Result<String> {
    Ok(path
        .to_str()
        .with_context(|| {
            format!(
                "a service file cannot name {}, which is not UTF-8",
                path.display()
            )
        })?
        .to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unit_can_be_enabled_and_quotes_its_values() {
        let variables = BTreeMap::from([("PATH".to_owned(), "/a \"b\" 100%".to_owned())]);
        let unit = unit("/my programs/relay-worker", &variables);
        for line in [
            r#"ExecStart="/my programs/relay-worker" run"#,
            r#"Environment="PATH=/a \"b\" 100%%""#,
            "KillMode=mixed",
            "[Install]",
            "WantedBy=default.target",
        ] {
            assert!(unit.lines().any(|found| found == line), "{line}\n{unit}");
        }
    }
}
