//! The commands and patches of a turn, from Codex's items and from the rollout file, which has what
//! they leave out.

use std::{collections::HashMap, mem, path::PathBuf};

use relay_proto::v1;

use super::{
    approvals::{Circumstances, Judgement, judge_command, judge_patch},
    events,
    protocol::{ApprovalPolicy, Item, Patch, ServerRequest},
    rollout::Rollout,
};
use crate::environment::Environment;

pub struct ToolCalls {
    rollout: Rollout,
    /// Whether Codex itself refuses every request to leave the sandbox.
    forbids_escalation: bool,
    /// Codex closes an approved command with no result if its output reads like a denial. The
    /// rollout soon has the result.
    without_result: Vec<v1::CommandFinished>,
    /// The patches in progress, by item.
    patches: HashMap<String, Patch>,
}

impl ToolCalls {
    pub fn new(rollout: PathBuf, policy: &ApprovalPolicy) -> Self {
        Self {
            forbids_escalation: *policy != ApprovalPolicy::OnRequest,
            rollout: Rollout::from_now(rollout),
            without_result: Vec::new(),
            patches: HashMap::new(),
        }
    }

    pub fn note_started(&mut self, item: &Item) {
        match item {
            Item::CommandExecution(run) => self
                .rollout
                .note_reported(run.id.clone(), events::shell_line(&run.command)),
            Item::FileChange(patch) => {
                self.patches.insert(patch.id.clone(), patch.clone());
            }
            _ => {}
        }
    }

    pub fn note_completed(&mut self, item: &Item) {
        if let Item::FileChange(patch) = item {
            self.patches.remove(&patch.id);
        }
    }

    /// Keeps a run back until [`Self::ended_before`] can give it its result.
    pub fn hold(&mut self, run: v1::CommandFinished) {
        self.without_result.push(run);
    }

    /// The runs that were held, and those that ended before this time with no item.
    pub fn ended_before(&mut self, before_ms: i64) -> Vec<v1::CommandFinished> {
        let mut runs = mem::take(&mut self.without_result);
        for run in &mut runs {
            self.rollout.complete(run);
        }
        runs.extend(self.rollout.unreported(before_ms));
        runs
    }

    /// Why each patch failed that has since the last call.
    pub fn take_failed_patches(&mut self) -> Vec<String> {
        self.rollout.take_failed_patches()
    }

    /// The summaries of the compactions that have ended since the last call.
    pub fn take_summaries(&mut self) -> Vec<String> {
        self.rollout.take_summaries()
    }

    pub fn judge(&mut self, request: ServerRequest, environment: &Environment) -> Judgement {
        let permissions = &environment.permissions;
        match request {
            ServerRequest::Command(request) => {
                let now = Circumstances {
                    may_ask: permissions.ask_to_escalate,
                    is_known_inside: self.forbids_escalation
                        || self.rollout.is_known_inside(&request.item_id),
                    workspace: environment.workspace(),
                };
                judge_command(request, &now)
            }
            ServerRequest::Patch(request) => {
                let patch = self.patches.get(&request.item_id);
                judge_patch(request, patch, permissions)
            }
            ServerRequest::Questions(_) | ServerRequest::Other => Judgement::Refuse,
        }
    }
}
