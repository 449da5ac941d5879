//! One turn of the agent: prompts in, events out, and live checkpoints beside it.

use std::time::Duration;

use relay_proto::{
    program::describe,
    v1::{self, StopReason, TaskPrompt, event::Kind},
};
use tokio::{sync::mpsc, time::Instant};

use super::{
    Lease,
    briefing::{self, Briefing},
    recorder::Recorder,
    work::{Bench, because},
};
use crate::{
    adapters::{Input, Report, Reports, Stop, Turn, TurnEnd},
    link::duration,
    workspace::Thread,
};

/// Streamed text is joined into at most four events a second.
const PIECE_INTERVAL: Duration = Duration::from_millis(250);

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
        let known = self.in_workspace(|workspace| Ok((workspace.state.thread.clone(), workspace.instructions()?)));
        let (thread, instructions) = known.await.map_err(because(StopReason::StartFailed))?;
        // Any other generation in between was someone else's work.
        let thread =
            thread.filter(|thread| thread.generation.next() >= self.terms.fence.generation).map(|thread| thread.id);
        let prompts = briefing.undelivered(self.order());
        let ((inputs, later), (reports, received)) = (mpsc::unbounded_channel(), mpsc::channel(256));
        let turn = Turn {
            thread,
            instructions,
            history: briefing.history(),
            request: briefing.request(&prompts),
            first: briefing::opening(failed_check, &prompts),
            later,
            reports: Reports(reports),
            stop: self.stopping.clone(),
        };

        let run = async {
            tokio::join!(bench.adapter.run(&bench.site, turn), self.attend(received, inputs, briefing, prompts)).0
        };
        let end = tokio::select! {
            end = run => end,
            never = self.keep_checkpointing() => match never {},
        };
        match end.map_err(because(StopReason::StartFailed))? {
            TurnEnd::Finished => Ok(()),
            TurnEnd::Interrupted => Err(self.requested_stop()),
            TurnEnd::Stopped(stop) => Err(stop),
        }
    }

    /// Records what the agent reports until it has ended, and passes it the driver's new prompts.
    /// `sent` holds the prompts that it was given and has not yet taken.
    async fn attend(
        &self,
        mut received: mpsc::Receiver<Report>,
        inputs: mpsc::UnboundedSender<Input>,
        briefing: &mut Briefing,
        mut sent: Vec<TaskPrompt>,
    ) {
        let (mut recorder, mut orders) = (Recorder::new(self), self.worker.link.orders());
        let (silence, mut heard_at) = (duration(self.worker.link.limits().silence), Instant::now());
        let mut pieces = tokio::time::interval(PIECE_INTERVAL);
        pieces.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                report = received.recv() => {
                    match report {
                        None => return recorder.flush(),
                        Some(Report::Alive) => {}
                        Some(Report::Event(kind, at)) => recorder.record(*kind, at).await,
                        Some(Report::Delivered { thread, prompt_seq }) => {
                            self.remember_thread(thread).await;
                            if let Some(prompt_seq) = prompt_seq {
                                briefing.note_delivered(sent.extract_if(.., |prompt| prompt.seq <= prompt_seq));
                                self.record(Kind::PromptDelivered(v1::PromptDelivered { prompt_seq }));
                            }
                        }
                    }
                    heard_at = Instant::now();
                }
                _ = orders.changed() => {
                    for prompt in briefing.undelivered(self.order()) {
                        if sent.last().is_none_or(|last| last.seq < prompt.seq) {
                            // If the turn has just ended, the prompt stays pending for the next.
                            let _ = inputs.send(Input { text: prompt.text.clone(), prompt_seq: Some(prompt.seq) });
                            sent.push(prompt);
                        }
                    }
                }
                _ = pieces.tick() => {
                    recorder.flush();
                    if heard_at.elapsed() > silence {
                        self.request_stop(Stop::new(StopReason::Stalled, format!("nothing for {} seconds (--max-silence)", silence.as_secs())));
                    }
                }
            }
        }
    }

    async fn remember_thread(&self, id: Option<String>) {
        let thread = id.map(|id| Thread { id, generation: self.terms.fence.generation });
        if let Err(error) = self.in_workspace(|workspace| workspace.remember(|state| state.thread = thread)).await {
            tracing::warn!("the next turn will start a new thread: {}", describe(&error));
        }
    }
}
