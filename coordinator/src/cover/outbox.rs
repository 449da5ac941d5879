//! Queues messages, in the transaction of whatever they tell of.

use std::{mem, sync::Arc};

use derive_new::new;
use relay_rules::cover::{
    CandidatePool, Gap, MessageStatus, Undelivered,
    delivery::{CHAT, DeliveryState},
};
use relay_store as store;
use relay_store::{
    Db,
    news::NewsToMail,
    organization::Organization,
    outbox::{ClaimedMessage, NewMessage},
};
use relay_types::{
    ids::{GapId, short},
    text::demo_clock,
};

use super::{
    letters::{Letterhead, Message},
    link_signer::LinkSigner,
    mail::{MailWriter, mask_links},
    transports::Transports,
};

#[derive(Clone, new)]
pub struct Outbox {
    transports: Arc<Transports>,
    /// The domains to which mail may go.
    domains: Arc<[String]>,
    signer: LinkSigner,
}

pub(super) struct Queued {
    pub number: i64,
    pub status: MessageStatus,
}

impl Outbox {
    /// Queues the messages for a gap's notifications. Returns whether any was blocked.
    pub(super) async fn notify(
        &self,
        db: &mut Db,
        gap: &mut Gap,
        pool: &CandidatePool,
        demo_offset: Option<i64>,
    ) -> anyhow::Result<bool> {
        let driver = gap.conversation().map(|_| gap.caused_by.as_str());
        let mut overseers = store::accounts::addresses(db, driver).await?;
        if self.transports.has_chat() {
            overseers.push(CHAT.to_owned());
        }
        let notifications = mem::take(&mut gap.effects.notifications);
        let write = |notification| {
            MailWriter {
                gap,
                pool,
                overseers: &overseers,
                web_url: self.signer.web_url(),
                url_of: &|id| self.signer.url(id),
            }
            .messages(notification)
        };
        let messages: Vec<_> = notifications.iter().flat_map(write).collect();

        let mut is_any_blocked = false;
        for message in messages {
            let to = message.to.clone();
            let offer = message.offer;
            if let Some(Queued { number, status }) =
                self.enqueue(db, Some(gap.id), message, demo_offset).await?
                && status == MessageStatus::Blocked
            {
                gap.note_undelivered(Undelivered {
                    number,
                    to: &to,
                    status,
                    offer,
                    is_about_another: false,
                });
                is_any_blocked = true;
            }
        }
        Ok(is_any_blocked)
    }

    /// Queues a mail to someone on the rota, if `write` makes one. It is given a key for it.
    pub(super) async fn write(
        &self,
        db: &mut Db,
        organization: &Organization,
        write: impl FnOnce(Letterhead<'_>, String) -> Option<Message>,
    ) -> anyhow::Result<Option<Queued>> {
        let letterhead = Letterhead {
            organization: &organization.name,
            zone: &organization.zone,
            now: organization.now,
            url_of: &|id| self.signer.url(id),
        };
        // It commits with the change that it tells of, so nothing can repeat it.
        match write(letterhead, format!("letter/{}", uuid::Uuid::new_v4())) {
            Some(message) => {
                self.enqueue(db, None, message, organization.demo_offset)
                    .await
            }
            None => Ok(None),
        }
    }

    /// Queues news of a conversation for its person's mail address, and for the chat.
    pub(super) async fn tell(&self, db: &mut Db, news: NewsToMail) -> anyhow::Result<()> {
        let NewsToMail {
            number,
            conversation,
            account,
            email,
            text,
        } = news;
        let id = short(conversation);
        let chat = self.transports.has_chat().then(|| CHAT.to_owned());
        for to in email.into_iter().chain(chat) {
            let message = Message::plain(
                format!("news/{number}/{to}"),
                to,
                format!("For {account}: {text}"),
                format!(
                    "See it with `relayctl show {id}`, or here:\n{}/c/{conversation}\n",
                    self.signer.web_url()
                ),
            );
            self.enqueue(db, None, message, None).await?;
        }
        Ok(())
    }

    /// Returns `None` if it was queued before.
    pub(super) async fn enqueue(
        &self,
        db: &mut Db,
        gap: Option<GapId>,
        mut message: Message,
        demo_offset: Option<i64>,
    ) -> anyhow::Result<Option<Queued>> {
        if let Some(offset) = demo_offset {
            message.body += &format!("\n({})\n", demo_clock(offset));
        }
        let state = match DeliveryState::if_blocked(&message.to, &self.domains) {
            Some(blocked) => blocked,
            None if message.to != CHAT && self.captures_mail() => DeliveryState::new(
                MessageStatus::Captured,
                "not sent: the coordinator has no --smtp-url",
            ),
            None => DeliveryState::new(MessageStatus::Queued, ""),
        };
        let status = state.status;
        let raw = match status {
            MessageStatus::Blocked => None,
            _ => Some(self.transports.render(&message)?),
        };
        if status != MessageStatus::Captured {
            message.body = mask_links(&message.body);
        }
        for link in &message.links {
            store::links::insert(db, link).await?;
        }
        let new = NewMessage {
            key: &message.key,
            gap,
            offer: message.offer,
            to: &message.to,
            subject: &message.subject,
            body: &message.body,
            raw: raw.as_deref(),
            state: &state,
        };
        Ok(store::outbox::insert(db, new)
            .await?
            .map(|number| Queued { number, status }))
    }

    /// Makes one try at sending a message that has been claimed.
    pub(super) async fn send(&self, message: &ClaimedMessage) -> DeliveryState {
        if message.was_sending {
            return DeliveryState::new(
                MessageStatus::Unknown,
                "the coordinator stopped while it was sending",
            );
        }
        if message.offer_has_ended {
            return DeliveryState::new(MessageStatus::Withdrawn, "its offer had ended");
        }
        if let Some(blocked) = DeliveryState::if_blocked(&message.to, &self.domains) {
            return blocked;
        }
        DeliveryState::after(
            self.transports.send(&message.to, message.raw.clone()).await,
            message.attempts,
        )
    }

    pub fn captures_mail(&self) -> bool {
        self.transports.captures_mail()
    }

    pub(super) fn has_chat(&self) -> bool {
        self.transports.has_chat()
    }

    pub(super) fn domains(&self) -> &[String] {
        &self.domains
    }
}
