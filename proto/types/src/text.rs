//! Cutting and quoting untrusted text.

/// At most `limit` bytes: the head and tail, with the cut marked.
pub fn head_and_tail(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    let kept = limit.saturating_sub(cut_mark(text.len()).len()) / 2;
    let head = &text[..text.floor_char_boundary(kept)];
    let tail = tail(text, kept);
    format!(
        "{head}{}{tail}",
        cut_mark(text.len() - head.len() - tail.len())
    )
}

pub fn cut_mark(bytes: usize) -> String {
    format!("\n[… {bytes} bytes cut …]\n")
}

/// The last `limit` bytes, or a few fewer.
pub fn tail(text: &str, limit: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(limit))..]
}

/// The text on one line, cut to about `limit` bytes.
pub fn one_line(text: &str, limit: usize) -> String {
    let words = text
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    if line.len() <= limit {
        line
    } else {
        format!("{}…", &line[..line.floor_char_boundary(limit)])
    }
}

/// A Markdown code block that the text cannot close.
pub fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!(
        "{fence}\n{text}{}{fence}\n",
        if text.ends_with('\n') { "" } else { "\n" }
    )
}

/// The text with nothing left that a terminal would act on, or that would reorder what it shows.
pub fn printable(text: &str) -> String {
    let acts =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.replace("\r\n", "\n");
    text.chars()
        .map(|c| {
            if acts(c) && c != '\n' && c != '\t' {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        })
        .collect()
}

/// The text's ASCII words in lower case, joined by hyphens, as many as fit in `limit` bytes.
pub fn slug(text: &str, limit: usize) -> String {
    let words = text
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let mut length = 0;
    let fits = |word: &&str| {
        length += word.len() + 1;
        length <= limit + 1
    };
    words
        .take_while(fits)
        .collect::<Vec<_>>()
        .join("-")
        .to_lowercase()
}

/// Goes with everything that shows a demo's time.
pub fn demo_clock(offset_seconds: i64) -> String {
    let minutes = offset_seconds / 60;
    format!(
        "Demo clock: {}d {}h {:02}m ahead of the real one",
        minutes / 1440,
        minutes / 60 % 24,
        minutes % 60
    )
}

/// "1 file", "2 files".
pub fn count(number: i64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Reads a size that someone typed.
pub fn parse_size(text: &str) -> Result<i64, String> {
    let bytes = parse_size::parse_size(text)
        .ok()
        .and_then(|bytes| i64::try_from(bytes).ok());
    bytes
        .filter(|bytes| *bytes > 0)
        .ok_or_else(|| "give a size such as 64KiB or 2GiB".to_owned())
}

/// A size for people.
pub fn size(bytes: i64) -> String {
    bytesize::ByteSize(bytes.unsigned_abs()).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_keeps_both_ends_within_the_limit() {
        let text = format!("start{}end", "é".repeat(1000));
        for limit in 60..70 {
            let cut = head_and_tail(&text, limit);
            assert!(
                cut.len() <= limit
                    && cut.starts_with("start")
                    && cut.ends_with("end")
                    && cut.contains("bytes cut")
            );
        }
    }

    #[test]
    fn text_cannot_close_its_fence() {
        assert_eq!(fenced("a\n````\nb"), "`````\na\n````\nb\n`````\n");
    }

    #[test]
    fn no_terminal_escape_survives() {
        assert_eq!(
            printable("a\x1b]0;x\x07\r\n\tb\u{9b}\r"),
            "a\u{fffd}]0;x\u{fffd}\n\tb\u{fffd}\u{fffd}"
        );
    }
}
