//! Enrolling workers and granting projects. All of it works whether or not the daemon is running.

use std::fs;

use relay_agents::{Permissions, Profile};
use relay_client::{
    credential::{Credential, retry_briefly},
    invite::Invite,
};
use relay_proto::{
    Refusal,
    v1::{
        self, ErrorReason, certificate_service_client::CertificateServiceClient,
        lease_service_client::LeaseServiceClient, worker_service_client::WorkerServiceClient,
    },
};
use relay_system::files;

use crate::{
    grant::{Grant, GrantTerms},
    layout::{Home, WorkerDir},
    settings::{WorkerOptions, WorkerSettings},
};

/// Returns the worker's owner.
pub async fn enroll(
    home: &Home,
    name: &str,
    profile: Profile,
    options: &WorkerOptions,
    token: Option<&str>,
) -> anyhow::Result<String> {
    let worker = home.worker_dir(name)?;
    if worker.is_enrolled() {
        return Err(Refusal::new(
            ErrorReason::NameTaken,
            format!("a worker named {name} is enrolled here already"),
        )
        .hint(format!(
            "Change its slots or image with `relay-worker set {name}`. Otherwise choose another \
             name, or first run `relay-worker remove {name}`"
        ))
        .into());
    }
    let mut settings = WorkerSettings::new(profile);
    settings.apply(options).await?;
    let profile = &settings.profile;
    if let Some(agent) = profile.installed()
        && profile.funding() == v1::Funding::Organization
    {
        let found = profile.inspect(&Permissions::default()).await?;
        found.login.require_api_key(agent.kind, agent.home)?;
    }
    // Before the token is spent.
    files::create_private_dir(worker.path())?;
    let token = given_or_own(home, token).await?;
    let described = v1::WorkerProfile {
        name: name.to_owned(),
        adapter: profile.adapter_name().to_owned(),
        funding: profile.funding().into(),
    };
    let credential = Credential::redeem(token, String::new(), Some(described)).await?;
    credential.save(&worker.credential_file())?;
    worker.save_settings(&settings)?;
    Ok(credential.account)
}

/// Returns the settings as they then are. A new image applies from the next lease.
pub async fn set(
    home: &Home,
    name: &str,
    options: &WorkerOptions,
) -> anyhow::Result<WorkerSettings> {
    let worker = home.worker(name)?;
    let mut changed = worker.settings()?;
    changed.apply(options).await?;
    worker.edit_settings(|settings| {
        settings.slots = changed.slots;
        settings.container = changed.container;
        settings.clone()
    })
}

/// Lifts the suspension that the owner's recovery put on the worker.
pub async fn confirm(home: &Home, name: &str, token: Option<&str>) -> anyhow::Result<()> {
    let client = CertificateServiceClient::new(home.worker(name)?.credential()?.channel()?);
    let request = v1::ConfirmWorkerRequest {
        secret: given_or_own(home, token).await?.secret.to_vec(),
    };
    Ok(
        retry_briefly(async || client.clone().confirm_worker(request.clone()).await)
            .await
            .map(drop)?,
    )
}

/// Replaces any terms that the project had. They apply from its next lease.
pub async fn grant(
    home: &Home,
    name: &str,
    project: &str,
    terms: GrantTerms,
) -> anyhow::Result<GrantTerms> {
    let worker = home.worker(name)?;
    let terms = terms.checked(&home.private_folders()?)?;
    let settings = worker.settings()?;
    settings.admit(&terms)?;
    if !terms.mcp.is_empty() {
        require_servers(&settings.profile, &terms).await?;
    }
    let project_id = set_grant(&worker, project, Some(&terms))
        .await?
        .project_id
        .parse()?;
    worker.edit_settings(|settings| {
        settings.grants.retain(|grant| grant.project != project);
        settings.grants.push(Grant {
            project: project.to_owned(),
            project_id,
            terms: terms.clone(),
        });
    })?;
    // A daemon that connected in between has told the coordinator of the old grants only.
    set_grant(&worker, project, Some(&terms)).await?;
    Ok(terms)
}

/// The terms on which the project is granted now.
pub fn terms_of(home: &Home, name: &str, project: &str) -> anyhow::Result<GrantTerms> {
    let grants = home.worker(name)?.settings()?.grants;
    let found = grants.into_iter().find(|grant| grant.project == project);
    Ok(found.ok_or_else(|| not_granted(name, project))?.terms)
}

fn not_granted(name: &str, project: &str) -> Refusal {
    Refusal::not_found(format!("{project:?} is not granted on {name}"))
        .hint("See `relay-worker list`")
}

/// Takes effect on this machine first, and so even if the coordinator cannot be reached.
pub async fn revoke(home: &Home, name: &str, project: &str) -> anyhow::Result<()> {
    let worker = home.worker(name)?;
    let had = worker.edit_settings(|settings| {
        settings
            .grants
            .extract_if(.., |grant| grant.project == project)
            .count()
            > 0
    })?;
    anyhow::ensure!(had, not_granted(name, project));
    // If this fails, the daemon's next connection tells the coordinator.
    let _ = set_grant(&worker, project, None).await;
    Ok(())
}

/// Forgets the worker here. Returns whether the coordinator has removed it too, which takes its
/// owner's login.
pub async fn remove(home: &Home, name: &str) -> anyhow::Result<bool> {
    let worker = home.worker(name)?;
    let credential = worker.credential()?;
    let login = Credential::load(&home.login_file())?.filter(|login| {
        login.account == credential.account && login.target.pins == credential.target.pins
    });
    if let Some(login) = &login {
        // A revoked certificate means that the name, if in use, is now another worker's.
        let revoked = !credential.until_expiry().is_zero()
            && set_grant(&worker, "", None).await.is_err_and(|error| {
                Refusal::behind(&error)
                    .is_some_and(|refusal| refusal.reason == ErrorReason::Unauthenticated)
            });
        if !revoked {
            let request = v1::RemoveWorkerRequest {
                worker: name.to_owned(),
            };
            match WorkerServiceClient::new(login.channel()?)
                .remove_worker(request)
                .await
                .map_err(Refusal::from)
            {
                Err(refusal) if refusal.reason != ErrorReason::NotFound => {
                    return Err(refusal.into());
                }
                _ => {}
            }
        }
    }
    fs::remove_dir_all(worker.path())?;
    Ok(login.is_some())
}

pub(crate) async fn require_servers(profile: &Profile, terms: &GrantTerms) -> anyhow::Result<()> {
    let found = profile.inspect(&terms.permissions()).await?;
    let Some(name) = found.missing_servers.first() else {
        return Ok(());
    };
    let agent = profile.adapter_name();
    Err(
        Refusal::not_found(format!("{profile} has no MCP server named {name:?}"))
            .hint(format!(
                "See `{agent} mcp list`. Only the profile's own servers count, and no repository's"
            ))
            .into(),
    )
}

async fn given_or_own(home: &Home, token: Option<&str>) -> anyhow::Result<Invite> {
    if let Some(token) = token {
        return Ok(token.parse()?);
    }
    let login = Credential::load(&home.login_file())?.ok_or_else(|| {
        Refusal::wrong_state("nobody is logged in on this machine").hint(
            "Run `relayctl login INVITE`, or pass --token from `relayctl worker token` on a \
             machine where you are",
        )
    })?;
    let client = WorkerServiceClient::new(login.channel()?);
    let reply = retry_briefly(async || {
        client
            .clone()
            .create_worker_token(v1::CreateWorkerTokenRequest {})
            .await
    })
    .await?;
    // The address that works for the login will work for the worker.
    Ok(Invite {
        target: login.target,
        ..reply.token.parse()?
    })
}

async fn set_grant(
    worker: &WorkerDir,
    project: &str,
    terms: Option<&GrantTerms>,
) -> anyhow::Result<v1::SetGrantResponse> {
    let granted = terms.is_some();
    let console_commands = terms.map(|terms| terms.allow.clone()).unwrap_or_default();
    let client = LeaseServiceClient::new(worker.credential()?.channel()?);
    Ok(retry_briefly(async || {
        client
            .clone()
            .set_grant(v1::SetGrantRequest {
                project: project.to_owned(),
                granted,
                console_commands: console_commands.clone(),
            })
            .await
    })
    .await?)
}
