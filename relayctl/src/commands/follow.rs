use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use relay_program::telemetry;
use relay_proto::{
    Refusal,
    ids::{Seq, short},
    json::to_json,
    v1::{self, LeaseState, TaskState, event::Kind},
};
use tracing::Instrument;

use crate::{
    client::Client,
    output::{Output, Text, Tone, aside, print_json, print_json_line, say},
    task_status,
    transcript::Transcript,
};

/// Show a conversation as it happens, until its task stops or ends. Ctrl-C leaves it running
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Begin after this event
    #[arg(long, value_name = "SEQ", default_value_t = 0)]
    after: Seq,
}

/// Whether a command that sets work going stays to watch it. On a terminal it does.
#[derive(clap::Args, Clone, Copy)]
pub struct Following {
    /// Return at once, even on a terminal
    #[arg(long, short, display_order = 90)]
    detach: bool,
    /// Follow the conversation, even when not on a terminal
    #[arg(long, short, conflicts_with_all = ["detach", "json"], display_order = 90)]
    follow: bool,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?;
    if conversation.state() == v1::TaskState::Queued && !out.json {
        say(format!("It is {}.", task_status::summary(&conversation)))?;
    }
    until_at_rest(client, out, &conversation, args.after).await
}

impl Following {
    /// Then a terminal alone is no reason to follow.
    pub fn only_if_asked(&mut self) {
        self.detach = !self.follow;
    }

    /// Makes a call that changes the conversation, and goes on from there.
    pub async fn after(
        self,
        client: &Client,
        out: Output,
        prefix: &str,
        change: impl Future<Output = anyhow::Result<Option<v1::Conversation>>>,
    ) -> anyhow::Result<()> {
        let (seen, changed) = self.make(client, out, prefix, change).await?;
        self.proceed(client, out, changed, seen).await
    }

    /// Makes the call. Beside its reply is the event after which to follow, if the command is to
    /// follow at all.
    pub async fn make<T>(
        self,
        client: &Client,
        out: Output,
        prefix: &str,
        change: impl Future<Output = anyhow::Result<T>>,
    ) -> anyhow::Result<(Option<Seq>, T)> {
        if !self.follows(out) && !telemetry::is_tracing() {
            return Ok((None, change.await?));
        }
        let before = client.conversation(prefix).await?;
        // A task that has stopped is in the middle of a handoff, which has a trace already.
        let is_stopped = matches!(
            before.state(),
            TaskState::Checkpointed | TaskState::HandoffPending
        );
        let span = telemetry::joined(
            tracing::error_span!("steer", conversation = before.conversation),
            before.traceparent.as_deref().filter(|_| is_stopped),
        );
        Ok((
            self.follows(out).then_some(before.last_seq),
            change.instrument(span).await?,
        ))
    }

    /// Reports where a command has left the conversation, and follows it on from the event `seen`.
    pub async fn proceed(
        self,
        client: &Client,
        out: Output,
        conversation: Option<v1::Conversation>,
        seen: Option<Seq>,
    ) -> anyhow::Result<()> {
        let conversation = conversation.unwrap_or_default();
        if out.json {
            return print_json(&to_json(&conversation)?);
        }
        say(format!(
            "Conversation {} is {}.",
            short(&conversation.conversation),
            task_status::summary(&conversation)
        ))?;
        let Some(seen) = seen.filter(|_| self.follows(out)) else {
            return task_status::print_choices(client, &conversation).await;
        };
        if !is_at_rest(&conversation) {
            Text::default()
                .line(Tone::Dim, "Following. Ctrl-C leaves it as it is.")
                .print()?;
        }
        until_at_rest(client, out, &conversation, seen).await
    }

    fn follows(self, out: Output) -> bool {
        !out.json && !self.detach && (self.follow || io::stdout().is_terminal())
    }
}

/// A conversation's events as they come, through any break in the connection.
pub struct Feed<'c> {
    client: &'c Client,
    request: v1::WatchEventsRequest,
    stream: Option<tonic::Streaming<v1::WatchEventsResponse>>,
}

impl<'c> Feed<'c> {
    pub fn new(client: &'c Client, conversation: &str, after_seq: Seq) -> Self {
        let cursor = Some(v1::Cursor {
            after_seq,
            ..Default::default()
        });
        Self {
            client,
            request: v1::WatchEventsRequest {
                conversation: conversation.to_owned(),
                cursor,
            },
            stream: None,
        }
    }

    pub async fn next(&mut self) -> anyhow::Result<Vec<v1::Event>> {
        let mut told = false;
        loop {
            match self.read().await {
                Ok(Some(page)) => {
                    self.request.cursor = page.next;
                    return Ok(page.events);
                }
                Err(refusal) if !refusal.is_transient() => return Err(refusal.into()),
                Err(refusal) if !std::mem::replace(&mut told, true) => {
                    aside(format!("({refusal}; trying again)"))
                }
                _ => {}
            }
            self.stream = None;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn read(&mut self) -> Result<Option<v1::WatchEventsResponse>, Refusal> {
        let stream = match self.stream.take() {
            Some(stream) => stream,
            None => self
                .client
                .conversations()
                .watch_events(self.request.clone())
                .await?
                .into_inner(),
        };
        Ok(self.stream.insert(stream).message().await?)
    }
}

/// Prints events as JSON lines, or else through the transcript.
pub fn print_events(
    out: Output,
    transcript: &mut Transcript,
    events: &[v1::Event],
) -> anyhow::Result<()> {
    if out.json {
        events
            .iter()
            .try_for_each(|event| print_json_line(&to_json(event)?))
    } else {
        transcript.print(events)
    }
}

pub async fn until_at_rest(
    client: &Client,
    out: Output,
    conversation: &v1::Conversation,
    mut seen: Seq,
) -> anyhow::Result<()> {
    let mut feed = Feed::new(client, &conversation.conversation, seen);
    let mut transcript = Transcript::following(&conversation.conversation);
    let mut current = conversation.clone();
    // A handoff passes through `checkpointed`, so it is the conversation that says when to stop,
    // not an event.
    while !(is_at_rest(&current) && seen >= current.last_seq) {
        let events = feed.next().await?;
        print_events(out, &mut transcript, &events)?;
        seen = events.last().map_or(seen, |event| event.seq);
        if events.iter().any(|event| {
            matches!(
                event.kind,
                Some(Kind::StateChanged(_) | Kind::LeaseChanged(_))
            )
        }) && seen >= current.last_seq
        {
            current = look_again(client, &current.conversation).await?;
            if !out.json && seen >= current.last_seq && is_waiting(&current) {
                Text::default()
                    .line(
                        Tone::Dim,
                        format!("\nThe task is {}.", task_status::summary(&current)),
                    )
                    .print()?;
                task_status::print_choices(client, &current).await?;
            }
        }
    }
    transcript.finish()?;
    if out.json {
        Ok(())
    } else {
        task_status::print_choices(client, &current).await
    }
}

/// Like the feed, this outlasts a coordinator that is away.
async fn look_again(client: &Client, conversation: &str) -> anyhow::Result<v1::Conversation> {
    loop {
        match client.conversation(conversation).await {
            Err(error) if Refusal::behind(&error).is_some_and(|refusal| refusal.is_transient()) => {
                tokio::time::sleep(std::time::Duration::from_millis(500)).await
            }
            found => return found,
        }
    }
}

fn is_at_rest(conversation: &v1::Conversation) -> bool {
    conversation.state().is_finished()
        || conversation.state() == TaskState::Checkpointed
        || task_status::waits_until(conversation).is_some()
}

/// For a person or a worker, so that nothing more may come for a while.
fn is_waiting(conversation: &v1::Conversation) -> bool {
    conversation.state() == TaskState::HandoffPending
        || conversation.lease() == LeaseState::Unconfirmed
        || conversation
            .queued_for
            .as_ref()
            .is_some_and(|queued| !queued.online)
}
