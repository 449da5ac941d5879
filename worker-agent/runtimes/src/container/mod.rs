//! Running commands in a container, while the agent and its key stay outside.
//!
//! A container lasts from a program's first need of it until the stop is confirmed, which removes
//! it. Its first process reads a pipe from the worker, so it also ends when the worker dies. It has
//! a label that is written to a record first, by which a restarted worker finds it.

mod engine;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, bail, ensure};
use relay_proto::{Refusal, v1::Confirmation};
use relay_system::files;
use relay_types::text::tail;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Child,
    sync::Mutex,
};
use uuid::Uuid;

pub use self::engine::Container;
use crate::{
    access::{Access, Reach},
    host::HostRuntime,
    process::Process,
    runtime::{Launch, Place, Runtime},
};

/// The shell also collects the orphans, as it waits.
const LIFELINE: &str = "echo ready; cat >/dev/null; exit";

pub struct ContainerRuntime {
    /// For the agent, and the engine's own programs.
    host: HostRuntime,
    container: Container,
    /// Has the name of a container that may exist.
    record: PathBuf,
    running: Mutex<Option<Running>>,
}

struct Running {
    name: String,
    _lifeline: Child,
}

impl ContainerRuntime {
    pub fn new(host: HostRuntime, container: Container) -> Self {
        Self {
            record: host.record.with_extension("container"),
            host,
            container,
            running: Mutex::default(),
        }
    }

    async fn start(&self, access: &Access) -> anyhow::Result<Running> {
        // An engine that is down must fail here, where it leaves nothing to confirm.
        self.container.require_image().await?;
        self.remove().await?;
        let name = format!("relay-{}", Uuid::new_v4().simple());
        let launch = self.container.run(&name, access, self.workspace())?;
        files::write_private(&self.record, name.as_bytes())?;

        let mut lifeline = launch
            .with(["-c", LIFELINE])
            .command()
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .context("start the container")?;
        let stdout = lifeline.stdout.take().context("read from the container")?;
        if BufReader::new(stdout).lines().next_line().await?.is_none() {
            let said = lifeline.wait_with_output().await?.stderr;
            let said = String::from_utf8_lossy(&said);
            let message = format!("the container did not start: {}", tail(said.trim(), 400));
            bail!(Refusal::wrong_state(message).hint(
                "The image needs /bin/sh and cat. Run `relay-worker doctor` once it is mended"
            ));
        }
        Ok(Running {
            name,
            _lifeline: lifeline,
        })
    }

    /// Succeeds once the engine has said that the recorded container does not exist.
    async fn remove(&self) -> anyhow::Result<()> {
        let Some(name) = files::if_present(fs::read_to_string(&self.record))? else {
            return Ok(());
        };
        let removed = self.container.remove(&name).await;
        if self.container.exists(&name).await? {
            removed?;
            bail!("the container {name} is still there, though it was removed");
        }
        files::if_present(fs::remove_file(&self.record))?;
        Ok(())
    }
}

#[async_trait::async_trait]
impl Runtime for ContainerRuntime {
    fn workspace(&self) -> &Path {
        self.host.workspace()
    }

    fn place(&self) -> Place {
        Place::Container
    }

    fn spawn(&self, launch: Launch, stderr: Stdio) -> anyhow::Result<Process> {
        self.host.spawn(launch, stderr)
    }

    /// The first access stands for as long as its container does.
    async fn confine(&self, access: &Access) -> anyhow::Result<Launch> {
        ensure!(
            access.reach != Reach::Machine,
            "no command leaves a container"
        );
        let mut running = self.running.lock().await;
        let running = match &mut *running {
            Some(running) => running,
            None => running.insert(self.start(access).await?),
        };
        Ok(self.container.exec(&running.name))
    }

    async fn confirm_stop(&self) -> anyhow::Result<Confirmation> {
        let mut running = self.running.lock().await;
        let removed = self.remove().await;
        *running = None;
        removed?;
        self.host.confirm_stop().await?;
        Ok(Confirmation::Container)
    }
}
