//! The kind of login that a profile has, as its agent reports it, and what else a look at the
//! profile finds.

use std::path::Path;

use relay_proto::{Refusal, v1, v1::StopReason};

use crate::{kind::AgentKind, turn::Stop};

#[derive(Clone, Debug, PartialEq)]
pub enum Login {
    /// The profile needs one.
    Missing,
    /// The profile's provider takes none of the agent's.
    NotNeeded,
    ApiKey,
    /// A person's subscription, by its name.
    Plan(String),
    /// The agent could not say.
    Unknown,
}

/// What an agent says of a profile, with no call to a model.
pub struct Inspection {
    pub version: String,
    pub login: Login,
    pub usage: Option<v1::Usage>,
    /// What in its settings would fail every start.
    pub fault: Option<anyhow::Error>,
    /// Those of the MCP servers asked about that the profile lacks.
    pub missing_servers: Vec<String>,
}

impl Login {
    pub fn require_api_key(&self, agent: AgentKind, home: &Path) -> Result<(), Refusal> {
        if *self == Self::ApiKey {
            return Ok(());
        }
        let message = format!(
            "an organization worker runs only on an API key, and this profile has {}",
            self.describe(agent)
        );
        let how = match agent {
            AgentKind::Codex => {
                "signed in by `codex login --with-api-key` with CODEX_HOME set to it (a provider \
                 of your own needs an env_key, or requires_openai_auth = true)"
            }
            AgentKind::Claude => "with ANTHROPIC_API_KEY under `env` in its settings.json",
        };
        let hint = format!(
            "Use a profile of its own, {how}, in place of {}",
            home.display()
        );
        Err(Refusal::forbidden(message).hint(hint))
    }

    pub fn describe(&self, agent: AgentKind) -> String {
        match (self, agent) {
            (Self::Missing, _) => "no login".to_owned(),
            (Self::NotNeeded, _) => format!("a provider that takes no {agent} login"),
            (Self::ApiKey, _) => "an API key".to_owned(),
            (Self::Plan(plan), AgentKind::Codex) => format!("a personal ChatGPT login ({plan})"),
            (Self::Plan(plan), AgentKind::Claude) => format!("a personal Claude login ({plan})"),
            (Self::Unknown, _) => format!("a login that {agent} cannot confirm"),
        }
    }
}

pub fn how_to_sign_in(agent: AgentKind, home: &Path) -> String {
    let command = agent.sign_in_command();
    if agent
        .usual_home()
        .canonicalize()
        .is_ok_and(|usual| usual == home)
    {
        return format!("`{command}`");
    }
    format!(
        "`{command}` with {} set to {}",
        agent.home_variable(),
        home.display()
    )
}

/// In Relay's own words, because a provider's can quote part of a key.
pub(crate) fn login_required(agent: AgentKind, home: &Path) -> Stop {
    let detail = format!(
        "on the worker's machine, run {}",
        how_to_sign_in(agent, home)
    );
    Stop::new(StopReason::LoginRequired, detail)
}
