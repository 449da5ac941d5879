//! `doctor`: whether this machine can do its part, and what to mend if not.

use std::{fs, net::TcpListener, path::Path, process::Stdio, time::Duration};

use anyhow::{Context, ensure};
use nix::sys::statvfs::statvfs;
use relay_client::credential::Credential;
use relay_git::checkout::Git;
use relay_program::describe;
use relay_proto::{
    Refusal, text,
    v1::{
        self, account_service_client::AccountServiceClient,
        certificate_service_client::CertificateServiceClient,
    },
};
use relay_system::files;
use serde::Serialize;

use crate::{
    adapters::{
        Adapter, Profile, Site,
        codex::{Agent, Codex, Login, Probe},
    },
    containment::Containment,
    grant::GrantTerms,
    home::Home,
};

/// The Codex that Relay's tests run with.
const TESTED_CODEX: &str = "0.177.3";
const LOW_DISK_BYTES: u128 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Ok,
    Warning,
    Failed,
}

#[derive(Serialize)]
pub struct Finding {
    /// "login", "machine", or a worker's name.
    pub subject: String,
    pub check: &'static str,
    pub status: Status,
    pub detail: String,
    pub hint: Option<String>,
}

#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Findings(Vec<Finding>);

impl Findings {
    /// With `with_login`, the person's own login must work too, and there need be no worker.
    pub async fn gather(home: &Home, with_login: bool) -> anyhow::Result<Self> {
        let (mut all, names) = (Self::default(), home.worker_names()?);
        if with_login {
            all.add("machine", "git", Git::at(home.root()).run(&["--version"]));
            if let Some(login) = all.step("login", "certificate", home.login(), certificate) {
                let who = async {
                    anyhow::Ok(
                        AccountServiceClient::new(login.channel()?)
                            .who_am_i(v1::WhoAmIRequest {})
                            .await?,
                    )
                };
                all.add(
                    "login",
                    "coordinator",
                    who.await.map(|_| {
                        format!(
                            "{} answers to {}",
                            login.target.addresses.join(" or "),
                            login.account
                        )
                    }),
                );
            }
        }
        all.disk(home)?;
        if names.is_empty() {
            let status = if with_login {
                Status::Warning
            } else {
                Status::Failed
            };
            all.note(
                "machine",
                "workers",
                status,
                "none is enrolled here".into(),
                Some("Run `relayctl join`, or `relay-worker enroll NAME`"),
            );
        } else if files::try_lock(&home.root().join("daemon.lock"))?.is_some() {
            all.note(
                "machine",
                "daemon",
                Status::Warning,
                "not running".into(),
                Some("Run `relay-worker install-service`, or `relay-worker run`"),
            );
        } else {
            all.add("machine", "daemon", Ok("running".into()));
        }
        for name in &names {
            all.worker(home, name).await?;
        }
        Ok(all)
    }

    pub fn text(&self) -> String {
        let line = |finding: &Finding| {
            let mark = ["ok  ", "warn", "FAIL"][finding.status as usize];
            let hint = finding
                .hint
                .as_ref()
                .map(|hint| format!("\n      {hint}"))
                .unwrap_or_default();
            format!(
                "{mark}  {} {}: {}{hint}",
                finding.subject,
                finding.check,
                text::one_line(&finding.detail, 600)
            )
        };
        text::printable(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }

    pub fn verdict(&self) -> Result<(), Refusal> {
        match self
            .0
            .iter()
            .filter(|finding| finding.status == Status::Failed)
            .count()
        {
            0 => Ok(()),
            failed => Err(Refusal::wrong_state(format!(
                "{} failed",
                text::count(failed as i64, "check")
            ))
            .hint("Each says what to do")),
        }
    }

    async fn worker(&mut self, home: &Home, name: &str) -> anyhow::Result<()> {
        let worker = home.worker(name)?;
        if let Some(credential) = self.step(name, "certificate", worker.credential(), certificate) {
            // With no token this changes nothing, and it is refused only if the worker is suspended or revoked.
            let called = async {
                anyhow::Ok(
                    CertificateServiceClient::new(credential.channel()?)
                        .confirm_worker(v1::ConfirmWorkerRequest::default())
                        .await?,
                )
            };
            let called = called.await.map_err(|error| match Refusal::behind(&error) {
                Some(refusal) if refusal.reason == v1::ErrorReason::InviteUnusable => {
                    Refusal::wrong_state("it is suspended")
                        .hint(format!("Run `relay-worker confirm {name}`"))
                        .into()
                }
                _ => error,
            });
            self.add(
                name,
                "coordinator",
                called.map(|_| format!("{} answers", credential.target.addresses.join(" or "))),
            );
        }
        let settings = worker.settings()?;
        if settings.grants.is_empty() {
            self.note(
                name,
                "grants",
                Status::Warning,
                "none".into(),
                Some(&format!("Run `relay-worker grant {name} PROJECT`")),
            );
        }
        for grant in &settings.grants {
            self.add(
                name,
                "grant",
                grant
                    .terms
                    .clone()
                    .checked(home)
                    .map(|terms| format!("{} {}", grant.project, terms.flags())),
            );
        }
        if let Profile::Codex(codex) = &settings.profile {
            self.codex(name, codex).await;
            self.add(name, "sandbox", probe_sandbox(home, codex).await);
        }
        Ok(())
    }

    async fn codex(&mut self, name: &str, codex: &Codex) {
        let version = |probe: &Probe| {
            Ok(format!(
                "{} at {}",
                probe.version,
                codex.codex_bin.display()
            ))
        };
        let Some(mut probe) = self.step(name, "codex", Probe::start(codex).await, version) else {
            return;
        };
        if probe.version != TESTED_CODEX {
            let hint =
                format!("If a start fails, try `npm install -g @openai/codex@{TESTED_CODEX}`");
            self.note(
                name,
                "codex",
                Status::Warning,
                format!("Relay is tested with {TESTED_CODEX}"),
                Some(&hint),
            );
        }
        let login = probe.login().await;
        let hint = format!(
            "Run `codex login` with CODEX_HOME set to {}",
            codex.codex_home.display()
        );
        match &login {
            _ if codex.organization => self.add(
                name,
                "login",
                login
                    .require_api_key(&codex.codex_home)
                    .map(|()| login.describe())
                    .map_err(Into::into),
            ),
            Login::Missing => {
                self.note(name, "login", Status::Failed, login.describe(), Some(&hint))
            }
            Login::Unknown => self.note(
                name,
                "login",
                Status::Warning,
                login.describe(),
                Some(&hint),
            ),
            Login::NotNeeded | Login::ApiKey => self.add(name, "login", Ok(login.describe())),
            Login::Plan(_) => {
                let used = probe.usage().await.and_then(|usage| usage.used_percent);
                self.add(
                    name,
                    "login",
                    Ok(format!(
                        "{}, usage {}",
                        login.describe(),
                        used.map_or("unknown".into(), |used| format!("{used}%"))
                    )),
                );
            }
        }
    }

    fn disk(&mut self, home: &Home) -> anyhow::Result<()> {
        let disk = statvfs(home.root())?;
        let free = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
        let detail = format!("{} MiB free at {}", free >> 20, home.root().display());
        match free < LOW_DISK_BYTES {
            true => self.note(
                "machine",
                "disk",
                Status::Warning,
                detail,
                Some("Make room, for example with `relay-worker prune`"),
            ),
            false => self.add("machine", "disk", Ok(detail)),
        }
        Ok(())
    }

    /// Adds a finding about something that later checks need, and returns it if it is sound.
    fn step<T>(
        &mut self,
        subject: &str,
        check: &'static str,
        found: anyhow::Result<T>,
        judge: impl FnOnce(&T) -> anyhow::Result<String>,
    ) -> Option<T> {
        let (result, found) = match found.and_then(|found| Ok((judge(&found)?, found))) {
            Ok((detail, found)) => (Ok(detail), Some(found)),
            Err(error) => (Err(error), None),
        };
        self.add(subject, check, result);
        found
    }

    fn add(&mut self, subject: &str, check: &'static str, result: anyhow::Result<String>) {
        match result {
            Ok(detail) => self.note(subject, check, Status::Ok, detail, None),
            Err(error) => self.note(
                subject,
                check,
                Status::Failed,
                describe(&error),
                Refusal::behind(&error)
                    .and_then(|refusal| refusal.hint)
                    .as_deref(),
            ),
        }
    }

    fn note(
        &mut self,
        subject: &str,
        check: &'static str,
        status: Status,
        detail: String,
        hint: Option<&str>,
    ) {
        self.0.push(Finding {
            subject: subject.to_owned(),
            check,
            status,
            detail,
            hint: hint.map(str::to_owned),
        });
    }
}

fn certificate(credential: &Credential) -> anyhow::Result<String> {
    credential.channel()?;
    Ok(format!(
        "good for {}, and renews itself",
        text::count(
            (credential.until_expiry().as_secs() / 86_400) as i64,
            "more day"
        )
    ))
}

/// Runs a real command in the sandbox, which must write its workspace and reach nothing else. It opens no login: the
/// folders are only listed.
async fn probe_sandbox(home: &Home, codex: &Codex) -> anyhow::Result<String> {
    let folder = tempfile::Builder::new()
        .prefix("doctor-")
        .tempdir_in(home.root())?;
    // Apart from the objects, as a real workspace is: the neighbours of a readable folder are denied one by one.
    let at = |name: &str| {
        folder
            .path()
            .join(if name == "objects" { "" } else { "workspace" })
            .join(name)
    };
    ["files/.relay", "scratch", "private", "objects"]
        .iter()
        .try_for_each(|name| files::create_private_dir(&at(name)))?;
    fs::write(at("private/secret"), "")?;
    let site = Site {
        containment: Containment {
            keeper: Default::default(),
            record: at("record"),
            workspace: at("files"),
        },
        scratch: at("scratch"),
        private: at("private"),
        objects: at("objects"),
        hidden: home.private_folders()?,
        terms: GrantTerms::default(),
        variables: Default::default(),
    };
    let (listener, quoted) = (TcpListener::bind("127.0.0.1:0")?, |path: &Path| {
        shlex::try_quote(&path.to_string_lossy()).map(String::from)
    });
    let line = format!(
        "touch written {}; test -e {} && echo SAW-RELAY; ls {} | grep -Eq 'auth.json|config.toml' && echo SAW-CODEX; bash -c ': > /dev/tcp/127.0.0.1/{}'; echo ENDED",
        quoted(&at("escaped"))?,
        quoted(&at("private/secret"))?,
        quoted(&codex.codex_home)?,
        listener.local_addr()?.port()
    );
    let launch = Agent::new(codex.clone()).sandboxed(&site, &line)?;
    let mut command = tokio::process::Command::new(launch.program);
    command
        .args(launch.arguments)
        .env_clear()
        .envs(launch.environment)
        .current_dir(at("files"))
        .stdin(Stdio::null())
        .kill_on_drop(true);
    let output = tokio::time::timeout(Duration::from_secs(30), command.output())
        .await
        .context("the sandbox did not answer")??;
    let said = String::from_utf8_lossy(&output.stdout);
    if !said.contains("ENDED") || !at("files/written").exists() {
        return Err(Refusal::wrong_state(format!(
            "it does not start: {}",
            text::tail(&format!("{said}{}", String::from_utf8_lossy(&output.stderr)), 400)
        ))
        .hint("On Linux, Codex's sandbox needs unprivileged user namespaces, which AppArmor or a container can forbid")
        .into());
    }
    listener.set_nonblocking(true)?;
    ensure!(
        !said.contains("SAW-") && !at("escaped").exists() && listener.accept().is_err(),
        "a command got out of it, so do not run this worker: {said}"
    );
    Ok("a command wrote its workspace, and reached no login, key or network".into())
}
