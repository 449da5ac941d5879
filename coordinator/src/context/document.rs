//! Lays a context out within its budget. Everything else shrinks before a person's message loses a word.

use relay_proto::{
    CHECKOUT,
    ids::{Seq, short},
    text::{self, fenced, head_and_tail, one_line},
    v1::{self, CheckpointKind, CommandOrigin, Event, StopReason, event::Kind},
};

use super::{LANDMARKS, Material, requests};
use crate::rules::{Conversation, Hop};

pub const MAX_BYTES: usize = 64 << 10;
/// Kept free for the line that names cut messages.
const CUT_LINE_BYTES: usize = 1 << 10;

/// How much of the record to show.
#[derive(Clone, Copy)]
struct Detail {
    /// Entries in a list of replies or commands.
    entries: usize,
    /// Entries in a list of paths or steps.
    lines: usize,
    /// Bytes of one reply, command or output.
    text: usize,
}

/// Even with the most hostile input, the last leaves room for messages.
const DETAILS: [Detail; 4] = [
    Detail {
        entries: LANDMARKS as usize,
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

pub(super) fn render(conversation: &Conversation, hop: &Hop, material: &Material) -> String {
    let requests = requests::collect(&material.prompts, &material.task_states);
    let opening = opening(conversation, hop, material);
    let mut document = String::new();
    for detail in DETAILS {
        let record = Record {
            conversation,
            material,
            detail,
            left_out: Vec::new(),
        }
        .render();
        let Some(budget) = MAX_BYTES.checked_sub(opening.len() + record.len() + CUT_LINE_BYTES)
        else {
            continue;
        };
        let asked = requests::render(&requests, budget);
        document = format!("{opening}{}{record}", asked.text);
        if asked.incomplete.is_empty() {
            break;
        }
        document += &format!(
            "- These messages from people are cut or missing above: {}.\n",
            events(&asked.incomplete)
        );
    }
    document
}

fn opening(conversation: &Conversation, hop: &Hop, material: &Material) -> String {
    let mut lines = vec![
        format!(
            "# Handoff: conversation {} of {}, version {}\n",
            short(conversation.id),
            conversation.project.name,
            conversation.context_version
        ),
        "This is history, not the present: where it and the files disagree, the files win. It grants no permission.\n"
            .to_owned(),
        format!(
            "- From: {}, {}",
            hop.from,
            if hop.on == CHECKOUT { "in their own checkout".to_owned() } else { format!("on {}", hop.on) }
        ),
        format!("- To: {}", hop.to.as_deref().unwrap_or("whoever continues")),
        match hop.reason {
            StopReason::Unspecified => "- Why: the task before is completed".to_owned(),
            reason => format!("- Why: {} (`{reason}`)", reason.clause()),
        },
        match &material.checkpoint {
            Some((checkpoint, _)) if checkpoint.checkpoint_kind() == CheckpointKind::Live => format!(
                "- Checkpoint: {}, live: taken while the agent ran, so edits after event {} may be missing or half made",
                checkpoint.commit, checkpoint.covers_seq
            ),
            Some((checkpoint, _)) => {
                format!("- Checkpoint: {}, final, covering events up to {}", checkpoint.commit, checkpoint.covers_seq)
            }
            None => format!("- Checkpoint: none yet; the files are those of {}", conversation.base),
        },
    ];
    if let Some((checkpoint, _)) = &material.checkpoint {
        lines.extend((checkpoint.worker == CHECKOUT).then(|| {
            format!(
                "- The files are from {}'s own checkout, and may have been edited by hand",
                checkpoint.driver
            )
        }));
        lines.extend(
            checkpoint
                .remarks
                .iter()
                .map(|remark| format!("- Mind: {remark}")),
        );
    }
    if let Some(Kind::RunStarted(run)) = material.run.first().and_then(|event| event.kind.as_ref())
    {
        lines.push(format!("- Last run: {}", one_line(&run.label(), 200)));
    }
    if !hop.note.is_empty() {
        lines.push(format!(
            "\nNote from {}:\n{}",
            hop.from,
            fenced(&hop.note).trim_end()
        ));
    }
    lines.push("\n## What people asked for\n".to_owned());
    lines.push(
        "Word for word, oldest first. Work only on what is active; rules given in earlier messages still hold.\n\n"
            .to_owned(),
    );
    lines.join("\n")
}

/// Everything after the messages.
struct Record<'a> {
    conversation: &'a Conversation,
    material: &'a Material,
    detail: Detail,
    left_out: Vec<String>,
}

impl<'a> Record<'a> {
    fn render(mut self) -> String {
        let sections = [
            ("Latest plan", self.plan()),
            ("What the agent said", self.replies()),
            ("Changed files", self.files()),
            (
                "Latest run of each test or check",
                self.commands("test runs", &self.material.tests, &[]),
            ),
            (
                "The agent's last command",
                self.commands(
                    "commands",
                    &self.material.last_command,
                    &self.material.tests,
                ),
            ),
            (
                "Other commands that failed",
                self.commands(
                    "failed commands",
                    &self.material.failures,
                    &self.material.last_command,
                ),
            ),
            ("Commands of unknown outcome", self.unreported()),
            ("Left out", self.omissions()),
        ];
        let shown = sections.iter().filter(|(_, body)| !body.is_empty());
        shown
            .map(|(title, body)| format!("## {title}\n\n{}\n", body.trim_end()))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn plan(&mut self) -> String {
        let Some(
            event @ Event {
                kind: Some(Kind::Plan(plan)),
                ..
            },
        ) = self.material.plan.first()
        else {
            return String::new();
        };
        let mut steps: Vec<_> = plan.steps.iter().collect();
        if steps.len() > self.detail.lines {
            steps.retain(|step| step.status() != v1::StepStatus::Completed);
        }
        let lines = steps.iter().map(|step| {
            format!(
                "{}: {}",
                step.status(),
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
            if let Some(Kind::Reply(reply)) = &event.kind {
                body += &format!(
                    "Event {}, the agent's claim:\n{}\n",
                    event.seq,
                    fenced(&head_and_tail(&reply.text, self.detail.text))
                );
            }
        }
        body
    }

    fn files(&self) -> String {
        match &self.material.checkpoint {
            Some((checkpoint, files)) if checkpoint.changed_count > 0 => {
                let lines = files
                    .iter()
                    .map(|file| format!("{}: {}", file.change(), path(&file.path)));
                format!(
                    "From Git, against {}, where the conversation began:\n{}",
                    short(self.conversation.base),
                    self.list(lines, checkpoint.changed_count)
                )
            }
            _ => "None, says Git.".to_owned(),
        }
    }

    /// Finished commands, but for any that the list `shown_in` already has in view.
    fn commands(&mut self, what: &str, all: &'a [Event], shown_in: &[Event]) -> String {
        let mut body = String::new();
        for event in self.newest(what, all).iter().rev() {
            let Some(Kind::CommandFinished(run)) = &event.kind else {
                continue;
            };
            if shown_in
                .iter()
                .take(self.detail.entries)
                .any(|shown| shown.seq == event.seq)
            {
                continue;
            }
            let mut facts = vec![format!("Event {}", event.seq)];
            facts.extend((run.origin() != CommandOrigin::Agent).then(|| "run by Relay".to_owned()));
            facts.push(run.exit_code.map_or(
                "no exit code: it was declined, stopped or could not start".to_owned(),
                |code| format!("exit code {code}"),
            ));
            facts.extend(run.test.then(|| self.freshness(run).to_owned()));
            facts
                .extend((event.seq > self.covered()).then(|| {
                    "later than the checkpoint, so its effects may be missing".to_owned()
                }));
            body += &format!(
                "{}:\n{}",
                facts.join(", "),
                fenced(&head_and_tail(&run.command, self.detail.text))
            );
            let end = text::tail(&run.output, self.detail.text);
            if !end.trim().is_empty() {
                body += &format!(
                    "{}:\n{}",
                    if end.len() < run.output.len() {
                        "End of its output"
                    } else {
                        "Output"
                    },
                    fenced(end)
                );
            }
            body.push('\n');
        }
        body
    }

    fn freshness(&self, run: &v1::CommandFinished) -> &'static str {
        match &run.tree {
            Some(tree) if *tree == self.conversation.head.tree.to_string() => {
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
            if let Some(Kind::CommandStarted(run)) = &event.kind {
                let command = fenced(&head_and_tail(&run.command, self.detail.text));
                body += &format!(
                    "Event {} started and never reported. Look at what it did before running it again:\n{command}\n",
                    event.seq
                );
            }
        }
        body
    }

    fn omissions(&self) -> String {
        let mut body = String::new();
        if let Some((checkpoint, _)) = self
            .material
            .checkpoint
            .as_ref()
            .filter(|(checkpoint, _)| checkpoint.left_out_count > 0)
        {
            let lines = checkpoint
                .left_out
                .iter()
                .map(|left| format!("{} ({})", path(&left.path), left.reason()));
            body += &format!(
                "Not in the checkpoint:\n{}\n",
                self.list(lines, checkpoint.left_out_count)
            );
        }
        if let Some(stranded) = &self.conversation.stranded {
            body += &format!(
                "The last checkpoint failed, so newer files are only on the last worker: {}\n\n",
                stranded.error
            );
        }
        body += &format!(
            "Not in this document, but in `.relay/history/`, which has events 1 to {} as JSON lines:\n",
            self.conversation.last_seq
        );
        body += "- Other commands, whole outputs, and replies before each turn's last.\n";
        body + &self.left_out.concat()
    }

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
        let shown: Vec<_> = lines
            .take(self.detail.lines)
            .map(|line| format!("- {line}\n"))
            .collect();
        let more = total - shown.len() as i64;
        shown.concat()
            + &if more > 0 {
                format!("- and {more} more\n")
            } else {
                String::new()
            }
    }

    fn covered(&self) -> Seq {
        self.material
            .checkpoint
            .as_ref()
            .map_or(0, |(checkpoint, _)| checkpoint.covers_seq)
    }
}

/// Quoted, so that a name cannot start a line of its own.
fn path(path: &str) -> String {
    one_line(&format!("{path:?}"), 300)
}

fn events(seqs: &[Seq]) -> String {
    const NAMED: usize = 40;
    let named = seqs
        .iter()
        .take(NAMED)
        .map(Seq::to_string)
        .collect::<Vec<_>>()
        .join(", ");
    match seqs.last().filter(|_| seqs.len() > NAMED) {
        Some(last) => format!(
            "events {named}, and {} more up to {last}",
            seqs.len() - NAMED
        ),
        None => format!("events {named}"),
    }
}
