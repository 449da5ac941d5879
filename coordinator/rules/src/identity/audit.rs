//! What the audit log records.

use strum::{Display, EnumString, IntoStaticStr};

/// What was done. `audit.proto` says what each one's subject is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Act {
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
}
