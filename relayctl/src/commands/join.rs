use std::path::PathBuf;

use relay_agents::{
    Profile,
    codex::{Codex, Probe},
};
use relay_client::{credential::Credential, invite::Invite};
use relay_home::{
    GrantTerms, Home,
    doctor::{self, Scope},
    manage,
    service::{Manager, Service},
};
use relay_proto::{Refusal, text::slug};
use serde_json::json;

use super::login;
use crate::{
    client::Client,
    output::{Output, aside, ask},
    programs,
};

/// Log in, enroll this machine's Codex, grant your projects and install the service, asking before
/// each step
///
/// It is safe to run again: what is done already is skipped.
#[derive(clap::Args)]
pub struct Args {
    /// Not needed once you are logged in
    invite: Option<String>,
    /// The name of your account. Only the first admin gives one
    #[arg(long)]
    name: Option<String>,
    /// A name for the worker [default: this machine's]
    #[arg(long, value_name = "NAME")]
    worker: Option<String>,
    /// The Codex profile, with its login [default: $CODEX_HOME, or ~/.codex]
    #[arg(long, value_name = "DIR")]
    codex_home: Option<PathBuf>,
    /// The Codex program [default: `codex` on PATH]
    #[arg(long, value_name = "PATH")]
    codex_bin: Option<PathBuf>,
    /// Leave the service out, and run `relay-worker run` yourself
    #[arg(long)]
    no_service: bool,
    /// Say yes to every step
    #[arg(long, short)]
    yes: bool,
}

pub async fn run(out: Output, args: Args) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    log_in(&home, &args).await?;
    let client = Client::connect().await?;
    aside(format!("Logged in as {}.", client.me));
    let Some(worker) = enroll(&home, &args).await? else {
        let json = json!({"account": client.me, "worker": null, "projects": [], "service": false});
        return out.report(
            json,
            "You can read and suggest. To run conversations here, run `relayctl join` again.",
        );
    };
    let projects = grant(&client, &home, &worker, &args).await?;
    let findings = doctor::examine(&home, Scope::Person).await?;
    findings.verdict().inspect_err(|_| aside(findings.text()))?;

    let service = !args.no_service
        && args.agrees("Keep the worker running in the background, as a service of yours?")?;
    if service {
        let program = programs::find("relay-worker").ok_or_else(|| {
            Refusal::not_found("relay-worker is not installed").hint("Put it beside relayctl")
        })?;
        let service = Service::describe(&home, Manager::native(), &program)?;
        aside(format!(
            "Installed and started {}.\n{}",
            service.file.display(),
            service.install(&home)?
        ));
    }
    let next = if service {
        ""
    } else {
        "\nUnless it is running, bring it online with: relay-worker run"
    };
    let sentence = format!(
        "{worker} is ready. It runs only what you start or accept.{next}\nAt a limit in Codex, \
         run in that checkout: relayctl adopt --to TEAMMATE"
    );
    out.report(
        json!({"account": client.me, "worker": worker, "projects": projects, "service": service}),
        sentence,
    )
}

impl Args {
    fn agrees(&self, question: &str) -> anyhow::Result<bool> {
        if self.yes {
            return Ok(true);
        }
        let answer = ask(&format!("{question} [Y/n]"))?;
        let answer = answer.ok_or_else(|| {
            Refusal::invalid("no answer came").hint("Run this on a terminal, or add --yes")
        })?;
        Ok(answer.is_empty() || answer.starts_with(['y', 'Y']))
    }
}

async fn log_in(home: &Home, args: &Args) -> anyhow::Result<()> {
    let Some(invite) = args
        .invite
        .as_deref()
        .map(str::parse::<Invite>)
        .transpose()?
    else {
        return home.login().map(drop);
    };
    if Credential::load(&home.login_file())?
        .is_some_and(|login| login.target.pins == invite.target.pins)
        && !login::is_revoked().await
    {
        aside("This machine has a login there already, so the invite is not used.");
        return Ok(());
    }
    anyhow::ensure!(
        args.agrees(&format!(
            "Log in to the coordinator at {}?",
            invite.target.addresses.join(" or ")
        ))?,
        "nothing was changed"
    );
    login::redeem(home, invite, args.name.clone())
        .await
        .map(drop)
}

/// The worker's name, unless the person declines.
async fn enroll(home: &Home, args: &Args) -> anyhow::Result<Option<String>> {
    let enrolled = home
        .worker_names()?
        .into_iter()
        .find(|name| args.worker.as_ref().is_none_or(|wanted| wanted == name));
    if let Some(name) = enrolled {
        aside(format!("The worker {name} is enrolled here already."));
        return Ok(Some(name));
    }
    let codex = Codex::locate(args.codex_home.clone(), args.codex_bin.clone())?;
    let mut probe = Probe::start(&codex).await?;
    let login = probe.login().await.describe();
    aside(format!(
        "Found Codex {}. Its profile {} has {login}. Relay never opens a login.",
        probe.version,
        codex.codex_home.display()
    ));
    let machine = || {
        slug(
            nix::unistd::gethostname()
                .unwrap_or_default()
                .to_string_lossy()
                .split('.')
                .next()
                .unwrap_or_default(),
            32,
        )
    };
    let name = args
        .worker
        .clone()
        .or(Some(machine()).filter(|name| !name.is_empty()))
        .unwrap_or_else(|| "laptop".to_owned());
    if !args.agrees(&format!("Enroll it as your worker {name}?"))? {
        return Ok(None);
    }
    manage::enroll(home, &name, Profile::Codex(codex), None).await?;
    Ok(Some(name))
}

/// Returns every project that the worker then has.
async fn grant(
    client: &Client,
    home: &Home,
    worker: &str,
    args: &Args,
) -> anyhow::Result<Vec<String>> {
    let mut granted: Vec<_> = home
        .worker(worker)?
        .settings()?
        .grants
        .into_iter()
        .map(|grant| grant.project)
        .collect();
    for project in client.writable_projects().await? {
        let question = format!(
            "Let {} run on {worker}, in a sandbox with no network and nothing of your home?",
            project.name
        );
        if !granted.contains(&project.name) && args.agrees(&question)? {
            manage::grant(home, worker, &project.name, GrantTerms::default()).await?;
            aside(format!(
                "Granted {0}. For its toolchain or the network, see: relay-worker grant {worker} \
                 {0} --help",
                project.name
            ));
            granted.push(project.name);
        }
    }
    if granted.is_empty() {
        aside(
            "No project is granted yet. To grant one that you are a member of, run `relayctl \
             join` again.",
        );
    }
    Ok(granted)
}
