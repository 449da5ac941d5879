//! A team whose admin has one worker of any kind, for the tests that every kind must pass.

use std::path::PathBuf;

use crate::{
    desk::Agent,
    files::write,
    person::Person,
    podman::Podman,
    programs::{claude, codex},
    team::Team,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkerKind {
    Personal,
    Organization,
    /// An organization's too.
    Container,
}

/// Its fields are in the order in which they must stop.
pub struct Rig {
    pub alex: Person,
    pub podman: Option<Podman>,
    pub team: Team,
    pub agent: Agent,
    pub kind: WorkerKind,
}

impl Rig {
    /// The made-up key or token of the agent's login. It has no shape that a worker masks.
    pub const LOGIN: &str = "THE-LOGINS-SECRET";

    /// Enrolled, granted and approved, with the project that `prepare` makes, and not yet online.
    pub fn new(
        agent: Agent,
        kind: WorkerKind,
        flags: &[&str],
        prepare: impl FnOnce(&Team, &Person),
    ) -> Self {
        let team = Team::new(flags);
        let mut alex = team.admin();
        prepare(&team, &alex);
        let podman =
            (kind == WorkerKind::Container).then(|| Podman::new(&team.root.join("podman")));
        alex.variables
            .extend(podman.iter().flat_map(|podman| podman.variables.clone()));
        let rig = Self {
            alex,
            podman,
            team,
            agent,
            kind,
        };
        rig.write_profile();

        let name = agent.name();
        let program = if agent == Agent::Codex {
            codex()
        } else {
            claude()
        };
        let home = format!("--{name}-home={}", rig.agent_home().display());
        let program = format!("--{name}-bin={}", program.display());
        let mut enroll = vec![
            "enroll",
            &rig.alex.worker,
            "--adapter",
            name,
            &home,
            &program,
        ];
        enroll.extend((kind != WorkerKind::Personal).then_some("--organization"));
        enroll.extend(
            rig.podman
                .iter()
                .flat_map(|_| ["--container", Podman::IMAGE]),
        );
        rig.alex.worker_ctl(&enroll).ok();
        rig.alex.grant(&[]);
        if kind != WorkerKind::Personal {
            rig.alex.run("worker approve alex-laptop");
        }
        rig
    }

    /// Online, with a small project that has this check.
    pub fn online(agent: Agent, kind: WorkerKind, flags: &[&str], check: &str) -> Self {
        let mut rig = Self::new(agent, kind, flags, |team, alex| {
            team.commit(&[("README.md", "A sample project.\n")]);
            team.import(alex, check);
        });
        rig.alex.start_daemon();
        rig
    }

    pub fn agent_home(&self) -> PathBuf {
        self.alex.home.join(self.agent.name())
    }

    fn write_profile(&self) {
        let home = self.agent_home();
        let model = &self.alex.model;
        match (self.agent, self.kind) {
            (Agent::Codex, _) => {
                model.write_profile(
                    &home,
                    "features.default_mode_request_user_input = true",
                    "requires_openai_auth = true",
                );
                write(
                    home.join("auth.json"),
                    &format!(r#"{{"OPENAI_API_KEY": "{}"}}"#, Self::LOGIN),
                );
            }
            (Agent::Claude, WorkerKind::Personal) => {
                model.write_claude_profile(&home, ("CLAUDE_CODE_OAUTH_TOKEN", Self::LOGIN))
            }
            (Agent::Claude, _) => {
                model.write_claude_profile(&home, ("ANTHROPIC_API_KEY", Self::LOGIN))
            }
        }
    }
}
