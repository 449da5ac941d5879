//! The operations of `ProjectService`, except for importing one.

use relay_proto::{
    Refusal,
    v1::{self, Act, Role},
};

use super::{accounts::find_account, workers::find_organization_worker};
use crate::{
    coordinator::{Call, Coordinator},
    rules::{Next, access, input},
    store::{self, Db, Page, accounts::Account, projects::Project},
};

impl Coordinator {
    pub async fn get_project(
        &self,
        call: &Call,
        request: v1::GetProjectRequest,
    ) -> anyhow::Result<v1::GetProjectResponse> {
        Ok(v1::GetProjectResponse {
            project: self.describe_project(call, &request.name).await?,
        })
    }

    pub async fn list_projects(
        &self,
        call: &Call,
        request: v1::ListProjectsRequest,
    ) -> anyhow::Result<v1::ListProjectsResponse> {
        let page = Page::new(request.page_size, &request.page_token)?;
        let (mut db, mut projects) = (self.store.connection().await?, Vec::new());
        let (found, next_page_token) = store::projects::list(&mut db, &call.account, page).await?;
        for project in found {
            projects.push(self.with_storage(&mut db, project).await?);
        }
        Ok(v1::ListProjectsResponse {
            projects,
            next_page_token,
        })
    }

    pub async fn update_project(
        &self,
        call: &Call,
        request: v1::UpdateProjectRequest,
    ) -> anyhow::Result<v1::UpdateProjectResponse> {
        if let Some(quota) = request.quota_bytes {
            access::require_admin(call.account.admin, "set a project's quota")?;
            if quota < 0 {
                return Err(Refusal::invalid("a quota cannot be negative")
                    .hint("Give 0 for the default")
                    .into());
            }
        }
        let project = find_managed(
            &mut *self.store.connection().await?,
            &call.account,
            &request.name,
        )
        .await?;
        let base = match &request.commit {
            Some(commit) => Some(self.starting_point(project.id, commit).await?),
            None => None,
        };
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            // The commands themselves stay out of the log, from which nothing can be erased.
            let fields = [
                (&request.check, "check"),
                (&request.setup, "set-up"),
                (&request.commit, "commit"),
                (&request.at_limit, "preset"),
            ];
            let changed = fields
                .into_iter()
                .filter_map(|(value, name)| value.as_ref().map(|_| name.to_owned()));
            let quota = |bytes| {
                format!(
                    "quota: {}",
                    if bytes > 0 {
                        relay_proto::text::size(bytes)
                    } else {
                        "the default".into()
                    }
                )
            };
            let changed: Vec<_> = changed.chain(request.quota_bytes.map(quota)).collect();
            call.did(Act::ProjectChanged, &project.name)
                .project(project.id)
                .detail(changed.join(", "))
                .record(&mut tx)
                .await?;
            if let Some(base) = base {
                store::projects::set_base(&mut tx, project.id, base).await?;
            }
            if let Some(quota) = request.quota_bytes {
                store::projects::set_quota(&mut tx, project.id, (quota > 0).then_some(quota))
                    .await?;
            }
            if let Some(written) = &request.at_limit {
                let preset = match written.as_str() {
                    "" => None,
                    "team" => Some(Next::Team),
                    worker => Some(Next::Worker(
                        find_organization_worker(&mut tx, worker).await?,
                    )),
                };
                store::projects::set_at_limit(&mut tx, project.id, preset).await?;
            }
            let [check, setup] = [request.check, request.setup]
                .map(|line| line.as_deref().map(input::command).transpose());
            store::projects::set_commands(&mut tx, project.id, check?, setup?).await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::UpdateProjectResponse {
            project: self.describe_project(call, &request.name).await?,
        })
    }

    pub async fn remove_project(
        &self,
        call: &Call,
        request: v1::RemoveProjectRequest,
    ) -> anyhow::Result<v1::RemoveProjectResponse> {
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let project = find_managed(&mut tx, &call.account, &request.name).await?;
            access::require_no_lease(
                store::conversations::any_open_lease(&mut tx, project.id).await?,
                &project.name,
            )?;
            store::projects::remove(&mut tx, project.id).await?;
            call.did(Act::ProjectRemoved, &project.name)
                .project(project.id)
                .record(&mut tx)
                .await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::RemoveProjectResponse {})
    }

    pub async fn add_member(
        &self,
        call: &Call,
        request: v1::AddMemberRequest,
    ) -> anyhow::Result<v1::AddMemberResponse> {
        let role = role_or_member(request.role)?;
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let project = find_managed(&mut tx, &call.account, &request.project).await?;
            let account = find_account(&mut tx, &request.account).await?;
            store::projects::set_role(&mut tx, project.id, account.id, role).await?;
            call.did(Act::MemberAdded, &account.name)
                .project(project.id)
                .detail(role)
                .record(&mut tx)
                .await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::AddMemberResponse {
            member: Some(v1::Member {
                account: request.account,
                role: role.into(),
            }),
        })
    }

    pub async fn list_members(
        &self,
        call: &Call,
        request: v1::ListMembersRequest,
    ) -> anyhow::Result<v1::ListMembersResponse> {
        let (mut db, page) = (
            self.store.connection().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let project = find_project(&mut db, &call.account, &request.project).await?;
        let (members, next_page_token) =
            store::projects::list_members(&mut db, project.id, page).await?;
        Ok(v1::ListMembersResponse {
            members,
            next_page_token,
        })
    }

    pub async fn remove_member(
        &self,
        call: &Call,
        request: v1::RemoveMemberRequest,
    ) -> anyhow::Result<v1::RemoveMemberResponse> {
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let project = find_managed(&mut tx, &call.account, &request.project).await?;
            let account = find_account(&mut tx, &request.account).await?;
            if !store::projects::remove_member(&mut tx, project.id, account.id).await? {
                return Err(Refusal::not_found(format!(
                    "{} is not a member of {}",
                    account.name, project.name
                ))
                .hint(format!("See `relayctl project members {}`", project.name))
                .into());
            }
            call.did(Act::MemberRemoved, &account.name)
                .project(project.id)
                .record(&mut tx)
                .await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::RemoveMemberResponse {})
    }

    pub async fn describe_project(
        &self,
        call: &Call,
        name: &str,
    ) -> anyhow::Result<Option<v1::Project>> {
        let mut db = self.store.connection().await?;
        let project = find_project(&mut db, &call.account, name).await?;
        Ok(Some(self.with_storage(&mut db, project).await?))
    }

    async fn with_storage(&self, db: &mut Db, project: Project) -> sqlx::Result<v1::Project> {
        let used = store::packs::project_size(db, project.id).await?;
        Ok(project.describe(used, self.settings.limits.max_project))
    }
}

/// A project that the account is in, or any for an admin. Others are hidden, not forbidden.
pub async fn find_project(db: &mut Db, account: &Account, name: &str) -> anyhow::Result<Project> {
    let unknown = || {
        Refusal::not_found(format!("you are in no project named {name:?}")).hint(
            "See `relayctl project list`. A maintainer adds you with `relayctl project add-member`",
        )
    };
    Ok(store::projects::find(db, account, name)
        .await?
        .ok_or_else(unknown)?)
}

async fn find_managed(db: &mut Db, account: &Account, name: &str) -> anyhow::Result<Project> {
    let project = find_project(db, account, name).await?;
    access::require_manager(account.admin, project.role, name)?;
    Ok(project)
}

pub(super) fn role_or_member(wire: i32) -> Result<Role, Refusal> {
    match Role::try_from(wire).map_err(|_| Refusal::invalid("there is no such role"))? {
        Role::Unspecified => Ok(Role::Member),
        role => Ok(role),
    }
}
