//! The services that the doors call. `app::wiring` makes them, and no service sees this list.

use crate::{
    checkpoints::{Files, Imports, Packs},
    conversations::{
        Checkouts, Commands, Console, Editor, Images, Leases, Queries, Starts, Streams, WorkerLinks,
    },
    cover::{Gaps, Handoffs, Intake, Links, Messages, Policies, Rota},
    identity::{
        Accounts, Authenticator, Certificates, Invites, Projects, ServiceAccounts, Sessions,
        Workers,
    },
};

#[derive(Clone)]
pub struct Services {
    // Identity.
    pub accounts: Accounts,
    pub authenticator: Authenticator,
    pub certificates: Certificates,
    pub invites: Invites,
    pub projects: Projects,
    pub service_accounts: ServiceAccounts,
    pub sessions: Sessions,
    pub workers: Workers,

    // Checkpoints.
    pub files: Files,
    pub imports: Imports,
    pub packs: Packs,

    // Conversations.
    pub checkouts: Checkouts,
    pub commands: Commands,
    pub console: Console,
    pub editor: Editor,
    pub images: Images,
    pub leases: Leases,
    pub queries: Queries,
    pub starts: Starts,
    pub streams: Streams,
    pub worker_links: WorkerLinks,

    // Cover.
    pub gaps: Gaps,
    pub handoffs: Handoffs,
    pub intake: Intake,
    pub links: Links,
    pub messages: Messages,
    pub policies: Policies,
    pub rota: Rota,
}
