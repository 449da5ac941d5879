//! Keeps secrets out of the transcript: the values in a workspace's secret files, and well-known
//! shapes of keys.
//!
//! It is a net for accidents. An agent that encodes a secret gets past it, and the files themselves
//! are never altered.

mod shapes;
mod sources;

use std::{
    collections::BTreeSet,
    ops::Range,
    sync::{PoisonError, RwLock},
};

use relay_proto::text::head_and_tail;

pub use self::sources::holds_a_private_key;

const MASK: &str = "[masked]";
/// Longer than any secret, a whole private key included. A cut with this much text beyond it cannot
/// hide half of one.
pub const MARGIN: usize = 16 << 10;

/// Remembers each value for as long as it lives, even if the file that held it is gone.
#[derive(Default)]
pub struct Masker(RwLock<BTreeSet<String>>);

impl Masker {
    pub fn learn_file(&self, content: &[u8]) {
        self.learn(sources::file_values(&encoding_rs::UTF_8.decode(content).0));
    }

    /// A variable that a grant gives to commands.
    pub fn learn_variable(&self, name: &str, value: &str) {
        self.learn(
            value
                .lines()
                .filter(|line| sources::is_worth_masking(name, line))
                .map(str::to_owned)
                .collect(),
        );
    }

    /// A command is reported before it has written the secret file that it names.
    pub fn learn_command(&self, line: &str) {
        self.learn(sources::command_values(line));
    }

    pub fn mask(&self, text: &str) -> String {
        self.mask_part(text, 0..text.len())
    }

    pub fn secrets_in<'t>(&self, text: &'t str) -> Vec<&'t str> {
        self.find(text)
            .into_iter()
            .filter_map(|secret| text.get(secret))
            .collect()
    }

    /// Masks first and cuts after, so that the cut leaves no half of a secret.
    pub fn fit(&self, text: &str, limit: usize) -> String {
        head_and_tail(&self.mask(text), limit)
    }

    /// One part of the text, with the secrets masked that lie in it or reach into it.
    pub fn mask_part(&self, text: &str, part: Range<usize>) -> String {
        let mut masked = String::new();
        let mut done = part.start;
        for secret in self
            .find(text)
            .into_iter()
            .filter(|secret| secret.start < part.end)
        {
            if secret.end > done {
                if secret.start > done || masked.is_empty() {
                    masked += &text[done..secret.start.max(done)];
                    masked += MASK;
                }
                done = secret.end;
            }
        }
        masked + &text[done.min(part.end)..part.end]
    }

    /// How much of a text that is still growing can be shown: whatever follows cannot make a secret
    /// of it.
    pub fn settled(&self, text: &str) -> usize {
        // No shape reaches across more than two words, but for a private key, which is found while
        // it is incomplete.
        fn without_last_word(text: &str) -> &str {
            text.trim_end()
                .trim_end_matches(|c: char| c.is_ascii_graphic())
        }
        let mut end = without_last_word(without_last_word(text)).len();
        for value in self.values().iter() {
            let begun = (1..value.len())
                .rev()
                .find(|&length| text.as_bytes().ends_with(&value.as_bytes()[..length]));
            end = end.min(text.len() - begun.unwrap_or(0));
        }
        self.find(text).iter().rev().fold(end, |end, secret| {
            if secret.contains(&end) {
                secret.start
            } else {
                end
            }
        })
    }

    /// In order of their starts. They may overlap.
    fn find(&self, text: &str) -> Vec<Range<usize>> {
        let values = self.values();
        let known = values.iter().flat_map(|value| {
            text.match_indices(value)
                .map(|(at, found)| at..at + found.len())
        });
        let mut secrets: Vec<_> = known.chain(shapes::find(text)).collect();
        secrets.sort_by_key(|secret| secret.start);
        secrets
    }

    fn values(&self) -> std::sync::RwLockReadGuard<'_, BTreeSet<String>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn learn(&self, values: Vec<String>) {
        self.0
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(values);
    }
}

#[cfg(test)]
mod tests;
