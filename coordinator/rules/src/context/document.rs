//! Puts a context together, and has it say what it leaves out.

use relay_types::ids::Seq;

use super::{
    commands::{Commands, Listed},
    files, header,
    header::Occasion,
    layout::{Layout, PartId},
    material::Material,
    plans,
    quoting::phrase,
    story,
    story::Story,
    turns,
};
use crate::conversations::Conversation;

/// Kept free for the lines that name what is cut.
const OMISSIONS_BYTES: usize = 1200;
const MAX_NAMED_EVENTS: usize = 20;

pub fn render(conversation: &Conversation, occasion: Occasion<'_>, material: &Material) -> String {
    let turns = turns::collect(material);
    let requests = turns.iter().filter_map(|turn| turn.request.as_ref());
    let open: Vec<_> = requests
        .filter(|request| request.status.is_open() && request.prompt.question.is_empty())
        .map(|request| request.seq)
        .collect();
    let version = match occasion {
        Occasion::Hop(_) => Some(conversation.context_version),
        Occasion::Request => None,
    };

    let mut layout = Layout::default();
    layout.fixed(header::render(conversation, occasion, material, &open));
    let story = story::tell(&mut layout, &turns, version);
    plans::goal(&mut layout, material);
    plans::plans(&mut layout, conversation, material);
    let changed = files::changed(&mut layout, material);
    files::read(&mut layout, material, &changed);
    let commands = Commands::new(conversation, material, open.first().copied());
    let listed = commands.lay_out(&mut layout);
    layout.fixed("## Left out\n\n");
    files::left_out(&mut layout, material);
    if let Some(stranded) = &conversation.stranded {
        layout.fixed(format!(
            "The last checkpoint failed, so newer files are only on the last worker: {}\n\n",
            phrase(&stranded.error, 500)
        ));
    }
    layout.fill(OMISSIONS_BYTES);

    let cuts = cuts(&layout, material, &story, &listed);
    format!(
        "{}Whole outputs and all else are in `.relay/history/`, which has events 1 to {} as JSON \
         lines.\n{}",
        layout.text(),
        conversation.last_seq,
        cuts.concat()
    )
}

/// A line for each kind of thing of which some is missing.
fn cuts(layout: &Layout, material: &Material, story: &Story, listed: &[Listed]) -> Vec<String> {
    let incomplete = |parts: &[(Seq, PartId)]| {
        let cut = parts.iter().filter(|(_, part)| !layout.is_whole(*part));
        let mut seqs: Vec<_> = cut.map(|(seq, _)| *seq).collect();
        seqs.sort_unstable();
        seqs
    };
    let mut lines = Vec::new();
    let messages = incomplete(&story.requests);
    if !messages.is_empty() {
        let events = header::name_events(&messages, MAX_NAMED_EVENTS);
        lines.push(format!(
            "- These messages from people are cut or missing above: {events}.\n"
        ));
    }
    if let Some(unread) = material.unread("prompt") {
        lines.push(format!(
            "- Every message from people in events {} to {} is missing.\n",
            unread.start(),
            unread.end()
        ));
    }
    let unread_end = |kind| material.unread(kind).map(|unread| *unread.end());
    if let Some(newest) = incomplete(&story.claims).pop().max(unread_end("reply")) {
        lines.push(format!(
            "- Some of what the agent said is shortened or missing, in event {newest} and before.\n"
        ));
    }
    if let Some(newest) = unread_end("command_finished") {
        lines.push(format!(
            "- Older commands that worked, and the files that they read: event {newest} and \
             before.\n"
        ));
    }
    for Listed { what, entries } in listed {
        let missing = entries
            .iter()
            .filter(|(_, part)| !part.is_some_and(|part| layout.is_shown(part)));
        if let Some(newest) = missing.map(|(seq, _)| seq).max() {
            lines.push(format!("- Other {what}: event {newest} and before.\n"));
        }
    }
    lines
}
