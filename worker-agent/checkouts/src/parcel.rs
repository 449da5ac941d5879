//! One sending of a thread and its checkout: where it goes, and the call.

use relay_agents::ThreadState;
use relay_home::Home;
use relay_packs::is_checkpoint;
use relay_proto::{
    ids::CommitId,
    v1::{self, ThreadStanding},
};

use crate::{
    call,
    client::Client,
    link::Link,
    share::{Files, Share},
    transcript::Transcript,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Open,
    /// The thread has a conversation, and opens another.
    StartOver,
    Extend,
    /// The conversation has moved on without this checkout.
    Salvage,
}

/// How the thread is said to stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Running,
    Resting,
    AtLimit(Option<std::time::SystemTime>),
}

pub struct Parcel {
    pub route: Route,
    pub share: Share,
    /// Named in the checkpoint.
    pub remarks: Vec<String>,
    request: v1::SendThreadRequest,
}

impl Standing {
    /// Leaving aside whether a turn is running.
    pub fn at_rest(state: &ThreadState) -> Self {
        state
            .limit
            .as_ref()
            .map_or(Self::Resting, |limit| Self::AtLimit(limit.resets_at))
    }

    fn write(self, request: &mut v1::SendThreadRequest) {
        request.set_standing(match self {
            Self::Running => ThreadStanding::Running,
            Self::Resting => ThreadStanding::Resting,
            Self::AtLimit(_) => ThreadStanding::AtLimit,
        });
        if let Self::AtLimit(resets_at) = self {
            request.resets_at = resets_at.map(Into::into);
        }
    }
}

impl Parcel {
    /// `route` is one of those that open a conversation.
    pub async fn opening(
        client: &Client,
        files: Files,
        key: &str,
        route: Route,
    ) -> anyhow::Result<Self> {
        let request = v1::SendThreadRequest {
            thread: key.to_owned(),
            project: files.project.name.clone(),
            start_over: route == Route::StartOver,
            ..Default::default()
        };
        Ok(Self {
            route,
            share: Share::first(client, files).await?,
            remarks: Vec::new(),
            request,
        })
    }

    /// `None` if the checkout has nothing to add. `has_worked` says whether the thread has had a
    /// turn since it was last sent.
    pub async fn following(
        client: &Client,
        home: &Home,
        files: Files,
        link: &Link,
        has_worked: bool,
    ) -> anyhow::Result<Option<Self>> {
        let conversation = &link.conversation;
        let id = &conversation.conversation;
        let Files { checkout, work, .. } = &files;
        checkout.keep_fetched(&home.fetched_dir(), id.parse()?)?;
        let fetch = async |commit: &str| client.fetch(checkout.repo.path(), id, commit).await;
        let (route, previous) = match &link.thread.lease_base {
            Some(base) => (Route::Extend, fetch(base).await?),
            None => {
                let head = fetch("").await?;
                let common =
                    checkout.in_common(&home.checkouts_file(id.parse()?), head, work.tree)?;
                // A thread that has worked since is about these files, whatever has become of them.
                let own = link
                    .thread
                    .commit
                    .parse::<CommitId>()
                    .ok()
                    .filter(|own| has_worked && checkout.has(*own));
                let is_conversations = |commit: &CommitId| {
                    has_worked
                        || *commit == head
                        || checkout
                            .repo
                            .find_commit(commit.0)
                            .is_ok_and(|commit| is_checkpoint(&commit))
                };
                let newest = [common.filter(is_conversations), own]
                    .into_iter()
                    .flatten()
                    .reduce(|common, own| {
                        if common == head || checkout.descends(common, own) {
                            common
                        } else {
                            own
                        }
                    });
                match newest {
                    None => return Ok(None),
                    Some(commit) if commit == head && link.may_write(&client.me) => {
                        (Route::Extend, head)
                    }
                    Some(commit) => (Route::Salvage, commit),
                }
            }
        };
        let share = Share::after(client, files, conversation, previous)?;
        if !has_worked && !link.holds_the_lease() && share.is_unchanged()? {
            return Ok(None);
        }
        let request = v1::SendThreadRequest {
            salvage: route == Route::Salvage,
            ..request_of(link)
        };
        Ok(Some(Self {
            route,
            share,
            remarks: Vec::new(),
            request,
        }))
    }

    pub async fn send(
        &mut self,
        client: &Client,
        home: &Home,
        transcript: &Transcript,
        standing: Standing,
    ) -> anyhow::Result<v1::SendThreadResponse> {
        let share = &mut self.share;
        let mut request = self.request.clone();
        let mut sent = share.send(client).await?;
        sent.snapshot
            .get_or_insert_default()
            .remarks
            .extend(self.remarks.clone());
        request.checkout = Some(sent.clone());
        let key = request.thread.clone();
        let reply = send(client, request, &share.files, transcript, standing).await?;
        let id = reply
            .conversation
            .as_ref()
            .map_or("", |conversation| &conversation.conversation);
        home.checkouts().note_thread(&key)?;
        if self.route != Route::Salvage {
            share.remember(home, id, &sent)?;
        }
        Ok(reply)
    }

    /// For a thread that holds the lease, and has changed no file. It also renews the lease.
    pub async fn send_events(
        client: &Client,
        link: &Link,
        files: &Files,
        transcript: &Transcript,
    ) -> anyhow::Result<v1::SendThreadResponse> {
        let checkout = v1::Checkout {
            commit: link.thread.lease_base().to_owned(),
            snapshot: None,
        };
        let request = v1::SendThreadRequest {
            checkout: Some(checkout),
            ..request_of(link)
        };
        send(client, request, files, transcript, Standing::Running).await
    }
}

fn request_of(link: &Link) -> v1::SendThreadRequest {
    v1::SendThreadRequest {
        thread: link.thread.thread.clone(),
        conversation: link.conversation.conversation.clone(),
        after: link.thread.sent,
        ..Default::default()
    }
}

async fn send(
    client: &Client,
    mut request: v1::SendThreadRequest,
    files: &Files,
    transcript: &Transcript,
    standing: Standing,
) -> anyhow::Result<v1::SendThreadResponse> {
    request.events = transcript.events(client, files).await?;
    request.through = Some(transcript.through().into());
    standing.write(&mut request);
    Ok(call!(client.checkouts().send_thread, request)?)
}
