//! Codex's processes: an app-server for each turn, and its sandbox for the project's commands.

use std::{
    ffi::OsString,
    fs::File,
    path::{Path, PathBuf},
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use relay_runtimes::{Launch, Mode, Process, shell::shell_arguments};
use relay_system::files;
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::{
    bridge::Bridge,
    install::Install,
    open_thread::{OpenThread, Wanted, open_thread},
    profile::Codex,
    rpc::Rpc,
    sandbox::Sandbox,
    session,
};
use crate::{
    agent::Agent,
    environment::Environment,
    kind::AgentKind,
    login::login_required,
    pipe::await_exit,
    sandbox_check,
    turn::{Turn, TurnEnd},
    variables::NO_GIT,
};

/// Whether the sandbox ran a command the last time that this process tried it. A try takes a tenth
/// of a handoff's time, so while this holds it comes after the turn has begun.
static SANDBOX_WORKED: AtomicBool = AtomicBool::new(false);
const LATE_CHECK_DELAY: Duration = Duration::from_secs(1);

pub struct CodexAgent {
    codex: Codex,
    install: OnceLock<Install>,
    warm: Mutex<Option<Server>>,
    /// Names its permission profile.
    id: Uuid,
    /// Set once the sandbox has run a command for this agent.
    sandbox_works: OnceCell<()>,
}

/// An app-server. Its input closes before its process is ended.
struct Server {
    rpc: Rpc,
    process: Process,
    log: PathBuf,
    _bridge: Option<Bridge>,
    /// A thread that was opened before there was work for it.
    ahead: Option<OpenThread>,
}

impl CodexAgent {
    pub fn new(codex: Codex) -> Self {
        Self {
            codex,
            install: OnceLock::new(),
            warm: Mutex::default(),
            id: Uuid::new_v4(),
            sandbox_works: OnceCell::new(),
        }
    }

    fn install(&self) -> anyhow::Result<&Install> {
        if let Some(install) = self.install.get() {
            return Ok(install);
        }
        let found = Install::behind(&self.codex.codex_bin)?;
        Ok(self.install.get_or_init(|| found))
    }

    /// Codex's program, with no arguments and no profile yet.
    fn launch(&self, environment: &Environment) -> anyhow::Result<Launch> {
        let install = self.install()?;
        let temporary = environment.private.join("tmp");
        files::create_private_dir(&temporary)?;
        Ok(Launch {
            program: install.program.clone(),
            arguments: Vec::new(),
            environment: vec![
                ("PATH".into(), install.search_path()?),
                ("TMPDIR".into(), temporary.into()),
            ],
        })
    }

    fn start(&self, environment: &Environment, bridge: Option<Bridge>) -> anyhow::Result<Server> {
        let mut launch = self.launch(environment)?.with(["app-server"]);
        if let Some((_, path)) = launch
            .environment
            .iter_mut()
            .find(|(name, _)| name == "PATH")
        {
            *path = without_lsb_release(std::mem::take(path), &environment.private)?;
        }
        launch.environment.splice(..0, self.codex.variables());
        launch
            .environment
            .extend(NO_GIT.map(|(name, value)| (name.into(), value.into())));
        if let Some(bridge) = &bridge {
            launch
                .environment
                .push(("CODEX_EXEC_SERVER_URL".into(), bridge.url.clone().into()));
            for name in ["NO_PROXY", "no_proxy"] {
                let others = std::env::var("NO_PROXY")
                    .or(std::env::var("no_proxy"))
                    .unwrap_or_default();
                launch
                    .environment
                    .push((name.into(), format!("127.0.0.1,{others}").into()));
            }
        }
        let log = environment.private.join("codex.log");
        let mut process = environment
            .runtime
            .spawn(launch, File::create(&log)?.into())?;
        Ok(Server {
            rpc: Rpc::new(&mut process.child, log.clone())?,
            process,
            log,
            _bridge: bridge,
            ahead: None,
        })
    }

    /// The container's mounts need the workspace to be ready.
    async fn start_with_container(
        &self,
        environment: &Environment,
        turn: &Turn,
    ) -> anyhow::Result<Server> {
        turn.ready.cancelled().await;
        let exec_server = self
            .in_container(environment)
            .await?
            // Codex makes no links to itself, which patches need, in a home under TMPDIR.
            .with([
                "/bin/sh",
                "-c",
                r#"export CODEX_HOME=/tmp; exec "$0" exec-server --listen stdio"#,
            ])
            .with([&self.install()?.program]);
        self.start(environment, Some(Bridge::start(exec_server).await?))
    }

    async fn in_container(&self, environment: &Environment) -> anyhow::Result<Launch> {
        let mut access = environment.access();
        access
            .paths
            .insert(self.install()?.files.clone(), Mode::Read);
        environment.runtime.confine(&access).await
    }

    fn warm(&self) -> MutexGuard<'_, Option<Server>> {
        self.warm.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if the profile needs a login and has none.
    async fn open(
        &self,
        rpc: &mut Rpc,
        environment: &Environment,
        wanted: Wanted<'_>,
    ) -> anyhow::Result<Option<OpenThread>> {
        let sandbox = Sandbox::new(environment, self.install()?, self.id)?;
        let early_check = async {
            if SANDBOX_WORKED.load(Relaxed) {
                return Ok(());
            }
            self.require_sandbox(&apart_from(environment)?).await
        };
        let opened = open_thread(rpc, &self.codex, environment, &sandbox, wanted);
        // A Codex that is too old fails both, and the first says so.
        let (thread, checked) = tokio::join!(opened, early_check);
        let thread = thread?;
        checked.map(|()| thread)
    }

    async fn run_turn(
        &self,
        Server { rpc, ahead, .. }: &mut Server,
        environment: &Environment,
        turn: Turn,
    ) -> anyhow::Result<TurnEnd> {
        let until_ready = async {
            let wanted = Wanted {
                thread: turn.thread.as_deref(),
                instructions: turn.instructions.as_deref(),
                has_input: turn.first.is_some(),
                ahead: ahead.take(),
            };
            let thread = self.open(rpc, environment, wanted).await?;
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
            Some(None) => {
                return Ok(TurnEnd::Stopped(login_required(
                    AgentKind::Codex,
                    &self.codex.codex_home,
                )));
            }
            Some(Some(thread)) => thread,
        };

        let late_check = async {
            tokio::time::sleep(LATE_CHECK_DELAY).await;
            self.require_sandbox(&apart_from(environment)?).await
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

/// An app-server's own `PATH`, which its commands do not inherit. Codex runs that script twice
/// before it answers, for a tenth of its start. If it fails, Codex reads /etc/os-release itself.
fn without_lsb_release(path: OsString, private: &Path) -> anyhow::Result<OsString> {
    let folder = private.join("bin");
    let link = folder.join("lsb_release");
    if !link.is_symlink() {
        files::create_private_dir(&folder)?;
        std::os::unix::fs::symlink("/bin/false", link)?;
    }
    let folders = [folder].into_iter().chain(std::env::split_paths(&path));
    // A folder with a colon in its name cannot be on it.
    Ok(std::env::join_paths(folders).unwrap_or(path))
}

/// The same terms in empty folders, for a check that runs beside the agent. Bubblewrap makes and
/// removes mount points in each writable folder, so two sandboxes in one would trip each other up.
fn apart_from(environment: &Environment) -> anyhow::Result<Environment> {
    let mut apart = environment.clone();
    if !environment.is_in_container() {
        let top = environment.private.with_file_name("sandbox-check");
        apart.folder = top.join("files");
        apart.scratch = top.join("scratch");
        // The check is run directly, so this only says where the workspace is.
        apart.runtime = std::sync::Arc::new(relay_runtimes::host::HostRuntime {
            keeper: std::env::current_exe()?,
            record: top.join("processes"),
            workspace: apart.folder.clone(),
        });
        relay_system::files::create_private_dir(&apart.folder)?;
        relay_system::files::create_private_dir(&apart.scratch)?;
    }
    Ok(apart)
}

#[async_trait::async_trait]
impl Agent for CodexAgent {
    async fn run(&self, environment: &Environment, turn: Turn) -> anyhow::Result<TurnEnd> {
        // One that has stood by for long may have ended since.
        let mut warm = self.warm().take();
        warm.take_if(|server| server.ahead.is_some() && server.has_ended());
        let mut server = match warm {
            Some(server) => server,
            None if environment.is_in_container() => {
                let starting = self.start_with_container(environment, &turn);
                match turn.stop.run_until_cancelled(starting).await {
                    Some(server) => server?,
                    None => return Ok(TurnEnd::Interrupted),
                }
            }
            None => self.start(environment, None)?,
        };
        let ended = self.run_turn(&mut server, environment, turn).await;
        server.close(ended).await
    }

    fn warm_up(&self, environment: &Environment) {
        let mut warm = self.warm();
        if warm.is_none() && !environment.is_in_container() {
            // If it fails, `run` meets the same fault and reports it.
            *warm = self.start(environment, None).ok();
        }
    }

    async fn stand_by(&self, environment: &Environment, instructions: Option<&str>) {
        // Opening a thread starts its MCP servers, which run outside the sandbox.
        let warm = self
            .warm()
            .take_if(|_| environment.permissions.mcp.is_empty());
        let Some(mut server) = warm else { return };
        let wanted = Wanted {
            thread: None,
            instructions,
            has_input: true,
            ahead: None,
        };
        server.ahead = self
            .open(&mut server.rpc, environment, wanted)
            .await
            .ok()
            .flatten();
        match server.ahead {
            Some(_) => *self.warm() = Some(server),
            // `run` meets the same fault, and reports it.
            None => drop(server.close(Ok(())).await),
        }
    }

    async fn cool_down(&self) {
        let warm = self.warm().take();
        if let Some(server) = warm {
            let _ = server.close(Ok(())).await;
        }
    }

    async fn sandboxed(&self, environment: &Environment, line: &str) -> anyhow::Result<Launch> {
        if environment.is_in_container() {
            return Ok(self
                .in_container(environment)
                .await?
                .with(shell_arguments(line)));
        }
        let sandbox = Sandbox::new(environment, self.install()?, self.id)?;
        // A profile of its own, which has the permissions and no login.
        let home = environment.private.join("codex-home");
        files::write_toml(&home.join("config.toml"), &sandbox.config)?;
        let mut launch = self.launch(environment)?;
        launch.environment.push(("CODEX_HOME".into(), home.into()));
        Ok(launch
            .with(["sandbox", "-P", &sandbox.name, "-C"])
            .with([environment.workspace()])
            .with(["--"])
            .with(shell_arguments(line)))
    }
}

impl Server {
    fn has_ended(&mut self) -> bool {
        !matches!(self.process.child.try_wait(), Ok(None))
    }

    /// It is left to exit by itself, since it may be writing its thread or the owner's profile.
    async fn close<T>(self, outcome: anyhow::Result<T>) -> anyhow::Result<T> {
        let Self {
            rpc,
            mut process,
            log,
            _bridge,
            ..
        } = self;
        let mut refresh = rpc.close().await;
        let outcome = await_exit(&mut process, &log, outcome).await;
        // One that was only starting may have begun a refresh since.
        refresh.finished().await;
        process.end().await;
        outcome
    }
}
