//! What people do to a conversation.

use relay_program::describe;
use relay_proto::{
    Refusal,
    ids::OfferId,
    v1::{self, TaskState},
};

use super::lock;
use crate::{
    coordinator::{Call, Coordinator},
    identity::find_conversation,
    rules::{
        Conversation, Member, Placement, Policy, Sent, Team, access, landmarks::Topic, time_of,
    },
    store,
};

impl Coordinator {
    pub async fn send(
        &self,
        call: &Call,
        request: v1::SendRequest,
    ) -> anyhow::Result<v1::SendResponse> {
        let at = Placement {
            worker: &request.worker,
            from_last_checkpoint: request.from_last_checkpoint,
            check: request.check.as_deref(),
        };
        let mut sent = None;
        let send = |it: &mut Conversation, caller: &Member, team: &Team, policy: &Policy| {
            sent = Some(it.send(caller, team, policy, &request.text, at)?);
            Ok(())
        };
        let conversation = self.steer(call, &request.conversation, send).await?;
        // A repeated call has only the present driver to go by.
        let suggestion = sent.map_or(
            conversation
                .as_ref()
                .is_some_and(|now| now.driver != call.account.name),
            |sent| sent == Sent::Suggestion,
        );
        Ok(v1::SendResponse {
            conversation,
            suggestion,
        })
    }

    pub async fn pause(
        &self,
        call: &Call,
        request: v1::PauseRequest,
    ) -> anyhow::Result<v1::PauseResponse> {
        let conversation = self
            .steer(call, &request.conversation, |it, caller, _, _| {
                it.pause(caller, request.gently)
            })
            .await?;
        Ok(v1::PauseResponse { conversation })
    }

    pub async fn resume(
        &self,
        call: &Call,
        request: v1::ResumeRequest,
    ) -> anyhow::Result<v1::ResumeResponse> {
        let at = Placement {
            worker: &request.worker,
            from_last_checkpoint: request.from_last_checkpoint,
            check: request.check.as_deref(),
        };
        let conversation = self
            .steer(call, &request.conversation, |it, caller, team, _| {
                it.resume(caller, team, at, request.not_before.and_then(time_of))
            })
            .await?;
        Ok(v1::ResumeResponse { conversation })
    }

    pub async fn cancel(
        &self,
        call: &Call,
        request: v1::CancelRequest,
    ) -> anyhow::Result<v1::CancelResponse> {
        let conversation = self
            .steer(call, &request.conversation, |it, caller, _, _| {
                it.cancel(caller)
            })
            .await?;
        Ok(v1::CancelResponse { conversation })
    }

    pub async fn archive(
        &self,
        call: &Call,
        request: v1::ArchiveRequest,
    ) -> anyhow::Result<v1::ArchiveResponse> {
        let conversation = self
            .steer(call, &request.conversation, |it, caller, _, _| {
                it.archive(caller, !request.undo)
            })
            .await?;
        Ok(v1::ArchiveResponse { conversation })
    }

    pub async fn withdraw_handoff(
        &self,
        call: &Call,
        request: v1::WithdrawHandoffRequest,
    ) -> anyhow::Result<v1::WithdrawHandoffResponse> {
        let conversation = self
            .steer(call, &request.conversation, |it, caller, _, _| {
                it.withdraw(caller)
            })
            .await?;
        Ok(v1::WithdrawHandoffResponse { conversation })
    }

    pub async fn accept(
        &self,
        call: &Call,
        request: v1::AcceptRequest,
    ) -> anyhow::Result<v1::AcceptResponse> {
        let read = offer_id(&request.offer)?;
        let conversation = self
            .steer(call, &request.conversation, |it, caller, team, _| {
                it.accept(caller, team, read, &request.worker)
            })
            .await?;
        Ok(v1::AcceptResponse { conversation })
    }

    pub async fn take_over(
        &self,
        call: &Call,
        request: v1::TakeOverRequest,
    ) -> anyhow::Result<v1::TakeOverResponse> {
        let at = Placement {
            worker: &request.worker,
            from_last_checkpoint: request.from_last_checkpoint,
            check: request.check.as_deref(),
        };
        let conversation = self
            .steer(call, &request.conversation, |it, caller, team, _| {
                it.take_over(caller, team, at)
            })
            .await?;
        Ok(v1::TakeOverResponse { conversation })
    }

    pub async fn attach(
        &self,
        call: &Call,
        request: v1::AttachRequest,
    ) -> anyhow::Result<v1::AttachResponse> {
        let conversation = self
            .steer(call, &request.conversation, |it, caller, team, _| {
                it.attach(caller, team, &request.worker)
            })
            .await?;
        Ok(v1::AttachResponse { conversation })
    }

    pub async fn answer_approval(
        &self,
        call: &Call,
        request: v1::AnswerApprovalRequest,
    ) -> anyhow::Result<v1::AnswerApprovalResponse> {
        let conversation = self
            .steer(call, &request.conversation, |it, caller, _, _| {
                it.answer_approval(caller, &request.id, request.approved)
            })
            .await?;
        Ok(v1::AnswerApprovalResponse { conversation })
    }

    pub async fn answer_suggestion(
        &self,
        call: &Call,
        request: v1::AnswerSuggestionRequest,
    ) -> anyhow::Result<v1::AnswerSuggestionResponse> {
        if let Some((mut tx, mut conversation, team)) =
            self.begin_steering(call, &request.conversation).await?
        {
            let waiting =
                store::events::landmark(&mut tx, conversation.id, Topic::Suggestion, request.seq)
                    .await?;
            conversation.answer_suggestion(
                member(&team, call)?,
                &team,
                &self.settings.policy(),
                waiting,
                request.send,
            )?;
            self.commit("steer", tx, &conversation, Some(&team)).await?;
            self.dispatch(&conversation).await;
        }
        Ok(v1::AnswerSuggestionResponse {
            conversation: self.view(call, &request.conversation).await?,
        })
    }

    /// Locks the conversation. `None` if the call has taken effect before.
    async fn begin_steering(
        &self,
        call: &Call,
        prefix: &str,
    ) -> anyhow::Result<Option<(store::Tx, Conversation, Team)>> {
        let Some(mut tx) = self.begin_once(call).await?.tx else {
            return Ok(None);
        };
        let id = find_conversation(&mut tx, call, prefix).await?;
        let conversation = lock(&mut tx, id).await?;
        let team =
            store::workers::team(&mut tx, &conversation.project, Some(call.account.id)).await?;
        Ok(Some((tx, conversation, team)))
    }

    /// Applies one rule on behalf of the caller, and returns the conversation as it then stands.
    pub async fn steer(
        &self,
        call: &Call,
        prefix: &str,
        rule: impl FnOnce(&mut Conversation, &Member, &Team, &Policy) -> Result<(), Refusal>,
    ) -> anyhow::Result<Option<v1::Conversation>> {
        if let Some((tx, mut conversation, team)) = self.begin_steering(call, prefix).await? {
            rule(
                &mut conversation,
                member(&team, call)?,
                &team,
                &self.settings.policy(),
            )?;
            self.commit("steer", tx, &conversation, Some(&team)).await?;
            self.dispatch(&conversation).await;
        }
        self.view(call, prefix).await
    }

    /// Tries a queued task at once, so that the caller's reply says whether it has to wait.
    pub(super) async fn dispatch(&self, conversation: &Conversation) {
        if conversation.task.state == TaskState::Queued
            && let Err(error) = self.advance(conversation.id, false).await
        {
            tracing::warn!(conversation = %conversation.id, "stays queued for now: {}", describe(&error));
        }
    }
}

pub(super) fn member<'t>(team: &'t Team, call: &Call) -> Result<&'t Member, Refusal> {
    team.member(call.account.id)
        .ok_or_else(|| access::not_a_member("not a member", &team.project))
}

pub fn offer_id(text: &str) -> Result<Option<OfferId>, Refusal> {
    Ok((!text.is_empty()).then(|| text.parse()).transpose()?)
}
