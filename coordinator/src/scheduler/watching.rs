//! Following events as they are stored. Rows are read only as fast as the watcher takes them, so a slow one holds up
//! nobody.

use std::{sync::Arc, time::Duration};

use futures::{Stream, StreamExt, stream};
use prost::Message;
use relay_proto::{
    Refusal,
    ids::{ConversationId, ProjectId},
    v1,
};
use tokio::time::Instant;

use super::reading::shutting_down;
use crate::{
    coordinator::{Call, Coordinator},
    hub::{Subscription, Topic},
    identity::{find_conversation, find_project},
    rules::access,
    store,
};

/// How often a watcher's right to read is checked, and the rows polled in case a wake-up was missed.
const RECHECK: Duration = Duration::from_secs(2);
/// Numbering a project's events looks at each of its conversations, so a watcher does it no more often than this.
const NUMBER_EVERY: Duration = Duration::from_millis(100);
const PAGE: i64 = 500;

struct Watch {
    coordinator: Arc<Coordinator>,
    call: Call,
    after: i64,
    wakes: Subscription,
    recheck_at: Instant,
    /// The last page reached the transcript's end.
    is_at_end: bool,
}

impl Coordinator {
    pub async fn watch_events(
        self: Arc<Self>,
        call: Call,
        request: v1::WatchEventsRequest,
    ) -> anyhow::Result<impl Stream<Item = anyhow::Result<v1::WatchEventsResponse>>> {
        let id = find_conversation(
            &mut *self.store.connection().await?,
            &call,
            &request.conversation,
        )
        .await?;
        let watch = Watch::new(
            self.place_of(request.cursor)?,
            Topic::Conversation(id),
            self,
            call,
        );
        Ok(stream::try_unfold(watch, move |mut watch| async move {
            Ok(Some((watch.next_of_conversation(id).await?, watch)))
        }))
    }

    pub async fn watch_project(
        self: Arc<Self>,
        call: Call,
        request: v1::WatchProjectRequest,
    ) -> anyhow::Result<impl Stream<Item = anyhow::Result<v1::WatchProjectResponse>>> {
        let (id, from_now) = (
            self.readable_project(&call, &request.project).await?,
            request.from_now && request.cursor.is_none(),
        );
        let mut watch = Watch::new(
            self.place_of(request.cursor)?,
            Topic::Project(id),
            self,
            call,
        );
        let newest = watch.number(id).await?;
        if from_now {
            watch.after = newest;
        } else if !(0..=newest).contains(&watch.after) {
            return Err(Refusal::invalid(format!(
                "the project's events go up to {newest}, not {}",
                watch.after
            ))
            .hint("Use a cursor from this project's own stream")
            .into());
        }
        let first = from_now.then(|| {
            Ok(v1::WatchProjectResponse {
                next: watch.coordinator.cursor(newest),
                ..Default::default()
            })
        });
        let rest = stream::try_unfold(
            (watch, request.project),
            move |(mut watch, name)| async move {
                Ok(Some((
                    watch.next_of_project(id, &name).await?,
                    (watch, name),
                )))
            },
        );
        Ok(stream::iter(first).chain(rest))
    }

    /// Even an admin reads a project only after joining it.
    async fn readable_project(&self, call: &Call, name: &str) -> anyhow::Result<ProjectId> {
        let project =
            find_project(&mut *self.store.connection().await?, &call.account, name).await?;
        Ok(project
            .role
            .map(|_| project.id)
            .ok_or_else(|| access::not_a_member("not a member", name))?)
    }
}

impl Watch {
    fn new(after: i64, topic: Topic, coordinator: Arc<Coordinator>, call: Call) -> Self {
        Self {
            wakes: coordinator.hub.subscribe(topic),
            recheck_at: Instant::now() + RECHECK,
            coordinator,
            call,
            after,
            is_at_end: false,
        }
    }

    async fn next_of_conversation(
        &mut self,
        id: ConversationId,
    ) -> anyhow::Result<v1::WatchEventsResponse> {
        loop {
            if self.is_at_end {
                self.wait().await?;
            }
            let mut db = self.coordinator.store.connection().await?;
            if self.is_due_a_recheck() {
                find_conversation(&mut db, &self.call, &id.to_string()).await?;
            }
            let events = store::events::page(&mut db, id, self.after, PAGE).await?;
            let bytes: usize = events.iter().map(Message::encoded_len).sum();
            self.is_at_end =
                (events.len() as i64) < PAGE && (bytes as i64) < store::events::PAGE_BYTES;
            if let Some(last) = events.last() {
                self.after = last.seq;
                return Ok(v1::WatchEventsResponse {
                    next: self.coordinator.cursor(last.seq),
                    events,
                });
            }
        }
    }

    async fn next_of_project(
        &mut self,
        id: ProjectId,
        name: &str,
    ) -> anyhow::Result<v1::WatchProjectResponse> {
        loop {
            if self.is_due_a_recheck()
                && self.coordinator.readable_project(&self.call, name).await? != id
            {
                return Err(Refusal::not_found(format!("{name} was removed"))
                    .hint("Another project has its name now")
                    .into());
            }
            let page = store::feed::page(
                &mut *self.coordinator.store.connection().await?,
                id,
                self.after,
                PAGE,
            )
            .await?;
            if let Some((conversation, events)) = page {
                self.after += events.len() as i64;
                return Ok(v1::WatchProjectResponse {
                    conversation: conversation.to_string(),
                    events,
                    next: self.coordinator.cursor(self.after),
                });
            }
            tokio::join!(self.wait(), tokio::time::sleep(NUMBER_EVERY)).0?;
            self.number(id).await?;
        }
    }

    async fn number(&self, project: ProjectId) -> anyhow::Result<i64> {
        let mut tx = self.coordinator.store.begin().await?;
        let newest = store::feed::extend(&mut tx, project).await?;
        tx.commit().await?;
        Ok(newest)
    }

    fn is_due_a_recheck(&mut self) -> bool {
        let is_due = Instant::now() >= self.recheck_at;
        if is_due {
            self.recheck_at = Instant::now() + RECHECK;
        }
        is_due
    }

    async fn wait(&mut self) -> Result<(), Refusal> {
        tokio::select! {
            () = self.wakes.woken() => Ok(()),
            () = tokio::time::sleep_until(self.recheck_at) => Ok(()),
            () = self.coordinator.shutdown.cancelled() => Err(shutting_down()),
        }
    }
}
