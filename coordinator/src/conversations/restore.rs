//! What a restore does to conversations.

use relay_rules::{conversations::Conversation, identity::Act};
use relay_store as store;
use relay_store::{Tx, audit::NewEntry};
use relay_types::ids::Epoch;

use super::committer::{lock_conversation, save_conversation};

/// Begins a new epoch, and returns the conversations that it has stopped. `source` is for the audit
/// log.
pub async fn begin_epoch(tx: &mut Tx, source: &str) -> anyhow::Result<Vec<Conversation>> {
    let epoch = Epoch::random();
    store::dump::begin_epoch(tx, epoch).await?;
    NewEntry::new(None, Act::Restored, epoch)
        .detail(source)
        .record(tx)
        .await?;
    let mut stopped = Vec::new();
    for id in store::dump::in_motion(tx).await? {
        let mut conversation = lock_conversation(tx, id).await?;
        conversation.halt_after_restore();
        save_conversation(tx, &conversation).await?;
        stopped.push(conversation);
    }
    Ok(stopped)
}
