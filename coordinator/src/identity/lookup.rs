//! What a caller means by a name or an id. What they may not see is hidden, and not forbidden.

use anyhow::{Context, bail};
use relay_rules::{
    conversations::{Conversation, Project},
    identity::{Account, access},
    next_step::{ConversationStep, IdentityStep},
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Db, projects::StoredProject};
use relay_types::ids::{ConversationId, ProjectId, WorkerId};

use super::caller::Caller;

pub async fn find_account(db: &mut Db, name: &str) -> anyhow::Result<Account> {
    let account = find_account_even_if_disabled(db, name).await?;
    access::require_enabled(&account)?;
    Ok(account)
}

pub(super) async fn find_account_even_if_disabled(
    db: &mut Db,
    name: &str,
) -> anyhow::Result<Account> {
    let unknown = || {
        Refusal::not_found(format!("there is no account named {name:?}"))
            .next(IdentityStep::ListOrInviteAccounts)
    };
    Ok(store::accounts::find(db, name).await?.ok_or_else(unknown)?)
}

/// A project that the account is in, or any for an admin.
pub async fn find_project(
    db: &mut Db,
    account: &Account,
    name: &str,
) -> anyhow::Result<StoredProject> {
    let unknown = || {
        Refusal::not_found(format!("you are in no project named {name:?}"))
            .next(IdentityStep::ListProjectsOrJoin)
    };
    Ok(store::projects::find(db, account, name)
        .await?
        .ok_or_else(unknown)?)
}

/// `None` for an empty name, which stands for all of the account's projects.
pub async fn find_optional_project(
    db: &mut Db,
    account: &Account,
    name: &str,
) -> anyhow::Result<Option<ProjectId>> {
    if name.is_empty() {
        return Ok(None);
    }
    Ok(Some(find_project(db, account, name).await?.project.id))
}

/// A project that the account may change.
pub async fn find_managed_project(
    db: &mut Db,
    account: &Account,
    name: &str,
) -> anyhow::Result<Project> {
    let found = find_project(db, account, name).await?;
    access::require_manager(account, found.role, name)?;
    Ok(found.project)
}

pub(super) async fn find_organization_worker(
    db: &mut Db,
    written: &str,
) -> anyhow::Result<WorkerId> {
    match store::workers::of_organization(db, written).await?[..] {
        [worker] => Ok(worker),
        [] => bail!(
            Refusal::not_found(format!("there is no organization worker named {written:?}"))
                .next(IdentityStep::ListWorkers)
        ),
        _ => bail!(
            Refusal::new(
                ErrorReason::Ambiguous,
                format!("several are named {written}")
            )
            .hint("Write it as OWNER/NAME")
        ),
    }
}

/// The conversation whose id begins with `prefix`. Those of other projects are hidden, even from an
/// admin.
pub async fn find_conversation(
    db: &mut Db,
    caller: &Caller,
    prefix: &str,
) -> anyhow::Result<ConversationId> {
    let found =
        store::conversations::matching(db, Some(caller.account.id), caller.worker, prefix).await?;
    Ok(only_conversation(&found, "your projects have", prefix)?)
}

/// Looks among all conversations, for the operator.
pub async fn find_any_conversation(db: &mut Db, prefix: &str) -> anyhow::Result<ConversationId> {
    let found = store::conversations::matching(db, None, None, prefix).await?;
    Ok(only_conversation(&found, "there is", prefix)?)
}

pub async fn read_conversation(
    db: &mut Db,
    caller: &Caller,
    prefix: &str,
) -> anyhow::Result<Conversation> {
    let id = find_conversation(db, caller, prefix).await?;
    store::conversations::load(db, id)
        .await?
        .context("load the conversation")
}

fn only_conversation(
    found: &[ConversationId],
    where_not: &str,
    prefix: &str,
) -> Result<ConversationId, Refusal> {
    match found {
        [id] => Ok(*id),
        [] => Err(
            Refusal::not_found(format!("{where_not} no conversation {prefix:?}"))
                .next(ConversationStep::ListConversations),
        ),
        _ => Err(Refusal::new(
            ErrorReason::Ambiguous,
            format!("several conversations begin with {prefix:?}"),
        )
        .hint("Give more of the id")),
    }
}
