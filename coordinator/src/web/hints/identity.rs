//! Hints about an account, a project or a worker.

use relay_rules::next_step::IdentityStep as Step;

pub fn hint(step: &Step) -> Option<String> {
    let words = match step {
        Step::LogIn => "Sign in first",
        Step::LogInAgain => {
            "Sign in again. If that fails, ask an admin whether your account is disabled"
        }
        Step::FindAdmin => "“People and projects” shows who is one",
        Step::ListAccounts => "“People and projects” lists the accounts",
        Step::ListOrInviteAccounts => {
            "“People and projects” lists the accounts, and an admin can invite one there"
        }
        Step::ListDevices => "Your account's page lists where you are logged in",
        Step::InviteAnotherAdmin => "First invite another admin, and have them sign in",
        Step::ChooseAnotherAccountName { .. } | Step::ChooseAnotherServiceName => {
            "Choose another name"
        }
        Step::UsePersonsAccount => "Use a person's account",
        Step::SetOwnPreferences => "Ask them to change it on their account's page",
        Step::AskForFirstInvite | Step::AskForAccountInvite => "Ask an admin for a new invite",
        Step::ListProjects => "“People and projects” lists your projects",
        Step::ListProjectsOrJoin => {
            "“People and projects” lists your projects. A maintainer can add you to another"
        }
        Step::ListMembers { project } => {
            &format!("“People and projects” lists the members of {project}")
        }
        Step::ListMembersAndWorkers { project } => {
            &format!("Choose a member of {project}, or a worker from the Workers page")
        }
        Step::FindMaintainer { project } => {
            &format!("“People and projects” shows the maintainers of {project}")
        }
        Step::JoinProject { project } => {
            &format!("A maintainer or an admin can add you to {project}")
        }
        Step::MakeMember { project, account } => {
            &format!("A maintainer can make {account} a member of {project}")
        }
        Step::RaiseQuota => {
            "Delete old conversations, or ask an admin to raise the project's quota"
        }
        Step::ListWorkers | Step::ListVisibleWorkers => {
            "The Workers page lists the workers that you can see"
        }
        Step::ListOwnWorkers => {
            "Only a worker's owner can change it. The Workers page shows whose it is"
        }
        Step::ApproveWorker { owner, worker } => {
            &format!("Ask an admin to approve {owner}/{worker}")
        }
        Step::OptWorkerIn { worker } => {
            &format!("Its owner can opt {worker} in on the Workers page")
        }
        Step::EndLeaseFirst(_) => {
            "Pause its conversation first, or take that over if the worker is silent"
        }
        Step::SignInFully
        | Step::SignInByLink
        | Step::LinkIdentity
        | Step::ListInvites
        | Step::EnableAccount { .. }
        | Step::GetDeviceInvite
        | Step::GetRecoveryInvite
        | Step::GetSignInLink
        | Step::GetWorkerToken
        | Step::GetAnotherWorkerToken
        | Step::GetOwnersToken
        | Step::EnrollWithToken
        | Step::EnrollWorker { .. }
        | Step::ChooseAnotherWorkerName { .. }
        | Step::GrantWorker { .. }
        | Step::ConfirmWorker { .. }
        | Step::ConfirmAfterRecovery
        | Step::RunWorker
        | Step::TryDemo
        | Step::TryCoverDemo
        | Step::UseRealAgentOrDemo => return None,
    };
    Some(words.to_owned())
}
