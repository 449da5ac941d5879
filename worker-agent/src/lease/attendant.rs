//! Waits on a running agent: records what it reports, and passes it the driver's prompts and the owner's answers.

use std::{collections::HashMap, sync::atomic::Ordering::Relaxed, time::Duration};

use relay_git::workspace::Thread;
use relay_program::describe;
use relay_proto::{
    ids::short,
    v1::{self, ApprovalState, StopReason, TaskPrompt, event::Kind},
};
use tokio::{sync::mpsc, time::Instant};

use super::{Lease, briefing::Briefing, recorder::Recorder};
use crate::{
    adapters::{Input, Report, Stop},
    desktop,
    link::duration,
};

/// Streamed text is joined into at most four events a second.
const TICK: Duration = Duration::from_millis(250);

pub(super) struct Attendant<'a> {
    pub lease: &'a Lease<'a>,
    pub briefing: &'a mut Briefing,
    /// The prompts that the agent was given and has not yet taken.
    pub sent: Vec<TaskPrompt>,
    /// If the turn has just ended nobody reads these, and a prompt stays pending for the next.
    pub inputs: mpsc::UnboundedSender<Input>,
    pub answers: mpsc::UnboundedSender<(String, ApprovalState)>,
    /// When each pending approval expires.
    pub deadlines: HashMap<String, Instant>,
}

impl Attendant<'_> {
    /// Until the agent has ended.
    pub async fn attend(mut self, mut received: mpsc::Receiver<Report>) {
        let (mut recorder, mut orders) =
            (Recorder::new(self.lease), self.lease.worker.link.orders());
        let (silence, mut heard_at) = (
            duration(self.lease.worker.link.limits().silence),
            Instant::now(),
        );
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                report = received.recv() => {
                    let Some(report) = report else { return recorder.flush() };
                    self.hear(report, &mut recorder).await;
                    heard_at = Instant::now();
                }
                _ = orders.changed() => self.obey(),
                _ = ticks.tick() => {
                    recorder.flush();
                    for (id, _) in self.deadlines.iter().filter(|(_, deadline)| **deadline <= Instant::now()) {
                        let _ = self.answers.send((id.clone(), ApprovalState::Expired));
                    }
                    if heard_at.elapsed() > silence && self.deadlines.is_empty() {
                        self.lease.request_stop(Stop::new(StopReason::Stalled, format!("nothing for {} seconds (--max-silence)", silence.as_secs())));
                    }
                }
            }
        }
    }

    async fn hear(&mut self, report: Report, recorder: &mut Recorder<'_>) {
        let lease = self.lease;
        match report {
            Report::Alive => {}
            Report::Event(kind, at) => {
                if let Kind::Approval(approval) = &*kind
                    && !self.note_approval(approval)
                {
                    return;
                }
                if let Kind::Prompt(typed) = &*kind {
                    self.briefing.note_delivered([TaskPrompt {
                        seq: 0,
                        author: lease.worker.owner.clone(),
                        text: typed.text.clone(),
                    }]);
                }
                recorder.record(*kind, at).await;
            }
            Report::Delivered { thread, prompt_seq } => {
                let thread = thread.map(|id| Thread {
                    id,
                    generation: lease.terms.fence.generation,
                });
                if let Err(error) = lease
                    .in_workspace(|workspace| workspace.remember(|state| state.thread = thread))
                    .await
                {
                    tracing::warn!(
                        "the next turn will start a new thread: {}",
                        describe(&error)
                    );
                }
                if let Some(prompt_seq) = prompt_seq {
                    self.briefing.note_delivered(
                        self.sent.extract_if(.., |prompt| prompt.seq <= prompt_seq),
                    );
                    lease.record(Kind::PromptDelivered(v1::PromptDelivered { prompt_seq }));
                }
            }
            Report::Usage(usage) => self.note_usage(usage),
            Report::Tokens(tokens) if tokens > 0 && lease.worker.is_organizations => {
                lease.tokens.fetch_add(tokens, Relaxed);
                lease.record(Kind::TokensUsed(v1::TokensUsed { tokens }));
                lease
                    .reason_to_stop()
                    .into_iter()
                    .for_each(|stop| lease.request_stop(stop));
            }
            Report::Tokens(_) => {}
        }
    }

    fn obey(&mut self) {
        let order = self.lease.order();
        for answer in order.iter().flat_map(|order| &order.answers) {
            let _ = self.answers.send((
                answer.id.clone(),
                if answer.approved {
                    ApprovalState::Approved
                } else {
                    ApprovalState::Denied
                },
            ));
        }
        for prompt in self.briefing.undelivered(order) {
            if self.sent.last().is_none_or(|last| last.seq < prompt.seq) {
                let _ = self.inputs.send(Input {
                    text: prompt.text.clone(),
                    prompt_seq: Some(prompt.seq),
                });
                self.sent.push(prompt);
            }
        }
    }

    /// Says whether it belongs in the transcript.
    fn note_approval(&mut self, approval: &v1::Approval) -> bool {
        if approval.state() != ApprovalState::Pending {
            return self.deadlines.remove(&approval.id).is_some();
        }
        // An agent can choose what is masked, by writing a secret file, and must not hide part of a command so.
        let mut shown = Kind::Approval(approval.clone());
        self.lease.shape(&mut shown);
        if !matches!(shown, Kind::Approval(shown) if shown.command == approval.command) {
            self.lease.notice("The agent asked to leave the sandbox and was refused: the request holds a secret or is too long, so it cannot be shown whole.".to_owned());
            let _ = self
                .answers
                .send((approval.id.clone(), ApprovalState::Denied));
            return false;
        }
        self.deadlines.insert(
            approval.id.clone(),
            Instant::now() + duration(self.lease.worker.link.limits().approval_time),
        );
        let body = format!(
            "relayctl approve {}\n{}",
            short(self.lease.terms.fence.conversation),
            approval.command
        );
        desktop::notify("The agent asks to run a command outside the sandbox", &body);
        true
    }

    fn note_usage(&self, usage: v1::Usage) {
        let (lease, link) = (self.lease, &self.lease.worker.link);
        link.note_usage(usage);
        let used_percent = usage.used_percent();
        // At 100 the limit itself follows at once.
        if (link.limits().usage_warning_percent..100).contains(&used_percent)
            && !lease.has_warned.swap(true, Relaxed)
        {
            lease.record(Kind::UsageWarning(v1::UsageWarning {
                used_percent,
                resets_at: usage.resets_at,
            }));
            let body = format!(
                "To stop at the next safe boundary: relayctl pause {} --gently",
                short(lease.terms.fence.conversation)
            );
            desktop::notify(
                &format!(
                    "{} has used {used_percent}% of its limit",
                    lease.worker.name
                ),
                &body,
            );
        }
    }
}
