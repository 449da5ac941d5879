//! Hints about an account, a project or a worker.

use relay_rules::next_step::IdentityStep as Step;
use relay_types::ids::short;

pub fn hint(step: &Step) -> String {
    match step {
        Step::LogIn => "Run `relayctl login INVITE`".into(),
        Step::LogInAgain => "Ask an admin whether your account is disabled. If not, log in with a \
                             new invite; for a worker, run `relay-worker remove NAME` and enroll \
                             it again"
            .into(),
        Step::SignInFully => "For the rest, use `relayctl web` or single sign-on".into(),
        Step::SignInByLink => "Use `relayctl web`".into(),
        Step::LinkIdentity => "Sign in once with your invite, or link it on your account's page \
                               after `relayctl web`"
            .into(),
        Step::FindAdmin => "`relayctl account list` shows who is one".into(),
        Step::ListAccounts => "See `relayctl account list`".into(),
        Step::ListOrInviteAccounts => {
            "See `relayctl account list`, or create it with `relayctl account invite NAME`".into()
        }
        Step::ListDevices => "See `relayctl account devices`".into(),
        Step::ListInvites => "See `relayctl invite list`".into(),
        Step::InviteAnotherAdmin => {
            "First have another log in, from `relayctl account invite NAME --admin`".into()
        }
        Step::ChooseAnotherAccountName { taken } => format!(
            "Choose another name. They can add a device with `relayctl account add-device`; if \
             they are locked out, the operator runs `relay-coordinator recover {taken}`"
        ),
        Step::ChooseAnotherServiceName => "Choose another name. `relayctl service-account rotate` \
                                           gives an existing one a new credential"
            .into(),
        Step::UsePersonsAccount => "Use a person's account. An admin gives a service account a \
                                    new credential with `relayctl service-account rotate`"
            .into(),
        Step::EnableAccount { account } => format!(
            "The operator can let them back in with `relay-coordinator recover {account} --enable`"
        ),
        Step::SetOwnPreferences => "Ask them to run `relayctl account set`".into(),

        Step::AskForFirstInvite => "Ask the admin for `relayctl account invite NAME`. If there is \
                                    none yet, restart the coordinator for a new admin-invite"
            .into(),
        Step::AskForAccountInvite => "Ask an admin to run `relayctl account invite` again. If you \
                                      have logged in elsewhere, run `relayctl account add-device` \
                                      there"
            .into(),
        Step::GetDeviceInvite => "Get another with `relayctl account add-device`".into(),
        Step::GetRecoveryInvite => "Get another with `relay-coordinator recover`".into(),
        Step::GetSignInLink => "Get another with `relayctl web`".into(),
        Step::GetWorkerToken => "Get a token with `relayctl worker token`".into(),
        Step::GetAnotherWorkerToken => "Get another with `relayctl worker token`".into(),
        Step::GetOwnersToken => "The owner gets one with `relayctl worker token`".into(),
        Step::EnrollWithToken => "Give it to `relay-worker enroll --token`".into(),

        Step::ListProjects => "See `relayctl project list`".into(),
        Step::ListProjectsOrJoin => "See `relayctl project list`. A maintainer adds you with \
                                     `relayctl project add-member`"
            .into(),
        Step::ListMembers { project } => format!("See `relayctl project members {project}`"),
        Step::ListMembersAndWorkers { project } => {
            format!("See `relayctl project members {project}` and `relayctl worker list`")
        }
        Step::FindMaintainer { project } => {
            format!("`relayctl project members {project}` shows its maintainers")
        }
        Step::JoinProject { project } => format!(
            "A maintainer or an admin can run `relayctl project add-member {project} YOUR-NAME`"
        ),
        Step::MakeMember { project, account } => {
            format!("A maintainer can run `relayctl project add-member {project} {account}`")
        }
        Step::RaiseQuota => {
            "Make room with `relayctl delete CONV`: `relayctl project show PROJECT` names the \
             largest. Or have an admin run `relayctl project set PROJECT --quota SIZE`, or for an \
             import raise the coordinator's --max-project"
                .into()
        }

        Step::ListWorkers => "See `relayctl worker list`".into(),
        Step::ListVisibleWorkers => {
            "`relayctl worker list` shows the workers that you can see".into()
        }
        Step::ListOwnWorkers => {
            "See `relayctl worker list`. Only a worker's owner can change it".into()
        }
        Step::EnrollWorker { project } => format!(
            "Go on in your own clone with `relayctl continue`. For a worker, run `relay-worker \
             enroll NAME --adapter codex --codex-home ~/.codex`, then `relay-worker grant NAME \
             {project}`"
        ),
        Step::ChooseAnotherWorkerName { taken } => {
            format!("Choose another name, or first run `relayctl worker remove {taken}`")
        }
        Step::GrantWorker { worker, project } => {
            format!("On its machine, run `relay-worker grant {worker} {project}`")
        }
        Step::ApproveWorker { owner, worker } => {
            format!("An admin can run `relayctl worker approve {owner}/{worker}`")
        }
        Step::ConfirmWorker { worker } => {
            format!("On its machine, run `relay-worker confirm {worker}`")
        }
        Step::ConfirmAfterRecovery => "If that was you, log in here with the new key and run \
                                       `relay-worker confirm NAME`. If not, tell an admin"
            .into(),
        Step::OptWorkerIn { worker } => {
            format!("Its owner can run `relayctl worker opt-in {worker}`")
        }
        Step::RunWorker => "Run `relay-worker run` on its machine".into(),
        Step::EndLeaseFirst(id) => format!(
            "Run `relayctl pause {0}` first, or `relayctl takeover {0}` if its worker is silent",
            short(id)
        ),

        Step::TryDemo => "Try `relayctl demo --keep`".into(),
        Step::TryCoverDemo => "Try `relayctl demo --story cover`".into(),
        Step::UseRealAgentOrDemo => "Use `--adapter codex`, or try `relayctl demo`".into(),
    }
}
