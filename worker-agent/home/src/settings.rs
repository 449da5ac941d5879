//! `worker.toml`: what one worker runs, where, and for which projects.

use std::{
    num::NonZeroU8,
    path::{Path, PathBuf},
    sync::Arc,
};

use relay_agents::Profile;
use relay_git::workspace;
use relay_proto::{Refusal, ids::ProjectId, v1::Funding};
use relay_runtimes::{
    Runtime,
    container::{Container, ContainerRuntime},
    host::HostRuntime,
};
use serde::{Deserialize, Serialize};

use crate::grant::{Grant, GrantTerms};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WorkerSettings {
    #[serde(default = "usual_slots")]
    pub slots: NonZeroU8,
    pub profile: Profile,
    /// Where its commands run, if not in a sandbox on this machine.
    pub container: Option<Container>,
    #[serde(default)]
    pub grants: Vec<Grant>,
}

/// What can be chosen at enrolling, and changed later.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct WorkerOptions {
    /// How many conversations it runs at once [default: 4]
    #[arg(long, value_name = "N", value_parser = slots)]
    pub slots: Option<NonZeroU8>,
    /// Run commands, the set-up and the check in this Podman or Docker image. For an organization
    /// worker on Linux
    #[arg(long, value_name = "IMAGE")]
    pub container: Option<String>,
}

impl WorkerSettings {
    pub(crate) fn new(profile: Profile) -> Self {
        Self {
            slots: usual_slots(),
            profile,
            container: None,
            grants: Vec::new(),
        }
    }

    pub fn grant(&self, project: ProjectId) -> Option<&Grant> {
        self.grants.iter().find(|grant| grant.project_id == project)
    }

    /// Where the commands of the workspace at `dir` run. The record is the workspace's, so that a
    /// process that outlasts its lease holds up the next one there too.
    pub fn runtime(&self, keeper: PathBuf, dir: &Path) -> Arc<dyn Runtime> {
        let host = HostRuntime {
            keeper,
            record: dir.join("processes"),
            workspace: workspace::files_dir(dir),
        };
        match &self.container {
            Some(container) => Arc::new(ContainerRuntime::new(host, container.clone())),
            None => Arc::new(host),
        }
    }

    /// Refuses the terms that a container cannot keep.
    pub fn admit(&self, terms: &GrantTerms) -> Result<(), Refusal> {
        let unkept = [
            ("--read", !terms.read.is_empty()),
            ("--ask-to-escalate", terms.ask_to_escalate),
            ("--mcp", !terms.mcp.is_empty()),
        ];
        match unkept.iter().find(|(_, is_given)| *is_given && self.container.is_some()) {
            None => Ok(()),
            Some((flag, _)) => Err(Refusal::invalid(format!("a worker with a container reaches nothing else of this machine, so it takes no grant with {flag}"))
                .hint("Put what the project needs in the image, and grant it without that")),
        }
    }

    /// A container keeps the limits that its owner has edited.
    pub(crate) async fn apply(&mut self, options: &WorkerOptions) -> anyhow::Result<()> {
        self.slots = options.slots.unwrap_or(self.slots);
        let Some(image) = &options.container else {
            return Ok(());
        };
        if self.profile.funding() != Funding::Organization || !cfg!(target_os = "linux") {
            let refusal =
                Refusal::invalid("only an organization worker on Linux runs in a container");
            return Err(refusal
                .hint("Enroll it with --organization, or leave out --container")
                .into());
        }
        let found = Container::locate(image).await?;
        self.container = Some(match self.container.take() {
            Some(earlier) => Container {
                image: found.image,
                ..earlier
            },
            None => found,
        });
        Ok(self
            .grants
            .iter()
            .try_for_each(|grant| self.admit(&grant.terms))?)
    }
}

fn usual_slots() -> NonZeroU8 {
    NonZeroU8::MIN.saturating_add(3)
}

fn slots(text: &str) -> Result<NonZeroU8, &'static str> {
    text.parse().map_err(|_| "give a number from 1 to 255")
}
