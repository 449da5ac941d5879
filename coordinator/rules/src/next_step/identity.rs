//! What can be done after a refusal about an account, a project or a worker.

use relay_types::ids::ConversationId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IdentityStep {
    LogIn,
    LogInAgain,
    /// The caller needs a full sign-in, and has one for the rota alone.
    SignInFully,
    SignInByLink,
    LinkIdentity,
    FindAdmin,
    ListAccounts,
    ListOrInviteAccounts,
    ListDevices,
    ListInvites,
    InviteAnotherAdmin,
    ChooseAnotherAccountName {
        taken: String,
    },
    ChooseAnotherServiceName,
    UsePersonsAccount,
    EnableAccount {
        account: String,
    },
    SetOwnPreferences,

    AskForFirstInvite,
    AskForAccountInvite,
    GetDeviceInvite,
    GetRecoveryInvite,
    GetSignInLink,
    GetWorkerToken,
    GetAnotherWorkerToken,
    GetOwnersToken,
    EnrollWithToken,

    ListProjects,
    ListProjectsOrJoin,
    ListMembers {
        project: String,
    },
    ListMembersAndWorkers {
        project: String,
    },
    FindMaintainer {
        project: String,
    },
    JoinProject {
        project: String,
    },
    MakeMember {
        project: String,
        account: String,
    },
    RaiseQuota,

    ListWorkers,
    ListVisibleWorkers,
    ListOwnWorkers,
    EnrollWorker {
        project: String,
    },
    ChooseAnotherWorkerName {
        taken: String,
    },
    GrantWorker {
        worker: String,
        project: String,
    },
    ApproveWorker {
        owner: String,
        worker: String,
    },
    ConfirmWorker {
        worker: String,
    },
    ConfirmAfterRecovery,
    OptWorkerIn {
        worker: String,
    },
    RunWorker,
    EndLeaseFirst(ConversationId),

    TryDemo,
    TryCoverDemo,
    UseRealAgentOrDemo,
}
