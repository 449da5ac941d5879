//! `relay.v1.LeaseService`.

use futures::{StreamExt, TryStreamExt, future::ready};
use jiff::Timestamp;
use relay_proto::{
    read_fence,
    v1::{self, lease_service_server::LeaseService},
};
use relay_rules::{conversations::RunEnd, events::Confirmation, refusal::Refusal};
use relay_store::console::RunReport;
use relay_wire::{FromWire, ToWire, WireEnum, optional_time};
use tonic::{Request, Streaming};

use crate::{
    conversations::{
        Console, FromWorker, Heartbeat, Hello, LeaseEnd, Leases, ToWorker, WorkerLinks,
    },
    grpc::{
        announced::Announced,
        handler::{Replies, Reply, respond, respond_with_stream},
        requests::read_snapshot,
    },
    identity::{GrantChange, Workers},
    services::Services,
};

pub struct LeaseApi {
    console: Console,
    leases: Leases,
    worker_links: WorkerLinks,
    workers: Workers,
    announced: Announced,
}

impl LeaseApi {
    pub fn new(services: &Services, announced: Announced) -> Self {
        Self {
            console: services.console.clone(),
            leases: services.leases.clone(),
            worker_links: services.worker_links.clone(),
            workers: services.workers.clone(),
            announced,
        }
    }
}

#[tonic::async_trait]
impl LeaseService for LeaseApi {
    type LinkStream = Replies<v1::LinkResponse>;

    async fn link(&self, request: Request<Streaming<v1::LinkRequest>>) -> Reply<Self::LinkStream> {
        respond_with_stream(request, |caller, request| async move {
            let announced = self.announced;
            // A stream that breaks has only ended.
            let messages =
                request.scan((), |(), message| ready(message.ok().map(read_link_request)));
            let replies = self.worker_links.open(caller, messages)?;
            Ok(replies.map_ok(move |reply| write_link_response(reply, &announced)))
        })
        .await
    }

    async fn set_grant(
        &self,
        request: Request<v1::SetGrantRequest>,
    ) -> Reply<v1::SetGrantResponse> {
        respond(request, |caller, request| async move {
            let change = if request.granted {
                GrantChange::Give
            } else {
                GrantChange::End
            };
            let project = self
                .workers
                .set_grant(&caller, &request.project, change, &request.console_commands)
                .await?;
            Ok(v1::SetGrantResponse {
                project_id: project.to_string(),
            })
        })
        .await
    }

    async fn get_briefing(
        &self,
        request: Request<v1::GetBriefingRequest>,
    ) -> Reply<v1::GetBriefingResponse> {
        respond(request, |caller, request| async move {
            let fence = read_fence(request.fence.as_ref())?;
            let briefing = self
                .leases
                .briefing(&caller, fence, request.after_seq)
                .await?;
            Ok(v1::GetBriefingResponse {
                context: briefing.context.unwrap_or_default(),
                delivered_prompts: briefing.delivered_prompts.to_wire(),
                erasures: briefing.erasures,
                earlier_images: briefing.earlier_images.to_wire(),
                next_after_seq: briefing.next_after.unwrap_or_default(),
            })
        })
        .await
    }

    async fn list_history(
        &self,
        request: Request<v1::ListHistoryRequest>,
    ) -> Reply<v1::ListHistoryResponse> {
        respond(request, |caller, request| async move {
            let fence = read_fence(request.fence.as_ref())?;
            let page = self
                .leases
                .history(&caller, fence, request.after_seq)
                .await?;
            Ok(v1::ListHistoryResponse {
                events: page.events.to_wire(),
                next_after_seq: page.next_after,
            })
        })
        .await
    }

    async fn append_events(
        &self,
        request: Request<v1::AppendEventsRequest>,
    ) -> Reply<v1::AppendEventsResponse> {
        respond(request, |caller, request| async move {
            let fence = read_fence(request.fence.as_ref())?;
            let events = Vec::from_wire(request.events)?;
            let acknowledged = if request.salvage {
                // Every call would otherwise carry this large future.
                Box::pin(self.leases.salvage_events(&caller, fence, events)).await?
            } else {
                self.leases.append_events(&caller, fence, events).await?
            };
            Ok(v1::AppendEventsResponse { acknowledged })
        })
        .await
    }

    async fn save_snapshot(
        &self,
        request: Request<v1::SaveSnapshotRequest>,
    ) -> Reply<v1::SaveSnapshotResponse> {
        respond(request, |caller, request| async move {
            let fence = read_fence(request.fence.as_ref())?;
            let snapshot = read_snapshot(request.snapshot)?;
            if request.salvage {
                self.leases.salvage_files(&caller, fence, snapshot).await?;
            } else {
                self.leases
                    .save_live(&caller, fence, snapshot, request.last_event)
                    .await?;
            }
            Ok(v1::SaveSnapshotResponse {})
        })
        .await
    }

    async fn begin_salvage(
        &self,
        request: Request<v1::BeginSalvageRequest>,
    ) -> Reply<v1::BeginSalvageResponse> {
        respond(request, |caller, request| async move {
            let lost = read_fence(request.fence.as_ref())?;
            let target = self
                .leases
                .begin_salvage(&caller, lost, request.first_event)
                .await?;
            Ok(v1::BeginSalvageResponse {
                fence: Some(target.fence.into()),
                base_commit: target.base.into(),
            })
        })
        .await
    }

    async fn release_lease(
        &self,
        request: Request<v1::ReleaseLeaseRequest>,
    ) -> Reply<v1::ReleaseLeaseResponse> {
        respond(request, |caller, request| async move {
            let fence = read_fence(request.fence.as_ref())?;
            self.leases
                .release(&caller, fence, read_lease_end(request)?)
                .await?;
            Ok(v1::ReleaseLeaseResponse {})
        })
        .await
    }

    async fn report_console_run(
        &self,
        request: Request<v1::ReportConsoleRunRequest>,
    ) -> Reply<v1::ReportConsoleRunResponse> {
        respond(request, |caller, request| async move {
            let report = RunReport {
                id: request.id.parse()?,
                begins: request.begins,
                output: request.output,
                finished: request.finished,
                exit_code: request.exit_code,
            };
            self.console.report(&caller, report).await?;
            Ok(v1::ReportConsoleRunResponse {})
        })
        .await
    }
}

use relay_proto::{
    PROTOCOL,
    v1::{link_request, link_response, release_lease_request},
};

fn read_lease_end(request: v1::ReleaseLeaseRequest) -> Result<LeaseEnd, Refusal> {
    let confirmation = Confirmation::from_number(request.confirmation).ok_or_else(|| {
        Refusal::invalid("a release must say how the agent's processes were confirmed gone")
    })?;
    let files = match request.files {
        Some(release_lease_request::Files::Snapshot(snapshot)) => {
            Some(Ok(read_snapshot(Some(snapshot))?))
        }
        Some(release_lease_request::Files::CheckpointError(error)) => Some(Err(error)),
        None => None,
    };
    Ok(LeaseEnd {
        last_event: request.last_event,
        confirmation,
        end: RunEnd::from_wire(request.reason)?,
        detail: request.detail,
        resets_at: optional_time(request.resets_at),
        files,
    })
}

fn read_link_request(request: v1::LinkRequest) -> Result<FromWorker, Refusal> {
    Ok(match request.message {
        Some(link_request::Message::Hello(hello)) => FromWorker::Hello(read_hello(hello)?),
        Some(link_request::Message::Heartbeat(heartbeat)) => {
            // A fence that cannot be read names no lease, and so is not renewed.
            let fences = heartbeat
                .renew
                .iter()
                .filter_map(|fence| read_fence(Some(fence)).ok());
            FromWorker::Heartbeat(Heartbeat {
                number: heartbeat.number,
                renew: fences.collect(),
                usage: Option::from_wire(heartbeat.usage)?,
            })
        }
        None => FromWorker::Unknown,
    })
}

fn read_hello(hello: v1::Hello) -> Result<Hello, Refusal> {
    let spoken = hello.protocol;
    if spoken != PROTOCOL {
        let older = if spoken < PROTOCOL {
            "relay-worker"
        } else {
            "relay-coordinator"
        };
        let message =
            format!("the worker speaks protocol {spoken}, and the coordinator {PROTOCOL}");
        return Err(Refusal::wrong_state(message).hint(format!("Upgrade {older}")));
    }
    let granted = hello.granted_project_ids.iter().map(|id| id.parse());
    Ok(Hello {
        granted: granted.collect::<Result<_, _>>()?,
        slots: hello.slots.max(1),
        dialled_at: optional_time(hello.dialled_at).filter(|at| *at >= Timestamp::UNIX_EPOCH),
    })
}

fn write_link_response(reply: ToWorker, announced: &Announced) -> v1::LinkResponse {
    let message = match reply {
        ToWorker::Welcome => link_response::Message::Welcome(announced.welcome()),
        ToWorker::Orders(orders) => link_response::Message::Orders(orders.to_wire()),
        ToWorker::Renewed { number, fences } => link_response::Message::Renewed(v1::Renewed {
            number,
            fences: fences.into_iter().map(Into::into).collect(),
        }),
    };
    v1::LinkResponse {
        message: Some(message),
    }
}

#[cfg(test)]
mod tests {
    use relay_rules::refusal::ErrorReason;

    use super::*;

    #[test]
    fn a_release_needs_a_confirmation() {
        let refusal = read_lease_end(v1::ReleaseLeaseRequest::default())
            .err()
            .unwrap();
        assert_eq!(refusal.reason, ErrorReason::Invalid);
        let confirmed = v1::ReleaseLeaseRequest {
            confirmation: v1::Confirmation::Subreaper.into(),
            ..Default::default()
        };
        assert!(read_lease_end(confirmed).is_ok());
    }
}
