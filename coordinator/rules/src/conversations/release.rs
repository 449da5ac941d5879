//! Ending a lease on its worker's word, and what becomes of the task.

use jiff::Timestamp;
use relay_types::{
    ids::{Generation, WorkerId},
    text::one_line,
};

use super::{
    conversation::{CheckRun, Conversation, Stranded},
    lease::Lease,
    project::{Head, Policy},
    task::{Destination, PendingHandoff, Phase, Stop},
    team::Team,
};
use crate::{
    events::{Checkpoint, EventKind, LeaseState, StopReason, TaskState, Terms},
    refusal::Refusal,
};

const MAX_DETAIL_BYTES: usize = 2000;

/// A worker's report that its processes are gone.
#[derive(Clone, Debug)]
pub struct Release {
    /// The worker's number of its last event.
    pub last_event: i64,
    pub end: RunEnd,
    pub detail: String,
    pub resets_at: Option<Timestamp>,
    pub files: ReleasedFiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// The agent finished its turn. Whether that completes the task is for the rules.
    Finished,
    Stopped(StopReason),
}

#[derive(Clone, Debug)]
pub enum ReleasedFiles {
    Saved(Box<Checkpoint>),
    /// The checkpoint failed with this error, and the files stay on the worker.
    Failed(String),
    /// The run ended before it had a workspace.
    Untouched,
}

impl Conversation {
    pub fn release(
        &mut self,
        worker: WorkerId,
        generation: Generation,
        release: Release,
        team: &Team,
        policy: &Policy,
    ) -> Result<(), Refusal> {
        let lease = self.open_lease(worker, generation)?.clone();
        lease.require_stored(release.last_event)?;
        self.take_released_files(worker, &lease, &release.files);
        self.set_lease_state(LeaseState::Released);

        let Some(phase) = self.phase_after(&lease, &release) else {
            self.run_again(lease);
            return Ok(());
        };
        let handoff = match (&phase, &release.files) {
            (_, ReleasedFiles::Failed(_)) => None,
            (Phase::Checkpointed(stop), _) => self.handoff_after(stop.reason, worker, team),
            _ => None,
        };
        self.enter(phase, None);
        self.rewrite_context(None, "");
        if let Some(handoff) = handoff {
            self.carry_out(team, policy, handoff);
        }
        Ok(())
    }

    fn take_released_files(&mut self, worker: WorkerId, lease: &Lease, files: &ReleasedFiles) {
        match files {
            ReleasedFiles::Saved(checkpoint) => {
                self.head = Head {
                    commit: checkpoint.commit,
                    tree: checkpoint.tree,
                };
                self.stranded = None;
                self.record(EventKind::Checkpoint((**checkpoint).clone()));
            }
            ReleasedFiles::Failed(error) => {
                let error = one_line(error, MAX_DETAIL_BYTES);
                self.record(EventKind::Notice(format!(
                    "The checkpoint failed, and the files stay on {}: {error}",
                    lease.holder.name()
                )));
                self.stranded = Some(Stranded { worker, error });
            }
            ReleasedFiles::Untouched => {}
        }
    }

    /// `None` if the task goes on, because a prompt came after the agent's turn had ended.
    fn phase_after(&self, lease: &Lease, release: &Release) -> Option<Phase> {
        let detail = one_line(&release.detail, MAX_DETAIL_BYTES);
        let stop = |reason| Stop {
            reason,
            detail: detail.clone(),
            resets_at: release.resets_at,
        };
        let is_saved = matches!(release.files, ReleasedFiles::Saved(_));
        Some(match release.end {
            _ if self.task.is_being_cancelled() => Phase::Cancelled(stop(StopReason::Requested)),
            RunEnd::Finished | RunEnd::Stopped(StopReason::CheckFailed)
                if self.task.has_pending_prompt() =>
            {
                Phase::Checkpointed(stop(self.task.reason()?))
            }
            RunEnd::Stopped(StopReason::CheckFailed) => {
                Phase::Failed(stop(StopReason::CheckFailed))
            }
            RunEnd::Stopped(reason) => Phase::Checkpointed(stop(reason)),
            RunEnd::Finished if !is_saved => {
                Phase::Checkpointed(stop(StopReason::CheckpointFailed))
            }
            RunEnd::Finished if !self.is_checked(lease) => {
                Phase::Checkpointed(stop(StopReason::CheckUnfinished))
            }
            RunEnd::Finished => match self.current_check() {
                Some(run) if run.exit_code != Some(0) => Phase::Completed {
                    detail: "the files are still those on which the check last did not pass"
                        .to_owned(),
                },
                _ => Phase::Completed { detail },
            },
        })
    }

    /// The owner's consent covered the lease's commands, and not any that the project has gained
    /// since.
    fn run_again(&mut self, lease: Lease) {
        self.rewrite_context(None, "");
        let consent = Terms {
            check: lease.check,
            setup: lease.setup,
            ..self.terms()
        };
        self.enter(
            Phase::Queued {
                consent,
                not_before: None,
            },
            None,
        );
    }

    /// The handoff that the driver asked for, or else the one that the project presets for a usage
    /// limit.
    fn handoff_after(
        &self,
        reason: StopReason,
        from: WorkerId,
        team: &Team,
    ) -> Option<PendingHandoff> {
        if self.task.state() == TaskState::Pausing {
            return self.task.handoff().cloned();
        }
        let to = self
            .project
            .at_limit
            .filter(|_| reason == StopReason::UsageLimit)?;
        if let Destination::Worker(id) = to {
            let worker = team.granted(id)?;
            if id == from || !worker.is_organizations() || team.require_usable(worker).is_err() {
                return None;
            }
        }
        Some(PendingHandoff {
            to,
            note: String::new(),
        })
    }

    fn is_checked(&self, lease: &Lease) -> bool {
        let has_passed = |command: &String| {
            self.current_check()
                .is_some_and(|run| run.command == *command && run.exit_code == Some(0))
        };
        self.head.tree == self.task.first_tree || lease.check.as_ref().is_none_or(has_passed)
    }

    fn current_check(&self) -> Option<&CheckRun> {
        self.last_check.as_ref().filter(|run| !self.is_stale(run))
    }
}
