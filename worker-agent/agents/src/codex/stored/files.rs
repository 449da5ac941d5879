//! Which parts of which rollout files make up a thread, and their rows one at a time.
//!
//! A fork, or an edit of an earlier message, begins a new file that names where it leaves the old
//! one. In the legacy layout an edit is a row that takes back the turns before it.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::OnceLock,
    time::SystemTime,
};

use anyhow::{Context, bail};
use relay_proto::Refusal;
use walkdir::WalkDir;

use super::rows::{Event, Layout, Meta, Row};
use crate::lines::Lines;

/// The rollout files of a profile.
pub struct Rollouts {
    codex_home: PathBuf,
    /// Listed only if a thread refers to another file.
    all: OnceLock<Vec<PathBuf>>,
}

/// The start of one file.
pub struct Part {
    path: PathBuf,
    /// How far it has been read.
    start: u64,
    end: u64,
    /// The turns that were taken back, as bytes of the file.
    undone: Vec<Range<u64>>,
}

impl Rollouts {
    pub fn new(codex_home: &Path) -> Self {
        Self {
            codex_home: codex_home.to_owned(),
            all: OnceLock::new(),
        }
    }

    /// The parts of the thread that ends in this file, oldest first.
    pub fn parts(&self, file: &Path) -> anyhow::Result<Vec<Part>> {
        let mut parts = Vec::new();
        let mut part = Part::whole(file);
        loop {
            let meta = part.meta()?;
            if meta.history_mode == Layout::Legacy {
                part.undone = part.find_undone()?;
            }
            parts.insert(0, part);
            let Some(base) = meta.history_base else {
                return Ok(parts);
            };
            let is_new = |path: &&Path| parts.iter().all(|part| part.path != *path);
            let Some(path) = self.find(&base.thread_id).filter(is_new) else {
                bail!(
                    Refusal::not_found(format!(
                        "the thread goes on from {}, whose file is not in {}",
                        base.thread_id,
                        self.codex_home.display()
                    ))
                    .hint("Put that file back, or choose another thread with --pick")
                );
            };
            part = Part {
                end: base.end_byte_offset,
                ..Part::whole(path)
            };
        }
    }

    /// The file whose name ends with this id.
    pub fn find(&self, id: &str) -> Option<&Path> {
        let all = self.all.get_or_init(|| {
            let folders = ["sessions", "archived_sessions"].map(|name| self.codex_home.join(name));
            let entries = folders.into_iter().flat_map(WalkDir::new).flatten();
            entries.map(walkdir::DirEntry::into_path).collect()
        });
        let ending = format!("{id}.jsonl");
        let is_it = |path: &&PathBuf| {
            path.to_string_lossy()
                .trim_end_matches(".zst")
                .ends_with(&ending)
        };
        all.iter().find(is_it).map(PathBuf::as_path)
    }
}

impl Part {
    pub fn whole(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            start: 0,
            end: u64::MAX,
            undone: Vec::new(),
        }
    }

    /// Gives `take` each new row that still stands, with its time, or `None` for one that cannot be
    /// read.
    pub fn read(
        &mut self,
        mut take: impl FnMut(Option<(Option<SystemTime>, Row)>),
    ) -> anyhow::Result<()> {
        let mut lines = self.lines()?;
        while let Some(line) = lines.read().with_context(|| self.reading())? {
            if !self
                .undone
                .iter()
                .any(|undone| undone.contains(&self.start))
            {
                take(Row::read(line).ok());
            }
            self.start = lines.offset;
        }
        Ok(())
    }

    pub fn meta(&self) -> anyhow::Result<Meta> {
        let mut lines = self.lines()?;
        Ok(
            match lines.read().with_context(|| self.reading())?.map(Row::read) {
                Some(Ok((_, Row::Meta(meta)))) => meta,
                _ => Meta::default(),
            },
        )
    }

    fn find_undone(&self) -> anyhow::Result<Vec<Range<u64>>> {
        let mut undone = Vec::new();
        // Where each message of the person's begins, with its turn if it is the first in that.
        let mut messages = Vec::new();
        let mut turn = None;
        let mut lines = self.lines()?;
        let mut next = 0;
        while let Some(line) = lines.read().with_context(|| self.reading())? {
            let row = Row::read(line).ok().map(|(_, row)| row);
            let at = std::mem::replace(&mut next, lines.offset);
            match row {
                Some(Row::Event(Event::TaskStarted)) => turn = Some(at),
                Some(Row::Event(Event::UserMessage { .. })) => {
                    messages.push(turn.take().unwrap_or(at))
                }
                Some(Row::Event(Event::ThreadRolledBack { num_turns })) => {
                    let dropped = messages.split_off(messages.len().saturating_sub(num_turns));
                    undone.extend(dropped.first().map(|start| *start..at));
                }
                _ => {}
            }
        }
        Ok(undone)
    }

    fn lines(&self) -> anyhow::Result<Lines> {
        if self
            .path
            .extension()
            .is_some_and(|extension| extension == "zst")
        {
            bail!(
                Refusal::wrong_state(format!("Codex has compressed {}", self.path.display()))
                    .hint("Unpack it with `zstd -d --rm`, and run this again")
            );
        }
        Lines::open(&self.path, self.start..self.end).with_context(|| self.reading())
    }

    fn reading(&self) -> String {
        format!("read {}", self.path.display())
    }
}
