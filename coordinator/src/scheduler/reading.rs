//! What people read of a conversation.

use anyhow::Context;
use relay_proto::{
    CHECKOUT, Refusal,
    ids::{Generation, Seq},
    v1::{self, ErrorReason, TaskState, event::Kind},
};

use crate::{
    coordinator::{Call, Coordinator},
    identity::{find_conversation, find_project, read_conversation},
    rules::{Conversation, landmarks::Topic, timestamp},
    store::{self, Db, Page},
};

const SUGGESTIONS: i64 = 20;

impl Coordinator {
    pub async fn get_conversation(
        &self,
        call: &Call,
        request: v1::GetConversationRequest,
    ) -> anyhow::Result<v1::GetConversationResponse> {
        Ok(v1::GetConversationResponse {
            conversation: self.view(call, &request.conversation).await?,
        })
    }

    pub async fn list_conversations(
        &self,
        call: &Call,
        request: v1::ListConversationsRequest,
    ) -> anyhow::Result<v1::ListConversationsResponse> {
        let (mut tx, page) = (
            self.store.snapshot().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let project = match request.project.as_str() {
            "" => None,
            name => Some(find_project(&mut tx, &call.account, name).await?.id),
        };
        let (ids, next_page_token) = store::conversations::list(
            &mut tx,
            call.account.id,
            project,
            (request.unfinished_only, request.archived),
            page,
        )
        .await?;
        let mut conversations = Vec::new();
        for id in ids {
            let conversation = store::conversations::load(&mut tx, id)
                .await?
                .context("load the conversation")?;
            conversations.push(view(&mut tx, call, conversation).await?);
        }
        Ok(v1::ListConversationsResponse {
            conversations,
            next_page_token,
        })
    }

    pub async fn list_offers(
        &self,
        call: &Call,
        request: v1::ListOffersRequest,
    ) -> anyhow::Result<v1::ListOffersResponse> {
        let page = Page::new(request.page_size, &request.page_token)?;
        let (offers, next_page_token) =
            store::offers::list(&mut *self.store.connection().await?, call.account.id, page)
                .await?;
        Ok(v1::ListOffersResponse {
            offers,
            next_page_token,
        })
    }

    pub async fn list_events(
        &self,
        call: &Call,
        request: v1::ListEventsRequest,
    ) -> anyhow::Result<v1::ListEventsResponse> {
        let mut db = self.store.connection().await?;
        let id = find_conversation(&mut db, call, &request.conversation).await?;
        let (after, size) = (
            self.place_of(request.cursor)?,
            Page::new(request.page_size, "")?.size,
        );
        let events = match request.salvage_generation {
            0 => store::events::page(&mut db, id, after, size).await?,
            generation => {
                store::events::salvage_page(&mut db, id, Generation(generation), after, size)
                    .await?
            }
        };
        Ok(v1::ListEventsResponse {
            next: self.cursor(events.last().map_or(after, |event| event.seq)),
            events,
        })
    }

    pub async fn view(
        &self,
        call: &Call,
        prefix: &str,
    ) -> anyhow::Result<Option<v1::Conversation>> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, call, prefix).await?;
        Ok(Some(view(&mut tx, call, conversation).await?))
    }

    pub(super) fn place_of(&self, cursor: Option<v1::Cursor>) -> Result<Seq, Refusal> {
        let cursor = cursor.unwrap_or_default();
        if !cursor.epoch.is_empty() && cursor.epoch != self.epoch.to_string() {
            return Err(
                Refusal::wrong_state("the cursor is from another epoch of the database")
                    .hint("Read the transcript again from its start"),
            );
        }
        Ok(cursor.after_seq)
    }

    pub(super) fn cursor(&self, after_seq: Seq) -> Option<v1::Cursor> {
        Some(v1::Cursor {
            after_seq,
            epoch: self.epoch.to_string(),
        })
    }
}

pub(super) fn shutting_down() -> Refusal {
    Refusal::new(ErrorReason::Unavailable, "the coordinator is shutting down").hint("Connect again")
}

async fn view(
    db: &mut Db,
    call: &Call,
    conversation: Conversation,
) -> sqlx::Result<v1::Conversation> {
    let (id, task) = (conversation.id, &conversation.task);
    let run = store::events::landmarks(db, id, Topic::Run, 1)
        .await?
        .pop()
        .and_then(|event| event.kind);
    let queued_for = match task.state {
        TaskState::Queued => Some(v1::QueuedFor {
            worker: task.worker.name.clone(),
            online: store::workers::is_online(db, task.worker.id).await?,
            not_before: task.not_before.map(timestamp),
        }),
        _ => None,
    };
    let lapses_at = match conversation
        .lease
        .as_ref()
        .filter(|lease| lease.state == v1::LeaseState::Held)
    {
        Some(lease) if !store::workers::is_online(db, lease.worker.id).await? => {
            Some(timestamp(lease.expires_at))
        }
        _ => None,
    };
    let (callers_commit, drivers_since) =
        store::checkpoints::since_driven_by(db, id, call.account.id)
            .await?
            .unzip();
    Ok(v1::Conversation {
        lapses_at,
        archived: conversation.archived,
        traceparent: conversation.traceparent.clone(),
        gap: conversation.gap.map(|gap| gap.to_string()),
        callers_commit,
        drivers_since: drivers_since.unwrap_or_default(),
        approvals: conversation.pending_approvals().cloned().collect(),
        suggestions: store::events::landmarks(db, id, Topic::Suggestion, SUGGESTIONS)
            .await?
            .into_iter()
            .rev()
            .collect(),
        conversation: id.to_string(),
        task: task.number,
        state: task.state.into(),
        reason: task.reason.into(),
        detail: task.detail.clone(),
        resets_at: task.resets_at.map(timestamp),
        driver: task.driver.name.clone(),
        worker: conversation
            .lease
            .as_ref()
            .map(|lease| lease.worker.name.clone())
            .filter(|name| name != CHECKOUT),
        generation: conversation.generation().0,
        lease: conversation.lease_state().into(),
        checkpoint: store::checkpoints::newest(db, id)
            .await?
            .map(|(checkpoint, _)| checkpoint),
        check: conversation.check(),
        salvage: store::checkpoints::salvage(db, id).await?,
        offers: conversation.offers.iter().map(Into::into).collect(),
        queued_for,
        run: if let Some(Kind::RunStarted(run)) = run {
            Some(run)
        } else {
            None
        },
        base_commit: conversation.base.into(),
        context_version: conversation.context_version,
        last_seq: conversation.last_seq,
        created_at: Some(timestamp(conversation.created_at)),
        updated_at: Some(timestamp(conversation.updated_at)),
        checkpoint_error: conversation.stranded.map(|stranded| stranded.error),
        project: conversation.project.name,
        title: conversation.title,
    })
}
