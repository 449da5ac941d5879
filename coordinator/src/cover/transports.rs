//! SMTP and the chat webhook.

use std::time::Duration;

use lettre::{
    address::Envelope,
    message::{
        Mailbox,
        header::{self, ContentType, HeaderName, HeaderValue},
    },
};
use relay_program::describe;
use relay_rules::{
    cover::delivery::{Attempt, CHAT},
    derived_id::derived_id,
    refusal::Refusal,
};
use relay_types::text::one_line;
use reqwest::{StatusCode, Url, header::CONTENT_TYPE};
use serde_json::json;

use super::{
    letters::Message,
    settings::{ChatFormat, MailSettings},
    smtp::SmtpServer,
};
use crate::outbound::{http_client, http_url};

pub const SEND_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Transports {
    from: Mailbox,
    smtp: Option<SmtpServer>,
    chat: Option<(reqwest::Client, Url)>,
    chat_format: ChatFormat,
}

impl Transports {
    pub fn new(settings: &MailSettings) -> anyhow::Result<Self> {
        let smtp = settings.smtp_url.as_deref().map(SmtpServer::parse);
        let smtp = smtp.transpose().map_err(|_| {
            Refusal::invalid("cannot read --smtp-url").hint(
                "Write it as smtps://USER:PASSWORD@HOST, or \
                 smtp://USER:PASSWORD@HOST:587?tls=required",
            )
        })?;
        let chat = settings
            .webhook_url
            .as_deref()
            .map(|url| anyhow::Ok((http_client(SEND_TIMEOUT)?, http_url(url, "--webhook-url")?)))
            .transpose()?;
        Ok(Self {
            from: settings.mail_from.clone(),
            smtp,
            chat,
            chat_format: settings.webhook_format,
        })
    }

    pub fn captures_mail(&self) -> bool {
        self.smtp.is_none()
    }

    pub fn has_chat(&self) -> bool {
        self.chat.is_some()
    }

    /// The exact bytes that will be sent.
    pub fn render(&self, message: &Message) -> anyhow::Result<String> {
        if message.to == CHAT {
            let text = format!("{}\n{}", message.subject, message.body);
            return Ok(match self.chat_format {
                ChatFormat::Slack => json!({"text": text}),
                ChatFormat::Discord => {
                    let content = &text[..text.floor_char_boundary(2000)];
                    json!({"content": content, "allowed_mentions": {"parse": []}})
                }
            }
            .to_string());
        }
        let id = format!(
            "<{}@{}>",
            derived_id(&message.key).simple(),
            self.from.email.domain()
        );
        let own_header = |name, value: &str| {
            HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned())
        };
        let mut mail = lettre::Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, message.to.parse()?))
            .message_id(Some(id))
            .header(header::MIME_VERSION_1_0)
            .raw_header(own_header("Auto-Submitted", "auto-generated"));
        if let Some(url) = &message.unsubscribe_url {
            mail = mail
                .raw_header(own_header("List-Unsubscribe", &format!("<{url}>")))
                .raw_header(own_header(
                    "List-Unsubscribe-Post",
                    "List-Unsubscribe=One-Click",
                ));
        }
        let mail = mail
            .subject(one_line(&message.subject, 200))
            .header(ContentType::TEXT_PLAIN)
            .body(message.body.clone())?;
        Ok(String::from_utf8(mail.formatted())?)
    }

    pub async fn send(&self, to: &str, raw: String) -> Attempt {
        match (to, &self.smtp, &self.chat) {
            (CHAT, _, Some((client, url))) => post(client, url, raw).await,
            (CHAT, _, None) => Attempt::Deferred("the coordinator has no --webhook-url".into()),
            (_, Some(smtp), _) => self.mail(smtp, to, &raw).await,
            (_, None, _) => Attempt::Deferred("the coordinator has no --smtp-url".into()),
        }
    }

    async fn mail(&self, smtp: &SmtpServer, to: &str, raw: &str) -> Attempt {
        let Some(envelope) = to
            .parse()
            .ok()
            .and_then(|to| Envelope::new(Some(self.from.email.clone()), vec![to]).ok())
        else {
            return Attempt::Refused("that is not a mail address".into());
        };
        // A server that cannot be reached has certainly had nothing.
        let mut connection = match tokio::time::timeout(SEND_TIMEOUT, smtp.connect()).await {
            Ok(Ok(connection)) => connection,
            Ok(Err(error)) => return Attempt::Deferred(explain(error)),
            Err(_) => return Attempt::Deferred("the SMTP server does not answer".into()),
        };
        let sent =
            tokio::time::timeout(SEND_TIMEOUT, connection.send(&envelope, raw.as_bytes())).await;
        tokio::spawn(tokio::time::timeout(SEND_TIMEOUT, async move {
            connection.abort().await
        }));
        match sent {
            Ok(Ok(_)) => Attempt::Sent,
            Ok(Err(error)) if error.is_transient() => Attempt::Deferred(explain(error)),
            Ok(Err(error)) if error.is_permanent() || error.is_client() => {
                Attempt::Refused(explain(error))
            }
            Ok(Err(error)) => Attempt::Unknown(format!(
                "the SMTP server gave no clear answer ({})",
                explain(error)
            )),
            Err(_) => Attempt::Unknown("the SMTP server did not answer in time".into()),
        }
    }
}

async fn post(client: &reqwest::Client, url: &Url, body: String) -> Attempt {
    // The address is a secret, so no message has it.
    let answer = client
        .post(url.clone())
        .header(CONTENT_TYPE, "application/json")
        .body(body)
        .send()
        .await
        .map_err(reqwest::Error::without_url);
    match answer.map(|answer| answer.status()) {
        Ok(status) if status.is_success() => Attempt::Sent,
        Ok(status @ StatusCode::TOO_MANY_REQUESTS) => {
            Attempt::Deferred(format!("the webhook answered {status}"))
        }
        Ok(status) if status.is_server_error() => {
            Attempt::Unknown(format!("the webhook answered {status}"))
        }
        Ok(status) => Attempt::Refused(format!("the webhook answered {status}")),
        Err(error) if error.is_connect() => Attempt::Deferred(explain(error)),
        Err(error) => Attempt::Unknown(explain(error)),
    }
}

fn explain(error: impl Into<anyhow::Error>) -> String {
    one_line(&describe(&error.into()), 300)
}
