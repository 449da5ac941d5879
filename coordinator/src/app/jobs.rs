//! Runs each server and background job as a task of its own, so that none can hold up another.

use std::{collections::HashMap, time::Duration};

use anyhow::anyhow;
use relay_program::describe;
use tokio::task::{Id, JoinSet};
use tokio_util::task::AbortOnDropHandle;

const RESTART_DELAY: Duration = Duration::from_secs(1);

/// Dropping it stops them all.
#[derive(Default)]
pub struct Jobs {
    tasks: JoinSet<anyhow::Result<()>>,
    names: HashMap<Id, &'static str>,
}

impl Jobs {
    /// Starts something that the coordinator cannot go on without. Its end is the coordinator's.
    pub fn spawn_essential<F>(&mut self, name: &'static str, job: F)
    where
        F: Future<Output = anyhow::Result<()>> + Send + 'static,
    {
        let task = self.tasks.spawn(job);
        self.names.insert(task.id(), name);
    }

    /// Starts a job that never returns, and starts it again if it does or panics. A job's state is
    /// in rows, so that loses nothing.
    pub fn spawn_supervised<S, F>(&mut self, name: &'static str, state: S, run: fn(S) -> F)
    where
        S: Clone + Send + 'static,
        F: Future<Output = ()> + Send + 'static,
    {
        self.spawn_essential(name, async move {
            loop {
                let job = AbortOnDropHandle::new(tokio::spawn(run(state.clone())));
                match job.await {
                    Ok(()) => tracing::error!("the {name} job ended, and will start again"),
                    Err(error) => tracing::error!("the {name} job will start again: {error}"),
                }
                tokio::time::sleep(RESTART_DELAY).await;
            }
        });
    }

    /// Runs a step at once and then after each `period`. One that fails is logged, and tried again
    /// then.
    pub fn spawn_periodic<S, F>(
        &mut self,
        name: &'static str,
        period: Duration,
        state: S,
        step: fn(S) -> F,
    ) where
        S: Clone + Send + 'static,
        F: Future<Output = anyhow::Result<()>> + Send + 'static,
    {
        self.spawn_supervised(
            name,
            (name, period, state, step),
            |(name, period, state, step)| async move {
                loop {
                    let done = step(state.clone());
                    if let Err(error) = done.await {
                        tracing::warn!("the {name} failed: {}", describe(&error));
                    }
                    tokio::time::sleep(period).await;
                }
            },
        );
    }

    /// Waits for the first essential job to end, and stops the rest.
    pub async fn run(mut self) -> anyhow::Result<()> {
        match self.tasks.join_next().await {
            Some(Ok(outcome)) => outcome,
            Some(Err(error)) => {
                let name = self.names.get(&error.id()).unwrap_or(&"unnamed");
                Err(anyhow!(error).context(format!("run the {name} job")))
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{future::pending, sync::mpsc};

    use tokio::sync::mpsc::unbounded_channel;

    use super::*;

    #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
    async fn a_job_that_blocks_holds_up_no_other() {
        let (unblock, blocked) = mpsc::channel();
        let (began, mut has_begun) = unbounded_channel();
        let mut jobs = Jobs::default();
        jobs.spawn_essential("blocking", async move {
            began.send(())?;
            Ok(blocked.recv_timeout(Duration::from_secs(30))?)
        });
        has_begun.recv().await.unwrap();
        jobs.spawn_essential("serving", async move {
            unblock.send(())?;
            pending().await
        });
        jobs.run().await.unwrap();
    }

    #[tokio::test(start_paused = true)]
    async fn a_job_that_panics_starts_again() {
        let (started, mut starts) = unbounded_channel();
        let mut jobs = Jobs::default();
        jobs.spawn_supervised("failing", started, |started| async move {
            started.send(()).unwrap();
            panic!("on purpose");
        });
        jobs.spawn_essential("counting", async move {
            starts.recv().await;
            starts.recv().await.ok_or(anyhow!("it started only once"))
        });
        jobs.run().await.unwrap();
    }

    #[tokio::test]
    async fn an_essential_job_that_panics_is_named() {
        let mut jobs = Jobs::default();
        jobs.spawn_essential("web", async { panic!("on purpose") });
        assert_eq!(jobs.run().await.unwrap_err().to_string(), "run the web job");
    }
}
