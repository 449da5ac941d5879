mod check;
mod host;
mod questions;

use std::{env, path::Path};

use relay_checkouts::projects::find_project;
use relay_git::checkout::Checkout;
use relay_home::{Home, Sharing, service::Daemon};
use relay_proto::{
    Refusal,
    ids::check_name,
    text::slug,
    v1::{self, ErrorReason},
};
use serde_json::json;

use self::{host::Settings, questions::Questions};
use super::{import, track};
use crate::{
    client::{self, Client, all_pages, call},
    daemons,
    output::{Output, aside},
};

/// Set Relay up for this repository, and print an invite for a teammate
///
/// If you are logged in nowhere, it starts your team's coordinator on this machine. It is safe to
/// run again: what is done already is skipped.
#[derive(clap::Args)]
pub struct Args {
    /// Your name in Relay [default: your user's]
    #[arg(long)]
    name: Option<String>,
    /// The teammate to invite
    #[arg(long, value_name = "NAME")]
    invite: Option<String>,
    /// Where teammates reach the coordinator [default: this machine's addresses]
    #[arg(long, value_name = "HOST:PORT", value_parser = relay_client::dial::host_and_port)]
    advertise: Option<String>,
    /// Stop what it started and untrack this checkout. No data is deleted
    #[arg(long, conflicts_with_all = ["name", "invite", "advertise"])]
    undo: bool,
    /// Ask nothing, and install Postgres if it is missing
    #[arg(long, short)]
    yes: bool,
}

pub async fn run(out: Output, args: Args) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    if args.undo {
        return undo(&home, out).await;
    }
    let checkout = Checkout::open(Path::new("."))?;
    let questions = Questions::new(args.yes);
    if let Some(name) = &args.invite {
        check_name("an account", name)?;
    }
    if !home.login_file().exists() {
        let name = args.name.unwrap_or_else(own_name);
        check_name("an account", &name)?;
        host::begin(&home, &name, args.advertise, questions).await?;
    } else if Settings::read(&home)?.is_some() {
        host::start(&home).await?;
    }
    let client = client::connect(out).await?;
    let project = match find_project(&client, &checkout, None).await {
        Err(error)
            if Refusal::behind(&error)
                .is_some_and(|refusal| refusal.reason == ErrorReason::NotFound) =>
        {
            create(&client, &checkout).await?
        }
        found => found?,
    };
    let tracked = home.checkouts().tracked(&checkout.root)?;
    let is_shared = tracked
        .as_ref()
        .is_some_and(|(_, tracked)| tracked.shared_since.is_some());
    if tracked.is_none() {
        home.checkouts()
            .track(&checkout.root, &project.name, Sharing::Off)?;
    }
    if !home.has_daemon() {
        daemons::keep_running(&home, Daemon::Worker)?;
    }

    let invited = invite(&client, &project.name, args.invite, questions).await?;
    let mut lines = vec![format!(
        "You are {}, and this checkout is of the project {}. {}",
        client.me,
        project.name,
        track::describe(
            &project.name,
            if is_shared { Sharing::On } else { Sharing::Off }
        )
    )];
    let teammate = invited.as_ref().map_or("TEAMMATE", |(name, _)| name);
    lines.extend(invited.iter().map(|(name, invite)| {
        format!("\nSend {name} this line, privately. It works once:\n\n  relayctl join {invite}")
    }));
    lines.push(format!(
        "\nAt a limit, run here: relayctl handoff --to {teammate}"
    ));
    let (name, invite) = invited.unzip();
    out.report(
        json!({"account": client.me, "project": project.name, "invited": name, "invite": invite}),
        lines.join("\n"),
    )
}

fn own_name() -> String {
    let user = nix::unistd::User::from_uid(nix::unistd::getuid())
        .ok()
        .flatten();
    let name = env::var("USER")
        .ok()
        .or(user.map(|user| user.name))
        .unwrap_or_default();
    Some(slug(&name, 32))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "admin".to_owned())
}

async fn create(client: &Client, checkout: &Checkout) -> anyhow::Result<v1::Project> {
    let folder = checkout
        .root
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let name = Some(slug(&folder, 40))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "project".to_owned());
    let import = import::pack(
        &checkout.root,
        import::upstream_name(&checkout.git)?.as_deref(),
    )?;
    let check = check::suggest(&checkout.root).unwrap_or_default();
    let request = v1::CreateProjectRequest {
        pack_id: client.upload(&import.pack).await?,
        commit: import.commit.into(),
        check: check.to_owned(),
        branch: import.branch.unwrap_or_default(),
        name,
        ..Default::default()
    };
    let project = call!(client.projects().create_project, request)?
        .project
        .unwrap_or_default();
    aside(match check {
        "" => format!("Created the project {}.", project.name),
        check => format!(
            "Created the project {0}. Unattended work has to pass `{check}`; to change that: \
             relayctl project set {0} --check CMD",
            project.name
        ),
    });
    Ok(project)
}

/// The teammate's name and their invite. Unless one is named, only an admin who is alone in the
/// project, or whose invite is still unused, makes one.
async fn invite(
    client: &Client,
    project: &str,
    named: Option<String>,
    questions: Questions,
) -> anyhow::Result<Option<(String, String)>> {
    let name = match named {
        Some(name) => name,
        None => {
            let account = call!(client.accounts().who_am_i, v1::WhoAmIRequest {})?
                .account
                .unwrap_or_default();
            let request = v1::ListMembersRequest {
                project: project.to_owned(),
                ..Default::default()
            };
            if !account.admin
                || all_pages!(client.projects().list_members, request, members)?.len() > 1
            {
                aside("To invite someone, an admin runs: relayctl init --invite NAME");
                return Ok(None);
            }
            let answer = questions.text("What is the name of a teammate to invite?", "teammate")?;
            answer.map_or("teammate".to_owned(), |name| slug(&name, 32))
        }
    };
    let request = v1::InviteAccountRequest {
        name: name.clone(),
        admin: false,
        projects: vec![project.to_owned()],
    };
    Ok(Some((
        name,
        call!(client.accounts().invite_account, request)?.invite,
    )))
}

async fn undo(home: &Home, out: Output) -> anyhow::Result<()> {
    let mut lines = Vec::new();
    if home.checkouts().untrack(Path::new("."))? {
        lines.push("This checkout is no longer tracked.".to_owned());
    }
    let hosted = Settings::read(home)?;
    let is_needed = !home.checkouts().all_tracked()?.is_empty() || !home.worker_names()?.is_empty();
    if hosted.is_some() || !is_needed {
        daemons::stop(home, Daemon::Worker).await?;
        lines.push("Relay's service on this machine is stopped and removed.".to_owned());
    }
    if let Some(settings) = &hosted {
        daemons::stop(home, Daemon::Coordinator).await?;
        lines.push(format!(
            "So is the coordinator, and `relayctl init` brings both back. To be rid of it all, \
             delete {} and {}.",
            settings.data_dir.display(),
            home.root().display()
        ));
    }
    out.report(
        json!({"data_dir": hosted.map(|settings| settings.data_dir)}),
        lines.join("\n"),
    )
}
