//! What the agent has done with its Git: the branch, its commits and the index.

use std::{
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use anyhow::Context;
use cap_std::fs::Dir;
use git2::Repository;
use relay_packs::{GitState, descends, merge_base};
use relay_proto::v1;
use relay_system::files;

use super::{
    marks::{BRANCHES, Marks},
    mirror,
};
use crate::{
    masking::Masker,
    screen::{MAX_SEARCHED_BYTES, Screen},
    workspace::{confined::read_start, state::LeaseGit},
};

/// The agent's branch, where nobody has named one.
pub const UNNAMED_BRANCH: &str = "relay";
const NAMED_REFS: usize = 5;

#[derive(Clone, Debug)]
pub struct GitReading {
    pub state: GitState,
    pub remarks: Vec<String>,
    /// A digest of the agent's refs. `None` if they have commits that the state does not lead to,
    /// or cannot be read.
    pub complete_refs: Option<String>,
}

/// The worker's copy of the agent's objects.
pub struct Mirror {
    path: PathBuf,
    /// The project's objects.
    shared: PathBuf,
    /// The objects of the workspace's snapshots.
    snapshots: PathBuf,
    /// Reads all three. It is made when the agent has first changed its Git.
    repo: Option<Repository>,
    /// The newest reading, with the digest of its marks.
    last: Option<(String, GitReading)>,
}

impl Mirror {
    pub fn new(path: PathBuf, shared: PathBuf, snapshots: PathBuf) -> Self {
        Self {
            path,
            shared,
            snapshots,
            repo: None,
            last: None,
        }
    }

    pub fn repo(&self) -> Option<&Repository> {
        self.repo.as_ref()
    }

    pub fn clear(&mut self) -> anyhow::Result<()> {
        self.repo = None;
        self.last = None;
        files::if_present(fs::remove_dir_all(&self.path))?;
        Ok(())
    }

    /// A `.git` that cannot be read costs its new commits, but never the files.
    pub fn read(
        &mut self,
        root: &Dir,
        lease: &LeaseGit,
        masker: &Masker,
        limits: &v1::Limits,
    ) -> GitReading {
        let error = match self.try_read(root, lease, masker, limits) {
            Ok(reading) => return reading,
            Err(error) => error,
        };
        let last = self.last.as_ref().map(|(_, last)| &last.state);
        GitReading {
            state: last.unwrap_or(&lease.restored).clone(),
            remarks: vec![format!(
                "the workspace's .git could not be read ({}), so any newer commits are \
                 uncommitted here",
                error.root_cause()
            )],
            complete_refs: None,
        }
    }

    fn try_read(
        &mut self,
        root: &Dir,
        lease: &LeaseGit,
        masker: &Masker,
        limits: &v1::Limits,
    ) -> anyhow::Result<GitReading> {
        let git = root.open_dir(".git")?;
        let marks = Marks::read(&git)?;
        let digest = marks.digest();
        if lease.shown.as_ref() == Some(&digest) {
            return Ok(GitReading {
                state: lease.restored.clone(),
                remarks: Vec::new(),
                complete_refs: Some(marks.refs_digest()),
            });
        }
        if let Some((_, last)) = self.last.as_ref().filter(|(seen, _)| *seen == digest) {
            return Ok(last.clone());
        }
        self.create()?;
        mirror::copy_objects(&git, &self.path, limits.workspace_bytes as u64)?;
        // This one cannot see the snapshots' objects, which are swept, so nothing that it writes
        // depends on them.
        let repo = Repository::open_bare(&self.path)?;
        let read_file = |path: &Path| {
            read_start(root, path, MAX_SEARCHED_BYTES * 2)
                .map(|(content, _)| content)
                .unwrap_or_default()
        };
        let screen = Screen {
            repo: &repo,
            masker,
            file_bytes: limits.file_bytes,
            read_file: &read_file,
        };
        let reading = interpret(&git, &marks, &lease.restored, &screen)?;
        self.last = Some((digest, reading.clone()));
        Ok(reading)
    }

    fn create(&mut self) -> anyhow::Result<()> {
        if self.repo.is_none() {
            // Copies are not flushed, so those of an earlier process may be torn.
            self.clear()?;
            relay_packs::open_store(&self.path)?
                .config()?
                .set_bool("core.fsyncObjectFiles", false)?;
            fs::write(
                self.path.join("objects/info/alternates"),
                [self.shared.as_os_str().as_bytes(), b"\n"].concat(),
            )?;
            let repo = Repository::open_bare(&self.path)?;
            repo.odb()?
                .add_disk_alternate(&self.snapshots.to_string_lossy())?;
            self.repo = Some(repo);
        }
        Ok(())
    }
}

fn interpret(
    git: &Dir,
    marks: &Marks,
    restored: &GitState,
    screen: &Screen<'_>,
) -> anyhow::Result<GitReading> {
    let repo = screen.repo;
    let tip = marks.head().context("HEAD has no commit")?;
    let screened = screen.commits(tip, &[restored.head])?;
    let head = screened.head;
    let base =
        merge_base(repo, head, &[restored.base])?.context("HEAD does not come from the base")?;
    let staged = match marks.under_way {
        None if head == tip => mirror::index_tree(git, repo)
            .and_then(|index| screen.staged(head, index))
            .unwrap_or(None),
        _ => None,
    };
    let branch = match marks.branch() {
        Some(UNNAMED_BRANCH) => None,
        Some(name) if GitState::is_valid_branch(name) => Some(name.to_owned()),
        _ => restored.branch.clone(),
    };

    let others: Vec<_> = marks
        .refs
        .iter()
        .filter(|(_, commit)| !descends(repo, tip, **commit))
        .take(NAMED_REFS)
        .map(|(name, _)| {
            name.strip_prefix(BRANCHES)
                .map_or("the stash".to_owned(), |branch| {
                    format!("the branch {branch:?}")
                })
        })
        .collect();
    let mut remarks = screened.remarks;
    remarks.extend(
        marks
            .under_way
            .map(|what| format!("the workspace was in the middle of {what}")),
    );
    if !others.is_empty() {
        remarks.push(format!("{} stayed on the worker", others.join(" and ")));
    }
    Ok(GitReading {
        state: GitState {
            base,
            head,
            staged,
            branch,
            folder: restored.folder.clone(),
        },
        remarks,
        complete_refs: (head == tip && others.is_empty()).then(|| marks.refs_digest()),
    })
}
