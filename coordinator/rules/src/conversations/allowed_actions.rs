//! What a person may do to a conversation. Each rule is tried on a copy, so no page has rules of
//! its own.

use super::{
    archive::Archiving,
    checkout::PushBase,
    commands::{Placement, Sent, UnsavedFiles},
    conversation::Conversation,
    handoff::HandoffRequest,
    project::Policy,
    task::Pace,
    team::{Member, Team},
    worker::Worker,
};
use crate::{events::TaskState, refusal::Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Prompt,
    Suggest,
    Pause,
    Resume,
    Cancel,
    HandOff,
    Withdraw,
    Accept,
    Decline,
    TakeOver,
    /// Or bring it back, if it is archived.
    Archive,
}

#[derive(Clone, Debug)]
pub struct AllowedActions {
    pub actions: Vec<Action>,
    /// The workers on which the caller could run it, as `OWNER/NAME`, the likeliest first.
    pub workers: Vec<String>,
    /// The accounts and workers to which the caller could hand it.
    pub destinations: Vec<String>,
    /// Why the caller cannot edit its files, if they cannot.
    pub read_only: Option<String>,
    /// Whether the caller can leave a suggestion on purpose, whatever a message would become.
    pub may_suggest: bool,
    pub may_rename: bool,
    pub may_delete: bool,
}

impl Conversation {
    pub fn allowed_actions(&self, caller: &Member, team: &Team, policy: &Policy) -> AllowedActions {
        let workers = self.workers_for(caller, team);
        let unsaved_files = UnsavedFiles::LeaveBehind;
        let placement = Placement {
            worker: workers.first().map_or("", String::as_str),
            unsaved_files,
            check: None,
        };
        let may = |rule: &dyn Fn(&mut Self) -> Result<(), Refusal>| rule(&mut self.clone()).is_ok();
        let may_hand_to = |to: &&String| {
            let request = HandoffRequest {
                to,
                note: "",
                unsaved_files,
            };
            may(&|copy| copy.hand_off(caller, team, policy, request))
        };
        let accounts = team.members.iter().map(|member| &member.person.name);
        let destinations: Vec<_> = accounts
            .chain(&workers)
            .filter(may_hand_to)
            .cloned()
            .collect();
        let new_task = if self.task.is_finished() {
            placement
        } else {
            Placement::default()
        };
        let sent = self
            .clone()
            .send(caller, team, policy, "?".into(), new_task);
        let is_pausing = self.task.state() == TaskState::Pausing;
        let tried = [
            (Action::Prompt, sent == Ok(Sent::Prompt)),
            (Action::Suggest, sent == Ok(Sent::Suggestion)),
            (
                Action::Pause,
                !is_pausing && may(&|copy| copy.pause(caller, Pace::AtOnce)),
            ),
            (
                Action::Resume,
                may(&|copy| copy.resume(caller, team, placement, None)),
            ),
            (Action::Cancel, may(&|copy| copy.cancel(caller))),
            (Action::HandOff, !destinations.is_empty()),
            (Action::Withdraw, may(&|copy| copy.withdraw(caller))),
            (
                Action::Accept,
                may(&|copy| copy.accept(caller, team, None, placement.worker)),
            ),
            (Action::Decline, may(&|copy| copy.decline(caller, None))),
            (
                Action::TakeOver,
                may(&|copy| copy.take_over(caller, team, placement)),
            ),
            (
                Action::Archive,
                may(&|copy| copy.archive(caller, Archiving::PutAway)),
            ),
        ];
        let actions = tried
            .into_iter()
            .filter_map(|(action, is_allowed)| is_allowed.then_some(action));
        AllowedActions {
            actions: actions.collect(),
            workers,
            destinations,
            read_only: self.why_read_only(caller),
            may_suggest: may(&|copy| copy.suggest(caller, policy, "?")),
            may_rename: self.require_may_rename(caller).is_ok(),
            may_delete: self.purge_at.is_none() && may(&|copy| copy.delete(caller, policy)),
        }
    }

    fn workers_for(&self, caller: &Member, team: &Team) -> Vec<String> {
        let is_usable = |worker: &&Worker| {
            team.own_worker(&caller.person, &worker.full_name(), None)
                .is_ok()
        };
        let mut workers: Vec<_> = team.workers.iter().filter(is_usable).collect();
        workers.sort_by_key(|worker| {
            (
                !self.task.holder.is_worker(worker.id),
                worker.is_organizations(),
                !worker.status.online,
            )
        });
        workers.into_iter().map(Worker::full_name).collect()
    }

    fn why_read_only(&self, caller: &Member) -> Option<String> {
        if let Some(lease) = &self.lease
            && lease.state.is_open()
        {
            return Some(format!(
                "the agent on {} holds the lease, and a conversation has one writer at a time",
                lease.holder.name()
            ));
        }
        let base = PushBase {
            commit: self.head.commit,
            unsaved_files: UnsavedFiles::Refuse,
        };
        Some(self.require_pushable(caller, base).err()?.message)
    }
}
