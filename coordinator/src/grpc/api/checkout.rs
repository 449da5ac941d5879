//! `relay.v1.CheckoutService`.

use relay_proto::v1::{self, ThreadStanding, checkout_service_server::CheckoutService};
use relay_rules::conversations::{PushBase, Standing, Thread, ThreadPlace};
use relay_wire::{FromWire, ToWire, optional_time, required};
use tonic::Request;

use crate::{
    conversations::{Checkouts, Command, Commands, IfKnown, ThreadUpdate},
    grpc::{
        handler::{Reply, respond},
        requests::read_checkout,
    },
    services::Services,
};

pub struct CheckoutApi {
    checkouts: Checkouts,
    commands: Commands,
}

impl CheckoutApi {
    pub fn new(services: &Services) -> Self {
        Self {
            checkouts: services.checkouts.clone(),
            commands: services.commands.clone(),
        }
    }
}

#[tonic::async_trait]
impl CheckoutService for CheckoutApi {
    async fn get_thread(
        &self,
        request: Request<v1::GetThreadRequest>,
    ) -> Reply<v1::GetThreadResponse> {
        respond(request, |caller, request| async move {
            let thread = self.checkouts.thread(&caller, &request.thread).await?;
            Ok(v1::GetThreadResponse {
                thread: thread.map(write_thread),
            })
        })
        .await
    }

    async fn list_threads(
        &self,
        request: Request<v1::ListThreadsRequest>,
    ) -> Reply<v1::ListThreadsResponse> {
        respond(request, |caller, request| async move {
            let threads = self
                .checkouts
                .threads(&caller, &request.conversation)
                .await?;
            Ok(v1::ListThreadsResponse {
                threads: threads.into_iter().map(write_thread).collect(),
            })
        })
        .await
    }

    async fn send_thread(
        &self,
        request: Request<v1::SendThreadRequest>,
    ) -> Reply<v1::SendThreadResponse> {
        respond(request, |caller, request| async move {
            let standing = match request.standing() {
                ThreadStanding::Running => Standing::Running,
                ThreadStanding::AtLimit => Standing::AtLimit(optional_time(request.resets_at)),
                ThreadStanding::Resting | ThreadStanding::Unspecified => Standing::Resting,
            };
            let kinds = request.events.into_iter().filter_map(|event| event.kind);
            let update = ThreadUpdate {
                thread: request.thread,
                after: read_place(request.after),
                through: read_place(request.through),
                events: Vec::from_wire(kinds.collect())?,
                checkout: read_checkout(required(request.checkout, "checkout")?)?,
                standing,
            };
            let if_known = if request.start_over {
                IfKnown::StartOver
            } else {
                IfKnown::Refuse
            };
            let view = match request.conversation.as_str() {
                "" => {
                    self.checkouts
                        .open(&caller, &request.project, update, if_known)
                        .await?
                }
                prefix if request.salvage => {
                    self.checkouts.salvage(&caller, prefix, update).await?
                }
                prefix => self.checkouts.extend(&caller, prefix, update).await?,
            };
            Ok(v1::SendThreadResponse {
                conversation: Some(view.to_wire()),
                lease_millis: self.checkouts.lease_term().as_millis() as i64,
            })
        })
        .await
    }

    async fn link_thread(
        &self,
        request: Request<v1::LinkThreadRequest>,
    ) -> Reply<v1::LinkThreadResponse> {
        respond(request, |caller, request| async move {
            self.checkouts
                .link(
                    &caller,
                    &request.conversation,
                    &request.thread,
                    request.commit.parse()?,
                )
                .await?;
            Ok(v1::LinkThreadResponse {})
        })
        .await
    }

    async fn r#continue(
        &self,
        request: Request<v1::ContinueRequest>,
    ) -> Reply<v1::ContinueResponse> {
        respond(request, |caller, request| async move {
            let seen = PushBase {
                commit: request.commit.parse()?,
                unsaved_files: request.from_last_checkpoint.into(),
            };
            let view = self
                .commands
                .run(
                    &caller,
                    &request.conversation,
                    Command::ContinueInCheckout(seen),
                )
                .await?;
            Ok(v1::ContinueResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn finish(&self, request: Request<v1::FinishRequest>) -> Reply<v1::FinishResponse> {
        respond(request, |caller, request| async move {
            let view = self
                .commands
                .run(&caller, &request.conversation, Command::Finish)
                .await?;
            Ok(v1::FinishResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn take_news(
        &self,
        request: Request<v1::TakeNewsRequest>,
    ) -> Reply<v1::TakeNewsResponse> {
        respond(request, |caller, _| async move {
            let waiting = self.checkouts.take_news(&caller).await?;
            let news = waiting.into_iter().map(|news| v1::News {
                conversation: news.conversation.to_string(),
                title: news.title,
                text: news.text,
                offer: news.offer.map(|offer| offer.to_string()),
            });
            Ok(v1::TakeNewsResponse {
                news: news.collect(),
            })
        })
        .await
    }
}

fn read_place(wire: Option<v1::ThreadPlace>) -> ThreadPlace {
    let v1::ThreadPlace { millis, entries } = wire.unwrap_or_default();
    ThreadPlace { millis, entries }
}

fn write_thread(thread: Thread) -> v1::Thread {
    let place = |ThreadPlace { millis, entries }| Some(v1::ThreadPlace { millis, entries });
    v1::Thread {
        thread: thread.name,
        conversation: thread.conversation.to_string(),
        sent: place(thread.sent),
        salvaged: place(thread.salvaged),
        commit: thread.commit.into(),
        lease_base: thread.lease_base.map(Into::into),
    }
}
