//! Starting a conversation, and taking in files from a person's checkout.

use anyhow::Context;
use derive_new::new;
use relay_rules::{
    conversations::{
        AdoptedThread, Conversation, FirstTask, NewConversation, Policy, PushBase, Team,
    },
    identity::access,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{Db, Store};
use relay_types::ids::{CommitId, ConversationId};

use super::{
    committer::{Committer, lock_conversation, require_room},
    images::require_uploaded,
    scheduler::Scheduler,
    view::ConversationView,
};
use crate::{
    checkpoints::{Lineage, Snapshot, VerifiedSnapshot, Verifier},
    identity::{Caller, begin_once, find_project, read_conversation},
};

#[derive(Clone, new)]
pub struct Starts {
    store: Store,
    verifier: Verifier,
    committer: Committer,
    scheduler: Scheduler,
    policy: Policy,
}

/// A person's own checkout.
pub struct Checkout {
    /// What its work stands on, which the project has.
    pub commit: CommitId,
    /// Its work, on top of that.
    pub snapshot: Option<Snapshot>,
}

/// What a new conversation begins with.
pub enum Beginning<'a> {
    Task(FirstTask<'a>),
    Thread(AdoptedThread),
}

impl Starts {
    /// With no `checkout`, it starts from the project's commit.
    pub async fn start(
        &self,
        caller: &Caller,
        project: &str,
        beginning: Beginning<'_>,
        checkout: Option<Checkout>,
    ) -> anyhow::Result<ConversationView> {
        let found = find_project(
            &mut *self.store.connection().await?,
            &caller.account,
            project,
        )
        .await?;
        access::require_member(found.role, project)?;
        let mut base = found.base;
        let mut verified = None;
        if let Some(Checkout { commit, snapshot }) = checkout {
            let project = found.project.id;
            base = self.verifier.starting_point(project, commit).await?;
            let lineage = Lineage {
                project,
                first: commit,
                base: commit,
            };
            if let Some(snapshot) = snapshot {
                verified = Some(
                    self.verifier
                        .verify_snapshot(caller, lineage, snapshot)
                        .await?,
                );
            }
        }

        let write = begin_once(&self.store, caller).await?;
        let id = ConversationId(write.id);
        if let Some(mut tx) = write.tx {
            let new = NewConversation {
                id,
                project: found.project,
                base,
                now: store::cluster::now(&mut tx).await?,
            };
            let team = store::teams::load(&mut tx, &new.project, Some(caller.account.id)).await?;
            let member = team.require_member(caller.account.id)?;
            let files = verified.as_ref().map(|verified| verified.files.clone());
            let mut conversation = match beginning {
                Beginning::Task(first) => {
                    Conversation::start(new, first, files, member, &team, &self.policy)?
                }
                Beginning::Thread(thread) => {
                    let files = files.ok_or_else(|| Refusal::invalid("the checkout is missing"))?;
                    Conversation::adopt(new, thread, files, member, &self.policy)?
                }
            };
            require_room(&mut tx, &mut conversation, &self.policy).await?;
            require_uploaded(&mut tx, &conversation).await?;
            if let Some(verified) = verified {
                keep_files(&mut tx, caller, verified, &conversation).await?;
            }
            self.committer
                .commit_and_wake("open", tx, &conversation, &team)
                .await?;
            self.scheduler.dispatch(&conversation).await;
        }
        ConversationView::read(&self.store, caller, &id.to_string()).await
    }

    /// Makes a person's own edit the newest checkpoint.
    pub async fn push(
        &self,
        caller: &Caller,
        prefix: &str,
        base: PushBase,
        snapshot: Snapshot,
    ) -> anyhow::Result<ConversationView> {
        let (before, team) = read_with_team(&self.store, caller, prefix).await?;
        // If it is the head already, the reply to an earlier try was lost.
        if snapshot.commit != before.head.commit || snapshot.commit == base.commit {
            before.require_pushable(team.require_member(caller.account.id)?, base)?;
            let lineage = Lineage {
                project: before.project.id,
                first: before.base,
                base: base.commit,
            };
            let verified = self
                .verifier
                .verify_snapshot(caller, lineage, snapshot)
                .await?;
            self.commit_push(caller, before.id, base, verified).await?;
        }
        ConversationView::read(&self.store, caller, prefix).await
    }

    async fn commit_push(
        &self,
        caller: &Caller,
        id: ConversationId,
        base: PushBase,
        verified: VerifiedSnapshot,
    ) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let mut conversation = lock_conversation(&mut tx, id).await?;
        let team = store::teams::load(&mut tx, &conversation.project, None).await?;
        let member = team.require_member(caller.account.id)?;
        conversation.push(member, &team, base, verified.files.clone())?;
        keep_files(&mut tx, caller, verified, &conversation).await?;
        self.committer
            .commit_and_wake("push", tx, &conversation, &team)
            .await
    }
}

/// Takes a first look with no lock, to spare the Git work where the write will be refused anyway.
pub(super) async fn read_with_team(
    store: &Store,
    caller: &Caller,
    prefix: &str,
) -> anyhow::Result<(Conversation, Team)> {
    let mut tx = store.snapshot().await?;
    let conversation = read_conversation(&mut tx, caller, prefix).await?;
    let team = store::teams::load(&mut tx, &conversation.project, None).await?;
    tx.commit().await?;
    Ok((conversation, team))
}

async fn keep_files(
    db: &mut Db,
    caller: &Caller,
    verified: VerifiedSnapshot,
    conversation: &Conversation,
) -> anyhow::Result<()> {
    store::workers::ensure_checkout(db, caller.account.id).await?;
    let checkpoint = conversation
        .new_checkpoint()
        .context("find the checkout's checkpoint")?;
    verified.keep(db, conversation, checkpoint).await
}
