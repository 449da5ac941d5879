//! Asking Codex about a profile: its version, its login and its stored threads. No model is called.

use std::{
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::Context;
use relay_proto::{Refusal, v1};
use tokio::process::{Child, Command};

use super::{
    install::Install,
    limits,
    login::Login,
    profile::{Codex, passed_on},
    protocol::ReadRateLimits,
    rpc::Rpc,
};

pub struct Probe {
    pub(super) rpc: Rpc,
    pub(super) codex_home: PathBuf,
    pub version: String,
    _server: Child,
}

impl Probe {
    pub async fn start(codex: &Codex) -> anyhow::Result<Self> {
        Self::start_in(codex, Path::new("/")).await
    }

    /// `folder` is where a thread that it makes will work.
    pub async fn start_in(codex: &Codex, folder: &Path) -> anyhow::Result<Self> {
        let install = Install::behind(&codex.codex_bin)?;
        let mut server = Command::new(&install.program)
            .arg("app-server")
            .current_dir(folder)
            .env_clear()
            .envs(passed_on())
            .env("PATH", install.search_path()?)
            .env("CODEX_HOME", &codex.codex_home)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .context("start Codex")?;
        let mut rpc = Rpc::new(&mut server)?;
        let unusable = || {
            Refusal::wrong_state(format!(
                "Codex does not start on {}",
                codex.codex_home.display()
            ))
            .hint("Run `codex` with CODEX_HOME set to that, and see what it says")
        };
        let hello = rpc.hello().await.with_context(unusable)?;
        Ok(Self {
            version: hello.version(),
            rpc,
            codex_home: codex.codex_home.clone(),
            _server: server,
        })
    }

    pub async fn login(&mut self) -> Login {
        Login::ask(&mut self.rpc).await
    }

    /// Only a ChatGPT login has a reading.
    pub async fn usage(&mut self) -> Option<v1::Usage> {
        let reading = self.rpc.call(&ReadRateLimits).await.ok()?;
        Some(limits::usage(reading.rate_limits))
    }
}
