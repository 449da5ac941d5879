//! How `relayctl attach` and a worker on the same machine find each other.
//!
//! `relayctl` locks a marker for as long as it runs, and names in it a private folder. The worker
//! serves the conversation's thread on a socket there, and keeps the agent open between turns while
//! the marker stays locked.

use std::{
    fs,
    fs::File,
    io::Write,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;
use backon::{ConstantBuilder, Retryable};
use relay_proto::Refusal;
use relay_system::files;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

/// The worker takes the marker's lock for an instant whenever it looks.
const LOCK_TRIES: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(10))
    .with_max_times(20);

/// What the marker says.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AttachRequest {
    pub folder: PathBuf,
    /// The agent waits for the person, rather than continuing by itself.
    pub quiet: bool,
}

/// Who has the first word once the terminal is open.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstWord {
    Person,
    Agent,
}

/// Someone is at the terminal until this is dropped.
pub struct AttachGuard {
    pub request: AttachRequest,
    _marker: File,
    _folder: TempDir,
}

impl AttachRequest {
    /// `None` unless someone is attaching.
    pub fn read(marker: &Path) -> Option<Self> {
        File::open(marker).ok()?.try_lock_shared().err()?;
        serde_json::from_slice(&fs::read(marker).ok()?).ok()
    }

    pub fn socket(&self) -> PathBuf {
        self.folder.join("socket")
    }

    /// Holds the thread's id for as long as the socket is served.
    pub fn thread_file(&self) -> PathBuf {
        self.folder.join("thread")
    }
}

impl AttachGuard {
    pub async fn announce(marker: &Path, first_word: FirstWord) -> anyhow::Result<Self> {
        files::create_private_dir(marker.parent().context("find the marker's folder")?)?;
        let taken = || {
            Refusal::wrong_state("another terminal is attached to this conversation")
                .hint("Use that one, or leave it with /quit")
        };
        let lock = || async { anyhow::Ok(files::try_lock(marker)?.ok_or_else(taken)?) };
        let mut marker = lock.retry(LOCK_TRIES).await?;
        // Not under the home, whose path can be too long for a socket.
        let sockets = files::sockets_dir();
        fs::create_dir_all(&sockets)?;
        let folder = tempfile::Builder::new()
            .prefix("relay-")
            .permissions(PermissionsExt::from_mode(0o700))
            .tempdir_in(sockets)?;
        let request = AttachRequest {
            folder: folder.path().to_owned(),
            quiet: first_word == FirstWord::Person,
        };
        marker.set_len(0)?;
        marker.write_all(&serde_json::to_vec(&request)?)?;
        Ok(Self {
            request,
            _marker: marker,
            _folder: folder,
        })
    }
}
