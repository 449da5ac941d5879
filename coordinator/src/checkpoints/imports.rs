//! The commits that conversations start from: a project's import, and those added since.

use anyhow::bail;
use derive_new::new;
use relay_rules::{
    conversations::{Head, Project},
    identity::{Act, Role, access},
    input,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Page, Paged, Store};
use relay_types::ids::{CommitId, PackId, ProjectId, check_name};
use tokio::task::spawn_blocking;

use super::verifier::{Verifier, keep_pack};
use crate::identity::{Caller, begin, begin_once, find_managed_project, find_project};

#[derive(Clone, new)]
pub struct Imports {
    store: Store,
    verifier: Verifier,
}

pub struct NewProject {
    pub name: String,
    pub check: String,
    pub setup: String,
    pub branch: String,
    pub history: UploadedHistory,
}

/// A commit with its history.
#[derive(Clone, Copy)]
pub struct UploadedHistory {
    pub commit: CommitId,
    pub pack: Option<PackId>,
}

impl Imports {
    /// Creates a project, with the caller as its maintainer.
    pub async fn create_project(&self, caller: &Caller, new: NewProject) -> anyhow::Result<()> {
        access::require_admin(&caller.account, "create a project")?;
        check_name("a project", &new.name)?;
        let project = Project {
            id: ProjectId::random(),
            check: input::command(&new.check)?,
            setup: input::command(&new.setup)?,
            name: new.name,
            at_limit: None,
        };
        let branch = input::branch(&new.branch)?;
        let commit = new.history.commit;
        let (pack, quarantine) = self
            .verifier
            .verify_history(caller, project.id, new.history.pack, commit, None)
            .await?;
        let find_root = move || anyhow::Ok((quarantine.root_of(commit)?, quarantine));
        let (root, quarantine) = spawn_blocking(find_root).await??;

        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let base = Head {
            commit,
            tree: quarantine.tree,
        };
        if !store::projects::insert(&mut tx, &project, base, root).await? {
            bail!(
                Refusal::new(
                    ErrorReason::NameTaken,
                    format!("there is a project named {} already", project.name)
                )
                .hint("Choose another name")
            );
        }
        store::projects::set_branch(&mut tx, project.id, branch).await?;
        keep_pack(&mut tx, project.id, &pack).await?;
        store::members::set_role(&mut tx, project.id, caller.account.id, Role::Maintainer).await?;
        caller
            .did(Act::ProjectCreated, &project.name)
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
        Ok(())
    }

    /// `known` is a commit of the project's whose history the pack leaves out.
    pub async fn add_commit(
        &self,
        caller: &Caller,
        project: &str,
        history: UploadedHistory,
        known: Option<CommitId>,
    ) -> anyhow::Result<()> {
        let mut db = self.store.connection().await?;
        let found = find_project(&mut db, &caller.account, project).await?;
        access::require_member(found.role, project)?;
        let id = found.project.id;
        if store::packs::has_history(&mut db, id, history.commit).await? {
            return Ok(());
        }
        drop(db);
        if let Some(known) = known {
            self.verifier.starting_point(id, known).await?;
        }
        let (pack, _) = self
            .verifier
            .verify_history(caller, id, history.pack, history.commit, known)
            .await?;

        let mut tx = begin(&self.store, caller).await?;
        store::projects::lock(&mut tx, id).await?;
        if !store::packs::has_history(&mut tx, id, history.commit).await? {
            keep_pack(&mut tx, id, &pack).await?;
        }
        Ok(tx.commit().await?)
    }

    pub async fn list_commits(
        &self,
        caller: &Caller,
        project: &str,
        page: Page,
    ) -> anyhow::Result<Paged<CommitId>> {
        let mut db = self.store.connection().await?;
        let project = find_project(&mut db, &caller.account, project)
            .await?
            .project;
        Ok(store::packs::histories(&mut db, project.id, page).await?)
    }

    /// A commit that the caller could make the base of new conversations.
    pub async fn find_base(
        &self,
        caller: &Caller,
        project: &str,
        commit: CommitId,
    ) -> anyhow::Result<Head> {
        let project = find_managed_project(
            &mut *self.store.connection().await?,
            &caller.account,
            project,
        )
        .await?;
        self.verifier.starting_point(project.id, commit).await
    }
}
