//! Ids and generations, each a type of its own so that one never passes for another.

use std::{fmt, str::FromStr};

use git2::Oid;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::InvalidInput;

/// An event's number in its conversation, from 1.
pub type Seq = i64;

macro_rules! uuid_ids {
    ($($(#[$doc:meta])* $name:ident: $what:literal),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub Uuid);

        impl $name {
            pub fn random() -> Self {
                Self(Uuid::new_v4())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl FromStr for $name {
            type Err = InvalidInput;

            fn from_str(text: &str) -> Result<Self, InvalidInput> {
                text.parse().map(Self).map_err(|_| {
                    InvalidInput {
                        message: format!("{text:?} is not {}", $what),
                        hint: "Copy the whole id",
                    }
                })
            }
        }
    )*};
}

uuid_ids! {
    AccountId: "an account id",
    ProjectId: "a project id",
    WorkerId: "a worker id",
    ConversationId: "a conversation id",
    OfferId: "an offer id",
    GapId: "a gap id",
    RunId: "a console run's id",
    LinkId: "a link id",
    InviteId: "an invite id",
    PackId: "a pack id",
    /// One login of an account or a worker, through all of its renewals.
    DeviceId: "a device id",
    /// One `Link` stream of a worker.
    ConnectionId: "a connection id",
    /// Drawn once per database, and again when a backup is restored, so that rewound generations fence nobody in.
    Epoch: "an epoch",
}

macro_rules! git_ids {
    ($($name:ident: $what:literal),* $(,)?) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub Oid);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = InvalidInput;

            fn from_str(text: &str) -> Result<Self, InvalidInput> {
                // libgit2 pads a short id with zeros.
                text.parse().ok().filter(|_| text.len() == 40).map(Self).ok_or_else(|| {
                    InvalidInput {
                        message: format!("{text:?} is not {}", $what),
                        hint: "Give all 40 hexadecimal digits",
                    }
                })
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = InvalidInput;

            fn try_from(text: String) -> Result<Self, InvalidInput> {
                text.parse()
            }
        }
    )*};
}

git_ids! { CommitId: "a commit id", TreeId: "a tree id" }

/// The number that fences a lease. Only the coordinator raises it; `docs/architecture.md` has the
/// argument.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Generation(pub i64);

impl Generation {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Names one lease.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fence {
    pub conversation: ConversationId,
    pub generation: Generation,
    pub epoch: Epoch,
}

/// The prefix of a conversation or commit id that people see and type.
pub fn short(id: impl fmt::Display) -> String {
    id.to_string().chars().take(8).collect()
}

/// The lowest and highest id that begin with this.
pub fn prefix_range(prefix: &str) -> Option<(Uuid, Uuid)> {
    let digits = Some(prefix.trim().replace('-', "")).filter(|digits| !digits.is_empty())?;
    let filled = |with: &str| {
        Uuid::try_parse(&(digits.clone() + &with.repeat(32_usize.saturating_sub(digits.len()))))
            .ok()
    };
    filled("0").zip(filled("f"))
}

/// Checks the name of an account, project or worker. Names appear in paths and in commands to copy.
pub fn check_name(what: &str, name: &str) -> Result<(), InvalidInput> {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    if name.len() <= 64
        && name.starts_with(plain)
        && name.chars().all(|c| plain(c) || "-_.".contains(c))
    {
        return Ok(());
    }
    Err(InvalidInput {
        message: format!("{name:?} cannot be the name of {what}"),
        hint: "Use up to 64 lower-case letters, digits, '-', '_' and '.', starting with a letter \
               or digit",
    })
}

/// The address in the commits of someone who has given none.
pub fn stand_in_address(account: &str) -> String {
    format!("{account}@relay.invalid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_in_paths_and_commands() {
        for name in ["alex", "sam-laptop", "4k.box_2"] {
            assert_eq!(check_name("a worker", name), Ok(()));
        }
        for name in [
            "",
            "..",
            "a/b",
            "-rf",
            "Alex",
            "a b",
            "é",
            "a\0",
            &"a".repeat(65),
        ] {
            assert!(check_name("a worker", name).is_err(), "{name:?}");
        }
    }

    #[test]
    fn a_short_commit_id_is_not_padded() {
        assert!("abc123".parse::<CommitId>().is_err());
    }
}
