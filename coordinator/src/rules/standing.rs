//! What a person may do to a conversation, found by trying each rule on a copy, so that no page has rules of its own.

use relay_proto::{
    Refusal,
    v1::{self, Action, TaskState},
};

use super::{Conversation, Handoff, Member, Placement, Policy, Sent, Team, Worker};

impl Conversation {
    pub fn standing(
        &self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
    ) -> v1::GetStandingResponse {
        let full_name = |worker: &Worker| format!("{}/{}", worker.is.owner.name, worker.is.name);
        let mut workers: Vec<_> = team
            .workers
            .iter()
            .filter(|worker| {
                team.own_worker(&caller.person, &full_name(worker), None)
                    .is_ok()
            })
            .collect();
        workers.sort_by_key(|worker| {
            (
                worker.is != self.task.worker,
                worker.organization,
                !worker.online,
            )
        });
        let workers: Vec<_> = workers.into_iter().map(full_name).collect();
        let at = Placement {
            worker: workers.first().map_or("", String::as_str),
            from_last_checkpoint: true,
            check: None,
        };
        let may = |rule: &dyn Fn(&mut Self) -> Result<(), Refusal>| rule(&mut self.clone()).is_ok();
        let hand_to = |to: &str| {
            may(&|it| {
                it.hand_off(
                    caller,
                    team,
                    policy,
                    Handoff {
                        to,
                        note: "",
                        from_last_checkpoint: true,
                    },
                )
            })
        };
        let names = team
            .members
            .iter()
            .map(|member| &member.person.name)
            .chain(&workers);
        let destinations: Vec<_> = names.filter(|name| hand_to(name)).cloned().collect();
        let sent = self.clone().send(
            caller,
            team,
            policy,
            "?",
            if self.task.state.is_finished() {
                at
            } else {
                Placement::default()
            },
        );
        let actions = [
            (Action::Prompt, sent == Ok(Sent::Prompt)),
            (Action::Suggest, sent == Ok(Sent::Suggestion)),
            (
                Action::Pause,
                self.task.state != TaskState::Pausing && may(&|it| it.pause(caller, false)),
            ),
            (Action::Resume, may(&|it| it.resume(caller, team, at, None))),
            (Action::Cancel, may(&|it| it.cancel(caller))),
            (Action::HandOff, !destinations.is_empty()),
            (Action::Withdraw, may(&|it| it.withdraw(caller))),
            (
                Action::Accept,
                may(&|it| it.accept(caller, team, None, at.worker)),
            ),
            (Action::Decline, may(&|it| it.decline(caller, None))),
            (Action::TakeOver, may(&|it| it.take_over(caller, team, at))),
            (
                Action::Archive,
                may(&|it| it.archive(caller, !self.archived)),
            ),
        ];
        let read_only = match self
            .lease
            .as_ref()
            .filter(|lease| lease.state != v1::LeaseState::Released)
        {
            Some(lease) => Some(format!(
                "the agent on {} holds the lease, and a conversation has one writer at a time",
                lease.worker.name
            )),
            None => self
                .require_pushable(caller, self.head.commit, false)
                .err()
                .map(|refusal| refusal.message),
        };
        let actions = actions
            .into_iter()
            .filter(|(_, is_open)| *is_open)
            .map(|(action, _)| action.into())
            .collect();
        v1::GetStandingResponse {
            actions,
            workers,
            destinations,
            read_only,
            stints: Vec::new(),
        }
    }
}
