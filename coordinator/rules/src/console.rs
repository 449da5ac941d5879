//! What the console may run, and where.

use relay_types::ids::{CommitId, WorkerId};

use crate::{
    conversations::{Conversation, Member, Team},
    identity::access,
    next_step::{FilesStep, IdentityStep},
    refusal::{ErrorReason, Refusal},
};

/// A command that a worker's grant lets the console run.
#[derive(Clone, Debug, PartialEq)]
pub struct AllowedCommand {
    pub worker: WorkerId,
    pub command: String,
}

/// A command on a worker, which is named as a person would.
#[derive(Clone, Debug, PartialEq)]
pub struct ConsoleChoice {
    pub worker: String,
    pub command: String,
}

/// A run that the rules have allowed.
#[derive(Clone, Debug, PartialEq)]
pub struct NewConsoleRun {
    pub worker: WorkerId,
    pub commit: CommitId,
    pub command: String,
    pub is_check: bool,
    pub setup: Option<String>,
}

pub fn choices(
    conversation: &Conversation,
    caller: &Member,
    team: &Team,
    allowed: &[AllowedCommand],
) -> Vec<ConsoleChoice> {
    let mut choices = Vec::new();
    for worker in &team.workers {
        if worker.owner != caller.person || team.require_usable(worker).is_err() {
            continue;
        }
        let listed = allowed
            .iter()
            .filter(|allowed| allowed.worker == worker.id)
            .map(|allowed| allowed.command.clone());
        for command in conversation.terms().check.into_iter().chain(listed) {
            choices.push(ConsoleChoice {
                worker: worker.name.clone(),
                command,
            });
        }
    }
    choices
}

pub fn start(
    conversation: &Conversation,
    caller: &Member,
    team: &Team,
    allowed: &[AllowedCommand],
    wanted: &ConsoleChoice,
) -> Result<NewConsoleRun, Refusal> {
    access::require_member(Some(caller.role), &team.project)?;
    let worker = team.find_worker(&caller.person, &wanted.worker)?;
    let name = &worker.name;
    if worker.owner != caller.person {
        return Err(Refusal::new(
            ErrorReason::NotOwner,
            format!("only its owner runs commands on {name}"),
        )
        .hint("Use a worker of your own"));
    }
    team.require_usable(worker)?;
    let terms = conversation.terms();
    let is_check = terms.check.as_ref() == Some(&wanted.command);
    let is_listed = allowed
        .iter()
        .any(|allowed| allowed.worker == worker.id && allowed.command == wanted.command);
    if !is_check && !is_listed {
        return Err(Refusal::forbidden(
            "that is neither the check nor a command that the grant allows",
        )
        .next(FilesStep::AllowCommand {
            worker: name.clone(),
            project: team.project.clone(),
        }));
    }
    if !worker.status.online {
        return Err(
            Refusal::wrong_state(format!("{name} is offline")).next(IdentityStep::RunWorker)
        );
    }
    Ok(NewConsoleRun {
        worker: worker.id,
        commit: terms.commit,
        command: wanted.command.clone(),
        is_check,
        setup: terms.setup,
    })
}
