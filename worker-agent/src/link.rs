//! The worker's outbound stream, which brings orders and carries heartbeats. Laptops accept no connections.

use std::time::{Duration, SystemTime};

use anyhow::{Context, bail};
use relay_client::dial::Channel;
use relay_program::explain;
use relay_proto::{
    MAX_MESSAGE_BYTES, PROTOCOL, Refusal,
    ids::{Epoch, Fence},
    v1::{
        self, ErrorReason, lease_service_client::LeaseServiceClient, link_request, link_response,
    },
};
use relay_system::clock::Moment;
use tokio::sync::{Notify, mpsc, watch};
use tokio_stream::wrappers::UnboundedReceiverStream;

use crate::home::WorkerDir;

const GREETING_TIMEOUT: Duration = Duration::from_secs(30);
/// After this many heartbeats with no reply, the connection counts as dead.
const UNANSWERED_HEARTBEATS: usize = 3;

/// What the link has learnt, and what it should renew.
pub struct Link {
    /// `None` until the first connection. They stand through an outage.
    orders: watch::Sender<Option<v1::Orders>>,
    welcome: watch::Sender<v1::Welcome>,
    renewing: watch::Sender<Option<Fence>>,
    /// When the newest granted renewal was asked for.
    renewed: watch::Sender<Option<Moment>>,
    /// For events and packs: a connection apart from the stream's, so that no heartbeat queues behind an upload. It
    /// is replaced whenever the stream is, because whatever broke the one has probably broken the other.
    calls: watch::Sender<Channel>,
    redial: Notify,
    usage: watch::Sender<Option<v1::Usage>>,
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
    pub fn new(calls: Channel) -> Self {
        let (orders, welcome, renewing, renewed, redial, usage) = Default::default();
        Self {
            orders,
            welcome,
            renewing,
            renewed,
            calls: watch::Sender::new(calls),
            redial,
            usage,
        }
    }

    pub fn channel(&self) -> Channel {
        self.calls.borrow().clone()
    }

    /// Returns when [`Self::channel`] is next replaced.
    pub fn reconnected(&self) -> impl Future<Output = ()> + use<> {
        let mut calls = self.calls.subscribe();
        async move { drop(calls.changed().await) }
    }

    /// Connects again, with the certificate as it is now.
    pub fn redial(&self) {
        self.redial.notify_one();
    }

    pub fn orders(&self) -> watch::Receiver<Option<v1::Orders>> {
        self.orders.subscribe()
    }

    pub fn limits(&self) -> v1::Limits {
        self.welcome.borrow().limits.unwrap_or_default()
    }

    /// The epoch of the coordinator's database, which a restore changes.
    pub fn epoch(&self) -> Option<Epoch> {
        self.welcome.borrow().epoch.parse().ok()
    }

    /// The next heartbeat carries it.
    pub fn note_usage(&self, usage: v1::Usage) {
        self.usage.send_replace(Some(usage));
    }

    /// Starts or stops renewing a lease.
    pub fn renew(&self, fence: Option<Fence>) {
        self.renewed.send_replace(fence.map(|_| Moment::now()));
        self.renewing.send_replace(fence);
    }

    /// Whether a whole term has passed with no renewal, counting time asleep.
    pub fn has_lapsed(&self) -> bool {
        self.renewed.borrow().is_none_or(|renewed| {
            Moment::now().since(renewed) >= duration(self.welcome.borrow().lease_term)
        })
    }

    /// Stays connected. Returns only with a refusal that connecting again would not mend.
    pub async fn maintain(&self, dir: &WorkerDir) -> anyhow::Error {
        let (mut backoff, mut last_fault) = (Backoff::default(), String::new());
        loop {
            let mut was_online = false;
            let Err(error) = self.connection(dir, &mut was_online).await else {
                continue;
            };
            match Refusal::behind(&error).map(|refusal| refusal.reason) {
                Some(
                    ErrorReason::Unauthenticated | ErrorReason::Evicted | ErrorReason::WrongState,
                ) => return error,
                // Its agent stops now, and not at the end of the term.
                Some(ErrorReason::Suspended) => drop(self.renewed.send_replace(None)),
                _ if !dir.is_enrolled() => return error,
                _ => {}
            }
            let fault = explain(&error);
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

    /// `Ok` if it was ended to be dialled again.
    async fn connection(&self, dir: &WorkerDir, was_online: &mut bool) -> anyhow::Result<()> {
        let credential = dir.credential()?;
        let (up, outgoing) = mpsc::unbounded_channel();
        // If the stream has closed, reading from it says why.
        let send = |message| {
            drop(up.send(v1::LinkRequest {
                message: Some(message),
            }))
        };
        let granted_project_ids = dir
            .settings()?
            .grants
            .iter()
            .map(|grant| grant.project_id.to_string())
            .collect();
        let dialled_at = Some(SystemTime::now().into());
        send(link_request::Message::Hello(v1::Hello {
            protocol: PROTOCOL,
            granted_project_ids,
            dialled_at,
        }));
        let greeting = async {
            let mut client = LeaseServiceClient::new(credential.channel()?)
                .max_decoding_message_size(MAX_MESSAGE_BYTES);
            let mut down = client
                .link(UnboundedReceiverStream::new(outgoing))
                .await?
                .into_inner();
            match down.message().await?.and_then(|first| first.message) {
                Some(link_response::Message::Welcome(welcome)) => Ok((down, welcome)),
                _ => bail!("the coordinator sent no welcome"),
            }
        };
        let (mut down, welcome) = tokio::time::timeout(GREETING_TIMEOUT, greeting)
            .await
            .context("the coordinator does not answer")??;
        let interval = duration(welcome.heartbeat_interval);
        self.welcome.send_replace(welcome);
        self.calls.send_replace(credential.channel()?);
        *was_online = true;
        tracing::info!("online");

        let mut beats = tokio::time::interval(interval.max(Duration::from_millis(100)));
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut unanswered, mut number) = (Vec::new(), 0);
        loop {
            tokio::select! {
                message = down.message() => match message?.context("the coordinator closed the stream")?.message {
                    Some(link_response::Message::Orders(orders)) => drop(self.orders.send_replace(Some(orders))),
                    Some(link_response::Message::Renewed(renewed)) => self.note_renewal(&renewed, &mut unanswered),
                    Some(link_response::Message::Welcome(_)) | None => {}
                },
                () = self.redial.notified() => return Ok(()),
                _ = beats.tick() => {
                    anyhow::ensure!(unanswered.len() < UNANSWERED_HEARTBEATS, "the coordinator does not answer");
                    number += 1;
                    unanswered.push((number, Moment::now()));
                    let renew = self.renewing.borrow().map(Into::into).into_iter().collect();
                    send(link_request::Message::Heartbeat(v1::Heartbeat { number, renew, usage: *self.usage.borrow() }));
                }
            }
        }
    }

    fn note_renewal(&self, renewed: &v1::Renewed, unanswered: &mut Vec<(i64, Moment)>) {
        let asked = unanswered
            .iter()
            .find(|(number, _)| *number == renewed.number)
            .map(|(_, asked)| *asked);
        unanswered.retain(|(number, _)| *number > renewed.number);
        if asked.is_some()
            && self
                .renewing
                .borrow()
                .is_some_and(|fence| renewed.fences.contains(&fence.into()))
        {
            self.renewed.send_replace(asked);
        }
    }
}

pub fn duration(wire: Option<prost_types::Duration>) -> Duration {
    wire.and_then(|wire| wire.try_into().ok())
        .unwrap_or_default()
}
