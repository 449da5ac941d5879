//! `relay-worker`: the daemon, and the commands that manage this machine's workers.

mod cli;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::bail;
use clap::CommandFactory;
use relay_agents::{Profile, codex::Codex};
use relay_home::{
    Grant, GrantTerms, Home, WorkerSettings,
    doctor::{self, Scope},
    manage,
    prune::{self, Prune},
    service::{Daemon, Manager, Service},
};
use relay_program::{settings, telemetry::Telemetry};
use relay_proto::{Refusal, text};
use relay_runtimes::host;
use relay_worker::daemon;
use serde_json::json;

use crate::cli::{AdapterName, Command, EnrollArgs, Output, ServiceArgs};

#[tokio::main]
async fn main() -> ExitCode {
    relay_program::finish(run().await)
}

async fn run() -> anyhow::Result<()> {
    let home = Home::from_environment;
    match settings::parse(&["run"], env::args_os().collect())? {
        Command::Enroll(args) => enroll(&home()?, args).await?,
        Command::Grant {
            name,
            project,
            terms,
        } => grant(&home()?, &name, &project, terms).await?,
        Command::Revoke { name, project } => {
            manage::revoke(&home()?, &name, &project).await?;
            println!("{project} may no longer run on {name}.");
        }
        Command::List(output) => list(&home()?, output)?,
        Command::Remove { name } => remove(&home()?, &name).await?,
        Command::Confirm { name, token } => {
            manage::confirm(&home()?, &name, token.as_deref()).await?;
            println!("{name} can run again.");
        }
        Command::Prune { request, output } => prune(&home()?, &request, output)?,
        Command::Doctor(output) => {
            let findings = doctor::examine(&home()?, Scope::Workers).await?;
            output.print(&findings, &findings.text())?;
            findings.verdict()?;
        }
        Command::InstallService(args) => install_service(&home()?, args)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "relay-worker", &mut script);
            io::stdout().write_all(&script)?;
        }
        Command::Man { folder } => relay_program::write_man_pages(Command::command(), &folder)?,
        Command::Run(telemetry) => {
            let _telemetry = Telemetry::start("relay-worker", &telemetry)?;
            daemon::run(home()?).await?;
        }
        Command::Keep {
            record,
            parent,
            program,
            arguments,
        } => std::process::exit(host::keep(&record, parent, &program, &arguments).await?),
    }
    Ok(())
}

async fn enroll(home: &Home, args: EnrollArgs) -> anyhow::Result<()> {
    let name = &args.name;
    let organization = args.organization;
    let profile = match args.adapter {
        AdapterName::Codex => Profile::Codex(Codex {
            organization,
            ..Codex::locate(args.codex_home, args.codex_bin)?
        }),
        AdapterName::Simulation
            if args.codex_home.is_none() && args.codex_bin.is_none() && !organization =>
        {
            Profile::Simulation
        }
        AdapterName::Simulation => bail!(
            Refusal::invalid("the simulation uses no Codex")
                .hint("Leave out --codex-home, --codex-bin and --organization")
        ),
    };
    let owner = manage::enroll(home, name, profile, args.token.as_deref()).await?;
    println!("Enrolled {name} for {owner}.\nNext: relay-worker grant {name} PROJECT");
    if organization {
        println!(
            "And an admin runs: relayctl worker approve {owner}/{name} --task-tokens N \
             --daily-tokens N"
        );
    }
    Ok(())
}

async fn grant(home: &Home, name: &str, project: &str, terms: GrantTerms) -> anyhow::Result<()> {
    let flags = manage::grant(home, name, project, terms).await?.flags();
    let terms = if flags.is_empty() {
        "no network and nothing of your home"
    } else {
        &flags
    };
    println!("{project} may now run on {name}, with {terms}. That replaces any earlier terms.");
    println!("The worker is online while `relay-worker run` or its service is running.");
    Ok(())
}

async fn remove(home: &Home, name: &str) -> anyhow::Result<()> {
    if manage::remove(home, name).await? {
        println!("Removed {name}.");
    } else {
        println!(
            "Removed {name} from this machine. To end its certificate too, run where you are \
             logged in: relayctl worker remove {name}"
        );
    }
    Ok(())
}

fn install_service(home: &Home, args: ServiceArgs) -> anyhow::Result<()> {
    let manager = args.manager.unwrap_or_else(Manager::native);
    let service = Service::describe(Daemon::Worker, home, manager, &env::current_exe()?)?;
    let file = service.file.display();
    if args.print {
        print!("{}", service.text);
    } else if args.remove {
        service.remove()?;
        println!("Stopped the service, and removed {file}.");
    } else {
        println!("Installed and started {file}.\n{}", service.install(home)?);
    }
    Ok(())
}

fn list(home: &Home, output: Output) -> anyhow::Result<()> {
    let mut objects = Vec::new();
    let mut lines = Vec::new();
    for name in home.worker_names()? {
        let worker = home.worker(&name)?;
        let WorkerSettings { profile, grants } = worker.settings()?;
        let owner = worker.credential()?.account;
        let projects: Vec<_> = grants.iter().map(|grant| &grant.project).collect();
        lines.push(format!(
            "{name}: {owner}'s, {profile}, allows {}",
            describe_grants(&grants)
        ));
        objects.push(json!({
            "name": name,
            "owner": owner,
            "adapter": profile.adapter_name(),
            "codex_home": profile.home(),
            "projects": projects,
            "grants": grants,
        }));
    }
    lines.push(
        if objects.is_empty() {
            "No worker is enrolled here. Enroll one with: relay-worker enroll NAME"
        } else {
            "The coordinator can have ended any of these: `relayctl worker list` shows what stands."
        }
        .to_owned(),
    );
    output.print(&objects, &lines.join("\n"))
}

fn describe_grants(grants: &[Grant]) -> String {
    if grants.is_empty() {
        return "no project".to_owned();
    }
    let described: Vec<_> = grants
        .iter()
        .map(|grant| {
            format!("{} {}", grant.project, grant.terms.flags())
                .trim_end()
                .to_owned()
        })
        .collect();
    described.join(", ")
}

fn prune(home: &Home, request: &Prune, output: Output) -> anyhow::Result<()> {
    let outcomes = prune::prune(home, request)?;
    let deleted = if request.dry_run {
        "Would delete"
    } else {
        "Deleted"
    };
    let mut lines = Vec::new();
    for prune::Outcome { path, bytes, kept } in &outcomes {
        let what = format!("{} ({} MiB)", path.display(), bytes.div_ceil(1 << 20));
        lines.push(match kept {
            Some(why) => format!("Kept {what}: {why}"),
            None => format!("{deleted} {what}"),
        });
    }
    if outcomes.is_empty() {
        lines.push("There is no workspace here.".to_owned());
    }
    output.print(&outcomes, &text::printable(&lines.join("\n")))
}
