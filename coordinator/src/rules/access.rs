//! Who may manage what, and who may get in.

use relay_proto::{
    Refusal,
    ids::{AccountId, ConversationId, short},
    v1::{ErrorReason, Funding, InviteKind, Role, Setting, WorkerProfile},
};
use time::OffsetDateTime;

use super::Person;

pub fn require_admin(admin: bool, act: &str) -> Result<(), Refusal> {
    if admin {
        Ok(())
    } else {
        Err(Refusal::forbidden(format!("only an admin can {act}"))
            .hint("`relayctl account list` shows who is one"))
    }
}

/// A service account has only the credentials that an admin issues, and no worker.
pub fn require_person(is_service: bool, act: &str) -> Result<(), Refusal> {
    if !is_service {
        return Ok(());
    }
    Err(Refusal::forbidden(format!("a service account cannot {act}")).hint("Use a person's account. An admin gives a service account a new credential with `relayctl service-account rotate`"))
}

/// `bytes` is what the project would hold.
pub fn require_room(bytes: i64, quota: i64) -> Result<(), Refusal> {
    if bytes <= quota {
        return Ok(());
    }
    Err(Refusal::new(ErrorReason::LimitExceeded, format!("the project's storage would pass its limit of {quota} bytes"))
        .hint("Nothing was deleted. An admin can raise it with `relayctl project set PROJECT --quota SIZE`. A new project has the coordinator's --max-project"))
}

/// The admins run the rota.
pub fn require_rota(admin: bool) -> Result<(), Refusal> {
    require_admin(admin, "see or change the rota and its outbox")
}

/// Whether and when to be asked is each person's own to say.
pub fn require_own_preferences(
    (caller, admin): (&str, bool),
    account: &str,
    settings: &[Setting],
) -> Result<(), Refusal> {
    if caller == account || (admin && settings.iter().all(|setting| setting.name == "email")) {
        return Ok(());
    }
    Err(Refusal::forbidden(format!(
        "only {account} can change that; an admin can set their email alone"
    ))
    .hint("Ask them to run `relayctl account set`"))
}

pub fn require_demo(is_demo: bool) -> Result<(), Refusal> {
    is_demo.then_some(()).ok_or_else(|| {
        Refusal::not_found("that exists only in a demo").hint("Try `relayctl demo --keep`")
    })
}

pub fn require_demo_leap(is_demo: bool, seconds: i64) -> Result<(), Refusal> {
    match seconds {
        _ if !is_demo => Err(Refusal::wrong_state("only a demo's clock can be moved")
            .hint("Try `relayctl demo --story cover`")),
        0..=31_622_400 => Ok(()),
        _ => Err(
            Refusal::invalid("the demo clock moves forward, by at most a year at a time")
                .hint("Give a time such as 25m"),
        ),
    }
}

pub fn require_manager(admin: bool, role: Option<Role>, project: &str) -> Result<(), Refusal> {
    if admin || role == Some(Role::Maintainer) {
        return Ok(());
    }
    Err(Refusal::forbidden(format!(
        "only a maintainer or an admin can change {project}"
    ))
    .hint(format!(
        "`relayctl project members {project}` shows its maintainers"
    )))
}

pub fn require_member(role: Option<Role>, project: &str) -> Result<(), Refusal> {
    match role {
        Some(Role::Member | Role::Maintainer) => Ok(()),
        Some(_) => Err(not_a_member("only a viewer", project)),
        None => Err(not_a_member("not a member", project)),
    }
}

pub fn not_a_member(standing: &str, project: &str) -> Refusal {
    Refusal::forbidden(format!("you are {standing} of {project}")).hint(format!(
        "A maintainer or an admin can run `relayctl project add-member {project} YOUR-NAME`"
    ))
}

/// Why a certificate that is no longer valid, or is a suspended worker's, is turned away.
pub fn turned_away(suspended: bool) -> Refusal {
    if suspended {
        return Refusal::new(
            ErrorReason::Suspended,
            "this worker is suspended, because its owner's account was recovered",
        )
        .hint(
            "If that was you, log in here with the new key and run `relay-worker confirm NAME`. If not, tell an admin",
        );
    }
    Refusal::new(ErrorReason::Unauthenticated, "this certificate was revoked or has expired")
        .hint("Ask an admin whether your account is disabled. If not, log in with a new invite; for a worker, run `relay-worker remove NAME` and enroll it again")
}

/// A suspended worker needs a token that its own owner has made, which after a recovery takes the new key.
pub fn require_owners_token(
    kind: InviteKind,
    made_for: Option<AccountId>,
    owner: AccountId,
) -> Result<(), Refusal> {
    if kind == InviteKind::Worker && made_for == Some(owner) {
        return Ok(());
    }
    Err(Refusal::new(
        ErrorReason::InviteUnusable,
        "that is not a worker token of this worker's owner",
    )
    .hint("The owner gets one with `relayctl worker token`"))
}

/// An invite's standing, for [`require_redeemable`].
pub struct InviteStanding {
    pub kind: InviteKind,
    pub expires_at: OffsetDateTime,
    pub revoked: bool,
    pub spent: bool,
}

pub fn require_redeemable(invite: &InviteStanding, now: OffsetDateTime) -> Result<(), Refusal> {
    let fault = match invite {
        InviteStanding { spent: true, .. } => "has already been used",
        InviteStanding { revoked: true, .. } => "was revoked, or replaced by a newer one",
        InviteStanding { expires_at, .. } if *expires_at <= now => "has expired",
        _ => return Ok(()),
    };
    let next = match invite.kind {
        InviteKind::FirstAdmin => {
            "Ask the admin for `relayctl account invite NAME`. If there is none yet, restart the coordinator for a new admin-invite"
        }
        InviteKind::SignIn => "Get another with `relayctl web`",
        InviteKind::RotaSignIn => "Ask for another on the sign-in page",
        InviteKind::Worker => "Get another with `relayctl worker token`",
        InviteKind::Recovery => "Get another with `relay-coordinator recover`",
        InviteKind::Device => "Get another with `relayctl account add-device`",
        InviteKind::Account | InviteKind::Unspecified => {
            "Ask an admin to run `relayctl account invite` again. If you have logged in elsewhere, run `relayctl account add-device` there"
        }
    };
    Err(Refusal::new(
        ErrorReason::InviteUnusable,
        format!(
            "this {} {fault}",
            if matches!(invite.kind, InviteKind::SignIn | InviteKind::RotaSignIn) {
                "link"
            } else {
                "invite"
            }
        ),
    )
    .hint(next))
}

/// Checks that the invite is being used for what it is: one kind of certificate never passes for another.
pub fn require_fitting_use(
    kind: InviteKind,
    name: &str,
    worker: Option<&WorkerProfile>,
    demo: bool,
) -> Result<(), Refusal> {
    match (kind, worker) {
        (InviteKind::SignIn | InviteKind::RotaSignIn, _) => {
            Err(Refusal::invalid("this only signs a browser in").hint("Open it there"))
        }
        (InviteKind::Worker, None) => {
            Err(Refusal::invalid("this is a worker token, not an invite")
                .hint("Give it to `relay-worker enroll --token`"))
        }
        (InviteKind::Worker, Some(profile)) => match (profile.funding(), demo) {
            (Funding::Simulated, true) | (Funding::Personal | Funding::Organization, false) => {
                Ok(())
            }
            (_, true) => Err(Refusal::forbidden("a demo runs only simulated workers")
                .hint("Start a coordinator of your own with `relay-coordinator serve`")),
            (_, false) => Err(Refusal::forbidden("simulated workers run only in a demo")
                .hint("Use `--adapter codex`, or try `relayctl demo`")),
        },
        (_, Some(_)) => Err(
            Refusal::invalid("this is an invite for a person, not a worker token")
                .hint("Get a token with `relayctl worker token`"),
        ),
        (InviteKind::FirstAdmin, None) if name.is_empty() => {
            Err(Refusal::invalid("the first admin chooses a name").hint("Add --name NAME"))
        }
        _ => Ok(()),
    }
}

pub fn require_another_admin(admins: &[AccountId], leaving: &Person) -> Result<(), Refusal> {
    if admins != [leaving.id] {
        return Ok(());
    }
    Err(
        Refusal::wrong_state(format!("{} is the last admin", leaving.name))
            .hint("First have another log in, from `relayctl account invite NAME --admin`"),
    )
}

/// A worker or project stays while a lease depends on it, so that its files can still be checkpointed.
pub fn require_no_lease(held_in: Option<ConversationId>, what: &str) -> Result<(), Refusal> {
    let Some(conversation) = held_in.map(short) else {
        return Ok(());
    };
    Err(Refusal::wrong_state(format!("{what} has a lease, for the conversation {conversation}")).hint(format!(
        "Run `relayctl pause {conversation}` first, or `relayctl takeover {conversation}` if its worker is silent"
    )))
}

/// Only an admin, a member of some project, or a worker that has held a lease has anything to upload.
pub fn require_use_for_a_pack(has_use: bool) -> Result<(), Refusal> {
    if has_use {
        Ok(())
    } else {
        Err(Refusal::forbidden("the caller can write to no project")
            .hint("See `relayctl project list`"))
    }
}
