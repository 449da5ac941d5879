//! Lets Codex stay outside a container, with its key, while its commands and patches run inside.
//!
//! Codex takes the address of an exec-server from a variable, which leaves the owner's settings as
//! they are. The container has no network, so each connection is carried to the standard input and
//! output of an exec-server there.

use std::process::Stdio;

use futures::{SinkExt, StreamExt};
use relay_runtimes::Launch;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
    task::JoinSet,
};
use tokio_tungstenite::tungstenite::{
    Message,
    handshake::server::{ErrorResponse, Request, Response},
    http::StatusCode,
};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

pub struct Bridge {
    /// Its path is a secret, since any user of the machine can reach the port.
    pub url: String,
    _server: AbortOnDropHandle<()>,
}

impl Bridge {
    pub async fn start(exec_server: Launch) -> anyhow::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let path = format!("/{}", Uuid::new_v4().simple());
        let url = format!("ws://{}{path}", listener.local_addr()?);
        let server = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((stream, _)) = listener.accept().await {
                while connections.try_join_next().is_some() {}
                connections.spawn(carry(stream, path.clone(), exec_server.clone()));
            }
        });
        Ok(Self {
            url,
            _server: AbortOnDropHandle::new(server),
        })
    }
}

/// Until either side closes or fails.
async fn carry(stream: TcpStream, path: String, exec_server: Launch) -> Option<()> {
    let admit = |request: &Request, response: Response| {
        if request.uri().path() == path {
            return Ok(response);
        }
        let mut refusal = ErrorResponse::new(None);
        *refusal.status_mut() = StatusCode::NOT_FOUND;
        Err(refusal)
    };
    stream.set_nodelay(true).ok()?;
    let (mut to_codex, mut from_codex) = tokio_tungstenite::accept_hdr_async(stream, admit)
        .await
        .ok()?
        .split();
    let mut inside = exec_server
        .command()
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    let mut input = inside.stdin.take()?;
    let mut output = BufReader::new(inside.stdout.take()?).lines();

    let inward = async {
        loop {
            if let Message::Text(text) = from_codex.next().await?.ok()? {
                input.write_all(format!("{text}\n").as_bytes()).await.ok()?;
            }
        }
    };
    let outward = async {
        loop {
            let line = output.next_line().await.ok()??;
            to_codex.send(Message::text(line)).await.ok()?;
        }
    };
    tokio::select! {
        ended = inward => ended,
        ended = outward => ended,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_the_secret_path_reaches_the_exec_server() {
        let echo = Launch {
            program: "/bin/cat".into(),
            arguments: Vec::new(),
            environment: Vec::new(),
        };
        let bridge = Bridge::start(echo).await.unwrap();
        let (origin, _) = bridge.url.rsplit_once('/').unwrap();
        let connect = async |url: &str| {
            let stream = TcpStream::connect(origin.trim_start_matches("ws://"))
                .await
                .unwrap();
            tokio_tungstenite::client_async(url, stream).await
        };

        assert!(connect(&format!("{origin}/")).await.is_err());
        let (mut socket, _) = connect(&bridge.url).await.unwrap();
        socket.send(Message::text("{}")).await.unwrap();
        assert_eq!(socket.next().await.unwrap().unwrap(), Message::text("{}"));
    }
}
