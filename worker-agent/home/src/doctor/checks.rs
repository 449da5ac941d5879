//! The checks of the machine, the login and each worker.

use nix::sys::statvfs::statvfs;
use relay_client::credential::Credential;
use relay_git::checkout::Git;
use relay_proto::{
    Refusal,
    v1::{
        self, ErrorReason, account_service_client::AccountServiceClient,
        certificate_service_client::CertificateServiceClient,
    },
};
use relay_system::files;
use relay_types::text::count;

use super::{agent, findings::Findings, sandbox};
use crate::{grant::Grant, layout::Home, manage, settings::WorkerSettings};

const LOW_DISK_BYTES: u128 = 1 << 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// There must be a worker, and there need be no login.
    Workers,
    /// The person's own login must work, and there need be no worker.
    Person,
}

pub async fn examine(home: &Home, scope: Scope) -> anyhow::Result<Findings> {
    let mut findings = Findings::default();
    let names = home.worker_names()?;
    if scope == Scope::Person {
        findings
            .check("machine", "git")
            .result(Git::at(home.root()).run(&["--version"]));
        if let Some(login) = findings
            .check("login", "certificate")
            .require(home.login(), certificate)
        {
            findings
                .check("login", "coordinator")
                .result(call_as_person(&login).await);
        }
    }
    disk(&mut findings, home)?;
    if names.is_empty() {
        let detail = "none is enrolled here";
        let hint = "Run `relayctl join`, or `relay-worker enroll NAME`";
        let check = findings.check("machine", "workers");
        match scope {
            Scope::Person => check.warn(detail, hint),
            Scope::Workers => check.fail(Refusal::not_found(detail).hint(hint)),
        }
    } else if files::try_lock(&home.daemon_lock())?.is_some() {
        findings.check("machine", "daemon").warn(
            "not running",
            "Run `relay-worker install-service`, or `relay-worker run`",
        );
    } else {
        findings.check("machine", "daemon").pass("running");
    }
    for name in &names {
        worker(&mut findings, home, name).await?;
    }
    Ok(findings)
}

async fn worker(findings: &mut Findings, home: &Home, name: &str) -> anyhow::Result<()> {
    let worker = home.worker(name)?;
    if let Some(credential) = findings
        .check(name, "certificate")
        .require(worker.credential(), certificate)
    {
        findings
            .check(name, "coordinator")
            .result(call_as_worker(&credential, name).await);
    }
    let settings = worker.settings()?;
    if settings.grants.is_empty() {
        findings
            .check(name, "grants")
            .warn("none", format!("Run `relay-worker grant {name} PROJECT`"));
    }
    for granted in &settings.grants {
        findings
            .check(name, "grant")
            .result(grant(home, &settings, granted).await);
    }
    if let Some(installed) = settings.profile.installed() {
        agent::examine(findings, name, &settings.profile, installed).await;
        let confined = sandbox::try_to_escape(home, &settings, installed.home).await;
        findings.check(name, "sandbox").result(confined);
    }
    Ok(())
}

async fn grant(home: &Home, settings: &WorkerSettings, grant: &Grant) -> anyhow::Result<String> {
    let terms = grant.terms.clone().checked(&home.private_folders()?)?;
    settings.admit(&terms)?;
    if !terms.mcp.is_empty() {
        manage::require_servers(&settings.profile, &terms).await?;
    }
    Ok(format!("{} {}", grant.project, terms.flags()))
}

async fn call_as_person(login: &Credential) -> anyhow::Result<String> {
    AccountServiceClient::new(login.channel()?)
        .who_am_i(v1::WhoAmIRequest {})
        .await?;
    Ok(format!(
        "{} answers to {}",
        login.target.addresses.join(" or "),
        login.account
    ))
}

async fn call_as_worker(credential: &Credential, name: &str) -> anyhow::Result<String> {
    // With no token this changes nothing, and it is refused only if the worker is suspended or
    // revoked.
    let mut client = CertificateServiceClient::new(credential.channel()?);
    match client
        .confirm_worker(v1::ConfirmWorkerRequest::default())
        .await
        .map_err(Refusal::from)
    {
        Ok(_) => Ok(format!(
            "{} answers",
            credential.target.addresses.join(" or ")
        )),
        Err(refusal) if refusal.reason == ErrorReason::InviteUnusable => {
            Err(Refusal::wrong_state("it is suspended")
                .hint(format!("Run `relay-worker confirm {name}`"))
                .into())
        }
        Err(refusal) => Err(refusal.into()),
    }
}

fn certificate(credential: &Credential) -> anyhow::Result<String> {
    credential.channel()?;
    let days = credential.until_expiry().as_secs() / 86_400;
    Ok(format!(
        "good for {}, and renews itself",
        count(days as i64, "more day")
    ))
}

fn disk(findings: &mut Findings, home: &Home) -> anyhow::Result<()> {
    let disk = statvfs(home.root())?;
    let free = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
    let detail = format!("{} MiB free at {}", free >> 20, home.root().display());
    let check = findings.check("machine", "disk");
    if free < LOW_DISK_BYTES {
        check.warn(detail, "Make room, for example with `relay-worker prune`");
    } else {
        check.pass(detail);
    }
    Ok(())
}
