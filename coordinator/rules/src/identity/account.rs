//! A person in Relay, or a service account.

use jiff::Timestamp;
use relay_types::ids::AccountId;
use strum::{Display, EnumString};

use crate::input::Answer;

#[derive(Clone, Debug)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub kind: AccountKind,
    /// False until the account's invite is redeemed.
    pub joined: bool,
    pub disabled: bool,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum AccountKind {
    Admin,
    Member,
    /// An integration, and no person.
    Service,
}

/// An account, as other records name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: AccountId,
    pub name: String,
}

impl AccountKind {
    pub fn of_person(is_admin: Answer) -> Self {
        match is_admin {
            Answer::Yes => Self::Admin,
            Answer::No => Self::Member,
        }
    }
}

impl Account {
    pub fn person(&self) -> Person {
        Person {
            id: self.id,
            name: self.name.clone(),
        }
    }

    pub fn is_admin(&self) -> bool {
        self.kind == AccountKind::Admin
    }

    pub fn is_service(&self) -> bool {
        self.kind == AccountKind::Service
    }
}
