//! The conversations that wait for the caller.

use relay_proto::{
    ids::short,
    text::one_line,
    v1::{self, LeaseState, TaskState},
};

use crate::{
    client::{Client, all_pages},
    task_status,
};

/// In order of their claim on the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Why {
    Offered,
    /// The caller drives it, and it has stopped.
    Stopped,
    /// Its machine has gone silent.
    Dropped,
}

pub struct Waiting {
    pub why: Why,
    pub conversation: v1::Conversation,
}

/// An empty `project` is all of the caller's.
pub async fn list(client: &Client, project: &str) -> anyhow::Result<Vec<Waiting>> {
    Ok(among(unfinished(client, project).await?, &client.me))
}

pub async fn unfinished(client: &Client, project: &str) -> anyhow::Result<Vec<v1::Conversation>> {
    let request = v1::ListConversationsRequest {
        project: project.to_owned(),
        unfinished_only: true,
        ..Default::default()
    };
    Ok(all_pages!(
        client.conversations().list_conversations,
        request,
        conversations
    )?)
}

pub fn among(unfinished: Vec<v1::Conversation>, me: &str) -> Vec<Waiting> {
    let waits = |conversation: v1::Conversation| {
        let why = if conversation.offers.iter().any(|offer| offer.to == me) {
            Why::Offered
        } else if conversation.lease() == LeaseState::Unconfirmed {
            Why::Dropped
        } else if conversation.state() == TaskState::Checkpointed && conversation.driver == me {
            Why::Stopped
        } else {
            return None;
        };
        Some(Waiting { why, conversation })
    };
    let mut all: Vec<_> = unfinished.into_iter().filter_map(waits).collect();
    all.sort_by_key(|waiting| waiting.why);
    all
}

impl Why {
    pub fn word(self) -> &'static str {
        match self {
            Self::Offered => "offered",
            Self::Stopped => "stopped",
            Self::Dropped => "dropped",
        }
    }
}

impl Waiting {
    pub fn line(&self) -> String {
        let conversation = &self.conversation;
        let standing = match self.why {
            Why::Offered => format!("offered to you by {}", conversation.driver),
            Why::Stopped | Why::Dropped => task_status::summary(conversation),
        };
        format!(
            "{}  {} ({standing})",
            short(&conversation.conversation),
            one_line(&conversation.title, 60)
        )
    }
}
