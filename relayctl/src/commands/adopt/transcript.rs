//! A thread as events that are fit to leave this machine: masked, and bounded as a worker's are.

use std::{collections::VecDeque, fs, path::Path};

use relay_agents::{
    Entry, PromptImage, Said, StoredThread, ThreadEnd, ThreadStore,
    shaping::{looks_like_a_test, shape},
};
use relay_proto::{
    text::{count, size},
    v1::{self, PromptOrigin, event::Kind},
};
use tempfile::TempDir;

use super::trimming::trim;
use crate::{
    client::Client,
    images::{Destination, upload},
    sharing::Share,
};

/// The coordinator reads at most 4 MiB of a request.
const THREAD_BYTES: usize = 3 << 20;
/// How many of a thread's images travel. The newest do.
const THREAD_IMAGES: usize = 50;

pub struct Transcript {
    kinds: Vec<Kind>,
    /// The size of `kinds`, about.
    bytes: usize,
    dropped: usize,
    /// Until it is sent, an image is a file in here, and its id is that file's name.
    spool: TempDir,
    spooled: VecDeque<String>,
    /// How many prompts are of turns that have ended.
    settled: usize,
    /// How many are from before the newest of those turns.
    earlier: usize,
}

impl Transcript {
    pub async fn read(
        store: &mut dyn ThreadStore,
        thread: &StoredThread,
        root: &Path,
        share: &Share,
    ) -> anyhow::Result<(Self, ThreadEnd)> {
        // All commands first, since a secret that a late one sets may be in an early request.
        let masker = &share.work.masker;
        let mut learn = |entry| {
            if let Entry::Event(kind) = entry
                && let Kind::CommandStarted(v1::CommandStarted { command, .. })
                | Kind::CommandFinished(v1::CommandFinished { command, .. }) = *kind
            {
                masker.learn_command(&command);
            }
        };
        store.read(thread, root, &mut learn).await?;

        let mut transcript = Self {
            kinds: Vec::new(),
            bytes: 0,
            dropped: 0,
            spool: tempfile::tempdir()?,
            spooled: VecDeque::new(),
            settled: 0,
            earlier: 0,
        };
        let limits = share.limits;
        let check = share.project.check.as_deref();
        let mut take = |entry| {
            let mut kind = match entry {
                Entry::Said(said) => transcript.prompt(said, limits.image_bytes),
                Entry::Event(kind) => *kind,
                Entry::CutShort => return transcript.end_turn(PromptOrigin::Adopted),
            };
            if let Kind::CommandFinished(run) = &mut kind {
                run.test = looks_like_a_test(&run.command, check);
            }
            shape(
                &mut kind,
                masker,
                limits.output_bytes as usize,
                limits.prompt_bytes as usize,
            );
            transcript.push(kind);
        };
        let end = store.read(thread, root, &mut take).await?;
        transcript.close();
        Ok((transcript, end))
    }

    /// What it holds, a line for each kind of thing.
    pub fn preview(&self) -> Vec<String> {
        let number =
            |is: fn(&Kind) -> bool| self.kinds.iter().filter(|kind| is(kind)).count() as i64;
        let requests =
            number(|kind| matches!(kind, Kind::Prompt(prompt) if prompt.question.is_empty()));
        let commands = number(|kind| matches!(kind, Kind::CommandFinished(_)));
        let mut lines = vec![format!(
            "  its {} and {}, with outputs and replies; secrets masked, and no reasoning",
            count(requests, "request"),
            count(commands, "command")
        )];
        let images = self.kinds.iter().flat_map(|kind| match kind {
            Kind::Prompt(prompt) => prompt.images.as_slice(),
            _ => &[],
        });
        let (sent, left_out): (Vec<_>, Vec<_>) =
            images.partition(|image| image.left_out.is_empty());
        if !sent.is_empty() {
            let names: Vec<_> = sent.iter().map(|image| image.name.as_str()).collect();
            lines.push(format!(
                "  its {} ({}), in which nothing can be masked: {}",
                count(sent.len() as i64, "image"),
                size(sent.iter().map(|image| image.size_bytes).sum()),
                names.join(", ")
            ));
        }
        lines.extend(
            left_out
                .iter()
                .map(|image| format!("  not the image {}", image.label())),
        );
        lines
    }

    /// Sends the images, and returns the events that name them.
    pub async fn send(mut self, client: &Client, project: &str) -> anyhow::Result<Vec<v1::Event>> {
        let images = prompts(&mut self.kinds).flat_map(|prompt| &mut prompt.images);
        for image in images.filter(|image| image.left_out.is_empty()) {
            let content = fs::read(self.spool.path().join(&image.id))?;
            *image = upload(
                client,
                Destination::Project(project),
                image.name.clone(),
                content,
            )
            .await?;
        }
        let event = |kind| v1::Event {
            kind: Some(kind),
            ..Default::default()
        };
        Ok(self.kinds.into_iter().map(event).collect())
    }

    pub fn notice(&mut self, text: String) {
        self.kinds.push(Kind::Notice(v1::Notice { text }));
    }

    fn prompt(&mut self, mut said: Said, image_bytes: i64) -> Kind {
        said.limit_images(image_bytes);
        Kind::Prompt(v1::Prompt {
            images: said
                .images
                .into_iter()
                .map(|image| self.set_aside(image))
                .collect(),
            text: said.text,
            question: said.question,
            origin: PromptOrigin::Adopted.into(),
            ..Default::default()
        })
    }

    fn set_aside(&mut self, PromptImage { name, content }: PromptImage) -> v1::Image {
        let id = uuid::Uuid::new_v4().to_string();
        let written =
            content.and_then(
                |content| match fs::write(self.spool.path().join(&id), &content) {
                    Ok(()) => Ok(content.len() as i64),
                    Err(error) => Err(format!("it cannot be set aside: {error}")),
                },
            );
        match written {
            Ok(size_bytes) => {
                self.spooled.push_back(id.clone());
                v1::Image {
                    id,
                    name,
                    size_bytes,
                    ..Default::default()
                }
            }
            Err(why) => PromptImage::left_out(&name, &why),
        }
    }

    fn push(&mut self, kind: Kind) {
        if let Kind::TurnFinished(_) = kind {
            self.end_turn(PromptOrigin::AdoptedAnswered);
        }
        self.bytes += kind.encoded_len();
        self.kinds.push(kind);
        while self.spooled.len() > THREAD_IMAGES {
            self.drop_oldest_image();
        }
        if self.bytes > 2 * THREAD_BYTES {
            self.dropped += trim(&mut self.kinds, THREAD_BYTES);
            self.bytes = THREAD_BYTES;
        }
    }

    fn drop_oldest_image(&mut self) {
        let Some(id) = self.spooled.pop_front() else {
            return;
        };
        // If it stays, it goes with the folder.
        let _ = fs::remove_file(self.spool.path().join(&id));
        let mut images = prompts(&mut self.kinds).flat_map(|prompt| &mut prompt.images);
        if let Some(image) = images.find(|image| image.id == id) {
            *image = PromptImage::left_out(
                &image.name,
                &format!("only a thread's newest {THREAD_IMAGES} images travel"),
            );
        }
    }

    fn end_turn(&mut self, origin: PromptOrigin) {
        let first = self.settled;
        for prompt in prompts(&mut self.kinds).skip(first) {
            prompt.set_origin(origin);
            self.settled += 1;
        }
        if self.settled > first {
            self.earlier = first;
        }
    }

    /// The last request stays open whatever the agent said, so that the next agent has one.
    fn close(&mut self) {
        if prompts(&mut self.kinds).count() == self.settled {
            let last = prompts(&mut self.kinds).skip(self.earlier);
            last.for_each(|prompt| prompt.set_origin(PromptOrigin::Adopted));
        }
        self.dropped += trim(&mut self.kinds, THREAD_BYTES);
        if self.dropped > 0 {
            let events = count(self.dropped as i64, "event");
            self.notice(format!(
                "The thread was too long to adopt whole: {events} from its start stayed behind, \
                 but no request did."
            ));
        }
    }
}

fn prompts(kinds: &mut [Kind]) -> impl Iterator<Item = &mut v1::Prompt> {
    kinds.iter_mut().filter_map(|kind| match kind {
        Kind::Prompt(prompt) => Some(prompt),
        _ => None,
    })
}
