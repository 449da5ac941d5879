//! What a push would send, and what in it deserves a second look.

use std::{collections::BTreeSet, path::Path};

use relay_checkouts::preview::some_of;
use relay_git::checkout::{Git, LocalClone};
use relay_packs::{commits_between, descends, subject_of};
use relay_proto::{
    ids::{CommitId, short},
    text::{count, one_line, size},
    v1::{self, LeftOutReason},
};
use serde::Serialize;

use crate::tidy::identity_of;

const LARGE_FILE_BYTES: usize = 1 << 20;
const LARGE_FILE_LINES: i64 = 5000;
const LARGE_CHANGE_LINES: i64 = 20_000;
const LARGE_CHANGE_FILES: usize = 200;
const NAMED_PATHS: usize = 5;
const GENERATED_FOLDERS: [&str; 12] = [
    ".gradle",
    ".mypy_cache",
    ".next",
    ".pytest_cache",
    ".tox",
    ".venv",
    "__pycache__",
    "dist",
    "node_modules",
    "site-packages",
    "target",
    "venv",
];
const GENERATED_ENDINGS: [&str; 7] = [
    ".class",
    ".js.map",
    ".min.css",
    ".min.js",
    ".o",
    ".pyc",
    ".DS_Store",
];

#[derive(Serialize)]
pub struct Preview {
    /// Those that the remote's branch lacks, oldest first.
    pub commits: Vec<NewCommit>,
    /// The whole change from the base.
    pub files: Vec<ChangedFile>,
    pub warnings: Vec<String>,
    /// The branch's present commits give way to these.
    pub replaces: bool,
}

#[derive(Serialize)]
pub struct NewCommit {
    commit: CommitId,
    author: String,
    subject: String,
}

#[derive(Serialize)]
pub struct ChangedFile {
    path: String,
    /// Neither is set for a binary file.
    added_lines: Option<i64>,
    removed_lines: Option<i64>,
}

impl Preview {
    pub fn of(
        clone: &LocalClone,
        base: CommitId,
        published: Option<CommitId>,
        tip: CommitId,
    ) -> anyhow::Result<Self> {
        let known = published.into_iter().chain([base]).map(|commit| commit.0);
        let commits = commits_between(&clone.repo, known, tip.0)?
            .into_iter()
            .map(|commit| NewCommit {
                commit: CommitId(commit.id()),
                author: identity_of(&commit).name,
                subject: subject_of(&commit),
            });
        let counted = clone.git.feed(
            &[
                "diff-tree",
                "-r",
                "-z",
                "--numstat",
                &base.to_string(),
                &tip.to_string(),
            ],
            b"",
        )?;
        let files: Vec<_> = String::from_utf8_lossy(&counted)
            .split('\0')
            .filter_map(ChangedFile::parse)
            .collect();
        Ok(Self {
            commits: commits.collect(),
            warnings: warnings(clone, base, tip, &files)?,
            files,
            replaces: published.is_some_and(|published| !descends(&clone.repo, tip, published)),
        })
    }

    /// Warns of the commits and files that the checkpoint lacks, but for those that Git ignores.
    pub fn note_left_behind(&mut self, checkpoint: &v1::Checkpoint) {
        self.warnings.extend(checkpoint.remarks.iter().cloned());
        let unexpected = checkpoint.left_out.iter().filter(|left| {
            ![LeftOutReason::Ignored, LeftOutReason::SetUp].contains(&left.reason())
        });
        let describe = |left: &v1::LeftOut| {
            format!(
                "left out: {} ({})",
                one_line(&left.path, 200),
                left.reason()
            )
        };
        self.warnings
            .extend(unexpected.take(NAMED_PATHS).map(describe));
    }

    /// `branch` is as in "work on origin".
    pub fn lines(&self, branch: &str) -> Vec<String> {
        let how = if self.replaces {
            "in place of those of"
        } else {
            "for"
        };
        let mut lines = vec![format!(
            "{} {how} {branch}:",
            count(self.commits.len() as i64, "commit")
        )];
        lines.extend(some_of(self.commits.iter().map(|new| {
            format!("{} {} ({})", short(new.commit), new.subject, new.author)
        })));
        lines.push(format!(
            "The branch changes {}:",
            count(self.files.len() as i64, "file")
        ));
        lines.extend(some_of(self.files.iter().map(|file| {
            match file.added_lines.zip(file.removed_lines) {
                Some((added, removed)) => format!("{} (+{added} -{removed})", file.path),
                None => format!("{} (binary)", file.path),
            }
        })));
        lines.extend(
            self.warnings
                .iter()
                .map(|warning| format!("Warning: {warning}")),
        );
        lines
    }
}

impl ChangedFile {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.splitn(3, '\t');
        Some(Self {
            added_lines: fields.next()?.parse().ok(),
            removed_lines: fields.next()?.parse().ok(),
            path: fields.next()?.to_owned(),
        })
    }
}

fn warnings(
    clone: &LocalClone,
    base: CommitId,
    tip: CommitId,
    files: &[ChangedFile],
) -> anyhow::Result<Vec<String>> {
    let repo = &clone.repo;
    let mut new_paths = Vec::new();
    let mut large = Vec::new();
    let mut conflicted = Vec::new();
    for change in relay_packs::changes(
        repo,
        Some(&repo.find_commit(base.0)?.tree()?),
        Some(&repo.find_commit(tip.0)?.tree()?),
    )? {
        let path = change.path.to_string_lossy().into_owned();
        let Some(blob) = change.new.and_then(|new| repo.find_blob(new.id).ok()) else {
            continue;
        };
        let has_line = |start: &[u8]| {
            blob.content()
                .split(|byte| *byte == b'\n')
                .any(|line| line.starts_with(start))
        };
        if blob.size() > LARGE_FILE_BYTES {
            large.push(format!("{path} ({})", size(blob.size() as i64)));
        } else if has_line(b"<<<<<<< ") && has_line(b">>>>>>> ") {
            conflicted.push(path.clone());
        }
        if change.old.is_none() {
            new_paths.push(path);
        }
    }
    large.extend(files.iter().filter_map(|file| {
        let added = file.added_lines.filter(|added| *added > LARGE_FILE_LINES)?;
        Some(format!("{} ({added} new lines)", file.path))
    }));

    let mut warnings = Vec::new();
    let added: i64 = files.iter().filter_map(|file| file.added_lines).sum();
    if added > LARGE_CHANGE_LINES || files.len() > LARGE_CHANGE_FILES {
        warnings.push(format!(
            "the change is very large: {} in {}",
            count(added, "new line"),
            count(files.len() as i64, "file")
        ));
    }
    let generated: BTreeSet<_> = new_paths
        .iter()
        .filter_map(|path| generated_part(path))
        .collect();
    let ignored = ignored_here(
        clone,
        new_paths
            .iter()
            .filter(|path| generated_part(path).is_none()),
    )?;
    let lists = [
        ("very large", large),
        ("generated, by the look of it", Vec::from_iter(generated)),
        ("ignored by your own Git", ignored),
        ("still has conflict markers", conflicted),
    ];
    for (what, paths) in lists.into_iter().filter(|(_, paths)| !paths.is_empty()) {
        let named: Vec<_> = paths
            .iter()
            .take(NAMED_PATHS)
            .map(|path| one_line(path, 200))
            .collect();
        let more = Some(paths.len() - named.len())
            .filter(|more| *more > 0)
            .map(|more| format!(" and {more} more"));
        warnings.push(format!(
            "{what}: {}{}",
            named.join(", "),
            more.unwrap_or_default()
        ));
    }
    let unpushed = clone
        .git
        .run(&[
            "rev-list",
            "--count",
            &base.to_string(),
            "--not",
            "--remotes",
        ])?
        .parse()
        .unwrap_or(0);
    if unpushed > 0 {
        warnings.push(format!(
            "the base has {} that this clone has seen on no remote, and that would be pushed too",
            count(unpushed, "commit")
        ));
    }
    Ok(warnings)
}

/// The path, or the folder of it, that a tool is likely to have made.
fn generated_part(path: &str) -> Option<String> {
    let folders: Vec<_> = path
        .rsplit_once('/')
        .map(|(folder, _)| folder.split('/').collect())
        .unwrap_or_default();
    match folders
        .iter()
        .position(|name| GENERATED_FOLDERS.contains(name))
    {
        Some(depth) => Some(folders[..=depth].join("/") + "/"),
        None => GENERATED_ENDINGS
            .iter()
            .any(|ending| path.ends_with(ending))
            .then(|| path.to_owned()),
    }
}

/// By the clone's and the person's own ignore files, which no worker sees.
fn ignored_here<'a>(
    clone: &LocalClone,
    paths: impl Iterator<Item = &'a String>,
) -> anyhow::Result<Vec<String>> {
    let Ok(root) = clone.git.ask(&["rev-parse", "--show-toplevel"])? else {
        return Ok(Vec::new());
    };
    let input: String = paths.map(|path| format!("./{path}\0")).collect();
    // It fails when none is ignored.
    let said = Git::at(Path::new(&root))
        .try_feed(
            &["check-ignore", "--no-index", "--stdin", "-z"],
            input.as_bytes(),
        )?
        .unwrap_or_default();
    Ok(String::from_utf8_lossy(&said)
        .split('\0')
        .filter_map(|path| Some(path.strip_prefix("./")?.to_owned()))
        .collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_generated_folder_is_named_once_and_source_is_not() {
        let paths = [
            "api/.venv/lib/site-packages/a.py",
            "web/app.min.js",
            "src/target.rs",
            "dist",
        ];
        assert_eq!(
            paths.map(super::generated_part),
            [
                Some("api/.venv/".into()),
                Some("web/app.min.js".into()),
                None,
                None
            ]
        );
    }
}
