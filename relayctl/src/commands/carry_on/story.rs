//! What an agent in a checkout is told, and the files under `.relay/` that go with that.

use std::{fs, path::Path};

use relay_packs::RELAY_DIR;
use relay_proto::{
    json::to_json,
    text::{count, fenced},
    v1::{self, event::Kind},
};
use relay_system::files;

use crate::client::{Client, call};

/// How much of the transcript `--full` gives, from its end. That is about 100,000 tokens.
const FULL_BYTES: usize = 400 << 10;
const KEPT_IMAGES: usize = 10;

pub struct Story {
    context: String,
    events: Vec<v1::Event>,
    /// As paths from the repository's root.
    images: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    Handoff,
    /// With the transcript itself.
    Full,
}

impl Story {
    /// Fetches it, and writes it into the checkout, where Git passes it over.
    pub async fn write(client: &Client, conversation: &str, root: &Path) -> anyhow::Result<Self> {
        let request = v1::GetContextRequest {
            conversation: conversation.to_owned(),
            version: 0,
        };
        let context = call!(client.conversations().get_context, request)?.text;
        let mut events = client.transcript(conversation).await?;
        // A suggestion reaches no agent unless the driver sends it.
        events.retain(|event| {
            !matches!(
                event.kind,
                Some(Kind::Suggestion(_) | Kind::SuggestionAnswered(_))
            )
        });

        let folder = root.join(RELAY_DIR);
        anyhow::ensure!(
            !folder.is_symlink(),
            "{} is a link. Remove it, and run this again",
            folder.display()
        );
        files::write_private(&folder.join(".gitignore"), b"*\n")?;
        files::write_private(&folder.join("HANDOFF.md"), context.as_bytes())?;
        let lines = events
            .iter()
            .map(|event| Ok(format!("{}\n", to_json(event)?)))
            .collect::<anyhow::Result<String>>()?;
        files::write_private(&folder.join("history/000000001.jsonl"), lines.as_bytes())?;

        files::if_present(fs::remove_dir_all(folder.join("images")))?;
        let mut images = Vec::new();
        let all = events.iter().flat_map(|event| match &event.kind {
            Some(Kind::Prompt(prompt)) => prompt
                .images
                .iter()
                .map(|image| (event.seq, image))
                .collect(),
            _ => Vec::new(),
        });
        for (seq, image) in all
            .rev()
            .filter(|(_, image)| image.left_out.is_empty())
            .take(KEPT_IMAGES)
        {
            let request = v1::GetImageRequest {
                conversation: conversation.to_owned(),
                id: image.id.clone(),
            };
            let found = call!(client.images().get_image, request)?;
            let ending = relay_proto::text::slug(found.media_type.trim_start_matches("image/"), 8);
            let path = format!(
                "{RELAY_DIR}/images/event-{seq}-{}.{ending}",
                images.len() + 1
            );
            files::write_private(&root.join(&path), &found.content)?;
            images.push(path);
        }
        Ok(Self {
            context,
            events,
            images,
        })
    }

    /// For a thread that is new, or that has had this conversation before.
    pub fn text(&self, thread: Option<&str>, telling: Telling) -> String {
        let opening = match thread {
            None => "You are continuing a coding conversation that began before this thread.",
            Some(_) => {
                "This work has gone on elsewhere since your last turn, and the files may have changed."
            }
        };
        let mut text = format!(
            "{opening} Relay wrote the account below; it is also in `.relay/HANDOFF.md` at the \
             repository's root, and the whole transcript is in `.relay/history/`. Do not redo what \
             it marks as done. Its active requests are still to be finished, unless the next \
             message says otherwise.\n\n{}",
            fenced(&self.context)
        );
        if !self.images.is_empty() {
            text += &format!(
                "\nThe images that it names are in: {}\n",
                self.images.join(", ")
            );
        }
        if telling == Telling::Full {
            text += &self.transcript();
        }
        text
    }

    fn transcript(&self) -> String {
        let all: Vec<_> = self.events.iter().filter_map(entry).collect();
        let mut room = FULL_BYTES;
        let fits = |entry: &&String| {
            room.checked_sub(entry.len())
                .inspect(|left| room = *left)
                .is_some()
        };
        let kept = all.iter().rev().take_while(fits).count();
        let left_out = match all.len() - kept {
            0 => String::new(),
            older => format!(", without its first {}", count(older as i64, "event")),
        };
        format!(
            "\nThe transcript itself{left_out}:\n\n{}",
            fenced(&all[all.len() - kept..].concat())
        )
    }
}

fn entry(event: &v1::Event) -> Option<String> {
    let text = match event.kind.as_ref()? {
        Kind::Prompt(prompt) => format!("{} wrote: {}", prompt.author, prompt.text),
        Kind::Reply(reply) => format!("The agent said: {}", reply.text),
        Kind::CommandFinished(run) => {
            let code = run
                .exit_code
                .map_or("unknown".to_owned(), |code| code.to_string());
            format!(
                "$ {}\n{}\n(exit code {code})",
                run.command,
                run.output.trim_end()
            )
        }
        Kind::FilesEdited(edited) => {
            let paths: Vec<_> = edited.files.iter().map(|file| file.path.as_str()).collect();
            format!("The agent edited {}", paths.join(", "))
        }
        _ => return None,
    };
    Some(format!("[{}] {text}\n\n", event.seq))
}
