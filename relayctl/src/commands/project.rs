use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use relay_proto::{
    Refusal,
    ids::{check_name, short},
    json::to_json,
    text::{one_line, size},
    v1::{self, ErrorReason, Role},
};
use serde_json::json;

use super::{import, sync, watch};
use crate::{
    client::{Client, all_pages, call},
    output::{Output, aside, clock_time, confirm},
};

/// Import repositories, and manage their commands and members
#[derive(clap::Subcommand)]
pub enum Command {
    /// Import a repository's HEAD with its history. For admins; you become its maintainer
    Create {
        name: String,
        /// A clone of the repository
        #[arg(long, value_name = "DIR")]
        from: PathBuf,
        /// Import this branch, tag or commit instead, such as origin/main
        #[arg(long = "ref", value_name = "REF")]
        revision: Option<String>,
        #[command(flatten)]
        commands: Commands,
    },
    /// Change the check, the set-up command, the upstream branch, what happens at a limit, the
    /// retention or the quota. An empty value removes it
    #[command(group = clap::ArgGroup::new("change")
        .args(["check", "setup", "branch", "at_limit", "retention", "quota"])
        .required(true)
        .multiple(true))]
    Set {
        name: String,
        #[command(flatten)]
        commands: Commands,
        /// The upstream branch, which conversations start from and are rebased onto
        #[arg(long, value_name = "NAME")]
        branch: Option<String>,
        /// At a usage limit, ask the team or move to this organization worker, without asking the
        /// driver
        #[arg(long, value_name = "team|WORKER")]
        at_limit: Option<String>,
        /// Delete a conversation whose task has ended once it has been idle this long, such as 180d
        #[arg(long, value_name = "TIME", value_parser = retention_days)]
        retention: Option<i32>,
        /// For admins: the most that the project may store, such as 20GiB
        #[arg(long, value_name = "SIZE", value_parser = quota)]
        quota: Option<i64>,
    },
    Sync(sync::Args),
    Watch(watch::Args),
    /// List your projects, or all of them for an admin
    List,
    /// Show a project's commit, commands and storage
    Show {
        name: String,
    },
    /// Delete a project with its conversations, and free its space. For a week, that can be undone
    Delete {
        name: String,
        /// Bring it back, with its members
        #[arg(long)]
        undo: bool,
    },
    /// Close a project and its conversations to everyone, and keep their data
    Remove {
        name: String,
    },
    /// Add a member, or change their role
    AddMember {
        name: String,
        account: String,
        #[arg(long, default_value = "member", value_parser = role())]
        role: Role,
    },
    /// List a project's members
    Members {
        name: String,
    },
    /// Remove a member, with their workers' grants for the project
    RemoveMember {
        name: String,
        account: String,
    },
}

#[derive(clap::Args)]
pub struct Commands {
    /// A shell line that must pass, in the sandbox, before a task that changed files completes
    #[arg(long, value_name = "CMD")]
    check: Option<String>,
    /// A shell line that prepares each workspace, in the sandbox. It runs again when lock files
    /// change
    #[arg(long, value_name = "CMD")]
    setup: Option<String>,
}

pub fn role() -> impl TypedValueParser<Value = Role> {
    PossibleValuesParser::new(["viewer", "member", "maintainer"])
        .try_map(|word| word.parse::<Role>())
}

/// 0 stands for the coordinator's default. A bare `50` would be bytes, and would stop every
/// checkpoint.
fn quota(text: &str) -> Result<i64, String> {
    if text.trim().parse::<f64>().is_ok() {
        return Err("give the size with its unit, such as 50GiB, or '' for the default".to_owned());
    }
    if text.is_empty() {
        Ok(0)
    } else {
        relay_proto::text::parse_size(text)
    }
}

/// 0 stands for none.
fn retention_days(text: &str) -> Result<i32, String> {
    if text.is_empty() {
        return Ok(0);
    }
    let seconds = humantime::parse_duration(text).map_or(0, |time| time.as_secs());
    let days = i32::try_from(seconds.div_ceil(86_400))
        .ok()
        .filter(|_| seconds >= 86_400);
    days.ok_or_else(|| "give a day or more, such as 180d, or '' to keep every conversation".into())
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Create {
            name,
            from,
            revision,
            commands,
        } => create(client, out, name, &from, revision.as_deref(), commands).await,
        Command::Set {
            name,
            commands: Commands { check, setup },
            branch,
            at_limit,
            retention,
            quota,
        } => {
            let request = v1::UpdateProjectRequest {
                name,
                check,
                setup,
                at_limit,
                commit: None,
                branch,
                quota_bytes: quota,
                retention_days: retention,
            };
            show(
                out,
                call!(client.projects().update_project, request)?.project,
            )
        }
        Command::Sync(args) => sync::run(client, out, args).await,
        Command::Watch(args) => watch::run(client, out, args).await,
        Command::Show { name } => show_with_largest(client, out, name).await,
        Command::List => list(client, out).await,
        Command::Delete { name, undo: true } => {
            let request = v1::UndeleteProjectRequest { name };
            show(
                out,
                call!(client.projects().undelete_project, request)?.project,
            )?;
            aside("Each owner of a worker has to grant it again.");
            Ok(())
        }
        Command::Delete { name, undo: false } => {
            confirm(&format!(
                "Delete {name}, with all of its transcripts and files?"
            ))?;
            let request = v1::DeleteProjectRequest { name: name.clone() };
            let deleted = call!(client.projects().delete_project, request)?;
            out.report(
                to_json(&deleted)?,
                how_to_undo(&name, None, deleted.purge_at),
            )
        }
        Command::Remove { name } => {
            confirm(&format!(
                "Close {name} and its conversations to everyone, for good?"
            ))?;
            call!(
                client.projects().remove_project,
                v1::RemoveProjectRequest { name: name.clone() }
            )?;
            out.report(json!({"removed": name}), format!("Removed {name}."))
        }
        Command::AddMember {
            name,
            account,
            role,
        } => {
            let request = v1::AddMemberRequest {
                project: name.clone(),
                account: account.clone(),
                role: role.into(),
            };
            let member = call!(client.projects().add_member, request)?
                .member
                .unwrap_or_default();
            out.report(
                to_json(&member)?,
                format!("{account} is now a {role} of {name}."),
            )
        }
        Command::Members { name } => {
            let members = all_pages!(
                client.projects().list_members,
                v1::ListMembersRequest {
                    project: name,
                    ..Default::default()
                },
                members
            )?;
            out.list(&members, "No members.", ["ACCOUNT", "ROLE"], |member| {
                [member.account.clone(), member.role().to_string()]
            })
        }
        Command::RemoveMember { name, account } => {
            call!(
                client.projects().remove_member,
                v1::RemoveMemberRequest {
                    project: name.clone(),
                    account: account.clone()
                }
            )?;
            out.report(
                json!({"removed": account}),
                format!("{account} is no longer in {name}."),
            )
        }
    }
}

async fn list(client: &Client, out: Output) -> anyhow::Result<()> {
    let mut request = v1::ListProjectsRequest::default();
    let mut projects = Vec::new();
    let (deleted, removed) = loop {
        let page = call!(client.projects().list_projects, request.clone())?;
        projects.extend(page.projects);
        if page.next_page_token.is_empty() {
            break (page.deleted, page.removed);
        }
        request.page_token = page.next_page_token;
    };
    out.list(
        &projects,
        "You are in no project.",
        ["NAME", "YOUR ROLE", "COMMIT", "STORAGE", "CHECK"],
        |project| {
            let role = if project.role() == Role::Unspecified {
                "none".to_owned()
            } else {
                project.role().to_string()
            };
            [
                project.name.clone(),
                role,
                short(&project.commit),
                project.storage(),
                project.check().to_owned(),
            ]
        },
    )?;
    for project in deleted {
        aside(how_to_undo(
            &project.name,
            Some(project.storage_bytes),
            project.purge_at,
        ));
    }
    for v1::RemovedProject {
        name,
        storage_bytes,
    } in removed
    {
        let stored = size(storage_bytes);
        aside(format!(
            "Removed {name} ({stored}). Free that with: relayctl project delete {name}"
        ));
    }
    Ok(())
}

fn how_to_undo(name: &str, bytes: Option<i64>, purge_at: Option<prost_types::Timestamp>) -> String {
    let until = clock_time(purge_at);
    let stored = bytes
        .map(|bytes| format!(" ({})", size(bytes)))
        .unwrap_or_default();
    format!(
        "Deleted {name}{stored}. Until {until}, undo that with: relayctl project delete {name} --undo"
    )
}

async fn create(
    client: &Client,
    out: Output,
    name: String,
    from: &Path,
    revision: Option<&str>,
    commands: Commands,
) -> anyhow::Result<()> {
    // The coordinator would refuse these too, but only after the upload.
    check_name("a project", &name)?;
    match call!(
        client.projects().get_project,
        v1::GetProjectRequest {
            name: name.clone(),
            with_largest: false
        }
    ) {
        Ok(_) => {
            return Err(Refusal::new(
                ErrorReason::NameTaken,
                format!("there is a project named {name} already"),
            )
            .hint("Choose another name")
            .into());
        }
        Err(refusal) if refusal.reason == ErrorReason::NotFound => {}
        Err(refusal) => return Err(refusal.into()),
    }
    let import = import::pack(from, revision)?;
    let pack_id = client.upload(&import.pack).await?;
    let check = commands.check.unwrap_or_default();
    let setup = commands.setup.unwrap_or_default();
    let request = v1::CreateProjectRequest {
        name,
        pack_id,
        commit: import.commit.into(),
        check,
        setup,
        branch: import.branch.unwrap_or_default(),
    };
    show(
        out,
        call!(client.projects().create_project, request)?.project,
    )?;
    import.remarks.iter().for_each(aside);
    Ok(())
}

fn show(out: Output, project: Option<v1::Project>) -> anyhow::Result<()> {
    let project = project.unwrap_or_default();
    out.report(to_json(&project)?, describe(&project))
}

async fn show_with_largest(client: &Client, out: Output, name: String) -> anyhow::Result<()> {
    let request = v1::GetProjectRequest {
        name,
        with_largest: true,
    };
    let reply = call!(client.projects().get_project, request)?;
    let project = reply.project.unwrap_or_default();
    let mut json = to_json(&project)?;
    json["largest"] = reply
        .largest
        .iter()
        .map(to_json)
        .collect::<Result<_, _>>()?;
    let mut text = describe(&project);
    for (place, found) in reply.largest.iter().enumerate() {
        text += &format!(
            "\n{:<12}{}  {:>10}  {}",
            if place == 0 { "Largest:" } else { "" },
            short(&found.conversation),
            size(found.storage_bytes),
            one_line(&found.title, 50)
        );
    }
    out.report(json, text)
}

fn describe(project: &v1::Project) -> String {
    let check = project
        .check
        .as_deref()
        .unwrap_or("none, so the agent's word completes a task");
    let setup = project.setup.as_deref().unwrap_or("none");
    let at_limit = match project.at_limit.as_deref() {
        None => "ask the driver".to_owned(),
        Some("team") => "ask the team".to_owned(),
        Some(worker) => format!("move to {worker}"),
    };
    let name = &project.name;
    let mut storage = project.storage();
    if let Some(days) = project.retention_days {
        let days = relay_proto::text::count(days.into(), "day");
        storage += &format!("; a finished conversation is deleted after {days} idle");
    }
    storage.extend(
        project
            .storage_warning()
            .map(|warning| format!("\n{warning}")),
    );
    let mut commit = short(&project.commit);
    commit.extend(project.branch.iter().map(|branch| format!(" of {branch}")));
    format!(
        "Project {name}, at commit {commit}\nCheck:      {check}\nSet-up:     {setup}\nAt a \
         limit: {at_limit}\nStorage:    {storage}"
    )
}
