//! A conversation in a database that was restored from a backup. Anything may have happened since,
//! so nothing goes on until a person says so.

use relay_types::ids::Generation;

use super::{
    conversation::Conversation,
    task::{AfterStop, Pace, Phase, Stop},
};
use crate::events::{EventKind, LeaseState, StopReason};

const RESTORED: &str = "The coordinator was restored from a backup. What happened between that \
                        backup and now is not in this transcript.";

impl Conversation {
    pub fn halt_after_restore(&mut self) {
        self.record(EventKind::Notice(RESTORED.to_owned()));
        if self.lease_state() == LeaseState::Held {
            self.set_lease_state(LeaseState::Unconfirmed);
        }
        self.supersede_offers();
        self.gap = None;
        let stop = Stop::from(StopReason::Restored);
        if self.lease_state().is_open() {
            // A cancellation that was asked for before the backup still stands.
            let then = if self.task.is_being_cancelled() {
                AfterStop::Cancel
            } else {
                AfterStop::Rest
            };
            self.enter(
                Phase::Pausing {
                    stop,
                    pace: Pace::AtOnce,
                    then,
                },
                None,
            );
        } else {
            self.enter(Phase::Checkpointed(stop), None);
            self.rewrite_context(None, "");
        }
    }

    pub fn note_stand_in(&mut self, worker: &str, generation: Generation) {
        self.record(EventKind::Notice(format!(
            "{worker} has events from before the restore. They are kept apart, as the salvage of \
             generation {generation}."
        )));
    }
}
