//! The demo's temporary folder and its real processes.

use std::{
    collections::BTreeMap,
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use relay_proto::{Refusal, text};
use relay_system::files;
use serde_json::Value;
use tokio::{process::Command, time::Instant};

use crate::{
    background::Background,
    output::{Output, Text, Tone},
};

const COORDINATOR: &str = "coordinator";
const DAEMONS: &str = "demo-processes.toml";
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(25);

pub struct Stage {
    pub folder: PathBuf,
    out: Output,
    daemons: BTreeMap<String, Background>,
    /// Whether each person's commands run in their own checkout.
    pub is_in_checkouts: bool,
}

impl Stage {
    pub fn new(out: Output) -> anyhow::Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("relay-demo-")
            .tempdir()
            .context("make a temporary folder")?
            .keep();
        // Root runs Postgres as another user, who has to pass through.
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o711))?;
        Ok(Self {
            folder,
            out,
            daemons: BTreeMap::new(),
            is_in_checkouts: false,
        })
    }

    pub fn reopen(folder: &Path, out: Output) -> anyhow::Result<Self> {
        let absent = || {
            Refusal::not_found(format!("{} is not a demo's folder", folder.display()))
                .hint("Give the one that `relayctl demo --keep` printed")
        };
        Ok(Self {
            daemons: files::read_toml(&folder.join(DAEMONS))?.ok_or_else(absent)?,
            folder: folder.to_owned(),
            is_in_checkouts: false,
            out,
        })
    }

    /// Starts the coordinator, and logs its admin in.
    pub async fn open(&mut self, admin: &str) -> anyhow::Result<()> {
        let data_dir = self.folder.join("data");
        self.start(
            COORDINATOR,
            &[
                "relay-coordinator",
                "serve",
                "--demo",
                "--data-dir",
                &data_dir.to_string_lossy(),
                "--listen",
                "127.0.0.1:0",
            ],
        )?;
        let invite = self
            .until("the coordinator", async || {
                Ok(fs::read_to_string(data_dir.join("admin-invite")).ok())
            })
            .await?;
        self.run(
            admin,
            &["relayctl", "login", invite.trim(), "--name", admin],
        )
        .await
        .map(drop)
    }

    pub fn home(&self, who: &str) -> PathBuf {
        self.folder.join(who)
    }

    pub fn checkout(&self, who: &str) -> PathBuf {
        self.folder.join(format!("{who}-checkout"))
    }

    pub fn claude_home(&self, who: &str) -> PathBuf {
        self.folder.join(format!("{who}-claude"))
    }

    pub fn narrate(&self, tone: Tone, text: &str) -> anyhow::Result<()> {
        if self.out.json {
            Ok(())
        } else {
            Text::default().line(tone, text).print()
        }
    }

    /// Runs a command as `who`, and returns its output.
    pub async fn run(&self, who: &str, words: &[&str]) -> anyhow::Result<String> {
        let output = tokio::time::timeout(
            PATIENCE,
            self.command(who, words)?.kill_on_drop(true).output(),
        )
        .await;
        let output = output.with_context(|| format!("`{}` did not finish", words.join(" ")))??;
        ensure!(
            output.status.success(),
            "`{}` failed: {}",
            words.join(" "),
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Runs a command as `who`, in full view.
    pub async fn show(&self, who: &str, words: &[&str]) -> anyhow::Result<()> {
        if self.out.json {
            return self.run(who, words).await.map(drop);
        }
        Text::default()
            .push(Tone::Good, format!("\n{who}$ "))
            .line(Tone::Bold, shlex::try_join(words.iter().copied())?)
            .print()?;
        let status = tokio::time::timeout(
            PATIENCE,
            self.command(who, words)?.kill_on_drop(true).status(),
        )
        .await;
        ensure!(
            status.is_ok_and(|status| status.is_ok_and(|status| status.success())),
            "`{}` failed",
            words.join(" ")
        );
        Ok(())
    }

    pub async fn ask(&self, who: &str, words: &[&str]) -> anyhow::Result<Value> {
        Ok(serde_json::from_str(
            &self
                .run(who, &[&["relayctl"], words, &["--json"]].concat())
                .await?,
        )?)
    }

    /// Waits until `probe` finds something. Fails early if a daemon has ended.
    pub async fn until<T>(
        &self,
        what: &str,
        probe: impl AsyncFn() -> anyhow::Result<Option<T>>,
    ) -> anyhow::Result<T> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some((name, _)) = self.daemons.iter().find(|(_, daemon)| !daemon.is_running()) {
                let log = fs::read_to_string(self.log(name)).unwrap_or_default();
                bail!(
                    "the demo's {name} process ended:\n{}",
                    text::tail(log.trim(), 1000)
                );
            }
            if let Some(found) = probe().await? {
                return Ok(found);
            }
            ensure!(Instant::now() < deadline, "gave up waiting for {what}");
            tokio::time::sleep(POLL).await;
        }
    }

    pub fn start(&mut self, who: &str, words: &[&str]) -> anyhow::Result<()> {
        let daemon = Background::start(self.command(who, words)?.as_std_mut(), &self.log(who))?;
        self.daemons.insert(who.to_owned(), daemon);
        files::write_toml(&self.folder.join(DAEMONS), &self.daemons)
    }

    pub async fn stop(&mut self, who: &str) {
        if let Some(daemon) = self.daemons.remove(who) {
            daemon.stop().await;
        }
    }

    /// Ends the workers, then the coordinator with its Postgres, and deletes the folder.
    pub async fn clear(mut self) -> anyhow::Result<()> {
        let mut names: Vec<_> = self.daemons.keys().cloned().collect();
        names.sort_by_key(|name| name == COORDINATOR);
        for name in names {
            self.stop(&name).await;
        }
        relay_system::files::remove_tree(&self.folder)
            .with_context(|| format!("delete {}", self.folder.display()))
    }

    fn log(&self, who: &str) -> PathBuf {
        self.folder.join(format!("{who}.log"))
    }

    fn command(&self, who: &str, words: &[&str]) -> anyhow::Result<Command> {
        let (program, arguments) = words.split_first().context("name a program")?;
        let program = crate::programs::find(program).ok_or_else(|| {
            Refusal::not_found(format!("the demo needs {program}, which is not installed"))
                .hint("Run `make demo` in a clone of Relay, which installs what is missing")
        })?;
        let mut command = Command::new(program);
        // Settings for a real coordinator, such as its database, must not reach the demo's.
        let is_foreign = |name: &str| {
            (name.starts_with("RELAY_") && name != "RELAY_POSTGRES_BIN") || name.starts_with("GIT_")
        };
        env::vars_os()
            .filter(|(name, _)| is_foreign(&name.to_string_lossy()))
            .for_each(|(name, _)| _ = command.env_remove(name));
        command
            .args(arguments)
            .env("RELAY_HOME", self.home(who))
            // No thread of the reader's own is ever looked at.
            .env("CLAUDE_CONFIG_DIR", self.claude_home(who))
            .env("CODEX_HOME", self.folder.join("no-codex"))
            .current_dir(if self.is_in_checkouts {
                self.checkout(who)
            } else {
                self.folder.clone()
            })
            .stdin(Stdio::null());
        Ok(command)
    }
}
