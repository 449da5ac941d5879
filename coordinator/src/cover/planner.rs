//! A model planner's turns with its tools. No transaction is open while the model thinks.

use std::sync::Arc;

use genai::chat::{ChatMessage, ChatRequest, Tool, ToolCall, ToolResponse};
use relay_program::describe;
use relay_proto::{
    Refusal,
    ids::GapId,
    text::{one_line, printable},
    v1::GapKind,
};
use relay_system::crash;
use serde_json::json;

use super::{Model, PlannerSettings};
use crate::{
    coordinator::Coordinator,
    rules::cover::{
        desk::{self, Advice, Desk},
        policy,
    },
};

struct Session<'a> {
    model: &'a Model,
    desk: Desk,
    request: ChatRequest,
}

impl<'a> Session<'a> {
    fn new(model: &'a Model, desk: Desk) -> Self {
        let tools = desk::tools().map(|(name, description, schema)| {
            Tool::new(name)
                .with_description(description)
                .with_schema(schema)
        });
        Self {
            model,
            desk,
            request: ChatRequest::new(vec![ChatMessage::user("Find cover for this gap.")])
                .with_system(desk::INSTRUCTIONS)
                .with_tools(tools),
        }
    }

    /// The tools that the model calls next.
    async fn think(&mut self) -> Result<Vec<ToolCall>, String> {
        let calls = self
            .model
            .ask(self.request.clone())
            .await?
            .into_tool_calls();
        if calls.is_empty() {
            return Err("the model ended without calling request_cover or escalate".to_owned());
        }
        self.request.messages.push(calls.clone().into());
        Ok(calls)
    }

    /// `admit` counts a call, and may refuse it. Returns what the tools objected to.
    fn answer(
        &mut self,
        calls: &[ToolCall],
        mut admit: impl FnMut(&str, &str) -> bool,
    ) -> Vec<&'static str> {
        let (mut objections, mut responses) = (Vec::new(), Vec::new());
        for call in calls {
            let is_admitted = admit(&call.fn_name, &call.fn_arguments.to_string());
            let result = if is_admitted {
                self.desk.call(&call.fn_name, &call.fn_arguments)
            } else {
                Err("the gap's budget of tool calls is spent")
            };
            objections.extend(
                result
                    .as_ref()
                    .err()
                    .filter(|objection| !objections.contains(*objection))
                    .copied(),
            );
            responses.push(ToolResponse::from_tool_call(
                call,
                result
                    .unwrap_or_else(|error| json!({"error": error}))
                    .to_string(),
            ));
        }
        self.request.messages.push(responses.into());
        objections
    }
}

impl Coordinator {
    /// If this fails, the claim lapses and the gap is planned again.
    pub(super) async fn plan(self: Arc<Self>, id: GapId) {
        if let Some(model) = &self.model
            && let Err(error) = self.consult(model, id).await
        {
            tracing::error!(gap = %id, "cannot plan: {}", describe(&error));
        }
    }

    async fn consult(&self, model: &Model, id: GapId) -> anyhow::Result<()> {
        let (round, desk) = self
            .work(id, |gap, pool| (gap.round, Desk::of(gap, pool)))
            .await?;
        let (mut session, mut failure) = (
            Session::new(model, desk),
            "the gap's budget is spent".to_owned(),
        );
        while !session.desk.is_done && self.work(id, |gap, _| gap.charge_model_call()).await? {
            let thought = session.think().await;
            crash::point("planner", "answered");
            let Ok(calls) = thought.map_err(|error| failure = error) else {
                break;
            };
            self.work(id, |gap, _| {
                let objections = session.answer(&calls, |tool, arguments| {
                    gap.charge_tool_call(tool, arguments)
                });
                gap.effects.steps.extend(
                    objections
                        .iter()
                        .map(|objection| format!("The planner was told: {objection}.")),
                );
            })
            .await?;
        }
        self.work(id, |gap, pool| {
            gap.take_advice(round, session.desk.advice.ok_or(failure), pool)
        })
        .await
    }
}

/// Reads the settings, and with `list` or `live` calls the provider.
pub async fn check_model(
    settings: &PlannerSettings,
    list: bool,
    live: bool,
) -> anyhow::Result<String> {
    let Some(model) = Model::new(settings, !list || live)? else {
        let offline = "the planner is offline, which calls no model";
        return if list || live {
            Err(Refusal::invalid(offline)
                .hint("Add --planner bedrock or openai, with its settings")
                .into())
        } else {
            Ok(format!("Nothing to check: {offline}."))
        };
    };
    let failed = |error: String| {
        Refusal::wrong_state(error)
            .hint("Check --planner-url, --planner-key and --planner-model. The model must be able to call tools")
    };
    let mut lines = Vec::new();
    if list {
        lines.extend(
            model
                .is_bedrock()
                .then(|| "Well-known ids, not read from your account:".to_owned()),
        );
        lines.extend(model.list().await.map_err(failed)?);
    }
    if live {
        let (mut session, budget) = (
            Session::new(&model, Desk::sample()),
            policy::built_in(GapKind::Shift, Default::default()).model_calls,
        );
        for _ in 0..budget {
            let calls = session.think().await.map_err(failed)?;
            session.answer(&calls, |tool, arguments| {
                lines.push(format!(
                    "called {}",
                    one_line(&format!("{tool} {arguments}"), 300)
                ));
                true
            });
            if session.desk.advice.is_some() {
                break;
            }
        }
        lines.push(
            match session
                .desk
                .advice
                .ok_or_else(|| failed(format!("the model gave no plan in {budget} calls")))?
            {
                Advice::Ask(_) => format!(
                    "{} planned a made-up gap. Nobody was contacted.",
                    model.label()
                ),
                Advice::Escalate => {
                    format!(
                        "{} can call the tools, but escalated a made-up gap that needed nobody.",
                        model.label()
                    )
                }
            },
        );
    }
    if lines.is_empty() {
        lines.push(format!(
            "The settings for {} are complete. No call was made: --live makes a few.",
            model.label()
        ));
    }
    Ok(printable(&lines.join("\n")))
}
