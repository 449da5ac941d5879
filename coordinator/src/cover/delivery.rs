//! The job that sends the outbox's messages.
//!
//! Every message is a row before it is sent, and is marked as being sent before any byte leaves. So
//! a crash can leave one whose fate is unknown, and never one that goes twice.

use std::time::Duration;

use derive_new::new;
use relay_program::describe;
use relay_rules::cover::{Undelivered, delivery::DeliveryState};
use relay_store as store;
use relay_store::{Store, outbox::ClaimedMessage};
use relay_system::crash;

use super::{
    gap_transactions::GapTransactions, mail::UNDELIVERED_KEY, outbox::Outbox,
    transports::SEND_TIMEOUT,
};
use crate::hub::{Hub, Job};

const TICK: Duration = Duration::from_secs(1);
/// Longer than a try can take: one wait to reach the server, and one for its answer.
const SENDING_TERM: Duration = SEND_TIMEOUT.saturating_mul(3);

#[derive(Clone, new)]
pub struct Delivery {
    store: Store,
    outbox: Outbox,
    transactions: GapTransactions,
    hub: Hub,
}

impl Delivery {
    pub async fn run(self) {
        loop {
            if let Err(error) = self.send_due().await {
                tracing::warn!("cannot work the outbox: {}", describe(&error));
            }
            self.hub.wait_for_job(Job::Outbox, TICK).await;
        }
    }

    async fn send_due(&self) -> anyhow::Result<()> {
        let mut tx = self.store.begin().await?;
        for news in store::news::take_for_mail(&mut tx).await? {
            self.outbox.tell(&mut tx, news).await?;
        }
        tx.commit().await?;
        while let Some(message) = self.claim().await? {
            crash::point("outbox", "claimed");
            let state = self.outbox.send(&message).await;
            crash::point("outbox", "sent");
            self.settle(&message, &state).await?;
        }
        Ok(())
    }

    async fn claim(&self) -> sqlx::Result<Option<ClaimedMessage>> {
        store::outbox::claim(&mut *self.store.connection().await?, SENDING_TERM).await
    }

    async fn settle(&self, message: &ClaimedMessage, state: &DeliveryState) -> anyhow::Result<()> {
        let DeliveryState { status, detail, .. } = state;
        let mut tx = self.store.begin().await?;
        let loaded = match message.gap {
            Some(gap) if status.went_wrong() => Some(self.transactions.lock(&mut tx, gap).await?),
            _ => None,
        };
        store::outbox::settle(&mut tx, message.number, state).await?;
        if !detail.is_empty() {
            tracing::warn!("message {} is {status}: {detail}", message.number);
        }
        let Some(mut loaded) = loaded else {
            return Ok(tx.commit().await?);
        };
        loaded.gap.note_undelivered(Undelivered {
            number: message.number,
            to: &message.to,
            status: *status,
            offer: message.offer,
            is_about_another: message.key.starts_with(UNDELIVERED_KEY),
        });
        self.transactions.commit(tx, loaded).await
    }
}
