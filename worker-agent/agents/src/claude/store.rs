//! Finding, following and adding to Claude Code's transcripts. The program itself is never run.

use std::{
    cmp::Reverse,
    fs::{self, OpenOptions},
    io::Write,
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Context;
use relay_proto::v1;
use relay_system::files;
use relay_types::prompts::own_words;
use serde_json::json;
use uuid::Uuid;
use walkdir::WalkDir;

use super::{
    branches::taken_back,
    reader::Reader,
    rows::{Body, Head},
};
use crate::{
    kind::AgentKind,
    lines::Lines,
    outside::without_links,
    said::Entry,
    threads::{Reach, Seed, StoredThread, Take, ThreadEnd, ThreadState, ThreadStore, ThreadTail},
};

const RECENT_THREADS: usize = 200;
/// How many rows are read to learn what a thread is.
const FIRST_ROWS: usize = 200;

pub struct ClaudeThreads {
    projects: PathBuf,
}

pub struct Tail {
    file: PathBuf,
    offset: u64,
    reader: Reader,
}

impl ClaudeThreads {
    pub fn new(projects: PathBuf) -> Self {
        Self { projects }
    }

    /// A sub-agent's file lies deeper.
    fn files(&self) -> impl Iterator<Item = walkdir::DirEntry> {
        let entries = WalkDir::new(&self.projects)
            .min_depth(2)
            .max_depth(2)
            .into_iter()
            .flatten();
        entries.filter(|entry| {
            entry
                .path()
                .extension()
                .is_some_and(|ending| ending == "jsonl")
        })
    }
}

#[async_trait::async_trait]
impl ThreadStore for ClaudeThreads {
    async fn list(&mut self, reach: Reach) -> anyhow::Result<Vec<StoredThread>> {
        let mut files: Vec<_> = self.files().collect();
        files.sort_by_cached_key(|file| Reverse(modified(file.path())));
        if reach == Reach::Recent {
            files.truncate(RECENT_THREADS);
        }
        let threads = files.iter().filter_map(|file| identify(file.path()));
        Ok(threads
            .filter(|thread| !thread.preview.is_empty())
            .collect())
    }

    async fn find(&mut self, id: &str) -> Option<StoredThread> {
        let file = self
            .files()
            .find(|file| file.path().file_stem().is_some_and(|name| name == id))?;
        identify(file.path())
    }

    async fn read(
        &mut self,
        thread: &StoredThread,
        root: &Path,
        take: Take<'_>,
    ) -> anyhow::Result<ThreadEnd> {
        let mut tail = Tail::open(thread, root)?;
        tail.read_on(take)?;
        Ok(tail.reader.finish(take))
    }

    async fn seed(&mut self, seed: Seed<'_>) -> anyhow::Result<String> {
        let (id, file, parent) = match seed.thread {
            Some(thread) => (
                thread.id.clone(),
                thread.file.clone(),
                last_row(&thread.file)?,
            ),
            None => {
                let id = Uuid::new_v4().to_string();
                let folder = self.projects.join(folder_name(seed.folder));
                files::create_private_dir(&folder)?;
                let file = folder.join(format!("{id}.jsonl"));
                (id, file, None)
            }
        };
        let row = |kind: &str, uuid: Uuid, parent: Option<Uuid>, message| {
            json!({
                "type": kind,
                "uuid": uuid,
                "parentUuid": parent,
                "sessionId": id,
                "timestamp": prost_types::Timestamp::from(SystemTime::now()).to_string(),
                "cwd": seed.folder,
                "isSidechain": false,
                "fromRelay": true,
                "message": message,
            })
        };
        let told = Uuid::new_v4();
        let noted = Uuid::new_v4();
        // With no reply, Claude Code would take the thread to have been interrupted.
        let reply = json!({
            "id": format!("msg_{}", noted.simple()),
            "type": "message",
            "role": "assistant",
            "model": "<synthetic>",
            "content": [{"type": "text", "text": "The handoff is above. Say how to go on."}],
            "stop_reason": "end_turn",
            "usage": {"input_tokens": 0, "output_tokens": 0},
        });
        let rows = [
            row(
                "user",
                told,
                parent,
                json!({"role": "user", "content": seed.text}),
            ),
            row("assistant", noted, Some(told), reply),
            json!({"type": "last-prompt", "lastPrompt": seed.title, "leafUuid": noted, "sessionId": id}),
        ];
        let text: String = rows.iter().map(|row| format!("{row}\n")).collect();
        let mut options = OpenOptions::new();
        let opened = options.append(true).create(true).mode(0o600).open(&file);
        opened
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .with_context(|| format!("write {}", file.display()))?;
        Ok(id)
    }
}

impl Tail {
    pub fn open(thread: &StoredThread, root: &Path) -> anyhow::Result<Self> {
        let taken_back =
            taken_back(&thread.file).with_context(|| format!("read {}", thread.file.display()))?;
        Ok(Self {
            file: thread.file.clone(),
            offset: 0,
            reader: Reader::new(root, &thread.folder, taken_back),
        })
    }
}

impl ThreadTail for Tail {
    fn read_on(&mut self, take: Take<'_>) -> anyhow::Result<()> {
        let mut lines = Lines::open(&self.file, self.offset..u64::MAX)?;
        while let Some(line) = lines.read()? {
            self.reader.read_line(line, take);
            self.offset = lines.offset;
        }
        Ok(())
    }

    fn state(&self) -> ThreadState {
        self.reader.state()
    }
}

pub fn identify(file: &Path) -> Option<StoredThread> {
    let id: Uuid = file.file_stem()?.to_str()?.parse().ok()?;
    let mut folder = None;
    let mut version = None;
    let mut model = None;
    let mut preview = None;
    let mut reader = Reader::new(Path::new("/"), Path::new("/"), Default::default());
    let mut lines = Lines::open(file, 0..u64::MAX).ok()?;
    for _ in 0..FIRST_ROWS {
        let Some(line) = lines
            .read()
            .ok()?
            .filter(|_| preview.is_none() || model.is_none())
        else {
            break;
        };
        let head: Head = serde_json::from_slice(line).unwrap_or_default();
        if head.kind == "assistant" && model.is_none() {
            let body: Body = serde_json::from_slice(line).unwrap_or_default();
            model = body.message.model.filter(|model| !model.starts_with('<'));
        }
        folder = folder.or(head.cwd);
        version = version.or(head.version);
        reader.read_line(line, &mut |entry| {
            if let Entry::Said(said) = entry {
                preview.get_or_insert_with(|| own_words(&said.text));
            }
        });
    }
    let unknown = || "unknown".to_owned();
    Some(StoredThread {
        id: id.to_string(),
        preview: preview.unwrap_or_default(),
        updated_at: modified(file)?.into(),
        folder: without_links(&folder?),
        file: file.to_owned(),
        run: v1::RunStarted {
            adapter: AgentKind::Claude.name().into(),
            simulated: version.as_deref() == Some(relay_demo::SIMULATED_VERSION),
            version: version.unwrap_or_else(unknown),
            model_provider: unknown(),
            model: model.unwrap_or_else(unknown),
            ..Default::default()
        },
        ..Default::default()
    })
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}

fn last_row(file: &Path) -> anyhow::Result<Option<Uuid>> {
    let mut last = None;
    let mut lines = Lines::open(file, 0..u64::MAX)?;
    while let Some(line) = lines.read()? {
        let head: Head = serde_json::from_slice(line).unwrap_or_default();
        last = head.uuid.filter(|_| !head.is_sidechain).or(last);
    }
    Ok(last)
}

/// Claude Code replaces each UTF-16 unit that is not an ASCII letter or digit.
fn folder_name(folder: &Path) -> String {
    let plain = |unit: u16| {
        u8::try_from(unit)
            .ok()
            .filter(u8::is_ascii_alphanumeric)
            .map_or('-', char::from)
    };
    folder.to_string_lossy().encode_utf16().map(plain).collect()
}
