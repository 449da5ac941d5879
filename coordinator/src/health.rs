//! Whether this replica should be sent calls.

use std::time::Duration;

use relay_rules::refusal::Refusal;
use relay_store::{self as store, Store, WriteFault};
use relay_types::ids::Epoch;
use tokio::{sync::watch, time::timeout};
use tokio_util::sync::CancellationToken;

use crate::write_faults;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readiness {
    Ready,
    ShuttingDown,
    NoDatabase,
    NoWrites(WriteFault),
    /// The database has been restored since this coordinator started.
    Restored,
}

#[derive(Clone)]
pub struct Health {
    /// The reserved pool, so that a busy coordinator does not look like one with no database.
    pub store: Store,
    pub epoch: Epoch,
    pub draining: CancellationToken,
}

impl Health {
    pub async fn readiness(&self) -> Readiness {
        if self.draining.is_cancelled() {
            return Readiness::ShuttingDown;
        }
        let cluster = async {
            let mut db = self.store.connection().await?;
            if store::cluster::is_read_only(&mut db).await? {
                write_faults::note(WriteFault::ReadOnly);
            }
            store::cluster::get(&mut db).await
        };
        match timeout(DATABASE_TIMEOUT, cluster).await {
            Ok(Ok(Some(cluster))) if cluster.epoch == self.epoch => {
                write_faults::current().map_or(Readiness::Ready, Readiness::NoWrites)
            }
            Ok(Ok(_)) => Readiness::Restored,
            _ => Readiness::NoDatabase,
        }
    }

    /// Publishes the readiness, and logs when the database goes and comes back. It fails if the
    /// database has been restored, since this coordinator's fences are then of the wrong epoch.
    pub async fn watch(self, published: watch::Sender<Readiness>) -> anyhow::Result<()> {
        loop {
            let readiness = self.readiness().await;
            match (published.send_replace(readiness), readiness) {
                (_, Readiness::Restored) => {
                    let message = "the database has been restored since this coordinator started";
                    return Err(Refusal::wrong_state(message).hint("Start it again").into());
                }
                (Readiness::NoDatabase, Readiness::Ready) => {
                    tracing::info!("the database answers again");
                }
                (Readiness::NoWrites(_), Readiness::Ready) => {
                    tracing::info!("the database no longer refuses writes");
                }
                (before, Readiness::NoWrites(fault)) if before != readiness => {
                    tracing::error!("{}, so work cannot be saved", fault.clause());
                }
                (before, Readiness::NoDatabase) if before != readiness => {
                    let fault = timeout(INTERVAL, self.store.fault()).await.ok().flatten();
                    let fault = fault.as_deref().unwrap_or("not in time");
                    tracing::error!("the database does not answer: {fault}");
                }
                _ => {}
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }
}
