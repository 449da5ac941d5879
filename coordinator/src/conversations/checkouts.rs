//! What people send from their own checkouts and agents. Each write is fenced in the transaction
//! that writes, as a worker's is.

use anyhow::Context;
use derive_new::new;
use relay_rules::{
    conversations::{
        AdoptedThread, Conversation, Footing, NewConversation, Observation, Policy, Standing,
        Thread, ThreadPlace, as_observed,
    },
    events::{CheckpointKind, EventKind},
    identity::access,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{Db, Store, news::WaitingNews};
use relay_types::ids::{CommitId, ConversationId, Epoch, Fence, WorkerId};

use super::{
    committer::{Committer, lock_conversation, save_conversation},
    images::require_uploaded,
    starts::{Checkout, read_with_team},
    view::ConversationView,
};
use crate::{
    checkpoints::{Lineage, VerifiedSnapshot, Verifier},
    identity::{Caller, begin, begin_once, find_conversation, find_project},
};

#[derive(Clone, new)]
pub struct Checkouts {
    store: Store,
    verifier: Verifier,
    committer: Committer,
    policy: Policy,
    epoch: Epoch,
}

/// What is new in one thread, with its checkout's files.
pub struct ThreadUpdate {
    /// Empty if there are only files.
    pub thread: String,
    /// How much of the thread the caller takes to have been sent.
    pub after: ThreadPlace,
    pub through: ThreadPlace,
    pub events: Vec<EventKind>,
    pub checkout: Checkout,
    pub standing: Standing,
}

/// What to do if a thread that is to open a conversation has one already.
#[derive(Clone, Copy, PartialEq)]
pub enum IfKnown {
    Refuse,
    StartOver,
}

impl Checkouts {
    pub fn lease_term(&self) -> std::time::Duration {
        self.policy.lease_term
    }

    pub async fn thread(&self, caller: &Caller, name: &str) -> anyhow::Result<Option<Thread>> {
        let mut db = self.store.connection().await?;
        Ok(store::threads::get(&mut db, caller.account.id, name).await?)
    }

    pub async fn threads(&self, caller: &Caller, prefix: &str) -> anyhow::Result<Vec<Thread>> {
        let mut db = self.store.connection().await?;
        let id = find_conversation(&mut db, caller, prefix).await?;
        Ok(store::threads::of_conversation(&mut db, caller.account.id, id).await?)
    }

    pub async fn take_news(&self, caller: &Caller) -> anyhow::Result<Vec<WaitingNews>> {
        let mut db = self.store.connection().await?;
        Ok(store::news::take(&mut db, caller.account.id).await?)
    }

    pub async fn link(
        &self,
        caller: &Caller,
        prefix: &str,
        name: &str,
        commit: CommitId,
    ) -> anyhow::Result<()> {
        let mut tx = begin(&self.store, caller).await?;
        let id = find_conversation(&mut tx, caller, prefix).await?;
        let known = store::threads::lock(&mut tx, caller.account.id, name).await?;
        let thread = Thread {
            commit,
            ..Thread::of(known, name, id, commit)?
        };
        save_thread(&mut tx, caller, &thread).await?;
        Ok(tx.commit().await?)
    }

    pub async fn open(
        &self,
        caller: &Caller,
        project: &str,
        update: ThreadUpdate,
        if_known: IfKnown,
    ) -> anyhow::Result<ConversationView> {
        let found = find_project(
            &mut *self.store.connection().await?,
            &caller.account,
            project,
        )
        .await?;
        access::require_member(found.role, project)?;
        let commit = update.checkout.commit;
        let base = self
            .verifier
            .starting_point(found.project.id, commit)
            .await?;
        let lineage = Lineage {
            project: found.project.id,
            first: commit,
            base: commit,
        };
        let verified = self
            .verify(caller, lineage, update.checkout)
            .await?
            .ok_or_else(no_snapshot)?;

        let write = begin_once(&self.store, caller).await?;
        let id = ConversationId(write.id);
        if let Some(mut tx) = write.tx {
            let known = store::threads::lock(&mut tx, caller.account.id, &update.thread).await?;
            let known = known.filter(|_| if_known == IfKnown::Refuse);
            let mut thread = Thread::of(known, &update.thread, id, commit)?;
            let new = NewConversation {
                id,
                project: found.project,
                base,
                now: store::cluster::now(&mut tx).await?,
            };
            let team = store::teams::load(&mut tx, &new.project, None).await?;
            let member = team.require_member(caller.account.id)?;
            let adopted = AdoptedThread::new(update.events, update.standing);
            let mut conversation =
                Conversation::adopt(new, adopted, verified.files.clone(), member, &self.policy)?;
            require_uploaded(&mut tx, &conversation).await?;
            store::workers::ensure_checkout(&mut tx, caller.account.id).await?;
            let checkpoint = conversation
                .new_checkpoint()
                .context("find the checkpoint")?;
            verified.keep(&mut tx, &conversation, checkpoint).await?;
            // The thread's row needs the conversation's, and a conversation is saved with one lease
            // at a time.
            save_conversation(&mut tx, &conversation).await?;
            self.committer.count(&conversation);
            conversation = lock_conversation(&mut tx, id).await?;
            if update.standing == Standing::Running {
                let footing = Footing {
                    base: conversation.head.commit,
                    generation: thread.generation,
                };
                let begun = Observation {
                    events: Vec::new(),
                    files: None,
                    standing: Standing::Running,
                };
                conversation.observe(member, &team, &self.policy, footing, begun)?;
            }
            thread.note_sent(update.through, &conversation);
            save_thread(&mut tx, caller, &thread).await?;
            self.committer
                .commit_and_wake("open", tx, &conversation, &team)
                .await?;
        }
        ConversationView::read(&self.store, caller, &id.to_string()).await
    }

    pub async fn extend(
        &self,
        caller: &Caller,
        prefix: &str,
        update: ThreadUpdate,
    ) -> anyhow::Result<ConversationView> {
        let (before, team) = read_with_team(&self.store, caller, prefix).await?;
        let base = update.checkout.commit;
        let known = self.thread(caller, &update.thread).await?;
        let known = Thread::of(known, &update.thread, before.id, base)?;
        known.require_sent(update.after)?;
        before.require_observable(
            team.require_member(caller.account.id)?,
            Footing {
                base,
                generation: known.generation,
            },
        )?;
        let verified = self
            .verify(caller, lineage(&before, base), update.checkout)
            .await?;

        if let Some(mut tx) = begin_once(&self.store, caller).await?.tx {
            let known = store::threads::lock(&mut tx, caller.account.id, &update.thread).await?;
            let mut thread = Thread::of(known, &update.thread, before.id, base)?;
            thread.require_sent(update.after)?;
            let mut conversation = lock_conversation(&mut tx, before.id).await?;
            let team = store::teams::load(&mut tx, &conversation.project, None).await?;
            let observation = Observation {
                events: update.events,
                files: verified.as_ref().map(|verified| verified.files.clone()),
                standing: update.standing,
            };
            let member = team.require_member(caller.account.id)?;
            let footing = Footing {
                base,
                generation: thread.generation,
            };
            let checkpoint =
                conversation.observe(member, &team, &self.policy, footing, observation)?;
            require_uploaded(&mut tx, &conversation).await?;
            store::workers::ensure_checkout(&mut tx, caller.account.id).await?;
            if let Some((verified, checkpoint)) = verified.zip(checkpoint) {
                verified.keep(&mut tx, &conversation, &checkpoint).await?;
            }
            thread.note_sent(update.through, &conversation);
            save_thread(&mut tx, caller, &thread).await?;
            self.committer
                .commit_and_wake("observe", tx, &conversation, &team)
                .await?;
            self.verifier.prepare_for_next(&conversation);
        }
        ConversationView::read(&self.store, caller, prefix).await
    }

    /// Keeps the work of a checkout that the conversation has moved on from apart.
    pub async fn salvage(
        &self,
        caller: &Caller,
        prefix: &str,
        update: ThreadUpdate,
    ) -> anyhow::Result<ConversationView> {
        let (before, team) = read_with_team(&self.store, caller, prefix).await?;
        let member = team.require_member(caller.account.id)?;
        access::require_member(Some(member.role), &team.project)?;
        let base = update.checkout.commit;
        let verified = self
            .verify(caller, lineage(&before, base), update.checkout)
            .await?
            .ok_or_else(no_snapshot)?;
        let observed = |kind| as_observed(kind, &member.person, &self.policy);
        let kinds = update
            .events
            .into_iter()
            .map(observed)
            .collect::<Result<_, _>>()?;

        if let Some(mut tx) = begin_once(&self.store, caller).await?.tx {
            let id = before.id;
            let known = store::threads::lock(&mut tx, caller.account.id, &update.thread).await?;
            let mut thread = Thread::of(known, &update.thread, id, base)?;
            let mut conversation = lock_conversation(&mut tx, id).await?;
            conversation.require_unarchived()?;
            store::workers::ensure_checkout(&mut tx, caller.account.id).await?;
            let lost = Fence {
                conversation: id,
                generation: thread.generation,
                epoch: self.epoch,
            };
            let stand_in =
                store::leases::stand_in(&mut tx, lost, WorkerId(caller.account.id.0), 0).await?;
            let mut lease = store::leases::get(&mut tx, id, stand_in.generation)
                .await?
                .context("load the lease")?;
            let kinds = thread.note_salvaged(update.through, kinds);
            let events = lease.number_salvage(kinds, conversation.now);
            store::events::insert_salvage(&mut tx, id, lease.generation, &events).await?;
            let named = relay_rules::images::stored_in(events.iter().map(|event| &event.kind));
            store::images::keep(&mut tx, conversation.project.id, &named).await?;
            store::leases::save(&mut tx, id, &lease).await?;

            let files = &verified.files;
            let stored =
                store::checkpoints::with_tree(&mut tx, id, lease.generation, files.head.tree)
                    .await?;
            if !stored.iter().any(|kept| files.adds_nothing_to(kept)) {
                let checkpoint =
                    files.checkpoint(CheckpointKind::Salvage, &lease, 0, conversation.now);
                verified.keep(&mut tx, &conversation, &checkpoint).await?;
                conversation.keep_salvage(checkpoint);
            }

            save_thread(&mut tx, caller, &thread).await?;
            self.committer.commit("salvage", tx, &conversation).await?;
        }
        ConversationView::read(&self.store, caller, prefix).await
    }

    async fn verify(
        &self,
        caller: &Caller,
        lineage: Lineage,
        checkout: Checkout,
    ) -> anyhow::Result<Option<VerifiedSnapshot>> {
        match checkout.snapshot {
            Some(snapshot) => Ok(Some(
                self.verifier
                    .verify_snapshot(caller, lineage, snapshot)
                    .await?,
            )),
            None => Ok(None),
        }
    }
}

fn lineage(conversation: &Conversation, base: CommitId) -> Lineage {
    Lineage {
        project: conversation.project.id,
        first: conversation.base,
        base,
    }
}

async fn save_thread(db: &mut Db, caller: &Caller, thread: &Thread) -> sqlx::Result<()> {
    if thread.name.is_empty() {
        return Ok(());
    }
    store::threads::save(db, caller.account.id, thread).await
}

fn no_snapshot() -> Refusal {
    Refusal::invalid("the snapshot is missing")
}
