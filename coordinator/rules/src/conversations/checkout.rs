//! Files that come from a person's own checkout, or from an edit by hand.

use jiff::Timestamp;
use relay_types::ids::{CommitId, Seq, short};

use super::{
    commands::UnsavedFiles,
    conversation::Conversation,
    lease::Lease,
    project::Head,
    team::{Member, Team},
    worker::Holder,
};
use crate::{
    events::{Checkpoint, CheckpointKind, EventKind, FileNotes, GitSummary, LeaseState, TaskState},
    identity::{Person, access},
    next_step::{ConversationStep, FilesStep},
    refusal::Refusal,
};

/// A snapshot whose commit has been verified.
#[derive(Clone, Debug)]
pub struct CommittedFiles {
    pub head: Head,
    pub notes: FileNotes,
    pub git: Option<GitSummary>,
    /// How many files differ from the base.
    pub changed_count: i64,
}

/// What a person's edit was made on.
#[derive(Clone, Copy, Debug)]
pub struct PushBase {
    pub commit: CommitId,
    pub unsaved_files: UnsavedFiles,
}

impl CommittedFiles {
    /// Whether that checkpoint has the same files, and any commits that these have.
    pub fn adds_nothing_to(&self, checkpoint: &Checkpoint) -> bool {
        let newest_commit = |git: &Option<GitSummary>| {
            git.as_ref()
                .filter(|git| git.commit_count > 0)
                .map(|git| git.head)
        };
        checkpoint.tree == self.head.tree
            && newest_commit(&self.git)
                .is_none_or(|own| newest_commit(&checkpoint.git) == Some(own))
    }

    /// The files as a checkpoint of this lease.
    pub fn checkpoint(
        &self,
        kind: CheckpointKind,
        lease: &Lease,
        covers_seq: Seq,
        now: Timestamp,
    ) -> Checkpoint {
        Checkpoint {
            commit: self.head.commit,
            tree: self.head.tree,
            kind,
            generation: lease.generation,
            holder: lease.holder.name(),
            driver: lease.driver.name.clone(),
            covers_seq,
            confirmation: None,
            notes: self.notes.clone(),
            git: self.git.clone(),
            changed_count: self.changed_count,
            created_at: now,
        }
    }
}

impl Conversation {
    /// Refuses before any Git work what [`Self::push`] would refuse.
    pub fn require_pushable(&self, caller: &Member, base: PushBase) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        self.require_unarchived()?;
        // Like a suggestion, a teammate's edit must not reach the driver's workspace unasked.
        if !self.task.is_finished() {
            self.require_driver(caller, "send files to")?;
        }
        if let state @ (TaskState::Queued | TaskState::Running | TaskState::Pausing) =
            self.task.state()
        {
            return Err(Refusal::wrong_state(format!(
                "cannot send files while the task is {state}"
            ))
            .next(ConversationStep::PauseFirst(self.id)));
        }
        if base.commit != self.head.commit {
            let message = format!(
                "the conversation has moved on from {} to {}",
                short(base.commit),
                short(self.head.commit)
            );
            return Err(Refusal::wrong_state(message).next(FilesStep::MergeAndPushAgain(self.id)));
        }
        self.require_files_follow(None, base.unsaved_files)
    }

    pub fn push(
        &mut self,
        caller: &Member,
        team: &Team,
        base: PushBase,
        files: CommittedFiles,
    ) -> Result<(), Refusal> {
        self.require_pushable(caller, base)?;
        self.take_files(&caller.person, files);
        if self.task.state() == TaskState::HandoffPending {
            self.renew_offers(team);
        } else {
            self.rewrite_context(None, "");
        }
        Ok(())
    }

    /// The checkpoint that a rule has just added to the transcript, if any.
    pub fn new_checkpoint(&self) -> Option<&Checkpoint> {
        self.changes.kinds().find_map(|kind| match kind {
            EventKind::Checkpoint(checkpoint) => Some(checkpoint),
            _ => None,
        })
    }

    /// Takes a lease, makes the files the head, and releases the lease. Nothing runs under it.
    pub(crate) fn take_files(&mut self, person: &Person, files: CommittedFiles) {
        let lease = self.next_lease(person.clone(), Holder::Checkout(person.clone()));
        self.hold(lease.clone());
        self.head = files.head;
        let checkpoint = files.checkpoint(CheckpointKind::Final, &lease, self.last_seq, self.now);
        self.record(EventKind::Checkpoint(checkpoint));
        self.set_lease_state(LeaseState::Released);
    }
}
