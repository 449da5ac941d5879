//! Which thread to send, and in which work tree its files are.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use relay_agents::{Reach, StoredThread};
use relay_git::checkout::Git;
use relay_proto::{Refusal, text::one_line, v1::ErrorReason};

use super::agents::Agents;
use crate::output::{aside, ask, relative};

const LISTED: usize = 20;

/// How the person says which thread they mean.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    Newest,
    /// By its name, its id or a part of its id.
    Named(&'a str),
    FromList,
}

impl<'a> Wanted<'a> {
    /// From the flags `--thread` and `--pick`.
    pub fn of(thread: Option<&'a str>, pick: bool) -> Self {
        match thread {
            Some(name) => Self::Named(name),
            None if pick => Self::FromList,
            None => Self::Newest,
        }
    }
}

/// A thread, with the work tree that it worked in.
pub struct Candidate {
    pub thread: StoredThread,
    pub root: PathBuf,
    /// Its agent's place among the [`Agents`].
    pub agent: usize,
}

/// The threads of a checkout and of its repository's other work trees, newest first.
pub struct Candidates {
    here: PathBuf,
    pub all: Vec<Candidate>,
}

impl Candidates {
    pub async fn find(
        agents: &mut Agents,
        root: &Path,
        wanted: Wanted<'_>,
    ) -> anyhow::Result<Self> {
        let trees = work_trees(root);
        if matches!(wanted, Wanted::Newest) {
            let recent = Self::among(list(agents, Reach::Recent).await?, root, &trees, wanted);
            if recent.newest_here().is_some() {
                return Ok(recent);
            }
        }
        Ok(Self::among(
            list(agents, Reach::All).await?,
            root,
            &trees,
            wanted,
        ))
    }

    /// The thread from inside which this command was run, if it is of this repository.
    pub async fn calling(agents: &mut Agents, root: &Path) -> Option<Self> {
        let mut threads = Vec::new();
        for (place, (agent, store)) in agents.all.iter_mut().enumerate() {
            if let Some(id) = agent.kind.calling_thread() {
                threads.extend(store.find(&id).await.map(|thread| (place, thread)));
            }
        }
        threads.sort_by_key(|(_, thread)| Reverse(thread.updated_at.seconds));
        let found = Self::among(threads, root, &work_trees(root), Wanted::Newest);
        found.newest_here().is_some().then_some(found)
    }

    pub fn choose(&self, wanted: Wanted<'_>) -> anyhow::Result<&Candidate> {
        let none = || Refusal::not_found("there is no thread").into();
        match wanted {
            Wanted::Newest => self.newest_here().or(self.all.first()).ok_or_else(none),
            Wanted::Named(name) => self.named(name),
            Wanted::FromList => self.pick(),
        }
    }

    /// What a person who did not choose should know of the others.
    pub fn hint(&self, chosen: &Candidate) -> Option<String> {
        let newest = self.all.first()?;
        if newest.thread.id != chosen.thread.id {
            return Some(format!(
                "A newer thread is in the work tree {}. --pick chooses another.",
                newest.root.display()
            ));
        }
        let threads = self.all.len();
        (threads > 1).then(|| {
            format!("That is the newest of {threads} threads here. --pick chooses another.")
        })
    }

    pub fn describe(&self, Candidate { thread, root, .. }: &Candidate) -> String {
        let mut line = format!(
            "{} of {}, last used {}",
            thread.id,
            thread.run.adapter,
            relative(Some(thread.updated_at))
        );
        if thread.forked_from.is_some() {
            line += ", a fork";
        }
        if thread.is_archived {
            line += ", archived";
        }
        if *root != self.here || !thread.folder.starts_with(root) {
            line += &format!(", in {}", one_line(&thread.folder.to_string_lossy(), 200));
        }
        let called = if thread.name.is_empty() {
            &thread.preview
        } else {
            &thread.name
        };
        format!("{line}: {}", one_line(called, 60))
    }

    /// A thread from any other folder counts only if it is named by its whole id, as after the
    /// checkout has moved.
    fn among(
        threads: Vec<(usize, StoredThread)>,
        root: &Path,
        trees: &[PathBuf],
        wanted: Wanted<'_>,
    ) -> Self {
        let place = |(agent, thread): (usize, StoredThread)| {
            // One work tree can lie inside another.
            let above = trees.iter().filter(|tree| thread.folder.starts_with(tree));
            let tree = above.max_by_key(|tree| tree.as_os_str().len());
            let is_named = matches!(wanted, Wanted::Named(id) if id == thread.id);
            let root = tree
                .cloned()
                .or_else(|| is_named.then(|| root.to_owned()))?;
            Some(Candidate {
                thread,
                root,
                agent,
            })
        };
        Self {
            here: root.to_owned(),
            all: threads.into_iter().filter_map(place).collect(),
        }
    }

    pub fn newest_here(&self) -> Option<&Candidate> {
        self.all
            .iter()
            .find(|found| found.root == self.here && !found.thread.is_archived)
    }

    fn pick(&self) -> anyhow::Result<&Candidate> {
        for (number, found) in (1..=LISTED).zip(&self.all) {
            aside(format!("{number:3}  {}", self.describe(found)));
        }
        let number = ask("Which one?")?.and_then(|answer| answer.parse::<usize>().ok());
        let chosen = number.and_then(|number| self.all.get(number.checked_sub(1)?));
        Ok(chosen.ok_or_else(|| {
            Refusal::invalid("that is not a number from the list").hint("Run this again")
        })?)
    }

    fn named(&self, name: &str) -> anyhow::Result<&Candidate> {
        let fitting = |fits: &dyn Fn(&StoredThread) -> bool| -> Vec<_> {
            self.all
                .iter()
                .filter(|found| fits(&found.thread))
                .collect()
        };
        let mut found = fitting(&|thread| !name.is_empty() && thread.name == name);
        if found.is_empty() {
            found = fitting(&|thread| thread.id.contains(name));
        }
        let refusal = match found[..] {
            [only] => return Ok(only),
            [] => Refusal::not_found(format!("no thread {name:?} was begun in this checkout")),
            _ => Refusal::new(
                ErrorReason::Ambiguous,
                format!("{name:?} fits several threads"),
            ),
        };
        Err(refusal.hint("Choose from a list with --pick").into())
    }
}

/// Newest first, and archived ones last.
async fn list(agents: &mut Agents, reach: Reach) -> anyhow::Result<Vec<(usize, StoredThread)>> {
    let mut all = Vec::new();
    for (place, (_, store)) in agents.all.iter_mut().enumerate() {
        all.extend(
            store
                .list(reach)
                .await?
                .into_iter()
                .map(|thread| (place, thread)),
        );
    }
    all.sort_by_key(|(_, thread)| (thread.is_archived, Reverse(thread.updated_at.seconds)));
    Ok(all)
}

/// This one, and the others of its repository that still exist. `codex --worktree` makes one.
fn work_trees(root: &Path) -> Vec<PathBuf> {
    let listed = Git::at(root).ask(&["worktree", "list", "--porcelain"]);
    let listed = listed.ok().and_then(Result::ok).unwrap_or_default();
    let paths = listed
        .lines()
        .filter_map(|line| line.strip_prefix("worktree "));
    let trees = paths.filter_map(|path| Path::new(path).canonicalize().ok());
    trees
        .filter(|tree| tree.join(".git").exists())
        .chain([root.to_owned()])
        .collect()
}
