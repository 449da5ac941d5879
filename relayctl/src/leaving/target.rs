//! The conversation that a checkout's thread and files are added to.

use std::time::{Duration, SystemTime};

use relay_agents::StoredThread;
use relay_checkouts::Link;
use relay_home::Current;

use crate::client::Client;

#[derive(Clone, Copy, PartialEq)]
pub enum Target<'a> {
    /// The thread's conversation, or else a new one.
    Threads,
    /// The same, unless the checkout has a conversation that is newer than the thread.
    Newest,
    New,
    /// A thread that is no part of it stays behind.
    Only(&'a str),
}

impl Target<'_> {
    /// `None` for a new conversation. The link's thread has no name if only the files are to go.
    pub async fn link(
        self,
        client: &Client,
        thread: Option<&StoredThread>,
        current: Option<&Current>,
    ) -> anyhow::Result<Option<Link>> {
        let link = match thread {
            _ if self == Self::New => return Ok(None),
            Some(thread) => link_of(client, thread, current).await?,
            None => None,
        };
        let files_only = match self {
            Self::Only(id) => Some(id.to_owned()),
            Self::Newest => current
                .filter(|current| thread.is_none_or(|thread| !is_newer(thread, current)))
                .map(|current| current.conversation.to_string()),
            Self::Threads | Self::New => None,
        };
        let linked = link.as_ref().map(|link| &link.conversation.conversation);
        match files_only.filter(|id| linked != Some(id)) {
            Some(id) => Ok(Some(Link::joining(client, &id, "").await?)),
            None => Ok(link),
        }
    }
}

/// Its own conversation, or its parent's, or the one that the person has continued here and still
/// drives.
async fn link_of(
    client: &Client,
    thread: &StoredThread,
    current: Option<&Current>,
) -> anyhow::Result<Option<Link>> {
    let key = thread.key();
    if let Some(own) = Link::of(client, &key).await? {
        return Ok(Some(own));
    }
    if let Some(parent) = thread.parent_key()
        && let Some(parent) = Link::of(client, &parent).await?
    {
        return Ok(Some(
            Link::joining(client, &parent.conversation.conversation, &key).await?,
        ));
    }
    let Some(current) = current.filter(|current| current.has_arrived && is_newer(thread, current))
    else {
        return Ok(None);
    };
    let link = Link::joining(client, &current.conversation.to_string(), &key).await?;
    let conversation = &link.conversation;
    Ok((conversation.driver == client.me && !conversation.state().is_finished()).then_some(link))
}

fn is_newer(thread: &StoredThread, current: &Current) -> bool {
    // Codex gives its times in whole seconds.
    SystemTime::try_from(thread.updated_at)
        .is_ok_and(|used| used + Duration::from_secs(1) > current.since)
}
