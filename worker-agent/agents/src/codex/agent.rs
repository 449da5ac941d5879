//! Codex's processes: an app-server for each turn, and its sandbox for the project's commands.

use std::{
    ffi::OsString,
    fs,
    fs::File,
    path::{Path, PathBuf},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::anyhow;
use relay_program::describe;
use relay_runtimes::{Launch, Process, shell::shell_arguments};
use relay_system::files;
use relay_types::text::tail;
use tokio::sync::OnceCell;

use super::{
    install::Install,
    limits::login_required,
    open_thread::open_thread,
    profile::{Codex, passed_on},
    rpc::Rpc,
    sandbox::{NO_GIT, Sandbox},
    session::{self, GRACE},
};
use crate::{
    agent::Agent,
    environment::Environment,
    sandbox_check,
    turn::{Turn, TurnEnd},
};

/// Whether the sandbox ran a command the last time that this process tried it. A try takes a tenth
/// of a handoff's time, so while this holds it comes after the turn has begun.
static SANDBOX_WORKED: AtomicBool = AtomicBool::new(false);
const LATE_CHECK_DELAY: Duration = Duration::from_secs(1);

pub struct CodexAgent {
    codex: Codex,
    warm: Mutex<Option<Server>>,
    /// Set once the sandbox has run a command for this agent.
    sandbox_works: OnceCell<()>,
}

/// An app-server with no thread yet.
struct Server {
    process: Process,
    rpc: Rpc,
    install: Install,
    log: PathBuf,
}

impl CodexAgent {
    pub fn new(codex: Codex) -> Self {
        Self {
            codex,
            warm: Mutex::default(),
            sandbox_works: OnceCell::new(),
        }
    }

    fn start(&self, environment: &Environment) -> anyhow::Result<Server> {
        let install = Install::behind(&self.codex.codex_bin)?;
        let mut launch = launch(environment, &install, &self.codex.codex_home)?;
        launch.arguments.push("app-server".into());
        launch.environment.extend(passed_on());
        launch
            .environment
            .extend(NO_GIT.map(|(name, value)| (name.into(), value.into())));
        let log = environment.private.join("codex.log");
        let mut process = environment
            .runtime
            .spawn(launch, File::create(&log)?.into())?;
        Ok(Server {
            rpc: Rpc::new(&mut process.child)?,
            process,
            install,
            log,
        })
    }

    fn warm(&self) -> MutexGuard<'_, Option<Server>> {
        self.warm.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn run_turn(
        &self,
        mut rpc: Rpc,
        install: &Install,
        environment: &Environment,
        turn: Turn,
    ) -> anyhow::Result<TurnEnd> {
        let sandbox = Sandbox::new(environment, install)?;
        let early_check = async {
            if SANDBOX_WORKED.load(Relaxed) {
                return Ok(());
            }
            self.require_sandbox(environment).await
        };
        let until_ready = async {
            let opened = open_thread(&mut rpc, &self.codex, environment, &sandbox, &turn);
            let (thread, ()) = tokio::try_join!(opened, early_check)?;
            if thread.is_some() {
                turn.ready.cancelled().await;
            }
            anyhow::Ok(thread)
        };
        let thread = match turn
            .stop
            .run_until_cancelled(until_ready)
            .await
            .transpose()?
        {
            None => return Ok(TurnEnd::Interrupted),
            Some(None) => return Ok(TurnEnd::Stopped(login_required(&self.codex.codex_home))),
            Some(Some(thread)) => thread,
        };
        let late_check = async {
            tokio::time::sleep(LATE_CHECK_DELAY).await;
            self.require_sandbox(environment).await
        };
        let end = tokio::select! {
            end = session::run(rpc, &self.codex, environment, thread, turn) => end?,
            Err(error) = late_check => return Err(error),
        };
        if matches!(end, TurnEnd::Finished) {
            self.require_sandbox(environment).await?;
        }
        Ok(end)
    }

    async fn require_sandbox(&self, environment: &Environment) -> anyhow::Result<()> {
        let check = || async {
            let ran = sandbox_check::run_line(self, environment, ":").await;
            SANDBOX_WORKED.store(ran.is_ok(), Relaxed);
            ran.map(drop)
        };
        self.sandbox_works.get_or_try_init(check).await.copied()
    }
}

#[async_trait::async_trait]
impl Agent for CodexAgent {
    async fn run(&self, environment: &Environment, turn: Turn) -> anyhow::Result<TurnEnd> {
        let warm = self.warm().take();
        let Server {
            mut process,
            rpc,
            install,
            log,
        } = warm.map_or_else(|| self.start(environment), Ok)?;
        let ended = self.run_turn(rpc, &install, environment, turn).await;
        // Its input is closed by now, which lets it finish writing its thread.
        let exited = tokio::time::timeout(GRACE, process.child.wait()).await;
        process.end().await;
        ended.map_err(|error| match exited {
            Ok(Ok(status)) if !status.success() => {
                let log = fs::read(&log).unwrap_or_default();
                let said = String::from_utf8_lossy(&log);
                anyhow!(
                    "{} ({status}): {}",
                    describe(&error),
                    tail(said.trim(), 600)
                )
            }
            _ => error,
        })
    }

    fn warm_up(&self, environment: &Environment) {
        // If it fails, `run` meets the same fault and reports it.
        *self.warm() = self.start(environment).ok();
    }

    async fn cool_down(&self) {
        let Some(Server {
            mut process, rpc, ..
        }) = self.warm().take()
        else {
            return;
        };
        // Left to exit by itself, since it may be setting up the owner's profile.
        drop(rpc);
        let _ = tokio::time::timeout(GRACE, process.child.wait()).await;
        process.end().await;
    }

    fn sandboxed(&self, environment: &Environment, line: &str) -> anyhow::Result<Launch> {
        let install = Install::behind(&self.codex.codex_bin)?;
        let sandbox = Sandbox::new(environment, &install)?;
        // A profile of its own, which has the permissions and no login.
        let home = environment.private.join("codex-home");
        files::write_toml(&home.join("config.toml"), &sandbox.config)?;
        let mut launch = launch(environment, &install, &home)?;
        launch.arguments = vec![
            "sandbox".into(),
            "-P".into(),
            sandbox.name.into(),
            "-C".into(),
            environment.workspace().into(),
            "--".into(),
        ];
        launch
            .arguments
            .extend(shell_arguments(line).map(OsString::from));
        Ok(launch)
    }
}

/// Codex's program, with no arguments yet.
fn launch(
    environment: &Environment,
    install: &Install,
    codex_home: &Path,
) -> anyhow::Result<Launch> {
    let temporary = environment.private.join("tmp");
    files::create_private_dir(&temporary)?;
    Ok(Launch {
        program: install.program.clone(),
        arguments: Vec::new(),
        environment: vec![
            ("PATH".into(), install.search_path()?),
            ("CODEX_HOME".into(), codex_home.into()),
            ("TMPDIR".into(), temporary.into()),
        ],
    })
}
