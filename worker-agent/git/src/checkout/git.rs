//! The person's own `git`, which reads every layout and obeys their settings.

use std::{
    ffi::{OsStr, OsString},
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
};

use relay_proto::{Refusal, ids::CommitId, v1};

/// Settings that make Git quicker by letting it miss an edit. Relay cannot afford to miss one.
const LOOK_AT_THE_FILES: [&str; 6] = [
    "-c",
    "core.fsmonitor=false",
    "-c",
    "core.trustctime=true",
    "-c",
    "core.checkStat=default",
];

#[derive(Clone)]
pub struct Git {
    folder: PathBuf,
    options: Vec<&'static str>,
    variables: Vec<(&'static str, OsString)>,
}

impl Git {
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            options: Vec::new(),
            variables: Vec::new(),
        }
    }

    /// With an index of Relay's own, which no setting spreads into the repository and no hook hears
    /// of.
    pub fn with_index(&self, index: &Path) -> Self {
        let off = [
            "core.splitIndex=false",
            "core.sparseCheckout=false",
            "index.sparse=false",
            "core.ignoreStat=false",
            "core.hooksPath=/dev/null",
            "core.safecrlf=false",
        ];
        Self {
            options: off.iter().flat_map(|setting| ["-c", setting]).collect(),
            ..self.clone()
        }
        .with("GIT_INDEX_FILE", index)
    }

    /// For putting an agent's files on disk, since a repository's hooks can be among them.
    pub fn without_hooks(&self) -> Self {
        Self {
            options: vec!["-c", "core.hooksPath=/dev/null"],
            ..self.clone()
        }
    }

    pub fn with_setting(mut self, setting: &'static str) -> Self {
        self.options.extend(["-c", setting]);
        self
    }

    pub fn with(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name, value.as_ref().to_owned()));
        self
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command
            .args(["--no-optional-locks", "--no-replace-objects", "-C"])
            .arg(&self.folder)
            .args(LOOK_AT_THE_FILES)
            .args(&self.options)
            .args(arguments);
        command
            .env_remove("GIT_DIR")
            .env_remove("GIT_WORK_TREE")
            .env_remove("GIT_INDEX_FILE")
            .envs(self.variables.iter().cloned());
        command
    }

    /// What it prints; or, as the inner error, its complaint.
    pub fn try_feed(
        &self,
        arguments: &[&str],
        input: &[u8],
    ) -> anyhow::Result<Result<Vec<u8>, String>> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let output = self.command(arguments).stdin(stdin).output();
        let output = output.map_err(|error| {
            Refusal::not_found(format!("cannot run git: {error}")).hint("Install Git")
        })?;
        Ok(if output.status.success() {
            Ok(output.stdout)
        } else {
            Err(String::from_utf8_lossy(&output.stderr).trim().to_owned())
        })
    }

    pub fn feed(&self, arguments: &[&str], input: &[u8]) -> anyhow::Result<Vec<u8>> {
        let failed = |said| {
            Refusal::wrong_state(format!(
                "`git {}` failed: {said}",
                arguments.first().unwrap_or(&"")
            ))
            .hint("Mend that, and run this again")
        };
        Ok(self.try_feed(arguments, input)?.map_err(failed)?)
    }

    pub fn ask(&self, arguments: &[&str]) -> anyhow::Result<Result<String, String>> {
        Ok(self.try_feed(arguments, b"")?.map(|bytes| line(&bytes)))
    }

    pub fn run(&self, arguments: &[&str]) -> anyhow::Result<String> {
        Ok(line(&self.feed(arguments, b"")?))
    }

    /// The commit that a branch, a tag or the like names, if there is one.
    pub fn resolve(&self, revision: &str) -> anyhow::Result<Option<CommitId>> {
        let said = self.ask(&[
            "rev-parse",
            "--verify",
            "--end-of-options",
            &format!("{revision}^{{commit}}"),
        ])?;
        Ok(said.ok().and_then(|id| id.parse().ok()))
    }

    /// The same for one that the person has named.
    pub fn require(&self, revision: &str) -> anyhow::Result<CommitId> {
        Ok(self.resolve(revision)?.ok_or_else(|| {
            Refusal::not_found(format!("the clone has no {revision:?}"))
                .hint("See `git branch --all`")
        })?)
    }

    pub fn set_ref(&self, name: &str, commit: CommitId) -> anyhow::Result<()> {
        self.without_hooks()
            .run(&["update-ref", "-m", "relayctl", name, &commit.to_string()])?;
        Ok(())
    }

    /// The person's name and address, if they have told Git both.
    pub fn identity(&self) -> anyhow::Result<Option<v1::GitIdentity>> {
        let said = self
            .clone()
            .with_setting("user.useConfigOnly=true")
            .ask(&["var", "GIT_AUTHOR_IDENT"])?;
        Ok(said.ok().as_deref().and_then(parse_identity))
    }

    /// The name and address that the repository's `.mailmap` gives for these.
    pub fn canonical(&self, identity: v1::GitIdentity) -> anyhow::Result<v1::GitIdentity> {
        let contact = format!("{} <{}>\n", identity.name, identity.email);
        let said = self.feed(&["check-mailmap", "--stdin"], contact.as_bytes())?;
        Ok(parse_identity(&line(&said)).unwrap_or(identity))
    }

    /// Commits as this person, unless Git knows who is committing.
    pub fn or_as(self, person: &v1::GitIdentity) -> anyhow::Result<Self> {
        Ok(match self.identity()? {
            Some(_) => self,
            None => self
                .with("GIT_COMMITTER_NAME", &person.name)
                .with("GIT_COMMITTER_EMAIL", &person.email)
                .with("GIT_AUTHOR_NAME", &person.name)
                .with("GIT_AUTHOR_EMAIL", &person.email),
        })
    }

    /// Where the repository keeps one of its own files.
    pub fn path(&self, name: &str) -> anyhow::Result<PathBuf> {
        Ok(self
            .folder
            .join(self.run(&["rev-parse", "--git-path", name])?))
    }
}

fn parse_identity(text: &str) -> Option<v1::GitIdentity> {
    let (name, rest) = text.split_once(" <")?;
    let (email, _) = rest.split_once('>')?;
    (!name.is_empty() && !email.is_empty()).then(|| v1::GitIdentity {
        name: name.to_owned(),
        email: email.to_owned(),
    })
}

fn line(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .trim_end_matches('\n')
        .to_owned()
}
