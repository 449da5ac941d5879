//! What is new in the chosen thread.

use std::{path::PathBuf, time::SystemTime};

use anyhow::bail;
use relay_agents::{StoredThread, ThreadStore};
use relay_checkouts::{Files, Link, Standing, Transcript};
use relay_git::checkout::Checkout;
use relay_proto::{Refusal, text::one_line, v1};

const REMARK_BYTES: usize = 500;
/// A turn that is still going after this many is sent as one that was cut short.
const REREADINGS: usize = 2;

pub struct Reading {
    pub transcript: Transcript,
    pub standing: Standing,
    /// Where the agent last worked.
    pub folder: PathBuf,
    /// On work that stays behind.
    pub remarks: Vec<String>,
}

impl Reading {
    /// Reads the files again if the thread has grown since `files_read_at`. Otherwise it could tell
    /// of edits that stay behind.
    pub async fn in_step(
        store: &mut dyn ThreadStore,
        thread: &StoredThread,
        files: &mut Files,
        mut files_read_at: SystemTime,
        link: Option<&Link>,
    ) -> anyhow::Result<Self> {
        for _ in 0..REREADINGS {
            let reading = Self::of(store, thread, files, link).await?;
            if thread.file.metadata()?.modified()? < files_read_at {
                return Ok(reading);
            }
            files_read_at = SystemTime::now();
            files.checkout = Checkout::open(&files.checkout.root)?;
            files.work = files.checkout.work(&files.limits)?;
        }
        Self::of(store, thread, files, link).await
    }

    pub async fn of(
        store: &mut dyn ThreadStore,
        thread: &StoredThread,
        files: &Files,
        link: Option<&Link>,
    ) -> anyhow::Result<Self> {
        let from = link.map(|link| link.from).unwrap_or_default();
        let (transcript, end) =
            Transcript::read(store, thread, &files.checkout.root, from, files.into()).await?;
        if link.is_none() && !transcript.has_request() {
            bail!(unreadable(thread));
        }
        let masked = |remark: &String| one_line(&files.work.masker.mask(remark), REMARK_BYTES);
        Ok(Self {
            transcript,
            standing: Standing::at_rest(&end.state),
            remarks: end.outside.remarks().iter().map(masked).collect(),
            folder: end.state.folder,
        })
    }

    /// For files that go with no thread.
    pub fn nothing(folder: PathBuf, link: Option<&Link>) -> anyhow::Result<Self> {
        Ok(Self {
            transcript: Transcript::new(link.map(|link| link.from).unwrap_or_default(), None)?,
            standing: Standing::Resting,
            folder,
            remarks: Vec::new(),
        })
    }
}

fn unreadable(thread: &StoredThread) -> Refusal {
    let v1::RunStarted {
        adapter, version, ..
    } = &thread.run;
    Refusal::invalid(format!(
        "Relay finds no request in the thread {}, which {adapter} {version} wrote",
        thread.id
    ))
    .hint(
        "Choose another with --pick. If it does have one, this Relay cannot read that version's \
         files: upgrade Relay",
    )
}
