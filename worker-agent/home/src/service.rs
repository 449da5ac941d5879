//! Running the worker or a coordinator as a service of its owner's: a systemd user unit, or a
//! launchd agent.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use anyhow::Context;
use relay_agents::variables::is_setting;
use relay_proto::Refusal;
use relay_system::files;
use serde_json::json;

use crate::layout::Home;

/// Longer than the worker waits for its checkpoints.
const STOP_SECONDS: u32 = 75;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Manager {
    Systemd,
    Launchd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Daemon {
    Worker,
    /// The one that `relayctl init` starts.
    Coordinator,
}

pub struct Service {
    daemon: Daemon,
    manager: Manager,
    pub file: PathBuf,
    pub text: String,
}

impl Daemon {
    /// Also the name of its service.
    pub fn program(self) -> &'static str {
        match self {
            Self::Worker => "relay-worker",
            Self::Coordinator => "relay-coordinator",
        }
    }

    pub fn arguments(self, home: &Home) -> anyhow::Result<Vec<String>> {
        Ok(match self {
            Self::Worker => vec!["run".into()],
            Self::Coordinator => vec![
                "serve".into(),
                "--config".into(),
                text(&home.coordinator_settings())?,
            ],
        })
    }

    /// Where it logs, unless systemd keeps its log.
    pub fn log(self, home: &Home) -> PathBuf {
        home.root().join(format!("{}.log", self.noun()))
    }

    fn noun(self) -> &'static str {
        self.program().trim_start_matches("relay-")
    }

    fn unit_name(self) -> String {
        format!("{}.service", self.program())
    }
}

impl Manager {
    /// Whether it serves this user here. In a container or over a bare login, it often does not.
    pub fn is_present(self) -> bool {
        let mut command = match self {
            Self::Systemd => Command::new("systemctl"),
            Self::Launchd => Command::new("launchctl"),
        };
        match self {
            Self::Systemd => command.args(["--user", "show-environment"]),
            Self::Launchd => command.args(["print", &domain()]),
        };
        command.output().is_ok_and(|output| output.status.success())
    }
    pub fn native() -> Self {
        if cfg!(target_os = "macos") {
            Self::Launchd
        } else {
            Self::Systemd
        }
    }
}

impl Service {
    pub fn describe(
        daemon: Daemon,
        home: &Home,
        manager: Manager,
        program: &Path,
    ) -> anyhow::Result<Self> {
        let user = env::home_dir().context("find your home folder")?;
        let variables = variables(home)?;
        let mut words = vec![text(program)?];
        words.extend(daemon.arguments(home)?);
        let label = daemon.program();
        let (file, text) = match manager {
            Manager::Systemd => {
                let config = env::var_os("XDG_CONFIG_HOME")
                    .map_or_else(|| user.join(".config"), PathBuf::from);
                (
                    config.join("systemd/user").join(daemon.unit_name()),
                    unit(daemon, &words, &variables),
                )
            }
            Manager::Launchd => {
                let log = text(&daemon.log(home))?;
                let agent = json!({
                    "Label": label,
                    "ProgramArguments": words,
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
                    user.join(format!("Library/LaunchAgents/{label}.plist")),
                    String::from_utf8(xml)? + "\n",
                )
            }
        };
        Ok(Self {
            daemon,
            manager,
            file,
            text,
        })
    }

    /// Writes it and starts it, or restarts it with what is written now. Returns how to read its
    /// log.
    pub fn install(&self, home: &Home) -> anyhow::Result<String> {
        let unit = self.daemon.unit_name();
        // Private, because a proxy's address can hold a password.
        files::write_private(&self.file, self.text.as_bytes())?;
        match self.manager {
            Manager::Systemd => {
                for arguments in [
                    &["daemon-reload"][..],
                    &["enable", &unit],
                    &["restart", &unit],
                ] {
                    self.manage(&[&["--user"], arguments].concat())?;
                }
                Ok(format!(
                    "Its log: journalctl --user -u {unit}\nTo keep it running while you are \
                     logged out: loginctl enable-linger"
                ))
            }
            Manager::Launchd => {
                self.boot_out();
                self.manage(&["bootstrap", &domain(), &text(&self.file)?])?;
                Ok(format!("Its log: {}", self.daemon.log(home).display()))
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
        match self.manager {
            // It may never have started.
            Manager::Systemd => {
                drop(self.manage(&["--user", "disable", "--now", &self.daemon.unit_name()]))
            }
            Manager::Launchd => self.boot_out(),
        }
        Ok(fs::remove_file(&self.file)?)
    }

    /// `launchctl bootout` returns before the job has gone, and until then it cannot be loaded again.
    fn boot_out(&self) {
        let name = format!("{}/{}", domain(), self.daemon.program());
        // It is not loaded the first time.
        let _ = self.manage(&["bootout", &name]);
        let deadline = Instant::now() + Duration::from_secs((STOP_SECONDS + 5).into());
        while self.manage(&["print", &name]).is_ok() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(100));
        }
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

/// A service starts with almost no environment, so this shell's is recorded: above all where the
/// agents and Node are. No key is.
fn variables(home: &Home) -> anyhow::Result<BTreeMap<String, String>> {
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .collect();
    for name in home.worker_names()? {
        let profile = home.worker(&name)?.settings()?.profile;
        let folder = profile
            .installed()
            .and_then(|agent| agent.program.parent())
            .map(Path::to_owned);
        folders.extend(folder.filter(|folder| !folders.contains(folder)));
    }
    let is_recorded =
        |name: &str| is_setting(name) || ["DOCKER_HOST", "RUSTUP_HOME"].contains(&name);
    let mut variables: BTreeMap<_, _> = env::vars_os()
        .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
        .filter(|(name, _)| is_recorded(name))
        .collect();
    variables.insert("PATH".into(), text(Path::new(&env::join_paths(folders)?))?);
    variables.insert("RELAY_HOME".into(), text(home.root())?);
    Ok(variables)
}

fn unit(daemon: Daemon, words: &[String], variables: &BTreeMap<String, String>) -> String {
    let quoted = |text: &str| {
        format!(
            "\"{}\"",
            text.replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('\n', "\\n")
                .replace('%', "%%")
        )
    };
    let line: Vec<_> = words
        .iter()
        .map(|word| {
            if word.contains('/') {
                quoted(word)
            } else {
                word.clone()
            }
        })
        .collect();
    let environment: String = variables
        .iter()
        .map(|(name, value)| format!("Environment={}\n", quoted(&format!("{name}={value}"))))
        .collect();
    format!(
        "[Unit]\n\
         Description=Relay {}\n\n\
         [Service]\n\
         ExecStart={}\n\
         {environment}Restart=on-failure\n\
         RestartSec=10\n\
         # Only the daemon gets the stop signal, so that it can end its children in order.\n\
         KillMode=mixed\n\
         TimeoutStopSec={STOP_SECONDS}\n\n\
         [Install]\n\
         WantedBy=default.target\n",
        daemon.noun(),
        line.join(" ")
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
        let unit = unit(
            Daemon::Worker,
            &["/my programs/relay-worker".into(), "run".into()],
            &variables,
        );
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
