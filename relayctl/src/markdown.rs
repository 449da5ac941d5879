//! Markdown in which people's and agents' text stays text: it mentions nobody, loads nothing and
//! cannot reach beyond its own place.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
pub use relay_proto::text::fenced;
use relay_proto::text::one_line;

/// An inline code span that the text cannot close.
pub fn span(text: &str) -> String {
    let text = one_line(text, 1000);
    let ticks = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0) + 1);
    let pad = if text.contains('`') || text.is_empty() {
        " "
    } else {
        ""
    };
    format!("{ticks}{pad}{text}{pad}{ticks}")
}

/// Markdown that keeps its lists and code, but has no HTML, image or mention. If one pass cannot
/// make it so, or it leaves a block of code open, it is fenced.
pub fn prose(text: &str) -> String {
    let inert = neutralize(text.trim());
    let followed = format!("{inert}\n\n---");
    let ends = Parser::new(&followed).last() == Some(Event::Rule);
    if ends && neutralize(&inert) == inert {
        inert
    } else {
        fenced(text).trim_end().to_owned()
    }
}

fn neutralize(text: &str) -> String {
    let mut edits = BTreeMap::new();
    let mut is_code = false;
    for (event, range) in Parser::new(text).into_offset_iter() {
        let found = |mark| {
            text[range.clone()]
                .match_indices(mark)
                .map(|(at, _)| range.start + at)
        };
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Start(Tag::Image { .. }) => _ = edits.insert(range.start, (1, "\\!".to_owned())),
            Event::Html(_) | Event::InlineHtml(_) => {
                edits.extend(found('<').map(|at| (at, (1, "&lt;".to_owned()))))
            }
            Event::Text(shown) if !is_code && shown.contains('@') => {
                let is_name = |c: char| c.is_ascii_alphanumeric() || "-_/".contains(c);
                // An entity can stand for the sign too.
                if !text[range.clone()].contains('@') {
                    edits.insert(range.start, (range.len(), "`@`".to_owned()));
                }
                for at in found('@').filter(|at| !text[..*at].ends_with(char::is_alphanumeric)) {
                    let length = 1 + text[at + 1..]
                        .find(|c| !is_name(c))
                        .unwrap_or(text.len() - at - 1);
                    edits.insert(at, (length, format!("`{}`", &text[at..at + length])));
                }
            }
            _ => {}
        }
    }
    let mut edited = text.to_owned();
    for (at, (length, new)) in edits.into_iter().rev() {
        edited.replace_range(at..at + length, &new);
    }
    edited
}

#[cfg(test)]
mod tests {
    #[test]
    fn prose_keeps_its_form_and_does_nothing() {
        for (text, shown) in [
            (
                "Ask @sam or a@b.test.\n\n- `@x <b>`",
                "Ask `@sam` or a@b.test.\n\n- `@x <b>`",
            ),
            (
                "Use Vec<u8> and ![a](http://a.test/b)",
                "Use Vec&lt;u8> and \\![a](http://a.test/b)",
            ),
            ("&#64;all", "`@`all"),
            ("<div>\n@all", "```\n<div>\n@all\n```"),
            ("```\nopen", "````\n```\nopen\n````"),
        ] {
            assert_eq!(super::prose(text), shown);
        }
    }
    #[test]
    fn text_cannot_leave_its_span() {
        assert_eq!(
            ["@all", "`a``\n\n# b"].map(super::span),
            ["`@all`", "``` `a`` # b ```"]
        );
    }
}
