//! The thread of the person's own agent in which a conversation goes on.

use std::path::{Path, PathBuf};

use relay_agents::{AgentKind, OwnAgent, Seed, ThreadStore};
use relay_home::Home;
use relay_program::explain;
use relay_proto::{Refusal, v1};
use tokio_util::task::AbortOnDropHandle;

use super::story::{Story, Telling};
use crate::{
    client::{Client, call},
    output::aside,
};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum AgentChoice {
    Codex,
    Claude,
    /// Only lay out the files and .relay/HANDOFF.md, for any other tool
    None,
}

pub struct Opening<'a> {
    pub agent: AgentKind,
    pub conversation: &'a v1::Conversation,
    /// The caller's threads of it, the last to be used first.
    pub threads: &'a [v1::Thread],
    pub root: &'a Path,
    pub folder: &'a Path,
    pub commit: String,
    /// Whether anything has happened since the caller last had it here.
    pub has_news: bool,
    pub telling: Telling,
}

pub struct Opened {
    pub thread: String,
    /// Where to open it.
    pub folder: PathBuf,
    pub is_new: bool,
}

/// An agent's threads, being opened for new ones at the top of a checkout.
pub struct EarlyStore(AbortOnDropHandle<anyhow::Result<Box<dyn ThreadStore>>>);

impl EarlyStore {
    pub fn open(agent: AgentKind, root: &Path) -> Self {
        let root = root.to_owned();
        let open = async move { OwnAgent::from_environment(agent).open_store(&root).await };
        Self(AbortOnDropHandle::new(tokio::spawn(open)))
    }

    /// If it has failed, [`Opening::open`] meets the same fault and reports it.
    pub async fn opened(self) -> Option<Box<dyn ThreadStore>> {
        self.0.await.ok()?.ok()
    }
}

/// Unless one is named: the agent that the caller had it in, or else the one that they used last.
pub fn choose(named: Option<AgentChoice>, threads: &[v1::Thread]) -> Option<AgentKind> {
    let earlier = threads.iter().find_map(|thread| {
        AgentKind::ALL
            .into_iter()
            .find(|kind| id_in(*kind, thread).is_some())
    });
    let last_used = |kind: &AgentKind| {
        let folder = OwnAgent::from_environment(*kind).threads_folder();
        let entries = walkdir::WalkDir::new(folder)
            .max_depth(3)
            .into_iter()
            .flatten();
        entries
            .filter(|entry| entry.file_type().is_dir())
            .filter_map(|entry| entry.metadata().ok()?.modified().ok())
            .max()
    };
    let is_installed = |kind: &AgentKind| which::which(kind.name()).is_ok();
    match named {
        Some(AgentChoice::Codex) => Some(AgentKind::Codex),
        Some(AgentChoice::Claude) => Some(AgentKind::Claude),
        Some(AgentChoice::None) => None,
        None => earlier.filter(is_installed).or_else(|| {
            AgentKind::ALL
                .into_iter()
                .rev()
                .filter(is_installed)
                .max_by_key(last_used)
        }),
    }
}

/// So that a missing agent is found before the task is taken.
pub fn require_usable(agent: AgentKind) -> anyhow::Result<()> {
    if agent == AgentKind::Codex {
        relay_agents::codex::Codex::locate(None, None).map_err(|error| {
            Refusal::not_found(format!(
                "Codex cannot be used here: {}",
                relay_program::describe(&error)
            ))
            .hint("Install it and run `codex login`, or choose another --agent")
        })?;
    }
    Ok(())
}

impl Opening<'_> {
    /// Tells the story to the caller's earlier thread in this checkout, or else to a new one.
    pub async fn open(
        &self,
        client: &Client,
        home: &Home,
        story: &Story,
        early: Option<Box<dyn ThreadStore>>,
    ) -> anyhow::Result<Opened> {
        let mut store = match early {
            Some(store) => store,
            None => {
                OwnAgent::from_environment(self.agent)
                    .open_store(self.folder)
                    .await?
            }
        };
        let title = &self.conversation.title;
        let mut opened = None;
        for id in self
            .threads
            .iter()
            .filter_map(|thread| id_in(self.agent, thread))
        {
            let is_here = |thread: &relay_agents::StoredThread| {
                let root = thread
                    .folder
                    .ancestors()
                    .find(|above| above.join(".git").exists());
                thread.folder.is_dir() && root == Some(self.root)
            };
            let Some(thread) = store.find(id).await.filter(is_here) else {
                continue;
            };
            let text = story.text(Some(id), self.telling);
            let seed = Seed {
                thread: Some(&thread),
                folder: &thread.folder,
                title,
                text: &text,
            };
            let told = if self.has_news || self.telling == Telling::Full {
                store.seed(seed).await
            } else {
                Ok(id.to_owned())
            };
            match told {
                Ok(id) => {
                    opened = Some(Opened {
                        thread: id,
                        folder: thread.folder,
                        is_new: false,
                    })
                }
                Err(error) => aside(format!(
                    "Your earlier thread cannot be told what has happened, perhaps because it is \
                     still open, so this is a new one ({}).",
                    explain(&error)
                )),
            }
            break;
        }
        let opened = match opened {
            Some(opened) => opened,
            None => {
                let seed = Seed {
                    thread: None,
                    folder: self.folder,
                    title,
                    text: &story.text(None, self.telling),
                };
                Opened {
                    thread: store.seed(seed).await?,
                    folder: self.folder.to_owned(),
                    is_new: true,
                }
            }
        };
        let key = format!("{}:{}", self.agent.name(), opened.thread);
        let request = v1::LinkThreadRequest {
            thread: key.clone(),
            conversation: self.conversation.conversation.clone(),
            commit: self.commit.clone(),
        };
        call!(client.checkouts().link_thread, request)?;
        home.checkouts().note_thread(&key)?;
        Ok(opened)
    }
}

fn id_in(agent: AgentKind, thread: &v1::Thread) -> Option<&str> {
    thread.thread.strip_prefix(agent.name())?.strip_prefix(':')
}
