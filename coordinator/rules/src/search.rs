//! What a search of conversations covers, and how a text becomes words.
//!
//! Words are split and lowered here, because Postgres takes a path for one word, and lowers only
//! ASCII in a database with the C locale.

use relay_types::{ids::Seq, text::one_line};
use strum::{Display, EnumString};

use crate::{
    events::{Event, EventKind},
    refusal::Refusal,
};

/// Postgres indexes at most a megabyte of words for each text.
const MAX_TEXT_BYTES: usize = 256 << 10;
const MAX_WORD_BYTES: usize = 200;
const MAX_QUERY_WORDS: usize = 20;
const EXCERPT_BYTES: usize = 200;
/// How many words an excerpt has before the one that was found.
const EXCERPT_LEAD: usize = 5;
/// Two forms of a word mostly share this many letters.
const STEM_LETTERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum SearchSource {
    Title,
    Request,
    Reply,
    File,
}

/// One text that can be found.
pub struct SearchEntry {
    pub source: SearchSource,
    pub seq: Option<Seq>,
    pub text: String,
}

/// At least one word, and nothing but letters and digits in any.
pub struct SearchWords(Vec<String>);

impl SearchEntry {
    /// The kinds for which [`Self::of_event`] gives an entry.
    pub const KINDS: [&str; 2] = ["prompt", "reply"];

    pub fn new(source: SearchSource, text: &str) -> Self {
        Self {
            source,
            seq: None,
            text: one_line(text, MAX_TEXT_BYTES),
        }
    }

    pub fn of_event(event: &Event) -> Option<Self> {
        let entry = match &event.kind {
            EventKind::Prompt(prompt) => Self::new(SearchSource::Request, &prompt.text),
            EventKind::Reply(reply) => Self::new(SearchSource::Reply, &reply.text),
            _ => return None,
        };
        Some(Self {
            seq: Some(event.seq),
            ..entry
        })
    }

    /// With a space between each two.
    pub fn words(&self) -> String {
        words_of(&self.text).join(" ")
    }
}

impl SearchWords {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        match words_of(text) {
            words if (1..=MAX_QUERY_WORDS).contains(&words.len()) => Ok(Self(words)),
            _ => Err(
                Refusal::invalid(format!("a search takes 1 to {MAX_QUERY_WORDS} words"))
                    .hint("Give a few from a request, a reply or a file's name"),
            ),
        }
    }

    pub fn words(&self) -> &[String] {
        &self.0
    }

    /// A line of the text, from just before where the longest of the words stands.
    pub fn excerpt(&self, text: &str) -> String {
        let longest = self
            .0
            .iter()
            .max_by_key(|word| word.len())
            .map_or("", String::as_str);
        let stem: String = longest.chars().take(STEM_LETTERS).collect();
        let parts: Vec<_> = text.split(' ').collect();
        let place_of = |wanted: &str| {
            parts
                .iter()
                .position(|part| part.to_lowercase().contains(wanted))
        };
        match place_of(longest)
            .or_else(|| place_of(&stem))
            .unwrap_or(0)
            .saturating_sub(EXCERPT_LEAD)
        {
            0 => one_line(text, EXCERPT_BYTES),
            start => format!("…{}", one_line(&parts[start..].join(" "), EXCERPT_BYTES)),
        }
    }
}

fn words_of(text: &str) -> Vec<String> {
    text.to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| (1..=MAX_WORD_BYTES).contains(&word.len()))
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_operator_of_a_query_survives() {
        let read = SearchWords::read("src/CAFÉ_menu.md & !x:* '\0").unwrap();
        assert_eq!(read.words(), ["src", "café", "menu", "md", "x"]);
        assert!(SearchWords::read(" &| ").is_err());
    }

    #[test]
    fn an_excerpt_begins_near_the_word_or_another_form_of_it() {
        let text = "0 1 2 3 4 5 6 7 Rounded down";
        let excerpt = |words| SearchWords::read(words).unwrap().excerpt(text);
        assert_eq!(excerpt("rounding"), "…3 4 5 6 7 Rounded down");
        assert_eq!(excerpt("2"), text);
    }
}
