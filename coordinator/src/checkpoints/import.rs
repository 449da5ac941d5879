//! The commits that conversations start from: a project's import, and those added since.

use relay_packs::{Bounds, Quarantine, Shape};
use relay_proto::{
    Refusal,
    ids::{CommitId, ProjectId, TreeId, check_name},
    v1::{self, Act, ErrorReason, Role},
};
use tokio::task::spawn_blocking;

use super::not_staged;
use crate::{
    coordinator::{Call, Coordinator},
    identity::find_project,
    rules::{Head, Project, access, input},
    store::{self, Page, packs::Pack},
};

impl Coordinator {
    pub async fn create_project(
        &self,
        call: &Call,
        request: v1::CreateProjectRequest,
    ) -> anyhow::Result<v1::CreateProjectResponse> {
        access::require_admin(call.account.admin, "create a project")?;
        check_name("a project", &request.name)?;
        let (check, setup) = (
            input::command(&request.check)?,
            input::command(&request.setup)?,
        );
        let project = Project {
            id: ProjectId::random(),
            name: request.name,
            check,
            setup,
            at_limit: None,
        };
        let commit: CommitId = request.commit.parse()?;
        let (pack, quarantine) = self
            .verify_history(call, project.id, &request.pack_id, commit, None)
            .await?;
        let (root, quarantine) =
            spawn_blocking(move || quarantine.root_of(commit).map(|root| (root, quarantine)))
                .await??;

        if let Some(mut tx) = self.begin_once(call).await?.tx {
            if !store::projects::insert(
                &mut tx,
                &project,
                Head {
                    commit,
                    tree: quarantine.tree,
                },
                root,
            )
            .await?
            {
                return Err(Refusal::new(
                    ErrorReason::NameTaken,
                    format!("there is a project named {} already", project.name),
                )
                .hint("Choose another name")
                .into());
            }
            if !store::packs::keep(&mut tx, project.id, &pack).await? {
                return Err(not_staged().into());
            }
            store::projects::set_role(&mut tx, project.id, call.account.id, Role::Maintainer)
                .await?;
            call.did(Act::ProjectCreated, &project.name)
                .project(project.id)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
            if let Err(error) = spawn_blocking(move || quarantine.admit()).await? {
                tracing::warn!(
                    "the import of {} is stored, but not cached: {error}",
                    project.name
                );
            }
        }
        Ok(v1::CreateProjectResponse {
            project: self.describe_project(call, &project.name).await?,
        })
    }

    pub async fn add_commit(
        &self,
        call: &Call,
        request: v1::AddCommitRequest,
    ) -> anyhow::Result<v1::AddCommitResponse> {
        let project = find_project(
            &mut *self.store.connection().await?,
            &call.account,
            &request.project,
        )
        .await?;
        access::require_member(project.role, &project.name)?;
        let commit: CommitId = request.commit.parse()?;
        if store::packs::has_history(&mut *self.store.connection().await?, project.id, commit)
            .await?
        {
            return Ok(v1::AddCommitResponse {});
        }
        let known = match request.parent.as_str() {
            "" => None,
            parent => Some(self.starting_point(project.id, parent).await?.commit),
        };
        let (pack, _) = self
            .verify_history(call, project.id, &request.pack_id, commit, known)
            .await?;
        let mut tx = self.begin(call).await?;
        store::projects::lock(&mut tx, project.id).await?;
        if !store::packs::has_history(&mut tx, project.id, commit).await?
            && !store::packs::keep(&mut tx, project.id, &pack).await?
        {
            return Err(not_staged().into());
        }
        tx.commit().await?;
        Ok(v1::AddCommitResponse {})
    }

    pub async fn list_commits(
        &self,
        call: &Call,
        request: v1::ListCommitsRequest,
    ) -> anyhow::Result<v1::ListCommitsResponse> {
        let (mut db, page) = (
            self.store.connection().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let project = find_project(&mut db, &call.account, &request.project).await?;
        let (commits, next_page_token) = store::packs::histories(&mut db, project.id, page).await?;
        Ok(v1::ListCommitsResponse {
            commits,
            next_page_token,
        })
    }

    /// A commit that the project has imported or been given.
    pub async fn starting_point(&self, project: ProjectId, commit: &str) -> anyhow::Result<Head> {
        let commit: CommitId = commit.parse()?;
        if !store::packs::has_history(&mut *self.store.connection().await?, project, commit).await?
        {
            return Err(
                Refusal::not_found(format!("the project has no commit {commit}"))
                    .hint("Add it first")
                    .into(),
            );
        }
        let repo = self.cache.holding(project, &[commit]).await?;
        Ok(Head {
            commit,
            tree: TreeId(repo.find_commit(commit.0)?.tree_id()),
        })
    }

    async fn verify_history(
        &self,
        call: &Call,
        project: ProjectId,
        pack: &str,
        commit: CommitId,
        known: Option<CommitId>,
    ) -> anyhow::Result<(Pack, Quarantine)> {
        let (pack, file) = self
            .read_uploaded(call, project, pack, commit, known)
            .await?;
        // No checkpoint's limit applies to a history, but its files must fit a workspace.
        let bounds = Bounds::of_workspace(&self.settings.limits.for_workers());
        let repo = self.cache.holding(project, known.as_slice()).await?;
        let verified = spawn_blocking(move || {
            Quarantine::verify(&repo, file, commit, Shape::History(known), bounds)
        })
        .await?;
        let quarantine = self.or_drop_staged(pack.id, verified).await?;
        Ok((
            Pack {
                is_history: true,
                ..pack
            },
            quarantine,
        ))
    }
}
