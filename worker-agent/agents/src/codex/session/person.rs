//! What passes between a session and the person at an attached terminal.

use relay_proto::v1::{ApprovalState, GoalStatus, event::Kind};
use serde_json::Value;

use super::{Sent, Session};
use crate::{
    codex::{
        input,
        rpc::Envelope,
        terminal::{GoalChange, Heard},
    },
    said::{Entry, Said},
    turn::{Input, Report},
};

impl Session<'_> {
    pub(super) async fn handle_terminal(
        &mut self,
        message: Option<Envelope>,
    ) -> anyhow::Result<()> {
        let Some(message) = message else {
            self.wait_for_person().await;
            return Ok(());
        };
        match self.terminal.handle(message, self.rpc) {
            Some(Heard::Typed { input, parts }) => {
                let entries = input::entries(&parts, &[], self.environment.workspace());
                self.undelivered.insert(input, Sent::Typed(entries));
            }
            Some(Heard::Answer { request, result }) => self.take_answer(request, result).await,
            Some(Heard::Goal(change)) => self.change_goal(change).await?,
            None => {}
        }
        Ok(())
    }

    pub(super) async fn report_typed(&self, entries: Vec<Entry>) {
        for entry in entries {
            match entry {
                Entry::Said(said) => self.turn.reports.send(Report::Typed(said)).await,
                Entry::Event(kind) => self.turn.reports.event(*kind).await,
                Entry::CutShort | Entry::Time(_) => {}
            }
        }
    }

    /// Waiting for a person who is there is not a stall.
    async fn wait_for_person(&mut self) {
        if (self.is_idle() || !self.questions.is_empty()) && self.terminal.is_attended() {
            self.turn.reports.send(Report::Alive).await;
        }
    }

    async fn take_answer(&mut self, request: Value, result: Value) {
        self.take_typed_answer(&request, &result).await;
        let state = match result["decision"].as_str() {
            Some(decision) if decision.starts_with("accept") => ApprovalState::Approved,
            _ => ApprovalState::Denied,
        };
        for approval in self.approvals.ids_of(|asked| *asked == request) {
            self.answer(&approval, state).await;
        }
    }

    async fn change_goal(&mut self, GoalChange { goal, is_new }: GoalChange) -> anyhow::Result<()> {
        if is_new {
            self.turn
                .reports
                .send(Report::Typed(Said::words(&goal.objective)))
                .await;
        }
        if goal.status() == GoalStatus::Active {
            let text = format!(
                "This is your goal. Keep working until it is reached:\n\n{}",
                goal.objective
            );
            self.send(Input {
                text,
                ..Default::default()
            })?;
        }
        self.turn.reports.event(Kind::Goal(goal)).await;
        Ok(())
    }
}
