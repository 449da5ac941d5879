//! What gives way when a thread is too long to adopt whole.

use relay_proto::{text::head_and_tail, v1::event::Kind};

const SHORT_OUTPUT_BYTES: usize = 1000;
/// What the message around a kind adds to it.
const FRAME_BYTES: usize = 4;
const NEWEST_KEPT: usize = 4;

/// Shortens outputs, and then drops commands and edits, and then the agent's words, the oldest
/// first. Every request stays, and is cut only if nothing else is left. Returns how many events it
/// dropped.
pub fn trim(kinds: &mut Vec<Kind>, budget: usize) -> usize {
    let before = kinds.len();
    let mut excess = kinds
        .iter()
        .map(bytes)
        .sum::<usize>()
        .saturating_sub(budget);
    for kind in kinds.iter_mut() {
        if let Kind::CommandFinished(run) = kind {
            shorten(&mut run.output, SHORT_OUTPUT_BYTES, &mut excess);
        }
    }
    drop_oldest(kinds, &mut excess, |kind| {
        matches!(
            kind,
            Kind::CommandStarted(_) | Kind::CommandFinished(_) | Kind::FilesEdited(_)
        )
    });
    drop_oldest(kinds, &mut excess, |kind| match kind {
        Kind::Reply(_) | Kind::Notice(_) => true,
        Kind::Plan(plan) => plan.text.is_empty(),
        _ => false,
    });
    for length in [16 << 10, 1 << 10, 128] {
        for kind in kinds.iter_mut() {
            match kind {
                Kind::Prompt(prompt) => shorten(&mut prompt.text, length, &mut excess),
                Kind::Plan(plan) => shorten(&mut plan.text, length, &mut excess),
                Kind::Summary(summary) => shorten(&mut summary.text, length, &mut excess),
                _ => {}
            }
        }
    }
    before - kinds.len()
}

fn bytes(kind: &Kind) -> usize {
    kind.encoded_len() + FRAME_BYTES
}

fn shorten(text: &mut String, length: usize, excess: &mut usize) {
    if *excess > 0 && text.len() > length {
        let cut = head_and_tail(text, length);
        *excess = excess.saturating_sub(text.len() - cut.len());
        *text = cut;
    }
}

/// The newest few of them stay in any case: they say where the work stands.
fn drop_oldest(kinds: &mut Vec<Kind>, excess: &mut usize, can_go: impl Fn(&Kind) -> bool) {
    let mut spare = kinds
        .iter()
        .filter(|kind| can_go(kind))
        .count()
        .saturating_sub(NEWEST_KEPT);
    kinds.retain(|kind| {
        let goes = *excess > 0 && spare > 0 && can_go(kind);
        if goes {
            spare -= 1;
            *excess = excess.saturating_sub(bytes(kind));
        }
        !goes
    });
}

#[cfg(test)]
mod tests {
    use relay_proto::v1;

    use super::*;

    fn asked(bytes: usize) -> Kind {
        Kind::Prompt(v1::Prompt {
            text: "w".repeat(bytes),
            ..Default::default()
        })
    }

    fn trimmed(mut kinds: Vec<Kind>, budget: usize) -> Vec<Kind> {
        trim(&mut kinds, budget);
        assert!(kinds.iter().map(bytes).sum::<usize>() <= budget);
        kinds
    }

    #[test]
    fn a_long_thread_loses_old_output_first_and_never_a_request() {
        let ran = Kind::CommandFinished(v1::CommandFinished {
            output: "x".repeat(5000),
            ..Default::default()
        });
        let said = Kind::Reply(v1::Reply {
            text: "y".repeat(100),
            ..Default::default()
        });
        let turns = vec![[asked(5), ran, said]; 20].concat();
        assert_eq!(trimmed(turns.clone(), 200_000), turns);
        let shortened = trimmed(turns.clone(), 100_000);
        assert!(bytes(&shortened[1]) < 1100 && shortened[6..] == turns[6..]);
        let count = |kinds: &[Kind], word| kinds.iter().filter(|kind| kind.word() == word).count();
        let cut = trimmed(turns, 8000);
        assert_eq!(
            ["prompt", "reply", "command_finished"].map(|word| count(&cut, word)),
            [20, 20, 5]
        );
    }

    #[test]
    fn requests_that_alone_are_too_long_are_cut_oldest_first() {
        let cut = trimmed(vec![asked(200_000); 20], 3 << 20);
        assert!(cut.len() == 20 && bytes(&cut[0]) < 17_000 && cut[19] == asked(200_000));
    }
}
