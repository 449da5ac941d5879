//! Which conversation a caller means. Those of other projects are hidden, even from an admin.

use anyhow::Context;
use relay_proto::{
    Refusal,
    ids::{AccountId, ConversationId, WorkerId, prefix_range},
    v1::ErrorReason,
};

use crate::{
    coordinator::Call,
    rules::Conversation,
    store::{self, Db},
};

/// The conversation whose id begins with `prefix`, among those that the caller may read.
pub async fn find_conversation(
    db: &mut Db,
    call: &Call,
    prefix: &str,
) -> anyhow::Result<ConversationId> {
    find(db, Some(call.account.id), call.worker, prefix).await
}

/// The same among all conversations, for the operator.
pub async fn find_any_conversation(db: &mut Db, prefix: &str) -> anyhow::Result<ConversationId> {
    find(db, None, None, prefix).await
}

async fn find(
    db: &mut Db,
    account: Option<AccountId>,
    worker: Option<WorkerId>,
    prefix: &str,
) -> anyhow::Result<ConversationId> {
    let found = match prefix_range(prefix) {
        Some((low, high)) => {
            store::conversations::visible_between(
                db,
                account,
                worker,
                (ConversationId(low), ConversationId(high)),
            )
            .await?
        }
        None => Vec::new(),
    };
    match found.as_slice() {
        [id] => Ok(*id),
        [] => Err(Refusal::not_found(format!(
            "{} no conversation {prefix:?}",
            if account.is_some() {
                "your projects have"
            } else {
                "there is"
            }
        ))
        .hint("See `relayctl list`")
        .into()),
        _ => Err(Refusal::new(
            ErrorReason::Ambiguous,
            format!("several conversations begin with {prefix:?}"),
        )
        .hint("Give more of the id")
        .into()),
    }
}

pub async fn read_conversation(
    db: &mut Db,
    call: &Call,
    prefix: &str,
) -> anyhow::Result<Conversation> {
    let id = find_conversation(db, call, prefix).await?;
    store::conversations::load(db, id)
        .await?
        .context("load the conversation")
}
