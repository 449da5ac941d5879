//! How `relayctl attach` and a worker on the same machine find each other.
//!
//! `relayctl` locks a marker for as long as it runs, and names in it a private folder. The worker serves the
//! conversation's thread on a socket there, and keeps the agent open between turns while the marker stays locked.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use relay_proto::{Refusal, ids::ConversationId};
use relay_system::files;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::home::Home;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wish {
    pub folder: PathBuf,
    /// The agent waits for the person, rather than continuing by itself.
    pub quiet: bool,
}

/// Someone is at the terminal until this is dropped.
pub struct Presence {
    pub wish: Wish,
    _marker: File,
    _folder: TempDir,
}

impl Wish {
    /// `None` unless someone is attaching.
    pub(crate) fn at(marker: &Path) -> Option<Self> {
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

impl Presence {
    pub async fn announce(
        home: &Home,
        conversation: ConversationId,
        quiet: bool,
    ) -> anyhow::Result<Self> {
        let path = home.attach_marker(conversation);
        files::create_private_dir(path.parent().unwrap_or(home.root()))?;
        // The worker takes the lock for an instant whenever it looks.
        for _ in 0..20 {
            if let Some(mut marker) = files::try_lock(&path)? {
                // Not under the home, whose path can be too long for a socket.
                let folder = tempfile::Builder::new()
                    .prefix("relay-")
                    .permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700))
                    .tempdir_in("/tmp")?;
                let wish = Wish {
                    folder: folder.path().to_owned(),
                    quiet,
                };
                marker.set_len(0)?;
                marker.write_all(&serde_json::to_vec(&wish)?)?;
                return Ok(Self {
                    wish,
                    _marker: marker,
                    _folder: folder,
                });
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Err(
            Refusal::wrong_state("another terminal is attached to this conversation")
                .hint("Use that one, or leave it with /quit")
                .into(),
        )
    }
}
