//! The pasteable string that lets someone in once.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use prost::Message;
use relay_proto::{Refusal, v1};

use crate::dial::{Pin, Target};

const PREFIX: &str = "relay1-";

/// Has no `Debug`, so that the secret stays out of logs.
#[derive(Clone)]
pub struct Invite {
    pub target: Target,
    pub secret: [u8; 32],
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let content = v1::InviteContent {
            addresses: self.target.addresses.clone(),
            pins: self.target.pins.iter().map(|pin| pin.0.to_vec()).collect(),
            secret: self.secret.to_vec(),
        };
        write!(
            f,
            "{PREFIX}{}",
            URL_SAFE_NO_PAD.encode(content.encode_to_vec())
        )
    }
}

impl FromStr for Invite {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // Mail and chat tools wrap long lines.
        decode(&text.split_whitespace().collect::<String>()).ok_or_else(|| {
            Refusal::invalid("that is not a whole invite").hint(format!(
                "Copy all of it again: it is one long word that starts with {PREFIX}"
            ))
        })
    }
}

fn decode(text: &str) -> Option<Invite> {
    let bytes = URL_SAFE_NO_PAD.decode(text.strip_prefix(PREFIX)?).ok()?;
    let content = v1::InviteContent::decode(bytes.as_slice()).ok()?;
    let pins = content
        .pins
        .into_iter()
        .map(|pin| pin.try_into().ok().map(Pin))
        .collect::<Option<_>>()?;
    Some(Invite {
        target: Target {
            addresses: content.addresses,
            pins,
        },
        secret: content.secret.try_into().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> String {
        let target = Target {
            addresses: vec!["relay.test:7447".into()],
            pins: vec![Pin([1; 32])],
        };
        Invite {
            target,
            secret: [2; 32],
        }
        .to_string()
    }

    #[test]
    fn a_wrapped_invite_reads_like_a_clean_one() {
        let text = sample();
        let wrapped = format!(" {}\r\n{}\n", &text[..40], &text[40..]);
        assert_eq!(wrapped.parse::<Invite>().unwrap().to_string(), text);
    }

    #[test]
    fn every_truncation_is_refused() {
        let text = sample();
        for end in 0..text.len() {
            assert!(text[..end].parse::<Invite>().is_err(), "{end}");
        }
    }
}
