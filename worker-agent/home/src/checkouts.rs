//! What a home remembers of its owner's checkouts and threads.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

use relay_agents::{AgentKind, OwnAgent};
use relay_git::checkout::{Git, Replaced};
use relay_proto::{ids::ConversationId, text::slug};
use relay_system::files;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// In a tracked repository's Git folder, this file holds the random id under which a home lists it.
/// So it is known after a move, and in each of its work trees.
const MARK: &str = "relay-tracked";

#[derive(Clone, Debug)]
pub struct Checkouts(pub(crate) PathBuf);

/// The conversation that a checkout is about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Current {
    pub conversation: ConversationId,
    pub since: SystemTime,
    /// It was continued here and has not been handed on, so a new thread is more of the same work.
    pub has_arrived: bool,
    /// Set while that `continue` can be undone.
    pub replaced: Option<Replaced>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tracked {
    pub project: String,
    /// Where it was when `track` last ran.
    pub folder: PathBuf,
    pub since: SystemTime,
    /// A thread that has a turn after this is shared.
    pub shared_since: Option<SystemTime>,
    pub agents: Vec<OwnAgent>,
}

impl Checkouts {
    /// That of the checkout which holds `folder`. It runs no Git.
    pub fn current(&self, folder: &Path) -> anyhow::Result<Option<Current>> {
        let folder = folder.canonicalize()?;
        let root = folder.ancestors().find(|above| above.join(".git").exists());
        let mut all: BTreeMap<String, Current> = self.read("current.toml")?;
        Ok(root.and_then(|root| all.remove(&*root.to_string_lossy())))
    }

    /// Whether that conversation arrived here stays as it was.
    pub fn note_conversation(
        &self,
        root: &Path,
        conversation: ConversationId,
    ) -> anyhow::Result<()> {
        if self
            .current(root)?
            .is_some_and(|current| current.conversation == conversation)
        {
            return Ok(());
        }
        self.set_current(
            root,
            Current {
                conversation,
                since: SystemTime::now(),
                has_arrived: false,
                replaced: None,
            },
        )
    }

    pub fn set_current(&self, root: &Path, current: Current) -> anyhow::Result<()> {
        self.edit("current.toml", |all| {
            all.insert(root.to_string_lossy().into_owned(), current)
        })
        .map(drop)
    }

    /// Notes that a thread has a conversation, so that the daemon need ask the coordinator about no
    /// other.
    pub fn note_thread(&self, key: &str) -> anyhow::Result<()> {
        if key.is_empty() || self.has_thread(key) {
            return Ok(());
        }
        files::write_private(&self.thread_file(key), b"")
    }

    pub fn has_thread(&self, key: &str) -> bool {
        self.thread_file(key).exists()
    }

    /// By their ids.
    pub fn tracked_file(&self) -> PathBuf {
        self.0.join("tracked.toml")
    }

    pub fn all_tracked(&self) -> anyhow::Result<BTreeMap<String, Tracked>> {
        self.read("tracked.toml")
    }

    /// The repository that holds `folder`, with its id, if it is tracked.
    pub fn tracked(&self, folder: &Path) -> anyhow::Result<Option<(String, Tracked)>> {
        let Some(id) = mark_of(folder)?.and_then(|mark| fs::read_to_string(mark).ok()) else {
            return Ok(None);
        };
        Ok(self.all_tracked()?.remove_entry(id.trim()))
    }

    /// Sharing that was on already keeps the time at which it began.
    pub fn track(&self, root: &Path, project: &str, sharing: Sharing) -> anyhow::Result<()> {
        let now = SystemTime::now();
        let (id, before) = self.tracked(root)?.unzip();
        let mark = mark_of(root)?
            .ok_or_else(|| anyhow::anyhow!("{} is no Git checkout", root.display()))?;
        // Another home may track it too.
        let marked = fs::read_to_string(&mark)
            .ok()
            .map(|id| id.trim().to_owned());
        let id = id
            .or(marked)
            .filter(|id| !id.is_empty())
            .unwrap_or_else(|| uuid::Uuid::new_v4().to_string());
        fs::write(mark, format!("{id}\n"))?;
        let shared_since = before.as_ref().and_then(|before| before.shared_since);
        let tracked = Tracked {
            project: project.to_owned(),
            folder: root.to_owned(),
            since: before.map_or(now, |before| before.since),
            shared_since: (sharing == Sharing::On).then(|| shared_since.unwrap_or(now)),
            agents: AgentKind::ALL.map(OwnAgent::from_environment).into(),
        };
        self.edit("tracked.toml", |all| all.insert(id, tracked))
            .map(drop)
    }

    /// Returns whether it was tracked.
    pub fn untrack(&self, folder: &Path) -> anyhow::Result<bool> {
        let Some((id, _)) = self.tracked(folder)? else {
            return Ok(false);
        };
        self.edit::<Tracked, _>("tracked.toml", |all| all.remove(&id))?;
        mark_of(folder)?.map(fs::remove_file).transpose()?;
        Ok(true)
    }

    fn thread_file(&self, key: &str) -> PathBuf {
        self.0.join("threads").join(slug(key, 100))
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> anyhow::Result<BTreeMap<String, T>> {
        Ok(files::read_toml(&self.0.join(name))?.unwrap_or_default())
    }

    /// Under a lock, since the daemon writes these too.
    fn edit<T: Serialize + DeserializeOwned, Outcome>(
        &self,
        name: &str,
        edit: impl FnOnce(&mut BTreeMap<String, T>) -> Outcome,
    ) -> anyhow::Result<Outcome> {
        files::create_private_dir(&self.0)?;
        let folder = File::open(&self.0)?;
        folder.lock()?;
        let mut all = self.read(name)?;
        let outcome = edit(&mut all);
        files::write_toml(&self.0.join(name), &all)?;
        Ok(outcome)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharing {
    Off,
    On,
}

fn mark_of(folder: &Path) -> anyhow::Result<Option<PathBuf>> {
    let common = Git::at(folder).ask(&["rev-parse", "--git-common-dir"])?;
    Ok(common.ok().map(|common| folder.join(common).join(MARK)))
}
