use std::{
    fs,
    io::{self, IsTerminal, Write},
    time::Duration,
};

use anyhow::Context;
use nix::{
    sys::{
        signal::{Signal, kill},
        termios::{SetArg, tcgetattr, tcsetattr},
    },
    unistd::Pid,
};
use relay_agents::{
    Profile,
    attach::{AttachGuard, AttachRequest, FirstWord},
    codex::Codex,
};
use relay_home::Home;
use relay_program::stop_signal;
use relay_proto::{
    Refusal,
    ids::short,
    v1::{self, LeaseState, TaskState},
};

use super::follow;
use crate::{
    client::{Client, call},
    output::{Output, say},
    task_status,
};

const LOOK_INTERVAL: Duration = Duration::from_millis(200);
/// Leaves the alternate screen; turns off extended keys, bracketed paste, focus and mouse reports;
/// shows the cursor.
const RESET_TERMINAL: &[u8] = b"\x1b[?1049l\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[?1000l\
    \x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?1007l\x1b[r\x1b[?25h\x1b[999B\n";

/// Work on a conversation in Codex's own terminal interface, through a worker of yours on this
/// machine
///
/// What you type reaches the transcript, and the sandbox stays as the grant has it. Leave with
/// /quit.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The worker of yours to run it on
    #[arg(long, value_name = "NAME")]
    worker: Option<String>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?;
    let attach = async |worker| {
        let request = v1::AttachRequest {
            conversation: conversation.conversation.clone(),
            worker,
        };
        Ok(call!(client.conversations().attach, request)?.conversation)
    };
    after(
        client,
        out,
        (&conversation, args.worker),
        FirstWord::Person,
        attach,
    )
    .await
}

/// Makes the call that brings the conversation to a worker here, and opens the terminal on it.
pub async fn after(
    client: &Client,
    out: Output,
    (conversation, worker): (&v1::Conversation, Option<String>),
    first_word: FirstWord,
    bring: impl AsyncFnOnce(String) -> anyhow::Result<Option<v1::Conversation>>,
) -> anyhow::Result<()> {
    if out.json || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Refusal::invalid("attaching needs a terminal")
            .hint("From a script, use `relayctl send` and `relayctl follow`")
            .into());
    }
    let home = Home::from_environment()?;
    let (worker, codex) = worker_here(client, &home, conversation, worker).await?;
    // Caught, so that the private folder is removed.
    let stop = stop_signal()?;
    let visit = async {
        let marker = home.attach_marker(conversation.conversation.parse()?);
        let guard = AttachGuard::announce(&marker, first_word).await?;
        let conversation = bring(format!("{}/{worker}", client.me))
            .await?
            .unwrap_or_default();
        say(format!(
            "Conversation {} is {}. Codex opens when its workspace is ready.",
            short(&conversation.conversation),
            task_status::summary(&conversation)
        ))?;
        if let Some(thread) = wait_for_thread(client, &conversation, &guard.request).await? {
            host(&codex, &guard.request, &thread).await?;
        }
        let conversation = client.conversation(&conversation.conversation).await?;
        drop(guard);
        say(format!(
            "Back in Relay. The task is {}.",
            task_status::summary(&conversation)
        ))?;
        follow::until_at_rest(client, out, &conversation, conversation.last_seq).await
    };
    stop.run_until_cancelled(visit).await.unwrap_or(Ok(()))
}

/// The worker that has the conversation, the one named, the last one, or the only one; if it is
/// here and online.
async fn worker_here(
    client: &Client,
    home: &Home,
    conversation: &v1::Conversation,
    named: Option<String>,
) -> anyhow::Result<(String, Codex)> {
    let mut here = Vec::new();
    for worker in client
        .visible_workers()
        .await?
        .into_iter()
        .filter(|worker| {
            worker.owner == client.me && worker.projects.contains(&conversation.project)
        })
    {
        if let Some(Profile::Codex(codex)) = home
            .worker(&worker.name)
            .ok()
            .map(|dir| dir.settings())
            .transpose()?
            .map(|settings| settings.profile)
        {
            here.push((worker, codex));
        }
    }
    let holder = conversation
        .worker
        .clone()
        .filter(|_| conversation.lease() != LeaseState::Released);
    let placed = conversation
        .queued_for
        .as_ref()
        .map(|queued| queued.worker.clone())
        .or(holder)
        .filter(|_| conversation.driver == client.me);
    let last = conversation
        .worker
        .clone()
        .filter(|last| here.iter().any(|(worker, _)| worker.name == *last));
    let wanted = placed.or(named).or(last);
    here.retain(|(worker, _)| {
        wanted
            .as_ref()
            .is_none_or(|wanted| wanted.rsplit('/').next() == Some(&worker.name))
    });
    if here.len() > 1 {
        return Err(Refusal::invalid("several workers of yours are here")
            .hint("Name one with --worker")
            .into());
    }
    let Some((worker, codex)) = here.pop() else {
        let named = wanted
            .map(|name| format!(" named {name}"))
            .unwrap_or_default();
        return Err(Refusal::not_found(format!(
            "this machine has no Codex worker of yours{named} that is granted {}",
            conversation.project
        ))
        .hint("Attach on the worker's own machine, or enroll one here with `relayctl join`")
        .into());
    };
    if !worker.online {
        return Err(Refusal::wrong_state(format!("{} is offline", worker.name))
            .hint("Run `relay-worker run` in another terminal, or `relay-worker install-service`")
            .into());
    }
    Ok((worker.name, codex))
}

/// `None` if the task stops first.
async fn wait_for_thread(
    client: &Client,
    conversation: &v1::Conversation,
    request: &AttachRequest,
) -> anyhow::Result<Option<String>> {
    loop {
        if let Ok(thread) = fs::read_to_string(request.thread_file()) {
            return Ok(Some(thread));
        }
        let now = client.conversation(&conversation.conversation).await?;
        if !matches!(now.state(), TaskState::Queued | TaskState::Running) || now.driver != client.me
        {
            return Ok(None);
        }
        tokio::time::sleep(LOOK_INTERVAL).await;
    }
}

/// Runs the terminal interface until the person leaves, or the lease's agent goes.
async fn host(codex: &Codex, request: &AttachRequest, thread: &str) -> anyhow::Result<()> {
    let modes = tcgetattr(io::stdin())?;
    let mut terminal = codex
        .terminal(request, thread)?
        .kill_on_drop(true)
        .spawn()
        .context("start Codex")?;
    let left = loop {
        match tokio::time::timeout(LOOK_INTERVAL, terminal.wait()).await {
            Ok(status) => break status?.success(),
            // Left alone, it would go on trying to reconnect.
            Err(_) if !request.thread_file().exists() => break false,
            Err(_) => {}
        }
    };
    if let Some(pid) = terminal.id() {
        kill(Pid::from_raw(pid as i32), Signal::SIGTERM)?;
        if tokio::time::timeout(Duration::from_secs(2), terminal.wait())
            .await
            .is_err()
        {
            terminal.kill().await?;
        }
    }
    if !left {
        tcsetattr(io::stdin(), SetArg::TCSAFLUSH, &modes)?;
        io::stdout().write_all(RESET_TERMINAL)?;
    }
    Ok(())
}
