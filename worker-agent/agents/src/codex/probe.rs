//! Asking Codex about a profile: its version, its login and its stored threads. No model is called.

use std::{
    env,
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::Context;
use relay_proto::{Refusal, v1};
use tempfile::NamedTempFile;
use tokio::process::{Child, Command};

use super::{
    install::Install,
    limits::Gauge,
    login::ask_login,
    mcp,
    profile::Codex,
    protocol::{Hello, OwnersConfig, ReadConfig, ReadRateLimits},
    requirements,
    rpc::Rpc,
};
use crate::{
    environment::Permissions,
    login::{Inspection, Login},
};

pub struct Probe {
    pub(super) rpc: Rpc,
    pub(super) codex_home: PathBuf,
    pub(super) hello: Hello,
    _server: Child,
    _log: NamedTempFile,
}

impl Probe {
    pub async fn start(codex: &Codex) -> anyhow::Result<Self> {
        Self::start_in(codex, Path::new("/")).await
    }

    /// `folder` is where a thread that it makes will work.
    pub async fn start_in(codex: &Codex, folder: &Path) -> anyhow::Result<Self> {
        let install = Install::behind(&codex.codex_bin)?;
        let log = NamedTempFile::new()?;
        let mut server = Command::new(&install.program)
            .arg("app-server")
            .current_dir(folder)
            .env_clear()
            .envs(codex.variables())
            .env("PATH", install.search_path()?)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log.reopen()?)
            .kill_on_drop(true)
            .spawn()
            .context("start Codex")?;
        let mut rpc = Rpc::new(&mut server, log.path().to_owned())?;
        let unusable = || {
            Refusal::wrong_state(format!(
                "Codex does not start on {}",
                codex.codex_home.display()
            ))
            .hint("Run `codex` with CODEX_HOME set to that, and see what it says")
        };
        Ok(Self {
            hello: rpc.hello().await.with_context(unusable)?,
            rpc,
            codex_home: codex.codex_home.clone(),
            _server: server,
            _log: log,
        })
    }

    /// Refuses a Codex that is too old for a worker.
    pub async fn inspect(mut self, permissions: &Permissions) -> anyhow::Result<Inspection> {
        requirements::require_version(&self.hello)?;
        let owners = self.rpc.call(&ReadConfig::default()).await?.config;
        let login = ask_login(&mut self.rpc, &owners).await;
        let usage = match login {
            Login::Plan(_) => self.usage(&owners).await,
            _ => None,
        };
        let agreed = requirements::agree(&mut self.rpc, permissions).await;
        self.rpc.refresh.finished().await;
        Ok(Inspection {
            version: self.hello.version(),
            login,
            usage,
            fault: agreed
                .err()
                .or_else(|| self.require_key(&owners).err().map(Into::into)),
            missing_servers: mcp::missing(&owners, &permissions.mcp),
        })
    }

    async fn usage(&mut self, owners: &OwnersConfig) -> Option<v1::Usage> {
        let mut gauge = Gauge::of(self.rpc.call(&ReadRateLimits).await.ok()?);
        gauge.model = owners.model.clone().unwrap_or_default();
        gauge.usage()
    }

    /// Codex also reads the profile's `.env`, which Relay does not open.
    fn require_key(&self, owners: &OwnersConfig) -> Result<(), Refusal> {
        let file = self.codex_home.join(".env");
        match owners.key_variable() {
            Some(name) if env::var_os(name).is_none_or(|key| key.is_empty()) && !file.exists() => {
                Err(Refusal::wrong_state(format!(
                    "the provider's key is read from {name}, which is not set"
                ))
                .hint(format!(
                    "Put {name}=KEY in {}, where a service finds it too",
                    file.display()
                )))
            }
            _ => Ok(()),
        }
    }
}
