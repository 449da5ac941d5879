//! The command lines of Docker and Podman.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use nix::{
    sys::resource::{Resource, getrlimit},
    unistd::{getgid, getuid},
};
use relay_program::describe;
use relay_proto::Refusal;
use relay_types::text::tail;
use serde::{Deserialize, Serialize};

use crate::{
    access::{Access, Mode},
    runtime::{Launch, is_among},
};

const TIMEOUT: Duration = Duration::from_secs(60);
/// Podman lowers its own limit on processes to the kernel's `pid_max`, which is often this.
const MAX_ULIMIT: u64 = 32_768;

/// By these an engine finds its settings and its daemon. A name that ends in `_` is a prefix.
const ENGINE_VARIABLES: [&str; 8] = [
    "CONTAINER_",
    "CONTAINERS_",
    "DBUS_SESSION_BUS_ADDRESS",
    "DOCKER_",
    "HOME",
    "PATH",
    "USER",
    "XDG_",
];

/// Relabelling the mounts for SELinux would change the worker's own files, so labels are off.
const ALWAYS: [&str; 12] = [
    "run",
    "--interactive",
    "--rm",
    "--pull=never",
    "--stop-timeout=0",
    "--log-driver=none",
    "--read-only",
    "--tmpfs=/tmp:rw,exec,mode=1777",
    "--cap-drop=all",
    "--security-opt=no-new-privileges",
    "--security-opt=label=disable",
    "--entrypoint=/bin/sh",
];

/// As `worker.toml` stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Container {
    pub image: String,
    /// The `podman` or `docker` program.
    pub engine: PathBuf,
    /// As the engine's `--memory` takes it.
    pub memory: String,
    pub processes: u32,
}

impl Container {
    /// With the first engine on this machine that has the image.
    pub async fn locate(image: &str) -> anyhow::Result<Self> {
        if image.is_empty() || image.starts_with('-') {
            bail!(
                Refusal::invalid(format!("{image:?} is not the name of an image"))
                    .hint("Give one such as localhost/toolchain:latest")
            );
        }
        let mut faults = Vec::new();
        for engine in ["podman", "docker"].into_iter().flat_map(which::which) {
            let container = Self {
                image: image.to_owned(),
                engine: std::path::absolute(engine)?,
                memory: "4g".into(),
                processes: 2048,
            };
            match container.inspect_image().await {
                Ok(()) => return Ok(container),
                Err(error) => faults.push(describe(&error)),
            }
        }
        if faults.is_empty() {
            bail!(
                Refusal::not_found("there is no `podman` or `docker` on PATH")
                    .hint("Install one of them")
            );
        }
        bail!(missing_image(image, &faults.join("; ")))
    }

    pub(super) async fn require_image(&self) -> Result<(), Refusal> {
        let found = self.inspect_image().await;
        found.map_err(|error| missing_image(&self.image, &describe(&error)))
    }

    /// Starts the image's shell, whose arguments follow.
    pub(super) fn run(
        &self,
        name: &str,
        access: &Access,
        workspace: &Path,
    ) -> anyhow::Result<Launch> {
        let mut launch = self
            .launch()
            .with(ALWAYS)
            .with([
                format!("--name={name}"),
                format!("--label=relay.container={name}"),
                format!("--memory={}", self.memory),
                format!("--memory-swap={}", self.memory),
                format!("--pids-limit={}", self.processes),
                format!("--user={}:{}", getuid(), getgid()),
            ])
            .with((!access.network).then_some("--network=none"))
            .with([Path::new("--workdir"), workspace]);
        if self.engine.ends_with("podman") {
            launch = launch
                .with(["--http-proxy=false"])
                .with(own_limits()?)
                .with((!getuid().is_root()).then_some("--userns=keep-id"));
        }
        for (path, mode) in &access.paths {
            launch.arguments.extend(volume(path, *mode)?);
        }
        for (name, value) in &access.variables {
            // Any user of the machine can read a command line, so a value goes there only if the
            // engine would take the variable for its own.
            if is_engines(name) || name == "TMPDIR" {
                launch
                    .arguments
                    .push(format!("--env={name}={value}").into());
            } else {
                launch.arguments.push(format!("--env={name}").into());
                launch.environment.push((name.into(), value.into()));
            }
        }
        Ok(launch.with([&self.image]))
    }

    pub(super) fn exec(&self, name: &str) -> Launch {
        self.launch().with(["exec", "--interactive", name])
    }

    pub(super) async fn remove(&self, name: &str) -> anyhow::Result<()> {
        self.ask(&["rm", "--force", "--volumes", name])
            .await
            .map(drop)
    }

    pub(super) async fn exists(&self, name: &str) -> anyhow::Result<bool> {
        let filter = format!("--filter=label=relay.container={name}");
        Ok(!self
            .ask(&["ps", "--all", "--quiet", &filter])
            .await?
            .trim()
            .is_empty())
    }

    async fn inspect_image(&self) -> anyhow::Result<()> {
        self.ask(&["image", "inspect", "--format={{.Id}}", &self.image])
            .await
            .map(drop)
    }

    async fn ask(&self, arguments: &[&str]) -> anyhow::Result<String> {
        let engine = self.engine.display();
        let running = self
            .launch()
            .with(arguments)
            .command()
            .process_group(0)
            .output();
        let output = tokio::time::timeout(TIMEOUT, running)
            .await
            .with_context(|| format!("{engine} does not answer"))?
            .with_context(|| format!("run {engine}"))?;
        ensure!(
            output.status.success(),
            "{engine} says: {}",
            tail(String::from_utf8_lossy(&output.stderr).trim(), 300)
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn launch(&self) -> Launch {
        Launch {
            program: self.engine.clone(),
            arguments: Vec::new(),
            environment: env::vars_os()
                .filter(|(name, _)| name.to_str().is_some_and(is_engines))
                .collect(),
        }
    }
}

/// Podman's defaults can be higher than the worker may set, and nothing would then start.
fn own_limits() -> nix::Result<Vec<String>> {
    let resources = [
        ("nofile", Resource::RLIMIT_NOFILE),
        #[cfg(target_os = "linux")]
        ("nproc", Resource::RLIMIT_NPROC),
    ];
    let flag = |(name, resource)| {
        let limit = getrlimit(resource)?.1.min(MAX_ULIMIT);
        Ok(format!("--ulimit={name}={limit}:{limit}"))
    };
    resources.into_iter().map(flag).collect()
}

fn is_engines(variable: &str) -> bool {
    is_among(variable, &ENGINE_VARIABLES)
}

/// Nothing is mounted that holds a hidden path.
fn volume(path: &Path, mode: Mode) -> anyhow::Result<Option<OsString>> {
    let mode = match mode {
        Mode::Read => "ro",
        Mode::Write => "rw",
        Mode::Hidden => return Ok(None),
    };
    let text = path
        .to_str()
        .filter(|text| !text.contains(':'))
        .ok_or_else(|| {
            Refusal::invalid(format!("a container cannot mount {}", path.display()))
                .hint("Use a RELAY_HOME whose path is UTF-8 and has no colon")
        })?;
    Ok(Some(format!("--volume={text}:{text}:{mode}").into()))
}

fn missing_image(image: &str, cause: &str) -> Refusal {
    Refusal::not_found(format!("cannot use the image {image}: {cause}"))
        .hint("Check that the engine runs, and pull or build the image on this machine")
}
