use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, ValueEnum};
use relay_program::{
    settings,
    telemetry::{Telemetry, TelemetrySettings},
};
use relay_proto::{Refusal, text};
use relay_worker::{
    adapters::{Profile, codex::Codex},
    containment, daemon,
    doctor::Findings,
    grant::{Grant, GrantTerms},
    home::Home,
    manage,
    prune::{self, Prune},
    service::{Manager, Service},
};

/// Runs a coding agent beside your own login. Settings and workspaces live in RELAY_HOME
#[derive(Parser)]
#[command(name = "relay-worker", version)]
enum Command {
    /// Enroll an agent profile on this machine as a worker of yours
    Enroll {
        name: String,
        #[arg(long, value_enum, default_value = "codex")]
        adapter: AdapterName,
        /// The Codex profile, with its login. Relay never opens the login [default: $CODEX_HOME, or ~/.codex]
        #[arg(long, value_name = "DIR")]
        codex_home: Option<PathBuf>,
        /// The Codex program [default: `codex` on PATH]
        #[arg(long, value_name = "PATH")]
        codex_bin: Option<PathBuf>,
        /// From `relayctl worker token`, on a machine where you are not logged in
        #[arg(long)]
        token: Option<String>,
        /// For the whole team, once an admin approves. Its Codex must be signed in with an API key
        #[arg(long)]
        organization: bool,
    },
    /// Allow a project to run on a worker, on these terms and no others, and let its members see that worker
    Grant {
        name: String,
        project: String,
        #[command(flatten)]
        terms: GrantTerms,
    },
    /// Take a grant back. A task of that project stops safely
    Revoke { name: String, project: String },
    /// List the workers enrolled on this machine, with their grants
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Forget a worker on this machine. Its workspaces stay
    Remove { name: String },
    /// Let a worker run again after your account was recovered. Do this only if the recovery was yours
    Confirm {
        name: String,
        /// From `relayctl worker token`, on a machine where you are not logged in
        #[arg(long)]
        token: Option<String>,
    },
    /// Delete old workspaces whose work the coordinator has. A conversation that comes back is restored
    Prune {
        #[command(flatten)]
        request: Prune,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Check Codex, its login, the sandbox, the certificates, the coordinator and the disk
    Doctor {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Keep `relay-worker run` going as a service of yours, with this shell's PATH
    InstallService {
        /// The service manager [default: launchd on macOS, otherwise systemd]
        #[arg(long, value_enum)]
        manager: Option<Manager>,
        /// Only print the service's file
        #[arg(long)]
        print: bool,
        /// Stop the service, and remove it
        #[arg(long, conflicts_with = "print")]
        remove: bool,
    },
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Serve every worker enrolled here, in the foreground. Ctrl-C checkpoints and releases first
    Run(TelemetrySettings),
    /// Run a program so that all of its processes can be ended and confirmed gone
    #[command(hide = true)]
    Keep {
        record: PathBuf,
        parent: i32,
        program: OsString,
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum AdapterName {
    /// The Codex app-server, on your own login
    Codex,
    /// The demo's built-in script, with no model
    Simulation,
}

#[tokio::main]
async fn main() -> ExitCode {
    relay_program::finish(run().await)
}

async fn run() -> anyhow::Result<()> {
    match settings::parse(&["run"], env::args_os().collect())? {
        Command::Enroll {
            name,
            adapter,
            codex_home,
            codex_bin,
            token,
            organization,
        } => {
            let profile = match adapter {
                AdapterName::Codex => Profile::Codex(Codex {
                    organization,
                    ..Codex::locate(codex_home, codex_bin)?
                }),
                AdapterName::Simulation
                    if codex_home.is_none() && codex_bin.is_none() && !organization =>
                {
                    Profile::Simulation
                }
                AdapterName::Simulation => {
                    return Err(Refusal::invalid("the simulation uses no Codex")
                        .hint("Leave out --codex-home, --codex-bin and --organization")
                        .into());
                }
            };
            let owner =
                manage::enroll(&Home::from_environment()?, &name, profile, token.as_deref())
                    .await?;
            println!("Enrolled {name} for {owner}.\nNext: relay-worker grant {name} PROJECT");
            if organization {
                println!(
                    "And an admin runs: relayctl worker approve {owner}/{name} --task-tokens N --daily-tokens N"
                );
            }
        }
        Command::Grant {
            name,
            project,
            terms,
        } => {
            let flags = manage::grant(&Home::from_environment()?, &name, &project, terms)
                .await?
                .flags();
            let terms = if flags.is_empty() {
                "with no network and nothing of your home".to_owned()
            } else {
                format!("with {flags}")
            };
            println!(
                "{project} may now run on {name}, {terms}. That replaces any earlier terms.\nThe worker is online while `relay-worker run` or its service is running."
            );
        }
        Command::Doctor { json } => {
            let findings = Findings::gather(&Home::from_environment()?, false).await?;
            println!(
                "{}",
                if json {
                    serde_json::to_string_pretty(&findings)?
                } else {
                    findings.text()
                }
            );
            findings.verdict()?;
        }
        Command::InstallService {
            manager,
            print,
            remove,
        } => {
            let home = Home::from_environment()?;
            let service = Service::describe(
                &home,
                manager.unwrap_or_else(Manager::native),
                &env::current_exe()?,
            )?;
            match (print, remove) {
                (true, _) => print!("{}", service.text),
                (_, true) => service.remove().map(|()| {
                    println!(
                        "Stopped the service, and removed {}.",
                        service.file.display()
                    )
                })?,
                _ => println!(
                    "Installed and started {}.\n{}",
                    service.file.display(),
                    service.install(&home)?
                ),
            }
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "relay-worker", &mut script);
            io::stdout().write_all(&script)?;
        }
        Command::Revoke { name, project } => {
            manage::revoke(&Home::from_environment()?, &name, &project).await?;
            println!("{project} may no longer run on {name}.");
        }
        Command::List { json } => list(&Home::from_environment()?, json)?,
        Command::Remove { name } => {
            match manage::remove(&Home::from_environment()?, &name).await? {
                true => println!("Removed {name}."),
                false => println!(
                    "Removed {name} from this machine. To end its certificate too, run where you are logged in: relayctl worker remove {name}"
                ),
            }
        }
        Command::Confirm { name, token } => {
            manage::confirm(&Home::from_environment()?, &name, token.as_deref()).await?;
            println!("{name} can run again.");
        }
        Command::Prune { request, json } => report_prune(
            &prune::prune(&Home::from_environment()?, &request)?,
            request.dry_run,
            json,
        )?,
        Command::Run(telemetry) => {
            let _telemetry = Telemetry::start("relay-worker", &telemetry)?;
            daemon::run(Home::from_environment()?).await?;
        }
        Command::Keep {
            record,
            parent,
            program,
            arguments,
        } => std::process::exit(containment::keep(&record, parent, &program, &arguments).await?),
    }
    Ok(())
}

fn list(home: &Home, json: bool) -> anyhow::Result<()> {
    let mut objects = Vec::new();
    for name in home.worker_names()? {
        let worker = home.worker(&name)?;
        let (settings, owner) = (worker.settings()?, worker.credential()?.account);
        let projects: Vec<_> = settings
            .grants
            .iter()
            .map(|grant| grant.project.as_str())
            .collect();
        if !json {
            let granted = if projects.is_empty() {
                "no project".to_owned()
            } else {
                let describe = |grant: &Grant| {
                    format!("{} {}", grant.project, grant.terms.flags())
                        .trim_end()
                        .to_owned()
                };
                settings
                    .grants
                    .iter()
                    .map(describe)
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            println!("{name}: {owner}'s, {}, allows {granted}", settings.profile);
        }
        let (adapter, codex_home) = (
            settings.profile.adapter_name(),
            settings.profile.codex_home(),
        );
        objects.push(serde_json::json!({"name": name, "owner": owner, "adapter": adapter, "codex_home": codex_home, "projects": projects, "grants": settings.grants}));
    }
    if json {
        println!("{}", serde_json::to_string_pretty(&objects)?);
    } else if objects.is_empty() {
        println!("No worker is enrolled here. Enroll one with: relay-worker enroll NAME");
    } else {
        println!(
            "The coordinator can have ended any of these: `relayctl worker list` shows what stands."
        );
    }
    Ok(())
}

fn report_prune(outcomes: &[prune::Outcome], dry_run: bool, json: bool) -> anyhow::Result<()> {
    if json {
        println!("{}", serde_json::to_string_pretty(outcomes)?);
        return Ok(());
    }
    for prune::Outcome { path, bytes, kept } in outcomes {
        let what = format!("{} ({} MiB)", path.display(), bytes.div_ceil(1 << 20));
        let line = match kept {
            Some(why) => format!("Kept {what}: {why}"),
            None => format!(
                "{} {what}",
                if dry_run { "Would delete" } else { "Deleted" }
            ),
        };
        println!("{}", text::printable(&line));
    }
    if outcomes.is_empty() {
        println!("There is no workspace here.");
    }
    Ok(())
}
