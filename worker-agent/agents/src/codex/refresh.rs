//! Whether Codex is refreshing its token. The provider takes back the old token as it gives the new
//! one, so ending or interrupting Codex then would sign its owner out. Only its log says.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

/// For Codex's `RUST_LOG`.
pub const LOG_FILTER: &str = "error,codex_login=info";

const BEGAN: &str = "Refreshing token";
const ENDED: [&str; 2] = ["Reloaded auth", "Failed to refresh token"];

/// Past this, the provider is taken not to be answering.
const PATIENCE: Duration = Duration::from_secs(30);
const LOOK_INTERVAL: Duration = Duration::from_millis(50);

pub struct TokenRefresh {
    log: PathBuf,
    /// Set while a refresh is waited for.
    deadline: Option<Instant>,
}

impl TokenRefresh {
    pub fn new(log: PathBuf) -> Self {
        Self {
            log,
            deadline: None,
        }
    }

    pub async fn finished(&mut self) {
        while self.is_awaited() {
            tokio::time::sleep(LOOK_INTERVAL).await;
        }
    }

    fn is_awaited(&mut self) -> bool {
        let log = fs::read(&self.log).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let since = log.rsplit_once(BEGAN).map(|(_, since)| since);
        if since.is_none_or(|since| ENDED.iter().any(|words| since.contains(words))) {
            self.deadline = None;
            return false;
        }
        let deadline = self.deadline.get_or_insert_with(|| {
            tracing::info!("waiting for Codex, which is refreshing its token");
            Instant::now() + PATIENCE
        });
        Instant::now() < *deadline
    }
}

/// For a Codex that is given up in the middle of a call.
impl Drop for TokenRefresh {
    fn drop(&mut self) {
        while self.is_awaited() {
            std::thread::sleep(LOOK_INTERVAL);
        }
    }
}
