//! What the worker puts among the files for the agent to read: `.git` and `.relay/`.

use std::{
    fs,
    io::Read,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use git2::{Index, Repository, RepositoryInitOptions};
use relay_packs::RELAY_DIR;
use relay_proto::{
    ids::{CommitId, Seq},
    json, v1,
};
use relay_system::files;

use super::handle::Workspace;

/// As much as Codex itself reads.
const MAX_INSTRUCTION_BYTES: u64 = 32 << 10;

/// What is known of the files when the agent's index is written.
#[derive(Clone, Copy, PartialEq)]
pub enum GitIndex {
    /// They have just been restored to `HEAD`.
    FilesAreHead,
    FilesDiffer,
}

impl Workspace {
    /// Gives the agent a `.git` at `head`, which the worker never reads. It has no index yet.
    pub fn show_git(&self, head: CommitId) -> anyhow::Result<()> {
        let git = self.files().join(".git");
        remove_any(&git)?;
        Repository::init_opts(
            self.files(),
            RepositoryInitOptions::new()
                .external_template(false)
                .initial_head("relay"),
        )?;
        fs::write(
            git.join("objects/info/alternates"),
            [self.shared.as_os_str().as_bytes(), b"\n"].concat(),
        )?;
        fs::write(git.join("refs/heads/relay"), format!("{head}\n"))?;
        fs::create_dir_all(git.join("info"))?;
        fs::write(git.join("info/exclude"), format!("/{RELAY_DIR}/\n"))?;
        fs::copy(
            self.repo.path().join("info/attributes"),
            git.join("info/attributes"),
        )?;
        Ok(())
    }

    /// Makes `git status` and `diff` work there.
    pub fn show_git_index(&mut self, head: CommitId, known: GitIndex) -> anyhow::Result<()> {
        self.flush()?;
        let git = self.files().join(".git");
        // Starting from the worker's index keeps its file times, so that `git status` need not read
        // every file.
        if files::if_present(fs::copy(self.dir.join("index"), git.join("index")))?.is_some()
            && known == GitIndex::FilesAreHead
        {
            return Ok(());
        }
        let mut index = Index::open(&git.join("index"))?;
        index.read_tree(&self.repo.find_commit(head.0)?.tree()?)?;
        Ok(index.write()?)
    }

    pub fn write_context(&mut self, context: &str) -> anyhow::Result<()> {
        let relay = self.relay_dir()?;
        if context.is_empty() {
            Ok(())
        } else {
            files::write_private(&relay.join("HANDOFF.md"), context.as_bytes())
        }
    }

    /// Drops the copy of the transcript and the thread, if the operator has erased anything since
    /// they were made.
    pub fn forget_erased(&mut self, erasures: i32) -> anyhow::Result<()> {
        if erasures == self.state.erasures {
            return Ok(());
        }
        self.forget_transcript()?;
        self.remember(|state| state.erasures = erasures)
    }

    /// Drops the copy of the transcript and the thread.
    pub fn forget_transcript(&mut self) -> anyhow::Result<()> {
        remove_any(&self.files().join(RELAY_DIR))?;
        self.remember(|state| (state.history_seq, state.thread) = (0, None))
    }

    /// Where `.relay/history/` ends.
    pub fn history_seq(&mut self) -> anyhow::Result<Seq> {
        self.relay_dir()?;
        Ok(self.state.history_seq)
    }

    pub fn extend_history(&mut self, page: &v1::ListHistoryResponse) -> anyhow::Result<()> {
        let lines = page
            .events
            .iter()
            .map(|event| Ok(format!("{}\n", json::to_json(event)?)))
            .collect::<anyhow::Result<String>>()?;
        let file = self
            .relay_dir()?
            .join(format!("history/{:09}.jsonl", self.state.history_seq + 1));
        files::write_private(&file, lines.as_bytes())?;
        self.remember(|state| state.history_seq = page.next_after_seq)
    }

    /// The project's `AGENTS.md`. A link is followed only within the workspace: it could point at a
    /// login.
    pub fn instructions(&self) -> anyhow::Result<Option<String>> {
        let Ok(path) = self.files().join("AGENTS.md").canonicalize() else {
            return Ok(None);
        };
        if !path.starts_with(self.files()) || !path.is_file() {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        fs::File::open(path)?
            .take(MAX_INSTRUCTION_BYTES)
            .read_to_end(&mut bytes)?;
        Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// Makes it, if need be.
    pub fn relay_dir(&mut self) -> anyhow::Result<PathBuf> {
        let relay = self.files().join(RELAY_DIR);
        let history = relay.join("history");
        if [&relay, &history]
            .iter()
            .any(|folder| !fs::symlink_metadata(folder).is_ok_and(|found| found.is_dir()))
        {
            remove_any(&relay)?;
            files::create_private_dir(&history)?;
            self.state.history_seq = 0;
        }
        Ok(relay)
    }
}

/// Removes a file, a link or a whole folder, following no link.
fn remove_any(path: &Path) -> std::io::Result<()> {
    match files::if_present(fs::symlink_metadata(path))? {
        Some(found) if found.is_dir() => fs::remove_dir_all(path),
        Some(_) => fs::remove_file(path),
        None => Ok(()),
    }
}
