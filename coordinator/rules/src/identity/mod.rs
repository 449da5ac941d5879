//! Accounts, roles and workers, and who may manage what.

pub mod access;
mod account;
mod audit;
mod funding;
mod git_identity;
mod invite;
mod role;
mod sign_in;
mod storage;
mod usage;

pub use self::{
    account::{Account, AccountKind, Person},
    audit::Act,
    funding::{Funding, Mode, WorkerProfile},
    git_identity::GitIdentity,
    invite::{Enrollment, InviteKind, InviteState, IssuedCertificate, StoredInvite},
    role::Role,
    sign_in::SignInMethod,
    storage::Storage,
    usage::{Budget, Usage},
};
