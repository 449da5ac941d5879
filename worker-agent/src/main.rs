//! `relay-worker`: the daemon, and the commands that manage this machine's workers.

mod cli;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::bail;
use clap::CommandFactory;
use relay_agents::{AgentKind, Profile, claude::Claude, codex::Codex};
use relay_home::{
    Grant, Home, WorkerSettings,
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

use crate::cli::{AdapterName, Command, EnrollArgs, GrantArgs, Output, ServiceArgs};

#[tokio::main]
async fn main() -> ExitCode {
    relay_program::finish(run().await)
}

async fn run() -> anyhow::Result<()> {
    let home = Home::from_environment;
    match settings::parse(&["run"], env::args_os().collect())? {
        Command::Enroll(args) => enroll(&home()?, args).await?,
        Command::Grant(args) => grant(&home()?, args).await?,
        Command::Set { name, options } => {
            let settings = manage::set(&home()?, &name, &options).await?;
            println!("{name} now has {}.", describe_place(&settings));
        }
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
    let names_codex = args.codex_home.is_some() || args.codex_bin.is_some();
    let names_claude = args.claude_home.is_some() || args.claude_bin.is_some();
    let profile = match args.adapter {
        AdapterName::Codex if !names_claude => Profile::Codex(Codex {
            organization,
            ..Codex::locate(args.codex_home, args.codex_bin)?
        }),
        AdapterName::Claude if !names_codex => Profile::Claude(Claude {
            organization,
            ..Claude::locate(args.claude_home, args.claude_bin)?
        }),
        AdapterName::Simulation if !names_codex && !names_claude && !organization => {
            Profile::Simulation
        }
        AdapterName::Simulation => bail!(
            Refusal::invalid("the simulation uses no Codex and no Claude Code")
                .hint("Leave out their flags, and --organization")
        ),
        AdapterName::Codex | AdapterName::Claude => bail!(
            Refusal::invalid("a worker runs one agent, and these flags name both")
                .hint("Enroll one worker for Codex and another for Claude Code")
        ),
    };
    let owner = manage::enroll(home, name, profile, &args.options, args.token.as_deref()).await?;
    println!("Enrolled {name} for {owner}.\nNext: relay-worker grant {name} PROJECT");
    if organization {
        println!(
            "And an admin runs: relayctl worker approve {owner}/{name} --task-tokens N \
             --daily-tokens N"
        );
    }
    Ok(())
}

async fn grant(home: &Home, args: GrantArgs) -> anyhow::Result<()> {
    let name = &args.name;
    let project = &args.project;
    let terms = if args.add {
        manage::terms_of(home, name, project)?.with(args.terms.checked(&home.private_folders()?)?)
    } else if args.remove {
        manage::terms_of(home, name, project)?.without(args.terms)?
    } else {
        args.terms
    };
    let granted = manage::grant(home, name, project, terms).await?;
    let flags = granted.flags();
    let terms = if flags.is_empty() {
        "no network and nothing of your home"
    } else {
        &flags
    };
    println!("{project} may now run on {name}, with {terms}.");
    if !args.add && !args.remove {
        println!("That replaces any earlier terms. --add and --remove keep the others.");
    }
    for server in &granted.mcp {
        println!(
            "The MCP server {} runs OUTSIDE the sandbox, as you. Whoever drives a task here, and any \
         text that the agent reads, can make it do whatever it can do, and nobody is asked.",
            text::printable(server)
        );
    }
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
        let settings = worker.settings()?;
        let WorkerSettings {
            profile, grants, ..
        } = &settings;
        let home_of = |kind| {
            profile
                .installed()
                .filter(|agent| agent.kind == kind)
                .map(|agent| agent.home)
        };
        let owner = worker.credential()?.account;
        let projects: Vec<_> = grants.iter().map(|grant| &grant.project).collect();
        lines.push(format!(
            "{name}: {owner}'s, {profile}, with {}, allows {}",
            describe_place(&settings),
            describe_grants(grants)
        ));
        objects.push(json!({
            "name": name,
            "owner": owner,
            "adapter": profile.adapter_name(),
            "codex_home": home_of(AgentKind::Codex),
            "claude_home": home_of(AgentKind::Claude),
            "slots": settings.slots,
            "container": settings.container,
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

fn describe_place(settings: &WorkerSettings) -> String {
    let slots = text::count(settings.slots.get().into(), "slot");
    match &settings.container {
        Some(container) => format!("{slots} and the image {}", container.image),
        None => slots,
    }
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
