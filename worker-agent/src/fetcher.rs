//! Brings commits into the projects' stores on this machine.

use std::{collections::HashMap, sync::Arc};

use anyhow::ensure;
use relay_home::{Home, WorkerDir};
use relay_packs::Bounds;
use relay_program::describe;
use relay_proto::v1;
use relay_types::ids::{CommitId, ProjectId, short};
use tokio::sync::Mutex;

use crate::{desktop, link::Link};

pub struct Fetcher {
    home: Home,
    dir: WorkerDir,
    link: Arc<Link>,
    /// Held during a fetch, so that a lease does not download again what its offer is still
    /// bringing in.
    locks: Mutex<HashMap<ProjectId, Arc<Mutex<()>>>>,
}

impl Fetcher {
    pub fn new(home: Home, dir: WorkerDir, link: Arc<Link>) -> Self {
        Self {
            home,
            dir,
            link,
            locks: Mutex::default(),
        }
    }

    /// Only if the project is granted here.
    pub async fn fetch(
        &self,
        project: ProjectId,
        conversation: &str,
        commit: &str,
    ) -> anyhow::Result<()> {
        ensure!(
            self.dir.settings()?.grant(project).is_some(),
            "the project is not granted on this machine"
        );
        let lock = self.locks.lock().await.entry(project).or_default().clone();
        let _held = lock.lock().await;
        let store = self.home.project_store(project);
        let wanted: CommitId = commit.parse()?;
        if relay_packs::open_store(&store)?
            .find_commit(wanted.0)
            .is_ok()
        {
            return Ok(());
        }
        let bounds = Bounds::of_workspace(&self.link.limits());
        relay_client::packs::fetch(
            self.link.channel(),
            &store,
            conversation,
            commit,
            bounds,
            |_, _| {},
        )
        .await?;
        Ok(())
    }

    /// Tells the owner of each offer, and brings in its files so that a yes starts quickly. It runs
    /// nothing.
    pub async fn fetch_offers(&self) {
        let mut orders = self.link.orders();
        let mut tried = Vec::new();
        while orders.changed().await.is_ok() {
            let offers = self.link.offers();
            for offer in &offers {
                let title = format!("{} offers you a task", offer.from);
                let body = format!(
                    "{}\nrelayctl continue {}",
                    offer.title,
                    short(&offer.conversation)
                );
                desktop::notify_once(&offer.offer, &title, &body);
            }
            for offer in offers.iter().filter(|offer| !tried.contains(*offer)) {
                if let Err(error) = self.fetch_offer(offer).await {
                    tracing::debug!("cannot fetch ahead: {}", describe(&error));
                }
            }
            tried = offers;
        }
    }

    pub async fn fetch_offer(&self, offer: &v1::Prefetch) -> anyhow::Result<()> {
        let fetch = self.fetch(
            offer.project_id.parse()?,
            &offer.conversation,
            &offer.commit,
        );
        tokio::select! {
            fetched = fetch => fetched,
            // On the old connection it could wait for minutes, and a lease behind it.
            () = self.link.reconnected() => anyhow::bail!("the link broke"),
        }
    }
}
