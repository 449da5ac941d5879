//! Keeps a request to an agent within what it will take. A prompt that does not fit goes into a
//! file in `.relay/`, which the agent is told to read.

use relay_proto::{
    text::{fenced, head_and_tail, size},
    v1::TaskPrompt,
};
use relay_system::files;

use super::workspace::SharedWorkspace;

/// How much of one request people's prompts may take. Codex refuses more than 1,048,576 characters,
/// and the model needs most of its own window for the work.
const ROOM_BYTES: usize = 256 << 10;
const EXCERPT_BYTES: usize = 600;
/// Beyond so many, the files are named together.
const NAMED_FILES: usize = 20;

/// The room that is left in one request, and the prompts that did not fit.
pub struct Room {
    bytes: usize,
    /// Each file's name and text.
    files: Vec<(String, String)>,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            bytes: ROOM_BYTES,
            files: Vec::new(),
        }
    }
}

impl Room {
    /// Gives each prompt's wording, or what stands in for it. The shortest are fitted first.
    pub fn fit(&mut self, mut worded: Vec<(&TaskPrompt, String)>) -> Vec<String> {
        let mut by_length: Vec<_> = (0..worded.len()).collect();
        by_length.sort_by_key(|index| worded[*index].1.len());
        let mut too_long = Vec::new();
        for index in by_length {
            match self.bytes.checked_sub(worded[index].1.len()) {
                Some(left) => self.bytes = left,
                None => too_long.push(index),
            }
        }
        too_long.sort_unstable();
        for (place, index) in too_long.iter().enumerate() {
            let (prompt, words) = &mut worded[*index];
            let name = self.file(prompt, *index);
            *words = match place {
                ..NAMED_FILES => pointer(prompt, &name),
                NAMED_FILES => format!(
                    "Later messages are too long for this request as well, {} in all. Read every \
                     `.relay/prompt-*.md` from `{name}` on, in order, before you go on.\n",
                    too_long.len() - NAMED_FILES
                ),
                _ => String::new(),
            };
        }
        let words = worded.into_iter().map(|(_, words)| words);
        words.filter(|words| !words.is_empty()).collect()
    }

    /// Comes before the agent gets the request. No agent can write in `.relay/`.
    pub async fn write_files(self, workspace: &SharedWorkspace) -> anyhow::Result<()> {
        if self.files.is_empty() {
            return Ok(());
        }
        let written = workspace.with(move |workspace| {
            let folder = workspace.relay_dir()?;
            let mut all = self.files.iter();
            all.try_for_each(|(name, text)| {
                files::write_private(&folder.join(name), text.as_bytes())
            })
        });
        written.await
    }

    /// Returns the file's name. One that was typed in this lease has no event's number yet.
    fn file(&mut self, prompt: &TaskPrompt, index: usize) -> String {
        let name = match prompt.seq {
            0 => format!("prompt-typed-{index:04}.md"),
            seq => format!("prompt-{seq:09}.md"),
        };
        let text = match prompt.question.as_str() {
            "" => prompt.text.clone(),
            question => format!("The agent asked:\n{}\n{}", fenced(question), prompt.text),
        };
        self.files.push((name.clone(), text));
        name
    }
}

fn pointer(prompt: &TaskPrompt, name: &str) -> String {
    format!(
        "A message from {} has {}, which is too long for this request. It is whole in \
         `.relay/{name}`, from the repository's root. Read all of it before you go on, in parts \
         if need be. Its two ends:\n{}",
        prompt.author,
        size(prompt.text.len() as i64),
        fenced(&head_and_tail(&prompt.text, EXCERPT_BYTES))
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(texts: impl IntoIterator<Item = String>) -> (Vec<TaskPrompt>, String, Room) {
        let prompt = |(text, seq)| TaskPrompt {
            seq,
            text,
            ..Default::default()
        };
        let prompts: Vec<_> = texts.into_iter().zip(1..).map(prompt).collect();
        let mut room = Room::default();
        let worded = prompts.iter().map(|prompt| (prompt, prompt.text.clone()));
        let request = room.fit(worded.collect()).concat();
        (prompts, request, room)
    }

    #[test]
    fn the_longest_prompt_that_the_default_allows_needs_no_file() {
        let (prompts, request, room) = fit(["x".repeat(256 << 10)]);
        assert!(request == prompts[0].text && room.files.is_empty());
    }

    #[test]
    fn every_prompt_is_whole_in_the_request_or_in_a_file_and_the_request_is_bounded() {
        for (count, bytes) in [(1, 1 << 20), (5, 219 << 10), (400, 4 << 10)] {
            let long = (0..count).map(|n| format!("{n}:{}", "`".repeat(bytes)));
            let (prompts, request, room) = fit(long.chain(["A short rule.".to_owned()]));
            assert!(request.len() < 300 << 10 && request.ends_with("A short rule."));
            for prompt in prompts {
                let name = format!("prompt-{:09}.md", prompt.seq);
                let is_filed = room.files.contains(&(name.clone(), prompt.text.clone()));
                let is_named = request.contains(&name) || request.contains("prompt-*.md");
                assert!((is_filed && is_named) || request.contains(&prompt.text));
            }
        }
    }
}
