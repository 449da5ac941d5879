use std::path::PathBuf;

use relay_agents::{Permissions, Profile, claude::Claude, codex::Codex};
use relay_client::{credential::Credential, invite::Invite};
use relay_home::{
    GrantTerms, Home, WorkerOptions,
    doctor::{self, Scope},
    manage,
    service::Daemon,
};
use relay_proto::text::slug;
use serde_json::json;

use super::login;
use crate::{
    client::{self, Client},
    daemons,
    output::{Output, aside, ask, is_interactive},
};

/// Join a team with an invite
///
/// It logs in, offers to enroll this machine's Codex, or else its Claude Code, as a worker, and
/// starts the service that tells you of offers. It is safe to run again: what is done already is
/// skipped.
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
    let client = client::connect(Output::default()).await?;
    aside(format!("Logged in as {}.", client.me));
    let worker = enroll(&home, &args).await?;
    let mut projects = Vec::new();
    if let Some(worker) = &worker {
        projects = grant(&client, &home, worker, &args).await?;
        let findings = doctor::examine(&home, Scope::Person).await?;
        findings.verdict().inspect_err(|_| aside(findings.text()))?;
    }
    let question =
        "Keep Relay running in the background, as a service of yours, to tell you of offers?";
    let service = !args.no_service && args.usual_step(question)?.unwrap_or(false);
    if service {
        daemons::keep_running(&home, Daemon::Worker)?;
    }
    let mut lines = Vec::from_iter(
        worker
            .iter()
            .map(|worker| format!("{worker} is ready. It runs only what you start or accept.")),
    );
    if !service && !home.has_daemon() {
        lines.push(
            "To be told of offers, or to bring a worker online, keep this going: relay-worker run"
                .to_owned(),
        );
    }
    lines.push("When a teammate hands you work, run in your clone: relayctl continue".to_owned());
    out.report(
        json!({"account": client.me, "worker": worker, "projects": projects, "service": service}),
        lines.join("\n"),
    )
}

impl Args {
    /// At a terminal, joining is the yes to it. A script gives an answer for each step.
    fn usual_step(&self, question: &str) -> anyhow::Result<Option<bool>> {
        if is_interactive() {
            return Ok(Some(true));
        }
        self.answer(question, "Y/n")
    }
    /// `None` if there is nobody to ask. The capital among the `choices` is the default.
    fn answer(&self, question: &str, choices: &str) -> anyhow::Result<Option<bool>> {
        if self.yes {
            return Ok(Some(true));
        }
        let answer = ask(&format!("{question} [{choices}]"))?;
        if answer.is_none() {
            aside("");
        }
        Ok(answer.map(|answer| {
            answer.starts_with(['y', 'Y']) || (answer.is_empty() && choices.contains('Y'))
        }))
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
        args.usual_step(&format!(
            "Log in to the coordinator at {}?",
            invite.target.addresses.join(" or ")
        ))?
        .unwrap_or(true),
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
    let is_wanted = args.worker.is_some() || args.codex_home.is_some() || args.codex_bin.is_some();
    let profile = match find_agent(args) {
        Err(_) if !is_wanted => return Ok(None),
        found => found?,
    };
    let Some(agent) = profile.installed() else {
        return Ok(None);
    };
    let kind = agent.kind;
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
    let question = format!(
        "Optional, for unattended work in a sandbox: enroll this machine's {kind} as your worker \
         {name}?"
    );
    if args.answer(&question, if is_wanted { "Y/n" } else { "y/N" })? != Some(true) {
        return Ok(None);
    }
    let found = profile.inspect(&Permissions::default()).await?;
    aside(format!(
        "Found {kind} {}. Its profile {} has {}. Relay never opens a login.",
        found.version,
        agent.home.display(),
        found.login.describe(kind)
    ));
    manage::enroll(home, &name, profile, &WorkerOptions::default(), None).await?;
    Ok(Some(name))
}

fn find_agent(args: &Args) -> anyhow::Result<Profile> {
    let codex = Codex::locate(args.codex_home.clone(), args.codex_bin.clone());
    codex.map(Profile::Codex).or_else(|error| {
        let is_named = args.codex_home.is_some() || args.codex_bin.is_some();
        let claude = Claude::locate(None, None).ok().filter(|_| !is_named);
        claude.map(Profile::Claude).ok_or(error)
    })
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
        if !granted.contains(&project.name) && args.answer(&question, "Y/n")? == Some(true) {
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
