//! Codex's processes: an app-server for each turn, and its sandbox for the project's commands.

use std::{
    ffi::OsString,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use relay_program::describe;
use relay_proto::text;
use relay_system::files;

use super::{
    Codex,
    install::Install,
    passed_on,
    rpc::Rpc,
    sandbox::{self, Sandbox},
    session,
};
use crate::{
    adapters::{Adapter, Site, Turn, TurnEnd, shell_arguments},
    containment::{Contained, Launch},
};

pub struct Agent {
    codex: Codex,
    warm: Mutex<Option<Server>>,
}

/// An app-server with no thread yet.
struct Server {
    process: Contained,
    rpc: Rpc,
    install: Install,
    log: PathBuf,
}

impl Agent {
    pub fn new(codex: Codex) -> Self {
        Self {
            codex,
            warm: Mutex::default(),
        }
    }

    fn start(&self, site: &Site) -> anyhow::Result<Server> {
        let install = Install::behind(&self.codex.codex_bin)?;
        let mut launch = launch(
            site,
            &install,
            &self.codex.codex_home,
            vec!["app-server".into()],
        )?;
        launch.environment.extend(passed_on());
        let log = site.private.join("codex.log");
        let mut process = site.containment.spawn(launch, File::create(&log)?.into())?;
        Ok(Server {
            rpc: Rpc::new(&mut process.0)?,
            process,
            install,
            log,
        })
    }

    fn replace_warm(&self, server: Option<Server>) -> Option<Server> {
        std::mem::replace(
            &mut self.warm.lock().unwrap_or_else(PoisonError::into_inner),
            server,
        )
    }
}

#[async_trait::async_trait]
impl Adapter for Agent {
    async fn run(&self, site: &Site, turn: Turn) -> anyhow::Result<TurnEnd> {
        let Server {
            mut process,
            rpc,
            install,
            log,
        } = self
            .replace_warm(None)
            .map_or_else(|| self.start(site), Ok)?;
        let ended = async {
            session::run(rpc, &self.codex, site, &Sandbox::new(site, &install)?, turn).await
        }
        .await;
        // Its input is closed by now, which lets it finish writing its thread.
        let exited = tokio::time::timeout(session::GRACE, process.0.wait()).await;
        process.end().await;
        ended.map_err(|error| match exited {
            Ok(Ok(status)) if !status.success() => {
                let said =
                    String::from_utf8_lossy(&fs::read(&log).unwrap_or_default()).into_owned();
                anyhow::anyhow!(
                    "{} ({status}): {}",
                    describe(&error),
                    text::tail(said.trim(), 600)
                )
            }
            _ => error,
        })
    }

    fn warm_up(&self, site: &Site) {
        // If it fails, `run` meets the same fault and reports it.
        self.replace_warm(self.start(site).ok());
    }

    async fn cool_down(&self) {
        if let Some(Server {
            mut process, rpc, ..
        }) = self.replace_warm(None)
        {
            // Left to exit by itself, since it may be setting up the owner's profile.
            drop(rpc);
            let _ = tokio::time::timeout(session::GRACE, process.0.wait()).await;
            process.end().await;
        }
    }

    fn sandboxed(&self, site: &Site, line: &str) -> anyhow::Result<Launch> {
        let install = Install::behind(&self.codex.codex_bin)?;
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
        launch(site, &install, &home, arguments)
    }
}

fn launch(
    site: &Site,
    install: &Install,
    codex_home: &Path,
    arguments: Vec<OsString>,
) -> anyhow::Result<Launch> {
    let temporary = site.private.join("tmp");
    files::create_private_dir(&temporary)?;
    let environment = vec![
        ("PATH".into(), sandbox::search_path()?),
        ("CODEX_HOME".into(), codex_home.into()),
        ("TMPDIR".into(), temporary.into()),
    ];
    Ok(Launch {
        program: install.program.clone(),
        arguments,
        environment,
    })
}
