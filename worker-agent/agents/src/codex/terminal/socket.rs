//! The socket on which an attached Codex terminal reaches the worker: JSON messages over a
//! WebSocket.

use std::{fs, path::PathBuf, time::Duration};

use futures::{SinkExt, StreamExt};
use relay_program::describe;
use relay_system::files;
use serde_json::Value;
use tokio::{
    net::{UnixListener, UnixStream},
    sync::{broadcast, mpsc},
    time::{Interval, MissedTickBehavior},
};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::task::AbortOnDropHandle;

use crate::{attach::AttachRequest, codex::rpc::Envelope};

const LOOK_INTERVAL: Duration = Duration::from_millis(250);
/// A terminal that falls this many messages behind is dropped, rather than holding the agent up.
const BACKLOG: usize = 4096;

pub struct Socket {
    marker: Option<PathBuf>,
    thread: String,
    looks: Interval,
    listener: Option<Listener>,
}

struct Listener {
    request: AttachRequest,
    outgoing: broadcast::Sender<String>,
    incoming: mpsc::Receiver<Envelope>,
    _server: AbortOnDropHandle<()>,
}

impl Socket {
    pub fn new(marker: Option<PathBuf>, thread: String) -> Self {
        let mut looks = tokio::time::interval(LOOK_INTERVAL);
        looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            marker,
            thread,
            looks,
            listener: None,
        }
    }

    pub fn request(&self) -> Option<AttachRequest> {
        AttachRequest::read(self.marker.as_deref()?)
    }

    /// The next message, or `None` after each look for a terminal that has come or gone.
    pub async fn next(&mut self) -> Option<Envelope> {
        let message = async { self.listener.as_mut()?.incoming.recv().await };
        tokio::select! {
            Some(message) = message => return Some(message),
            _ = self.looks.tick() => {}
        }
        let wanted = self.request();
        let served = self
            .listener
            .as_ref()
            .map(|listener| &listener.request.folder);
        if wanted.as_ref().map(|request| &request.folder) != served {
            let started = wanted.map(|request| Listener::start(request, &self.thread));
            self.listener = started.transpose().unwrap_or_else(|error| {
                tracing::debug!("cannot serve a terminal: {}", describe(&error));
                None
            });
        }
        None
    }

    pub fn send(&self, message: impl FnOnce() -> Value) {
        if let Some(listener) = &self.listener {
            // There may be no connection yet.
            let _ = listener.outgoing.send(message().to_string());
        }
    }
}

impl Listener {
    fn start(request: AttachRequest, thread: &str) -> anyhow::Result<Self> {
        files::if_present(fs::remove_file(request.socket()))?;
        let socket = UnixListener::bind(request.socket())?;
        let (received, incoming) = mpsc::channel(16);
        let outgoing = broadcast::Sender::new(BACKLOG);
        let source = outgoing.clone();
        let server = tokio::spawn(async move {
            while let Ok((stream, _)) = socket.accept().await {
                carry(stream, &received, source.subscribe()).await;
            }
        });
        let listener = Self {
            request,
            outgoing,
            incoming,
            _server: AbortOnDropHandle::new(server),
        };
        files::write_private(&listener.request.thread_file(), thread.as_bytes())?;
        Ok(listener)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // This is how `relayctl` learns that the agent has gone. Its folder may have gone first.
        let _ = fs::remove_file(self.request.thread_file());
    }
}

/// Until either side closes or fails.
async fn carry(
    stream: UnixStream,
    received: &mpsc::Sender<Envelope>,
    mut outgoing: broadcast::Receiver<String>,
) -> Option<()> {
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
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
