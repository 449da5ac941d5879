//! A thread as events that are fit to leave this machine: masked, and bounded as a worker's are.

use std::{collections::VecDeque, fs, path::Path, time::SystemTime};

use relay_agents::{
    Entry, PromptImage, Said, StoredThread, ThreadEnd, ThreadStore,
    shaping::{looks_like_a_test, shape},
};
use relay_git::masking::Masker;
use relay_proto::{
    text::{count, size},
    v1::{self, PromptOrigin, event::Kind},
};
use tempfile::TempDir;

use crate::{call, client::Client, share::Files, trimming::trim};

/// The coordinator reads at most 4 MiB of a request.
const THREAD_BYTES: usize = 3 << 20;
/// How many of a thread's images travel. The newest do.
const THREAD_IMAGES: usize = 50;

/// A place in a thread. It goes by the times of the rows, so an edit or a fork does not move it,
/// and a clock that is set back loses nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    millis: i64,
    entries: i64,
}

/// What an event is fitted to.
#[derive(Clone, Copy)]
pub struct Shaping<'a> {
    pub masker: &'a Masker,
    pub limits: &'a v1::Limits,
    pub check: Option<&'a str>,
}

/// What a thread has after some place.
pub struct Transcript {
    pub from: Place,
    /// How far it has been read.
    place: Place,
    /// Told once, ahead of the first event.
    run: Option<v1::RunStarted>,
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
    /// A turn ended unfinished, which leaves no event.
    was_cut_short: bool,
}

impl From<Option<v1::ThreadPlace>> for Place {
    fn from(wire: Option<v1::ThreadPlace>) -> Self {
        let v1::ThreadPlace { millis, entries } = wire.unwrap_or_default();
        Self { millis, entries }
    }
}

impl From<Place> for v1::ThreadPlace {
    fn from(Place { millis, entries }: Place) -> Self {
        Self { millis, entries }
    }
}

impl<'a> From<&'a Files> for Shaping<'a> {
    fn from(files: &'a Files) -> Self {
        Self {
            masker: &files.work.masker,
            limits: &files.limits,
            check: files.project.check.as_deref(),
        }
    }
}

impl Shaping<'_> {
    fn fit(self, kind: &mut Kind) {
        if let Kind::CommandFinished(run) = kind {
            run.test = looks_like_a_test(&run.command, self.check);
        }
        shape(
            kind,
            self.masker,
            self.limits.output_bytes as usize,
            self.limits.prompt_bytes as usize,
        );
    }
}

impl Transcript {
    /// With no `run`, it is of no thread.
    pub fn new(from: Place, run: Option<v1::RunStarted>) -> anyhow::Result<Self> {
        Ok(Self {
            from,
            place: Place::default(),
            run,
            kinds: Vec::new(),
            bytes: 0,
            dropped: 0,
            spool: tempfile::tempdir()?,
            spooled: VecDeque::new(),
            settled: 0,
            earlier: 0,
            was_cut_short: false,
        })
    }

    /// All that a thread has after `from`. `root` has no link in it.
    pub async fn read(
        store: &mut dyn ThreadStore,
        thread: &StoredThread,
        root: &Path,
        from: Place,
        shaping: Shaping<'_>,
    ) -> anyhow::Result<(Self, ThreadEnd)> {
        // All commands first, since a secret that a late one sets may be in an early request.
        let mut learn = |entry| {
            if let Entry::Event(kind) = entry
                && let Kind::CommandStarted(v1::CommandStarted { command, .. })
                | Kind::CommandFinished(v1::CommandFinished { command, .. }) = *kind
            {
                shaping.masker.learn_command(&command);
            }
        };
        store.read(thread, root, &mut learn).await?;

        let mut transcript = Self::new(from, Some(thread.run.clone()))?;
        let end = store
            .read(thread, root, &mut |entry| transcript.take(entry, shaping))
            .await?;
        transcript.keep_a_request_open();
        Ok((transcript, end))
    }

    /// It must be given every entry of the thread, from the first.
    pub fn take(&mut self, entry: Entry, shaping: Shaping<'_>) {
        if let Entry::Time(time) = entry {
            let millis = time
                .duration_since(SystemTime::UNIX_EPOCH)
                .unwrap_or_default()
                .as_millis() as i64;
            self.place = self.place.max(Place { millis, entries: 0 });
            return;
        }
        self.place.entries += 1;
        if self.place <= self.from {
            return;
        }
        let mut kind = match entry {
            Entry::Said(said) => self.prompt(said, shaping.limits.image_bytes),
            Entry::Event(kind) => *kind,
            Entry::CutShort | Entry::Time(_) => {
                self.was_cut_short = true;
                return self.end_turn(PromptOrigin::Adopted);
            }
        };
        shaping.fit(&mut kind);
        self.push(kind);
    }

    pub fn through(&self) -> Place {
        self.place.max(self.from)
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    pub fn has_request(&self) -> bool {
        self.kinds
            .iter()
            .any(|kind| matches!(kind, Kind::Prompt(_)))
    }

    /// Also true of the rest of a turn whose request has been sent.
    pub fn has_part_of_a_turn(&self) -> bool {
        self.has_request()
            || self.was_cut_short
            || self.kinds.iter().any(|kind| {
                matches!(
                    kind,
                    Kind::CommandFinished(_) | Kind::FilesEdited(_) | Kind::TurnFinished(_)
                )
            })
    }

    /// Drops what has been sent, and goes on from there.
    pub fn forget_sent(&mut self) -> anyhow::Result<()> {
        *self = Self {
            place: self.place,
            ..Self::new(self.through(), None)?
        };
        Ok(())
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

    /// Sends the images, and returns the events that name them. The events are masked once more,
    /// since a secret file may be newer than they are.
    pub(crate) async fn events(
        &self,
        client: &Client,
        files: &Files,
    ) -> anyhow::Result<Vec<v1::Event>> {
        let run = self
            .run
            .clone()
            .filter(|_| !self.is_empty())
            .map(Kind::RunStarted);
        let mut kinds: Vec<_> = run.into_iter().chain(self.kinds.iter().cloned()).collect();
        let dropped = self.dropped + trim(&mut kinds, THREAD_BYTES);
        if dropped > 0 {
            let text = format!(
                "The thread was too long to adopt whole: {} from its start stayed behind, but no \
                 request did.",
                count(dropped as i64, "event")
            );
            kinds.push(Kind::Notice(v1::Notice { text }));
        }
        kinds
            .iter_mut()
            .for_each(|kind| Shaping::from(files).fit(kind));
        let images = prompts(&mut kinds).flat_map(|prompt| &mut prompt.images);
        for image in images.filter(|image| image.left_out.is_empty()) {
            let request = v1::UploadImageRequest {
                project: files.project.name.clone(),
                name: image.name.clone(),
                content: fs::read(self.spool.path().join(&image.id))?,
                ..Default::default()
            };
            *image = call!(client.images().upload_image, request)?
                .image
                .unwrap_or_default();
        }
        let event = |kind| v1::Event {
            kind: Some(kind),
            ..Default::default()
        };
        Ok(kinds.into_iter().map(event).collect())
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
    fn keep_a_request_open(&mut self) {
        if prompts(&mut self.kinds).count() == self.settled {
            let last = prompts(&mut self.kinds).skip(self.earlier);
            last.for_each(|prompt| prompt.set_origin(PromptOrigin::Adopted));
        }
    }
}

fn prompts(kinds: &mut [Kind]) -> impl Iterator<Item = &mut v1::Prompt> {
    kinds.iter_mut().filter_map(|kind| match kind {
        Kind::Prompt(prompt) => Some(prompt),
        _ => None,
    })
}
