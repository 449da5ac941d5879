//! Which agent a worker runs.

use std::{fmt, path::Path};

use relay_proto::v1::Funding;
use serde::{Deserialize, Serialize};

use crate::{
    agent::Agent,
    codex::{self, Codex, CodexAgent},
    simulation::{self, Simulation},
};

/// As `worker.toml` stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "adapter", rename_all = "snake_case")]
pub enum Profile {
    Codex(Codex),
    Simulation,
}

impl Profile {
    pub fn agent(&self) -> Box<dyn Agent> {
        match self {
            Self::Codex(codex) => Box::new(CodexAgent::new(codex.clone())),
            Self::Simulation => Box::new(Simulation),
        }
    }

    pub fn adapter_name(&self) -> &'static str {
        match self {
            Self::Codex(_) => codex::NAME,
            Self::Simulation => simulation::NAME,
        }
    }

    pub fn funding(&self) -> Funding {
        match self {
            Self::Codex(codex) if codex.organization => Funding::Organization,
            Self::Codex(_) => Funding::Personal,
            Self::Simulation => Funding::Simulated,
        }
    }

    /// The agent's own folder, which holds its login.
    pub fn home(&self) -> Option<&Path> {
        match self {
            Self::Codex(codex) => Some(&codex.codex_home),
            Self::Simulation => None,
        }
    }

    pub fn program(&self) -> Option<&Path> {
        match self {
            Self::Codex(codex) => Some(&codex.codex_bin),
            Self::Simulation => None,
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.adapter_name())?;
        self.home()
            .map_or(Ok(()), |home| write!(f, " on {}", home.display()))
    }
}
