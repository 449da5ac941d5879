//! Workers that speak the protocol and run no agent; and how fast their events are followed.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use futures::{StreamExt, stream};
use prost::Message;
use relay_client::{credential::Credential, dial::Channel};
use relay_proto::{
    PROTOCOL,
    v1::{
        self, conversation_service_client::ConversationServiceClient, event::Kind,
        lease_service_client::LeaseServiceClient, link_request, link_response,
        worker_service_client::WorkerServiceClient,
    },
};
use tokio::{
    sync::{mpsc, watch},
    task::JoinHandle,
};
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::Report;
use crate::*;

pub const EVENT_BYTES: usize = 328;
/// Enrolling is limited by address, and all of these come from one.
pub const FLAGS: [&str; 2] = ["--max-logins", "100000"];

/// It holds a link and renews its lease, as a worker does, and has a second connection for its
/// calls.
pub struct Drone {
    pub channel: Channel,
    /// Heartbeats that did not renew its lease, and breaks of its link.
    pub lapses: Arc<AtomicUsize>,
    pub credential: Credential,
    name: String,
    order: watch::Receiver<Option<v1::LeaseOrder>>,
    sent: i64,
    link: JoinHandle<()>,
}

impl Drone {
    pub fn fleet(owner: &Person, count: usize) -> Vec<Self> {
        Self::fleet_for(PROJECT, owner, count)
    }

    pub fn fleet_for(project: &str, owner: &Person, count: usize) -> Vec<Self> {
        let channel = owner.channel();
        block_on(
            stream::iter(0..count)
                .map(|number| Self::enroll(channel.clone(), format!("drone{number}"), project))
                .buffered(8)
                .collect(),
        )
    }

    async fn enroll(owner: Channel, name: String, project: &str) -> Self {
        let token = WorkerServiceClient::new(owner)
            .create_worker_token(v1::CreateWorkerTokenRequest {})
            .await
            .unwrap()
            .into_inner()
            .token;
        let profile = v1::WorkerProfile {
            name: name.clone(),
            adapter: "none".into(),
            funding: v1::Funding::Personal.into(),
        };
        let credential = Credential::redeem(token.parse().unwrap(), String::new(), Some(profile))
            .await
            .unwrap();
        let mut client = LeaseServiceClient::new(credential.channel().unwrap());
        let grant = v1::SetGrantRequest {
            project: project.into(),
            granted: true,
            ..Default::default()
        };
        let granted_project_ids = vec![
            client
                .set_grant(grant)
                .await
                .unwrap()
                .into_inner()
                .project_id,
        ];
        let (up, outgoing) = mpsc::unbounded_channel();
        let send = move |message| {
            drop(up.send(v1::LinkRequest {
                message: Some(message),
            }))
        };
        send(link_request::Message::Hello(v1::Hello {
            slots: 1,
            protocol: PROTOCOL,
            granted_project_ids,
            dialled_at: None,
        }));
        let mut down = client
            .link(UnboundedReceiverStream::new(outgoing))
            .await
            .unwrap()
            .into_inner();
        let Some(link_response::Message::Welcome(welcome)) =
            down.message().await.unwrap().unwrap().message
        else {
            panic!("no welcome")
        };

        let (ordered, order) = watch::channel(None::<v1::LeaseOrder>);
        let lapses = Arc::<AtomicUsize>::default();
        let mut beats =
            tokio::time::interval(welcome.heartbeat_interval.unwrap().try_into().unwrap());
        let counted = lapses.clone();
        let link = tokio::spawn(async move {
            loop {
                tokio::select! {
                    _ = beats.tick() => {
                        let fence = ordered.borrow().as_ref().and_then(|order| order.fence.clone());
                        send(link_request::Message::Heartbeat(v1::Heartbeat {
                            number: fence.is_some().into(),
                            renew: fence.into_iter().collect(),
                            usage: None,
                        }));
                    }
                    response = down.message() => {
                        match response.ok().flatten().and_then(|response| response.message) {
                            Some(link_response::Message::Orders(mut orders)) => {
                                ordered.send_replace(orders.leases.pop());
                            }
                            Some(link_response::Message::Renewed(renewed)) => {
                                let lapsed = renewed.number as usize - renewed.fences.len();
                                counted.fetch_add(lapsed, Relaxed);
                            }
                            _ => break,
                        }
                    }
                }
            }
            counted.fetch_add(1, Relaxed);
        });
        Self {
            channel: credential.channel().unwrap(),
            lapses,
            credential,
            name,
            order,
            sent: 0,
            link,
        }
    }

    /// Has its owner start a task on it.
    pub fn take_lease(&mut self, owner: &Channel) -> String {
        let request = v1::StartRequest {
            project: PROJECT.into(),
            prompt: "Work.".into(),
            worker: self.name.clone(),
            ..Default::default()
        };
        reply(ConversationServiceClient::new(owner.clone()).start(request)).unwrap();
        block_on(self.order.wait_for(Option::is_some)).unwrap();
        self.order().fence.unwrap().conversation
    }

    pub fn order(&self) -> v1::LeaseOrder {
        self.order.borrow().clone().unwrap()
    }

    /// Returns once they are durable, with the number of the last.
    pub async fn append(&mut self, count: usize) -> i64 {
        let (request, last) = self.next_events(count);
        let mut client = LeaseServiceClient::new(self.channel.clone());
        let reply = client.append_events(request).await.unwrap();
        assert_eq!(reply.into_inner().acknowledged, last);
        last
    }

    /// A request that the caller must send, with the number of its last event.
    pub fn next_events(&mut self, count: usize) -> (v1::AppendEventsRequest, i64) {
        let request = v1::AppendEventsRequest {
            fence: self.order.borrow().as_ref().unwrap().fence.clone(),
            events: (self.sent + 1..).take(count).map(event).collect(),
            salvage: false,
        };
        self.sent += count as i64;
        (request, self.sent)
    }
}

impl Drop for Drone {
    fn drop(&mut self) {
        self.link.abort();
    }
}

/// A reply in three pieces and whole, then a command's start and end; each [`EVENT_BYTES`] on the
/// wire.
fn event(seq: i64) -> v1::Event {
    let with = |text: String| {
        let id = (seq / 6).to_string();
        let command = "cargo test".to_owned();
        let kind = match seq % 6 {
            0..3 => Kind::ReplyPiece(v1::ReplyPiece { id, text }),
            3 => Kind::Reply(v1::Reply {
                id,
                text,
                ..Default::default()
            }),
            4 => Kind::CommandStarted(v1::CommandStarted {
                id,
                command: text,
                ..Default::default()
            }),
            _ => Kind::CommandFinished(v1::CommandFinished {
                id,
                command,
                output: text,
                exit_code: Some(0),
                ..Default::default()
            }),
        };
        v1::Event {
            seq,
            kind: Some(kind),
            ..Default::default()
        }
    };
    with("x".repeat(200 + EVENT_BYTES - with("x".repeat(200)).encoded_len()))
}

/// One event is due each millisecond, and a call takes all that are. Time counts from when each was
/// due.
pub fn latency(report: &mut Report) {
    const EVENTS: usize = 20_000;
    let (_team, alex) = Team::with_project(&FLAGS, "");
    let mut drone = Drone::fleet(&alex, 1).remove(0);
    let conversation = drone.take_lease(&alex.channel());
    let cursor = Some(v1::Cursor {
        after_seq: alex.show(&conversation)["last_seq"].as_i64().unwrap(),
        ..Default::default()
    });
    let mut stream = reply(ConversationServiceClient::new(alex.channel()).watch_events(
        v1::WatchEventsRequest {
            conversation,
            cursor,
        },
    ))
    .unwrap();
    block_on(drone.append(0));
    let began = Instant::now();
    let mut delays = Vec::new();
    let due = |number: usize| began + Duration::from_millis(number as u64);
    let write = async {
        let mut sent = 0;
        while sent < EVENTS {
            tokio::time::sleep_until(due(sent).into()).await;
            sent = drone
                .append((began.elapsed().as_millis() as usize + 1).min(EVENTS) - sent)
                .await as usize;
        }
    };
    let follow = async {
        while delays.len() < EVENTS {
            for _ in stream.message().await.unwrap().unwrap().events {
                delays.push(due(delays.len()).elapsed());
            }
        }
    };
    block_on(async { tokio::join!(write, follow) });
    delays.sort();
    let [p50, p99] = [50, 99].map(|percent| delays[EVENTS * percent / 100]);
    report.judge(
        "Worker to a follower, at 1,000 events a second",
        format!("p50 {p50:.1?}, p99 {p99:.1?}"),
        "p99 under 25 ms",
        p99 < Duration::from_millis(25),
    );
}
