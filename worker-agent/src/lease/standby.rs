//! Getting ready for an offer, so that a yes starts quickly: the files are restored, and an idle
//! agent waits. It begins no turn, and runs no command of the project's.

use std::{collections::HashSet, sync::Arc, time::Duration};

use relay_agents::Agent;
use relay_git::workspace::{Look, Offered};
use relay_program::describe;
use relay_proto::v1;
use relay_types::ids::{ConversationId, ProjectId};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::workspace::SharedWorkspace;
use crate::worker::Worker;

/// The agent is ended after this long, and the files stay.
const PATIENCE: Duration = Duration::from_mins(15);
/// A yes ends the offer a moment before its lease is ordered.
const GRACE: Duration = Duration::from_secs(3);

/// Works on one offer at a time.
#[derive(Default)]
pub struct Standbys {
    current: Option<Standby>,
    tried: Vec<v1::Prefetch>,
}

pub struct Standby {
    conversation: ConversationId,
    claimed: CancellationToken,
    task: JoinHandle<Option<Ready>>,
}

/// What a lease takes over. No program runs in the workspace but that agent's.
pub struct Ready {
    pub workspace: SharedWorkspace,
    pub agent: Box<dyn Agent>,
}

impl Standbys {
    /// Begins on an offer that has not been tried, unless it is busy with another.
    pub fn consider(&mut self, worker: &Arc<Worker>, running: &HashSet<ConversationId>) {
        let offers = worker.link.offers();
        self.tried.retain(|offer| offers.contains(offer));
        if self.current.is_some() {
            return;
        }
        let untried = offers
            .into_iter()
            .filter(|offer| !self.tried.contains(offer));
        let Some((conversation, offer)) = untried
            .filter_map(|offer| Some((offer.conversation.parse().ok()?, offer)))
            .find(|(conversation, _)| !running.contains(conversation))
        else {
            return;
        };
        self.tried.push(offer.clone());
        let claimed = CancellationToken::new();
        let task = stand_by(worker.clone(), conversation, offer, claimed.clone());
        self.current = Some(Standby {
            conversation,
            claimed,
            task: tokio::spawn(task.in_current_span()),
        });
    }

    /// Returns when the present one has given up.
    pub async fn ended(&mut self) {
        match &mut self.current {
            Some(standby) => drop((&mut standby.task).await),
            None => std::future::pending().await,
        }
        self.current = None;
    }

    pub fn take(&mut self, conversation: ConversationId) -> Option<Standby> {
        self.current
            .take_if(|standby| standby.conversation == conversation)
    }

    pub async fn dismiss(&mut self) {
        if let Some(standby) = self.current.take() {
            standby.dismiss().await;
        }
    }
}

impl Standby {
    /// Waits for the step that it is at.
    pub async fn claim(self) -> Option<Ready> {
        self.claimed.cancel();
        self.task.await.ok().flatten()
    }

    pub async fn dismiss(self) {
        if let Some(ready) = self.claim().await {
            ready.agent.cool_down().await;
        }
    }
}

async fn stand_by(
    worker: Arc<Worker>,
    conversation: ConversationId,
    offer: v1::Prefetch,
    claimed: CancellationToken,
) -> Option<Ready> {
    let project = offer.project_id.parse().ok()?;
    let ready = Ready {
        workspace: SharedWorkspace::new(&worker, conversation, project),
        agent: worker.agent().ok()?,
    };
    let withdrawn = async {
        let is_gone = |orders: &Option<v1::Orders>| {
            orders
                .as_ref()
                .is_none_or(|orders| !orders.prefetches.contains(&offer))
        };
        let _ = worker.link.orders().wait_for(is_gone).await;
        tokio::time::sleep(GRACE).await;
    };
    match prepare(&worker, &ready, project, &offer, &claimed).await {
        Ok(()) => tokio::select! {
            biased;
            () = claimed.cancelled() => return Some(ready),
            _ = tokio::time::timeout(PATIENCE, withdrawn) => {}
            () = worker.shutdown.cancelled() => {}
        },
        Err(error) => tracing::debug!("cannot get ready ahead: {}", describe(&error)),
    }
    ready.agent.cool_down().await;
    ready.workspace.park(&worker).await;
    relay_runtimes::host::release_memory();
    None
}

/// Once it is claimed, it leaves the rest to the lease.
async fn prepare(
    worker: &Worker,
    Ready { workspace, agent }: &Ready,
    project: ProjectId,
    offer: &v1::Prefetch,
    claimed: &CancellationToken,
) -> anyhow::Result<()> {
    let runtime = worker.runtime(&workspace.dir);
    let environment = || worker.environment(&runtime, &workspace.dir, project, &workspace.masker);
    anyhow::ensure!(
        worker.settings.grant(project).is_some(),
        "the project is not granted"
    );
    runtime.confirm_stop().await?;
    if workspace.files().exists() {
        agent.warm_up(&environment()?);
    }

    let fetch = async {
        tokio::select! {
            fetched = worker.fetcher.fetch_offer(offer) => fetched,
            () = claimed.cancelled() => Ok(()),
            () = worker.shutdown.cancelled() => anyhow::bail!("the worker is stopping"),
        }
    };
    // A workspace with no state is never tidied away, so none is made for files that may not come.
    let opened = async {
        if workspace.files().exists() {
            workspace.with(|_| Ok(())).await?;
        }
        anyhow::Ok(())
    };
    let (fetched, opened) = tokio::join!(fetch, opened);
    fetched.and(opened)?;
    if claimed.is_cancelled() {
        return Ok(());
    }

    let offered = Offered {
        project,
        commit: offer.commit.parse()?,
        first: offer.first_commit.parse()?,
        author: v1::GitIdentity::stand_in(&worker.owner),
    };
    let restored = workspace.with(move |workspace| {
        let scan = workspace.scan_as(Look::Quickly)?;
        let Some(folder) = workspace.restore_ahead(&scan, &offered)? else {
            return Ok(None);
        };
        Ok(Some((workspace.instructions(&folder)?, folder)))
    });
    let Some((instructions, folder)) = restored.await?.filter(|_| !claimed.is_cancelled()) else {
        return Ok(());
    };
    let mut environment = environment()?;
    environment.folder = folder;
    agent.warm_up(&environment);
    workspace.with(|workspace| workspace.settle()).await?;
    if !claimed.is_cancelled() {
        agent.stand_by(&environment, instructions.as_deref()).await;
        tracing::info!(
            "ready for the offer of {}",
            relay_types::ids::short(&offer.conversation)
        );
    }
    Ok(())
}
