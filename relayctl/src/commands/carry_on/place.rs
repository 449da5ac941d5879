//! The checkout in which a conversation is to go on: this one, a new work tree of it, or a new
//! clone.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::bail;
use relay_checkouts::projects::{is_clone_of, stored_commits};
use relay_git::checkout::{Checkout, Git, LocalClone};
use relay_proto::{Refusal, ids::CommitId, v1};

use crate::client::Client;

pub enum Place {
    Existing(Box<Checkout>),
    NewWorkTree {
        of: Box<Checkout>,
        folder: PathBuf,
    },
    /// An empty repository, which goes again if the person says no.
    NewClone {
        draft: tempfile::TempDir,
        folder: PathBuf,
    },
}

impl Place {
    pub async fn find(
        client: &Client,
        project: &v1::Project,
        worktree: Option<&Path>,
    ) -> anyhow::Result<Self> {
        let stored = stored_commits(client, &project.name).await?;
        let open = |folder: &Path| Checkout::open(folder).ok();
        let is_projects = |checkout: &Checkout| is_clone_of(checkout, project, &stored);
        let here = open(Path::new("."));
        let folder = match (worktree, here) {
            (None, Some(here)) if is_projects(&here) => return Ok(Self::Existing(here.into())),
            (None, Some(here)) => bail!(
                Refusal::wrong_state(format!(
                    "{} is not a clone of {}",
                    here.root.display(),
                    project.name
                ))
                .hint("Run this in one, or name a new folder with --worktree DIR")
            ),
            (None, None) => std::path::absolute(&project.name)?,
            (Some(folder), _) => std::path::absolute(folder)?,
        };
        if let Some(checkout) =
            open(&folder).filter(|checkout| folder.join(".git").exists() && is_projects(checkout))
        {
            return Ok(Self::Existing(checkout.into()));
        }
        if folder.exists()
            && fs::read_dir(&folder).map_or(true, |mut entries| entries.next().is_some())
        {
            bail!(
                Refusal::wrong_state(format!(
                    "{} is in use, and is not a clone of {}",
                    folder.display(),
                    project.name
                ))
                .hint("Name a new folder with --worktree DIR")
            );
        }
        if let Some(of) = open(Path::new(".")).filter(is_projects) {
            return Ok(Self::NewWorkTree {
                of: of.into(),
                folder,
            });
        }
        let parent = folder.parent().unwrap_or(&folder);
        fs::create_dir_all(parent)?;
        let draft = tempfile::Builder::new()
            .prefix(".relay-")
            .permissions(std::os::unix::fs::PermissionsExt::from_mode(0o777))
            .tempdir_in(parent)?;
        Git::at(draft.path()).run(&["init", "--quiet", "--object-format=sha1"])?;
        Ok(Self::NewClone { draft, folder })
    }

    /// The repository to fetch into.
    pub fn clone(&self) -> anyhow::Result<LocalClone> {
        let folder = match self {
            Self::Existing(checkout) | Self::NewWorkTree { of: checkout, .. } => &checkout.root,
            Self::NewClone { draft, .. } => draft.path(),
        };
        LocalClone::open(folder, "--worktree")
    }

    pub fn folder(&self) -> &Path {
        match self {
            Self::Existing(checkout) => &checkout.root,
            Self::NewWorkTree { folder, .. } | Self::NewClone { folder, .. } => folder,
        }
    }

    /// A new one begins at `commit`.
    pub fn make(self, commit: CommitId) -> anyhow::Result<Checkout> {
        let commit = commit.to_string();
        let folder = self.folder().to_owned();
        match self {
            Self::Existing(_) => {}
            Self::NewWorkTree { of, folder } => {
                of.git.without_hooks().run(&[
                    "worktree",
                    "add",
                    "--detach",
                    "--",
                    &folder.to_string_lossy(),
                    &commit,
                ])?;
            }
            Self::NewClone { draft, folder } => {
                Git::at(draft.path())
                    .without_hooks()
                    .run(&["checkout", "--quiet", "--detach", &commit])?;
                fs::rename(draft.keep(), folder)?;
            }
        }
        Checkout::open(&folder)
    }
}
