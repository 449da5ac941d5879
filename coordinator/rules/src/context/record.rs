//! The part of a context after the messages: the plan, replies, files and commands.

use relay_types::{
    ids::{Seq, short},
    text::{fenced, head_and_tail, one_line, tail},
};

use super::material::{EVENTS_PER_TOPIC, Material};
use crate::{
    conversations::Conversation,
    events::{Checkpoint, CommandFinished, CommandOrigin, Event, EventKind, StepStatus},
};

/// How much of the record to show.
#[derive(Clone, Copy)]
pub struct Detail {
    /// Entries in a list of replies or commands.
    entries: usize,
    /// Entries in a list of paths or steps.
    lines: usize,
    /// Bytes of one reply, command or output.
    text: usize,
}

/// The most detailed comes first. Even with the most hostile input, the last leaves room for
/// messages.
pub const DETAILS: [Detail; 4] = [
    Detail {
        entries: EVENTS_PER_TOPIC as usize,
        lines: 300,
        text: 4000,
    },
    Detail {
        entries: 12,
        lines: 100,
        text: 1500,
    },
    Detail {
        entries: 5,
        lines: 40,
        text: 800,
    },
    Detail {
        entries: 2,
        lines: 12,
        text: 400,
    },
];

pub fn render(conversation: &Conversation, material: &Material, detail: Detail) -> String {
    let mut record = Record {
        conversation,
        material,
        detail,
        left_out: Vec::new(),
    };
    let Material {
        tests,
        last_command,
        failures,
        ..
    } = material;
    let sections = [
        ("Latest plan", record.plan()),
        ("What the agent said", record.replies()),
        ("Changed files", record.files()),
        (
            "Latest run of each test or check",
            record.commands("test runs", tests, &[]),
        ),
        (
            "The agent's last command",
            record.commands("commands", last_command, tests),
        ),
        (
            "Other commands that failed",
            record.commands("failed commands", failures, last_command),
        ),
        ("Commands of unknown outcome", record.unreported()),
        ("Left out", record.omissions()),
    ];
    let shown = sections.iter().filter(|(_, body)| !body.is_empty());
    let shown: Vec<_> = shown
        .map(|(title, body)| format!("## {title}\n\n{}\n", body.trim_end()))
        .collect();
    shown.join("\n")
}

struct Record<'a> {
    conversation: &'a Conversation,
    material: &'a Material,
    detail: Detail,
    /// A line for each list that was cut.
    left_out: Vec<String>,
}

impl<'a> Record<'a> {
    fn plan(&self) -> String {
        let Some(
            event @ Event {
                kind: EventKind::Plan(plan),
                ..
            },
        ) = self.material.plan.first()
        else {
            return String::new();
        };
        let mut steps: Vec<_> = plan.steps.iter().collect();
        if steps.len() > self.detail.lines {
            steps.retain(|step| step.status != StepStatus::Completed);
        }
        let lines = steps.iter().map(|step| {
            format!(
                "{}: {}",
                step.status,
                one_line(&step.text, self.detail.text / 2)
            )
        });
        let whose = if event.task == self.conversation.task.number {
            ""
        } else {
            ", made for an earlier task"
        };
        format!(
            "Event {}{whose}:\n{}",
            event.seq,
            self.list(lines, plan.steps.len() as i64)
        )
    }

    fn replies(&mut self) -> String {
        let mut body = String::new();
        for event in self.newest("replies", &self.material.replies).iter().rev() {
            if let EventKind::Reply(reply) = &event.kind {
                body += &format!(
                    "Event {}, the agent's claim:\n{}\n",
                    event.seq,
                    self.quote(&reply.text)
                );
            }
        }
        body
    }

    fn files(&self) -> String {
        match &self.material.checkpoint {
            Some(checkpoint) if checkpoint.changed_count > 0 => {
                let lines = self
                    .material
                    .changed_files
                    .iter()
                    .map(|file| format!("{}: {}", file.change, quote_path(&file.path)));
                format!(
                    "From Git, against {}, where the conversation began:\n{}",
                    short(self.conversation.base),
                    self.list(lines, checkpoint.changed_count)
                )
            }
            _ => "None, says Git.".to_owned(),
        }
    }

    /// Finished commands, except for those that the list `shown_before` has shown.
    fn commands(&mut self, what: &str, all: &'a [Event], shown_before: &[Event]) -> String {
        let shown: Vec<_> = shown_before
            .iter()
            .take(self.detail.entries)
            .map(|event| event.seq)
            .collect();
        let mut body = String::new();
        for event in self.newest(what, all).iter().rev() {
            if let EventKind::CommandFinished(run) = &event.kind
                && !shown.contains(&event.seq)
            {
                body += &self.command(event.seq, run);
            }
        }
        body
    }

    fn command(&self, seq: Seq, run: &CommandFinished) -> String {
        let mut facts = vec![format!("Event {seq}")];
        if run.origin != CommandOrigin::Agent {
            facts.push("run by Relay".to_owned());
        }
        facts.push(match run.exit_code {
            Some(code) => format!("exit code {code}"),
            None => "no exit code: it was declined, stopped or could not start".to_owned(),
        });
        if run.test {
            facts.push(self.freshness(run).to_owned());
        }
        let covered = self
            .material
            .checkpoint
            .as_ref()
            .map_or(0, |checkpoint| checkpoint.covers_seq);
        if seq > covered {
            facts.push("later than the checkpoint, so its effects may be missing".to_owned());
        }
        let mut body = format!("{}:\n{}", facts.join(", "), self.quote(&run.command));
        let end = tail(&run.output, self.detail.text);
        if !end.trim().is_empty() {
            let heading = if end.len() < run.output.len() {
                "End of its output"
            } else {
                "Output"
            };
            body += &format!("{heading}:\n{}", fenced(end));
        }
        body + "\n"
    }

    fn freshness(&self, run: &CommandFinished) -> &'static str {
        match run.tree {
            Some(tree) if tree == self.conversation.head.tree => {
                "current: no file has changed since"
            }
            Some(_) => "stale: files have changed since",
            None => "stale: files may have changed since",
        }
    }

    fn unreported(&mut self) -> String {
        let mut body = String::new();
        for event in self
            .newest("commands of unknown outcome", &self.material.unreported)
            .iter()
            .rev()
        {
            if let EventKind::CommandStarted(run) = &event.kind {
                body += &format!(
                    "Event {} started and never reported. Look at what it did before running it \
                     again:\n{}\n",
                    event.seq,
                    self.quote(&run.command)
                );
            }
        }
        body
    }

    fn omissions(&self) -> String {
        let mut body = String::new();
        if let Some(Checkpoint { notes, .. }) = &self.material.checkpoint
            && notes.left_out_count > 0
        {
            let lines = notes
                .left_out
                .iter()
                .map(|left| format!("{} ({})", quote_path(&left.path), left.reason));
            body += &format!(
                "Not in the checkpoint:\n{}\n",
                self.list(lines, notes.left_out_count)
            );
        }
        if let Some(stranded) = &self.conversation.stranded {
            body += &format!(
                "The last checkpoint failed, so newer files are only on the last worker: {}\n\n",
                stranded.error
            );
        }
        body += &format!(
            "Not in this document, but in `.relay/history/`, which has events 1 to {} as JSON \
             lines:\n",
            self.conversation.last_seq
        );
        body += "- Other commands, whole outputs, and replies before each turn's last.\n";
        body + &self.left_out.concat()
    }

    /// As many of the events as fit. It notes that the rest are left out.
    fn newest(&mut self, what: &str, all: &'a [Event]) -> &'a [Event] {
        if let Some(first_omitted) = all.get(self.detail.entries) {
            self.left_out.push(format!(
                "- Older {what}: event {} and before.\n",
                first_omitted.seq
            ));
        }
        &all[..all.len().min(self.detail.entries)]
    }

    fn list(&self, lines: impl Iterator<Item = String>, total: i64) -> String {
        let mut shown: Vec<_> = lines
            .take(self.detail.lines)
            .map(|line| format!("- {line}\n"))
            .collect();
        let more = total - shown.len() as i64;
        if more > 0 {
            shown.push(format!("- and {more} more\n"));
        }
        shown.concat()
    }

    fn quote(&self, text: &str) -> String {
        fenced(&head_and_tail(text, self.detail.text))
    }
}

/// Quotes a path, so that a name cannot start a line of its own.
fn quote_path(path: &str) -> String {
    one_line(&format!("{path:?}"), 300)
}
