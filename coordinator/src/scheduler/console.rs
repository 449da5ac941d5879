//! Runs that a worker's owner asks for. They take no lease and write no event.

use relay_proto::{Refusal, ids::RunId, text::head_and_tail, v1};

use super::steering::member;
use crate::{
    coordinator::{Call, Coordinator},
    hub::Topic,
    identity::read_conversation,
    store,
};

impl Coordinator {
    pub async fn start_console_run(
        &self,
        call: &Call,
        request: v1::StartConsoleRunRequest,
    ) -> anyhow::Result<v1::StartConsoleRunResponse> {
        let once = self.begin_once(call).await?;
        if let Some(mut tx) = once.tx {
            let it = read_conversation(&mut tx, call, &request.conversation).await?;
            let team = store::workers::team(&mut tx, &it.project, Some(call.account.id)).await?;
            let run = it.console_run(
                member(&team, call)?,
                &team,
                &store::console::allowed(&mut tx, it.project.id, call.account.id).await?,
                &request,
            )?;
            if !store::console::insert(&mut tx, RunId(once.id), it.id, &run).await? {
                return Err(Refusal::wrong_state(format!(
                    "{} is running another command",
                    request.worker
                ))
                .hint("Wait for it, or stop it")
                .into());
            }
            tx.commit().await?;
            self.hub.wake(Topic::Worker(run.worker));
        }
        Ok(v1::StartConsoleRunResponse {
            id: once.id.to_string(),
        })
    }

    pub async fn list_console_runs(
        &self,
        call: &Call,
        request: v1::ListConsoleRunsRequest,
    ) -> anyhow::Result<v1::ListConsoleRunsResponse> {
        let mut tx = self.store.snapshot().await?;
        let it = read_conversation(&mut tx, call, &request.conversation).await?;
        let (team, allowed) = (
            store::workers::team(&mut tx, &it.project, None).await?,
            store::console::allowed(&mut tx, it.project.id, call.account.id).await?,
        );
        Ok(v1::ListConsoleRunsResponse {
            runs: store::console::list(&mut tx, it.id, call.account.id).await?,
            choices: it.console_choices(member(&team, call)?, &team, &allowed),
        })
    }

    pub async fn stop_console_run(
        &self,
        call: &Call,
        request: v1::StopConsoleRunRequest,
    ) -> anyhow::Result<v1::StopConsoleRunResponse> {
        let mut tx = self.begin(call).await?;
        let worker = store::console::stop(&mut tx, request.id.parse()?, call.account.id).await?;
        tx.commit().await?;
        self.hub.wake(Topic::Worker(worker.ok_or_else(|| {
            Refusal::not_found("you have no such run").hint("Look at the console again")
        })?));
        Ok(v1::StopConsoleRunResponse {})
    }

    pub async fn report_console_run(
        &self,
        call: &Call,
        request: v1::ReportConsoleRunRequest,
    ) -> anyhow::Result<v1::ReportConsoleRunResponse> {
        let (worker, mut tx) = (call.worker()?, self.begin(call).await?);
        let report = v1::ReportConsoleRunRequest {
            output: head_and_tail(
                &request.output,
                self.settings.limits.for_workers().output_bytes as usize,
            ),
            ..request
        };
        if !store::console::report(&mut tx, report.id.parse()?, worker, &report).await? {
            return Err(
                Refusal::wrong_state("that run has ended, or was begun before")
                    .hint("Do not run it")
                    .into(),
            );
        }
        tx.commit().await?;
        if report.finished {
            self.hub.wake(Topic::Worker(worker));
        }
        Ok(v1::ReportConsoleRunResponse {})
    }
}
