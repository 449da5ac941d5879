//! A client that stands in for a worker.

use relay_client::dial::Channel;
use relay_proto::{
    PROTOCOL,
    v1::{
        self, ErrorReason, event::Kind, lease_service_client::LeaseServiceClient, link_request,
        link_response,
    },
};
use tokio_stream::StreamExt;

use crate::{
    person::Person,
    runtime::{block_on, reply},
    team::Team,
};

/// A worker that takes a lease, and then says only what the test has it say.
pub struct Puppet {
    pub client: LeaseServiceClient<Channel>,
    pub order: v1::LeaseOrder,
}

impl Puppet {
    pub fn hello(team: &Team) -> v1::Hello {
        v1::Hello {
            slots: 1,
            protocol: PROTOCOL,
            granted_project_ids: team.sql("SELECT id::text FROM projects").unwrap(),
            dialled_at: None,
        }
    }

    pub fn take_lease(team: &Team, owner: &Person) -> Self {
        let mut client = LeaseServiceClient::new(owner.worker_channel());
        let hello = Self::hello(team);
        let up = tokio_stream::once(v1::LinkRequest {
            message: Some(link_request::Message::Hello(hello)),
        })
        .chain(tokio_stream::pending());
        let order = block_on(async {
            let mut down = client.link(up).await.unwrap().into_inner();
            loop {
                if let Some(link_response::Message::Orders(mut orders)) =
                    down.message().await.unwrap().unwrap().message
                    && let Some(order) = orders.leases.pop()
                {
                    return order;
                }
            }
        });
        Self { client, order }
    }

    /// Sends events with their numbers, and returns the number that is acknowledged.
    pub fn append_events(&mut self, events: &[(i64, Kind)]) -> Result<i64, ErrorReason> {
        let request = self.append_request(events);
        reply(self.client.append_events(request)).map(|reply| reply.acknowledged)
    }

    /// Sends events as a worker that knows that it is fenced.
    pub fn append_salvage(&mut self, events: &[(i64, Kind)]) -> Result<i64, ErrorReason> {
        let request = v1::AppendEventsRequest {
            salvage: true,
            ..self.append_request(events)
        };
        reply(self.client.append_events(request)).map(|reply| reply.acknowledged)
    }

    fn append_request(&self, events: &[(i64, Kind)]) -> v1::AppendEventsRequest {
        let events = events
            .iter()
            .map(|(seq, kind)| v1::Event {
                seq: *seq,
                kind: Some(kind.clone()),
                ..Default::default()
            })
            .collect();
        v1::AppendEventsRequest {
            fence: self.order.fence.clone(),
            events,
            salvage: false,
        }
    }

    pub fn snapshot(&self) -> v1::Snapshot {
        v1::Snapshot {
            commit: self.order.base_commit.clone(),
            ..Default::default()
        }
    }

    pub fn release(&mut self, last_event: i64) -> Result<(), ErrorReason> {
        let request = v1::ReleaseLeaseRequest {
            fence: self.order.fence.clone(),
            last_event,
            confirmation: v1::Confirmation::Subreaper.into(),
            reason: v1::StopReason::UsageLimit.into(),
            files: Some(v1::release_lease_request::Files::Snapshot(self.snapshot())),
            ..Default::default()
        };
        reply(self.client.release_lease(request)).map(drop)
    }
}
