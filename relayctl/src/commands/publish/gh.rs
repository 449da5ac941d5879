//! Opening and updating a pull request with `gh`.

use std::{
    io::{Seek, Write},
    path::Path,
    process::Command,
};

use anyhow::Context;
use relay_git::checkout::{Git, Upstream};
use relay_proto::{Refusal, v1};
use serde::Deserialize;

use super::{args::Args, description::Description};

pub struct PullRequest<'a> {
    pub args: &'a Args,
    pub branch: &'a str,
    pub title: &'a str,
    /// For a new one.
    pub text: &'a str,
    pub description: &'a Description,
    pub project: &'a v1::Project,
    pub upstream: Option<&'a Upstream>,
}

/// A repository on a host such as GitHub.
#[derive(Debug, PartialEq)]
struct Hosted {
    host: String,
    owner: String,
    name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Open {
    url: String,
    body: String,
    head_repository_owner: Option<Owner>,
}

#[derive(Deserialize)]
struct Owner {
    login: String,
}

impl PullRequest<'_> {
    /// Returns the pull request's address.
    pub fn open_or_update(&self, gh: &Path, git: &Git) -> anyhow::Result<String> {
        let pushed_to = Hosted::of_remote(git, &self.args.remote)?;
        let upstream = match self
            .upstream
            .and_then(|upstream| upstream.remote.as_deref())
        {
            Some(remote) => Hosted::of_remote(git, remote)?
                .filter(|upstream| Some(upstream) != pushed_to.as_ref()),
            None => None,
        };
        let repository = upstream.map(|upstream| {
            format!(
                "--repo={}/{}/{}",
                upstream.host, upstream.owner, upstream.name
            )
        });
        let owner = pushed_to.map(|hosted| hosted.owner);

        let head = format!("--head={}", self.branch);
        let mut list = vec![
            "pr",
            "list",
            &head,
            "--state=open",
            "--json=url,body,headRepositoryOwner",
        ];
        list.extend(repository.as_deref());
        let open: Vec<Open> =
            serde_json::from_str(&self.run(gh, &list, "")?).context("read what gh said")?;
        // Another person's fork may have a branch of the same name.
        let is_ours = |open: &Open| {
            owner
                .as_ref()
                .zip(open.head_repository_owner.as_ref())
                .is_none_or(|(ours, theirs)| ours.eq_ignore_ascii_case(&theirs.login))
        };
        match open.into_iter().find(is_ours) {
            Some(open) => self.update(gh, open),
            None => self.create(gh, owner.as_deref(), repository),
        }
    }

    fn create(
        &self,
        gh: &Path,
        owner: Option<&str>,
        repository: Option<String>,
    ) -> anyhow::Result<String> {
        // With no owner, gh looks for the branch in the repository that a fork came from
        // (cli/cli#2143).
        let head = match owner {
            Some(owner) => format!("--head={owner}:{}", self.branch),
            None => format!("--head={}", self.branch),
        };
        let title = format!("--title={}", self.title);
        let followed = self
            .upstream
            .map(|upstream| &upstream.branch)
            .filter(|branch| self.project.branch.as_ref() == Some(branch));
        let base = self
            .args
            .base
            .as_ref()
            .or(followed)
            .map(|base| format!("--base={base}"));
        let mut arguments = vec!["pr", "create", &head, &title, "--body-file=-"];
        arguments.extend(base.as_deref());
        arguments.extend(repository.as_deref());
        arguments.extend(self.args.draft.then_some("--draft"));
        self.run(gh, &arguments, self.text)
    }

    fn update(&self, gh: &Path, open: Open) -> anyhow::Result<String> {
        let body = self.description.update(&open.body);
        if body == open.body {
            return Ok(open.url);
        }
        // An older gh's `pr edit` asks for a field that GitHub has dropped (cli/cli#11983).
        if let Err(error) = self.run(gh, &["pr", "edit", &open.url, "--body-file=-"], &body) {
            let (repository, number) = open.url.rsplit_once("/pull/").unzip();
            let (hosted, number) = repository
                .and_then(Hosted::parse)
                .zip(number)
                .ok_or(error)?;
            let path = format!("repos/{}/{}/pulls/{number}", hosted.owner, hosted.name);
            self.run(
                gh,
                &[
                    "api",
                    "--hostname",
                    &hosted.host,
                    "--method",
                    "PATCH",
                    &path,
                    "--field",
                    "body=@-",
                ],
                &body,
            )?;
        }
        Ok(open.url)
    }

    fn run(&self, gh: &Path, arguments: &[&str], input: &str) -> anyhow::Result<String> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let output = Command::new(gh)
            .args(arguments)
            .current_dir(&self.args.from)
            .stdin(stdin)
            .output()
            .context("run gh")?;
        if !output.status.success() {
            return Err(Refusal::wrong_state(format!(
                "gh said: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            ))
            .hint("Mend that and publish again, or add --no-pr to have the text printed")
            .into());
        }
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

impl Hosted {
    /// By the address as it is written, before any `insteadOf`.
    fn of_remote(git: &Git, remote: &str) -> anyhow::Result<Option<Self>> {
        for key in ["pushurl", "url"] {
            if let Ok(url) = git.ask(&["config", "--get", &format!("remote.{remote}.{key}")])?
                && let Some(hosted) = Self::parse(&url)
            {
                return Ok(Some(hosted));
            }
        }
        Ok(None)
    }

    /// Reads `https://host/owner/name` and `git@host:owner/name.git`, but no local path.
    fn parse(url: &str) -> Option<Self> {
        let (authority, path) = match url.split_once("://") {
            Some((_, rest)) => rest.split_once('/')?,
            None => url
                .split_once(':')
                .filter(|(host, _)| !host.contains('/'))?,
        };
        let host = authority
            .rsplit('@')
            .next()?
            .split(':')
            .next()
            .filter(|host| !host.is_empty())?;
        let (owner, name) = path
            .trim_matches('/')
            .trim_end_matches(".git")
            .split_once('/')?;
        Some(Self {
            host: host.to_owned(),
            owner: owner.to_owned(),
            name: name.to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remotes_owner_is_read_from_each_form_of_address() {
        for url in [
            "https://forge.test/sam/shop",
            "https://sam:token@forge.test/sam/shop.git/",
            "git@forge.test:sam/shop.git",
            "ssh://git@forge.test:2222/sam/shop.git",
        ] {
            assert_eq!(
                Hosted::parse(url),
                Some(Hosted {
                    host: "forge.test".into(),
                    owner: "sam".into(),
                    name: "shop".into()
                }),
                "{url}"
            );
        }
        for path in ["/srv/sam/shop.git", "file:///sam/shop", "./a:b/c"] {
            assert_eq!(Hosted::parse(path), None, "{path}");
        }
    }
}
