//! A pull request's text: what was wanted, what was done and how it was checked, with the
//! conversation's history folded away.

use std::collections::BTreeSet;

use relay_proto::{
    text::{count, head_and_tail},
    v1::{self, HandoffKind, LeftOutReason, event::Kind},
};

use crate::{
    markdown::{fenced, prose, span},
    task_status::check_outcome,
};

/// Relay rewrites what is between each pair of marks, and keeps whatever people write around them.
const SUMMARY: Marks = Marks {
    begin: "<!-- relay:begin -->",
    end: "<!-- relay:end -->",
};
const HISTORY: Marks = Marks {
    begin: "<!-- relay:history -->",
    end: "<!-- relay:history-end -->",
};
/// GitHub takes 65,536 characters.
const SECTION_BYTES: usize = 12_000;
const TEXT_BYTES: usize = 3000;
/// A shorter reply, such as "Done.", tells a reviewer nothing.
const SHORTEST_REPLY: usize = 30;
/// A template's heading with one of these words asks for the summary.
const SUMMARY_WORDS: [&str; 6] = [
    "summary",
    "description",
    "what",
    "change",
    "overview",
    "why",
];

pub struct Description {
    summary: String,
    history: String,
}

struct Marks {
    begin: &'static str,
    end: &'static str,
}

impl Description {
    /// `published` is the checkpoint that the branch has reached, and `subjects` are its commits'.
    pub fn of(
        conversation: &v1::Conversation,
        events: &[v1::Event],
        published: &v1::Checkpoint,
        subjects: &[String],
    ) -> Self {
        let kinds = || events.iter().filter_map(|event| event.kind.as_ref());
        let request = kinds().find_map(|kind| match kind {
            Kind::Prompt(prompt) => Some(prompt.text.as_str()),
            _ => None,
        });
        let mut parts: Vec<_> = request
            .into_iter()
            .chain(account(conversation, events))
            .map(|text| prose(&head_and_tail(text, TEXT_BYTES)))
            .collect();
        if subjects.len() > 1 {
            let lines: Vec<_> = subjects
                .iter()
                .map(|subject| format!("- {}\n", prose(subject)))
                .collect();
            parts.push(first_of(&lines));
        }
        parts.extend(conversation.check.clone().map(|check| {
            let check = v1::CheckResult {
                stale: check.tree.as_ref() != Some(&published.tree),
                ..check
            };
            format!("{} {}.", span(&check.command), check_outcome(&check))
        }));
        Self {
            summary: SUMMARY.around(&parts.join("\n\n")),
            history: HISTORY.around(&history(conversation, events, published)),
        }
    }

    /// The text of a new pull request.
    pub fn fill(&self, template: Option<&str>) -> String {
        let lines: Vec<_> = template.unwrap_or_default().lines().collect();
        let asks_for_it = |line: &&str| {
            line.starts_with('#')
                && SUMMARY_WORDS
                    .iter()
                    .any(|word| line.to_lowercase().contains(word))
        };
        let place = outside_comments(&lines)
            .into_iter()
            .find(|at| asks_for_it(&lines[*at]))
            .map_or(0, |heading| heading + 1);
        let parts = [
            &lines[..place].join("\n"),
            &self.summary,
            &lines[place..].join("\n"),
            &self.history,
        ];
        let parts: Vec<_> = parts
            .iter()
            .map(|part| part.trim_matches('\n'))
            .filter(|part| !part.is_empty())
            .collect();
        parts.join("\n\n")
    }

    /// The text of an open one, brought up to date.
    pub fn update(&self, body: &str) -> String {
        HISTORY.replace(&SUMMARY.replace(body, &self.summary), &self.history)
    }
}

impl Marks {
    /// A request may quote a mark, which must not count as one.
    fn around(&self, text: &str) -> String {
        format!(
            "{}\n{}\n{}",
            self.begin,
            text.replace("<!-- relay:", "<!-- relay :"),
            self.end
        )
    }

    fn replace(&self, body: &str, block: &str) -> String {
        match body
            .split_once(self.begin)
            .and_then(|(before, rest)| Some((before, rest.rsplit_once(self.end)?.1)))
        {
            Some((before, after)) => format!("{before}{block}{after}"),
            None => format!("{body}\n\n{block}"),
        }
    }
}

/// The numbers of the lines that do not begin in an HTML comment.
fn outside_comments(lines: &[&str]) -> Vec<usize> {
    let mut is_inside = false;
    let mut outside = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        outside.extend((!is_inside).then_some(at));
        if line.contains("<!--") || line.contains("-->") {
            is_inside = line.rfind("<!--") > line.rfind("-->");
        }
    }
    outside
}

/// What the agent said as it finished the newest task.
fn account<'a>(conversation: &v1::Conversation, events: &'a [v1::Event]) -> Option<&'a str> {
    let reply = events
        .iter()
        .rev()
        .take_while(|event| event.task == conversation.task)
        .find_map(|event| match &event.kind {
            Some(Kind::Reply(reply)) => Some(reply.text.as_str()),
            _ => None,
        });
    reply.filter(|text| {
        conversation.state() == v1::TaskState::Completed && text.len() >= SHORTEST_REPLY
    })
}

fn history(
    conversation: &v1::Conversation,
    events: &[v1::Event],
    published: &v1::Checkpoint,
) -> String {
    let mut requests = Vec::new();
    let mut handoffs = Vec::new();
    let mut runs = BTreeSet::new();
    for kind in events.iter().filter_map(|event| event.kind.as_ref()) {
        match kind {
            Kind::Prompt(prompt) => requests.push(format!(
                "{}:\n\n{}\n\n",
                span(&prompt.author),
                fenced(&head_and_tail(&prompt.text, TEXT_BYTES)).trim_end()
            )),
            Kind::Handoff(handoff) => handoffs.push(describe_handoff(handoff)),
            Kind::RunStarted(run) => _ = runs.insert(format!(" Run: {}.", span(&run.label()))),
            _ => {}
        }
    }
    let left_out = published
        .left_out
        .iter()
        .filter(|left| ![LeftOutReason::Ignored, LeftOutReason::SetUp].contains(&left.reason()));
    let left_out: Vec<_> = left_out
        .take(20)
        .map(|left| format!("- {} ({})\n", span(&left.path), left.reason()))
        .collect();
    let sections: String = [
        ("Requests", requests),
        ("Handoffs", handoffs),
        ("Left out", left_out),
    ]
    .iter()
    .filter(|(_, entries)| !entries.is_empty())
    .map(|(heading, entries)| format!("**{heading}**\n\n{}\n\n", first_of(entries)))
    .collect();
    let source = format!(
        "From the Relay conversation `{}`, whose task is {}.{}",
        conversation.conversation,
        conversation.state(),
        String::from_iter(runs)
    );
    format!(
        "<details>\n<summary>How this was made, with an \
         agent</summary>\n\n{sections}{source}\n\n</details>"
    )
}

fn describe_handoff(handoff: &v1::Handoff) -> String {
    let from = span(&handoff.from);
    let to = span(&handoff.to);
    let what = match handoff.how() {
        HandoffKind::Switch => format!("{to} switched to {}", span(&handoff.worker)),
        HandoffKind::Takeover => format!("{to} took over from {from}"),
        HandoffKind::Accepted | HandoffKind::Unspecified => format!("{from} handed over to {to}"),
    };
    let note = if handoff.note.is_empty() {
        String::new()
    } else {
        format!(" Note: {}", span(&handoff.note))
    };
    let why = match handoff.reason() {
        v1::StopReason::InCheckout | v1::StopReason::Adopted => String::new(),
        reason => format!(": {}", reason.clause()),
    };
    format!("- {what}{why}.{note}\n")
}

/// As many as fit a section, and how many more there are.
fn first_of(entries: &[String]) -> String {
    let mut size = 0;
    let fits = |entry: &&String| {
        size += entry.len();
        size <= SECTION_BYTES
    };
    let kept: Vec<_> = entries.iter().take_while(fits).cloned().collect();
    let more = match entries.len() - kept.len() {
        0 => String::new(),
        more => format!("\n\nAnd {}.", count(more as i64, "later one")),
    };
    format!("{}{more}", kept.concat().trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn description(request: &str) -> Description {
        let event = |kind| v1::Event {
            kind: Some(kind),
            ..Default::default()
        };
        let events = [
            event(Kind::Prompt(v1::Prompt {
                author: "alex".into(),
                text: request.into(),
                ..Default::default()
            })),
            event(Kind::Reply(v1::Reply {
                text: "Passwords are now checked in `validate.py`, with tests.".into(),
                ..Default::default()
            })),
        ];
        let conversation = v1::Conversation {
            conversation: "1".into(),
            state: v1::TaskState::Completed.into(),
            check: Some(v1::CheckResult {
                command: "pytest".into(),
                exit_code: Some(0),
                tree: Some(String::new()),
                ..Default::default()
            }),
            ..Default::default()
        };
        Description::of(
            &conversation,
            &events,
            &v1::Checkpoint::default(),
            &["Add the validator".into(), "Test it".into()],
        )
    }

    #[test]
    fn the_summary_goes_where_the_template_asks_for_it() {
        let template = "<!--\n# What to write\n-->\n## Summary\n<!-- Say why. -->\n\n## \
            Checklist\n- [ ] Tests\n";
        insta::assert_snapshot!(description("Check passwords, @everyone.").fill(Some(template)));
    }

    #[test]
    fn an_update_keeps_what_people_wrote_whatever_a_request_quotes() {
        let first = description("Quote `<!-- relay:end -->` and `<!-- relay:history -->`.");
        let second = description("Something else.");
        let template = Some("## Checklist\n- [x] Tests");
        assert_eq!(
            second.update(&format!("Hello.\n{}\nBye.", first.fill(template))),
            format!("Hello.\n{}\nBye.", second.fill(template))
        );
    }
}
