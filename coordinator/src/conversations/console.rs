//! Runs that a worker's owner asks for. They take no lease and write no event.

use anyhow::bail;
use derive_new::new;
use relay_rules::{console, console::ConsoleChoice, refusal::Refusal};
use relay_store as store;
use relay_store::{
    Store,
    console::{ConsoleRun, RunReport},
};
use relay_types::{ids::RunId, text::head_and_tail};

use crate::{
    hub::{Hub, Topic},
    identity::{Caller, begin, begin_once, read_conversation},
};

#[derive(Clone, new)]
pub struct Console {
    store: Store,
    hub: Hub,
    max_output_bytes: usize,
}

pub struct ConsoleView {
    pub runs: Vec<ConsoleRun>,
    pub choices: Vec<ConsoleChoice>,
}

impl Console {
    pub async fn start(
        &self,
        caller: &Caller,
        conversation: &str,
        wanted: &ConsoleChoice,
    ) -> anyhow::Result<RunId> {
        let write = begin_once(&self.store, caller).await?;
        let id = RunId(write.id);
        let Some(mut tx) = write.tx else {
            return Ok(id);
        };
        let account = caller.account.id;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        let team = store::teams::load(&mut tx, &conversation.project, Some(account)).await?;
        let allowed =
            store::grants::console_commands(&mut tx, conversation.project.id, account).await?;
        let run = console::start(
            &conversation,
            team.require_member(account)?,
            &team,
            &allowed,
            wanted,
        )?;
        if !store::console::insert(&mut tx, id, conversation.id, &run).await? {
            bail!(
                Refusal::wrong_state(format!("{} is running another command", wanted.worker))
                    .hint("Wait for it, or stop it")
            );
        }
        tx.commit().await?;
        self.hub.wake(Topic::Worker(run.worker));
        Ok(id)
    }

    pub async fn view(&self, caller: &Caller, conversation: &str) -> anyhow::Result<ConsoleView> {
        let account = caller.account.id;
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        let team = store::teams::load(&mut tx, &conversation.project, None).await?;
        let allowed =
            store::grants::console_commands(&mut tx, conversation.project.id, account).await?;
        Ok(ConsoleView {
            runs: store::console::list(&mut tx, conversation.id, account).await?,
            choices: console::choices(
                &conversation,
                team.require_member(account)?,
                &team,
                &allowed,
            ),
        })
    }

    pub async fn stop(&self, caller: &Caller, id: RunId) -> anyhow::Result<()> {
        let mut tx = begin(&self.store, caller).await?;
        let worker = store::console::stop(&mut tx, id, caller.account.id).await?;
        let worker = worker.ok_or_else(|| {
            Refusal::not_found("you have no such run").hint("Look at the console again")
        })?;
        tx.commit().await?;
        self.hub.wake(Topic::Worker(worker));
        Ok(())
    }

    pub async fn report(&self, caller: &Caller, mut report: RunReport) -> anyhow::Result<()> {
        let worker = caller.worker()?;
        report.output = head_and_tail(&report.output, self.max_output_bytes);
        let mut tx = begin(&self.store, caller).await?;
        if !store::console::report(&mut tx, worker, &report).await? {
            bail!(
                Refusal::wrong_state("that run has ended, or was begun before")
                    .hint("Do not run it")
            );
        }
        tx.commit().await?;
        if report.finished {
            self.hub.wake(Topic::Worker(worker));
        }
        Ok(())
    }
}
