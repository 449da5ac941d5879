//! The words that Relay itself says to an agent.

use relay_agents::Input;
use relay_proto::{
    ids::Seq,
    text::{fenced, tail},
    v1::{self, TaskPrompt},
};

const FAILURE_BYTES: usize = 16 << 10;

/// What an agent has been told in this lease, and what a new thread would have to be.
pub struct Briefing {
    context: String,
    /// The task's prompts that some thread has had.
    delivered: Vec<TaskPrompt>,
}

impl Briefing {
    pub fn new(briefing: v1::GetBriefingResponse) -> Self {
        Self {
            context: briefing.context,
            delivered: briefing.delivered_prompts,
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
    pub fn history(&self) -> String {
        let mut history = String::new();
        if !self.context.is_empty() {
            history += "You are continuing a coding conversation that began before this thread. \
                        Relay wrote the account below; it is also in `.relay/HANDOFF.md`, and the \
                        whole transcript is in `.relay/history/`.\n\n";
            history += &fenced(&self.context);
        }
        for prompt in &self.delivered {
            history += &format!(
                "\nEarlier in the active task, {} wrote:\n{}",
                prompt.author,
                fenced(&prompt.text)
            );
        }
        if history.is_empty() {
            history
        } else {
            history + "\nNow:\n\n"
        }
    }
}

/// The input that opens a turn: a failed check, the driver's new prompts, both, or neither.
pub fn first_input(failed_check: Option<&v1::CommandFinished>, prompts: &[TaskPrompt]) -> Input {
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
    let mut parts: Vec<_> = failure
        .into_iter()
        .chain(prompts.iter().map(|prompt| prompt.text.clone()))
        .collect();
    if parts.is_empty() {
        parts.push(
            "Continue the active task from where it stopped. A command that never reported may or \
             may not have had its effect."
                .to_owned(),
        );
    }
    Input {
        text: parts.join("\n\n"),
        prompt_seq: prompts.last().map(|prompt| prompt.seq),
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
            context: "# Handoff\n```\ncode\n```".into(),
            delivered_prompts: vec![prompt(1, "Add tests.")],
            ..Default::default()
        });
        let failed = v1::CommandFinished {
            command: "make test".into(),
            exit_code: Some(2),
            output: "1 failed".into(),
            ..Default::default()
        };
        let input = first_input(Some(&failed), &[prompt(7, "Hurry.")]);
        assert_eq!(input.prompt_seq, Some(7));
        insta::assert_snapshot!(briefing.history() + &input.text);
    }
}
