//! Projects and their members. Importing one is in `checkpoints`.

use anyhow::bail;
use derive_new::new;
use relay_rules::{
    conversations::{Destination, Head, Project},
    identity::{Account, Act, Role, Storage, access},
    input,
    next_step::IdentityStep,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{
    Db, Page, Paged, Store, Tx,
    members::Membership,
    projects::{ConversationSize, StoredProject},
};
use relay_types::{
    ids::ProjectId,
    text::{count, size},
};

use super::{
    caller::Caller,
    lookup::{find_account, find_managed_project, find_organization_worker, find_project},
    transaction::begin_once,
};
use crate::hub::{Hub, Job};

const MAX_RETENTION_DAYS: i32 = 36_500;
const LARGEST_NAMED: i64 = 5;

#[derive(Clone, new)]
pub struct Projects {
    store: Store,
    hub: Hub,
    default_quota: i64,
}

/// A project with how much of its storage it uses.
pub struct ProjectView {
    pub stored: StoredProject,
    pub storage: Storage,
}

/// A field that is `None` stays as it is, and an empty text clears it.
#[derive(Default)]
pub struct ProjectChange {
    pub check: Option<String>,
    pub setup: Option<String>,
    pub base: Option<Head>,
    pub branch: Option<String>,
    /// `team`, or an organization worker.
    pub at_limit: Option<String>,
    /// 0 goes back to the default.
    pub quota_bytes: Option<i64>,
    /// 0 keeps every conversation.
    pub retention_days: Option<i32>,
}

impl Projects {
    pub async fn get(&self, caller: &Caller, name: &str) -> anyhow::Result<ProjectView> {
        let mut db = self.store.connection().await?;
        let stored = find_project(&mut db, &caller.account, name).await?;
        Ok(self.view(&mut db, stored).await?)
    }

    /// None for an admin who is no member, and so reads no title.
    pub async fn largest_conversations(
        &self,
        found: &ProjectView,
    ) -> anyhow::Result<Vec<ConversationSize>> {
        if found.stored.role.is_none() {
            return Ok(Vec::new());
        }
        let mut db = self.store.connection().await?;
        let id = found.stored.project.id;
        Ok(store::projects::largest_conversations(&mut db, id, LARGEST_NAMED).await?)
    }

    pub async fn list(&self, caller: &Caller, page: Page) -> anyhow::Result<Paged<ProjectView>> {
        let mut db = self.store.connection().await?;
        let found = store::projects::list(&mut db, &caller.account, page).await?;
        let mut items = Vec::new();
        for stored in found.items {
            items.push(self.view(&mut db, stored).await?);
        }
        Ok(Paged {
            items,
            next_token: found.next_token,
        })
    }

    pub async fn update(
        &self,
        caller: &Caller,
        name: &str,
        change: ProjectChange,
    ) -> anyhow::Result<ProjectView> {
        if let Some(quota) = change.quota_bytes {
            access::require_admin(&caller.account, "set a project's quota")?;
            if quota < 0 {
                bail!(
                    Refusal::invalid("a quota cannot be negative").hint("Give 0 for the default")
                );
            }
        }
        if let Some(mut tx) = begin_once(&self.store, caller).await?.tx {
            let project = find_managed_project(&mut tx, &caller.account, name).await?;
            caller
                .did(Act::ProjectChanged, name)
                .project(project.id)
                .detail(change.summary())
                .record(&mut tx)
                .await?;
            change.apply(&mut tx, project.id).await?;
            self.commit(tx).await?;
        }
        self.get(caller, name).await
    }

    pub async fn remove(&self, caller: &Caller, name: &str) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let project = find_managed_project(&mut tx, &caller.account, name).await?;
        access::require_no_lease(store::leases::any_open_in(&mut tx, project.id).await?, name)?;
        store::projects::remove(&mut tx, project.id).await?;
        caller
            .did(Act::ProjectRemoved, name)
            .project(project.id)
            .record(&mut tx)
            .await?;
        self.commit(tx).await
    }

    /// Adds a member, or changes a member's role.
    pub async fn add_member(
        &self,
        caller: &Caller,
        project: &str,
        account: &str,
        role: Role,
    ) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let project = find_managed_project(&mut tx, &caller.account, project).await?;
        let account = find_account(&mut tx, account).await?;
        if role != Role::Maintainer {
            require_another_maintainer(&mut tx, &project, &account).await?;
        }
        set_role(&mut tx, caller, project.id, &account, role).await?;
        self.commit(tx).await
    }

    pub async fn list_members(
        &self,
        caller: &Caller,
        project: &str,
        page: Page,
    ) -> anyhow::Result<Paged<Membership>> {
        let mut db = self.store.connection().await?;
        let project = find_project(&mut db, &caller.account, project)
            .await?
            .project;
        Ok(store::members::list(&mut db, project.id, page).await?)
    }

    pub async fn remove_member(
        &self,
        caller: &Caller,
        project: &str,
        account: &str,
    ) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let project = find_managed_project(&mut tx, &caller.account, project).await?;
        let account = find_account(&mut tx, account).await?;
        require_another_maintainer(&mut tx, &project, &account).await?;
        if !store::members::remove(&mut tx, project.id, account.id).await? {
            bail!(
                Refusal::not_found(format!(
                    "{} is not a member of {}",
                    account.name, project.name
                ))
                .next(IdentityStep::ListMembers {
                    project: project.name
                })
            );
        }
        caller
            .did(Act::MemberRemoved, &account.name)
            .project(project.id)
            .record(&mut tx)
            .await?;
        self.commit(tx).await
    }

    async fn view(&self, db: &mut Db, stored: StoredProject) -> sqlx::Result<ProjectView> {
        Ok(ProjectView {
            storage: store::projects::storage(db, stored.project.id, self.default_quota).await?,
            stored,
        })
    }

    /// Any of these changes can stop a task or void an offer.
    async fn commit(&self, tx: Tx) -> anyhow::Result<()> {
        tx.commit().await?;
        self.hub.wake_job(Job::Scheduler);
        Ok(())
    }
}

impl ProjectView {
    /// The preset for a usage limit, written as [`ProjectChange`] takes it.
    pub fn at_limit(&self) -> Option<&str> {
        match self.stored.project.at_limit? {
            Destination::Team => Some("team"),
            _ => self.stored.at_limit_worker.as_deref(),
        }
    }
}

impl ProjectChange {
    /// Names what changes. The commands themselves stay out of the audit log, from which nothing
    /// can be erased.
    fn summary(&self) -> String {
        let fields = [
            (self.check.is_some(), "check"),
            (self.setup.is_some(), "set-up"),
            (self.base.is_some(), "commit"),
            (self.branch.is_some(), "branch"),
            (self.at_limit.is_some(), "preset"),
        ];
        let mut changed: Vec<_> = fields
            .into_iter()
            .filter(|(is_set, _)| *is_set)
            .map(|(_, name)| name.to_owned())
            .collect();
        match self.quota_bytes {
            None => {}
            Some(0) => changed.push("quota: the default".to_owned()),
            Some(bytes) => changed.push(format!("quota: {}", size(bytes))),
        }
        match self.retention_days {
            None => {}
            Some(0) => changed.push("retention: none".to_owned()),
            Some(days) => changed.push(format!("retention: {}", count(days.into(), "day"))),
        }
        changed.join(", ")
    }

    async fn apply(self, db: &mut Db, project: ProjectId) -> anyhow::Result<()> {
        if let Some(base) = self.base {
            store::projects::set_base(db, project, base).await?;
        }
        if let Some(branch) = self.branch {
            store::projects::set_branch(db, project, input::branch(&branch)?).await?;
        }
        if let Some(quota) = self.quota_bytes {
            store::projects::set_quota(db, project, (quota > 0).then_some(quota)).await?;
        }
        if let Some(days) = self.retention_days {
            if !(0..=MAX_RETENTION_DAYS).contains(&days) {
                bail!(
                    Refusal::invalid(format!(
                        "a retention has from 1 to {MAX_RETENTION_DAYS} days"
                    ))
                    .hint("Leave it empty to keep every conversation")
                    .about("retention_days")
                );
            }
            store::projects::set_retention(db, project, (days > 0).then_some(days)).await?;
        }
        if let Some(written) = self.at_limit {
            let preset = match written.as_str() {
                "" => None,
                "team" => Some(Destination::Team),
                worker => Some(Destination::Worker(
                    find_organization_worker(db, worker)
                        .await
                        .map_err(|error| match error.downcast::<Refusal>() {
                            Ok(refusal) => refusal.about("at_limit").into(),
                            Err(error) => error,
                        })?,
                )),
            };
            store::projects::set_at_limit(db, project, preset).await?;
        }
        if let Some(check) = self.check {
            store::projects::set_check(
                db,
                project,
                input::command(&check).map_err(|refusal| refusal.about("check"))?,
            )
            .await?;
        }
        if let Some(setup) = self.setup {
            store::projects::set_setup(
                db,
                project,
                input::command(&setup).map_err(|refusal| refusal.about("setup"))?,
            )
            .await?;
        }
        Ok(())
    }
}

async fn require_another_maintainer(
    db: &mut Db,
    project: &Project,
    leaving: &Account,
) -> anyhow::Result<()> {
    let maintainers = store::members::lock_maintainers(db, project.id).await?;
    Ok(access::require_another_maintainer(
        &maintainers,
        leaving,
        &project.name,
    )?)
}

pub(super) async fn set_role(
    db: &mut Db,
    caller: &Caller,
    project: ProjectId,
    account: &Account,
    role: Role,
) -> sqlx::Result<()> {
    store::members::set_role(db, project, account.id, role).await?;
    caller
        .did(Act::MemberAdded, &account.name)
        .project(project)
        .detail(role)
        .record(db)
        .await
}
