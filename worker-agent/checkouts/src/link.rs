//! The conversation that a thread belongs to, and how much of the thread that has.

use relay_proto::v1::{self, TaskState};

use crate::{call, client::Client, transcript::Place};

pub struct Link {
    pub conversation: v1::Conversation,
    /// With only its name, if it has not been sent before.
    pub thread: v1::Thread,
    /// Where its new entries begin.
    pub from: Place,
}

impl Link {
    /// `None` if the thread has no conversation.
    pub async fn of(client: &Client, key: &str) -> anyhow::Result<Option<Self>> {
        let request = v1::GetThreadRequest {
            thread: key.to_owned(),
        };
        let Some(thread) = call!(client.checkouts().get_thread, request)?.thread else {
            return Ok(None);
        };
        let mut link = Self {
            conversation: client.conversation(&thread.conversation).await?,
            from: thread.sent.into(),
            thread,
        };
        // What was kept apart joins the transcript once its owner drives again.
        if !link.may_write(&client.me) {
            link.from = link.after_salvage();
        }
        Ok(Some(link))
    }

    /// For a thread that joins a conversation. If it is a fork, what its parent has sent is not
    /// new. An empty `key` stands for no thread.
    pub async fn joining(client: &Client, conversation: &str, key: &str) -> anyhow::Result<Self> {
        let request = v1::ListThreadsRequest {
            conversation: conversation.to_owned(),
        };
        let others = call!(client.checkouts().list_threads, request)?.threads;
        Ok(Self {
            conversation: client.conversation(conversation).await?,
            thread: v1::Thread {
                thread: key.to_owned(),
                ..Default::default()
            },
            from: others
                .iter()
                .map(|other| other.sent.into())
                .max()
                .unwrap_or_default(),
        })
    }

    /// Where more salvage begins.
    pub fn after_salvage(&self) -> Place {
        self.from.max(self.thread.salvaged.into())
    }

    pub fn holds_the_lease(&self) -> bool {
        self.thread.lease_base.is_some()
    }

    /// Whether the coordinator would take its events, given the newest files.
    pub fn may_write(&self, me: &str) -> bool {
        match self.conversation.state() {
            _ if self.holds_the_lease() => true,
            TaskState::Checkpointed | TaskState::HandoffPending => self.conversation.driver == me,
            state => state.is_finished(),
        }
    }
}
