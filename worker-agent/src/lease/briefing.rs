//! The words that Relay itself says to an agent.

use relay_agents::Input;
use relay_proto::{
    ids::Seq,
    text::{fenced, tail},
    v1::{self, TaskPrompt},
};

use super::long_prompts::Room;

const FAILURE_BYTES: usize = 16 << 10;

const STILL_OPEN: &str = "The task's active requests are still to be finished, along with what \
                          follows, unless that withdraws them.\n";

/// What an agent has been told in this lease, and what a new thread would have to be.
pub struct Briefing {
    context: String,
    /// The task's prompts that some thread has had.
    delivered: Vec<TaskPrompt>,
    pub earlier_images: Vec<TaskPrompt>,
}

impl Briefing {
    pub fn new(briefing: v1::GetBriefingResponse) -> Self {
        Self {
            context: briefing.context,
            delivered: briefing.delivered_prompts,
            earlier_images: briefing.earlier_images,
        }
    }

    /// The order's prompts that no thread has had. The order may lag behind what this worker has
    /// delivered.
    pub fn undelivered(&self, order: Option<v1::LeaseOrder>) -> Vec<TaskPrompt> {
        let newest: Seq = self
            .delivered
            .iter()
            .map(|prompt| prompt.seq)
            .max()
            .unwrap_or(0);
        order
            .into_iter()
            .flat_map(|order| order.pending_prompts)
            .filter(|prompt| prompt.seq > newest)
            .collect()
    }

    pub fn note_delivered(&mut self, prompts: impl IntoIterator<Item = TaskPrompt>) {
        self.delivered.extend(prompts);
    }

    pub fn request(&self, pending: &[TaskPrompt]) -> String {
        self.delivered
            .iter()
            .chain(pending)
            .next()
            .map(|prompt| prompt.text.clone())
            .unwrap_or_default()
    }

    /// Goes ahead of the first input of a new thread.
    pub fn history(&self, room: &mut Room) -> String {
        let mut parts = Vec::new();
        if !self.context.is_empty() {
            parts.push(format!(
                "You are continuing a coding conversation that began before this thread. Relay \
                 wrote the account below; it is also in `.relay/HANDOFF.md` at the repository's \
                 root, and the whole transcript is in `.relay/history/`. Do not redo what it marks \
                 as done.\n\n{}",
                fenced(&self.context)
            ));
        }
        let is_told = |text: &str| text.is_empty() || self.context.contains(&fenced(text));
        let untold = self
            .delivered
            .iter()
            .filter(|prompt| !is_told(&prompt.text) || !is_told(&prompt.question))
            .map(|prompt| (prompt, earlier(prompt)));
        parts.extend(room.fit(untold.collect()));
        if !self.delivered.is_empty() {
            parts.push(STILL_OPEN.to_owned());
        }
        if parts.is_empty() {
            String::new()
        } else {
            parts.join("\n") + "\nNow:\n\n"
        }
    }
}

/// A prompt that comes while the agent works.
pub fn later_input(prompt: &TaskPrompt, room: &mut Room) -> Input {
    Input {
        answer: (!prompt.question.is_empty()).then(|| prompt.text.clone()),
        ..first_input(None, std::slice::from_ref(prompt), room)
    }
}

/// The input that opens a turn: a failed check, the driver's new prompts, both, or neither.
pub fn first_input(
    failed_check: Option<&v1::CommandFinished>,
    prompts: &[TaskPrompt],
    room: &mut Room,
) -> Input {
    let failure = failed_check.map(|run| {
        format!(
            "Relay ran the project's check, and it failed with exit code {}. The task is not \
             complete until it passes. Mend the cause; do not weaken the \
             check.\n\nCommand:\n{}\nEnd of its output:\n{}",
            run.exit_code(),
            fenced(&run.command),
            fenced(tail(&run.output, FAILURE_BYTES))
        )
    });
    let worded = prompts.iter().map(|prompt| (prompt, current(prompt)));
    let mut parts: Vec<_> = failure
        .into_iter()
        .chain(room.fit(worded.collect()))
        .collect();
    if parts.is_empty() {
        parts.push(
            "Continue the active task from where it stopped. A command that never reported may or \
             may not have had its effect. If nothing is left to do, say where the work stands."
                .to_owned(),
        );
    }
    Input {
        text: parts.join("\n\n"),
        answer: None,
        images: Vec::new(),
        prompt_seq: prompts.last().map(|prompt| prompt.seq),
    }
}

fn current(prompt: &TaskPrompt) -> String {
    match prompt.question.as_str() {
        "" => prompt.text.clone(),
        question => format!(
            "You asked:\n{}The answer:\n\n{}",
            fenced(question),
            prompt.text
        ),
    }
}

fn earlier(prompt: &TaskPrompt) -> String {
    let TaskPrompt { author, text, .. } = prompt;
    match prompt.question.as_str() {
        "" => format!("Earlier in this task, {author} wrote:\n{}", fenced(text)),
        question => format!(
            "Earlier in this task, the agent asked:\n{}and {author} answered:\n{}",
            fenced(question),
            fenced(text)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prompt(seq: Seq, text: &str) -> TaskPrompt {
        TaskPrompt {
            seq,
            author: "alex".into(),
            text: text.into(),
            ..Default::default()
        }
    }

    #[test]
    fn a_prompt_is_delivered_once_though_the_order_lags() {
        let mut briefing = Briefing::new(v1::GetBriefingResponse::default());
        let order = v1::LeaseOrder {
            pending_prompts: vec![prompt(1, "First."), prompt(5, "Second.")],
            ..Default::default()
        };
        briefing.note_delivered([prompt(1, "First.")]);
        assert_eq!(briefing.undelivered(Some(order)), [prompt(5, "Second.")]);
    }

    #[test]
    fn what_a_new_thread_is_told() {
        let briefing = Briefing::new(v1::GetBriefingResponse {
            context: "# Handoff\n```\nTold once.\n```\n".into(),
            delivered_prompts: vec![
                prompt(1, "Told once."),
                prompt(2, "Add tests."),
                TaskPrompt {
                    question: "For which module?".into(),
                    ..prompt(3, "The parser.")
                },
            ],
            ..Default::default()
        });
        let failed = v1::CommandFinished {
            command: "make test".into(),
            exit_code: Some(2),
            output: "1 failed".into(),
            ..Default::default()
        };
        let mut room = Room::default();
        let input = first_input(Some(&failed), &[prompt(7, "Hurry.")], &mut room);
        assert_eq!(input.prompt_seq, Some(7));
        insta::assert_snapshot!(briefing.history(&mut room) + &input.text);
    }
}
