//! A project's people and workers, and which worker a name means.

use relay_proto::{
    Refusal,
    ids::{AccountId, WorkerId},
    v1::{Budget, ErrorReason, Role},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: AccountId,
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub person: Person,
    pub role: Role,
    /// To being offered conversations.
    pub opted_in: bool,
}

impl Member {
    pub(super) fn require_opted_in(&self) -> Result<(), Refusal> {
        let refusal = || {
            Refusal::wrong_state(format!("{} has opted out of requests", self.person.name))
                .hint("Ask someone else. They can still run `relayctl takeover`")
        };
        self.opted_in.then_some(()).ok_or_else(refusal)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkerRef {
    pub id: WorkerId,
    pub name: String,
    pub owner: Person,
}

/// A worker as one project sees it.
#[derive(Clone, Debug)]
pub struct Worker {
    pub is: WorkerRef,
    pub granted: bool,
    pub opted_out: bool,
    pub suspended: bool,
    pub organization: bool,
    /// Set once an admin has approved an organization worker.
    pub budget: Option<Budget>,
    pub online: bool,
    pub busy: bool,
    /// Its login is at a usage limit.
    pub limited: bool,
}

/// A project's members and granted workers, and the caller's other workers.
#[derive(Clone, Debug)]
pub struct Team {
    pub project: String,
    pub members: Vec<Member>,
    pub workers: Vec<Worker>,
}

impl Team {
    pub fn member(&self, account: AccountId) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.person.id == account)
    }

    pub fn granted(&self, id: WorkerId) -> Option<&Worker> {
        self.workers
            .iter()
            .find(|worker| worker.is.id == id && worker.granted)
    }

    /// The personal workers on which this person could run the project, online or not.
    pub fn usable_by(&self, owner: AccountId) -> impl Iterator<Item = &Worker> {
        self.usable()
            .filter(move |worker| worker.is.owner.id == owner && !worker.organization)
    }

    pub fn can_write(&self, person: &Person) -> bool {
        self.member(person.id)
            .is_some_and(|member| member.role != Role::Viewer)
    }

    fn usable(&self) -> impl Iterator<Item = &Worker> {
        self.workers
            .iter()
            .filter(|worker| self.require_usable(worker).is_ok())
    }

    /// The worker written `NAME` or `OWNER/NAME`. A bare name means the caller's own before anyone else's.
    pub fn find_worker(&self, caller: &Person, written: &str) -> Result<&Worker, Refusal> {
        let (owner, name) = written
            .split_once('/')
            .map_or((None, written), |(owner, name)| (Some(owner), name));
        let fits = |worker: &&Worker| {
            worker.is.name == name && owner.is_none_or(|owner| worker.is.owner.name == owner)
        };
        let found: Vec<_> = self.workers.iter().filter(fits).collect();
        match (
            found.iter().find(|worker| worker.is.owner == *caller),
            found.as_slice(),
        ) {
            (Some(worker), _) | (None, [worker]) => Ok(worker),
            (None, []) => Err(Refusal::not_found(format!(
                "no worker named {written:?} is granted to {}",
                self.project
            ))
            .hint("`relayctl worker list` shows the workers that you can see")),
            (None, several) => {
                let names: Vec<_> = several
                    .iter()
                    .map(|worker| format!("{}/{name}", worker.is.owner.name))
                    .collect();
                Err(Refusal::new(
                    ErrorReason::Ambiguous,
                    format!("several people have a worker named {name}"),
                )
                .hint(format!("Write one of: {}", names.join(", "))))
            }
        }
    }

    /// The worker that the caller's yes is for. Every way to start work comes through here, and it returns nobody
    /// else's personal worker, whatever the caller's role.
    pub fn own_worker(
        &self,
        caller: &Person,
        written: &str,
        usual: Option<WorkerId>,
    ) -> Result<&WorkerRef, Refusal> {
        let worker = if written.is_empty() {
            self.default_worker(caller, usual)?
        } else {
            self.find_worker(caller, written)?
        };
        let WorkerRef { name, owner, .. } = &worker.is;
        if owner != caller && !worker.organization {
            return Err(Refusal::new(
                ErrorReason::NotOwner,
                format!(
                    "{name} runs on {0}'s login, so only {0} can start work on it",
                    owner.name
                ),
            )
            .hint(format!(
                "Use a worker of your own, or make an offer with `relayctl handoff CONV --to {}`",
                owner.name
            )));
        }
        self.require_usable(worker)?;
        Ok(&worker.is)
    }

    pub fn require_usable(&self, worker: &Worker) -> Result<(), Refusal> {
        let name = &worker.is.name;
        if !worker.granted {
            return Err(
                Refusal::wrong_state(format!("{name} is not granted to {}", self.project)).hint(
                    format!(
                        "On its machine, run `relay-worker grant {name} {}`",
                        self.project
                    ),
                ),
            );
        }
        if worker.organization && worker.budget.is_none() {
            return Err(Refusal::wrong_state(format!(
                "the organization worker {name} is not approved"
            ))
            .hint(format!(
                "An admin can run `relayctl worker approve {}/{name}`",
                worker.is.owner.name
            )));
        }
        if worker.suspended {
            return Err(Refusal::wrong_state(format!(
                "{name} is suspended, because its owner's account was recovered"
            ))
            .hint(format!("On its machine, run `relay-worker confirm {name}`")));
        }
        if worker.opted_out {
            return Err(Refusal::wrong_state(format!("{name} is opted out"))
                .hint(format!("Its owner can run `relayctl worker opt-in {name}`")));
        }
        Ok(())
    }

    fn default_worker(&self, caller: &Person, usual: Option<WorkerId>) -> Result<&Worker, Refusal> {
        // The organization's tokens are spent by default only where they were, or by someone with no worker at all.
        let has_own = self
            .workers
            .iter()
            .any(|worker| worker.is.owner == *caller && !worker.organization);
        let shared = self
            .usable()
            .filter(|worker| worker.organization && (!has_own || Some(worker.is.id) == usual));
        let usable: Vec<_> = self.usable_by(caller.id).chain(shared).collect();
        let online: Vec<_> = usable
            .iter()
            .copied()
            .filter(|worker| worker.online)
            .collect();
        match (usable.iter().find(|worker| Some(worker.is.id) == usual), usable.as_slice(), online.as_slice()) {
            (Some(worker), _, _) | (_, [worker], _) | (_, _, [worker]) => Ok(worker),
            // Returning one that is not usable lets the refusal say what it lacks.
            (_, [], _) => self.workers.iter().filter(|worker| worker.is.owner == *caller || (worker.organization && Some(worker.is.id) == usual)).max_by_key(|worker| worker.granted).ok_or_else(|| {
                Refusal::not_found("you have no worker").hint(format!(
                    "Run `relay-worker enroll NAME --adapter codex --codex-home ~/.codex`, then `relay-worker grant NAME {}`",
                    self.project
                ))
            }),
            _ => {
                let names: Vec<_> = usable.iter().map(|worker| worker.is.name.as_str()).collect();
                Err(Refusal::new(ErrorReason::Ambiguous, format!("you have several workers granted to {}", self.project))
                    .hint(format!("Choose one with --worker: {}", names.join(", "))))
            }
        }
    }
}
