//! Following a rollout file as Codex writes it.

use std::path::Path;

use relay_proto::v1;

use super::{
    files::{Part, Rollouts},
    reader::Reader,
};
use crate::{
    codex::events::or_unknown,
    kind::AgentKind,
    outside::without_links,
    threads::{StoredThread, Take, ThreadState, ThreadTail},
};

pub struct Tail {
    reader: Reader,
    /// What is still to be read. The last is the thread's own file, and stays.
    parts: Vec<Part>,
}

impl Tail {
    pub fn open(codex_home: &Path, thread: &StoredThread, root: &Path) -> anyhow::Result<Self> {
        let rollouts = Rollouts::new(codex_home);
        Ok(Self {
            parts: rollouts.parts(&thread.file)?,
            reader: Reader::new(rollouts, root, &thread.folder),
        })
    }
}

impl ThreadTail for Tail {
    fn read_on(&mut self, take: Take<'_>) -> anyhow::Result<()> {
        for part in &mut self.parts {
            self.reader.read_part(part, take)?;
        }
        self.parts.drain(..self.parts.len().saturating_sub(1));
        Ok(())
    }

    fn state(&self) -> ThreadState {
        self.reader.state()
    }
}

pub fn identify(file: &Path) -> Option<StoredThread> {
    let meta = Part::whole(file).meta().ok()?;
    // A sub-agent's source names its parent.
    if meta.source.is_object() {
        return None;
    }
    Some(StoredThread {
        id: meta.id?,
        forked_from: meta.forked_from_id,
        folder: without_links(&meta.cwd?),
        file: file.to_owned(),
        run: v1::RunStarted {
            adapter: AgentKind::Codex.name().into(),
            version: or_unknown(meta.cli_version),
            model_provider: or_unknown(meta.model_provider),
            model: or_unknown(None),
            ..Default::default()
        },
        ..Default::default()
    })
}
