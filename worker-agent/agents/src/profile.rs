//! Which agent a worker runs.

use std::{fmt, path::Path};

use relay_proto::v1::Funding;
use serde::{Deserialize, Serialize};

use crate::{
    agent::Agent,
    claude::{Claude, ClaudeAgent},
    codex::{Codex, CodexAgent, Probe},
    environment::Permissions,
    kind::AgentKind,
    login::Inspection,
    simulation::{self, Simulation},
};

/// As `worker.toml` stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "adapter", rename_all = "snake_case")]
pub enum Profile {
    Codex(Codex),
    Claude(Claude),
    Simulation,
}

/// A real agent on this machine.
#[derive(Clone, Copy)]
pub struct Installed<'a> {
    pub kind: AgentKind,
    /// The agent's own folder, which holds its login.
    pub home: &'a Path,
    pub program: &'a Path,
}

impl Profile {
    pub fn agent(&self) -> Box<dyn Agent> {
        match self {
            Self::Codex(codex) => Box::new(CodexAgent::new(codex.clone())),
            Self::Claude(claude) => Box::new(ClaudeAgent::new(claude.clone())),
            Self::Simulation => Box::new(Simulation),
        }
    }

    /// `None` for the simulation.
    pub fn installed(&self) -> Option<Installed<'_>> {
        match self {
            Self::Codex(codex) => Some(Installed {
                kind: AgentKind::Codex,
                home: &codex.codex_home,
                program: &codex.codex_bin,
            }),
            Self::Claude(claude) => Some(Installed {
                kind: AgentKind::Claude,
                home: &claude.claude_home,
                program: &claude.claude_bin,
            }),
            Self::Simulation => None,
        }
    }

    pub fn adapter_name(&self) -> &'static str {
        self.installed()
            .map_or(simulation::NAME, |agent| agent.kind.name())
    }

    pub fn funding(&self) -> Funding {
        match self {
            Self::Codex(Codex {
                organization: true, ..
            })
            | Self::Claude(Claude {
                organization: true, ..
            }) => Funding::Organization,
            Self::Codex(_) | Self::Claude(_) => Funding::Personal,
            Self::Simulation => Funding::Simulated,
        }
    }

    /// Starts the agent, and asks whether it could work with these permissions.
    pub async fn inspect(&self, permissions: &Permissions) -> anyhow::Result<Inspection> {
        match self {
            Self::Codex(codex) => Probe::start(codex).await?.inspect(permissions).await,
            Self::Claude(claude) => claude.inspect(permissions).await,
            Self::Simulation => anyhow::bail!("the simulation has no agent"),
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.adapter_name())?;
        self.installed()
            .map_or(Ok(()), |agent| write!(f, " on {}", agent.home.display()))
    }
}
