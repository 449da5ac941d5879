//! The changes between two commits as a reviewer reads them: a list, and one file at a time.

use std::path::Path;

use git2::{DiffLineType, FileMode, Patch, Repository};
use gix_ignore::{Search, glob::pattern::Case, search::Ignore};
use relay_packs::{Change, Leaf};
use relay_rules::{events::ChangeKind, refusal::Refusal, review::looks_generated};
use relay_types::{ids::CommitId, text::count};

use super::{
    compare::{Span, kind_of},
    tree::{FileContent, content_at},
};

const LISTED_FILES: usize = 1000;
const MAX_COMPARED_BYTES: usize = 8 << 20;
const MAX_SHOWN_LINES: usize = 5000;
const MAX_SHOWN_LINE_BYTES: usize = 2000;

pub struct ChangeList {
    pub from: CommitId,
    pub to: CommitId,
    /// Of all the changed files, listed here or not.
    pub count: usize,
    pub files: Vec<ChangedFile>,
    /// How many files come before the next page, if there is one.
    pub next: Option<usize>,
}

pub struct ChangedFile {
    pub path: String,
    pub change: ChangeKind,
    pub size: Size,
    pub is_generated: bool,
}

/// How much of a file has changed.
#[derive(Clone, Copy)]
pub enum Size {
    Lines { added: usize, removed: usize },
    Binary,
    TooLarge,
}

pub struct FileDiff {
    pub size: Size,
    pub lines: Vec<DiffLine>,
    /// More lines follow than are shown.
    pub is_cut: bool,
}

pub struct DiffLine {
    pub kind: LineKind,
    pub text: String,
}

/// With the line's number: in the old file if it was removed, and otherwise in the new one.
#[derive(Clone, Copy)]
pub enum LineKind {
    /// A hunk's heading, or the remark that the last line has no end.
    Remark,
    Kept(u32),
    Added(u32),
    Removed(u32),
}

/// The changed files, without the first `skipped`.
pub(super) fn list(repo: &Repository, span: &Span, skipped: usize) -> anyhow::Result<ChangeList> {
    let all = span.find(repo)?;
    let marked = marked_as_generated(repo, span.to)?;
    let mut files = Vec::new();
    for change in all.iter().skip(skipped).take(LISTED_FILES) {
        let path = change.path.to_string_lossy().into_owned();
        let mark = marked.pattern_matching_relative_path(
            path.as_str().into(),
            Some(false),
            Case::Sensitive,
        );
        files.push(ChangedFile {
            change: kind_of(change),
            size: compare(repo, change, 0)?.size,
            is_generated: mark.map_or_else(
                || looks_generated(&path),
                |mark| !mark.pattern.is_negative(),
            ),
            path,
        });
    }
    Ok(ChangeList {
        from: span.from,
        to: span.to,
        count: all.len(),
        next: Some(skipped.saturating_add(files.len())).filter(|next| *next < all.len()),
        files,
    })
}

pub(super) fn diff(repo: &Repository, span: &Span, path: &str) -> anyhow::Result<FileDiff> {
    let all = span.find(repo)?;
    let change = all
        .iter()
        .find(|change| change.path.to_string_lossy() == path)
        .ok_or_else(|| {
            Refusal::not_found(format!(
                "{path:?} is not among the {} that changed",
                count(all.len() as i64, "file")
            ))
            .hint("Look at the changes again")
        })?;
    compare(repo, change, MAX_SHOWN_LINES)
}

fn compare(repo: &Repository, change: &Change, max_lines: usize) -> anyhow::Result<FileDiff> {
    let without_lines = |size| FileDiff {
        size,
        lines: Vec::new(),
        is_cut: false,
    };
    let (Some(old), Some(new)) = (content(repo, change.old)?, content(repo, change.new)?) else {
        return Ok(without_lines(Size::TooLarge));
    };
    if old.contains(&0) || new.contains(&0) {
        return Ok(without_lines(Size::Binary));
    }
    let mut patch = Patch::from_buffers(&old, None, &new, None, None)?;
    let (_, added, removed) = patch.line_stats()?;
    let mut diff = without_lines(Size::Lines { added, removed });
    patch.print(&mut |_, _, line| {
        let kind = match (line.origin_value(), line.old_lineno(), line.new_lineno()) {
            (DiffLineType::FileHeader, ..) => return true,
            (DiffLineType::Context, _, Some(number)) => LineKind::Kept(number),
            (DiffLineType::Addition, _, Some(number)) => LineKind::Added(number),
            (DiffLineType::Deletion, Some(number), _) => LineKind::Removed(number),
            _ => LineKind::Remark,
        };
        diff.is_cut = diff.lines.len() == max_lines;
        if !diff.is_cut {
            diff.lines.push(DiffLine {
                kind,
                text: shown(line.content()),
            });
        }
        true
    })?;
    Ok(diff)
}

/// `None` if it is too large to compare.
fn content(repo: &Repository, leaf: Option<Leaf>) -> Result<Option<Vec<u8>>, git2::Error> {
    Ok(match leaf {
        None => Some(Vec::new()),
        Some(leaf) if leaf.mode == FileMode::Commit => {
            Some(format!("Subproject commit {}\n", leaf.id).into_bytes())
        }
        Some(leaf) if repo.odb()?.read_header(leaf.id)?.0 > MAX_COMPARED_BYTES => None,
        Some(leaf) => Some(repo.find_blob(leaf.id)?.content().to_vec()),
    })
}

fn shown(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    let text = text.trim_matches(['\r', '\n']);
    match text.floor_char_boundary(MAX_SHOWN_LINE_BYTES) {
        end if end < text.len() => format!("{}… ({} more bytes)", &text[..end], text.len() - end),
        _ => text.to_owned(),
    }
}

/// The patterns for which the top `.gitattributes` sets `linguist-generated`, and as negations
/// those for which it clears that.
fn marked_as_generated(repo: &Repository, commit: CommitId) -> anyhow::Result<Search> {
    let mut patterns = String::new();
    if let FileContent::Text(attributes) = content_at(repo, commit, ".gitattributes")? {
        for line in attributes.lines() {
            let mut words = line.split_whitespace();
            let pattern = words.next().unwrap_or_default();
            for word in words {
                match word {
                    "linguist-generated" | "linguist-generated=true" => {
                        patterns += &format!("{pattern}\n")
                    }
                    "-linguist-generated" | "linguist-generated=false" => {
                        patterns += &format!("!{pattern}\n")
                    }
                    _ => {}
                }
            }
        }
    }
    let mut search = Search::default();
    search.add_patterns_buffer(
        patterns.as_bytes(),
        Path::new(".gitattributes"),
        None,
        Ignore::default(),
    )?;
    Ok(search)
}
