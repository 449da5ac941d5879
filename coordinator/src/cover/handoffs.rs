//! The two commands whose reply should already say whom the conversation's gap has asked.

use derive_new::new;
use relay_program::describe;
use relay_rules::conversations::HandoffRequest;
use relay_types::ids::OfferId;

use super::gap_transactions::GapTransactions;
use crate::{
    conversations::{Command, Commands, ConversationView, Queries},
    identity::Caller,
};

#[derive(Clone, new)]
pub struct Handoffs {
    commands: Commands,
    queries: Queries,
    transactions: GapTransactions,
}

impl Handoffs {
    pub async fn hand_off(
        &self,
        caller: &Caller,
        conversation: &str,
        request: HandoffRequest<'_>,
    ) -> anyhow::Result<ConversationView> {
        self.run(caller, conversation, Command::HandOff(request))
            .await
    }

    pub async fn decline(
        &self,
        caller: &Caller,
        conversation: &str,
        offer: Option<OfferId>,
    ) -> anyhow::Result<ConversationView> {
        self.run(caller, conversation, Command::Decline { offer })
            .await
    }

    async fn run(
        &self,
        caller: &Caller,
        prefix: &str,
        command: Command<'_>,
    ) -> anyhow::Result<ConversationView> {
        let view = self.commands.run(caller, prefix, command).await?;
        let Some(gap) = view.conversation.gap else {
            return Ok(view);
        };
        if let Err(error) = self.transactions.advance(gap).await {
            tracing::warn!(%gap, "stays due for now: {}", describe(&error));
        }
        self.queries
            .get(caller, &view.conversation.id.to_string())
            .await
    }
}
