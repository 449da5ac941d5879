//! A checkout's commits and files, from reading them to their upload.

use std::path::Path;

use relay_git::checkout::{Checkout, Destination, History, Work};
use relay_home::Home;
use relay_packs::{Contents, GitState};
use relay_proto::{
    ids::{CommitId, short},
    v1,
};

use crate::{
    client::Client,
    outgoing::{Outgoing, introduce, own_identity},
    preview::{describe_commits, describe_work},
    projects::{add_commit, is_clone_of, stored_commits, unrelated},
};

/// A checkout as it stands.
pub struct Files {
    pub checkout: Checkout,
    pub project: v1::Project,
    pub limits: v1::Limits,
    pub work: Work,
}

/// The same as a checkpoint, which is not yet sent.
pub struct Share {
    pub files: Files,
    git: GitState,
    /// The checkpoint that it follows, or for a conversation's first, its base.
    previous: CommitId,
    previous_state: GitState,
    /// What the project lacks of the base.
    history: Option<History>,
    /// The live checkpoint that it builds on; once it is sent, its own contents.
    contents: Option<Contents>,
}

/// A live checkpoint that the coordinator has, with the scratch store that has its objects.
pub struct Live {
    checkout: Checkout,
    contents: Contents,
}

impl Files {
    pub async fn read(
        client: &Client,
        checkout: Checkout,
        project: v1::Project,
    ) -> anyhow::Result<Self> {
        let limits = client.limits().await?;
        Ok(Self {
            work: checkout.work(&limits)?,
            checkout,
            project,
            limits,
        })
    }
}

impl Share {
    /// For a new conversation.
    pub async fn first(client: &Client, mut files: Files) -> anyhow::Result<Self> {
        let Files {
            checkout,
            project,
            limits,
            work,
        } = &mut files;
        let stored = stored_commits(client, &project.name).await?;
        if !is_clone_of(checkout, project, &stored) {
            return Err(unrelated(checkout, &project.name).into());
        }
        let git = checkout.git_state(
            work,
            &Destination {
                project,
                stored: &stored,
                limits,
            },
        )?;
        Ok(Self {
            history: checkout.history(git.base, &stored)?,
            contents: None,
            previous: git.base,
            previous_state: GitState::at(git.base),
            git,
            files,
        })
    }

    /// `previous` is a commit of the conversation that the checkout has had, and is in its scratch
    /// store.
    pub fn after(
        client: &Client,
        mut files: Files,
        conversation: &v1::Conversation,
        previous: CommitId,
    ) -> anyhow::Result<Self> {
        let Files {
            checkout,
            project,
            limits,
            work,
        } = &mut files;
        checkout.keep_left_out(work, previous)?;
        let before = GitState::of(&checkout.repo, previous, conversation.base_commit.parse()?)
            .unwrap_or_else(|_| GitState::at(previous));
        let to = Destination {
            project,
            stored: &[previous, project.commit.parse()?],
            limits,
        };
        let branch = checkout
            .branch()?
            .filter(|name| !name.starts_with("relay/"));
        let has_switched =
            branch.is_some() && branch != before.branch && !checkout.has_had(before.head)?;
        let mut git = if has_switched {
            checkout.git_state(work, &to)?
        } else {
            checkout.git_state_after(
                previous,
                &before,
                &own_identity(client, &checkout.git)?,
                work,
                &to,
            )?
        };
        git.branch = branch.or(before.branch.clone());
        Ok(Self {
            files,
            git,
            previous,
            previous_state: before,
            history: None,
            contents: None,
        })
    }

    /// Has the next agent work in this folder of the checkout.
    pub fn begin_in(&mut self, folder: &Path) {
        self.git.folder = self.files.checkout.folder_of(folder);
    }

    /// Whether it has the files and the commits of the checkpoint that it follows.
    pub fn is_unchanged(&self) -> anyhow::Result<bool> {
        let before = self.files.checkout.repo.find_commit(self.previous.0)?;
        Ok(before.tree_id() == self.files.work.tree.0 && self.git.head == self.previous_state.head)
    }

    /// What would be shared and what left out, a line for each.
    pub fn preview(&self) -> anyhow::Result<Vec<String>> {
        let Files { checkout, work, .. } = &self.files;
        let mut place = format!("  the checkout {}", checkout.root.display());
        if let Some(branch) = &self.git.branch {
            place += &format!(", on {branch}");
        }
        place += &format!(", at {}", short(self.git.head));
        if !self.git.folder.is_empty() {
            place += &format!(", to go on in {}", self.git.folder);
        }
        let is_on_same_commit = self.git.head == self.previous_state.head;
        let since = if is_on_same_commit {
            self.previous
        } else {
            self.git.head
        };
        let mut lines = vec![place];
        lines.extend(describe_commits(checkout, self.previous, &self.git)?);
        lines.extend(describe_work(checkout, work, since)?);
        Ok(lines)
    }

    /// Has it send only what has changed since, if it follows the same checkpoint.
    pub fn build_on(&mut self, live: &Live) -> anyhow::Result<()> {
        let objects = live.checkout.repo.path().join("objects");
        self.files
            .checkout
            .repo
            .odb()?
            .add_disk_alternate(&objects.to_string_lossy())?;
        self.contents = Some(live.contents.clone());
        Ok(())
    }

    /// For one that has been sent.
    pub fn into_live(self) -> Option<Live> {
        Some(Live {
            contents: self.contents?,
            checkout: self.files.checkout,
        })
    }

    pub async fn send(&mut self, client: &Client) -> anyhow::Result<v1::Checkout> {
        let Files {
            checkout,
            project,
            limits,
            work,
        } = &self.files;
        introduce(client, &checkout.root).await;
        if let Some(history) = &self.history {
            add_commit(client, &project.name, self.previous, history).await?;
        }
        let outgoing = Outgoing {
            repo: &checkout.repo,
            previous: self.previous,
            previous_state: &self.previous_state,
            tree: work.tree,
            state: &self.git,
            author: own_identity(client, &checkout.git)?,
            live: self.contents.as_ref(),
        };
        let uploaded = outgoing.upload(client, limits).await?;
        self.contents = uploaded.contents;
        let snapshot = v1::Snapshot {
            builds_on: uploaded.builds_on.map(Into::into).unwrap_or_default(),
            ..work.describe(uploaded.commit.into(), uploaded.pack_id)
        };
        Ok(v1::Checkout {
            commit: self.previous.into(),
            snapshot: Some(snapshot),
        })
    }

    /// So that later commands know what this checkout had in common with the conversation.
    pub fn remember(
        &self,
        home: &Home,
        conversation: &str,
        sent: &v1::Checkout,
    ) -> anyhow::Result<()> {
        let commit = sent
            .snapshot
            .as_ref()
            .map_or(&sent.commit, |snapshot| &snapshot.commit);
        let id = conversation.parse()?;
        let checkout = &self.files.checkout;
        checkout.note_shared(&home.checkouts_file(id), commit.parse()?)?;
        home.checkouts().note_conversation(&checkout.root, id)
    }
}
