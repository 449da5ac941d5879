//! The part of a context that is cut last: what people asked for, word for word.

use relay_types::{ids::Seq, text};

use crate::events::{Event, EventKind, PromptOrigin, TaskState};

/// A message is dropped whole rather than cut shorter than this.
const SHORTEST_CUT: usize = 512;

pub struct Request<'a> {
    seq: Seq,
    heading: String,
    text: &'a str,
}

pub struct Section {
    pub text: String,
    /// The events of the messages that are cut or dropped.
    pub incomplete: Vec<Seq>,
}

pub fn collect<'a>(prompts: &'a [Event], task_states: &[TaskState]) -> Vec<Request<'a>> {
    let request = |event: &'a Event| {
        let EventKind::Prompt(prompt) = &event.kind else {
            return None;
        };
        let status = match task_states.get(event.task as usize - 1)? {
            _ if prompt.origin == PromptOrigin::AdoptedAnswered => "done, says the agent",
            TaskState::Completed => "done",
            TaskState::Cancelled => "cancelled",
            TaskState::Failed => "failed",
            _ => "active",
        };
        Some(Request {
            seq: event.seq,
            heading: format!("Event {}, from {}, {status}:", event.seq, prompt.author),
            text: &prompt.text,
        })
    };
    prompts.iter().filter_map(request).collect()
}

/// All the messages in at most `budget` bytes: the longest are cut first, and dropped only if that
/// is not enough.
pub fn render(requests: &[Request<'_>], budget: usize) -> Section {
    let size = |cap: usize| {
        requests
            .iter()
            .map(|request| request.render(cap).len())
            .sum::<usize>()
    };
    // No message can keep more than the whole budget.
    let mut cap = SHORTEST_CUT;
    let mut too_long = budget + 1;
    while cap + 1 < too_long {
        let middle = cap.midpoint(too_long);
        if size(middle) <= budget {
            cap = middle
        } else {
            too_long = middle
        }
    }

    let mut by_length: Vec<_> = requests.iter().collect();
    by_length.sort_by_key(|request| request.text.len());
    let mut used = 0;
    let fitting = by_length.iter().take_while(|request| {
        used += request.render(cap).len();
        used <= budget
    });
    let (kept, dropped) = by_length.split_at(fitting.count());

    let mut incomplete: Vec<_> = kept
        .iter()
        .filter(|request| request.text.len() > cap)
        .chain(dropped)
        .map(|request| request.seq)
        .collect();
    incomplete.sort_unstable();
    let mut kept = kept.to_vec();
    kept.sort_by_key(|request| request.seq);
    Section {
        text: kept.iter().map(|request| request.render(cap)).collect(),
        incomplete,
    }
}

impl Request<'_> {
    fn render(&self, cap: usize) -> String {
        format!(
            "{}\n{}\n",
            self.heading,
            text::fenced(&text::head_and_tail(self.text, cap))
        )
    }
}
