//! The rows that only the model saw or wrote, where they hold what no item does.

use relay_proto::v1::event::Kind;

use super::{GoalSetter, Reader};
use crate::{
    codex::{
        events, input,
        protocol::{GoalHolder, InputPart, Questions},
        scripts,
        stored::{
            commands::typed_by_hand,
            rows::{Layout, ModelItem, Retained},
        },
    },
    said::Entry,
};

const GOAL_CLEARED: &str = "<codex_internal_context source=\"user_goal\">\nUser cleared the goal.";

impl Reader {
    pub(super) fn read_model_item(&mut self, item: ModelItem) {
        match item {
            ModelItem::Message { role, content } if role == "user" => self.read_told(content),
            ModelItem::FunctionCall {
                call_id,
                name,
                arguments,
            } => self.read_call(call_id, &name, &arguments),
            ModelItem::FunctionCallOutput {
                call_id: Some(id),
                output,
                ..
            } => self.read_result(&id, &output.into_text()),
            // A thread that was begun to carry out another's plan.
            ModelItem::FunctionCallOutput {
                name: Some(name),
                output,
                ..
            } if name == "proposed_plan" => {
                self.emit(events::prose_plan(output.into_text()));
            }
            _ => {}
        }
    }

    /// A script's questions can be anything that it computed, so only this row has them for sure.
    pub(super) fn read_retained(&mut self, retained: Retained) {
        let Retained::VerifiedAnswer { call_id, questions } = retained else {
            return;
        };
        // The result of a plain call is still to come, and is never cut.
        if self.questions.contains_key(&call_id) {
            return;
        }
        for answered in questions {
            if let Some(said) = input::answer(answered.question, &answered.answer) {
                self.pass_on(Entry::Said(said));
            }
        }
    }

    /// Most of these are Codex's own words. A person's come again as an item.
    fn read_told(&mut self, content: Vec<InputPart>) {
        let text = content
            .first()
            .and_then(|part| part.text.as_deref())
            .unwrap_or_default();
        if text.starts_with(GOAL_CLEARED) {
            self.clear_goal();
        } else if self.layout == Layout::Legacy
            && let Some(run) = typed_by_hand(self.new_id(), text)
        {
            self.emit_command(run);
        }
        self.copies = content.into_iter().filter_map(|part| part.url).collect();
    }

    fn read_call(&mut self, id: String, tool: &str, argument: &str) {
        self.note_work();
        self.calls.begin(&id, tool, argument);
        let plan = match tool {
            "update_plan" => serde_json::from_str(argument).ok().map(events::plan),
            "exec" => scripts::plan(argument),
            _ => None,
        };
        if let Some(plan) = plan {
            self.emit(Kind::Plan(plan));
        }
        if tool == "request_user_input"
            && let Ok(Questions { questions }) = serde_json::from_str(argument)
        {
            self.questions.insert(id, questions);
        } else if tool.contains("_goal") || tool == "exec" && argument.contains("goals__") {
            self.goal_call = Some(id);
        }
    }

    fn read_result(&mut self, id: &str, result: &str) {
        for kind in self.calls.end(id, result, self.layout) {
            if let Kind::CommandFinished(run) = &kind {
                self.outside.note_command(&run.command, &self.folder);
            }
            self.emit_command(kind);
        }
        if let Some(questions) = self.questions.remove(id) {
            let given = serde_json::from_str(result).unwrap_or_default();
            for said in input::answers(&questions, &given) {
                self.pass_on(Entry::Said(said));
            }
        }
        if self.goal_call.take_if(|call| call == id).is_some()
            && let Ok(GoalHolder { goal: Some(goal) }) =
                serde_json::from_str(&scripts::commands_own(result))
        {
            self.note_goal(goal, GoalSetter::Agent);
        }
    }
}
