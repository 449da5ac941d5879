//! A clone's branches, and which of them is the project's upstream.

use std::collections::BTreeMap;

use git2::Repository;
use relay_packs::descends;
use relay_proto::{ids::CommitId, v1};

use super::git::Git;

/// In a fork, `upstream` is by custom the repository that it came from.
const USUAL_REMOTES: [&str; 2] = ["upstream", "origin"];
const USUAL_BRANCHES: [&str; 2] = ["main", "master"];

pub struct Branches {
    /// Likeliest first.
    remotes: Vec<String>,
    /// By their whole names.
    refs: BTreeMap<String, Ref>,
}

struct Ref {
    commit: CommitId,
    /// For a remote's `HEAD`, the whole name of its default branch.
    target: String,
}

#[derive(Clone, Debug)]
pub struct Upstream {
    /// `None` in a repository whose remotes have no such branch, where it is a local one.
    pub remote: Option<String>,
    pub branch: String,
    pub commit: CommitId,
}

impl Branches {
    pub fn read(git: &Git) -> anyhow::Result<Self> {
        let mut remotes: Vec<_> = git.run(&["remote"])?.lines().map(str::to_owned).collect();
        remotes.sort_by_key(|name| {
            USUAL_REMOTES
                .iter()
                .position(|usual| usual == name)
                .unwrap_or(usize::MAX)
        });
        let listed = git.run(&[
            "for-each-ref",
            "--format=%(objectname) %(refname) %(symref)",
            "refs/heads",
            "refs/remotes",
        ])?;
        let refs = listed.lines().filter_map(|line| {
            let mut fields = line.split(' ');
            let commit = fields.next()?.parse().ok()?;
            Some((
                fields.next()?.to_owned(),
                Ref {
                    commit,
                    target: fields.next()?.to_owned(),
                },
            ))
        });
        Ok(Self {
            remotes,
            refs: refs.collect(),
        })
    }

    /// The project's `branch`, or else the default one, as the clone last saw it. Of several
    /// remotes, it takes the first whose commit `fits`.
    pub fn upstream(
        &self,
        branch: Option<&str>,
        fits: impl Fn(CommitId) -> bool,
    ) -> Option<Upstream> {
        let mut found: Vec<_> = self
            .remotes
            .iter()
            .filter_map(|remote| self.on_remote(remote, branch))
            .collect();
        if found.is_empty() {
            return branch.into_iter().chain(USUAL_BRANCHES).find_map(|branch| {
                Some(Upstream {
                    remote: None,
                    branch: branch.to_owned(),
                    commit: self.local(branch)?,
                })
            });
        }
        let best = found
            .iter()
            .position(|upstream| fits(upstream.commit))
            .unwrap_or(0);
        Some(found.swap_remove(best))
    }

    pub fn upstream_of(&self, project: &v1::Project, repo: &Repository) -> Option<Upstream> {
        let known = project.commit.parse().ok();
        self.upstream(project.branch.as_deref(), |commit| {
            known.is_some_and(|known| descends(repo, commit, known))
        })
    }

    pub fn local(&self, branch: &str) -> Option<CommitId> {
        Some(self.refs.get(&format!("refs/heads/{branch}"))?.commit)
    }

    /// The newest commit of each branch of each remote.
    pub fn pushed(&self) -> Vec<CommitId> {
        let remote = self
            .refs
            .iter()
            .filter(|(name, _)| name.starts_with("refs/remotes/"));
        remote.map(|(_, found)| found.commit).collect()
    }

    fn on_remote(&self, remote: &str, branch: Option<&str>) -> Option<Upstream> {
        let prefix = format!("refs/remotes/{remote}/");
        let default = self
            .refs
            .get(&format!("{prefix}HEAD"))
            .and_then(|head| head.target.strip_prefix(&prefix));
        branch
            .into_iter()
            .chain(default)
            .chain(USUAL_BRANCHES)
            .find_map(|branch| {
                let commit = self.refs.get(&format!("{prefix}{branch}"))?.commit;
                Some(Upstream {
                    remote: Some(remote.to_owned()),
                    branch: branch.to_owned(),
                    commit,
                })
            })
    }
}

impl Upstream {
    /// As people write it, such as `origin/main`.
    pub fn name(&self) -> String {
        match &self.remote {
            Some(remote) => format!("{remote}/{}", self.branch),
            None => self.branch.clone(),
        }
    }
}
