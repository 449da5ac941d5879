//! The goal, and the latest plan in each of its two forms.

use relay_types::text::head_and_tail;

use super::{
    layout::{Frame, Layout, Rank},
    material::Material,
    quoting::{BRIEF, LONG, WHOLE, beginning, lengths, phrase, quoted},
    turns::{prompt_of_goal, standing_goal},
};
use crate::{
    conversations::Conversation,
    events::{Event, EventKind, GoalStatus, Plan, StepStatus},
};

const STEP_BYTES: usize = 1000;
/// How many of the steps that are left to do are cut only after people's messages.
const FLOOR_STEPS: usize = 8;
const PRESENT_STEPS: usize = 50;

pub fn goal(layout: &mut Layout, material: &Material) {
    let Some((seq, goal)) = standing_goal(material) else {
        return;
    };
    let standing = match goal.status {
        GoalStatus::Paused => "It has been put aside",
        GoalStatus::Blocked => "The agent claimed that it cannot go on without help",
        GoalStatus::Completed => "The agent claimed to have reached it",
        GoalStatus::Active | GoalStatus::Cleared => "It is still to be reached",
    };
    let forms = match prompt_of_goal(material, seq, &goal) {
        Some(prompt) => vec![format!(
            "The message of event {prompt} is the goal, to be worked on turn after turn. \
             {standing}.\n\n"
        )],
        None => quoted(
            &format!("{standing} (event {seq}):\n"),
            &lengths(&goal.objective, head_and_tail),
            "",
        ),
    };
    let block = layout.block(Frame::section("Goal"));
    let part = layout.part(block, forms);
    layout.wish(part, BRIEF, Rank::Floor, 2);
    layout.wish(part, WHOLE, Rank::Request, goal.objective.len() as i64);
}

/// A plan in prose is agreed first, and lists of steps then follow its progress, so both stand.
pub fn plans(layout: &mut Layout, conversation: &Conversation, material: &Material) {
    let newest = |wanted: fn(&Plan) -> bool| {
        let mut newest_first = material.events.iter().rev();
        newest_first.find_map(|event| match &event.kind {
            EventKind::Plan(plan) if wanted(plan) => Some((event, plan)),
            _ => None,
        })
    };
    let prose = newest(|plan| !plan.text.is_empty());
    let steps = newest(|plan| plan.text.is_empty());
    let source = |event: &Event| {
        if event.task == conversation.task.number {
            format!("Event {}", event.seq)
        } else {
            format!("Event {}, made for an earlier task", event.seq)
        }
    };
    if let Some((event, plan)) = prose {
        let block = layout.block(Frame::section("Plan"));
        let label = format!("{}. The story says whether it was agreed:\n", source(event));
        let part = layout.part(block, quoted(&label, &lengths(&plan.text, beginning), ""));
        layout.wish(part, BRIEF, Rank::Floor, 3);
        layout.wish(part, LONG, Rank::Present, 0);
        // "Implement the plan" means nothing without all of it.
        let is_current = event.task == conversation.task.number;
        let rank = if is_current {
            Rank::Present
        } else {
            Rank::Older
        };
        layout.wish(part, WHOLE, rank, 1);
    }
    if let Some((event, plan)) = steps {
        let is_superseded = prose.is_some_and(|(prose, _)| prose.seq > event.seq);
        let is_finished = plan.steps.iter().all(|step| is_completed(step.status));
        if !(is_superseded && is_finished) {
            let title = if prose.is_some() { "Steps" } else { "Plan" };
            list_steps(layout, &format!("## {title}\n\n{}", source(event)), plan);
        }
    }
}

fn list_steps(layout: &mut Layout, heading: &str, plan: &Plan) {
    let opening = match plan.explanation.trim() {
        "" => format!("{heading}:\n"),
        why => format!("{heading}, with the remark {}:\n", phrase(why, STEP_BYTES)),
    };
    let block = layout.block(Frame::list(opening, plan.steps.len() as i64));
    let mut open_steps = 0;
    for (index, step) in plan.steps.iter().enumerate() {
        let is_open = !is_completed(step.status);
        open_steps += usize::from(is_open);
        let rank = match open_steps {
            ..=FLOOR_STEPS if is_open => Rank::Floor,
            ..=PRESENT_STEPS if is_open => Rank::Present,
            _ if index < PRESENT_STEPS => Rank::Lists,
            _ => Rank::Older,
        };
        let status = step.status.to_string().replace('_', " ");
        let line = format!("- {status}: {}\n", phrase(&step.text, STEP_BYTES));
        layout.line(block, line, rank, 3 + open_steps as i64);
    }
}

fn is_completed(status: StepStatus) -> bool {
    status == StepStatus::Completed
}
