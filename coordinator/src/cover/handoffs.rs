//! The two acts on a conversation whose reply should already say whom its gap has asked.

use relay_program::describe;
use relay_proto::v1;

use crate::{
    coordinator::{Call, Coordinator},
    rules::Handoff,
    scheduler::offer_id,
};

impl Coordinator {
    pub async fn hand_off(
        &self,
        call: &Call,
        request: v1::HandOffRequest,
    ) -> anyhow::Result<v1::HandOffResponse> {
        let handoff = Handoff {
            to: &request.to,
            note: &request.note,
            from_last_checkpoint: request.from_last_checkpoint,
        };
        let handed = self
            .steer(call, &request.conversation, |it, caller, team, policy| {
                it.hand_off(caller, team, policy, handoff)
            })
            .await?;
        Ok(v1::HandOffResponse {
            conversation: self.with_gap_worked(call, handed).await?,
        })
    }

    pub async fn decline(
        &self,
        call: &Call,
        request: v1::DeclineRequest,
    ) -> anyhow::Result<v1::DeclineResponse> {
        let read = offer_id(&request.offer)?;
        let declined = self
            .steer(call, &request.conversation, |it, caller, _, _| {
                it.decline(caller, read)
            })
            .await?;
        Ok(v1::DeclineResponse {
            conversation: self.with_gap_worked(call, declined).await?,
        })
    }

    async fn with_gap_worked(
        &self,
        call: &Call,
        it: Option<v1::Conversation>,
    ) -> anyhow::Result<Option<v1::Conversation>> {
        let Some(v1::Conversation {
            conversation,
            gap: Some(gap),
            ..
        }) = &it
        else {
            return Ok(it);
        };
        if let Err(error) = self.work(gap.parse()?, |_, _| ()).await {
            tracing::warn!(%gap, "stays due for now: {}", describe(&error));
        }
        self.view(call, conversation).await
    }
}
