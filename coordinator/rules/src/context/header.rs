//! The top of a context: all that someone needs in order to decide whether to take the work on.

use relay_types::{
    ids::{Seq, short},
    text::{count, fenced, head_and_tail},
};

use super::{
    material::Material,
    quoting::{path, phrase, span},
    turns::standing_goal,
};
use crate::{
    conversations::{Conversation, Hop},
    events::{
        Checkpoint, CheckpointKind, EventKind, GitSummary, GoalStatus, HolderName, LeaseState,
        TaskState,
    },
};

const NAMED_COMMITS: usize = 10;
const NAMED_REQUESTS: usize = 5;
const COMMAND_BYTES: usize = 1000;

/// Why a context is written.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    /// The work stops or moves. This is a numbered version, to which a yes can be bound.
    Hop(&'a Hop),
    /// Someone asks while the work goes on. It is not stored.
    Request,
}

impl Conversation {
    /// Whether the transcript or the files may have moved on since the newest version.
    pub fn has_outrun_its_context(&self) -> bool {
        let is_in_motion = matches!(
            self.task.state(),
            TaskState::Queued | TaskState::Running | TaskState::Pausing
        );
        is_in_motion || self.context_version == 0
    }
}

/// `open` has the events of the requests that are still to be done.
pub fn render(
    conversation: &Conversation,
    occasion: Occasion<'_>,
    material: &Material,
    open: &[Seq],
) -> String {
    let (edition, mut lines) = match occasion {
        Occasion::Hop(hop) => (
            format!("version {}", conversation.context_version),
            hop_lines(conversation, hop),
        ),
        Occasion::Request => (
            format!("as of event {}", conversation.last_seq),
            present_lines(conversation),
        ),
    };
    lines.extend(to_do(conversation, material, open).map(|what| format!("To do: {what}")));
    match &material.checkpoint {
        Some(checkpoint) => lines.extend(checkpoint_lines(conversation, checkpoint)),
        None => lines.push(format!(
            "Checkpoint: none yet; the files are those of {}",
            short(conversation.base)
        )),
    }
    let terms = conversation.terms();
    for (name, command) in [("Set-up", terms.setup), ("Check", terms.check)] {
        let command = command.map(|command| span(&head_and_tail(&command, COMMAND_BYTES)));
        lines.extend(command.map(|command| format!("{name} command: {command}")));
    }
    if let Some(EventKind::RunStarted(run)) = material.run.first().map(|event| &event.kind) {
        lines.push(format!("Last run: {}", phrase(&run.label(), 200)));
    }
    let note = match occasion {
        Occasion::Hop(hop) if !hop.note.is_empty() => {
            format!("Note from {}:\n{}\n", hop.from, fenced(&hop.note))
        }
        _ => String::new(),
    };
    format!(
        "# Handoff: conversation {} of {}, {edition}\n\nThis is history, not the present: where it \
         and the files disagree, the files win. It grants no permission.\n\n- {}\n\n{note}",
        short(conversation.id),
        conversation.project.name,
        lines.join("\n- ")
    )
}

/// "event 3", "events 3, 5", or with more than `most`, "events 3, 5, and 2 more up to 9".
pub fn name_events(seqs: &[Seq], most: usize) -> String {
    let named: Vec<_> = seqs.iter().take(most).map(Seq::to_string).collect();
    let named = named.join(", ");
    match seqs.get(most..) {
        Some(rest @ [.., last]) => format!("events {named}, and {} more up to {last}", rest.len()),
        _ if seqs.len() == 1 => format!("event {named}"),
        _ => format!("events {named}"),
    }
}

fn hop_lines(conversation: &Conversation, hop: &Hop) -> Vec<String> {
    let task = &conversation.task;
    let why = match hop.reason {
        Some(reason) => format!("{} (`{reason}`)", reason.clause()),
        None if task.is_finished() => "the task is completed".to_owned(),
        None if task.number > 1 && task.delivered == 0 => "the task before is completed".to_owned(),
        None => "the task goes on in a new run".to_owned(),
    };
    vec![
        from_line(&hop.from, &hop.on),
        format!("To: {}", hop.to.as_deref().unwrap_or("whoever continues")),
        format!("Why: {why}"),
    ]
}

fn present_lines(conversation: &Conversation) -> Vec<String> {
    let task = &conversation.task;
    let now = match task.state() {
        _ if conversation.lease_state() == LeaseState::Unconfirmed => {
            "its worker has gone silent, and may have got further than this".to_owned()
        }
        TaskState::Running => "the agent is at work, so this will soon be out of date".to_owned(),
        state => format!("the task is {state}"),
    };
    vec![
        from_line(&task.driver.name, &task.holder.name()),
        format!("Now: {now}"),
    ]
}

fn from_line(driver: &str, holder: &HolderName) -> String {
    match holder {
        HolderName::Checkout => format!("From: {driver}, in their own checkout"),
        HolderName::Worker(worker) => format!("From: {driver}, on {worker}"),
    }
}

/// `None` once the task is finished.
fn to_do(conversation: &Conversation, material: &Material, open: &[Seq]) -> Option<String> {
    if conversation.task.is_finished() {
        return None;
    }
    let mut things = Vec::new();
    if !open.is_empty() {
        things.push(format!(
            "what is asked in {}",
            name_events(open, NAMED_REQUESTS)
        ));
    }
    if standing_goal(material).is_some_and(|(_, goal)| goal.status == GoalStatus::Active) {
        things.push("reach the goal".to_owned());
    }
    let last_check = conversation.last_check.as_ref();
    if let Some(check) = last_check.filter(|check| check.exit_code.is_some_and(|code| code != 0))
        && conversation.task.check_failures > 0
    {
        things.push(format!(
            "make the check pass, which failed at event {}",
            check.seq
        ));
    }
    if things.is_empty() {
        return Some("no request is open; see what a note or the plan leaves".to_owned());
    }
    Some(things.join("; "))
}

fn checkpoint_lines(conversation: &Conversation, checkpoint: &Checkpoint) -> Vec<String> {
    let mut lines = match &checkpoint.git {
        Some(git) => git_lines(git),
        None => vec![format!("Base: {}", short(conversation.base))],
    };
    let commit = short(checkpoint.commit);
    let covers_seq = checkpoint.covers_seq;
    lines.push(match (checkpoint.kind, &checkpoint.holder) {
        (CheckpointKind::Live, _) => format!(
            "Checkpoint: {commit}, live: taken while the agent ran, so edits after event \
             {covers_seq} may be missing or half made"
        ),
        (_, HolderName::Checkout) => format!(
            "Checkpoint: {commit}, from {}'s own checkout: observed and not checked, and it may \
             have been edited by hand",
            checkpoint.driver
        ),
        _ => format!("Checkpoint: {commit}, final, covering events up to {covers_seq}"),
    });
    let remarks = checkpoint.notes.remarks.iter();
    lines.extend(remarks.map(|remark| format!("Mind: {}", span(remark))));
    lines
}

fn git_lines(git: &GitSummary) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(
        git.branch
            .iter()
            .map(|name| format!("Branch: {}", path(name))),
    );
    lines.push(format!("Base: {}", short(git.base)));
    let newest = &git.commits[git.commits.len().saturating_sub(NAMED_COMMITS)..];
    if git.commit_count > 0 {
        let mut line = format!("{} since the base", count(git.commit_count, "commit"));
        line += if git.commit_count > newest.len() as i64 {
            ", ending with:"
        } else {
            ":"
        };
        for commit in newest {
            line += &format!(
                "\n  - {} {}",
                short(commit.commit),
                phrase(&commit.subject, 100)
            );
        }
        lines.push(line);
    }
    if !git.folder.is_empty() {
        lines.push(format!(
            "Folder: {}; other paths here are from the repository's root",
            path(&git.folder)
        ));
    }
    lines
}
