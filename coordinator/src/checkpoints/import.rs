//! Creating a project from a repository's pack.

use relay_proto::{
    Refusal,
    ids::{CommitId, ProjectId, check_name},
    packs::{Bounds, Quarantine},
    v1::{self, Act, ErrorReason, Role},
};
use tokio::task::spawn_blocking;

use super::not_staged;
use crate::{
    coordinator::{Call, Coordinator},
    rules::{Head, Project, access, input},
    store,
};

impl Coordinator {
    pub async fn create_project(
        &self,
        call: &Call,
        request: v1::CreateProjectRequest,
    ) -> anyhow::Result<v1::CreateProjectResponse> {
        access::require_admin(call.account.admin, "create a project")?;
        check_name("a project", &request.name)?;
        let (check, setup) = (input::command(&request.check)?, input::command(&request.setup)?);
        let project = Project { id: ProjectId::random(), name: request.name, check, setup };
        let commit: CommitId = request.commit.parse()?;

        let (pack, file) = self.read_uploaded(call, project.id, &request.pack_id, commit, None).await?;
        // No checkpoint's limit applies to an import, but its files must fit a workspace.
        let bounds = Bounds::of_workspace(&self.settings.limits.for_workers());
        let repo = self.cache.holding(project.id, &[]).await?;
        let quarantine = self
            .or_drop_staged(
                pack.id,
                spawn_blocking(move || Quarantine::verify(&repo, file, commit, None, bounds)).await?,
            )
            .await?;

        if let Some(mut tx) = self.begin_once(call).await?.tx {
            if !store::projects::insert(&mut tx, &project, Head { commit, tree: quarantine.tree }).await? {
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
            store::projects::set_role(&mut tx, project.id, call.account.id, Role::Maintainer).await?;
            call.did(Act::ProjectCreated, &project.name).project(project.id).record(&mut tx).await?;
            tx.commit().await?;
            if let Err(error) = spawn_blocking(move || quarantine.admit()).await? {
                tracing::warn!("the import of {} is stored, but not cached: {error}", project.name);
            }
        }
        Ok(v1::CreateProjectResponse { project: self.describe_project(call, &project.name).await? })
    }
}
