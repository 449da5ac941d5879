//! The worker's outbound stream, which brings orders and carries heartbeats. Laptops accept no connections.

use std::{
    convert::Infallible,
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Context, bail};
use relay_proto::{
    PROTOCOL, Refusal,
    ids::Fence,
    program::describe,
    v1::{self, ErrorReason, link_request, link_response},
};
use tokio::sync::{mpsc, watch};
use tokio_stream::wrappers::UnboundedReceiverStream;

use crate::daemon::Worker;

const GREETING_TIMEOUT: Duration = Duration::from_secs(30);
/// After this many heartbeats with no reply, the connection counts as dead.
const UNANSWERED_HEARTBEATS: usize = 3;

/// What the link has learnt, and what it should renew.
#[derive(Default)]
pub struct Link {
    /// `None` until the first connection. They stand through an outage.
    orders: watch::Sender<Option<v1::Orders>>,
    welcome: watch::Sender<v1::Welcome>,
    renewing: watch::Sender<Option<Fence>>,
    /// When the newest granted renewal was asked for.
    renewed: watch::Sender<Option<Moment>>,
}

/// A time by both clocks. The monotonic one stands still while a laptop sleeps, and the other can be set back.
#[derive(Clone, Copy, Debug)]
pub struct Moment(Instant, SystemTime);

impl Moment {
    pub fn now() -> Self {
        Self(Instant::now(), SystemTime::now())
    }

    fn since(self, earlier: Self) -> Duration {
        (self.0 - earlier.0).max(self.1.duration_since(earlier.1).unwrap_or_default())
    }
}

/// Pauses between tries: growing, and uneven, so that workers do not all return at once.
#[derive(Default)]
pub struct Backoff(u32);

impl Backoff {
    pub async fn wait(&mut self) {
        let longest = Duration::from_millis(100 << self.0).min(Duration::from_secs(3));
        self.0 = (self.0 + 1).min(5);
        tokio::time::sleep(longest.mul_f64(rand::random_range(0.5..1.0))).await;
    }
}

impl Link {
    pub fn orders(&self) -> watch::Receiver<Option<v1::Orders>> {
        self.orders.subscribe()
    }

    pub fn limits(&self) -> v1::Limits {
        self.welcome.borrow().limits.unwrap_or_default()
    }

    /// Starts or stops renewing a lease.
    pub fn renew(&self, fence: Option<Fence>) {
        self.renewed.send_replace(fence.map(|_| Moment::now()));
        self.renewing.send_replace(fence);
    }

    /// Whether a whole term has passed with no renewal, counting time asleep.
    pub fn has_lapsed(&self) -> bool {
        self.renewed
            .borrow()
            .is_none_or(|renewed| Moment::now().since(renewed) >= duration(self.welcome.borrow().lease_term))
    }

    /// Stays connected. Returns only with a refusal that connecting again would not mend.
    pub async fn maintain(&self, worker: &Worker) -> anyhow::Error {
        let (mut backoff, mut last_fault) = (Backoff::default(), String::new());
        loop {
            let mut was_online = false;
            let Err(error) = self.connection(worker, &mut was_online).await;
            let is_final = |refusal: Refusal| {
                matches!(refusal.reason, ErrorReason::Unauthenticated | ErrorReason::Evicted | ErrorReason::WrongState)
            };
            if Refusal::behind(&error).is_some_and(is_final) || !worker.dir.is_enrolled() {
                return error;
            }
            let fault = describe(&error);
            if was_online || fault != last_fault {
                tracing::warn!("offline, and trying again: {fault}");
            }
            if was_online {
                backoff = Backoff::default();
            }
            last_fault = fault;
            backoff.wait().await;
        }
    }

    async fn connection(&self, worker: &Worker, was_online: &mut bool) -> anyhow::Result<Infallible> {
        let (up, outgoing) = mpsc::unbounded_channel();
        // If the stream has closed, reading from it says why.
        let send = |message| drop(up.send(v1::LinkRequest { message: Some(message) }));
        let granted_project_ids =
            worker.dir.settings()?.grants.iter().map(|grant| grant.project_id.to_string()).collect();
        send(link_request::Message::Hello(v1::Hello { protocol: PROTOCOL, granted_project_ids }));
        let greeting = async {
            let mut down = worker.client().link(UnboundedReceiverStream::new(outgoing)).await?.into_inner();
            match down.message().await?.and_then(|first| first.message) {
                Some(link_response::Message::Welcome(welcome)) => Ok((down, welcome)),
                _ => bail!("the coordinator sent no welcome"),
            }
        };
        let (mut down, welcome) =
            tokio::time::timeout(GREETING_TIMEOUT, greeting).await.context("the coordinator does not answer")??;
        self.welcome.send_replace(welcome);
        *was_online = true;
        tracing::info!("online");

        let mut beats = tokio::time::interval(duration(welcome.heartbeat_interval).max(Duration::from_millis(100)));
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut unanswered, mut number) = (Vec::new(), 0);
        loop {
            tokio::select! {
                message = down.message() => match message?.context("the coordinator closed the stream")?.message {
                    Some(link_response::Message::Orders(orders)) => drop(self.orders.send_replace(Some(orders))),
                    Some(link_response::Message::Renewed(renewed)) => self.note_renewal(&renewed, &mut unanswered),
                    Some(link_response::Message::Welcome(_)) | None => {}
                },
                _ = beats.tick() => {
                    anyhow::ensure!(unanswered.len() < UNANSWERED_HEARTBEATS, "the coordinator does not answer");
                    number += 1;
                    unanswered.push((number, Moment::now()));
                    let renew = self.renewing.borrow().map(Into::into).into_iter().collect();
                    send(link_request::Message::Heartbeat(v1::Heartbeat { number, renew }));
                }
            }
        }
    }

    fn note_renewal(&self, renewed: &v1::Renewed, unanswered: &mut Vec<(i64, Moment)>) {
        let asked = unanswered.iter().find(|(number, _)| *number == renewed.number).map(|(_, asked)| *asked);
        unanswered.retain(|(number, _)| *number > renewed.number);
        if asked.is_some() && self.renewing.borrow().is_some_and(|fence| renewed.fences.contains(&fence.into())) {
            self.renewed.send_replace(asked);
        }
    }
}

pub fn duration(wire: Option<prost_types::Duration>) -> Duration {
    wire.and_then(|wire| wire.try_into().ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_asleep_counts_and_a_clock_set_back_does_not() {
        let (start, second, hour) = (Moment::now(), Duration::from_secs(1), Duration::from_hours(1));
        assert_eq!(Moment(start.0 + second, start.1 + hour).since(start), hour);
        assert_eq!(Moment(start.0 + second, start.1 - hour).since(start), second);
    }
}
