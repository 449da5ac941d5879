//! Drives `codex app-server` on the owner's own profile. Codex alone opens the login, and nothing here writes to the
//! profile's settings.

mod agent;
mod approvals;
mod console;
mod filter;
mod install;
mod notifications;
mod opening;
mod probe;
mod rollout;
mod rpc;
mod sandbox;
mod session;

use std::{env, ffi::OsString, path::PathBuf};

use anyhow::Context;
use relay_proto::Refusal;
use serde::{Deserialize, Serialize};

use self::install::Install;
pub use self::{
    agent::Agent,
    probe::{Login, Probe, StoredThread},
};
use crate::attach::Wish;

pub const NAME: &str = "codex";

/// What Codex itself needs of the worker's environment to reach its provider and a login in a keyring. Commands
/// get none of it.
pub(crate) const PASSED_ON: [&str; 16] = [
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
            .or_else(|| Some(env::home_dir()?.join(".codex")));
        let home = home.context("give --codex-home")?;
        let codex_home = home
            .canonicalize()
            .ok()
            .filter(|home| home.is_dir())
            .ok_or_else(|| {
                Refusal::not_found(format!("there is no Codex profile at {}", home.display()))
                    .hint("Run `codex login` first, or name the profile's folder with --codex-home")
            })?;
        let program = program.unwrap_or_else(|| NAME.into());
        let codex_bin =
            std::path::absolute(which::which(&program).map_err(|_| install::missing(&program))?)?;
        Install::behind(&codex_bin)?;
        Ok(Self {
            codex_home,
            codex_bin,
            organization: false,
        })
    }

    /// Codex's own terminal interface, as a client of the worker's socket. It starts outside the workspace, so that
    /// it loads nothing that an agent wrote.
    pub fn terminal(&self, wish: &Wish, thread: &str) -> anyhow::Result<tokio::process::Command> {
        let mut command = tokio::process::Command::new(Install::behind(&self.codex_bin)?.program);
        command.args([
            "resume",
            thread,
            "--remote",
            &format!("unix://{}", wish.socket().display()),
        ]);
        command
            .env("CODEX_HOME", &self.codex_home)
            .current_dir(&wish.folder);
        Ok(command)
    }
}

fn passed_on() -> impl Iterator<Item = (OsString, OsString)> {
    env::vars_os().filter(|(name, _)| PASSED_ON.iter().any(|passed| name == passed))
}
