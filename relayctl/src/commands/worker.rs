use relay_proto::{
    json::to_json,
    v1::{self, Funding},
};
use serde_json::json;

use super::invite::hand_out;
use crate::{
    client::{Client, call},
    output::{Output, clock_time, relative},
};

/// List and manage workers. Enrolling and granting are done on the worker's machine, with
/// relay-worker
#[derive(clap::Subcommand)]
pub enum Command {
    /// List your workers, and those granted to your projects
    List,
    /// Print a single-use token that enrolls a worker for you on a machine where you are not logged
    /// in
    Token,
    /// Keep a worker of yours from taking work. Its tasks stop safely
    OptOut { name: String },
    /// Let a worker of yours take work again
    OptIn { name: String },
    /// Let an organization worker run, within these budgets. For admins; run it again to change
    /// them
    Approve {
        name: String,
        /// The most tokens that one task may spend on it [default: no limit]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(1..))]
        task_tokens: Option<i64>,
        /// The most that it may spend in a day, in UTC [default: no limit]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(1..))]
        daily_tokens: Option<i64>,
    },
    /// Take that approval back. Its tasks stop safely
    Unapprove { name: String },
    /// End a worker's grant for a project. For its owner or a maintainer
    Revoke { name: String, project: String },
    /// End the certificate and grants of a worker of yours
    Remove { name: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    match command {
        Command::List => {
            let empty = "No workers. Enroll one with: relay-worker enroll NAME";
            out.list(
                &client.visible_workers().await?,
                empty,
                [
                    "NAME", "OWNER", "STATUS", "ADAPTER", "FUNDING", "PROJECTS", "USAGE",
                ],
                |worker| {
                    [
                        worker.name.clone(),
                        worker.owner.clone(),
                        status(worker),
                        worker.adapter.clone(),
                        worker.funding().to_string(),
                        worker.projects.join(", "),
                        usage(worker, &client.me),
                    ]
                },
            )
        }
        Command::Token => {
            let reply = call!(
                client.workers().create_worker_token,
                v1::CreateWorkerTokenRequest {}
            )?;
            hand_out(
                out,
                to_json(&reply)?,
                &reply.token,
                reply.expires_at,
                "On the worker's machine, run: relay-worker enroll NAME --token TOKEN",
            )
        }
        Command::OptOut { name } => opt(client, out, name, Opt::Out).await,
        Command::OptIn { name } => opt(client, out, name, Opt::In).await,
        Command::Approve {
            name,
            task_tokens,
            daily_tokens,
        } => {
            let budget = v1::Budget {
                task_tokens,
                daily_tokens,
                tokens_today: 0,
            };
            call!(
                client.workers().approve_worker,
                v1::ApproveWorkerRequest {
                    worker: name.clone(),
                    budget: Some(budget)
                }
            )?;
            let json = json!({
                "worker": name,
                "approved": true,
                "task_tokens": task_tokens,
                "daily_tokens": daily_tokens,
            });
            out.report(
                json,
                format!(
                    "Any member of a project granted on {name} may now use it: {}.",
                    describe_budget(&budget)
                ),
            )
        }
        Command::Unapprove { name } => {
            call!(
                client.workers().approve_worker,
                v1::ApproveWorkerRequest {
                    worker: name.clone(),
                    budget: None
                }
            )?;
            out.report(
                json!({"worker": name, "approved": false}),
                format!("{name} may no longer run. Any task on it stops safely."),
            )
        }
        Command::Revoke { name, project } => {
            call!(
                client.workers().revoke_grant,
                v1::RevokeGrantRequest {
                    worker: name.clone(),
                    project: project.clone()
                }
            )?;
            out.report(
                json!({"worker": name, "revoked": project}),
                format!("{project} may no longer run on {name}."),
            )
        }
        Command::Remove { name } => {
            call!(
                client.workers().remove_worker,
                v1::RemoveWorkerRequest {
                    worker: name.clone()
                }
            )?;
            out.report(
                json!({"removed": name}),
                format!(
                    "Removed {name}. On its machine, `relay-worker remove {name}` forgets it too."
                ),
            )
        }
    }
}

#[derive(PartialEq)]
enum Opt {
    In,
    Out,
}

async fn opt(client: &Client, out: Output, name: String, wanted: Opt) -> anyhow::Result<()> {
    let opted_out = wanted == Opt::Out;
    call!(
        client.workers().update_worker,
        v1::UpdateWorkerRequest {
            worker: name.clone(),
            opted_out: Some(opted_out)
        }
    )?;
    let sentence = if opted_out {
        format!("{name} is opted out. Any task on it stops safely.")
    } else {
        format!("{name} can take work again.")
    };
    out.report(json!({"worker": name, "opted_out": opted_out}), sentence)
}

fn status(worker: &v1::Worker) -> String {
    match worker {
        v1::Worker {
            suspended: true, ..
        } => "suspended".to_owned(),
        v1::Worker { budget: None, .. } if worker.funding() == Funding::Organization => {
            "not approved".to_owned()
        }
        v1::Worker {
            opted_out: true, ..
        } => "opted out".to_owned(),
        v1::Worker {
            online: false,
            last_seen_at,
            ..
        } => format!("offline, seen {}", relative(*last_seen_at)),
        v1::Worker { busy: true, .. } => "busy".to_owned(),
        v1::Worker {
            running: running @ 1..,
            slots,
            ..
        } => format!("running {running} of {slots}"),
        _ => "online".to_owned(),
    }
}

/// A login's usage is for its owner alone.
fn usage(worker: &v1::Worker, me: &str) -> String {
    match (&worker.budget, &worker.usage) {
        (Some(budget), _) => format!(
            "{} tokens today; {}",
            budget.tokens_today,
            describe_budget(budget)
        ),
        _ if worker.owner != me || worker.funding() != Funding::Personal => String::new(),
        (None, Some(usage)) => format!(
            "{}%{}, read {}; resets {}",
            usage.used_percent(),
            if usage.on_credits {
                " and on credits"
            } else {
                ""
            },
            relative(usage.read_at),
            clock_time(usage.resets_at)
        ),
        (None, None) => "unknown".to_owned(),
    }
}

fn describe_budget(budget: &v1::Budget) -> String {
    let limit = |tokens: Option<i64>| {
        tokens.map_or("no limit".to_owned(), |tokens| {
            format!("up to {tokens} tokens")
        })
    };
    format!(
        "{} a task, {} a day",
        limit(budget.task_tokens),
        limit(budget.daily_tokens)
    )
}
