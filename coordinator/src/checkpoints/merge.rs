//! Bringing an edit of one file together with what was saved meanwhile.

use git2::{MergeFileInput, MergeFileOptions};
use relay_rules::refusal::{ErrorReason, Refusal};
use relay_types::ids::CommitId;

use super::tree::FileContent;

const OURS: &str = "your draft";
const THEIRS: &str = "saved meanwhile";

/// An edit that a person must look at again.
pub struct Conflict {
    /// The checkpoint on which `text` now stands.
    pub base: CommitId,
    pub text: String,
    pub kind: ConflictKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ConflictKind {
    /// Both changed the same lines, which the text has between markers.
    SameLines,
    /// The file was deleted, or is no longer text. The text is the draft as it was.
    Replaced,
}

pub(super) enum Merge {
    Clean(String),
    Conflict(String, ConflictKind),
}

/// `before` is the file that `draft` was made from, and `now` the newest.
pub(super) fn merge(before: &FileContent, draft: &str, now: &FileContent) -> anyhow::Result<Merge> {
    let has_markers = |text: &str| {
        text.contains(&format!("<<<<<<< {OURS}")) || text.contains(&format!(">>>>>>> {THEIRS}"))
    };
    if has_markers(draft) && !matches!(before, FileContent::Text(text) if has_markers(text)) {
        anyhow::bail!(
            Refusal::invalid("the text still has the marks of a conflict").hint(
                "Keep the lines that you want between <<<<<<< and >>>>>>>, and delete the marks"
            )
        );
    }
    Ok(match (before, now) {
        _ if before == now => Merge::Clean(draft.to_owned()),
        (_, FileContent::Text(now)) if now == draft => Merge::Clean(draft.to_owned()),
        // Two people have made the same file.
        (FileContent::Absent, FileContent::Text(now)) => merge_lines("", draft, now)?,
        (FileContent::Absent, _) => anyhow::bail!(file_exists()),
        (FileContent::Text(before), FileContent::Text(now)) => merge_lines(before, draft, now)?,
        _ => Merge::Conflict(draft.to_owned(), ConflictKind::Replaced),
    })
}

pub(super) fn file_exists() -> Refusal {
    Refusal::new(ErrorReason::NameTaken, "that file exists")
        .hint("Choose another path, or open that file to change it")
        .about("path")
}

fn merge_lines(before: &str, draft: &str, now: &str) -> Result<Merge, git2::Error> {
    let [before, draft, now] = [before, draft, now].map(|text| {
        let mut input = MergeFileInput::new();
        input.content(text.as_bytes());
        input
    });
    let mut options = MergeFileOptions::new();
    options.our_label(OURS).their_label(THEIRS);
    let merged = git2::merge_file(&before, &draft, &now, Some(&mut options))?;
    let text = String::from_utf8_lossy(merged.content()).into_owned();
    Ok(if merged.is_automergeable() {
        Merge::Clean(text)
    } else {
        Merge::Conflict(text, ConflictKind::SameLines)
    })
}
