//! What a prompt holds beside the person's own words: images, and what their client added.

/// Begins the id of each turn that was read from an agent's own thread.
pub const OBSERVED_TURN: &str = "adopted-turn-";

/// Stands on a line of its own, between a person's words and what their editor sent with them.
pub const ATTACHED: &str = "[Attached to this message]";

/// How many images of one prompt travel.
pub const MAX_IMAGES: usize = 20;

/// The most that the limit on a prompt's images can be set to, and that an agent is given at once.
pub const MAX_IMAGE_BYTES: usize = 32 << 20;

/// How a client marks the place of something that was pasted.
const PLACEHOLDERS: [&str; 3] = ["[Image #", "[Pasted Content ", "[Pasted text #"];

/// The person's own words, on one line. Empty if they wrote none.
pub fn own_words(prompt: &str) -> String {
    let mut rest = prompt.split(ATTACHED).next().unwrap_or_default();
    let mut words = String::new();
    while let Some(start) = rest.find('[') {
        words += &rest[..start];
        rest = &rest[start..];
        let is_placeholder = PLACEHOLDERS.iter().any(|mark| rest.starts_with(mark));
        match is_placeholder.then(|| rest.split_once(']')).flatten() {
            Some((_, after)) => rest = after,
            None => {
                words.push('[');
                rest = &rest[1..];
            }
        }
    }
    words += rest;
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The media type of an image in one of the formats that models take, by its first bytes. None of
/// them can hold a script.
pub fn image_type(content: &[u8]) -> Option<&'static str> {
    match content {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, rest @ ..] if rest.starts_with(b"WEBP") => {
            Some("image/webp")
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_persons_own_words_have_no_placeholder_and_no_attachment() {
        for (prompt, words) in [
            ("[Image #1]  fix [Image #12] this", "fix this"),
            ("[Pasted Content 1200 chars]", ""),
            ("Why is a[0] [wrong]?", "Why is a[0] [wrong]?"),
            ("[Image #1 is never closed", "[Image #1 is never closed"),
            (
                &format!("Fix\nthis\n\n{ATTACHED}\nActive file: a.py"),
                "Fix this",
            ),
        ] {
            assert_eq!(own_words(prompt), words);
        }
    }

    #[test]
    fn an_image_is_known_by_its_bytes() {
        assert_eq!(image_type(b"RIFF\0\0\0\0WEBPVP8 "), Some("image/webp"));
        assert_eq!(image_type(b"GIF89a"), Some("image/gif"));
        for other in [
            &b""[..],
            b"RIFF\0\0\0\0WAVE",
            b"<svg onload=alert(1)>",
            b"\x89PNG",
        ] {
            assert_eq!(image_type(other), None);
        }
    }
}
