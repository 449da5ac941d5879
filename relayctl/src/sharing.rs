//! Sending a person's checkout to the coordinator: which project it is, what would go, and the
//! upload.

use std::path::Path;

use git2::{Delta, Repository, Signature};
use relay_git::checkout::{Checkout, Destination, History, Work};
use relay_home::Home;
use relay_packs::{Bounds, GitState, NewCheckpoint, commits_between, subject_of};
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId, short},
    text::one_line,
    v1::{self, ErrorReason, LeftOutReason},
};

use crate::{
    client::{Client, all_pages, call},
    git_identity,
    output::Output,
};

/// How many files of each kind a preview names.
const NAMED_FILES: usize = 30;

/// A checkout's commits and uncommitted work, read and not yet sent.
pub struct Share {
    pub checkout: Checkout,
    pub project: v1::Project,
    pub work: Work,
    pub limits: v1::Limits,
    git: GitState,
    /// What the project lacks of the base.
    history: Option<History>,
}

/// A checkpoint that is made on this machine.
pub struct Outgoing<'a> {
    pub repo: &'a Repository,
    pub previous: CommitId,
    pub previous_state: &'a GitState,
    pub tree: TreeId,
    pub state: &'a GitState,
    pub author: v1::GitIdentity,
}

pub struct Uploaded {
    pub commit: CommitId,
    /// Empty if nothing has changed.
    pub pack_id: String,
}

impl Share {
    pub async fn read(
        client: &Client,
        checkout: Checkout,
        project: Option<&str>,
    ) -> anyhow::Result<Self> {
        let project = find_project(client, &checkout, project).await?;
        let stored = stored_commits(client, &project.name).await?;
        if !is_clone_of(&checkout, &project, &stored) {
            return Err(unrelated(&checkout, &project.name).into());
        }
        let limits = client.limits().await?;
        let mut work = checkout.work(&limits)?;
        let git = checkout.git_state(
            &mut work,
            &Destination {
                project: &project,
                stored: &stored,
                limits: &limits,
            },
        )?;
        let history = checkout.history(git.base, &stored)?;
        Ok(Self {
            checkout,
            project,
            work,
            limits,
            git,
            history,
        })
    }

    /// Has the next agent work in this folder of the checkout.
    pub fn begin_in(&mut self, folder: &Path) {
        self.git.folder = self.checkout.folder_of(folder);
    }

    /// What would be shared and what left out, a line for each.
    pub fn preview(&self) -> anyhow::Result<Vec<String>> {
        let mut place = format!("  the checkout {}", self.checkout.root.display());
        if let Some(branch) = &self.git.branch {
            place += &format!(", on {branch}");
        }
        place += &format!(", at {}", short(self.git.head));
        if !self.git.folder.is_empty() {
            place += &format!(", to go on in {}", self.git.folder);
        }
        let mut lines = vec![place];
        lines.extend(describe_commits(&self.checkout, self.git.base, &self.git)?);
        lines.extend(describe_work(&self.checkout, &self.work, self.git.head)?);
        Ok(lines)
    }

    pub async fn send(&self, client: &Client, out: Output) -> anyhow::Result<v1::Checkout> {
        let base = self.git.base;
        git_identity::introduce(client, &self.checkout.root).await;
        if let Some(history) = &self.history {
            add_commit(client, out, &self.project.name, base, history).await?;
        }
        let outgoing = Outgoing {
            repo: &self.checkout.repo,
            previous: base,
            previous_state: &GitState::at(base),
            tree: self.work.tree,
            state: &self.git,
            author: git_identity::own(client, &self.checkout.git)?,
        };
        let Uploaded { commit, pack_id } = outgoing.upload(client, out, &self.limits).await?;
        Ok(v1::Checkout {
            commit: base.into(),
            snapshot: Some(self.work.describe(commit.into(), pack_id)),
        })
    }

    /// So that `pull --apply` knows what this checkout had in common with the conversation.
    pub fn remember(&self, conversation: &str, sent: &v1::Checkout) -> anyhow::Result<()> {
        let commit = sent
            .snapshot
            .as_ref()
            .map_or(&sent.commit, |snapshot| &snapshot.commit);
        self.checkout.note_shared(
            &Home::from_environment()?.checkouts_file(conversation.parse()?),
            commit.parse()?,
        )
    }
}

/// The project of that name, or else the one of the caller's whose history the checkout has.
pub async fn find_project(
    client: &Client,
    checkout: &Checkout,
    name: Option<&str>,
) -> anyhow::Result<v1::Project> {
    if let Some(name) = name {
        return client.project(name).await;
    }
    let mut found = Vec::new();
    for project in client.writable_projects().await? {
        if is_clone_of(
            checkout,
            &project,
            &stored_commits(client, &project.name).await?,
        ) {
            found.push(project);
        }
    }
    if found.len() > 1 {
        let names: Vec<_> = found.iter().map(|project| project.name.as_str()).collect();
        let fault = format!("this checkout fits several projects: {}", names.join(", "));
        return Err(Refusal::new(ErrorReason::Ambiguous, fault)
            .hint("Name the project")
            .into());
    }
    Ok(found
        .pop()
        .ok_or_else(|| unrelated(checkout, "any project that you are a member of"))?)
}

/// Newest first.
pub async fn stored_commits(client: &Client, project: &str) -> anyhow::Result<Vec<CommitId>> {
    let request = v1::ListCommitsRequest {
        project: project.to_owned(),
        ..Default::default()
    };
    all_pages!(client.projects().list_commits, request, commits)?
        .iter()
        .map(|commit| Ok(commit.parse()?))
        .collect()
}

pub async fn add_commit(
    client: &Client,
    out: Output,
    project: &str,
    commit: CommitId,
    history: &History,
) -> anyhow::Result<()> {
    let parent = history.known.map(Into::into).unwrap_or_default();
    let pack_id = client.upload(out, &history.pack).await?;
    call!(
        client.projects().add_commit,
        v1::AddCommitRequest {
            project: project.to_owned(),
            commit: commit.into(),
            parent,
            pack_id
        }
    )?;
    Ok(())
}

impl Outgoing<'_> {
    pub async fn upload(
        &self,
        client: &Client,
        out: Output,
        limits: &v1::Limits,
    ) -> anyhow::Result<Uploaded> {
        let checkpoint = NewCheckpoint {
            previous: self.previous,
            previous_state: self.previous_state,
            tree: self.tree,
            state: self.state,
            author: Signature::now(&self.author.name, &self.author.email)?,
            origin: format!("from {}'s checkout", client.me),
            unique: format!("Snapshot: {}\n", uuid::Uuid::new_v4()),
        };
        let packed = checkpoint.write(self.repo, Bounds::from(limits))?;
        let pack_id = match packed.pack {
            Some(pack) => client.upload(out, &pack).await?,
            None => String::new(),
        };
        Ok(Uploaded {
            commit: packed.commit,
            pack_id,
        })
    }
}

/// The branch's commits that `known` lacks, oldest first.
pub fn describe_commits(
    checkout: &Checkout,
    known: CommitId,
    state: &GitState,
) -> anyhow::Result<Vec<String>> {
    let commits = commits_between(&checkout.repo, [state.base.0, known.0], state.head.0)?;
    Ok(some_of(commits.iter().map(|commit| {
        format!("commit   {} {}", short(commit.id()), subject_of(commit))
    })))
}

/// The files that differ from `base`, then those that are left out.
pub fn describe_work(
    checkout: &Checkout,
    work: &Work,
    base: CommitId,
) -> anyhow::Result<Vec<String>> {
    let repo = &checkout.repo;
    let diff = repo.diff_tree_to_tree(
        Some(&repo.find_commit(base.0)?.tree()?),
        Some(&repo.find_tree(work.tree.0)?),
        None,
    )?;
    let mut lines = some_of(diff.deltas().map(|delta| {
        let change = match delta.status() {
            Delta::Added => "added",
            Delta::Deleted => "deleted",
            _ => "modified",
        };
        format!(
            "{change:9}{}",
            String::from_utf8_lossy(delta.new_file().path_bytes().unwrap_or_default())
        )
    }));
    lines.extend(
        work.remarks()
            .iter()
            .map(|remark| format!("  note: {remark}")),
    );
    let mut left_out: Vec<_> = work.left_out.iter().collect();
    left_out.sort_by_key(|(_, reason)| *reason == LeftOutReason::Ignored);
    if !left_out.is_empty() {
        lines.push("Left out:".to_owned());
        lines.extend(some_of(
            left_out
                .iter()
                .map(|(path, reason)| format!("{} ({reason})", path.display())),
        ));
    }
    Ok(lines)
}

/// The first of them, indented, and how many more there are.
pub fn some_of(mut lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut named: Vec<_> = lines
        .by_ref()
        .take(NAMED_FILES)
        .map(|line| format!("  {}", line.replace('\n', "\\n")))
        .collect();
    named.extend(
        Some(lines.count())
            .filter(|more| *more > 0)
            .map(|more| format!("  and {more} more")),
    );
    named
}

fn is_clone_of(checkout: &Checkout, project: &v1::Project, stored: &[CommitId]) -> bool {
    stored
        .iter()
        .copied()
        .chain(project.root_commit.parse().ok())
        .any(|commit| checkout.has(commit))
}

fn unrelated(checkout: &Checkout, project: &str) -> Refusal {
    let hint = match checkout.repo.is_shallow() {
        true => "It is a shallow clone: run `git fetch --unshallow` there",
        false => {
            "See `relayctl project list`. An admin makes one with `relayctl project create NAME \
             --from DIR`"
        }
    };
    Refusal::not_found(format!(
        "{} shares no history with {}",
        checkout.root.display(),
        one_line(project, 200)
    ))
    .hint(hint)
}
