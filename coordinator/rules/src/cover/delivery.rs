//! Where a message may go, and what follows a try at sending it.

use std::time::Duration;

use super::states::MessageStatus;

/// The recipient that stands for the chat webhook.
pub const CHAT: &str = "chat";
const MAX_ATTEMPTS: i32 = 6;

/// How one try ended.
#[derive(Debug)]
pub enum Attempt {
    Sent,
    /// It certainly did not go, and might later.
    Deferred(String),
    Refused(String),
    Unknown(String),
}

/// Where a message stands.
#[derive(Clone, Debug, PartialEq)]
pub struct DeliveryState {
    pub status: MessageStatus,
    /// Why it was not sent, or is not yet.
    pub detail: String,
    /// How long until the next try, if there is to be one.
    pub retry_after: Option<Duration>,
}

impl DeliveryState {
    pub fn new(status: MessageStatus, detail: impl Into<String>) -> Self {
        Self {
            status,
            detail: detail.into(),
            retry_after: None,
        }
    }

    /// `attempts` counts this one.
    pub fn after(attempt: Attempt, attempts: i32) -> Self {
        match attempt {
            Attempt::Sent => Self::new(MessageStatus::Sent, ""),
            Attempt::Deferred(why) if attempts < MAX_ATTEMPTS => Self {
                retry_after: Some(Duration::from_secs(5 << attempts)),
                ..Self::new(MessageStatus::Queued, why)
            },
            Attempt::Deferred(why) | Attempt::Refused(why) => Self::new(MessageStatus::Failed, why),
            Attempt::Unknown(why) => Self::new(MessageStatus::Unknown, why),
        }
    }

    /// The state of mail that may not go to this address. The domain `*` allows every one.
    pub fn if_blocked(to: &str, domains: &[String]) -> Option<Self> {
        let domain = to.rsplit('@').next().unwrap_or_default();
        let allows = |allowed: &String| allowed == "*" || allowed.eq_ignore_ascii_case(domain);
        if to == CHAT || domains.iter().any(allows) {
            return None;
        }
        Some(Self::new(
            MessageStatus::Blocked,
            format!("{domain} is not among the coordinator's --mail-domain"),
        ))
    }
}
