//! A conversation in a database that was restored from a backup. Anything may have happened since, so nothing goes
//! on until a person says so.

use relay_proto::{
    ids::Generation,
    v1::{self, LeaseState, OfferState, StopReason, TaskState, event::Kind},
};

use super::Conversation;

impl Conversation {
    pub fn halt_after_restore(&mut self) {
        self.note("The coordinator was restored from a backup. What happened between that backup and now is not in this transcript.".to_owned());
        if self.lease_state() == LeaseState::Held {
            self.set_lease_state(LeaseState::Unconfirmed);
        }
        self.end_offers(OfferState::Superseded, |_| true);
        // A cancellation was asked for before the backup, and still stands.
        self.task.next.take_if(|next| *next != super::Next::Cancel);
        self.gap = None;
        self.set_reason(StopReason::Restored, String::new());
        if self.lease_state() == LeaseState::Released {
            self.rewrite_context(None, "");
            self.enter(TaskState::Checkpointed, None);
        } else {
            self.enter(TaskState::Pausing, None);
        }
    }

    pub fn note_stand_in(&mut self, worker: &str, generation: Generation) {
        self.note(format!("{worker} has events from before the restore. They are kept apart, as the salvage of generation {generation}."));
    }

    fn note(&mut self, text: String) {
        self.record(Kind::Notice(v1::Notice { text }));
    }
}
