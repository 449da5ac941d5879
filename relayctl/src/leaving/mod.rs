//! Sending a checkout's thread and files, for `handoff`, `adopt` and `finish`.

mod agents;
mod choice;
mod destination;
mod set_up;

use std::{path::Path, time::SystemTime};

use anyhow::bail;
use relay_agents::StoredThread;
use relay_checkouts::{Files, Link, Parcel, Route, Standing, Transcript, projects::find_project};
use relay_git::checkout::Checkout;
use relay_home::{Current, Home};
use relay_proto::{Refusal, ids::short, text::one_line, v1};

pub use self::{
    agents::{Agents, NamedCodex},
    choice::{Candidates, Wanted},
    destination::{driver_before, require_known},
};
use crate::{
    client::Client,
    output::{aside, confirm},
};

const REMARK_BYTES: usize = 500;

/// What the person has said about what to send.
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

#[derive(Clone, Copy, PartialEq)]
pub enum Target<'a> {
    /// The thread's conversation, or else a new one.
    Threads,
    /// The same, unless the checkout has a conversation that is newer than the thread.
    Newest,
    New,
    /// A thread that is no part of it stays behind.
    Only(&'a str),
}

/// What would be sent.
pub struct Prepared {
    home: Home,
    root: std::path::PathBuf,
    link: Option<Link>,
    /// `None` if the conversation has it all.
    parcel: Option<Parcel>,
    transcript: Transcript,
    standing: Standing,
    is_agreed: bool,
    pub project: String,
    pub thread: Option<String>,
    /// All of the checkout's.
    pub threads: Vec<String>,
    pub warnings: Vec<String>,
    pub lines: Vec<String>,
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

    pub async fn send(self, client: &Client) -> anyhow::Result<v1::Conversation> {
        self.prepare(client).await?.send(client).await
    }

    pub async fn prepare(mut self, client: &Client) -> anyhow::Result<Prepared> {
        let home = Home::from_environment()?;
        let mut checkout = Checkout::open(self.folder)?;
        let mut agents = Agents::find(&checkout.root, self.codex.take()).await?;
        let is_unnamed = matches!(self.wanted, Wanted::Newest);
        let candidates = match Candidates::calling(&mut agents, &checkout.root)
            .await
            .filter(|_| is_unnamed)
        {
            Some(calling) => calling,
            None => Candidates::find(&mut agents, &checkout.root, self.wanted).await?,
        };
        let current = home.checkouts().current(&checkout.root)?;
        let found = match self.wanted {
            Wanted::Newest if current.is_some() && self.target != Target::Threads => {
                candidates.newest_here()
            }
            _ if candidates.all.is_empty() => None,
            wanted => Some(candidates.choose(wanted)?),
        };
        let current = current.filter(|_| found.is_none_or(|found| found.root == checkout.root));
        let link = self
            .link(client, found.map(|found| &found.thread), current)
            .await?;
        let chosen = found.filter(|_| {
            link.as_ref()
                .is_none_or(|link| !link.thread.thread.is_empty())
        });
        if let Some(chosen) = chosen.filter(|chosen| chosen.root != checkout.root) {
            checkout = Checkout::open(&chosen.root)?;
        }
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
        let files = Files::read(client, checkout, project).await?;
        let from = link.as_ref().map(|link| link.from).unwrap_or_default();
        let mut lines = Vec::new();
        let mut remarks = Vec::new();
        let mut standing = Standing::Resting;
        let mut folder = self.folder.to_owned();
        let mut transcript = Transcript::new(from, None)?;
        if let Some(chosen) = chosen {
            let end;
            (transcript, end) = Transcript::read(
                agents.store(chosen.agent),
                &chosen.thread,
                &root,
                from,
                (&files).into(),
            )
            .await?;
            if link.is_none() && !transcript.has_request() {
                bail!(unreadable(&chosen.thread));
            }
            let mask = |text: &str| files.work.masker.mask(text);
            remarks.extend(
                end.outside
                    .remarks()
                    .iter()
                    .map(|remark| one_line(&mask(remark), REMARK_BYTES)),
            );
            lines.push(format!(
                "  the thread {}",
                mask(&candidates.describe(chosen))
            ));
            lines.extend(transcript.preview());
            standing = Standing::at_rest(&end.state);
            folder = end.state.folder;
        }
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
            parcel.share.begin_in(&folder);
            parcel.remarks.clone_from(&remarks);
            lines.extend(parcel.share.preview()?);
            // The transcript outlasts this checkpoint.
            remarks
                .iter()
                .for_each(|remark| transcript.notice(format!("Before it was adopted, {remark}")));
        }
        lines.insert(0, heading(&project, link.as_ref()));
        lines.extend(remarks.iter().map(|remark| format!("Warning: {remark}")));
        // A check is run only on a worker.
        let set_up = set_up.filter(|_| self.target == Target::Threads);
        lines.extend(set_up.clone());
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

    /// The conversation to add to, if any. Its thread has no name if only the files are to go.
    async fn link(
        &self,
        client: &Client,
        thread: Option<&StoredThread>,
        current: Option<Current>,
    ) -> anyhow::Result<Option<Link>> {
        if self.target == Target::New {
            return Ok(None);
        }
        let id = current
            .as_ref()
            .map(|current| current.conversation.to_string());
        let mut link = None;
        let mut is_newer = false;
        if let Some(thread) = thread {
            let used = SystemTime::try_from(thread.updated_at)?;
            // Codex gives its times in whole seconds.
            is_newer = current
                .as_ref()
                .is_none_or(|current| used + std::time::Duration::from_secs(1) > current.since);
            link = Link::of(client, &thread.key()).await?;
            let mut joined = id.clone().filter(|_| {
                is_newer && current.as_ref().is_some_and(|current| current.has_arrived)
            });
            if let Some(parent) = thread.parent_key().filter(|_| link.is_none()) {
                joined = Link::of(client, &parent)
                    .await?
                    .map(|parent| parent.conversation.conversation)
                    .or(joined);
            }
            if let Some(joined) = joined.filter(|_| link.is_none()) {
                link = Some(Link::joining(client, &joined, &thread.key()).await?);
            }
        }
        let is_of = |id: &str| {
            link.as_ref()
                .is_some_and(|link| link.conversation.conversation == id)
        };
        let files_only = match self.target {
            Target::Only(id) => Some(id),
            Target::Newest if matches!(self.wanted, Wanted::Newest) && !is_newer => id.as_deref(),
            Target::Newest | Target::Threads | Target::New => None,
        };
        match files_only.filter(|id| !is_of(id)) {
            Some(id) => Ok(Some(Link::joining(client, id, "").await?)),
            None => Ok(link),
        }
    }
}

impl Prepared {
    pub fn left_out(&self) -> Vec<serde_json::Value> {
        let left_out = self
            .parcel
            .iter()
            .flat_map(|parcel| &parcel.share.files.work.left_out);
        left_out.map(|(path, reason)| serde_json::json!({"path": path.to_string_lossy(), "reason": reason.to_string()})).collect()
    }

    /// Shows it, asks, and sends it.
    pub async fn send(self, client: &Client) -> anyhow::Result<v1::Conversation> {
        let Some(parcel) = self.parcel else {
            return Ok(self.link.map(|link| link.conversation).unwrap_or_default());
        };
        aside(self.lines.join("\n"));
        if !self.is_agreed {
            confirm("Share it?")?;
        }
        let route = parcel.route;
        let conversation = parcel
            .send(client, &self.home, &self.transcript, self.standing)
            .await?
            .conversation
            .unwrap_or_default();
        if route == Route::Salvage {
            let id = short(&conversation.conversation);
            bail!(Refusal::wrong_state(format!(
                "{id} went on without this checkout, and {} drives it. Your newer work is still \
                 here, and a copy is kept beside theirs",
                conversation.driver
            ))
            .hint(format!("Join the two in your files, with `relayctl pull {id} --apply`")));
        }
        let current = Current {
            conversation: conversation.conversation.parse()?,
            since: SystemTime::now(),
            has_arrived: false,
        };
        self.home.checkouts().set_current(&self.root, current)?;
        Ok(conversation)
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

fn unreadable(thread: &StoredThread) -> Refusal {
    let v1::RunStarted {
        adapter, version, ..
    } = &thread.run;
    Refusal::invalid(format!(
        "Relay finds no request in the thread {}, which {adapter} {version} wrote",
        thread.id
    ))
    .hint(
        "Choose another with --pick. If it does have one, this Relay cannot read that version's \
         files: upgrade Relay",
    )
}
