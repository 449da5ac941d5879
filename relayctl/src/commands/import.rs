//! Packing a repository for `project create`. The `git` program does it, since it reads every
//! layout that Git has.

use std::{fs::File, io::Write, path::Path, process::Stdio};

use anyhow::{Context, ensure};
use relay_git::checkout::{Branches, Git, has_uncommitted_changes};
use relay_proto::{Refusal, ids::CommitId, text::count};

use crate::output::{aside, ask, is_interactive};

/// By default, each of Git's threads holds ten files at once, however large, to look for deltas.
const FRUGAL: &[&str] = &[
    "-c",
    "pack.threads=2",
    "-c",
    "pack.windowMemory=32m",
    "-c",
    "pack.deltaCacheSize=32m",
    "-c",
    "core.bigFileThreshold=16m",
];

pub struct Import {
    pub commit: CommitId,
    /// The upstream branch that the commit is from.
    pub branch: Option<String>,
    pub pack: File,
    /// What the checkout has that the import lacks.
    pub remarks: Vec<&'static str>,
}

struct Choice {
    commit: CommitId,
    branch: Option<String>,
}

/// A commit with its history, by default `HEAD`. Nothing in the repository is altered.
pub fn pack(folder: &Path, revision: Option<&str>) -> anyhow::Result<Import> {
    let refuse = |fault: &str, hint: &str| {
        anyhow::Error::from(Refusal::invalid(format!("{} {fault}", folder.display())).hint(hint))
    };
    let git = Git::at(folder);
    let ask = |arguments: &[&str]| git.ask(arguments);
    match ask(&["rev-parse", "--is-shallow-repository"])? {
        Err(said) => {
            return Err(refuse(
                &format!("is not a Git repository that git can open ({said})"),
                "Point --from at a clone, or run `git init` there and commit",
            ));
        }
        Ok(shallow) if shallow == "true" => {
            return Err(refuse(
                "is a shallow clone, and Relay imports the whole history",
                "Run `git fetch --unshallow` there",
            ));
        }
        Ok(_) => {}
    }
    let head = ask(&["rev-parse", "--verify", "HEAD^{commit}"])?
        .map_err(|_| refuse("has no commit yet", "Commit something first"))?;
    let head: CommitId = head.parse().map_err(|_| {
        refuse(
            "uses SHA-256 object ids, which Relay cannot store",
            "Import a SHA-1 copy of it",
        )
    })?;
    let Choice { commit, branch } = match revision {
        Some(revision) => named(&git, revision)?,
        None => choose(&git, head)?,
    };
    let head = commit.to_string();
    let is_partial = ask(&[
        "config",
        "--get-regexp",
        r"^(remote\..*\.promisor|extensions\.partialclone)$",
    ])?
    .is_ok();
    if is_partial
        && ask(&["rev-list", "--objects", "--missing=print", "--quiet", &head])?
            .is_ok_and(|missing| !missing.is_empty())
    {
        return Err(refuse(
            "is a partial clone that lacks some of its history's files",
            "Import a clone that was made without --filter",
        ));
    }

    let says = |arguments: &[&str]| anyhow::Ok(ask(arguments)?.is_ok_and(|said| !said.is_empty()));
    let remarks = [
        (
            says(&["ls-files", "--unmerged"])?,
            "The checkout is in the middle of a merge or rebase, which was not imported.",
        ),
        (
            has_uncommitted_changes(folder)?,
            "The checkout's uncommitted changes were not imported.",
        ),
        (
            says(&["ls-tree", "--full-tree", &head, ".gitmodules"])?,
            "Submodules are imported as pointers: their folders are empty for the agent.",
        ),
        (
            says(&["grep", "-l", "filter=lfs", &head, "--", ":/*.gitattributes"])?,
            "Git LFS files are imported as pointers: the agent does not see their content.",
        ),
    ];
    let remarks = remarks
        .into_iter()
        .filter_map(|(holds, remark)| holds.then_some(remark))
        .collect();

    let pack = tempfile::tempfile().context("make room for the pack")?;
    let mut packer = git.command(
        &[
            FRUGAL,
            &[
                "pack-objects",
                "--revs",
                "--stdout",
                "--delta-base-offset",
                "--quiet",
            ],
        ]
        .concat(),
    );
    packer
        .stdin(Stdio::piped())
        .stdout(pack.try_clone()?)
        .stderr(Stdio::piped());
    let mut packer = packer.spawn()?;
    writeln!(packer.stdin.take().context("write to git")?, "{commit}")?;
    let packed = packer.wait_with_output()?;
    ensure!(
        packed.status.success(),
        "git cannot pack {}: {}",
        folder.display(),
        String::from_utf8_lossy(&packed.stderr).trim()
    );
    Ok(Import {
        commit,
        branch,
        pack,
        remarks,
    })
}

/// Upstream's default branch, such as `origin/main`, if the clone has one.
pub fn upstream_name(git: &Git) -> anyhow::Result<Option<String>> {
    Ok(Branches::read(git)?
        .upstream(None, |_| true)
        .map(|upstream| upstream.name()))
}

fn named(git: &Git, revision: &str) -> anyhow::Result<Choice> {
    Ok(Choice {
        commit: git.require(revision)?,
        branch: branch_of(git, revision)?,
    })
}

/// The branch that the revision names, without its remote.
pub fn branch_of(git: &Git, revision: &str) -> anyhow::Result<Option<String>> {
    let full = git.run(&[
        "rev-parse",
        "--verify",
        "--symbolic-full-name",
        "--end-of-options",
        revision,
    ])?;
    let on_remote = || Some(full.strip_prefix("refs/remotes/")?.split_once('/')?.1);
    let branch = full.strip_prefix("refs/heads/").or_else(on_remote);
    Ok(branch.map(str::to_owned))
}

/// `HEAD`, unless that has commits that upstream lacks and the person would rather not have them.
fn choose(git: &Git, head: CommitId) -> anyhow::Result<Choice> {
    let own = named(git, "HEAD")?;
    let Some(upstream) = Branches::read(git)?.upstream(None, |_| true) else {
        return Ok(own);
    };
    let name = upstream.name();
    let ahead = git
        .run(&[
            "rev-list",
            "--count",
            &format!("{}..{head}", upstream.commit),
        ])?
        .parse()?;
    let branch = Some(upstream.branch);
    if ahead == 0 {
        return Ok(Choice {
            commit: head,
            branch,
        });
    }
    aside(format!(
        "Warning: {} has {} that {name} lacks, and everyone's conversations would start from it. \
         To import {name}, add: --ref {name}",
        own.branch.as_deref().unwrap_or("HEAD"),
        count(ahead, "commit")
    ));
    let is_no = |answer: String| answer.starts_with(['n', 'N']);
    if is_interactive() && !ask(&format!("Import {name} instead? [Y/n]"))?.is_none_or(is_no) {
        return Ok(Choice {
            commit: upstream.commit,
            branch,
        });
    }
    Ok(own)
}
