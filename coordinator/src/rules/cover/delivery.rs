//! Where a message may go, and what follows a try at sending it.

use relay_proto::v1::MessageStatus;
use time::Duration;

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

/// Why mail may not go to this address. `*` allows every domain.
pub fn block(to: &str, domains: &[String]) -> Option<String> {
    let domain = to.rsplit('@').next().unwrap_or_default();
    let is_allowed = to == CHAT
        || domains
            .iter()
            .any(|allowed| allowed == "*" || allowed.eq_ignore_ascii_case(domain));
    (!is_allowed).then(|| format!("{domain} is not among the coordinator's --mail-domain"))
}

/// The message's status and detail, and how long until the next try if there is to be one.
pub fn after(attempt: Attempt, attempts: i32) -> (MessageStatus, String, Option<Duration>) {
    match attempt {
        Attempt::Sent => (MessageStatus::Sent, String::new(), None),
        Attempt::Deferred(why) if attempts < MAX_ATTEMPTS => (
            MessageStatus::Queued,
            why,
            Some(Duration::seconds(5 << attempts)),
        ),
        Attempt::Deferred(why) | Attempt::Refused(why) => (MessageStatus::Failed, why, None),
        Attempt::Unknown(why) => (MessageStatus::Unknown, why, None),
    }
}

/// A link is as good as its recipient's own word, so nobody else is shown one that really went out.
pub fn mask_links(body: &str) -> String {
    let mask = |word: &str| match word.split_once("/l/").filter(|_| word.starts_with("http")) {
        Some((site, token)) => format!("{site}/l/[masked]{}", &token[token.trim_end().len()..]),
        None => word.to_owned(),
    };
    body.split_inclusive(char::is_whitespace)
        .map(mask)
        .collect()
}

/// People's text for a chat tool. Each mark that mentions, formats or links becomes a lookalike that does not.
pub fn inert(text: &str) -> String {
    let mut characters = text.chars().peekable();
    let lookalike = |c: char| char::from_u32(u32::from(c) + 0xfee0).unwrap_or(' ');
    std::iter::from_fn(|| {
        let c = characters.next()?;
        let joins =
            ".:!".contains(c) && characters.peek().is_some_and(|next| !next.is_whitespace());
        Some(if c.is_control() {
            ' '
        } else if joins || "@<>*_~`[]#|&\\".contains(c) {
            lookalike(c)
        } else {
            c
        })
    })
    .collect()
}
