//! The work of a lease: set up, run turns, and check what they leave.

use relay_program::explain;
use relay_proto::{
    ids::TreeId,
    text::{count, one_line, tail},
    v1::{self, CommandOrigin, StopReason},
};
use tokio::sync::Mutex;
use tracing::Instrument;

use super::{Lease, briefing::Briefing, prepare::Unsettled};
use crate::adapters::{Adapter, Site, Stop};

/// An agent, and the place where it works.
pub(super) struct Bench {
    pub adapter: Box<dyn Adapter>,
    pub site: Site,
    unsettled: Mutex<Option<Unsettled>>,
}

impl Lease<'_> {
    /// `Ok` if the agent finished and its files, where they needed the check, passed it.
    pub(super) async fn work(&self, order: v1::LeaseOrder) -> Result<(), Stop> {
        if let Some(stop) = self.reason_to_stop() {
            return Err(stop);
        }
        self.require_quiet().await?;
        let ready = async {
            let adapter = self.worker.dir.settings()?.profile.adapter();
            if self.containment.workspace.exists()
                && let Ok(site) = self.site()
            {
                adapter.warm_up(&site);
            }
            let (unsettled, briefing) = self.prepare(order.keep_files).await?;
            anyhow::Ok((
                Bench {
                    adapter,
                    site: self.site()?,
                    unsettled: Some(unsettled).into(),
                },
                Briefing::new(briefing),
                order.first_tree.parse::<TreeId>()?,
            ))
        };
        let ready = ready.instrument(self.root_span("start", order.traceparent.as_deref()));
        let ready = self
            .stopping
            .run_until_cancelled(ready)
            .await
            .ok_or_else(|| self.requested_stop())?;
        let (bench, mut briefing, first_tree) = ready.map_err(because(StopReason::StartFailed))?;
        self.set_up(&bench, order.setup.as_deref(), true).await?;

        let (mut retries, mut failed_check) = (order.check_retries, None);
        loop {
            self.turn(&bench, &mut briefing, failed_check.take().as_ref())
                .await?;
            self.require_quiet().await?;
            if !briefing.undelivered(self.order()).is_empty() {
                continue;
            }
            let Some(line) = &order.check else {
                return Ok(());
            };
            self.set_up(&bench, order.setup.as_deref(), false).await?;
            let tree = self
                .in_workspace(|workspace| workspace.scan())
                .await
                .map_err(because(StopReason::CheckpointFailed))?
                .tree;
            if tree == first_tree {
                return Ok(());
            }
            let run = self.check(&bench, line, tree).await?;
            match run.exit_code {
                Some(0) => return Ok(()),
                // No edit of the agent's can mend a grant.
                Some(_) if self.advice(&run).is_some() => {
                    return Err(Stop::new(StopReason::CheckUnfinished, self.cause_of(&run)));
                }
                Some(code) if retries == 0 => {
                    return Err(Stop::new(
                        StopReason::CheckFailed,
                        format!("exit code {code}"),
                    ));
                }
                Some(_) => {
                    self.notice(format!(
                        "The failure goes back to the agent, which has {} left.",
                        count(retries.into(), "more turn")
                    ));
                    (retries, failed_check) = (retries - 1, Some(run));
                }
                None => {
                    return Err(self.stop.get().cloned().unwrap_or_else(|| {
                        Stop::new(StopReason::CheckUnfinished, self.cause_of(&run))
                    }));
                }
            }
        }
    }

    /// Comes before any command is run, or any work is given to the agent.
    pub(super) async fn require_settled(&self, bench: &Bench) -> Result<(), Stop> {
        let Some(unsettled) = bench.unsettled.lock().await.take() else {
            return Ok(());
        };
        let settled = self
            .stopping
            .run_until_cancelled(self.settle(unsettled))
            .await;
        settled
            .ok_or_else(|| self.requested_stop())?
            .map_err(because(StopReason::StartFailed))
    }

    /// Why `stopping` was cancelled.
    pub(super) fn requested_stop(&self) -> Stop {
        self.stop.get().cloned().unwrap_or_else(|| {
            Stop::new(
                StopReason::ProviderError,
                "the agent's turn was interrupted, and not by Relay",
            )
        })
    }

    /// Runs the set-up command, unless it has succeeded here on these lock files. `is_start` is false before the check.
    async fn set_up(&self, bench: &Bench, line: Option<&str>, is_start: bool) -> Result<(), Stop> {
        let Some(line) = line else { return Ok(()) };
        let standing = |may_have_changed: bool| {
            let line = line.to_owned();
            self.in_workspace(move |workspace| {
                may_have_changed.then(|| workspace.scan()).transpose()?;
                Ok((workspace.state.setup.clone(), workspace.setup_key(&line)?))
            })
        };
        let (done, wanted) = standing(!is_start)
            .await
            .map_err(because(StopReason::StartFailed))?;
        if done.as_ref() == Some(&wanted) {
            return Ok(());
        }
        self.require_settled(bench).await?;
        bench.adapter.cool_down().await;
        self.require_quiet().await?;
        let run = self.shell(bench, line, CommandOrigin::Setup, None).await;
        self.require_quiet().await?;
        if run.exit_code != Some(0) {
            // Where it has worked before, the agent's own edit is the likely cause, and the agent must get to mend that.
            let has_worked =
                done.is_some_and(|done| done.0 == wanted.0) && self.advice(&run).is_none();
            return match self.stop.get().cloned() {
                Some(stop) => Err(stop),
                None if has_worked => Ok(()),
                None => {
                    let reason = if is_start {
                        StopReason::StartFailed
                    } else {
                        StopReason::CheckUnfinished
                    };
                    Err(Stop::new(
                        reason,
                        format!("the set-up command failed: {}", self.cause_of(&run)),
                    ))
                }
            };
        }
        // It may have written a lock file itself.
        let (_, done) = standing(true)
            .await
            .map_err(because(StopReason::StartFailed))?;
        self.in_workspace(move |workspace| workspace.remember(|state| state.setup = Some(done)))
            .await
            .map_err(because(StopReason::StartFailed))
    }

    fn cause_of(&self, run: &v1::CommandFinished) -> String {
        self.advice(run)
            .unwrap_or_else(|| one_line(tail(&run.output, 500), 500))
    }

    /// Runs the check on `tree`, then takes back whatever it wrote, so that the checkpoint is the tree that was checked.
    async fn check(
        &self,
        bench: &Bench,
        line: &str,
        tree: TreeId,
    ) -> Result<v1::CommandFinished, Stop> {
        let run = self
            .shell(bench, line, CommandOrigin::Check, Some(tree))
            .await;
        self.require_quiet().await?;
        let undone = self.in_workspace(move |workspace| {
            let after = workspace.scan()?.tree;
            workspace.restore(after, tree)
        });
        let undone = undone.await.map_err(because(StopReason::CheckUnfinished))?;
        if !undone.is_empty() {
            let named: Vec<_> = undone
                .iter()
                .take(20)
                .map(|path| format!("{path:?}"))
                .collect();
            self.notice(format!(
                "Undid the check's own changes to {}: {}",
                count(undone.len() as i64, "file"),
                named.join(", ")
            ));
        }
        Ok(run)
    }

    /// Nothing reads the files or starts a program while the last one's processes may be running.
    async fn require_quiet(&self) -> Result<(), Stop> {
        let confirmed = self
            .confirm_stop()
            .await
            .map_err(because(StopReason::WorkerStopped))?;
        confirmed
            .map(drop)
            .ok_or_else(|| Stop::new(StopReason::LeaseExpired, ""))
    }
}

pub(super) fn because(reason: StopReason) -> impl Fn(anyhow::Error) -> Stop {
    move |error| Stop::new(reason, explain(&error))
}
