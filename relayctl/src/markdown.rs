//! Markdown in which people's and agents' text stays text: it formats nothing, links nothing and
//! mentions nobody.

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

#[cfg(test)]
mod tests {
    #[test]
    fn text_cannot_leave_its_span() {
        assert_eq!(
            ["@all", "`a``\n\n# b"].map(super::span),
            ["`@all`", "``` `a`` # b ```"]
        );
    }
}
