//! A worker as one project sees it, and who can hold a lease.

use relay_types::ids::WorkerId;

use crate::{
    events::HolderName,
    identity::{Budget, Person},
};

#[derive(Clone, Debug)]
pub struct Worker {
    pub id: WorkerId,
    pub name: String,
    pub owner: Person,
    pub status: WorkerStatus,
}

#[derive(Clone, Copy, Debug)]
pub struct WorkerStatus {
    pub granted: bool,
    pub opted_out: bool,
    pub suspended: bool,
    pub payer: Payer,
    pub online: bool,
    /// Every slot has a lease.
    pub busy: bool,
    /// Its login is at a usage limit.
    pub limited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payer {
    Owner,
    /// The budget is set once an admin has approved the worker.
    Organization(Option<Budget>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkerRef {
    pub id: WorkerId,
    pub name: String,
    pub owner: Person,
}

/// What writes a conversation's files under a lease.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Worker(WorkerRef),
    /// That person's own checkout, or their edit in a browser.
    Checkout(Person),
}

impl Payer {
    /// The tokens that a task may still spend. `None` is no limit.
    pub fn allowance(self, spent_by_task: i64) -> Option<i64> {
        match self {
            Self::Owner => None,
            Self::Organization(budget) => budget?.allowance(spent_by_task),
        }
    }
}

impl Worker {
    pub fn reference(&self) -> WorkerRef {
        WorkerRef {
            id: self.id,
            name: self.name.clone(),
            owner: self.owner.clone(),
        }
    }

    /// The name as `OWNER/NAME`.
    pub fn full_name(&self) -> String {
        format!("{}/{}", self.owner.name, self.name)
    }

    pub fn is_organizations(&self) -> bool {
        self.status.payer != Payer::Owner
    }
}

impl Holder {
    pub fn worker_id(&self) -> Option<WorkerId> {
        match self {
            Self::Worker(worker) => Some(worker.id),
            Self::Checkout(_) => None,
        }
    }

    pub fn is_worker(&self, id: WorkerId) -> bool {
        self.worker_id() == Some(id)
    }

    pub fn owner(&self) -> &Person {
        match self {
            Self::Worker(worker) => &worker.owner,
            Self::Checkout(person) => person,
        }
    }

    pub fn name(&self) -> HolderName {
        match self {
            Self::Worker(worker) => HolderName::Worker(worker.name.clone()),
            Self::Checkout(_) => HolderName::Checkout,
        }
    }
}
