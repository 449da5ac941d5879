//! The services that the doors call. `app::wiring` makes them, and no service sees this list.

use crate::{
    checkpoints::{Files, Imports, Packs},
    conversations::{
        Checkouts, Commands, Console, Editor, Images, Leases, Overview, Queries, Search, Starts,
        Streams, Timelines, WorkerLinks,
    },
    cover::{Calendars, Gaps, Handoffs, Intake, Links, Messages, Policies, Rota, Staffing},
    identity::{
        Accounts, Authenticator, Certificates, Invites, ProjectDeletions, Projects,
        ServiceAccounts, Sessions, Workers,
    },
    tunnels::Tunnels,
};

#[derive(Clone)]
pub struct Services {
    // Identity.
    pub accounts: Accounts,
    pub authenticator: Authenticator,
    pub certificates: Certificates,
    pub invites: Invites,
    pub project_deletions: ProjectDeletions,
    pub projects: Projects,
    pub service_accounts: ServiceAccounts,
    pub sessions: Sessions,
    pub tunnels: Tunnels,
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
    pub overview: Overview,
    pub queries: Queries,
    pub search: Search,
    pub starts: Starts,
    pub streams: Streams,
    pub timelines: Timelines,
    pub worker_links: WorkerLinks,

    // Cover.
    pub calendars: Calendars,
    pub gaps: Gaps,
    pub handoffs: Handoffs,
    pub intake: Intake,
    pub links: Links,
    pub messages: Messages,
    pub policies: Policies,
    pub rota: Rota,
    pub staffing: Staffing,
}
