//! Reading the outbox, and the messages that belong to no gap.

use anyhow::bail;
use derive_new::new;
use relay_rules::{
    cover::delivery::{CHAT, DeliveryState},
    identity::access,
    next_step::CoverStep,
    refusal::Refusal,
    roster::email,
};
use relay_store as store;
use relay_store::{Db, Page, Paged, Store, Tx, outbox::OutboxMessage};

use super::{letters::Message, outbox::Outbox};
use crate::{
    hub::{Hub, Job},
    identity::{Caller, Sessions, begin_once},
};

#[derive(Clone, new)]
pub struct Messages {
    store: Store,
    outbox: Outbox,
    sessions: Sessions,
    hub: Hub,
}

impl Messages {
    pub async fn list(&self, caller: &Caller, page: Page) -> anyhow::Result<Paged<OutboxMessage>> {
        access::require_rota(&caller.account)?;
        Ok(store::outbox::list(&mut *self.store.connection().await?, page).await?)
    }

    pub async fn get(&self, caller: &Caller, number: i64) -> anyhow::Result<OutboxMessage> {
        access::require_rota(&caller.account)?;
        let found = store::outbox::get(&mut *self.store.connection().await?, number).await?;
        Ok(found.ok_or_else(|| {
            Refusal::not_found(format!("there is no message {number}"))
                .next(CoverStep::ListMessages)
        })?)
    }

    /// `to` is an address, or `chat`, or empty for the caller's own address.
    pub async fn send_test(&self, caller: &Caller, to: &str) -> anyhow::Result<OutboxMessage> {
        access::require_rota(&caller.account)?;
        let write = begin_once(&self.store, caller).await?;
        let key = format!("test/{}", write.id);
        if let Some(mut tx) = write.tx {
            let to = self.test_recipient(&mut tx, caller, to).await?;
            let message = Message::plain(
                key.clone(),
                to,
                "A test from Relay",
                "Relay can reach you here. There is nothing for you to do.\n",
            );
            let demo_offset = store::organization::get(&mut tx).await?.demo_offset;
            self.outbox
                .enqueue(&mut tx, None, message, demo_offset)
                .await?;
            self.commit(tx).await?;
        }
        Ok(store::outbox::with_key(&mut *self.store.connection().await?, &key).await?)
    }

    /// This says nothing of whether the address is known. An admin gets at most one such mail in a
    /// minute.
    pub async fn mail_sign_in_link(&self, address: &str) -> anyhow::Result<()> {
        let to = email(address.trim()).map_err(|fault| {
            Refusal::invalid(format!("{address:?} {fault}"))
                .hint("Check its spelling")
                .about("email")
        })?;
        // This goes by the domain alone, and so says nothing of the address either.
        if let Some(blocked) = DeliveryState::if_blocked(&to, self.outbox.domains()) {
            bail!(
                Refusal::wrong_state(format!("no link was sent, because {}", blocked.detail))
                    .hint("Ask whoever runs the coordinator to add it")
                    .about("email")
            );
        }
        let mut tx = self.store.begin().await?;
        let organization = store::organization::get(&mut tx).await?;
        for admin in store::accounts::admins_with_address(&mut tx, &to).await? {
            let key = format!(
                "signin/{}/{to}/{}",
                admin.id,
                organization.now.as_second() / 60
            );
            let url = self.sessions.create_mailed_link(&mut tx, admin.id).await?;
            let body = format!(
                "Hello {},\n\nThis signs you in to the rota. It works once, for 30 \
                 minutes:\n{url}\n\nIf you did not ask for it, ignore it.\n",
                admin.name
            );
            let message = Message::plain(key, to.clone(), "Sign in to the rota", body);
            if self
                .outbox
                .enqueue(&mut tx, None, message, organization.demo_offset)
                .await?
                .is_none()
            {
                return Ok(());
            }
        }
        self.commit(tx).await
    }

    pub fn captures_mail(&self) -> bool {
        self.outbox.captures_mail()
    }

    async fn test_recipient(
        &self,
        db: &mut Db,
        caller: &Caller,
        to: &str,
    ) -> anyhow::Result<String> {
        Ok(match to {
            "" => store::accounts::addresses(db, Some(&caller.account.name))
                .await?
                .pop()
                .ok_or_else(|| {
                    Refusal::invalid("your account has no mail address")
                        .next(CoverStep::SetOwnAddress)
                })?,
            CHAT if self.outbox.has_chat() => CHAT.to_owned(),
            CHAT => bail!(
                Refusal::wrong_state("the coordinator has no webhook")
                    .hint("Start it with --webhook-url")
            ),
            address => email(address).map_err(|fault| {
                Refusal::invalid(format!("{address:?} {fault}")).hint("Give an address, or `chat`")
            })?,
        })
    }

    async fn commit(&self, tx: Tx) -> anyhow::Result<()> {
        tx.commit().await?;
        self.hub.wake_job(Job::Outbox);
        Ok(())
    }
}
