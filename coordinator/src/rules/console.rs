//! What the console may run, and where.

use relay_proto::{
    Refusal,
    ids::{CommitId, WorkerId},
    v1::{self, ErrorReason},
};

use super::{Conversation, Member, Team, access};

pub struct Run {
    pub worker: WorkerId,
    pub commit: CommitId,
    pub command: String,
    pub is_check: bool,
    pub setup: Option<String>,
}

impl Conversation {
    /// `allowed` is what the grants of the caller's workers list.
    pub fn console_choices(
        &self,
        caller: &Member,
        team: &Team,
        allowed: &[(WorkerId, String)],
    ) -> Vec<v1::ConsoleChoice> {
        let own = team.workers.iter().filter(|worker| {
            worker.is.owner == caller.person && team.require_usable(worker).is_ok()
        });
        let choices = own.flat_map(|worker| {
            let listed = allowed
                .iter()
                .filter(|(id, _)| *id == worker.is.id)
                .map(|(_, command)| command.clone());
            self.terms()
                .check
                .into_iter()
                .chain(listed)
                .map(|command| v1::ConsoleChoice {
                    worker: worker.is.name.clone(),
                    command,
                })
        });
        choices.collect()
    }

    pub fn console_run(
        &self,
        caller: &Member,
        team: &Team,
        allowed: &[(WorkerId, String)],
        wanted: &v1::StartConsoleRunRequest,
    ) -> Result<Run, Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        let (worker, terms) = (
            team.find_worker(&caller.person, &wanted.worker)?,
            self.terms(),
        );
        let name = &worker.is.name;
        if worker.is.owner != caller.person {
            return Err(Refusal::new(
                ErrorReason::NotOwner,
                format!("only its owner runs commands on {name}"),
            )
            .hint("Use a worker of your own"));
        }
        team.require_usable(worker)?;
        let is_check = terms.check.as_ref() == Some(&wanted.command);
        if !is_check && !allowed.contains(&(worker.is.id, wanted.command.clone())) {
            return Err(Refusal::forbidden(
                "that is neither the check nor a command that the grant allows",
            )
            .hint(format!(
                "On its machine, add it with `relay-worker grant {name} {} --allow CMD`",
                team.project
            )));
        }
        if !worker.online {
            return Err(Refusal::wrong_state(format!("{name} is offline"))
                .hint("Run `relay-worker run` on its machine"));
        }
        Ok(Run {
            worker: worker.is.id,
            commit: terms.commit,
            command: wanted.command.clone(),
            is_check,
            setup: terms.setup,
        })
    }
}
