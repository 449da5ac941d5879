//! Who may manage what, and who may get in.

use relay_types::ids::{AccountId, ConversationId, short};

use super::{
    account::{Account, AccountKind},
    funding::Mode,
    role::Role,
};
use crate::{
    input::Setting,
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};

const LONGEST_DEMO_LEAP_SECONDS: i64 = 366 * 24 * 3600;

pub fn require_admin(account: &Account, act: &str) -> Result<(), Refusal> {
    if account.is_admin() {
        return Ok(());
    }
    Err(Refusal::forbidden(format!("only an admin can {act}")).next(IdentityStep::FindAdmin))
}

/// A service account has only the credentials that an admin issues, and no worker.
pub fn require_person(account: &Account, act: &str) -> Result<(), Refusal> {
    if !account.is_service() {
        return Ok(());
    }
    Err(
        Refusal::forbidden(format!("a service account cannot {act}"))
            .next(IdentityStep::UsePersonsAccount),
    )
}

/// An admin who could issue a person's credential would gain their login, and with it their
/// workers.
pub fn require_service(account: &Account) -> Result<(), Refusal> {
    if account.is_service() {
        return Ok(());
    }
    Err(Refusal::forbidden(format!(
        "{} is a person, and no service account",
        account.name
    ))
    .next(IdentityStep::ListAccounts))
}

pub fn require_enabled(account: &Account) -> Result<(), Refusal> {
    let refusal = || Refusal::wrong_state(format!("{} is disabled", account.name));
    match account.kind {
        _ if !account.disabled => Ok(()),
        AccountKind::Service => {
            Err(refusal()
                .hint("That is final for a service account. Create one under another name"))
        }
        _ => Err(refusal().next(IdentityStep::EnableAccount {
            account: account.name.clone(),
        })),
    }
}

/// The admins run the rota.
pub fn require_rota(account: &Account) -> Result<(), Refusal> {
    require_admin(account, "see or change the rota and its outbox")
}

/// Whether and when to be asked is each person's own to say.
pub fn require_own_preferences(
    caller: &Account,
    account: &str,
    settings: &[Setting],
) -> Result<(), Refusal> {
    let is_only_email = settings.iter().all(|setting| setting.name == "email");
    if caller.name == account || (caller.is_admin() && is_only_email) {
        return Ok(());
    }
    let message = format!("only {account} can change that; an admin can set their email alone");
    Err(Refusal::forbidden(message).next(IdentityStep::SetOwnPreferences))
}

pub fn require_demo(mode: Mode) -> Result<(), Refusal> {
    match mode {
        Mode::Demo => Ok(()),
        Mode::Real => {
            Err(Refusal::not_found("that exists only in a demo").next(IdentityStep::TryDemo))
        }
    }
}

pub fn require_demo_leap(mode: Mode, seconds: i64) -> Result<(), Refusal> {
    match (mode, seconds) {
        (Mode::Real, _) => Err(Refusal::wrong_state("only a demo's clock can be moved")
            .next(IdentityStep::TryCoverDemo)),
        (Mode::Demo, 0..=LONGEST_DEMO_LEAP_SECONDS) => Ok(()),
        (Mode::Demo, _) => Err(Refusal::invalid(
            "the demo clock moves forward, by at most a year at a time",
        )
        .hint("Give a time such as 25m")),
    }
}

pub fn can_manage(account: &Account, role: Option<Role>) -> bool {
    account.is_admin() || role == Some(Role::Maintainer)
}

pub fn require_manager(
    account: &Account,
    role: Option<Role>,
    project: &str,
) -> Result<(), Refusal> {
    if can_manage(account, role) {
        return Ok(());
    }
    Err(Refusal::forbidden(format!(
        "only a maintainer or an admin can change {project}"
    ))
    .next(IdentityStep::FindMaintainer {
        project: project.into(),
    }))
}

/// Passes a member or a maintainer, and no viewer.
pub fn require_member(role: Option<Role>, project: &str) -> Result<(), Refusal> {
    match role {
        Some(Role::Member | Role::Maintainer) => Ok(()),
        Some(Role::Viewer) => Err(lacks_role("only a viewer", project)),
        None => Err(not_a_member(project)),
    }
}

pub fn not_a_member(project: &str) -> Refusal {
    lacks_role("not a member", project)
}

pub fn certificate_ended() -> Refusal {
    Refusal::new(
        ErrorReason::Unauthenticated,
        "this certificate was revoked or has expired",
    )
    .next(IdentityStep::LogInAgain)
}

pub fn worker_suspended() -> Refusal {
    Refusal::new(
        ErrorReason::Suspended,
        "this worker is suspended, because its owner's account was recovered",
    )
    .next(IdentityStep::ConfirmAfterRecovery)
}

pub fn require_another_admin(admins: &[AccountId], leaving: &Account) -> Result<(), Refusal> {
    if admins != [leaving.id] {
        return Ok(());
    }
    Err(
        Refusal::wrong_state(format!("{} is the last admin", leaving.name))
            .next(IdentityStep::InviteAnotherAdmin),
    )
}

/// `maintainers` are those of the project who have logged in.
pub fn require_another_maintainer(
    maintainers: &[AccountId],
    leaving: &Account,
    project: &str,
) -> Result<(), Refusal> {
    if maintainers != [leaving.id] {
        return Ok(());
    }
    Err(Refusal::wrong_state(format!(
        "{} is the last maintainer of {project}",
        leaving.name
    ))
    .hint("First make someone else a maintainer"))
}

/// A worker or project stays while a lease depends on it, so that its files can still be
/// checkpointed.
pub fn require_no_lease(held_in: Option<ConversationId>, what: &str) -> Result<(), Refusal> {
    let Some(conversation) = held_in else {
        return Ok(());
    };
    let message = format!(
        "{what} is in use by the conversation {}",
        short(conversation)
    );
    Err(Refusal::wrong_state(message).next(IdentityStep::EndLeaseFirst(conversation)))
}

/// Only an admin, a member of some project, or a worker that has held a lease has anything to
/// upload.
pub fn nothing_to_upload() -> Refusal {
    Refusal::forbidden("the caller can write to no project").next(IdentityStep::ListProjects)
}

fn lacks_role(what: &str, project: &str) -> Refusal {
    Refusal::forbidden(format!("you are {what} of {project}")).next(IdentityStep::JoinProject {
        project: project.into(),
    })
}
