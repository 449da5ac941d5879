//! Invites, and what each kind may be used for.

use jiff::Timestamp;
use relay_types::ids::{AccountId, InviteId};
use strum::{Display, EnumString};
use uuid::Uuid;

use super::funding::{Funding, Mode, WorkerProfile};
use crate::{
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};

/// What redeeming an invite does. `accounts.proto` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum InviteKind {
    FirstAdmin,
    Account,
    Device,
    Recovery,
    Worker,
    SignIn,
    RotaSignIn,
}

/// An invite as the coordinator keeps it, without its secret.
#[derive(Clone, Debug)]
pub struct StoredInvite {
    pub id: InviteId,
    pub kind: InviteKind,
    /// `None` for the first admin's, since that account does not exist yet.
    pub account: Option<AccountId>,
    pub state: InviteState,
}

#[derive(Clone, Debug)]
pub enum InviteState {
    Unspent {
        expires_at: Timestamp,
    },
    Revoked,
    /// With the hash of the key that spent it, and the certificate that the key got, if any.
    Spent {
        key_hash: Vec<u8>,
        enrollment: Option<Enrollment>,
    },
}

/// What redeeming an invite gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Enrollment {
    pub certificate: IssuedCertificate,
    /// The account that is logged in, or that owns the new worker.
    pub account: String,
    /// The account or worker that the certificate names.
    pub subject_id: Uuid,
}

#[derive(Clone, Debug, PartialEq)]
pub struct IssuedCertificate {
    pub pem: String,
    /// When its holder should ask for the next.
    pub renew_at: Timestamp,
    pub expires_at: Timestamp,
}

impl StoredInvite {
    /// What this key got before, for a call that is repeated because its reply was lost.
    pub fn earlier_enrollment(&self, key: &[u8]) -> Option<&Enrollment> {
        match &self.state {
            InviteState::Spent {
                key_hash,
                enrollment,
            } if key_hash == key => enrollment.as_ref(),
            _ => None,
        }
    }

    pub fn require_redeemable(&self, now: Timestamp) -> Result<(), Refusal> {
        let fault = match self.state {
            InviteState::Spent { .. } => "has already been used",
            InviteState::Revoked => "was revoked, or replaced by a newer one",
            InviteState::Unspent { expires_at } if expires_at <= now => "has expired",
            InviteState::Unspent { .. } => return Ok(()),
        };
        let refuse =
            |noun: &str| Refusal::new(ErrorReason::InviteUnusable, format!("this {noun} {fault}"));
        Err(match self.kind {
            InviteKind::SignIn => refuse("link").next(IdentityStep::GetSignInLink),
            InviteKind::RotaSignIn => refuse("link").hint("Ask for another on the sign-in page"),
            InviteKind::FirstAdmin => refuse("invite").next(IdentityStep::AskForFirstInvite),
            InviteKind::Worker => refuse("invite").next(IdentityStep::GetAnotherWorkerToken),
            InviteKind::Recovery => refuse("invite").next(IdentityStep::GetRecoveryInvite),
            InviteKind::Device => refuse("invite").next(IdentityStep::GetDeviceInvite),
            InviteKind::Account => refuse("invite").next(IdentityStep::AskForAccountInvite),
        })
    }

    /// A suspended worker needs a token that its own owner has made, which after a recovery takes
    /// the new key.
    pub fn require_token_of(&self, owner: AccountId) -> Result<(), Refusal> {
        if self.kind == InviteKind::Worker && self.account == Some(owner) {
            return Ok(());
        }
        Err(Refusal::new(
            ErrorReason::InviteUnusable,
            "that is not a worker token of this worker's owner",
        )
        .next(IdentityStep::GetOwnersToken))
    }

    /// Checks that the invite is used for what it is, so that one kind of certificate never passes
    /// for another.
    pub fn require_fitting_use(
        &self,
        account_name: &str,
        worker: Option<&WorkerProfile>,
        mode: Mode,
    ) -> Result<(), Refusal> {
        match (self.kind, worker) {
            (InviteKind::SignIn | InviteKind::RotaSignIn, _) => {
                Err(Refusal::invalid("this only signs a browser in").hint("Open it there"))
            }
            (InviteKind::Worker, None) => {
                Err(Refusal::invalid("this is a worker token, not an invite")
                    .next(IdentityStep::EnrollWithToken))
            }
            (InviteKind::Worker, Some(profile)) => require_fitting_funding(profile.funding, mode),
            (_, Some(_)) => Err(Refusal::invalid(
                "this is an invite for a person, not a worker token",
            )
            .next(IdentityStep::GetWorkerToken)),
            (InviteKind::FirstAdmin, None) if account_name.is_empty() => {
                Err(Refusal::invalid("the first admin chooses a name").hint("Add --name NAME"))
            }
            _ => Ok(()),
        }
    }
}

fn require_fitting_funding(funding: Option<Funding>, mode: Mode) -> Result<(), Refusal> {
    match (mode, funding) {
        (Mode::Demo, Some(Funding::Simulated))
        | (Mode::Real, Some(Funding::Personal | Funding::Organization)) => Ok(()),
        (Mode::Demo, _) => Err(Refusal::forbidden("a demo runs only simulated workers")
            .hint("Start a coordinator of your own with `relay-coordinator serve`")),
        (Mode::Real, _) => Err(Refusal::forbidden("simulated workers run only in a demo")
            .next(IdentityStep::UseRealAgentOrDemo)),
    }
}
