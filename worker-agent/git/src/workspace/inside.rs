//! What the worker puts among the files for the agent to read, and what it reads there for it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use relay_packs::RELAY_DIR;
use relay_proto::{ids::Seq, json, v1};
use relay_system::files;

use super::{
    confined::{read_start, remove_any},
    handle::Workspace,
};

/// As much as Codex itself reads.
const MAX_INSTRUCTION_BYTES: u64 = 32 << 10;

/// Of each list, the first that exists is read.
const INSTRUCTION_FILES: [[&str; 2]; 2] = [
    ["AGENTS.override.md", "AGENTS.md"],
    ["CLAUDE.md", ".claude/CLAUDE.md"],
];

impl Workspace {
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

    /// The folder that the agent works in, or the nearest one above it that is a real folder. A
    /// link could lead out of the workspace.
    pub fn working_folder(&self, folder: &str) -> PathBuf {
        let mut full = self.files();
        for name in Path::new(folder) {
            if !fs::symlink_metadata(full.join(name)).is_ok_and(|found| found.is_dir()) {
                break;
            }
            full.push(name);
        }
        full
    }

    /// Each `AGENTS.md` and `CLAUDE.md` from the root down to the folder, so that either agent gets
    /// what was written for the other. A link is followed only within the workspace: it could point
    /// at a login.
    pub fn instructions(&self, working_folder: &Path) -> anyhow::Result<Option<String>> {
        let root = self.root()?;
        let mut folders: Vec<_> = working_folder
            .strip_prefix(self.files())?
            .ancestors()
            .collect();
        folders.reverse();
        let mut parts = Vec::new();
        for folder in folders {
            let read =
                |name: &str| read_start(&root, &folder.join(name), MAX_INSTRUCTION_BYTES).ok();
            let mut texts = Vec::new();
            for names in INSTRUCTION_FILES {
                let Some((name, (bytes, _))) =
                    names.iter().find_map(|name| Some((name, read(name)?)))
                else {
                    continue;
                };
                // One is often a link to the other.
                if !texts.contains(&bytes) {
                    let text = String::from_utf8_lossy(&bytes);
                    parts.push(format!("From {}:\n\n{text}", folder.join(name).display()));
                    texts.push(bytes);
                }
            }
        }
        Ok((!parts.is_empty()).then(|| parts.join("\n\n")))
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
