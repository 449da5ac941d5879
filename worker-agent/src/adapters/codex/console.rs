//! The socket on which an attached Codex terminal reaches the worker: JSON messages over a WebSocket.

use std::{fs, path::PathBuf, time::Duration};

use futures::{SinkExt, StreamExt};
use relay_program::describe;
use relay_system::files;
use serde_json::Value;
use tokio::{
    net::UnixListener,
    sync::{broadcast, mpsc},
    time::{Interval, MissedTickBehavior},
};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::task::AbortOnDropHandle;

use crate::attach::Wish;

const LOOK_INTERVAL: Duration = Duration::from_millis(250);
/// A terminal that falls this many messages behind is dropped, rather than holding the agent up.
const BACKLOG: usize = 4096;

pub struct Console {
    marker: Option<PathBuf>,
    thread: String,
    looks: Interval,
    serving: Option<Serving>,
}

struct Serving {
    wish: Wish,
    outgoing: broadcast::Sender<String>,
    incoming: mpsc::Receiver<Value>,
    _server: AbortOnDropHandle<()>,
}

impl Console {
    pub fn new(marker: Option<PathBuf>, thread: String) -> Self {
        let mut looks = tokio::time::interval(LOOK_INTERVAL);
        looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            marker,
            thread,
            looks,
            serving: None,
        }
    }

    /// Whether someone is at a terminal, or on their way to it.
    pub fn is_attended(&self) -> bool {
        self.wish().is_some()
    }

    /// The terminal's next message, or `None` a few times a second. Loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Option<Value> {
        let message = async { self.serving.as_mut()?.incoming.recv().await };
        tokio::select! {
            Some(message) = message => return Some(message),
            _ = self.looks.tick() => {}
        }
        let wish = self.wish();
        if wish.as_ref().map(|wish| &wish.folder)
            != self.serving.as_ref().map(|serving| &serving.wish.folder)
        {
            let serve = |wish| {
                Serving::start(wish, &self.thread)
                    .inspect_err(|error| {
                        tracing::debug!("cannot serve a terminal: {}", describe(error))
                    })
                    .ok()
            };
            self.serving = wish.and_then(serve);
        }
        None
    }

    pub fn send(&self, message: impl FnOnce() -> Value) {
        if let Some(serving) = &self.serving {
            // There may be no connection yet.
            let _ = serving.outgoing.send(message().to_string());
        }
    }

    fn wish(&self) -> Option<Wish> {
        Wish::at(self.marker.as_deref()?)
    }
}

impl Serving {
    fn start(wish: Wish, thread: &str) -> anyhow::Result<Self> {
        files::if_present(fs::remove_file(wish.socket()))?;
        let listener = UnixListener::bind(wish.socket())?;
        let ((received, incoming), outgoing) = (mpsc::channel(16), broadcast::Sender::new(BACKLOG));
        let source = outgoing.clone();
        let server = tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                carry(socket, &received, source.subscribe()).await;
            }
        });
        let serving = Self {
            wish,
            outgoing,
            incoming,
            _server: AbortOnDropHandle::new(server),
        };
        files::write_private(&serving.wish.thread_file(), thread.as_bytes())?;
        Ok(serving)
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        // This is how `relayctl` learns that the agent has gone. Its folder may have gone first.
        let _ = fs::remove_file(self.wish.thread_file());
    }
}

/// Until either side closes or fails.
async fn carry(
    socket: tokio::net::UnixStream,
    received: &mpsc::Sender<Value>,
    mut outgoing: broadcast::Receiver<String>,
) -> Option<()> {
    let mut socket = tokio_tungstenite::accept_async(socket).await.ok()?;
    loop {
        tokio::select! {
            message = socket.next() => {
                if let Message::Text(text) = message?.ok()? {
                    received.send(serde_json::from_str(&text).ok()?).await.ok()?;
                }
            }
            message = outgoing.recv() => socket.send(Message::text(message.ok()?)).await.ok()?,
        }
    }
}
