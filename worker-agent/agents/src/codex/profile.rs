//! One Codex profile, and the program that runs it.

use std::{env, ffi::OsString, path::PathBuf};

use anyhow::Context;
use relay_proto::Refusal;
use serde::{Deserialize, Serialize};

use super::{install, install::Install, sandbox::NO_GIT};
use crate::attach::AttachRequest;

pub const NAME: &str = "codex";

/// What Codex itself needs of the worker's environment to reach its provider and a login in a
/// keyring. Commands get none of it.
pub const PASSED_ON: [&str; 16] = [
    "HOME",
    "USER",
    "LOGNAME",
    "LANG",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "ALL_PROXY",
    "NO_PROXY",
    "http_proxy",
    "https_proxy",
    "all_proxy",
    "no_proxy",
    "SSL_CERT_FILE",
    "CODEX_CA_CERTIFICATE",
    "DBUS_SESSION_BUS_ADDRESS",
    "XDG_RUNTIME_DIR",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Codex {
    pub codex_home: PathBuf,
    /// As the owner gave it, links and all, so that it survives an upgrade of Codex.
    pub codex_bin: PathBuf,
    /// Teammates may use it, so it runs only on an API key.
    #[serde(default)]
    pub organization: bool,
}

impl Codex {
    /// Checks that the profile and the program are there.
    pub fn locate(home: Option<PathBuf>, program: Option<PathBuf>) -> anyhow::Result<Self> {
        let home = home
            .or_else(|| env::var_os("CODEX_HOME").map(PathBuf::from))
            .or_else(|| Some(env::home_dir()?.join(".codex")))
            .context("give --codex-home")?;
        let absent = || {
            Refusal::not_found(format!("there is no Codex profile at {}", home.display()))
                .hint("Run `codex login` first, or name the profile's folder with --codex-home")
        };
        let codex_home = home
            .canonicalize()
            .ok()
            .filter(|home| home.is_dir())
            .ok_or_else(absent)?;
        let program = program.unwrap_or_else(|| NAME.into());
        let found = which::which(&program).map_err(|_| install::missing(&program))?;
        let codex_bin = std::path::absolute(found)?;
        Install::behind(&codex_bin)?;
        Ok(Self {
            codex_home,
            codex_bin,
            organization: false,
        })
    }

    /// Codex's own terminal interface, as a client of the worker's socket. It starts outside the
    /// workspace, so that it loads nothing that an agent wrote.
    pub fn terminal(
        &self,
        request: &AttachRequest,
        thread: &str,
    ) -> anyhow::Result<tokio::process::Command> {
        let remote = format!("unix://{}", request.socket().display());
        let mut command = tokio::process::Command::new(Install::behind(&self.codex_bin)?.program);
        command
            .args(["resume", thread, "--remote", &remote])
            .env("CODEX_HOME", &self.codex_home)
            .envs(NO_GIT)
            .current_dir(&request.folder);
        Ok(command)
    }
}

pub(super) fn passed_on() -> impl Iterator<Item = (OsString, OsString)> {
    env::vars_os().filter(|(name, _)| PASSED_ON.iter().any(|passed| name == passed))
}
