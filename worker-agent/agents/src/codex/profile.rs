//! One Codex profile, and the program that runs it.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use relay_system::files;
use serde::{Deserialize, Serialize};

use super::{install::Install, protocol::OwnersConfig, refresh::LOG_FILTER};
use crate::{
    attach::AttachRequest,
    kind::AgentKind,
    variables::{self, NO_GIT},
};

/// For the providers that are built into Codex. A name that ends in `_` is a prefix.
const VARIABLES: [&str; 3] = ["AWS_", "CODEX_REFRESH_TOKEN_URL_OVERRIDE", "GOOGLE_"];

const MACHINES_SETTINGS: [&str; 2] = ["/etc/codex/config.toml", "/etc/codex/managed_config.toml"];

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
        let codex_home = AgentKind::Codex.locate_home(home)?;
        let codex_bin = AgentKind::Codex.locate_program(program)?;
        Install::behind(&codex_bin)?;
        Ok(Self {
            codex_home,
            codex_bin,
            organization: false,
        })
    }

    /// False if its settings name a provider that takes no ChatGPT login.
    pub fn may_have_plan(&self) -> bool {
        let settings = read_settings(&self.codex_home.join("config.toml"));
        settings
            .provider()
            .is_none_or(|provider| provider.requires_openai_auth == Some(true))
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

    /// For an app-server on this profile. They include those that its settings name, such as a
    /// provider's key.
    pub(super) fn variables(&self) -> Vec<(OsString, OsString)> {
        let files = MACHINES_SETTINGS
            .map(PathBuf::from)
            .into_iter()
            .chain([self.codex_home.join("config.toml")]);
        let settings: Vec<_> = files.map(|file| read_settings(&file)).collect();
        let named: Vec<_> = settings
            .iter()
            .flat_map(OwnersConfig::variables)
            .chain(VARIABLES)
            .collect();
        let mut all = variables::for_agent(&named);
        all.push(("CODEX_HOME".into(), self.codex_home.clone().into()));
        all.push(("RUST_LOG".into(), LOG_FILTER.into()));
        all
    }
}

/// Codex itself says what is wrong with a file that cannot be read.
fn read_settings(file: &Path) -> OwnersConfig {
    files::read_toml(file).ok().flatten().unwrap_or_default()
}
