//! Who is who: the CA, invites and certificates; accounts, projects' members and workers.

mod accounts;
mod authentication;
mod caller;
mod certificates;
mod cluster;
mod invites;
mod issuer;
mod keys;
mod lookup;
mod project_deletion;
mod projects;
mod revocation;
mod service_accounts;
mod sessions;
mod transaction;
mod workers;

pub use self::{
    accounts::Accounts,
    authentication::{Authenticator, Suspended},
    caller::{Caller, Idempotency},
    certificates::{Certificates, Redemption},
    cluster::{open_cluster, require_own_database},
    invites::{IfDisabled, Invites},
    issuer::CertificateIssuer,
    keys::{Keys, fingerprint},
    lookup::{
        find_account, find_any_conversation, find_conversation, find_managed_project,
        find_optional_project, find_project, read_conversation,
    },
    project_deletion::ProjectDeletions,
    projects::{ProjectChange, ProjectView, Projects},
    revocation::{Revocations, RevokedSignal},
    service_accounts::ServiceAccounts,
    sessions::{SESSION_LIFE, Session, Sessions, end_mailed_access},
    transaction::{begin, begin_once},
    workers::{GrantChange, Workers, change_grant},
};
