//! The kind of login that a profile has, as Codex reports it.

use std::path::Path;

use relay_proto::Refusal;

use super::{
    protocol::{Account, ReadAccount},
    rpc::Rpc,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Login {
    /// The profile needs one.
    Missing,
    /// The profile's provider takes none of Codex's.
    NotNeeded,
    ApiKey,
    /// A person's ChatGPT plan.
    Plan(String),
    /// Codex could not say.
    Unknown,
}

impl Login {
    pub(super) async fn ask(rpc: &mut Rpc) -> Self {
        let Ok(status) = rpc.call(&ReadAccount {}).await else {
            return Self::Unknown;
        };
        match status.account {
            None if status.requires_openai_auth => Self::Missing,
            None => Self::NotNeeded,
            Some(Account::ApiKey) => Self::ApiKey,
            Some(Account::Chatgpt { plan_type }) => Self::Plan(plan_type.unwrap_or_default()),
            Some(Account::Other) => Self::Unknown,
        }
    }

    pub fn require_api_key(&self, codex_home: &Path) -> Result<(), Refusal> {
        if *self == Self::ApiKey {
            return Ok(());
        }
        let message = format!(
            "an organization worker runs only on an API key, and this profile has {}",
            self.describe()
        );
        let hint = format!(
            "Use a profile of its own, signed in by `codex login --with-api-key` with CODEX_HOME \
             set to it, in place of {}",
            codex_home.display()
        );
        Err(Refusal::forbidden(message).hint(hint))
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Missing => "no login".to_owned(),
            Self::NotNeeded => "a provider that takes no Codex login".to_owned(),
            Self::ApiKey => "an API key".to_owned(),
            Self::Plan(plan) => format!("a personal ChatGPT login ({plan})"),
            Self::Unknown => "a login that Codex cannot confirm".to_owned(),
        }
    }
}
