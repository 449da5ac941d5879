//! A project's people and workers, and which worker a name means.

use relay_types::ids::{AccountId, WorkerId};

use super::worker::{Payer, Worker};
use crate::{
    identity::{Person, Role, access},
    next_step::{ConversationStep, IdentityStep},
    refusal::{ErrorReason, Refusal},
};

/// A project's members and granted workers, and the caller's other workers.
#[derive(Clone, Debug)]
pub struct Team {
    pub project: String,
    pub members: Vec<Member>,
    pub workers: Vec<Worker>,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub person: Person,
    pub role: Role,
    /// Whether they may be offered conversations.
    pub opted_in: bool,
}

impl Member {
    pub(crate) fn require_opted_in(&self) -> Result<(), Refusal> {
        if self.opted_in {
            return Ok(());
        }
        Err(
            Refusal::wrong_state(format!("{} has opted out of requests", self.person.name))
                .next(ConversationStep::AskSomeoneElse),
        )
    }
}

impl Team {
    pub fn member(&self, account: AccountId) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.person.id == account)
    }

    pub fn require_member(&self, account: AccountId) -> Result<&Member, Refusal> {
        self.member(account)
            .ok_or_else(|| access::not_a_member(&self.project))
    }

    pub fn can_write(&self, person: &Person) -> bool {
        self.member(person.id)
            .is_some_and(|member| member.role.can_write())
    }

    pub fn granted(&self, id: WorkerId) -> Option<&Worker> {
        self.workers
            .iter()
            .find(|worker| worker.id == id && worker.status.granted)
    }

    /// The personal workers on which this person could run the project, online or not.
    pub fn usable_by(&self, owner: AccountId) -> impl Iterator<Item = &Worker> {
        self.usable()
            .filter(move |worker| worker.owner.id == owner && !worker.is_organizations())
    }

    /// The worker written `NAME` or `OWNER/NAME`. A bare name means the caller's own before anyone
    /// else's.
    pub fn find_worker(&self, caller: &Person, written: &str) -> Result<&Worker, Refusal> {
        let fits = |worker: &&Worker| worker.name == written || worker.full_name() == written;
        let found: Vec<_> = self.workers.iter().filter(fits).collect();
        if let Some(own) = found.iter().find(|worker| worker.owner == *caller) {
            return Ok(own);
        }
        match found.as_slice() {
            [worker] => Ok(worker),
            [] => Err(Refusal::not_found(format!(
                "no worker named {written:?} is granted to {}",
                self.project
            ))
            .next(IdentityStep::ListVisibleWorkers)),
            several => {
                let names: Vec<_> = several.iter().map(|worker| worker.full_name()).collect();
                let message = format!("several people have a worker named {written}");
                Err(Refusal::new(ErrorReason::Ambiguous, message)
                    .hint(format!("Write one of: {}", names.join(", "))))
            }
        }
    }

    /// The worker that the caller's consent is for. Every way to start work comes through here, and
    /// it returns nobody else's personal worker, whatever the caller's role.
    pub fn own_worker(
        &self,
        caller: &Person,
        written: &str,
        usual: Option<WorkerId>,
    ) -> Result<&Worker, Refusal> {
        let worker = match written {
            "" => self.default_worker(caller, usual)?,
            name => self.find_worker(caller, name)?,
        };
        if worker.owner != *caller && !worker.is_organizations() {
            let owner = worker.owner.name.clone();
            let message = format!(
                "{} runs on {owner}'s login, so only {owner} can start work on it",
                worker.name
            );
            return Err(Refusal::new(ErrorReason::NotOwner, message)
                .next(ConversationStep::OfferInstead { owner }));
        }
        self.require_usable(worker)?;
        Ok(worker)
    }

    pub fn require_usable(&self, worker: &Worker) -> Result<(), Refusal> {
        let name = &worker.name;
        let refuse =
            |message: String, step: IdentityStep| Err(Refusal::wrong_state(message).next(step));
        if !worker.status.granted {
            return refuse(
                format!("{name} is not granted to {}", self.project),
                IdentityStep::GrantWorker {
                    worker: name.clone(),
                    project: self.project.clone(),
                },
            );
        }
        if worker.status.payer == Payer::Organization(None) {
            return refuse(
                format!("the organization worker {name} is not approved"),
                IdentityStep::ApproveWorker {
                    owner: worker.owner.name.clone(),
                    worker: name.clone(),
                },
            );
        }
        if worker.status.suspended {
            return refuse(
                format!("{name} is suspended, because its owner's account was recovered"),
                IdentityStep::ConfirmWorker {
                    worker: name.clone(),
                },
            );
        }
        if worker.status.opted_out {
            return refuse(
                format!("{name} is opted out"),
                IdentityStep::OptWorkerIn {
                    worker: name.clone(),
                },
            );
        }
        Ok(())
    }

    fn usable(&self) -> impl Iterator<Item = &Worker> {
        self.workers
            .iter()
            .filter(|worker| self.require_usable(worker).is_ok())
    }

    fn default_worker(&self, caller: &Person, usual: Option<WorkerId>) -> Result<&Worker, Refusal> {
        let is_usual = |worker: &Worker| Some(worker.id) == usual;
        // By default the organization pays only where it did before, or for someone with no worker
        // at all.
        let has_own = self
            .workers
            .iter()
            .any(|worker| worker.owner == *caller && !worker.is_organizations());
        let shared = self
            .usable()
            .filter(|worker| worker.is_organizations() && (!has_own || is_usual(worker)));
        let usable: Vec<_> = self.usable_by(caller.id).chain(shared).collect();
        if let Some(worker) = usable.iter().find(|worker| is_usual(worker)) {
            return Ok(worker);
        }
        let online: Vec<_> = usable
            .iter()
            .copied()
            .filter(|worker| worker.status.online)
            .collect();
        match (usable.as_slice(), online.as_slice()) {
            ([worker], _) | (_, [worker]) => Ok(worker),
            // Returning one that is not usable lets the refusal say what it lacks.
            ([], _) => self
                .workers
                .iter()
                .filter(|worker| {
                    worker.owner == *caller || (worker.is_organizations() && is_usual(worker))
                })
                .max_by_key(|worker| worker.status.granted)
                .ok_or_else(|| {
                    Refusal::not_found("you have no worker").next(IdentityStep::EnrollWorker {
                        project: self.project.clone(),
                    })
                }),
            _ => {
                let names = usable.iter().map(|worker| worker.name.clone()).collect();
                let message = format!("you have several workers granted to {}", self.project);
                Err(Refusal::new(ErrorReason::Ambiguous, message)
                    .next(ConversationStep::ChooseWorker { names }))
            }
        }
    }
}
