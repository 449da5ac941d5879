//! A model planner's turns with its tools. No transaction is open while the model thinks.

use std::{sync::Arc, time::Duration};

use anyhow::ensure;
use derive_new::new;
use genai::chat::{ChatMessage, ChatRequest, Tool, ToolCall, ToolResponse};
use relay_program::describe;
use relay_rules::{
    cover::{
        CandidatePool, Gap, GapKind, planner_tools,
        planner_tools::{Advice, PlannerTools},
        policy::CoverPolicy,
    },
    refusal::Refusal,
};
use relay_system::crash;
use relay_types::{
    ids::GapId,
    text::{one_line, printable},
};
use serde_json::json;

use super::{gap_transactions::GapTransactions, model::Model, settings::PlannerSettings};

#[derive(Clone, new)]
pub struct Planner {
    model: Arc<Model>,
    transactions: GapTransactions,
}

/// What `check-model` does beyond reading the settings.
#[derive(clap::Args, Clone, Copy)]
pub struct ModelCheck {
    /// List the provider's models
    #[arg(long)]
    list: bool,
    /// Have the model plan a made-up gap, on your key
    #[arg(long)]
    live: bool,
}

/// One conversation with the model, about one gap.
struct Chat<'a> {
    model: &'a Model,
    tools: PlannerTools,
    request: ChatRequest,
}

impl Planner {
    /// If this fails, the claim lapses and the gap is planned again.
    pub(super) async fn plan(self, id: GapId) {
        if let Err(error) = self.consult(id).await {
            tracing::error!(gap = %id, "cannot plan: {}", describe(&error));
        }
    }

    async fn consult(&self, id: GapId) -> anyhow::Result<()> {
        let transactions = &self.transactions;
        let (round, tools) = transactions
            .work(id, |gap, pool| (gap.round, PlannerTools::of(gap, pool)))
            .await?;
        let mut chat = Chat::new(&self.model, tools);
        let mut failure = "the gap's budget is spent".to_owned();
        while !chat.tools.is_done
            && transactions
                .work(id, |gap, _| gap.charge_model_call())
                .await?
        {
            let thought = chat.think().await;
            crash::point("planner", "answered");
            let calls = match thought {
                Ok(calls) => calls,
                Err(error) => {
                    failure = error;
                    break;
                }
            };
            let answer = |gap: &mut Gap, _: &CandidatePool| {
                for objection in chat.answer(&calls, |tool, arguments| {
                    gap.charge_tool_call(tool, arguments)
                }) {
                    gap.note_objection(objection);
                }
            };
            transactions.work(id, answer).await?;
        }
        let advice = chat.tools.advice.ok_or(failure);
        transactions
            .work(id, |gap, pool| gap.take_advice(round, advice, pool))
            .await
    }
}

impl<'a> Chat<'a> {
    fn new(model: &'a Model, tools: PlannerTools) -> Self {
        let definitions = planner_tools::definitions().map(|tool| {
            Tool::new(tool.name)
                .with_description(tool.description)
                .with_schema(tool.schema)
        });
        let request = ChatRequest::new(vec![ChatMessage::user("Find cover for this gap.")])
            .with_system(planner_tools::INSTRUCTIONS)
            .with_tools(definitions);
        Self {
            model,
            tools,
            request,
        }
    }

    /// Returns the tools that the model calls next.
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
        let mut objections = Vec::new();
        let mut responses = Vec::new();
        for call in calls {
            let result = if admit(&call.fn_name, &call.fn_arguments.to_string()) {
                self.tools.call(&call.fn_name, &call.fn_arguments)
            } else {
                Err("the gap's budget of tool calls is spent")
            };
            if let Err(objection) = result
                && !objections.contains(&objection)
            {
                objections.push(objection);
            }
            let content = result.unwrap_or_else(|error| json!({"error": error}));
            responses.push(ToolResponse::from_tool_call(call, content.to_string()));
        }
        self.request.messages.push(responses.into());
        objections
    }
}

/// Reads the settings, and calls the provider only if `check` says so. Returns what to print.
pub async fn check_model(settings: &PlannerSettings, check: ModelCheck) -> anyhow::Result<String> {
    let model = if check.list && !check.live {
        Model::unnamed(settings)?
    } else {
        Model::new(settings)?
    };
    let Some(model) = model else {
        let offline = "the planner is offline, which calls no model";
        ensure!(
            !check.list && !check.live,
            Refusal::invalid(offline).hint("Add --planner bedrock or openai, with its settings")
        );
        return Ok(format!("Nothing to check: {offline}."));
    };
    let mut lines = Vec::new();
    if check.list {
        if model.is_bedrock() {
            lines.push("Well-known ids, not read from your account:".to_owned());
        }
        lines.extend(model.list().await.map_err(check_failed)?);
    }
    if check.live {
        lines.extend(plan_sample(&model).await.map_err(check_failed)?);
    }
    if lines.is_empty() {
        lines.push(format!(
            "The settings for {} are complete. No call was made: --live makes a few.",
            model.label()
        ));
    }
    Ok(printable(&lines.join("\n")))
}

/// Has the model plan a made-up gap, and says what it did.
async fn plan_sample(model: &Model) -> Result<Vec<String>, String> {
    let budget = CoverPolicy::built_in(GapKind::Shift, Duration::ZERO).model_calls;
    let label = model.label();
    let mut chat = Chat::new(model, PlannerTools::sample());
    let mut lines = Vec::new();
    for _ in 0..budget {
        let calls = chat.think().await?;
        chat.answer(&calls, |tool, arguments| {
            lines.push(format!(
                "called {}",
                one_line(&format!("{tool} {arguments}"), 300)
            ));
            true
        });
        lines.push(match chat.tools.advice {
            None => continue,
            Some(Advice::Ask(_)) => format!("{label} planned a made-up gap. Nobody was contacted."),
            Some(Advice::Escalate) => format!(
                "{label} can call the tools, but escalated a made-up gap that needed nobody."
            ),
        });
        return Ok(lines);
    }
    Err(format!("the model gave no plan in {budget} calls"))
}

fn check_failed(error: String) -> Refusal {
    Refusal::wrong_state(error).hint(
        "Check --planner-url, --planner-key and --planner-model. The model must be able to call \
         tools",
    )
}
