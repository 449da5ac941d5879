//! Choosing a thread, and making it fit to leave this machine.

use prost::Message;
use relay_agents::{
    StoredThread,
    shaping::{looks_like_a_test, shape},
};
use relay_proto::{
    Refusal,
    text::{count, head_and_tail, one_line},
    v1::{self, ErrorReason, event::Kind},
};

use crate::{
    output::{aside, ask, relative},
    sharing::Share,
};

/// The coordinator reads at most 4 MiB of a request.
const THREAD_BYTES: usize = 3 << 20;
const SHORT_OUTPUT_BYTES: usize = 1000;
const LISTED: usize = 20;

/// Asks the person. `threads` has the newest first.
pub fn pick(threads: &[StoredThread]) -> anyhow::Result<&StoredThread> {
    for (number, thread) in (1..=LISTED).zip(threads) {
        aside(format!("{number:3}  {}", describe(thread)));
    }
    let number = ask("Which one?")?.and_then(|answer| answer.parse::<usize>().ok());
    let chosen = number.and_then(|number| threads.get(number.checked_sub(1)?));
    Ok(chosen.ok_or_else(|| {
        Refusal::invalid("that is not a number from the list").hint("Run this again")
    })?)
}

/// The one thread that has `id` in its own.
pub fn find<'t>(threads: &'t [StoredThread], id: &str) -> anyhow::Result<&'t StoredThread> {
    let hint = "Choose from a list with --pick";
    match threads
        .iter()
        .filter(|thread| thread.id.contains(id))
        .collect::<Vec<_>>()[..]
    {
        [thread] => Ok(thread),
        [] => Err(
            Refusal::not_found(format!("no thread {id:?} was begun in this checkout"))
                .hint(hint)
                .into(),
        ),
        _ => Err(Refusal::new(
            ErrorReason::Ambiguous,
            format!("{id:?} fits several threads"),
        )
        .hint(hint)
        .into()),
    }
}

pub fn describe(thread: &StoredThread) -> String {
    format!(
        "{}, last used {}: {}",
        thread.id,
        relative(Some(thread.updated_at)),
        one_line(&thread.preview, 60)
    )
}

/// Masked and bounded as a worker's events are.
pub fn fit(mut kinds: Vec<Kind>, share: &Share) -> Vec<v1::Event> {
    let masker = &share.work.masker;
    // All of them first, since a secret that a late command sets may be in an early request.
    for kind in &mut kinds {
        if let Kind::CommandFinished(run) = kind {
            masker.learn_command(&run.command);
            run.test = looks_like_a_test(&run.command, share.project.check.as_deref());
        }
    }
    kinds.iter_mut().for_each(|kind| {
        shape(
            kind,
            masker,
            share.limits.output_bytes as usize,
            share.limits.prompt_bytes as usize,
        )
    });
    trim(
        kinds
            .into_iter()
            .map(|kind| v1::Event {
                kind: Some(kind),
                ..Default::default()
            })
            .collect(),
        THREAD_BYTES,
    )
}

/// Shortens outputs, and then drops events, the oldest first. Every request stays.
fn trim(mut events: Vec<v1::Event>, budget: usize) -> Vec<v1::Event> {
    let mut excess = events
        .iter()
        .map(Message::encoded_len)
        .sum::<usize>()
        .saturating_sub(budget);
    for event in &mut events {
        if let (Some(Kind::CommandFinished(run)), 1..) = (&mut event.kind, excess) {
            let cut = head_and_tail(&run.output, SHORT_OUTPUT_BYTES);
            excess = excess.saturating_sub(run.output.len() - cut.len());
            run.output = cut;
        }
    }
    let before = events.len();
    events.retain(|event| {
        let stays =
            excess == 0 || matches!(event.kind, Some(Kind::Prompt(_) | Kind::RunStarted(_)));
        excess = excess.saturating_sub(if stays { 0 } else { event.encoded_len() });
        stays
    });
    if events.len() < before {
        let text = format!(
            "The thread was too long to adopt whole: its oldest {} stayed behind, but no request \
             did.",
            count((before - events.len()) as i64, "event")
        );
        events.push(v1::Event {
            kind: Some(Kind::Notice(v1::Notice { text })),
            ..Default::default()
        });
    }
    events
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_thread_loses_old_output_first_and_never_a_request() {
        let event = |kind| v1::Event {
            kind: Some(kind),
            ..Default::default()
        };
        let ran = event(Kind::CommandFinished(v1::CommandFinished {
            output: "x".repeat(5000),
            ..Default::default()
        }));
        let asked = event(Kind::Prompt(v1::Prompt {
            text: "Work.".into(),
            ..Default::default()
        }));
        let thread = vec![asked.clone(), ran.clone(), asked.clone(), ran.clone()];
        assert_eq!(trim(thread.clone(), 20_000), thread);
        let shortened = trim(thread.clone(), 7000);
        assert!(shortened[1].encoded_len() < 1100 && shortened[2..] == thread[2..]);
        let words: Vec<_> = trim(thread, 1500)
            .iter()
            .map(|event| event.kind.as_ref().unwrap().word())
            .collect();
        assert_eq!(words, ["prompt", "prompt", "command_finished", "notice"]);
    }
}
