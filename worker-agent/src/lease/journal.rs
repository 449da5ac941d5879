//! What is on disk about a lease in hand: its terms, and the spool of events that are not yet
//! acknowledged.
//!
//! The spool outlives a killed worker. It is not flushed to the disk for each event, so a power cut
//! may take its last, unacknowledged ones.

use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::Context;
use prost::Message;
use relay_home::WorkerDir;
use relay_proto::v1::{Event, event::Kind};
use relay_system::files;
use relay_types::ids::{CommitId, ConversationId, Fence, ProjectId};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

const TERMS: &str = "lease.toml";
/// With one more event of the largest size, still within a gRPC message.
const BATCH_BYTES: usize = 1 << 20;

/// All that is needed to finish a lease, even after a restart.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub fence: Fence,
    pub project: ProjectId,
    pub base: CommitId,
}

pub struct Journal {
    pub terms: Terms,
    folder: PathBuf,
    spool: Mutex<Spool>,
    added: Notify,
}

struct Spool {
    file: File,
    /// A write failed. Nothing may follow it in the file, where it would leave a gap.
    broken: bool,
    /// Numbered by the worker, in `seq`.
    pending: VecDeque<Event>,
    pending_bytes: usize,
    last_number: i64,
}

/// The conversations that have a journal.
pub fn list(worker: &WorkerDir) -> Vec<ConversationId> {
    let entries = fs::read_dir(worker.journals_dir()).into_iter().flatten();
    entries
        .flatten()
        .filter(|entry| entry.path().join(TERMS).exists())
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect()
}

/// Puts among the others the journal of a release that ran one lease at a time.
pub fn move_the_only_one(worker: &WorkerDir) -> anyhow::Result<()> {
    let only = worker.journals_dir().with_file_name("journal");
    let Some(terms) = files::read_toml::<Terms>(&only.join(TERMS))? else {
        return Ok(());
    };
    files::create_private_dir(&worker.journals_dir())?;
    fs::rename(&only, worker.journal_dir(terms.fence.conversation))
        .with_context(|| format!("move the journal {}", only.display()))
}

impl Journal {
    pub fn begin(folder: PathBuf, terms: Terms) -> anyhow::Result<Self> {
        files::if_present(fs::remove_dir_all(&folder))?;
        files::write_toml(&folder.join(TERMS), &terms)?;
        Self::reopen(folder)
    }

    pub fn reopen(folder: PathBuf) -> anyhow::Result<Self> {
        let terms = files::read_toml(&folder.join(TERMS))?.context("read the lease's journal")?;
        let file = File::options()
            .create(true)
            .append(true)
            .open(folder.join("spool"))
            .context("open the spool")?;
        let bytes = fs::read(folder.join("spool"))?;
        let mut rest = bytes.as_slice();
        // A kill can leave the last event half written, and a power cut can leave zeros.
        let pending: VecDeque<_> = std::iter::from_fn(|| {
            Event::decode_length_delimited(&mut rest)
                .ok()
                .filter(|event| event.seq > 0)
        })
        .collect();
        let pending_bytes = pending.iter().map(Message::encoded_len).sum();
        let last_number = pending.back().map_or(0, |event| event.seq);
        Ok(Self {
            terms,
            folder,
            spool: Mutex::new(Spool {
                file,
                broken: false,
                pending,
                pending_bytes,
                last_number,
            }),
            added: Notify::new(),
        })
    }

    /// Even if the disk refuses it, the event is kept in memory and delivered.
    pub fn push(&self, kind: Kind) -> io::Result<()> {
        let mut spool = self.spool();
        spool.last_number += 1;
        let event = Event {
            seq: spool.last_number,
            kind: Some(kind),
            ..Default::default()
        };
        let written = if spool.broken {
            Ok(())
        } else {
            spool
                .file
                .write_all(&event.encode_length_delimited_to_vec())
        };
        spool.broken |= written.is_err();
        spool.pending_bytes += event.encoded_len();
        spool.pending.push_back(event);
        self.added.notify_one();
        written
    }

    pub async fn added(&self) {
        self.added.notified().await;
    }

    pub fn last_number(&self) -> i64 {
        self.spool().last_number
    }

    pub fn pending_bytes(&self) -> usize {
        self.spool().pending_bytes
    }

    /// The oldest events that are not yet acknowledged.
    pub fn batch(&self) -> Vec<Event> {
        let mut room = BATCH_BYTES;
        let fits = |event: &&Event| {
            let had = room;
            room = room.saturating_sub(event.encoded_len());
            had > 0
        };
        self.spool()
            .pending
            .iter()
            .take_while(fits)
            .cloned()
            .collect()
    }

    /// Forgets the events up to `number`, and says whether that was all of them.
    pub fn acknowledge(&self, number: i64) -> bool {
        let mut spool = self.spool();
        while let Some(event) = spool.pending.pop_front_if(|event| event.seq <= number) {
            spool.pending_bytes -= event.encoded_len();
        }
        spool.last_number = spool.last_number.max(number);
        if spool.pending.is_empty() {
            // Should this fail, a resend is recognised by its numbers.
            spool.broken &= spool.file.set_len(0).is_err();
        }
        spool.pending.is_empty()
    }

    pub fn close(self) -> anyhow::Result<()> {
        files::if_present(fs::remove_dir_all(&self.folder))
            .context("remove the lease's journal")?;
        Ok(())
    }

    fn spool(&self) -> MutexGuard<'_, Spool> {
        self.spool.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use relay_proto::{
        ids::{CommitId, ConversationId, Epoch, Fence, Generation, ProjectId},
        v1::Notice,
    };

    use super::*;

    #[test]
    fn unacknowledged_events_survive_a_kill_in_mid_write() {
        let folder = tempfile::tempdir().unwrap();
        let fence = Fence {
            conversation: ConversationId::random(),
            generation: Generation(1),
            epoch: Epoch::random(),
        };
        let terms = Terms {
            fence,
            project: ProjectId::random(),
            base: "1".repeat(40).parse::<CommitId>().unwrap(),
        };
        let journal = Journal::begin(folder.path().join("journal"), terms).unwrap();
        let push = |text: &str| {
            journal
                .push(Kind::Notice(Notice { text: text.into() }))
                .unwrap()
        };
        push("acknowledged");
        assert!(journal.acknowledge(1));
        ["second", "third", "cut short"].into_iter().for_each(push);
        let file = &journal.spool().file;
        file.set_len(file.metadata().unwrap().len() - 3).unwrap();

        let reopened = Journal::reopen(folder.path().join("journal")).unwrap();
        assert_eq!(
            reopened
                .batch()
                .iter()
                .map(|event| event.seq)
                .collect::<Vec<_>>(),
            [2, 3]
        );
        assert_eq!(reopened.terms.fence, fence);
    }
}
