//! The head and tail of a stream of any length, each with a margin in which to find a secret that
//! the cut would split.

use std::collections::VecDeque;

use relay_git::masking::{MARGIN, Masker};
use relay_proto::text;
use tokio::io::{AsyncRead, AsyncReadExt};

#[derive(Clone)]
pub struct Capture {
    limit: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    dropped: usize,
}

impl Capture {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            head: Vec::new(),
            tail: VecDeque::new(),
            dropped: 0,
        }
    }

    /// How much of each end is shown.
    fn half(&self) -> usize {
        self.limit.saturating_sub(text::cut_mark(usize::MAX).len()) / 2
    }

    pub async fn read(&mut self, mut stream: impl AsyncRead + Unpin) -> std::io::Result<()> {
        let mut buffer = vec![0; 64 << 10];
        while let count @ 1.. = stream.read(&mut buffer).await? {
            self.push(&buffer[..count]);
        }
        Ok(())
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let kept = self.half() + MARGIN;
        let (head, tail) = bytes.split_at(bytes.len().min(kept - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        self.dropped += self
            .tail
            .drain(..self.tail.len().saturating_sub(kept))
            .len();
    }

    /// Up to the last whole line, since the rest may be the start of a secret.
    pub fn so_far(&self, masker: &Masker) -> String {
        let text = self.clone().text(masker);
        text[..text.rfind('\n').map_or(0, |end| end + 1)].to_owned()
    }

    pub fn text(self, masker: &Masker) -> String {
        let half = self.half();
        let tail = Vec::from(self.tail);
        if self.dropped == 0 {
            return masker.fit(
                &String::from_utf8_lossy(&[self.head, tail].concat()),
                self.limit,
            );
        }
        let head = String::from_utf8_lossy(&self.head);
        let tail = String::from_utf8_lossy(&tail);
        let head = masker.mask_part(&head, 0..head.floor_char_boundary(half));
        let tail = masker.mask_part(
            &tail,
            tail.ceil_char_boundary(tail.len() - half)..tail.len(),
        );
        // A mask can be longer than its secret.
        let head = &head[..head.floor_char_boundary(half)];
        let tail = text::tail(&tail, half);
        format!("{head}{}{tail}", text::cut_mark(self.dropped + 2 * MARGIN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn captured(output: &str) -> String {
        let mut capture = Capture::new(1000);
        let masker = Masker::default();
        masker.learn_file(b"KEY=QQQQQQQQQQQQQQQQ");
        capture.read(output.as_bytes()).await.unwrap();
        capture.text(&masker)
    }

    #[tokio::test]
    async fn a_long_output_keeps_both_ends_and_says_how_much_is_missing() {
        let text = captured(&format!("first{}last", "x".repeat(1_000_000))).await;
        assert!(text.len() <= 1000 && text.starts_with("first") && text.ends_with("last"));
        assert!(text.contains(&text::cut_mark(1_000_000 - text.matches('x').count())));
    }

    #[tokio::test]
    async fn a_secret_that_the_cut_splits_is_masked_on_both_sides() {
        for (padding, middle) in
            (460..490).flat_map(|padding| [(padding, 1000), (padding, 100_000)])
        {
            let [pad, middle, secret] = [("x", padding), ("x", middle), ("Q", 16)]
                .map(|(letter, count)| letter.repeat(count));
            assert!(
                !captured(&format!("{pad}{secret}{middle}{secret}{pad}"))
                    .await
                    .contains('Q'),
                "{padding}"
            );
        }
    }
}
