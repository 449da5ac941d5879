//! Gets the spooled events to the coordinator, in order.

use std::{convert::Infallible, fs, path::PathBuf};

use relay_agents::Stop;
use relay_git::masking::Masker;
use relay_program::describe;
use relay_proto::{
    v1,
    v1::{StopReason, event::Kind},
};
use relay_system::{crash, files};
use relay_types::{ids::Fence, text::one_line};

use super::{
    client::{LeaseClient, ends_all_calls},
    journal::Journal,
    stop::StopSignal,
};

pub struct EventUploader<'a> {
    pub client: &'a LeaseClient<'a>,
    pub journal: &'a Journal,
    pub masker: &'a Masker,
    pub worker_name: &'a str,
    pub refused_dir: PathBuf,
}

#[derive(Clone, Copy)]
enum Destination {
    Transcript,
    /// Apart from the transcript, under this fence.
    Salvage(Fence),
}

impl EventUploader<'_> {
    pub async fn keep_delivering(&self, stop: &StopSignal) -> Infallible {
        loop {
            self.journal.added().await;
            if let Err(error) = self.deliver().await {
                // The release meets the same refusal, and deals with it.
                stop.request(Stop::new(StopReason::LeaseExpired, describe(&error)));
                return std::future::pending().await;
            }
        }
    }

    /// Returns once every spooled event is durable, with the number of the last.
    pub async fn deliver(&self) -> anyhow::Result<i64> {
        self.send_all(Destination::Transcript).await
    }

    /// For a lease that has been fenced.
    pub async fn salvage(&self) -> anyhow::Result<()> {
        let first = self.journal.batch().first().map_or(0, |event| event.seq);
        let (fence, _) = self
            .client
            .begin_salvage(self.journal.terms.fence, first)
            .await?;
        self.send_all(Destination::Salvage(fence)).await.map(drop)
    }

    async fn send_all(&self, to: Destination) -> anyhow::Result<i64> {
        loop {
            let batch = self.journal.batch();
            let acknowledged = match self.send(to, batch.clone()).await {
                Err(error) if !ends_all_calls(&error) && !batch.is_empty() => {
                    self.send_singly(to, batch).await?
                }
                sent => sent?,
            };
            crash::point("events", "acknowledged");
            if self.journal.acknowledge(acknowledged) {
                return Ok(acknowledged);
            }
        }
    }

    /// A batch is refused whole, so this finds the events that are the cause.
    async fn send_singly(&self, to: Destination, batch: Vec<v1::Event>) -> anyhow::Result<i64> {
        let mut acknowledged = 0;
        for event in batch {
            acknowledged = match self.send(to, vec![event.clone()]).await {
                Err(error) if !ends_all_calls(&error) => self.set_aside(to, event, &error).await?,
                sent => sent?,
            };
        }
        Ok(acknowledged)
    }

    /// Keeps a refused event on this machine, and gives its number to a notice that says so. Those
    /// after it would otherwise never arrive, and the lease could not be released.
    async fn set_aside(
        &self,
        to: Destination,
        event: v1::Event,
        refusal: &anyhow::Error,
    ) -> anyhow::Result<i64> {
        let fence = self.journal.terms.fence;
        let file = self.refused_dir.join(format!(
            "{}-{}-{}.txt",
            fence.conversation, fence.generation, event.seq
        ));
        files::write_private(&file, format!("{event:#?}\n").as_bytes())?;
        let text = format!(
            "The coordinator refused an event ({}). It is kept on {}, in {}",
            one_line(&self.masker.mask(&describe(refusal)), 300),
            self.worker_name,
            file.display()
        );
        tracing::warn!("{text}");
        let notice = v1::Event {
            kind: Some(Kind::Notice(v1::Notice { text })),
            ..event
        };
        // If the notice is refused too, the event was not the cause, and it stays in the spool.
        self.send(to, vec![notice])
            .await
            .inspect_err(|_| drop(fs::remove_file(&file)))
    }

    async fn send(&self, to: Destination, events: Vec<v1::Event>) -> anyhow::Result<i64> {
        let (fence, salvage) = match to {
            Destination::Transcript => (self.journal.terms.fence, false),
            Destination::Salvage(fence) => (fence, true),
        };
        let request = v1::AppendEventsRequest {
            fence: Some(fence.into()),
            events,
            salvage,
        };
        let acknowledged = self.client.append_events(request).await?;
        tracing::debug!(acknowledged, salvage);
        Ok(acknowledged)
    }
}
