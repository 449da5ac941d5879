//! `RELAY_HOME`: one person's certificates, worker settings and workspaces.
//!
//! ```text
//! account/credential.toml                the login
//! workers/NAME/                          credential.toml and worker.toml
//! workers/NAME/journals/CONVERSATION-ID/ the terms and the spool of a lease in hand
//! workers/NAME/refused/                  events that the coordinator refused
//! projects/PROJECT-ID.git                Git objects, shared by a project's workspaces
//! workspaces/WORKER-ID/CONVERSATION-ID/  files/ and scratch/ for the agent; the rest is the worker's
//! checkouts/CONVERSATION-ID.toml         where `pull --apply` and `push` merge from
//! checkouts/current.toml, tracked.toml   each checkout's conversation; the tracked repositories
//! checkouts/threads/                     a file for each thread that has a conversation
//! checkouts/fetched/                       the checkpoints that checkouts have lately fetched
//! trash/                                 workspaces that are being deleted
//! attached/CONVERSATION-ID               locked while a terminal is attached
//! ```

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use etcetera::BaseStrategy;
use relay_client::credential::Credential;
use relay_proto::{
    Refusal,
    ids::{ConversationId, ProjectId, WorkerId, check_name},
};
use relay_system::files;

use crate::{checkouts::Checkouts, settings::WorkerSettings};

const CREDENTIAL: &str = "credential.toml";
const SETTINGS: &str = "worker.toml";

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

/// The folder of one enrolled worker.
#[derive(Clone, Debug)]
pub struct WorkerDir(PathBuf);

impl Home {
    pub fn from_environment() -> anyhow::Result<Self> {
        Self::at(&named_root()?)
    }

    /// The same, but it makes no folder.
    pub fn if_present() -> Option<Self> {
        Some(Self(named_root().ok()?.canonicalize().ok()?))
    }

    /// Exists once a command about a rota has worked here.
    pub fn rota_marker(&self) -> PathBuf {
        self.0.join("has-rota")
    }

    pub fn at(root: &Path) -> anyhow::Result<Self> {
        files::create_private_dir(root)?;
        // Sandbox rules and trust entries match real paths.
        Ok(Self(root.canonicalize()?))
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn login_file(&self) -> PathBuf {
        self.0.join("account").join(CREDENTIAL)
    }

    pub fn login(&self) -> anyhow::Result<Credential> {
        let absent = || {
            Refusal::wrong_state(format!("nobody is logged in at {}", self.0.display()))
                .hint("Run `relayctl join INVITE`, or `relayctl init` to begin a team")
        };
        Ok(Credential::load(&self.login_file())?.ok_or_else(absent)?)
    }

    /// Locked while `relay-worker run` serves this home.
    pub fn daemon_lock(&self) -> PathBuf {
        self.0.join("daemon.lock")
    }

    pub fn worker_names(&self) -> anyhow::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in files::if_present(fs::read_dir(self.0.join("workers")))?
            .into_iter()
            .flatten()
        {
            let entry = entry?;
            names.extend(
                entry
                    .file_name()
                    .into_string()
                    .ok()
                    .filter(|_| entry.path().join(SETTINGS).exists()),
            );
        }
        names.sort();
        Ok(names)
    }

    pub fn worker(&self, name: &str) -> Result<WorkerDir, Refusal> {
        let worker = self.worker_dir(name)?;
        if !worker.is_enrolled() {
            return Err(Refusal::not_found(format!(
                "no worker named {name:?} is enrolled on this machine"
            ))
            .hint("See `relay-worker list`"));
        }
        Ok(worker)
    }

    /// Where a worker of this name is, or would be.
    pub(crate) fn worker_dir(&self, name: &str) -> Result<WorkerDir, Refusal> {
        check_name("a worker", name)?;
        Ok(WorkerDir(self.0.join("workers").join(name)))
    }

    pub fn project_store(&self, project: ProjectId) -> PathBuf {
        self.project_stores().join(format!("{project}.git"))
    }

    pub(crate) fn project_stores(&self) -> PathBuf {
        self.0.join("projects")
    }

    /// Locked by a `relayctl attach` of this conversation.
    pub fn attach_marker(&self, conversation: ConversationId) -> PathBuf {
        self.0.join("attached").join(conversation.to_string())
    }

    /// Those of the coordinator that `relayctl init` started from this home, if it did.
    pub fn coordinator_settings(&self) -> PathBuf {
        self.0.join("coordinator.toml")
    }

    /// Whether `relay-worker run` is serving this home.
    pub fn has_daemon(&self) -> bool {
        matches!(files::try_lock(&self.daemon_lock()), Ok(None))
    }

    pub fn checkouts(&self) -> Checkouts {
        Checkouts(self.0.join("checkouts"))
    }

    /// Says which of the conversation's commits each checkout here last had in common with it.
    pub fn checkouts_file(&self, conversation: ConversationId) -> PathBuf {
        self.0
            .join("checkouts")
            .join(format!("{conversation}.toml"))
    }

    pub fn fetched_dir(&self) -> PathBuf {
        self.0.join("checkouts").join("fetched")
    }

    /// The work tree in which a rebase of the conversation waits for its conflicts to be resolved.
    pub fn rebase_dir(&self, conversation: ConversationId) -> PathBuf {
        self.0.join("rebases").join(conversation.to_string())
    }

    pub(crate) fn workspaces(&self) -> PathBuf {
        self.0.join("workspaces")
    }

    pub(crate) fn trash(&self) -> PathBuf {
        self.0.join("trash")
    }

    pub fn workspaces_dir(&self, worker: WorkerId) -> PathBuf {
        self.workspaces().join(worker.to_string())
    }

    pub fn workspace_dir(&self, worker: WorkerId, conversation: ConversationId) -> PathBuf {
        self.workspaces_dir(worker).join(conversation.to_string())
    }

    /// Where a worker's console runs its commands.
    pub fn console_dir(&self, worker: WorkerId) -> PathBuf {
        self.0.join("console").join(worker.to_string())
    }

    /// What no sandboxed command may read: this home, every agent's home that is known here, and
    /// the credentials that toolchains keep beside themselves.
    pub fn private_folders(&self) -> anyhow::Result<Vec<PathBuf>> {
        let mut folders = vec![self.0.clone()];
        let named = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "CODEX_SQLITE_HOME"];
        folders.extend(named.into_iter().filter_map(env::var_os).map(PathBuf::from));
        let usual = [
            ".claude",
            ".claude.json",
            ".codex",
            ".ssh",
            ".cargo/credentials",
            ".cargo/credentials.toml",
            ".m2/settings.xml",
            ".gradle/gradle.properties",
        ];
        folders.extend(
            env::home_dir()
                .iter()
                .flat_map(|home| usual.map(|path| home.join(path))),
        );
        for name in self.worker_names()? {
            let profile = self.worker(&name)?.settings()?.profile;
            folders.extend(profile.installed().map(|agent| agent.home.to_owned()));
        }
        Ok(folders
            .iter()
            .filter_map(|folder| folder.canonicalize().ok())
            .collect())
    }
}

fn named_root() -> anyhow::Result<PathBuf> {
    if let Some(root) = env::var_os("RELAY_HOME").filter(|root| !root.is_empty()) {
        return Ok(root.into());
    }
    let folders = etcetera::base_strategy::choose_native_strategy().context("set RELAY_HOME")?;
    Ok(folders.data_dir().join("relay"))
}

impl WorkerDir {
    pub fn settings(&self) -> anyhow::Result<WorkerSettings> {
        files::read_toml(&self.0.join(SETTINGS))?
            .context("the worker was removed from this machine")
    }

    pub fn credential(&self) -> anyhow::Result<Credential> {
        Credential::load(&self.credential_file())?
            .with_context(|| format!("{} is missing", self.credential_file().display()))
    }

    pub fn is_enrolled(&self) -> bool {
        self.0.join(SETTINGS).exists()
    }

    pub(crate) fn save_settings(&self, settings: &WorkerSettings) -> anyhow::Result<()> {
        files::write_toml(&self.0.join(SETTINGS), settings)
    }

    /// Changes the settings under a lock, so that two commands at once lose nothing.
    pub(crate) fn edit_settings<T>(
        &self,
        edit: impl FnOnce(&mut WorkerSettings) -> T,
    ) -> anyhow::Result<T> {
        let folder = fs::File::open(&self.0)?;
        folder.lock()?;
        let mut settings = self.settings()?;
        let outcome = edit(&mut settings);
        self.save_settings(&settings)?;
        Ok(outcome)
    }

    pub fn credential_file(&self) -> PathBuf {
        self.0.join(CREDENTIAL)
    }

    pub fn journals_dir(&self) -> PathBuf {
        self.0.join("journals")
    }

    pub fn journal_dir(&self, conversation: ConversationId) -> PathBuf {
        self.journals_dir().join(conversation.to_string())
    }

    /// Holds the events that the coordinator refused.
    pub fn refused_dir(&self) -> PathBuf {
        self.0.join("refused")
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}
