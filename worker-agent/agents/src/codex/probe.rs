//! Asking Codex about a profile: its version, its login and its stored threads. No thread is opened
//! and no model called.

use std::{path::Path, process::Stdio};

use anyhow::Context;
use relay_proto::{
    Refusal, v1,
    v1::{PromptOrigin, event::Kind},
};
use tokio::process::{Child, Command};

use super::{
    events,
    events::or_unknown,
    install::Install,
    limits,
    login::Login,
    profile::{Codex, NAME, passed_on},
    protocol::{Item, ListThreads, ListTurns, RateLimits, ReadRateLimits, Status, ThreadRecord},
    rollout::Rollout,
    rpc::Rpc,
};
use crate::threads::{StoredThread, ThreadStore, ThreadTranscript};

/// How far back a search for a checkout's threads goes.
const THREADS_SEARCHED: usize = 1000;

pub struct Probe {
    rpc: Rpc,
    pub version: String,
    _server: Child,
}

impl Probe {
    pub async fn start(codex: &Codex) -> anyhow::Result<Self> {
        let install = Install::behind(&codex.codex_bin)?;
        let mut server = Command::new(&install.program)
            .arg("app-server")
            .current_dir("/")
            .env_clear()
            .envs(passed_on())
            .env("PATH", install.search_path()?)
            .env("CODEX_HOME", &codex.codex_home)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .context("start Codex")?;
        let mut rpc = Rpc::new(&mut server)?;
        let unusable = || {
            Refusal::wrong_state(format!(
                "Codex does not start on {}",
                codex.codex_home.display()
            ))
            .hint("Run `codex` with CODEX_HOME set to that, and see what it says")
        };
        let hello = rpc.hello().await.with_context(unusable)?;
        Ok(Self {
            version: hello.version(),
            rpc,
            _server: server,
        })
    }

    pub async fn login(&mut self) -> Login {
        Login::ask(&mut self.rpc).await
    }

    /// Only a ChatGPT login has a reading.
    pub async fn usage(&mut self) -> Option<v1::Usage> {
        let reading = self.rpc.call(&ReadRateLimits).await.ok()?;
        Some(limits::usage(reading.rate_limits))
    }
}

#[async_trait::async_trait]
impl ThreadStore for Probe {
    async fn list(&mut self, root: &Path) -> anyhow::Result<Vec<StoredThread>> {
        let request = ListThreads {
            model_providers: Vec::new(),
            source_kinds: &["cli", "vscode", "exec", "appServer"],
            sort_key: "updated_at",
            limit: 100,
        };
        let threads = self.rpc.list(&request, THREADS_SEARCHED).await?;
        Ok(threads
            .into_iter()
            .filter_map(|thread| if_begun_under(root, thread))
            .collect())
    }

    async fn read(
        &mut self,
        thread: &StoredThread,
        root: &Path,
    ) -> anyhow::Result<ThreadTranscript> {
        let request = ListTurns {
            thread_id: &thread.id,
            items_view: "full",
            sort_direction: "asc",
        };
        let turns = self.rpc.list(&request, usize::MAX).await?;
        let at_usage_limit = turns.last().is_some_and(|turn| {
            limits::turn_end(turn, RateLimits::default(), root).is_at_usage_limit()
        });
        let mut events = vec![Kind::RunStarted(thread.run.clone())];
        let mut turns = turns.into_iter().peekable();
        while let Some(turn) = turns.next() {
            // The last request stays open whatever the agent said, and so does one that it never
            // finished.
            let is_answered = turns.peek().is_some() && turn.status == Status::Completed;
            let origin = if is_answered {
                PromptOrigin::AdoptedAnswered
            } else {
                PromptOrigin::Adopted
            };
            events.extend(
                turn.items
                    .into_iter()
                    .filter_map(|item| event(item, &turn.id, origin, root)),
            );
        }
        // Plans are not among the items that the protocol gives back.
        events.extend(Rollout::whole(thread.file.clone()).plan.map(Kind::Plan));
        Ok(ThreadTranscript {
            events,
            at_usage_limit,
        })
    }
}

fn if_begun_under(root: &Path, thread: ThreadRecord) -> Option<StoredThread> {
    let cwd = thread.cwd?;
    if !cwd.canonicalize().unwrap_or(cwd).starts_with(root) {
        return None;
    }
    Some(StoredThread {
        id: thread.id,
        preview: thread.preview.unwrap_or_default(),
        updated_at: prost_types::Timestamp {
            seconds: thread.updated_at?,
            nanos: 0,
        },
        file: thread.path.unwrap_or_default(),
        run: v1::RunStarted {
            adapter: NAME.into(),
            version: or_unknown(thread.cli_version),
            model_provider: or_unknown(thread.model_provider),
            model: or_unknown(thread.model),
            ..Default::default()
        },
    })
}

fn event(item: Item, turn: &str, origin: PromptOrigin, root: &Path) -> Option<Kind> {
    match item {
        Item::UserMessage { content, .. } => {
            let text = events::input_text(content);
            (!text.trim().is_empty()).then(|| events::prompt(text, origin))
        }
        Item::CommandExecution(ref run) if run.status == Status::InProgress => {
            events::started(&item)
        }
        item => events::completed(item, turn, root),
    }
}
