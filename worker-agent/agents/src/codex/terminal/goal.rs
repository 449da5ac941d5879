//! A terminal's `/goal`. Codex's own goals are off on a worker, since Codex would start turns with
//! nobody asking, even before its sandbox is confirmed. So Relay answers for them.

use relay_proto::v1::{self, GoalStatus};
use serde_json::{Value, json};

use crate::codex::{events, input::whole_objective, protocol::ThreadGoal};

/// The goal that was set from this terminal.
#[derive(Default)]
pub struct KeptGoal(Option<ThreadGoal>);

pub struct GoalChange {
    pub goal: v1::Goal,
    /// Whether the person has just written its objective.
    pub is_new: bool,
}

impl KeptGoal {
    /// Follows `thread/goal/set`, which gives an objective, a status or both.
    pub fn set(&mut self, params: &Value) -> Result<GoalChange, &'static str> {
        let written = params["objective"]
            .as_str()
            .filter(|text| !text.trim().is_empty());
        let known = self.0.as_ref().map(|goal| goal.objective.clone());
        let objective = written
            .map(|text| whole_objective(text.to_owned()))
            .or(known);
        let goal = ThreadGoal {
            objective: objective.ok_or("No goal was set from this terminal")?,
            status: params["status"].as_str().unwrap_or("active").to_owned(),
        };
        self.0 = Some(goal.clone());
        Ok(GoalChange {
            goal: events::goal(goal),
            is_new: written.is_some(),
        })
    }

    /// This also withdraws a goal that the conversation had before.
    pub fn clear(&mut self) -> GoalChange {
        let goal = v1::Goal {
            objective: self.0.take().map(|goal| goal.objective).unwrap_or_default(),
            status: GoalStatus::Cleared.into(),
        };
        GoalChange {
            goal,
            is_new: false,
        }
    }

    /// As Codex would give it.
    pub fn reply(&self, thread: &str) -> Value {
        let goal = self.0.as_ref().map(|goal| {
            json!({
                "threadId": thread,
                "objective": goal.objective,
                "status": goal.status,
                "tokenBudget": null,
                "tokensUsed": 0,
                "timeUsedSeconds": 0,
                "createdAt": 0,
                "updatedAt": 0,
            })
        });
        json!({"goal": goal})
    }
}
