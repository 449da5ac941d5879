//! One enrolled worker, as its leases and its console share it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Context;
use relay_agents::{Agent, Environment};
use relay_git::{masking::Masker, workspace};
use relay_home::{Home, WorkerDir};
use relay_proto::v1::{Funding, GitIdentity};
use relay_runtimes::Runtime;
use relay_system::files;
use relay_types::ids::{ConversationId, Fence, ProjectId, WorkerId};
use tokio_util::sync::CancellationToken;

use crate::{fetcher::Fetcher, link::Link, parked::Parked, settings::LiveSettings};

pub struct Worker {
    pub id: WorkerId,
    pub name: String,
    pub owner: String,
    pub funding: Funding,
    pub home: Home,
    pub dir: WorkerDir,
    pub settings: LiveSettings,
    pub link: Arc<Link>,
    pub fetcher: Fetcher,
    pub parked: Parked,
    pub shutdown: CancellationToken,
    /// This program, which is also the keeper of the agent's processes.
    program: PathBuf,
}

impl Worker {
    pub fn load(
        home: &Home,
        name: &str,
        program: PathBuf,
        shutdown: CancellationToken,
    ) -> anyhow::Result<Self> {
        let dir = home.worker(name)?;
        let credential = dir.credential()?;
        let link = Arc::new(Link::new(credential.channel()?));
        Ok(Self {
            id: WorkerId(credential.subject),
            name: name.to_owned(),
            owner: credential.account,
            funding: dir.settings()?.profile.funding(),
            home: home.clone(),
            parked: Parked::default(),
            settings: LiveSettings::load(dir.clone())?,
            fetcher: Fetcher::new(home.clone(), dir.clone(), link.clone()),
            dir,
            link,
            shutdown,
            program,
        })
    }

    pub fn agent(&self) -> anyhow::Result<Box<dyn Agent>> {
        Ok(self.dir.settings()?.profile.agent())
    }

    /// Whose commits the lease's are.
    pub fn author(&self, fence: Fence) -> GitIdentity {
        let driver = self.link.order(fence).and_then(|order| order.author);
        driver.unwrap_or_else(|| GitIdentity::stand_in(&self.owner))
    }

    pub fn workspace_dir(&self, conversation: ConversationId) -> PathBuf {
        self.home.workspace_dir(self.id, conversation)
    }

    /// Where the commands of the workspace at `dir` run.
    pub fn runtime(&self, dir: &Path) -> Arc<dyn Runtime> {
        self.settings.current().runtime(self.program.clone(), dir)
    }

    /// On the grant's terms as they now stand. The masker learns the env file's values.
    pub fn environment(
        &self,
        runtime: &Arc<dyn Runtime>,
        dir: &Path,
        project: ProjectId,
        masker: &Masker,
    ) -> anyhow::Result<Environment> {
        let settings = self.dir.settings()?;
        let terms = &settings
            .grant(project)
            .context("the grant was revoked")?
            .terms;
        settings.admit(terms)?;
        let mut variables = terms.toolchain_variables();
        for (name, value) in terms.file_variables()? {
            masker.learn_variable(&name, &value);
            variables.insert(name, value);
        }
        let scratch = dir.join("scratch");
        let private = dir.join("private");
        files::create_private_dir(&scratch)?;
        files::create_private_dir(&private)?;
        Ok(Environment {
            runtime: runtime.clone(),
            folder: workspace::files_dir(dir),
            scratch,
            private,
            objects: self.home.project_store(project).join("objects"),
            hidden: self.home.private_folders()?,
            permissions: terms.permissions(),
            variables,
        })
    }
}
