//! Claude Code's processes: one for each turn. It has no sandbox here but Relay's.

use std::{fs::File, mem, path::PathBuf};

use anyhow::Context;
use relay_program::describe;
use relay_proto::v1::{self, event::Kind};
use relay_runtimes::{Launch, Process, shell::shell_arguments};
use uuid::Uuid;

use super::{
    connection::Connection, profile::Claude, protocol::Hello, session::Session, settings, shell,
};
use crate::{
    agent::Agent,
    environment::Environment,
    instructions::instructions,
    kind::AgentKind,
    login::{Login, login_required},
    pipe::await_exit,
    sandbox_check,
    turn::{Turn, TurnEnd},
};

/// What Claude Code's own description of its tools leaves out.
const ABOUT_COMMANDS: &str = "The folder is a Git repository. Only $TMPDIR, and not /tmp, keeps \
    files from one command to the next. Whatever you have started is ended with your turn.";
const ABOUT_LEAVING: &str = "To ask to leave the sandbox, call Bash with dangerouslyDisableSandbox, \
    and give the reason as its description.";

pub struct ClaudeAgent {
    claude: Claude,
}

/// Claude Code with its thread open.
struct Opened {
    connection: Connection,
    process: Process,
    hello: Hello,
    thread: String,
}

impl ClaudeAgent {
    pub fn new(claude: Claude) -> Self {
        Self { claude }
    }

    /// A thread that the owner has deleted gives way to a new one.
    async fn open(&self, environment: &Environment, turn: &Turn) -> anyhow::Result<Opened> {
        let mut text = instructions(&environment.permissions, turn.instructions.as_deref());
        text += &format!("\n\n{ABOUT_COMMANDS}");
        if environment.permissions.ask_to_escalate {
            text += &format!(" {ABOUT_LEAVING}");
        }
        if let Some(thread) = &turn.thread {
            match self.start(environment, "--resume", thread, &text).await {
                Ok(opened) => return Ok(opened),
                Err(error) => tracing::info!(
                    "starting a new thread from the context: {}",
                    describe(&error)
                ),
            }
        }
        self.start(
            environment,
            "--session-id",
            &Uuid::new_v4().to_string(),
            &text,
        )
        .await
    }

    async fn start(
        &self,
        environment: &Environment,
        flag: &str,
        thread: &str,
        instructions: &str,
    ) -> anyhow::Result<Opened> {
        let mut claude = self
            .claude
            .launch(&environment.permissions, &environment.private)?
            .with([format!("{flag}={thread}")]);
        if !environment.permissions.mcp.is_empty() {
            claude
                .environment
                .push(shell::mcp_prefix(&environment.private)?);
        }
        if environment.folder != environment.workspace() {
            claude = claude.with(["--add-dir".as_ref(), environment.workspace()]);
        }
        // It works in the folder that it starts in.
        let launch = Launch {
            program: "/bin/sh".into(),
            arguments: Vec::new(),
            environment: claude.environment,
        }
        .with(["-c", r#"cd "$0" && exec "$@""#])
        .with([&environment.folder, &claude.program])
        .with(claude.arguments);

        let mut process = environment
            .runtime
            .spawn(launch, File::create(log(environment))?.into())?;
        let mut connection = Connection::new(&mut process.child)?;
        match connection.greet(instructions).await {
            Ok(hello) => Ok(Opened {
                connection,
                process,
                hello,
                thread: thread.to_owned(),
            }),
            Err(error) => close(connection, process, environment, Err(error)).await,
        }
    }

    async fn run_turn(
        &self,
        opened: &mut Opened,
        environment: &Environment,
        mut turn: Turn,
    ) -> anyhow::Result<TurnEnd> {
        let home = &self.claude.claude_home;
        match opened.hello.account.login() {
            Login::Missing => return Ok(TurnEnd::Stopped(login_required(AgentKind::Claude, home))),
            // Asked at every start, since someone may have signed the profile in since it was enrolled.
            login if self.claude.organization => login.require_api_key(AgentKind::Claude, home)?,
            _ => {}
        }
        let settings = opened.connection.settings().await?;
        settings::confirm(&settings.effective)?;
        let sandbox_works = async {
            turn.ready.cancelled().await;
            sandbox_check::run_line(self, environment, ":").await
        };
        if turn
            .stop
            .run_until_cancelled(sandbox_works)
            .await
            .transpose()?
            .is_none()
        {
            return Ok(TurnEnd::Interrupted);
        }

        let resumed = turn.thread.as_ref() == Some(&opened.thread);
        let mut first = turn
            .first
            .take()
            .context("a Claude Code worker has no terminal")?;
        if !resumed {
            first.text.insert_str(0, &turn.history);
            first
                .images
                .splice(..0, mem::take(&mut turn.earlier_images));
        }
        let provider = opened
            .hello
            .account
            .api_provider
            .as_deref()
            .filter(|name| *name != "firstParty");
        let started = v1::RunStarted {
            adapter: AgentKind::Claude.name().into(),
            version: opened.hello.claude_code_version.clone(),
            model_provider: provider.unwrap_or("anthropic").to_owned(),
            model: settings.applied["model"]
                .as_str()
                .unwrap_or("unknown")
                .to_owned(),
            simulated: false,
            resumed,
        };
        turn.reports.event(Kind::RunStarted(started)).await;
        let thread = opened.thread.clone();
        let session = Session::new(
            &mut opened.connection,
            &self.claude,
            environment,
            turn,
            thread,
        )?;
        Ok(session.run(first).await)
    }
}

#[async_trait::async_trait]
impl Agent for ClaudeAgent {
    async fn run(&self, environment: &Environment, turn: Turn) -> anyhow::Result<TurnEnd> {
        let Some(opened) = turn
            .stop
            .run_until_cancelled(self.open(environment, &turn))
            .await
        else {
            return Ok(TurnEnd::Interrupted);
        };
        let mut opened = opened?;
        let ended = self.run_turn(&mut opened, environment, turn).await;
        close(opened.connection, opened.process, environment, ended).await
    }

    async fn sandboxed(&self, environment: &Environment, line: &str) -> anyhow::Result<Launch> {
        let launch = environment.runtime.confine(&environment.access()).await?;
        Ok(launch.with(shell_arguments(line)))
    }
}

async fn close<T>(
    connection: Connection,
    mut process: Process,
    environment: &Environment,
    outcome: anyhow::Result<T>,
) -> anyhow::Result<T> {
    drop(connection);
    let outcome = await_exit(&mut process, &log(environment), outcome).await;
    process.end().await;
    outcome
}

fn log(environment: &Environment) -> PathBuf {
    environment.private.join("claude.log")
}
