//! One turn of the agent, with live checkpoints beside it.

use std::{sync::atomic::Ordering::Relaxed, time::SystemTime};

use relay_proto::{
    ids::short,
    v1::{self, StopReason},
};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::{
    Lease,
    attendant::Attendant,
    briefing::{self, Briefing},
    work::{Bench, because},
};
use crate::{
    adapters::{Reports, Stop, Turn, TurnEnd},
    attach::Wish,
    desktop,
};

impl Lease<'_> {
    pub(super) async fn turn(
        &self,
        bench: &Bench,
        briefing: &mut Briefing,
        failed_check: Option<&v1::CommandFinished>,
    ) -> Result<(), Stop> {
        if self.stopping.is_cancelled() {
            return Err(self.requested_stop());
        }
        let known = self.in_workspace(|workspace| {
            Ok((workspace.state.thread.clone(), workspace.instructions()?))
        });
        let (thread, instructions) = known.await.map_err(because(StopReason::StartFailed))?;
        // Any other generation in between was someone else's work.
        let thread = thread
            .filter(|thread| thread.generation.next() >= self.terms.fence.generation)
            .map(|thread| thread.id);
        let prompts = briefing.undelivered(self.order());
        let request = briefing.request(&prompts);
        let owner_drives = self
            .order()
            .is_some_and(|order| order.driver == self.worker.owner);
        let attach_marker = owner_drives.then(|| {
            self.worker
                .home
                .attach_marker(self.terms.fence.conversation)
        });
        // A task that was opened for a terminal has no request until its driver types one.
        let waits = request.is_empty()
            || attach_marker
                .as_deref()
                .and_then(Wish::at)
                .is_some_and(|wish| wish.quiet);
        let has_news = failed_check.is_some() || !prompts.is_empty();

        let ((inputs, later), (answered, answers)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let (reports, received) = mpsc::channel(256);
        let ready = CancellationToken::new();
        let turn = Turn {
            ready: ready.clone(),
            thread,
            instructions,
            history: briefing.history(),
            request: request.clone(),
            first: (has_news || !waits).then(|| briefing::opening(failed_check, &prompts)),
            later,
            answers,
            attach_marker,
            reports: Reports(reports),
            stop: self.stopping.clone(),
        };
        let attendant = Attendant {
            lease: self,
            briefing,
            sent: prompts,
            inputs,
            answers: answered,
            deadlines: Default::default(),
        };
        let beside = async {
            if let Err(stop) = self.require_settled(bench).await {
                return stop;
            }
            ready.cancel();
            // A scan meets the same fault, and reports it.
            let _ = self
                .in_workspace(|workspace| workspace.read_trees_ahead())
                .await;
            match self.keep_checkpointing().await {}
        };
        let end = tokio::select! {
            (end, ()) = async { tokio::join!(bench.adapter.run(&bench.site, turn), attendant.attend(received)) } => end,
            stop = beside => return Err(stop),
        };
        self.commands.store(0, Relaxed);
        match end.map_err(because(StopReason::StartFailed))? {
            TurnEnd::Finished => Ok(()),
            TurnEnd::Left if briefing.request(&[]).is_empty() => Ok(()),
            TurnEnd::Left => Err(Stop::new(
                StopReason::Requested,
                "the terminal was closed before the agent had finished",
            )),
            TurnEnd::Interrupted => Err(self.requested_stop()),
            TurnEnd::Stopped(stop) => Err(self.note_limit(stop)),
        }
    }

    fn note_limit(&self, stop: Stop) -> Stop {
        if stop.reason == StopReason::UsageLimit {
            // A refusal overrides whatever the gauge showed.
            let read_at = Some(SystemTime::now().into());
            self.worker.link.note_usage(v1::Usage {
                used_percent: Some(100),
                resets_at: stop.resets_at.map(Into::into),
                read_at,
            });
            let body = format!(
                "Your choices: relayctl show {}",
                short(self.terms.fence.conversation)
            );
            desktop::notify(
                &format!("{} has reached its usage limit", self.worker.name),
                &body,
            );
        }
        stop
    }
}
