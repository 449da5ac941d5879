//! Sending a checkout's thread and files, for `handoff`, `adopt` and `finish`.

mod agents;
mod choice;
mod destination;
mod prepared;
mod reading;
mod set_up;
mod target;

use std::{path::Path, time::SystemTime};

use anyhow::bail;
use relay_checkouts::{Files, Link, Parcel, Route, projects::find_project};
use relay_git::checkout::Checkout;
use relay_home::Home;
use relay_proto::{Refusal, ids::short, v1};

pub use self::{
    agents::{Agents, NamedCodex},
    choice::{Candidates, Wanted},
    destination::{driver_before, require_known},
    target::Target,
};
use self::{prepared::Prepared, reading::Reading};
use crate::client::Client;

const ATTEMPTS: usize = 3;

/// What the person has said about what to send.
#[derive(Clone)]
pub struct Leaving<'a> {
    pub folder: &'a Path,
    pub project: Option<&'a str>,
    pub codex: Option<NamedCodex>,
    pub wanted: Wanted<'a>,
    pub target: Target<'a>,
    /// Checked before anything is sent.
    pub to: Option<&'a str>,
    pub is_agreed: bool,
}

/// Whether the current folder is in a checkout that has that conversation.
pub fn is_here(conversation: &str) -> anyhow::Result<bool> {
    let current = Home::from_environment()?
        .checkouts()
        .current(Path::new("."))?;
    Ok(current.is_some_and(|current| current.conversation.to_string() == conversation))
}

impl<'a> Leaving<'a> {
    /// From the current folder, to that conversation.
    pub fn of(conversation: &'a str) -> Self {
        Self {
            folder: Path::new("."),
            project: None,
            codex: None,
            wanted: Wanted::Newest,
            target: Target::Only(conversation),
            to: None,
            is_agreed: false,
        }
    }

    /// The tracker may send a part of the same thread while the person reads what is to go.
    pub async fn send(mut self, client: &Client) -> anyhow::Result<v1::Conversation> {
        let is_overtaken = |error: &anyhow::Error| {
            Refusal::behind(error).is_some_and(|refusal| refusal.reason == v1::ErrorReason::Fenced)
        };
        for _ in 1..ATTEMPTS {
            match self.clone().prepare(client).await?.send(client).await {
                Err(error) if is_overtaken(&error) => self.is_agreed = true,
                sent => return sent,
            }
        }
        self.prepare(client).await?.send(client).await
    }

    pub async fn prepare(mut self, client: &Client) -> anyhow::Result<Prepared> {
        let home = Home::from_environment()?;
        let checkout = Checkout::open(self.folder)?;
        let here = checkout.root.clone();
        let limits = client.limits().await?;
        let began = SystemTime::now();
        let read = move |checkout: Checkout| (checkout.work(&limits), checkout);
        // Git looks at the files while the agents start.
        let read_ahead = tokio::task::spawn_blocking(move || read(checkout));
        let mut agents = Agents::find(&here, self.codex.take()).await?;
        let is_unnamed = matches!(self.wanted, Wanted::Newest);
        let candidates = match Candidates::calling(&mut agents, &here)
            .await
            .filter(|_| is_unnamed)
        {
            Some(calling) => calling,
            None => Candidates::find(&mut agents, &here, self.wanted).await?,
        };
        let current = home.checkouts().current(&here)?;
        let found = match self.wanted {
            Wanted::Newest if current.is_some() && self.target != Target::Threads => {
                candidates.newest_here()
            }
            _ if candidates.all.is_empty() => None,
            wanted => Some(candidates.choose(wanted)?),
        };
        let current = current.filter(|_| found.is_none_or(|found| found.root == here));
        // A thread that the person has named goes, however old it is.
        let target = match self.target {
            Target::Newest if !is_unnamed => Target::Threads,
            target => target,
        };
        let mut link = target
            .link(client, found.map(|found| &found.thread), current.as_ref())
            .await?;
        let chosen = found.filter(|_| {
            link.as_ref()
                .is_none_or(|link| !link.thread.thread.is_empty())
        });
        let (work, checkout) = match chosen.filter(|chosen| chosen.root != here) {
            Some(elsewhere) => read(Checkout::open(&elsewhere.root)?),
            None => read_ahead.await?,
        };
        let named = link
            .as_ref()
            .map(|link| link.conversation.project.as_str())
            .or(self.project);
        let project = find_project(client, &checkout, named).await?;
        if let Some(to) = self.to {
            require_known(client, &project.name, to).await?;
        }
        if chosen.is_none() && link.is_none() {
            bail!(no_thread(&agents, &checkout.root, &project.name));
        }

        let root = checkout.root.clone();
        let mut files = Files {
            checkout,
            project,
            limits,
            work: work?,
        };
        let mut lines = vec![heading(&files.project.name, link.as_ref())];
        let storage = files.project.storage_warning();
        let reading = match chosen {
            Some(chosen) => {
                let reading = Reading::in_step(
                    agents.store(chosen.agent),
                    &chosen.thread,
                    &mut files,
                    began,
                    link.as_ref(),
                )
                .await?;
                lines.push(format!(
                    "  the thread {}",
                    files.work.masker.mask(&candidates.describe(chosen))
                ));
                lines.extend(reading.transcript.preview());
                reading
            }
            None => Reading::nothing(self.folder.to_owned(), link.as_ref())?,
        };
        let Reading {
            mut transcript,
            standing,
            folder,
            remarks,
        } = reading;
        let set_up = set_up::warning(
            &files.project,
            &root,
            files.work.left_out.iter().map(|(path, _)| path),
        );
        let project = files.project.name.clone();
        let mut parcel = match (&link, chosen) {
            (Some(link), _) => {
                Parcel::following(client, &home, files, link, transcript.has_request()).await?
            }
            (None, chosen) => {
                let key = chosen.map(|chosen| chosen.thread.key()).unwrap_or_default();
                let route = if self.target == Target::New {
                    Route::StartOver
                } else {
                    Route::Open
                };
                Some(Parcel::opening(client, files, &key, route).await?)
            }
        };
        if let Some(parcel) = &mut parcel {
            if let Some((link, chosen)) = link.as_mut().zip(chosen)
                && parcel.route == Route::Salvage
                && link.after_salvage() != link.from
            {
                link.from = link.after_salvage();
                let store = agents.store(chosen.agent);
                transcript = Reading::of(store, &chosen.thread, &parcel.share.files, Some(link))
                    .await?
                    .transcript;
            }
            parcel.share.begin_in(&folder);
            parcel.remarks.clone_from(&remarks);
            lines.extend(parcel.share.preview()?);
            // The transcript outlasts this checkpoint.
            remarks
                .iter()
                .for_each(|remark| transcript.notice(format!("Before it was adopted, {remark}")));
        }
        lines.extend(remarks.iter().map(|remark| format!("Warning: {remark}")));
        // A check is run only on a worker.
        let set_up = set_up.filter(|_| self.target == Target::Threads);
        lines.extend(set_up.clone());
        lines.extend(storage);
        lines.extend(
            chosen
                .filter(|_| is_unnamed)
                .and_then(|chosen| candidates.hint(chosen)),
        );
        lines.extend(
            agents
                .faults
                .iter()
                .map(|fault| format!("Warning: {fault}")),
        );
        if parcel.is_none() {
            lines = vec!["This checkout has nothing new for its conversation.".to_owned()];
        }
        Ok(Prepared {
            home,
            root,
            link,
            parcel,
            transcript,
            standing,
            is_agreed: self.is_agreed,
            project,
            thread: chosen.map(|chosen| chosen.thread.id.clone()),
            threads: candidates
                .all
                .iter()
                .map(|found| found.thread.id.clone())
                .collect(),
            warnings: remarks.into_iter().chain(set_up).collect(),
            lines,
        })
    }
}

fn heading(project: &str, link: Option<&Link>) -> String {
    match link {
        None => format!("Shared with the members of {project}:"),
        Some(link) => format!(
            "Added to the conversation {} of {project} (--new starts another):",
            short(&link.conversation.conversation)
        ),
    }
}

fn no_thread(agents: &Agents, root: &Path, project: &str) -> Refusal {
    let homes: Vec<_> = agents
        .all
        .iter()
        .map(|(agent, _)| agent.home.to_string_lossy())
        .collect();
    let who = if homes.is_empty() {
        "Codex or Claude Code".into()
    } else {
        homes.join(" or ")
    };
    let faults: String = agents
        .faults
        .iter()
        .map(|fault| format!(". {fault}"))
        .collect();
    Refusal::not_found(format!(
        "{who} has no thread that was begun in {}{faults}",
        root.display()
    ))
    .hint(format!(
        "Set CODEX_HOME or CLAUDE_CONFIG_DIR, give --thread the whole id of one that was begun \
         elsewhere, or start from the files alone: `relayctl start {project} PROMPT --from .`"
    ))
}
