//! The person's own `git rebase`, in a work tree of Relay's that waits there through conflicts.

use std::{
    fs,
    path::{Path, PathBuf},
};

use relay_git::checkout::Git;
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId},
    text::one_line,
    v1,
};
use relay_system::files;
use serde::{Deserialize, Serialize};

use crate::tidy::UNRESOLVED;

/// Each would move the person's own branches, or change which commits are replayed.
const SETTINGS: [&str; 4] = [
    "rebase.updateRefs=false",
    "rebase.autoSquash=false",
    "rebase.rebaseMerges=false",
    "rebase.backend=merge",
];
const NAMED_FILES: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct Plan {
    /// The conversation's newest, when the rebase began.
    pub checkpoint: CommitId,
    /// The same work, all committed.
    pub tip: CommitId,
    pub onto: CommitId,
    pub onto_name: String,
}

pub struct Attempt {
    pub folder: PathBuf,
    pub plan: Plan,
    /// It was begun by an earlier command, so a person may have worked in it.
    pub has_waited: bool,
    git: Git,
}

/// The files of a rebase, with markers wherever the two sides conflict.
pub struct Unresolved {
    pub tree: TreeId,
    paths: Vec<String>,
}

impl Attempt {
    pub fn find(folder: &Path, author: &v1::GitIdentity) -> anyhow::Result<Option<Self>> {
        let Some(plan) = files::read_toml(&plan_file(folder))?.filter(|_| folder.exists()) else {
            return Ok(None);
        };
        Ok(Some(Self {
            folder: folder.to_owned(),
            plan,
            has_waited: true,
            git: git_in(folder, author)?,
        }))
    }

    pub fn begin(
        clone: &Git,
        folder: &Path,
        plan: Plan,
        base: CommitId,
        author: &v1::GitIdentity,
    ) -> anyhow::Result<Self> {
        // An earlier command was cut off before it had written its plan.
        files::if_present(fs::remove_dir_all(folder))?;
        files::create_private_dir(folder)?;
        clone.without_hooks().run(&[
            "worktree",
            "add",
            "--force",
            "--detach",
            "--",
            &folder.to_string_lossy(),
            &plan.tip.to_string(),
        ])?;
        let attempt = Self {
            folder: folder.to_owned(),
            git: git_in(folder, author)?,
            plan,
            has_waited: false,
        };
        match attempt.step(&[
            "rebase",
            "--onto",
            &attempt.plan.onto.to_string(),
            &base.to_string(),
        ]) {
            Ok(()) => files::write_toml(&plan_file(folder), &attempt.plan).map(|()| attempt),
            Err(error) => attempt.remove().and(Err(error)),
        }
    }

    /// Takes each file whose markers are gone as resolved, and goes on if none is left. A deleted
    /// or binary file never had any, so the person has to choose.
    pub fn go_on(&self) -> anyhow::Result<()> {
        let Some(paths) = self.conflicts()? else {
            return Ok(());
        };
        for path in paths.iter().filter(|path| !self.has_markers(path)) {
            let sides = [2, 3].map(|stage| format!(":{stage}:{path}"));
            let counted = self
                .git
                .ask(&["diff", "--numstat", &sides[0], &sides[1], "--"])?;
            let is_text = counted.is_ok_and(|counted| !counted.starts_with('-'));
            if is_text && !self.folder.join(path).is_symlink() {
                self.git.run(&["add", "--", &format!(":(literal){path}")])?;
            }
        }
        if !self.unmerged()?.is_empty() {
            return Ok(());
        }
        self.git.run(&["add", "--update"])?;
        self.step(&["rebase", "--continue"])
    }

    /// Which commit it has stopped at, as in `commit 2 of 3, "Add a",`.
    pub fn progress(&self) -> anyhow::Result<String> {
        let folder = self.git.path("rebase-merge")?;
        let [number, all] = ["msgnum", "end"].map(|name| fs::read_to_string(folder.join(name)));
        let subject = self
            .git
            .run(&["log", "-1", "--format=%s", "REBASE_HEAD", "--"])?;
        Ok(format!(
            "commit {} of {}, {:?},",
            number?.trim(),
            all?.trim(),
            one_line(&subject, 72)
        ))
    }

    /// The files that wait to be resolved, or `None` if the rebase is through.
    pub fn conflicts(&self) -> anyhow::Result<Option<Vec<String>>> {
        self.git
            .path("rebase-merge")?
            .exists()
            .then(|| self.unmerged())
            .transpose()
    }

    /// Finishes the rebase with the conversation's side of each conflict, so that its commits keep
    /// their authors. The files that it returns have both sides.
    pub fn leave_unresolved(&self) -> anyhow::Result<Unresolved> {
        let tip = self.plan.tip;
        let before = self.git.require("REBASE_HEAD^")?.to_string();

        let rest = self.git.run(&[
            "commit-tree",
            "--no-gpg-sign",
            "-m",
            "the conversation",
            "-p",
            &before,
            &format!("{tip}^{{tree}}"),
        ])?;
        self.git.run(&["rebase", "--quit"])?;
        self.git.run(&["reset", "--hard", "--quiet"])?;
        self.step(&["cherry-pick", "--no-commit", &rest])?;
        let paths = self.unmerged()?;
        self.git.run(&["add", "--update"])?;
        let tree = self.git.run(&["write-tree"])?.parse()?;
        self.git.run(&["reset", "--hard", "--quiet"])?;
        let onto = self.git.require("HEAD")?.to_string();
        self.step(&[
            "rebase",
            "-Xtheirs",
            "--onto",
            &onto,
            &before,
            &tip.to_string(),
        ])?;
        while self.conflicts()?.is_some() {
            self.git.run(&["add", "--update"])?;
            self.step(&["rebase", "--continue"])?;
        }
        Ok(Unresolved { tree, paths })
    }

    /// The newest rebased commit.
    pub fn head(&self) -> anyhow::Result<CommitId> {
        let head = self.git.require("HEAD")?;
        if self
            .git
            .ask(&[
                "merge-base",
                "--is-ancestor",
                &self.plan.onto.to_string(),
                "HEAD",
            ])?
            .is_err()
        {
            return Err(Refusal::wrong_state(format!(
                "the rebase in {} was aborted",
                self.folder.display()
            ))
            .hint("Run this with --abort, and begin again")
            .into());
        }
        Ok(head)
    }

    /// Refuses edits that the rebased commits lack, which would go with the work tree.
    pub fn require_committed(&self) -> anyhow::Result<()> {
        if self.has_waited && !self.git.run(&["status", "--porcelain"])?.is_empty() {
            return Err(Refusal::wrong_state(format!(
                "{} has uncommitted changes",
                self.folder.display()
            ))
            .hint("Commit or remove them there, and run this again")
            .into());
        }
        Ok(())
    }

    pub fn remove(self) -> anyhow::Result<()> {
        // The clone that the work tree belongs to may be gone.
        let _ = self.git.ask(&[
            "worktree",
            "remove",
            "--force",
            "--",
            &self.folder.to_string_lossy(),
        ])?;
        files::if_present(fs::remove_dir_all(&self.folder))?;
        files::if_present(fs::remove_file(plan_file(&self.folder)))?;
        Ok(())
    }

    /// Runs a command that fails both at a conflict and for other causes.
    fn step(&self, arguments: &[&str]) -> anyhow::Result<()> {
        match self.git.ask(arguments)? {
            Err(said) if self.unmerged()?.is_empty() => Err(Refusal::wrong_state(format!(
                "`git {}` failed: {said}",
                arguments[0]
            ))
            .hint("Mend that, and run this again")
            .into()),
            _ => Ok(()),
        }
    }

    fn unmerged(&self) -> anyhow::Result<Vec<String>> {
        let listed = self
            .git
            .run(&["diff", "--name-only", "-z", "--diff-filter=U"])?;
        Ok(listed.split_terminator('\0').map(str::to_owned).collect())
    }

    pub fn has_markers(&self, path: &str) -> bool {
        let content = fs::read(self.folder.join(path)).unwrap_or_default();
        content
            .split(|byte| *byte == b'\n')
            .any(|line| line.starts_with(b"<<<<<<< ") || line.starts_with(b">>>>>>> "))
    }
}

impl Unresolved {
    pub fn remark(&self) -> String {
        format!("{UNRESOLVED} in {:?}", self.named())
    }

    pub fn prompt(&self, onto: &str) -> String {
        format!(
            "Resolve the conflicts with {onto}\n\nThe work has been rebased, and these files \
             conflicted: {:?}. Keep what both sides meant. The first side of each marker is \
             upstream's, as `git show upstream:FILE` has it. A file with no markers was deleted on \
             one side or is binary, so compare the two.",
            self.named()
        )
    }

    fn named(&self) -> &[String] {
        &self.paths[..self.paths.len().min(NAMED_FILES)]
    }
}

/// An agent's files are checked out there, and a repository's hooks can be among them.
fn git_in(folder: &Path, author: &v1::GitIdentity) -> anyhow::Result<Git> {
    let git = SETTINGS
        .into_iter()
        .fold(Git::at(folder).without_hooks(), Git::with_setting);
    git.with("GIT_EDITOR", "true").or_as(author)
}

fn plan_file(folder: &Path) -> PathBuf {
    folder.with_extension("toml")
}
