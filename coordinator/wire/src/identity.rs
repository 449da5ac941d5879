//! Accounts, projects and workers.

use relay_proto::v1;
use relay_rules::{
    identity::{
        Account, Act, Budget, Enrollment, Funding, GitIdentity, InviteKind, IssuedCertificate,
        Role, Usage, WorkerProfile,
    },
    refusal::Refusal,
};

use crate::convert::{FromWire, ToWire, WireEnum, optional_time, required, wire_enum};

wire_enum! { Role: Viewer, Member, Maintainer }
wire_enum! { Funding: Personal, Simulated, Organization }
wire_enum! {
    Act:
    AccountInvited,
    AccountDisabled,
    RecoveryInvited,
    AccountRecovered,
    LoggedIn,
    DeviceRevoked,
    InviteRevoked,
    ProjectCreated,
    ProjectChanged,
    ProjectRemoved,
    MemberAdded,
    MemberRemoved,
    WorkerEnrolled,
    WorkerConfirmed,
    WorkerOptedOut,
    WorkerOptedIn,
    WorkerRemoved,
    Granted,
    GrantRevoked,
    Accepted,
    TakenOver,
    Erased,
    WorkerApproved,
    WorkerApprovalEnded,
    CommandApproved,
    RosterChanged,
    AssignmentChanged,
    PolicyChanged,
    Decided,
    IntakeTokenCreated,
    IntakeTokenRevoked,
    MailAddressChanged,
    IdentityLinked,
    ServiceAccountCreated,
    ServiceAccountRotated,
    Restored,
        IdentityUnlinked,
        RoleChanged,
    Deleted,
    Undeleted,
    Purged,
}
wire_enum! { InviteKind: FirstAdmin, Account, Device, Recovery, Worker, SignIn, RotaSignIn }

impl ToWire for Account {
    type Wire = v1::Account;

    fn to_wire(&self) -> Self::Wire {
        v1::Account {
            name: self.name.clone(),
            admin: self.is_admin(),
            joined: self.joined,
            disabled: self.disabled,
            service: self.is_service(),
            created_at: Some(self.created_at.to_wire()),
        }
    }
}

impl ToWire for IssuedCertificate {
    type Wire = v1::Certificate;

    fn to_wire(&self) -> Self::Wire {
        v1::Certificate {
            pem: self.pem.clone(),
            renew_at: Some(self.renew_at.to_wire()),
            expires_at: Some(self.expires_at.to_wire()),
        }
    }
}

impl ToWire for Enrollment {
    type Wire = v1::RedeemResponse;

    fn to_wire(&self) -> Self::Wire {
        v1::RedeemResponse {
            certificate: Some(self.certificate.to_wire()),
            account: self.account.clone(),
            subject_id: self.subject_id.to_string(),
        }
    }
}

impl FromWire for Enrollment {
    type Wire = v1::RedeemResponse;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        let certificate = required(wire.certificate, "certificate")?;
        Ok(Self {
            certificate: IssuedCertificate {
                pem: certificate.pem,
                renew_at: required(optional_time(certificate.renew_at), "time of renewal")?,
                expires_at: required(optional_time(certificate.expires_at), "time of expiry")?,
            },
            account: wire.account,
            subject_id: required(wire.subject_id.parse().ok(), "subject")?,
        })
    }
}

impl FromWire for WorkerProfile {
    type Wire = v1::WorkerProfile;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            name: wire.name,
            adapter: wire.adapter,
            funding: Funding::from_number(wire.funding),
        })
    }
}

impl ToWire for Usage {
    type Wire = v1::Usage;

    fn to_wire(&self) -> Self::Wire {
        v1::Usage {
            used_percent: self.used_percent,
            on_credits: self.on_credits,
            resets_at: self.resets_at.to_wire(),
            read_at: self.read_at.to_wire(),
        }
    }
}

impl FromWire for Usage {
    type Wire = v1::Usage;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            used_percent: wire.used_percent,
            on_credits: wire.on_credits,
            resets_at: optional_time(wire.resets_at),
            read_at: optional_time(wire.read_at),
        })
    }
}

impl ToWire for Budget {
    type Wire = v1::Budget;

    fn to_wire(&self) -> Self::Wire {
        v1::Budget {
            task_tokens: self.task_tokens,
            daily_tokens: self.daily_tokens,
            tokens_today: self.tokens_today,
        }
    }
}

impl FromWire for Budget {
    type Wire = v1::Budget;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            task_tokens: wire.task_tokens,
            daily_tokens: wire.daily_tokens,
            tokens_today: wire.tokens_today,
        })
    }
}

impl ToWire for GitIdentity {
    type Wire = v1::GitIdentity;

    fn to_wire(&self) -> Self::Wire {
        v1::GitIdentity {
            name: self.name.clone(),
            email: self.email.clone(),
        }
    }
}

impl FromWire for GitIdentity {
    type Wire = v1::GitIdentity;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Self::new(&wire.name, &wire.email)
    }
}
