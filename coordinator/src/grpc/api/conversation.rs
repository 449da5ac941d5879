//! `relay.v1.ConversationService`.

use futures::TryStreamExt;
use relay_proto::v1::{self, conversation_service_server::ConversationService};
use relay_rules::conversations::{
    AdoptedThread, Archiving, FirstTask, HandoffRequest, Message, Pace, Placement, PushBase, Sent,
};
use relay_store::{Page, conversations::ConversationFilter};
use relay_types::ids::{Epoch, Generation};
use relay_wire::{FromWire, ToWire, optional_time};
use tonic::Request;

use crate::{
    checkpoints::Files,
    conversations::{Beginning, Command, Commands, ProjectStart, Queries, Search, Starts, Streams},
    cover::Handoffs,
    grpc::{
        handler::{Replies, Reply, respond, respond_with_stream},
        requests::{optional_id, read_checkout, read_cursor, read_snapshot, write_cursor},
        views::write_hit,
    },
    services::Services,
};

pub struct ConversationApi {
    commands: Commands,
    files: Files,
    handoffs: Handoffs,
    queries: Queries,
    search: Search,
    starts: Starts,
    streams: Streams,
    epoch: Epoch,
}

impl ConversationApi {
    pub fn new(services: &Services, epoch: Epoch) -> Self {
        Self {
            commands: services.commands.clone(),
            files: services.files.clone(),
            handoffs: services.handoffs.clone(),
            queries: services.queries.clone(),
            search: services.search.clone(),
            starts: services.starts.clone(),
            streams: services.streams.clone(),
            epoch,
        }
    }
}

#[tonic::async_trait]
impl ConversationService for ConversationApi {
    async fn start(&self, request: Request<v1::StartRequest>) -> Reply<v1::StartResponse> {
        respond(request, |caller, request| async move {
            let images = Vec::from_wire(request.images)?;
            let first = FirstTask {
                images: &images,
                prompt: &request.prompt,
                worker: &request.worker,
                check: &request.check,
            };
            let checkout = request.checkout.map(read_checkout).transpose()?;
            let view = self
                .starts
                .start(&caller, &request.project, Beginning::Task(first), checkout)
                .await?;
            Ok(v1::StartResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn adopt(&self, request: Request<v1::AdoptRequest>) -> Reply<v1::AdoptResponse> {
        respond(request, |caller, request| async move {
            let kinds = request.events.into_iter().filter_map(|event| event.kind);
            let thread = AdoptedThread {
                events: Vec::from_wire(kinds.collect())?,
                at_usage_limit: request.at_usage_limit,
                resets_at: optional_time(request.resets_at),
            };
            let checkout = request.checkout.map(read_checkout).transpose()?;
            let view = self
                .starts
                .start(
                    &caller,
                    &request.project,
                    Beginning::Thread(thread),
                    checkout,
                )
                .await?;
            Ok(v1::AdoptResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn push(&self, request: Request<v1::PushRequest>) -> Reply<v1::PushResponse> {
        respond(request, |caller, request| async move {
            let base = PushBase {
                commit: request.base.parse()?,
                unsaved_files: request.from_last_checkpoint.into(),
            };
            let snapshot = read_snapshot(request.snapshot)?;
            let view = self
                .starts
                .push(&caller, &request.conversation, base, snapshot)
                .await?;
            Ok(v1::PushResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn send(&self, request: Request<v1::SendRequest>) -> Reply<v1::SendResponse> {
        respond(request, |caller, request| async move {
            let placement = Placement {
                worker: &request.worker,
                unsaved_files: request.from_last_checkpoint.into(),
                check: request.check.as_deref(),
            };
            let images = Vec::from_wire(request.images)?;
            let message = Message {
                text: &request.text,
                images: &images,
            };
            let (sent, view) = self
                .commands
                .send(&caller, &request.conversation, message, placement)
                .await?;
            Ok(v1::SendResponse {
                conversation: Some(view.to_wire()),
                suggestion: sent == Sent::Suggestion,
            })
        })
        .await
    }

    async fn pause(&self, request: Request<v1::PauseRequest>) -> Reply<v1::PauseResponse> {
        respond(request, |caller, request| async move {
            let command = Command::Pause(if request.gently {
                Pace::Gently
            } else {
                Pace::AtOnce
            });
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::PauseResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn resume(&self, request: Request<v1::ResumeRequest>) -> Reply<v1::ResumeResponse> {
        respond(request, |caller, request| async move {
            let command = Command::Resume {
                placement: Placement {
                    worker: &request.worker,
                    unsaved_files: request.from_last_checkpoint.into(),
                    check: request.check.as_deref(),
                },
                not_before: optional_time(request.not_before),
            };
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::ResumeResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn cancel(&self, request: Request<v1::CancelRequest>) -> Reply<v1::CancelResponse> {
        respond(request, |caller, request| async move {
            let view = self
                .commands
                .run(&caller, &request.conversation, Command::Cancel)
                .await?;
            Ok(v1::CancelResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn archive(&self, request: Request<v1::ArchiveRequest>) -> Reply<v1::ArchiveResponse> {
        respond(request, |caller, request| async move {
            let command = Command::Archive(if request.undo {
                Archiving::BringBack
            } else {
                Archiving::PutAway
            });
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::ArchiveResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn delete(&self, request: Request<v1::DeleteRequest>) -> Reply<v1::DeleteResponse> {
        respond(request, |caller, request| async move {
            let view = self
                .commands
                .run(&caller, &request.conversation, Command::Delete)
                .await?;
            Ok(v1::DeleteResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn rename(&self, request: Request<v1::RenameRequest>) -> Reply<v1::RenameResponse> {
        respond(request, |caller, request| async move {
            let command = Command::Rename(&request.title);
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::RenameResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn search(&self, request: Request<v1::SearchRequest>) -> Reply<v1::SearchResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self
                .search
                .find(&caller, &request.project, &request.words, page)
                .await?;
            Ok(v1::SearchResponse {
                hits: found.items.into_iter().map(write_hit).collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn hand_off(&self, request: Request<v1::HandOffRequest>) -> Reply<v1::HandOffResponse> {
        respond(request, |caller, request| async move {
            let handoff = HandoffRequest {
                to: &request.to,
                note: &request.note,
                unsaved_files: request.from_last_checkpoint.into(),
            };
            let view = self
                .handoffs
                .hand_off(&caller, &request.conversation, handoff)
                .await?;
            Ok(v1::HandOffResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn withdraw_handoff(
        &self,
        request: Request<v1::WithdrawHandoffRequest>,
    ) -> Reply<v1::WithdrawHandoffResponse> {
        respond(request, |caller, request| async move {
            let view = self
                .commands
                .run(&caller, &request.conversation, Command::Withdraw)
                .await?;
            Ok(v1::WithdrawHandoffResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn accept(&self, request: Request<v1::AcceptRequest>) -> Reply<v1::AcceptResponse> {
        respond(request, |caller, request| async move {
            let command = Command::Accept {
                offer: optional_id(&request.offer)?,
                worker: &request.worker,
            };
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::AcceptResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn decline(&self, request: Request<v1::DeclineRequest>) -> Reply<v1::DeclineResponse> {
        respond(request, |caller, request| async move {
            let offer = optional_id(&request.offer)?;
            let view = self
                .handoffs
                .decline(&caller, &request.conversation, offer)
                .await?;
            Ok(v1::DeclineResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn take_over(
        &self,
        request: Request<v1::TakeOverRequest>,
    ) -> Reply<v1::TakeOverResponse> {
        respond(request, |caller, request| async move {
            let command = Command::TakeOver(Placement {
                worker: &request.worker,
                unsaved_files: request.from_last_checkpoint.into(),
                check: request.check.as_deref(),
            });
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::TakeOverResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn answer_suggestion(
        &self,
        request: Request<v1::AnswerSuggestionRequest>,
    ) -> Reply<v1::AnswerSuggestionResponse> {
        respond(request, |caller, request| async move {
            let command = Command::AnswerSuggestion {
                seq: request.seq,
                answer: request.send.into(),
            };
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::AnswerSuggestionResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn answer_approval(
        &self,
        request: Request<v1::AnswerApprovalRequest>,
    ) -> Reply<v1::AnswerApprovalResponse> {
        respond(request, |caller, request| async move {
            let command = Command::AnswerApproval {
                id: &request.id,
                answer: request.approved.into(),
            };
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::AnswerApprovalResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn attach(&self, request: Request<v1::AttachRequest>) -> Reply<v1::AttachResponse> {
        respond(request, |caller, request| async move {
            let command = Command::Attach {
                worker: &request.worker,
            };
            let view = self
                .commands
                .run(&caller, &request.conversation, command)
                .await?;
            Ok(v1::AttachResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn get_conversation(
        &self,
        request: Request<v1::GetConversationRequest>,
    ) -> Reply<v1::GetConversationResponse> {
        respond(request, |caller, request| async move {
            let view = self.queries.get(&caller, &request.conversation).await?;
            Ok(v1::GetConversationResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn list_conversations(
        &self,
        request: Request<v1::ListConversationsRequest>,
    ) -> Reply<v1::ListConversationsResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let filter = ConversationFilter {
                unfinished_only: request.unfinished_only,
                archived: request.archived,
            };
            let found = self
                .queries
                .list(&caller, &request.project, filter, page)
                .await?;
            Ok(v1::ListConversationsResponse {
                conversations: found.items.to_wire(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn list_offers(
        &self,
        request: Request<v1::ListOffersRequest>,
    ) -> Reply<v1::ListOffersResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.queries.list_offers(&caller, page).await?;
            let offers = found.items.iter().map(|offer| offer.summary().to_wire());
            Ok(v1::ListOffersResponse {
                offers: offers.collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn list_events(
        &self,
        request: Request<v1::ListEventsRequest>,
    ) -> Reply<v1::ListEventsResponse> {
        respond(request, |caller, request| async move {
            let after = read_cursor(request.cursor, self.epoch)?;
            let page = Page {
                after,
                ..Page::new(request.page_size, "")?
            };
            let salvage_of =
                (request.salvage_generation != 0).then_some(Generation(request.salvage_generation));
            let events = self
                .queries
                .list_events(&caller, &request.conversation, salvage_of, page)
                .await?;
            Ok(v1::ListEventsResponse {
                next: write_cursor(events.last().map_or(after, |event| event.seq), self.epoch),
                events: events.to_wire(),
            })
        })
        .await
    }

    async fn get_context(
        &self,
        request: Request<v1::GetContextRequest>,
    ) -> Reply<v1::GetContextResponse> {
        respond(request, |caller, request| async move {
            let version = (request.version != 0).then_some(request.version);
            let context = self
                .queries
                .get_context(&caller, &request.conversation, version)
                .await?;
            Ok(v1::GetContextResponse {
                version: context.version,
                text: context.text,
                created_at: Some(context.created_at.to_wire()),
            })
        })
        .await
    }

    async fn list_checkpoints(
        &self,
        request: Request<v1::ListCheckpointsRequest>,
    ) -> Reply<v1::ListCheckpointsResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self
                .files
                .list_checkpoints(&caller, &request.conversation, page)
                .await?;
            Ok(v1::ListCheckpointsResponse {
                checkpoints: found.items.to_wire(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn diff(&self, request: Request<v1::DiffRequest>) -> Reply<v1::DiffResponse> {
        respond(request, |caller, request| async move {
            let diff = self
                .files
                .diff(&caller, &request.conversation, &request.from, &request.to)
                .await?;
            Ok(v1::DiffResponse {
                from: diff.from.into(),
                to: diff.to.into(),
                files: diff.changes.files.to_wire(),
                changed_count: diff.changes.count,
                patch: diff.patch.text,
                patch_cut: diff.patch.is_cut,
            })
        })
        .await
    }

    async fn compare_base(
        &self,
        request: Request<v1::CompareBaseRequest>,
    ) -> Reply<v1::CompareBaseResponse> {
        respond(request, |caller, request| async move {
            let behind = self
                .files
                .count_behind(&caller, &request.conversation)
                .await?;
            Ok(v1::CompareBaseResponse { behind })
        })
        .await
    }

    type WatchEventsStream = Replies<v1::WatchEventsResponse>;

    async fn watch_events(
        &self,
        request: Request<v1::WatchEventsRequest>,
    ) -> Reply<Self::WatchEventsStream> {
        respond_with_stream(request, |caller, request| async move {
            let epoch = self.epoch;
            let after = read_cursor(request.cursor, epoch)?;
            let batches = self
                .streams
                .watch_conversation(caller, &request.conversation, after)
                .await?;
            Ok(batches.map_ok(move |batch| v1::WatchEventsResponse {
                events: batch.events.to_wire(),
                next: write_cursor(batch.next_after, epoch),
            }))
        })
        .await
    }

    type WatchProjectStream = Replies<v1::WatchProjectResponse>;

    async fn watch_project(
        &self,
        request: Request<v1::WatchProjectRequest>,
    ) -> Reply<Self::WatchProjectStream> {
        respond_with_stream(request, |caller, request| async move {
            let epoch = self.epoch;
            let start = match request.cursor {
                None if request.from_now => ProjectStart::Now,
                cursor => ProjectStart::After(read_cursor(cursor, epoch)?),
            };
            let batches = self
                .streams
                .watch_project(caller, request.project, start)
                .await?;
            Ok(batches.map_ok(move |batch| v1::WatchProjectResponse {
                conversation: batch
                    .conversation
                    .map(|id| id.to_string())
                    .unwrap_or_default(),
                events: batch.events.to_wire(),
                next: write_cursor(batch.next_after, epoch),
            }))
        })
        .await
    }
}
