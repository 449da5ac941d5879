//! Sends a thread and its checkout's files as they change, and holds the lease while a turn runs.

use std::{
    fs::Metadata,
    path::Path,
    time::{Duration, Instant},
};

use relay_agents::{OwnAgent, StoredThread, ThreadState, ThreadTail};
use relay_checkouts::{
    Files, Link, Live, Parcel, Place, Route, Shaping, Standing, Transcript, client::Client,
};
use relay_git::{checkout::Checkout, masking::Masker};
use relay_home::Home;
use relay_proto::{
    ids::{CommitId, TreeId, short},
    v1::{self, TaskState},
};

use crate::desktop;

/// How often it looks again while the conversation is on offer or in other hands.
const WAITING: Duration = Duration::from_secs(5);
const RENEWALS_PER_TERM: u32 = 4;

pub struct Mirror<'a> {
    home: &'a Home,
    agent: &'a OwnAgent,
    thread: &'a StoredThread,
    root: &'a Path,
    project: String,
    /// `None` at first, and after a failure.
    client: Option<Client>,
    reading: Option<Reading>,
    /// The length of the thread's file when it was last read.
    length: u64,
    /// Set if there is more to do, even if the thread does not change.
    due_at: Option<Instant>,
    /// Set while it holds the lease.
    held: Option<Held>,
    /// Where its last parcel was to go.
    route: Route,
    /// What its next checkpoint can build on. A failure drops it.
    live: Option<Live>,
}

/// The thread, and what it has that is still to be sent.
struct Reading {
    tail: Box<dyn ThreadTail>,
    transcript: Transcript,
    /// Has learned from all of the thread's commands.
    masker: Masker,
}

struct Held {
    /// The files, and the commit under them, that were last sent.
    sent: (TreeId, CommitId),
    renew_at: Instant,
}

impl<'a> Mirror<'a> {
    pub fn new(
        home: &'a Home,
        agent: &'a OwnAgent,
        thread: &'a StoredThread,
        root: &'a Path,
        project: String,
    ) -> Self {
        Self {
            home,
            agent,
            thread,
            root,
            project,
            client: None,
            reading: None,
            length: 0,
            due_at: None,
            held: None,
            route: Route::Extend,
            live: None,
        }
    }

    pub fn has_work_left(&self) -> bool {
        self.due_at.is_some()
    }

    /// `file` is the thread's.
    pub async fn step(&mut self, file: &Metadata) -> anyhow::Result<()> {
        let now = Instant::now();
        if std::mem::replace(&mut self.length, file.len()) == file.len()
            && self.due_at.is_none_or(|due| due > now)
        {
            return Ok(());
        }
        // If this fails, it is tried again.
        self.due_at = Some(now);
        let client = match self.client.take() {
            Some(client) => client,
            None => Client::new(&self.home.login()?)?,
        };
        let pause = self.send(&client, file).await?;
        self.due_at = pause.map(|pause| now + pause);
        self.client = Some(client);
        Ok(())
    }

    /// Returns how long it can wait, if it has more to do.
    async fn send(&mut self, client: &Client, file: &Metadata) -> anyhow::Result<Option<Duration>> {
        let key = self.thread.key();
        let link = self.link(client).await?;
        let project = link
            .as_ref()
            .map_or(&self.project, |link| &link.conversation.project);
        let files = Files::read(
            client,
            Checkout::open(self.root)?,
            client.project(project).await?,
        )
        .await?;
        let from = link
            .as_ref()
            .map(|link| start(link, self.route))
            .unwrap_or_default();
        let mut reading = self.read_on(from, &files)?;
        let mut state = reading.tail.state();
        // An agent that was killed never ends its turn.
        let silence = files
            .limits
            .silence
            .and_then(|silence| silence.try_into().ok())
            .unwrap_or(Duration::MAX);
        let is_running =
            state.is_running && file.modified()?.elapsed().unwrap_or_default() < silence;
        state.is_running = is_running;
        // The turn may have ended since the files were read, and its last edits would stay behind.
        if !is_running && self.thread.file.metadata()?.len() != file.len() {
            self.reading = Some(reading);
            return Ok(Some(Duration::ZERO));
        }
        let holds = link.as_ref().is_some_and(Link::holds_the_lease);
        if !holds && link.as_ref().is_some_and(|link| link.may_write(&client.me)) {
            self.held = None;
        }
        let has_turn = reading.transcript.has_request()
            || (link.is_some() && reading.transcript.has_part_of_a_turn())
            || holds
            || self.held.is_some()
            || (is_running && link.is_some() && !reading.transcript.is_empty());

        let pause = match &link {
            _ if !has_turn => None,
            Some(link) if is_on_offer(link, &client.me) => {
                let advice =
                    "What you do now is not in the offer. To add it, run `relayctl handoff` again.";
                if reading.transcript.has_request() {
                    desktop::notify_once(
                        &format!("offered {key} {from:?}"),
                        "This work is on offer",
                        advice,
                    );
                }
                reading.transcript.has_request().then_some(WAITING)
            }
            Some(link) if is_running && !link.may_write(&client.me) => {
                tell_of_move(&key, link);
                Some(WAITING)
            }
            _ => {
                self.deliver(client, link, files, &mut reading.transcript, &state)
                    .await?
            }
        };
        self.reading = Some(reading);
        Ok(pause)
    }

    async fn deliver(
        &mut self,
        client: &Client,
        link: Option<Link>,
        files: Files,
        transcript: &mut Transcript,
        state: &ThreadState,
    ) -> anyhow::Result<Option<Duration>> {
        let is_running = state.is_running;
        let key = self.thread.key();
        let present = (files.work.tree, files.checkout.head);
        let unchanged = self
            .held
            .as_ref()
            .filter(|held| is_running && held.sent == present);
        let reply = match (&link, unchanged) {
            (Some(link), Some(held)) if link.holds_the_lease() => {
                if transcript.is_empty() && held.renew_at > Instant::now() {
                    return Ok(Some(Duration::ZERO));
                }
                Parcel::send_events(client, link, &files, transcript).await?
            }
            _ => {
                let parcel = match &link {
                    Some(link) => Parcel::following(client, self.home, files, link, true).await?,
                    None => Some(Parcel::opening(client, files, &key, Route::Open).await?),
                };
                let Some(mut parcel) = parcel else {
                    return Ok(None);
                };
                self.route = parcel.route;
                if link
                    .as_ref()
                    .is_some_and(|link| start(link, parcel.route) != transcript.from)
                {
                    return Ok(Some(Duration::ZERO));
                }
                if let Some(link) = link.as_ref().filter(|_| parcel.route == Route::Salvage) {
                    tell_of_move(&key, link);
                    if is_running {
                        return Ok(Some(WAITING));
                    }
                }
                parcel.share.begin_in(&state.folder);
                let standing = if is_running {
                    Standing::Running
                } else {
                    Standing::at_rest(state)
                };
                let live = self.live.take();
                if let Some(live) = &live {
                    parcel.share.build_on(live)?;
                }
                let reply = parcel.send(client, self.home, transcript, standing).await?;
                self.live = parcel.share.into_live().filter(|_| is_running);
                reply
            }
        };
        transcript.forget_sent()?;
        let term = Duration::from_millis(reply.lease_millis.unsigned_abs());
        self.held = is_running.then(|| Held {
            sent: present,
            renew_at: Instant::now() + term / RENEWALS_PER_TERM,
        });
        Ok(is_running.then_some(Duration::ZERO))
    }

    /// A fork goes on in its parent's conversation.
    async fn link(&self, client: &Client) -> anyhow::Result<Option<Link>> {
        let key = self.thread.key();
        let own = Link::of(client, &key).await?;
        let parent = self
            .thread
            .parent_key()
            .filter(|parent| own.is_none() && self.home.checkouts().has_thread(parent));
        match parent {
            Some(parent) => match Link::of(client, &parent).await? {
                Some(parent) => Ok(Some(
                    Link::joining(client, &parent.conversation.conversation, &key).await?,
                )),
                None => Ok(None),
            },
            None => Ok(own),
        }
    }

    /// Begins again if the coordinator has more or less of the thread than this has sent.
    fn read_on(&mut self, from: Place, files: &Files) -> anyhow::Result<Reading> {
        let mut reading = match self
            .reading
            .take()
            .filter(|reading| reading.transcript.from == from)
        {
            Some(reading) => reading,
            None => Reading {
                tail: self.agent.tail(self.thread, self.root)?,
                transcript: Transcript::new(from, Some(self.thread.run.clone()))?,
                masker: files.checkout.work(&files.limits)?.masker,
            },
        };
        let Reading {
            tail,
            transcript,
            masker,
        } = &mut reading;
        let shaping = Shaping {
            masker,
            ..files.into()
        };
        tail.read_on(&mut |entry| transcript.take(entry, shaping))?;
        Ok(reading)
    }
}

/// Where the part of a thread begins that is new on that route.
fn start(link: &Link, route: Route) -> Place {
    if route == Route::Salvage {
        link.after_salvage()
    } else {
        link.from
    }
}

fn is_on_offer(link: &Link, me: &str) -> bool {
    link.conversation.state() == TaskState::HandoffPending && link.conversation.driver == me
}

/// Once for each time that it moves.
fn tell_of_move(key: &str, link: &Link) {
    let v1::Conversation {
        conversation,
        driver,
        ..
    } = &link.conversation;
    desktop::notify_once(
        &format!("moved {key} {}", link.thread.commit),
        &format!("This work has gone on elsewhere, with {driver}"),
        &format!(
            "What you do here is kept apart. To join the two:\nrelayctl pull {} --apply",
            short(conversation)
        ),
    );
}
