//! A client that stands in for a worker.

use relay_client::dial::Channel;
use relay_proto::{
    PROTOCOL, Refusal,
    v1::{
        self, ErrorReason, event::Kind, lease_service_client::LeaseServiceClient, link_request,
        link_response,
    },
};
use tokio_stream::StreamExt;

use crate::{Person, Team, block_on};

/// A worker that takes a lease, and then says only what the test has it say.
pub struct Puppet {
    pub client: LeaseServiceClient<Channel>,
    pub order: v1::LeaseOrder,
}

impl Puppet {
    pub fn hello(team: &Team) -> v1::Hello {
        v1::Hello {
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

    pub fn append(&mut self, events: &[(i64, Kind)], salvage: bool) -> Result<i64, ErrorReason> {
        let events = events
            .iter()
            .map(|(seq, kind)| v1::Event {
                seq: *seq,
                kind: Some(kind.clone()),
                ..Default::default()
            })
            .collect();
        reply(self.client.append_events(v1::AppendEventsRequest {
            fence: self.order.fence.clone(),
            events,
            salvage,
        }))
        .map(|reply| reply.acknowledged)
    }

    pub fn snapshot(&self) -> v1::Snapshot {
        v1::Snapshot {
            commit: self.order.base_commit.clone(),
            ..Default::default()
        }
    }

    pub fn release(&mut self, last_event: i64) -> Result<(), ErrorReason> {
        let (fence, files) = (
            self.order.fence.clone(),
            Some(v1::release_lease_request::Files::Snapshot(self.snapshot())),
        );
        let (confirmation, reason) = (
            v1::Confirmation::Subreaper.into(),
            v1::StopReason::UsageLimit.into(),
        );
        reply(self.client.release_lease(v1::ReleaseLeaseRequest {
            fence,
            last_event,
            confirmation,
            reason,
            files,
            ..Default::default()
        }))
        .map(drop)
    }
}

/// The reply to a call, or why it was refused.
pub fn reply<T>(
    call: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>,
) -> Result<T, ErrorReason> {
    block_on(call)
        .map(tonic::Response::into_inner)
        .map_err(|status| Refusal::from(status).reason)
}
