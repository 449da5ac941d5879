//! The worker's outbound stream, which brings orders and carries heartbeats. Laptops accept no
//! connections.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime},
};

use anyhow::{Context, bail, ensure};
use relay_agents::Stop;
use relay_client::dial::Channel;
use relay_home::WorkerDir;
use relay_program::explain;
use relay_proto::{
    MAX_MESSAGE_BYTES, PROTOCOL, Refusal,
    ids::{ConversationId, Epoch, Fence},
    v1::{
        self, ErrorReason, lease_service_client::LeaseServiceClient, link_request, link_response,
    },
};
use relay_system::clock::Moment;
use tokio::{
    sync::{Notify, mpsc, watch},
    time::{Instant, MissedTickBehavior},
};
use tokio_stream::wrappers::UnboundedReceiverStream;

use crate::{backoff, settings::LiveSettings};

const GREETING_TIMEOUT: Duration = Duration::from_secs(30);
/// How soon the coordinator hears of new slots or usage, which do not wait for a heartbeat.
const LOOK_EVERY: Duration = Duration::from_millis(500);
/// After this many heartbeats with no reply, the connection counts as dead.
const UNANSWERED_HEARTBEATS: usize = 3;

/// What the link has learnt, and what it should renew.
pub struct Link {
    /// `None` until the first connection. They stand through an outage.
    orders: watch::Sender<Option<v1::Orders>>,
    welcome: watch::Sender<v1::Welcome>,
    /// Each lease to renew, with when its newest granted renewal was asked for.
    renewing: watch::Sender<HashMap<Fence, Option<Moment>>>,
    /// For events and packs: a connection apart from the stream's, so that no heartbeat queues
    /// behind an upload. It is replaced whenever the stream is, because whatever broke the one
    /// has probably broken the other.
    calls: watch::Sender<Channel>,
    redial: Notify,
    usage: watch::Sender<Option<v1::Usage>>,
    /// The login's newest refusal at a usage limit, and when it came.
    limit: watch::Sender<Option<(Instant, Stop)>>,
}

/// An open stream, in both directions.
struct Connection {
    up: mpsc::UnboundedSender<v1::LinkRequest>,
    down: tonic::Streaming<v1::LinkResponse>,
    /// As its greeting had them.
    slots: u8,
}

impl Link {
    pub fn new(calls: Channel) -> Self {
        Self {
            orders: watch::Sender::default(),
            welcome: watch::Sender::default(),
            renewing: watch::Sender::default(),
            calls: watch::Sender::new(calls),
            redial: Notify::new(),
            usage: watch::Sender::default(),
            limit: watch::Sender::default(),
        }
    }

    /// One that has never dialled, and never will.
    #[cfg(test)]
    pub fn unconnected() -> Self {
        let target = relay_client::dial::Target {
            addresses: Vec::new(),
            pins: Vec::new(),
        };
        Self::new(target.channel(None).unwrap())
    }

    pub fn client(&self) -> LeaseServiceClient<Channel> {
        lease_client(self.channel())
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

    /// A lease's order as it now stands. `None` once the coordinator has ended the lease.
    pub fn order(&self, fence: Fence) -> Option<v1::LeaseOrder> {
        let orders = self.orders.borrow();
        let mut leases = orders.as_ref()?.leases.iter();
        leases
            .find(|order| order.fence == Some(fence.into()))
            .cloned()
    }

    pub fn offers(&self) -> Vec<v1::Prefetch> {
        let orders = self.orders.borrow();
        orders
            .iter()
            .flat_map(|orders| orders.prefetches.clone())
            .collect()
    }

    pub fn console_order(&self) -> Option<v1::ConsoleOrder> {
        self.orders.borrow().as_ref()?.console.clone()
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

    /// A refusal overrides whatever the gauge showed.
    pub fn note_limit(&self, stop: &Stop) {
        self.note_usage(v1::Usage {
            used_percent: Some(100),
            resets_at: stop.resets_at.map(Into::into),
            read_at: Some(SystemTime::now().into()),
            on_credits: false,
        });
        self.limit
            .send_replace(Some((Instant::now(), stop.clone())));
    }

    /// The usage limit that some lease has met since then.
    pub fn limit_since(&self, began: Instant) -> Option<Stop> {
        let limit = self.limit.borrow();
        limit
            .as_ref()
            .filter(|(met, _)| *met > began)
            .map(|(_, stop)| stop.clone())
    }

    pub fn renew(&self, fence: Fence) {
        self.renewing.send_modify(|leases| {
            leases.insert(fence, Some(Moment::now()));
        });
    }

    pub fn cease_renewing(&self, conversation: ConversationId) {
        self.renewing
            .send_modify(|leases| leases.retain(|fence, _| fence.conversation != conversation));
    }

    /// Whether a whole term has passed with no renewal, counting time asleep.
    pub fn has_lapsed(&self, fence: Fence) -> bool {
        let renewed = self.renewing.borrow().get(&fence).copied().flatten();
        renewed.is_none_or(|renewed| {
            Moment::now().since(renewed) >= duration(self.welcome.borrow().lease_term)
        })
    }

    /// Stays connected. Returns only with a refusal that connecting again would not mend.
    pub async fn maintain(&self, dir: &WorkerDir, settings: &LiveSettings) -> anyhow::Error {
        let mut pauses = backoff::pauses();
        let mut last_fault = None;
        loop {
            let error = match self.connect(dir, settings).await {
                Ok(connection) => {
                    tracing::info!("online");
                    pauses = backoff::pauses();
                    last_fault = None;
                    let Err(error) = self.exchange(connection, settings).await else {
                        continue;
                    };
                    error
                }
                Err(error) => error,
            };
            match Refusal::behind(&error).map(|refusal| refusal.reason) {
                Some(
                    ErrorReason::Unauthenticated | ErrorReason::Evicted | ErrorReason::WrongState,
                ) => return error,
                // Its agents stop now, and not at the end of the term.
                Some(ErrorReason::Suspended) => self
                    .renewing
                    .send_modify(|leases| leases.values_mut().for_each(|renewed| *renewed = None)),
                _ if !dir.is_enrolled() => return error,
                _ => {}
            }
            let fault = explain(&error);
            if last_fault.as_ref() != Some(&fault) {
                tracing::warn!("offline, and trying again: {fault}");
            }
            last_fault = Some(fault);
            tokio::time::sleep(pauses.next().unwrap_or_default()).await;
        }
    }

    async fn connect(
        &self,
        dir: &WorkerDir,
        settings: &LiveSettings,
    ) -> anyhow::Result<Connection> {
        // A worker that was removed from this machine must not greet as one with no grants.
        ensure!(
            dir.is_enrolled(),
            "the worker was removed from this machine"
        );
        let credential = dir.credential()?;
        let grants = settings.grants();
        let slots = settings.slots();
        let hello = v1::Hello {
            slots: slots.into(),
            protocol: PROTOCOL,
            granted_project_ids: grants
                .iter()
                .map(|grant| grant.project_id.to_string())
                .collect(),
            dialled_at: Some(SystemTime::now().into()),
        };
        let (up, outgoing) = mpsc::unbounded_channel();
        send(&up, link_request::Message::Hello(hello));
        let greeting = async {
            let mut client = lease_client(credential.channel()?);
            let mut down = client
                .link(UnboundedReceiverStream::new(outgoing))
                .await?
                .into_inner();
            match down.message().await?.and_then(|first| first.message) {
                Some(link_response::Message::Welcome(welcome)) => Ok((down, welcome)),
                _ => bail!("the coordinator sent no welcome"),
            }
        };
        let (down, welcome) = tokio::time::timeout(GREETING_TIMEOUT, greeting)
            .await
            .context("the coordinator does not answer")??;
        self.welcome.send_replace(welcome);
        self.calls.send_replace(credential.channel()?);
        Ok(Connection { up, down, slots })
    }

    /// Takes orders and sends heartbeats. `Ok` if it was ended to be dialled again.
    async fn exchange(
        &self,
        Connection {
            up,
            mut down,
            slots,
        }: Connection,
        settings: &LiveSettings,
    ) -> anyhow::Result<()> {
        let interval = duration(self.welcome.borrow().heartbeat_interval);
        let mut beats = tokio::time::interval(interval.max(Duration::from_millis(100)));
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut looks = tokio::time::interval(LOOK_EVERY);
        looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut told_percent = None;
        let mut unanswered = Vec::new();
        let mut number = 0;
        loop {
            tokio::select! {
                response = down.message() => {
                    let response = response?.context("the coordinator closed the stream")?;
                    self.receive(response, &mut unanswered);
                }
                () = self.redial.notified() => return Ok(()),
                _ = looks.tick() => {
                    if settings.slots() != slots {
                        return Ok(());
                    }
                    let percent = self.usage.borrow().and_then(|usage| usage.used_percent);
                    if std::mem::replace(&mut told_percent, percent) != percent {
                        beats.reset_immediately();
                    }
                }
                _ = beats.tick() => {
                    let is_alive = unanswered.len() < UNANSWERED_HEARTBEATS;
                    ensure!(is_alive, "the coordinator does not answer");
                    number += 1;
                    unanswered.push((number, Moment::now()));
                    send(&up, link_request::Message::Heartbeat(self.heartbeat(number)));
                }
            }
        }
    }

    fn heartbeat(&self, number: i64) -> v1::Heartbeat {
        v1::Heartbeat {
            number,
            renew: self
                .renewing
                .borrow()
                .keys()
                .map(|fence| (*fence).into())
                .collect(),
            usage: *self.usage.borrow(),
        }
    }

    fn receive(&self, response: v1::LinkResponse, unanswered: &mut Vec<(i64, Moment)>) {
        match response.message {
            Some(link_response::Message::Orders(orders)) => {
                self.orders.send_replace(Some(orders));
            }
            Some(link_response::Message::Renewed(renewed)) => {
                self.note_renewal(&renewed, unanswered)
            }
            Some(link_response::Message::Welcome(_)) | None => {}
        }
    }

    fn note_renewal(&self, renewed: &v1::Renewed, unanswered: &mut Vec<(i64, Moment)>) {
        let asked = unanswered
            .iter()
            .find(|(number, _)| *number == renewed.number)
            .map(|(_, asked)| *asked);
        unanswered.retain(|(number, _)| *number > renewed.number);
        self.renewing.send_modify(|leases| {
            for (fence, newest) in leases {
                if asked.is_some() && renewed.fences.contains(&(*fence).into()) {
                    *newest = asked;
                }
            }
        });
    }
}

fn lease_client(channel: Channel) -> LeaseServiceClient<Channel> {
    LeaseServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES)
}

fn send(up: &mpsc::UnboundedSender<v1::LinkRequest>, message: link_request::Message) {
    // If the stream has closed, reading from it says why.
    let _ = up.send(v1::LinkRequest {
        message: Some(message),
    });
}

pub fn duration(wire: Option<prost_types::Duration>) -> Duration {
    wire.and_then(|wire| wire.try_into().ok())
        .unwrap_or_default()
}
