//! What people read of a conversation.

use anyhow::Context;
use derive_new::new;
use relay_rules::{
    context::Occasion,
    conversations::{AllowedActions, Offer, Policy},
    events::Event,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{
    Page, Paged, Store, contexts::ContextVersion, conversations::ConversationFilter,
    leases::LeaseSpan,
};
use relay_types::ids::Generation;

use super::{context::compose_context, view::ConversationView};
use crate::identity::{Caller, find_conversation, find_optional_project, read_conversation};

#[derive(Clone, new)]
pub struct Queries {
    store: Store,
    policy: Policy,
}

impl Queries {
    pub async fn get(
        &self,
        caller: &Caller,
        conversation: &str,
    ) -> anyhow::Result<ConversationView> {
        ConversationView::read(&self.store, caller, conversation).await
    }

    /// Lists those of `project`, or if that is empty of all the caller's projects, newest first.
    pub async fn list(
        &self,
        caller: &Caller,
        project: &str,
        filter: ConversationFilter,
        page: Page,
    ) -> anyhow::Result<Paged<ConversationView>> {
        let mut tx = self.store.snapshot().await?;
        let project = find_optional_project(&mut tx, &caller.account, project).await?;
        let ids =
            store::conversations::list(&mut tx, caller.account.id, project, filter, page).await?;
        let mut items = Vec::new();
        for id in ids.items {
            let conversation = store::conversations::load(&mut tx, id)
                .await?
                .context("load the conversation")?;
            items.push(ConversationView::of(&mut tx, caller, conversation).await?);
        }
        Ok(Paged {
            items,
            next_token: ids.next_token,
        })
    }

    pub async fn list_offers(&self, caller: &Caller, page: Page) -> anyhow::Result<Paged<Offer>> {
        let mut db = self.store.connection().await?;
        Ok(store::offers::list(&mut db, caller.account.id, page).await?)
    }

    /// With `salvage_of`, lists what that generation's worker reported after it was fenced.
    pub async fn list_events(
        &self,
        caller: &Caller,
        conversation: &str,
        salvage_of: Option<Generation>,
        Page { after, size }: Page,
    ) -> anyhow::Result<Vec<Event>> {
        let mut db = self.store.connection().await?;
        let id = find_conversation(&mut db, caller, conversation).await?;
        Ok(match salvage_of {
            None => store::events::page(&mut db, id, after, size).await?.events,
            Some(generation) => {
                store::events::salvage_page(&mut db, id, generation, after, size).await?
            }
        })
    }

    /// With no `version`, returns the newest. While the work goes on, that is one written now, with
    /// the version 0. It is not stored, so it voids nobody's yes.
    pub async fn get_context(
        &self,
        caller: &Caller,
        conversation: &str,
        version: Option<i32>,
    ) -> anyhow::Result<ContextVersion> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        if version.is_none() && conversation.has_outrun_its_context() {
            return Ok(ContextVersion {
                version: 0,
                text: compose_context(&mut tx, &conversation, Occasion::Request).await?,
                created_at: conversation.now,
            });
        }
        let version = version.unwrap_or(conversation.context_version);
        let missing = || {
            Refusal::not_found(format!("HANDOFF.md has no version {version}"))
                .hint("Leave the version out for the newest")
        };
        Ok(
            store::contexts::get(&mut tx, conversation.id, Some(version))
                .await?
                .ok_or_else(missing)?,
        )
    }

    /// What the caller may do to a conversation, and who has driven it when.
    pub async fn allowed_actions(
        &self,
        caller: &Caller,
        conversation: &str,
    ) -> anyhow::Result<(AllowedActions, Vec<LeaseSpan>)> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        let team = store::teams::load(&mut tx, &conversation.project, None).await?;
        let member = team.require_member(caller.account.id)?;
        Ok((
            conversation.allowed_actions(member, &team, &self.policy),
            store::leases::spans(&mut tx, conversation.id).await?,
        ))
    }
}
