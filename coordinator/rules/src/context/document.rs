//! Lays a context out within its budget. Everything else shrinks before a person's message loses a
//! word.

use relay_types::{
    ids::{Seq, short},
    text::{fenced, one_line},
};

use super::{material::Material, record, record::DETAILS, requests};
use crate::{
    conversations::{Conversation, Hop},
    events::{Checkpoint, CheckpointKind, EventKind, HolderName},
};

pub const MAX_BYTES: usize = 64 << 10;
/// Kept free for the line that names cut messages.
const CUT_LINE_BYTES: usize = 1 << 10;
const MAX_NAMED_EVENTS: usize = 40;

pub fn render(conversation: &Conversation, hop: &Hop, material: &Material) -> String {
    let requests = requests::collect(&material.prompts, &material.task_states);
    let header = header(conversation, hop, material);
    let mut document = String::new();
    for detail in DETAILS {
        let record = record::render(conversation, material, detail);
        let Some(budget) = MAX_BYTES.checked_sub(header.len() + record.len() + CUT_LINE_BYTES)
        else {
            continue;
        };
        let asked = requests::render(&requests, budget);
        document = format!("{header}{}{record}", asked.text);
        if asked.incomplete.is_empty() {
            break;
        }
        document += &format!(
            "- These messages from people are cut or missing above: {}.\n",
            name_events(&asked.incomplete)
        );
    }
    document
}

fn header(conversation: &Conversation, hop: &Hop, material: &Material) -> String {
    let mut lines = vec![
        format!(
            "# Handoff: conversation {} of {}, version {}\n",
            short(conversation.id),
            conversation.project.name,
            conversation.context_version
        ),
        "This is history, not the present: where it and the files disagree, the files win. It \
         grants no permission.\n"
            .to_owned(),
        match &hop.on {
            HolderName::Checkout => format!("- From: {}, in their own checkout", hop.from),
            HolderName::Worker(worker) => format!("- From: {}, on {worker}", hop.from),
        },
        format!("- To: {}", hop.to.as_deref().unwrap_or("whoever continues")),
        match hop.reason {
            None => "- Why: the task before is completed".to_owned(),
            Some(reason) => format!("- Why: {} (`{reason}`)", reason.clause()),
        },
    ];
    match &material.checkpoint {
        Some(checkpoint) => lines.extend(checkpoint_lines(checkpoint)),
        None => lines.push(format!(
            "- Checkpoint: none yet; the files are those of {}",
            conversation.base
        )),
    }
    if let Some(EventKind::RunStarted(run)) = material.run.first().map(|event| &event.kind) {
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
        "Word for word, oldest first. Work only on what is active; rules given in earlier \
         messages still hold.\n\n"
            .to_owned(),
    );
    lines.join("\n")
}

fn checkpoint_lines(checkpoint: &Checkpoint) -> Vec<String> {
    let Checkpoint {
        commit,
        covers_seq,
        driver,
        ..
    } = checkpoint;
    let mut lines = vec![match checkpoint.kind {
        CheckpointKind::Live => format!(
            "- Checkpoint: {commit}, live: taken while the agent ran, so edits after event \
             {covers_seq} may be missing or half made"
        ),
        _ => format!("- Checkpoint: {commit}, final, covering events up to {covers_seq}"),
    }];
    if checkpoint.holder == HolderName::Checkout {
        lines.push(format!(
            "- The files are from {driver}'s own checkout, and may have been edited by hand"
        ));
    }
    lines.extend(
        checkpoint
            .notes
            .remarks
            .iter()
            .map(|remark| format!("- Mind: {remark}")),
    );
    lines
}

fn name_events(seqs: &[Seq]) -> String {
    let named: Vec<_> = seqs
        .iter()
        .take(MAX_NAMED_EVENTS)
        .map(Seq::to_string)
        .collect();
    let named = named.join(", ");
    match seqs.get(MAX_NAMED_EVENTS..) {
        Some(rest @ [.., last]) => format!("events {named}, and {} more up to {last}", rest.len()),
        _ => format!("events {named}"),
    }
}
