//! Drives `codex app-server` on the owner's own profile. Codex alone opens the login, and nothing here writes to the
//! profile's settings.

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

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::Context;
use relay_proto::{Refusal, files, program::describe, text};
use serde::{Deserialize, Serialize};

pub use self::probe::{Login, Probe, StoredThread};
use self::{install::Install, rpc::Rpc, sandbox::Sandbox};
use super::{Adapter, Site, Turn, TurnEnd, shell_arguments};
use crate::{attach::Wish, containment::Launch};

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
        let codex_home = home.canonicalize().ok().filter(|home| home.is_dir()).ok_or_else(|| {
            Refusal::not_found(format!("there is no Codex profile at {}", home.display()))
                .hint("Run `codex login` first, or name the profile's folder with --codex-home")
        })?;
        let program = program.unwrap_or_else(|| NAME.into());
        let codex_bin = std::path::absolute(which::which(&program).map_err(|_| install::missing(&program))?)?;
        Install::behind(&codex_bin)?;
        Ok(Self { codex_home, codex_bin, organization: false })
    }

    /// Codex's own terminal interface, as a client of the worker's socket. It starts outside the workspace, so that
    /// it loads nothing that an agent wrote.
    pub fn terminal(&self, wish: &Wish, thread: &str) -> anyhow::Result<tokio::process::Command> {
        let mut command = tokio::process::Command::new(Install::behind(&self.codex_bin)?.program);
        command.args(["resume", thread, "--remote", &format!("unix://{}", wish.socket().display())]);
        command.env("CODEX_HOME", &self.codex_home).current_dir(&wish.folder);
        Ok(command)
    }

    fn launch(site: &Site, install: Install, codex_home: &Path, arguments: Vec<OsString>) -> anyhow::Result<Launch> {
        let temporary = site.private.join("tmp");
        files::create_private_dir(&temporary)?;
        let environment = vec![
            ("PATH".into(), sandbox::search_path()?),
            ("CODEX_HOME".into(), codex_home.into()),
            ("TMPDIR".into(), temporary.into()),
        ];
        Ok(Launch { program: install.program, arguments, environment })
    }
}

#[async_trait::async_trait]
impl Adapter for Codex {
    async fn run(&self, site: &Site, turn: Turn) -> anyhow::Result<TurnEnd> {
        let install = Install::behind(&self.codex_bin)?;
        let sandbox = Sandbox::new(site, &install)?;
        let mut launch = Self::launch(site, install, &self.codex_home, vec!["app-server".into()])?;
        launch.environment.extend(passed_on());

        let log = site.private.join("codex.log");
        let mut server = site.containment.spawn(launch, File::create(&log)?.into())?;
        let ended = session::run(Rpc::new(&mut server.0)?, self, site, &sandbox, turn).await;
        // Its input is closed by now, which lets it finish writing its thread.
        let exited = tokio::time::timeout(session::GRACE, server.0.wait()).await;
        server.end().await;
        ended.map_err(|error| match exited {
            Ok(Ok(status)) if !status.success() => {
                let said = String::from_utf8_lossy(&fs::read(&log).unwrap_or_default()).into_owned();
                anyhow::anyhow!("{} ({status}): {}", describe(&error), text::tail(said.trim(), 600))
            }
            _ => error,
        })
    }

    fn sandboxed(&self, site: &Site, line: &str) -> anyhow::Result<Launch> {
        let install = Install::behind(&self.codex_bin)?;
        let sandbox = Sandbox::new(site, &install)?;
        // A profile of its own, which has the permissions and no login.
        let home = site.private.join("codex-home");
        files::write_toml(&home.join("config.toml"), &sandbox.config)?;
        let mut arguments: Vec<OsString> = vec![
            "sandbox".into(),
            "-P".into(),
            sandbox.name.into(),
            "-C".into(),
            site.containment.workspace.clone().into(),
            "--".into(),
        ];
        arguments.extend(shell_arguments(line).map(OsString::from));
        Self::launch(site, install, &home, arguments)
    }
}

fn passed_on() -> impl Iterator<Item = (OsString, OsString)> {
    env::vars_os().filter(|(name, _)| PASSED_ON.iter().any(|passed| name == passed))
}
