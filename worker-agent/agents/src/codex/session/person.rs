//! What passes between a session and the person at an attached terminal.

use relay_proto::v1::{ApprovalState, GoalStatus, event::Kind};
use serde::Deserialize;
use serde_json::Value;

use super::{Sent, Session};
use crate::{
    codex::{
        events, input,
        protocol::{Answers, Question},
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
        match self.terminal.handle(message, &mut self.rpc) {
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

    /// With nobody at a terminal the agent goes on, and the driver can answer with a prompt.
    pub(super) async fn ask_person(
        &mut self,
        id: Value,
        method: &str,
        params: Value,
        questions: Vec<Question>,
    ) {
        if !self.terminal.is_attended() {
            return self.pass_over(id, &questions).await;
        }
        self.terminal.show_request(&id, method, params);
        // Codex asks again when a terminal joins the thread.
        self.questions.retain(|(asked, _)| *asked != id);
        self.questions.push((id, questions));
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

    async fn wait_for_person(&mut self) {
        if !self.questions.is_empty() && !self.terminal.is_attended() {
            for (id, questions) in std::mem::take(&mut self.questions) {
                self.pass_over(id, &questions).await;
            }
        }
        // Waiting for a person is not a stall.
        if self.is_idle() || !self.questions.is_empty() {
            self.turn.reports.send(Report::Alive).await;
        }
    }

    async fn pass_over(&self, id: Value, questions: &[Question]) {
        self.rpc.answer(id, &serde_json::json!({"answers": {}}));
        for Question { question, .. } in questions {
            let text = format!(
                "The agent asked this with nobody at its terminal, and went on: {question}"
            );
            self.turn.reports.event(events::notice(text)).await;
        }
    }

    async fn take_answer(&mut self, request: Value, result: Value) {
        if let Some(place) = self.questions.iter().position(|(id, _)| *id == request) {
            let (id, questions) = self.questions.remove(place);
            let Ok(given) = Answers::deserialize(&result) else {
                return self.pass_over(id, &questions).await;
            };
            self.rpc.answer(id, &result);
            for said in input::answers(&questions, &given) {
                self.turn.reports.send(Report::Typed(said)).await;
            }
            return;
        }
        let state = match result["decision"].as_str() {
            Some(decision) if decision.starts_with("accept") => ApprovalState::Approved,
            _ => ApprovalState::Denied,
        };
        let asked = self.asked.iter().find(|(_, asked)| **asked == request);
        if let Some(approval) = asked.map(|(approval, _)| approval.clone()) {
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
