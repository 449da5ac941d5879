//! The job that works due gaps. Deadlines are rows, so a restart loses none.

use std::time::Duration;

use derive_new::new;
use relay_rules::cover::Gap;
use tokio::task::JoinSet;

use super::{gap_transactions::GapTransactions, planner::Planner};
use crate::hub::{Hub, Job};

const TICK: Duration = Duration::from_secs(1);

#[derive(Clone, new)]
pub struct GapWorker {
    transactions: GapTransactions,
    /// `None` if the planner is offline.
    planner: Option<Planner>,
    hub: Hub,
}

impl GapWorker {
    pub async fn run(self) {
        let mut planning = JoinSet::new();
        loop {
            while planning.try_join_next().is_some() {}
            for id in self.transactions.work_due(Gap::claim_planning).await {
                if let Some(planner) = &self.planner {
                    planning.spawn(planner.clone().plan(id));
                }
            }
            self.hub.wait_for_job(Job::Gaps, TICK).await;
        }
    }
}
