//! Every message is a row before it is sent, and is marked as being sent before any byte leaves. So a crash can
//! leave one whose fate is unknown, and never one that goes twice.

use std::time::Duration;

use relay_program::describe;
use relay_proto::{
    Refusal,
    ids::GapId,
    text::demo_clock,
    v1::{self, MessageStatus},
};
use relay_system::crash;

use super::{Case, TICK, transports::SEND_TIMEOUT};
use crate::{
    coordinator::{Call, Coordinator},
    rules::{
        access,
        cover::{
            delivery::{self, Attempt, CHAT},
            letters::{Letter, Post, UNDELIVERED},
        },
        roster::email,
    },
    store::{self, Db, Page, outbox::Claimed},
};

/// Longer than a try can take: one wait to reach the server, and one for its answer.
const SENDING_TERM: Duration = SEND_TIMEOUT.saturating_mul(3);

impl Coordinator {
    pub async fn list_messages(
        &self,
        call: &Call,
        request: v1::ListMessagesRequest,
    ) -> anyhow::Result<v1::ListMessagesResponse> {
        access::require_rota(call.account.admin)?;
        let page = Page::new(request.page_size, &request.page_token)?;
        let (messages, next_page_token) =
            store::outbox::list(&mut *self.store.connection().await?, page).await?;
        Ok(v1::ListMessagesResponse {
            messages,
            next_page_token,
        })
    }

    pub async fn get_message(
        &self,
        call: &Call,
        request: v1::GetMessageRequest,
    ) -> anyhow::Result<v1::GetMessageResponse> {
        access::require_rota(call.account.admin)?;
        let found =
            store::outbox::get(&mut *self.store.connection().await?, request.number).await?;
        Ok(found.ok_or_else(|| {
            Refusal::not_found(format!("there is no message {}", request.number))
                .hint("See `relayctl outbox list`")
        })?)
    }

    pub async fn send_test_message(
        &self,
        call: &Call,
        request: v1::SendTestMessageRequest,
    ) -> anyhow::Result<v1::SendTestMessageResponse> {
        access::require_rota(call.account.admin)?;
        let once = self.begin_once(call).await?;
        let key = format!("test/{}", once.id);
        if let Some(mut tx) = once.tx {
            let to = match request.to.as_str() {
                "" => (store::organization::addresses(&mut tx, Some(&call.account.name))
                    .await?
                    .pop())
                .ok_or_else(|| {
                    Refusal::invalid("your account has no mail address")
                        .hint("Name one, or run `relayctl account set email=ADDRESS`")
                })?,
                CHAT if !self.transports.has_chat() => {
                    return Err(Refusal::wrong_state("the coordinator has no webhook")
                        .hint("Start it with --webhook-url")
                        .into());
                }
                CHAT => CHAT.to_owned(),
                address => email(address).map_err(|fault| {
                    Refusal::invalid(format!("{address:?} {fault}"))
                        .hint("Give an address, or `chat`")
                })?,
            };
            let (subject, body) = (
                "A test from Relay".to_owned(),
                "Relay can reach you here. There is nothing for you to do.\n".to_owned(),
            );
            let demo_offset = store::organization::get(&mut tx).await?.demo_offset;
            self.enqueue(
                &mut tx,
                None,
                Letter {
                    key: key.clone(),
                    to,
                    subject,
                    body,
                    links: Vec::new(),
                    offer: None,
                },
                demo_offset,
            )
            .await?;
            self.commit_rota(tx).await?;
        }
        Ok(v1::SendTestMessageResponse {
            message: Some(
                store::outbox::with_key(&mut *self.store.connection().await?, &key).await?,
            ),
        })
    }

    /// Says nothing of whether the address is known. An admin gets at most one such mail in a minute.
    pub async fn mail_sign_in_link(&self, address: &str) -> anyhow::Result<()> {
        let to = email(address.trim()).map_err(|fault| {
            Refusal::invalid(format!("{address:?} {fault}")).hint("Check its spelling")
        })?;
        let mut tx = self.store.begin().await?;
        let organization = store::organization::get(&mut tx).await?;
        for admin in store::sessions::admins_at(&mut tx, &to).await? {
            let (key, url) = (
                format!(
                    "signin/{}/{}",
                    admin.id,
                    organization.now.unix_timestamp() / 60
                ),
                self.sign_in_link(&mut tx, admin.id, None).await?,
            );
            let body = format!(
                "Hello {},\n\nThis signs you in to the rota. It works once, for 30 minutes:\n{url}\n\nIf you did not ask for it, ignore it.\n",
                admin.name
            );
            let letter = Letter {
                key,
                to: to.clone(),
                subject: "Sign in to the rota".to_owned(),
                body,
                links: Vec::new(),
                offer: None,
            };
            if self
                .enqueue(&mut tx, None, letter, organization.demo_offset)
                .await?
                .is_none()
            {
                return Ok(());
            }
        }
        self.commit_rota(tx).await
    }

    /// Queues the messages for a gap's notices. Says whether any was blocked.
    pub(super) async fn post(
        &self,
        db: &mut Db,
        Case {
            gap,
            pool,
            demo_offset,
            ..
        }: &mut Case,
    ) -> anyhow::Result<bool> {
        let driver = gap.shift().is_none().then_some(gap.caused_by.as_str());
        let mut overseers = store::organization::addresses(db, driver).await?;
        overseers.extend(self.transports.has_chat().then(|| CHAT.to_owned()));
        let notices = std::mem::take(&mut gap.effects.notices);
        let letters: Vec<_> = notices
            .iter()
            .flat_map(|notice| {
                Post {
                    gap,
                    pool,
                    overseers: &overseers,
                    web_url: &self.web_url,
                    url_of: &|id| self.link_url(id),
                }
                .letters(notice)
            })
            .collect();
        let mut any_blocked = false;
        for letter in letters {
            let (to, offer) = (letter.to.clone(), letter.offer);
            if let Some((number, MessageStatus::Blocked)) =
                self.enqueue(db, Some(gap.id), letter, *demo_offset).await?
            {
                gap.note_delivery((number, &to), offer, MessageStatus::Blocked, false);
                any_blocked = true;
            }
        }
        Ok(any_blocked)
    }

    /// `None` if it was queued before.
    async fn enqueue(
        &self,
        db: &mut Db,
        gap: Option<GapId>,
        mut letter: Letter,
        demo_offset: Option<i64>,
    ) -> anyhow::Result<Option<(i64, MessageStatus)>> {
        letter
            .body
            .extend(demo_offset.map(|offset| format!("\n({})\n", demo_clock(offset))));
        let (status, detail) = match delivery::block(&letter.to, &self.settings.mail.mail_domain) {
            Some(why) => (MessageStatus::Blocked, why),
            None if letter.to != CHAT && self.transports.captures_mail() => (
                MessageStatus::Captured,
                "not sent: the coordinator has no --smtp-url".to_owned(),
            ),
            None => (MessageStatus::Queued, String::new()),
        };
        let raw = (status != MessageStatus::Blocked)
            .then(|| self.transports.render(&letter))
            .transpose()?;
        if status != MessageStatus::Captured {
            letter.body = delivery::mask_links(&letter.body);
        }
        for link in &letter.links {
            store::links::insert(db, link).await?;
        }
        Ok(
            store::outbox::insert(db, gap, &letter, raw.as_deref(), (status, &detail))
                .await?
                .map(|number| (number, status)),
        )
    }

    pub(super) async fn deliver(&self) {
        loop {
            let claimed = async {
                anyhow::Ok(
                    store::outbox::claim(&mut *self.store.connection().await?, SENDING_TERM)
                        .await?,
                )
            };
            let outcome = match claimed.await {
                Ok(Some(message)) => self.send_one(message).await.map(|()| true),
                other => other.map(|_| false),
            };
            if !outcome
                .inspect_err(|error| tracing::warn!("cannot work the outbox: {}", describe(error)))
                .unwrap_or(false)
            {
                let _ = tokio::time::timeout(TICK, self.mail_due.notified()).await;
            }
        }
    }

    async fn send_one(&self, message: Claimed) -> anyhow::Result<()> {
        crash::point("outbox", "claimed");
        let (status, detail, retry) =
            match delivery::block(&message.recipient, &self.settings.mail.mail_domain) {
                _ if message.was_sending => delivery::after(
                    Attempt::Unknown("the coordinator stopped while it was sending".into()),
                    0,
                ),
                _ if message.offer_has_ended => (
                    MessageStatus::Withdrawn,
                    "its offer had ended".to_owned(),
                    None,
                ),
                Some(why) => (MessageStatus::Blocked, why, None),
                None => delivery::after(
                    self.transports
                        .send(&message.recipient, message.raw.unwrap_or_default())
                        .await,
                    message.attempts,
                ),
            };
        crash::point("outbox", "sent");

        let mut tx = self.store.begin().await?;
        let went_wrong = matches!(
            status,
            MessageStatus::Blocked | MessageStatus::Failed | MessageStatus::Unknown
        );
        let case = match message.gap.filter(|_| went_wrong) {
            Some(gap) => Some(self.lock_case(&mut tx, gap).await?),
            None => None,
        };
        store::outbox::settle(&mut tx, message.ordinal, (status, &detail), retry).await?;
        if !detail.is_empty() {
            tracing::warn!("message {} is {status}: {detail}", message.ordinal);
        }
        let Some(mut case) = case else {
            return Ok(tx.commit().await?);
        };
        case.gap.note_delivery(
            (message.ordinal, &message.recipient),
            message.offer,
            status,
            !message.key.starts_with(UNDELIVERED),
        );
        self.commit_case(tx, case).await
    }
}
