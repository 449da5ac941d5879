//! Serves a coordinator's pages on this machine's loopback, through the login's own connection.
//!
//! A process in the background does that. It ends with the login, or after a long time unused.

use std::{
    env, io,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    os::fd::{AsFd, OwnedFd},
    process::Command,
    time::Duration,
};

use futures::{StreamExt, future::ready};
use relay_client::credential::Credential;
use relay_home::Home;
use relay_program::describe;
use relay_program::proxy::is_loopback;
use relay_proto::{
    Refusal,
    v1::{self, workspace_service_client::WorkspaceServiceClient},
};
use relay_system::files;
use reqwest::Url;
use serde::{Deserialize, Serialize};
use tokio::{io::AsyncWriteExt, net::TcpStream, task::JoinSet, time::Instant};
use tokio_util::io::ReaderStream;

use crate::{background::Background, output::aside};

const MAX_IDLE: Duration = Duration::from_hours(12);
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// The port is used again, because a browser keeps drafts for one port alone.
#[derive(Serialize, Deserialize)]
struct Running {
    port: u16,
    process: Background,
}

/// The link, or if it leads to another machine's loopback, the same link through a tunnel.
pub async fn reachable(home: &Home, link: &str) -> anyhow::Result<String> {
    let mut url: Url = link.parse()?;
    if !needs_tunnel(&url, &home.login()?).await {
        return Ok(link.to_owned());
    }
    let port = keep_running(home)?;
    // Neither can fail for an HTTP address.
    let _ = url.set_ip_host(Ipv4Addr::LOCALHOST.into());
    let _ = url.set_port(Some(port));
    Ok(url.into())
}

/// Serves on the listener that is this process's standard input.
pub async fn serve() -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    let listener = TcpListener::from(io::stdin().as_fd().try_clone_to_owned()?);
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let mut connections = JoinSet::new();
    let mut used_at = Instant::now();
    while let Some(login) = Credential::load(&home.login_file())?
        && used_at.elapsed() < MAX_IDLE
    {
        if let Ok(accepted) = tokio::time::timeout(CHECK_EVERY, listener.accept()).await {
            connections.spawn(carry(accepted?.0, login));
        }
        if !connections.is_empty() {
            used_at = Instant::now();
        }
        while let Some(ended) = connections.try_join_next() {
            if let Err(error) = ended? {
                aside(describe(&error));
            }
        }
    }
    Ok(())
}

async fn needs_tunnel(url: &Url, login: &Credential) -> bool {
    if url.scheme() != "http" || !url.host_str().is_some_and(is_loopback) {
        return false;
    }
    let is_here = |address: &String| {
        address
            .rsplit_once(':')
            .is_some_and(|(host, _)| is_loopback(host))
    };
    // A coordinator that seems to be here may be at the other end of a forwarded port.
    let pages: Vec<SocketAddr> = url.socket_addrs(|| None).unwrap_or_default();
    !login.target.addresses.iter().all(is_here) || TcpStream::connect(&pages[..]).await.is_err()
}

/// Returns the port.
fn keep_running(home: &Home) -> anyhow::Result<u16> {
    let file = home.root().join("tunnel.toml");
    let last: Option<Running> = files::read_toml(&file)?;
    if let Some(running) = last.as_ref().filter(|last| last.process.is_running()) {
        return Ok(running.port);
    }
    let ports = [last.map_or(0, |last| last.port), 0];
    let listener =
        TcpListener::bind(&ports.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)))[..])?;
    let port = listener.local_addr()?.port();
    let mut command = Command::new(env::current_exe()?);
    command
        .arg("tunnel")
        .env("RELAY_HOME", home.root())
        .current_dir("/");
    let log = home.root().join("tunnel.log");
    let process = Background::start_with_input(&mut command, OwnedFd::from(listener).into(), &log)?;
    files::write_toml(&file, &Running { port, process })?;
    Ok(port)
}

async fn carry(browser: TcpStream, login: Credential) -> anyhow::Result<()> {
    browser.set_nodelay(true)?;
    let (requests, mut sender) = browser.into_split();
    let chunks = ReaderStream::new(requests).scan((), |(), chunk| {
        ready(chunk.ok().map(|chunk| v1::TunnelPagesRequest {
            chunk: chunk.to_vec(),
        }))
    });
    let opened = WorkspaceServiceClient::new(login.channel()?)
        .tunnel_pages(chunks)
        .await;
    let mut answers = match opened.map_err(Refusal::from) {
        Ok(answers) => answers.into_inner(),
        Err(refusal) => {
            sender.write_all(refusal_page(&refusal).as_bytes()).await?;
            return Err(refusal.into());
        }
    };
    while let Some(answer) = answers.message().await? {
        sender.write_all(&answer.chunk).await?;
    }
    Ok(())
}

/// An open page takes 401 for the end of its sign-in, and clears.
fn refusal_page(refusal: &Refusal) -> String {
    let status = match refusal.reason {
        v1::ErrorReason::Unauthenticated => "401 Unauthorized",
        _ => "502 Bad Gateway",
    };
    let text = format!("relayctl cannot reach the pages: {}.\n", refusal.message);
    format!(
        "HTTP/1.1 {status}\r\ncontent-type: text/plain; charset=utf-8\r\n\
         x-content-type-options: nosniff\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{text}",
        text.len()
    )
}
