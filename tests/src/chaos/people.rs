//! The people, who see only what the API shows them and do only what it offers as a next step.

use std::{sync::Arc, time::Duration};

use rand::{Rng, rngs::StdRng, seq::IndexedRandom};
use relay_client::dial::Channel;
use relay_proto::v1::{
    self, LeaseState, TaskState, conversation_service_client::ConversationServiceClient,
    event::Kind, worker_service_client::WorkerServiceClient,
};

use super::{CONVERSATIONS_AT_ONCE, HANDOFFS_EACH, NAMES, Witness, desks::BY_HAND};
use crate::{PROJECT, Person, block_on};

pub const FINISH: &str = "That is enough: finish now.";

/// The prompt of a conversation that is deleted once it has ended.
pub const THROWAWAY: &str = "Try something that nobody keeps.";
const HANDOFFS_A_THROWAWAY: u64 = 40;

pub struct People {
    channels: Vec<Channel>,
    random: StdRng,
    witness: Arc<Witness>,
    pub handoffs: u64,
}

/// `None` if it is refused, or the coordinator is away.
fn ask<T>(call: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>) -> Option<T> {
    block_on(async { tokio::time::timeout(Duration::from_secs(1), call).await })
        .ok()?
        .ok()
        .map(tonic::Response::into_inner)
}

impl People {
    pub fn new(people: &[Person], random: StdRng, witness: Arc<Witness>) -> Self {
        Self {
            channels: people.iter().map(Person::channel).collect(),
            random,
            witness,
            handoffs: 0,
        }
    }

    /// Moves each conversation on, and if `more` opens new ones. Says whether all are finished.
    pub fn tick(&mut self, more: bool) -> bool {
        let request = v1::ListConversationsRequest {
            unfinished_only: true,
            ..Default::default()
        };
        let Some(mut open) = ask(self.client(0).list_conversations(request)) else {
            return false;
        };
        for conversation in &open.conversations {
            self.watch(&conversation.conversation);
        }
        open.conversations
            .retain(|conversation| !conversation.title.starts_with(BY_HAND));
        let is_throwaway_due = self.tend_throwaways(&open.conversations);
        if more
            && open.conversations.len() < CONVERSATIONS_AT_ONCE + usize::from(is_throwaway_due)
            && let Some(who) = self.free_person("")
        {
            ask(self.client(who).start(v1::StartRequest {
                project: PROJECT.into(),
                prompt: if is_throwaway_due {
                    THROWAWAY
                } else {
                    "Leave marks."
                }
                .into(),
                ..Default::default()
            }));
        }
        for conversation in &open.conversations {
            self.act(conversation);
        }
        open.conversations.is_empty()
    }

    /// Deletes each that has ended, and says whether another is due.
    fn tend_throwaways(&mut self, open: &[v1::Conversation]) -> bool {
        let request = v1::ListConversationsRequest::default();
        let Some(mut newest) = ask(self.client(0).list_conversations(request)) else {
            return false;
        };
        newest.conversations.extend_from_slice(open);
        let mut seen = self.witness.throwaways.lock().unwrap();
        for shown in newest
            .conversations
            .iter()
            .filter(|shown| shown.title == THROWAWAY)
        {
            seen.insert(shown.conversation.clone());
            if shown.state() == TaskState::Completed {
                let conversation = shown.conversation.clone();
                ask(self.client(0).delete(v1::DeleteRequest { conversation }));
            }
        }
        seen.len() as u64 * HANDOFFS_A_THROWAWAY < self.handoffs
    }

    fn act(&mut self, shown: &v1::Conversation) -> Option<()> {
        let conversation = shown.conversation.clone();
        let driver = place(&shown.driver);
        // The team is asked only once someone's worker is free, online and below its limit.
        let waits_in_vain = shown.state() == TaskState::HandoffPending
            || shown
                .queued_for
                .as_ref()
                .is_some_and(|queued| !queued.online);
        let is_stopped = shown.state() == TaskState::Checkpointed;
        match shown.state() {
            TaskState::Checkpointed if shown.checkpoint_error.is_some() => {
                let request = v1::ResumeRequest {
                    conversation,
                    ..Default::default()
                };
                ask(self.client(driver).resume(request)).map(drop)
            }
            TaskState::HandoffPending if !shown.offers.is_empty() => {
                let offer = shown.offers.choose(&mut self.random)?;
                let request = v1::AcceptRequest {
                    conversation,
                    offer: offer.offer.clone(),
                    ..Default::default()
                };
                ask(self.client(place(&offer.to)).accept(request)).map(drop)
            }
            _ if shown.lease() == LeaseState::Unconfirmed
                || waits_in_vain
                || (is_stopped && self.random.random_ratio(1, 4)) =>
            {
                let who = self.free_person(&shown.driver)?;
                ask(self.client(who).take_over(v1::TakeOverRequest {
                    conversation,
                    ..Default::default()
                }))
                .map(drop)
            }
            _ if is_stopped
                || (shown.state() == TaskState::Running && self.random.random_ratio(1, 40)) =>
            {
                if self.wants_to_finish(&conversation) {
                    ask(self.client(driver).send(v1::SendRequest {
                        conversation: conversation.clone(),
                        text: FINISH.into(),
                        ..Default::default()
                    }));
                }
                let to = if self.random.random_ratio(1, 8) {
                    ""
                } else {
                    NAMES[self.free_person(&shown.driver)?]
                };
                ask(self.client(driver).hand_off(v1::HandOffRequest {
                    conversation,
                    to: to.into(),
                    ..Default::default()
                }))
                .map(drop)
            }
            _ => None,
        }
    }

    fn watch(&mut self, conversation: &str) -> Option<()> {
        let mut watched = self.witness.watched.lock().unwrap();
        let events = watched.entry(conversation.to_owned()).or_default();
        let cursor = Some(v1::Cursor {
            after_seq: events.len() as i64,
            ..Default::default()
        });
        let page = ask(self.client(0).list_events(v1::ListEventsRequest {
            conversation: conversation.into(),
            cursor,
            ..Default::default()
        }))?;
        self.handoffs += handoffs(&page.events);
        events.extend(page.events);
        Some(())
    }

    fn wants_to_finish(&self, conversation: &str) -> bool {
        handoffs(&self.witness.watched.lock().unwrap()[conversation]) >= HANDOFFS_EACH
    }

    fn free_person(&mut self, other_than: &str) -> Option<usize> {
        let mut workers = ask(WorkerServiceClient::new(self.channels[0].clone())
            .list_workers(v1::ListWorkersRequest::default()))?
        .workers;
        workers.retain(|worker| worker.online && !worker.busy && worker.owner != other_than);
        workers
            .choose(&mut self.random)
            .map(|worker| place(&worker.owner))
    }

    fn client(&self, who: usize) -> ConversationServiceClient<Channel> {
        ConversationServiceClient::new(self.channels[who].clone())
    }
}

fn place(name: &str) -> usize {
    NAMES.iter().position(|known| *known == name).unwrap()
}

fn handoffs(events: &[v1::Event]) -> u64 {
    events
        .iter()
        .filter(|event| matches!(event.kind, Some(Kind::Handoff(_))))
        .count() as u64
}
