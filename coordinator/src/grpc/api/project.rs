//! `relay.v1.ProjectService`.

use relay_proto::v1::{self, project_service_server::ProjectService};
use relay_store::Page;
use relay_wire::ToWire;
use tonic::Request;

use crate::{
    checkpoints::{Imports, NewProject, UploadedHistory},
    grpc::{
        handler::{Reply, respond},
        requests::{optional_id, role_or_member},
    },
    identity::{ProjectChange, ProjectDeletions, Projects},
    services::Services,
};

pub struct ProjectApi {
    deletions: ProjectDeletions,
    imports: Imports,
    projects: Projects,
}

impl ProjectApi {
    pub fn new(services: &Services) -> Self {
        Self {
            deletions: services.project_deletions.clone(),
            imports: services.imports.clone(),
            projects: services.projects.clone(),
        }
    }
}

#[tonic::async_trait]
impl ProjectService for ProjectApi {
    async fn create_project(
        &self,
        request: Request<v1::CreateProjectRequest>,
    ) -> Reply<v1::CreateProjectResponse> {
        respond(request, |caller, request| async move {
            let new = NewProject {
                name: request.name.clone(),
                check: request.check,
                setup: request.setup,
                branch: request.branch,
                history: UploadedHistory {
                    commit: request.commit.parse()?,
                    pack: optional_id(&request.pack_id)?,
                },
            };
            self.imports.create_project(&caller, new).await?;
            let project = self.projects.get(&caller, &request.name).await?;
            Ok(v1::CreateProjectResponse {
                project: Some(project.to_wire()),
            })
        })
        .await
    }

    async fn get_project(
        &self,
        request: Request<v1::GetProjectRequest>,
    ) -> Reply<v1::GetProjectResponse> {
        respond(request, |caller, request| async move {
            let project = self.projects.get(&caller, &request.name).await?;
            let mut largest = Vec::new();
            if request.with_largest {
                largest = self.projects.largest_conversations(&project).await?;
            }
            let largest = largest.into_iter().map(|found| v1::ConversationSize {
                conversation: found.id.to_string(),
                title: found.title,
                storage_bytes: found.bytes,
            });
            Ok(v1::GetProjectResponse {
                largest: largest.collect(),
                project: Some(project.to_wire()),
            })
        })
        .await
    }

    async fn list_projects(
        &self,
        request: Request<v1::ListProjectsRequest>,
    ) -> Reply<v1::ListProjectsResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.projects.list(&caller, page).await?;
            let mut reply = v1::ListProjectsResponse {
                projects: found.items.to_wire(),
                next_page_token: found.next_token,
                ..Default::default()
            };
            for remains in self.deletions.list(&caller).await? {
                let (name, storage_bytes) = (remains.name, remains.bytes);
                match remains.purge_at {
                    Some(time) => reply.deleted.push(v1::DeletedProject {
                        name,
                        purge_at: Some(time.to_wire()),
                        storage_bytes,
                    }),
                    None => reply.removed.push(v1::RemovedProject {
                        name,
                        storage_bytes,
                    }),
                }
            }
            Ok(reply)
        })
        .await
    }

    async fn update_project(
        &self,
        request: Request<v1::UpdateProjectRequest>,
    ) -> Reply<v1::UpdateProjectResponse> {
        respond(request, |caller, request| async move {
            let base = match request.commit {
                Some(commit) => Some(
                    self.imports
                        .find_base(&caller, &request.name, commit.parse()?)
                        .await?,
                ),
                None => None,
            };
            let change = ProjectChange {
                check: request.check,
                setup: request.setup,
                base,
                branch: request.branch,
                at_limit: request.at_limit,
                quota_bytes: request.quota_bytes,
                retention_days: request.retention_days,
            };
            let project = self.projects.update(&caller, &request.name, change).await?;
            Ok(v1::UpdateProjectResponse {
                project: Some(project.to_wire()),
            })
        })
        .await
    }

    async fn add_commit(
        &self,
        request: Request<v1::AddCommitRequest>,
    ) -> Reply<v1::AddCommitResponse> {
        respond(request, |caller, request| async move {
            let history = UploadedHistory {
                commit: request.commit.parse()?,
                pack: optional_id(&request.pack_id)?,
            };
            let known = optional_id(&request.parent)?;
            self.imports
                .add_commit(&caller, &request.project, history, known)
                .await?;
            Ok(v1::AddCommitResponse {})
        })
        .await
    }

    async fn list_commits(
        &self,
        request: Request<v1::ListCommitsRequest>,
    ) -> Reply<v1::ListCommitsResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self
                .imports
                .list_commits(&caller, &request.project, page)
                .await?;
            Ok(v1::ListCommitsResponse {
                commits: found.items.into_iter().map(String::from).collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn remove_project(
        &self,
        request: Request<v1::RemoveProjectRequest>,
    ) -> Reply<v1::RemoveProjectResponse> {
        respond(request, |caller, request| async move {
            self.projects.remove(&caller, &request.name).await?;
            Ok(v1::RemoveProjectResponse {})
        })
        .await
    }

    async fn delete_project(
        &self,
        request: Request<v1::DeleteProjectRequest>,
    ) -> Reply<v1::DeleteProjectResponse> {
        respond(request, |caller, request| async move {
            let purge_at = self.deletions.delete(&caller, &request.name).await?;
            Ok(v1::DeleteProjectResponse {
                purge_at: purge_at.to_wire(),
            })
        })
        .await
    }

    async fn undelete_project(
        &self,
        request: Request<v1::UndeleteProjectRequest>,
    ) -> Reply<v1::UndeleteProjectResponse> {
        respond(request, |caller, request| async move {
            self.deletions.undo(&caller, &request.name).await?;
            let project = self.projects.get(&caller, &request.name).await?;
            Ok(v1::UndeleteProjectResponse {
                project: Some(project.to_wire()),
            })
        })
        .await
    }

    async fn add_member(
        &self,
        request: Request<v1::AddMemberRequest>,
    ) -> Reply<v1::AddMemberResponse> {
        respond(request, |caller, request| async move {
            let role = role_or_member(request.role)?;
            self.projects
                .add_member(&caller, &request.project, &request.account, role)
                .await?;
            Ok(v1::AddMemberResponse {
                member: Some(v1::Member {
                    account: request.account,
                    role: role.to_wire(),
                    git_identity: None,
                }),
            })
        })
        .await
    }

    async fn list_members(
        &self,
        request: Request<v1::ListMembersRequest>,
    ) -> Reply<v1::ListMembersResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self
                .projects
                .list_members(&caller, &request.project, page)
                .await?;
            let members = found.items.into_iter().map(|member| v1::Member {
                account: member.account,
                role: member.role.to_wire(),
                git_identity: member.git_identity.to_wire(),
            });
            Ok(v1::ListMembersResponse {
                members: members.collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn remove_member(
        &self,
        request: Request<v1::RemoveMemberRequest>,
    ) -> Reply<v1::RemoveMemberResponse> {
        respond(request, |caller, request| async move {
            self.projects
                .remove_member(&caller, &request.project, &request.account)
                .await?;
            Ok(v1::RemoveMemberResponse {})
        })
        .await
    }
}
