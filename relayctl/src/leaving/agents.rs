//! The person's own agents, opened for their threads.

use std::path::{Path, PathBuf};

use relay_agents::{
    AgentKind, OwnAgent, ThreadStore,
    codex::{Codex, Probe},
};
use relay_program::explain;

/// A Codex that the person has named, in which case no other agent is looked at.
#[derive(Clone)]
pub struct NamedCodex {
    pub home: Option<PathBuf>,
    pub program: Option<PathBuf>,
}

pub struct Agents {
    pub all: Vec<(OwnAgent, Box<dyn ThreadStore>)>,
    /// Why an agent that has threads could not be opened.
    pub faults: Vec<String>,
}

impl Agents {
    pub async fn find(root: &Path, named: Option<NamedCodex>) -> anyhow::Result<Self> {
        let mut agents = Self {
            all: Vec::new(),
            faults: Vec::new(),
        };
        if let Some(NamedCodex { home, program }) = named {
            let codex = Codex::locate(home, program)?;
            let store = Box::new(Probe::start(&codex).await?);
            agents.all.push((
                OwnAgent {
                    kind: AgentKind::Codex,
                    home: codex.codex_home,
                },
                store,
            ));
            return Ok(agents);
        }
        let own = AgentKind::ALL.map(OwnAgent::from_environment);
        for agent in own
            .into_iter()
            .filter(|agent| agent.threads_folder().is_dir())
        {
            // Codex would read the checkout's settings if it were started there.
            match agent
                .open_store(root.ancestors().last().unwrap_or(root))
                .await
            {
                Ok(store) => agents.all.push((agent, store)),
                Err(error) => agents.faults.push(format!(
                    "{}'s threads cannot be read: {}",
                    agent.kind,
                    explain(&error)
                )),
            }
        }
        Ok(agents)
    }

    pub fn store(&mut self, place: usize) -> &mut dyn ThreadStore {
        self.all[place].1.as_mut()
    }
}
