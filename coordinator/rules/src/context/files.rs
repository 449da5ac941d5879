//! The files that changed, that were read, and that stayed behind.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    path::{Component, Path, PathBuf},
};

use relay_types::text::count;

use super::{
    layout::{Frame, Layout, Quotas, Rank, rank_in},
    material::Material,
    noise, quoting, shell,
};
use crate::events::{EventKind, FileChange, LeftOut, LeftOutReason};

const CHANGED: &Quotas = &[
    (10, Rank::Floor),
    (20, Rank::Present),
    (100, Rank::Lists),
    (300, Rank::Older),
];
const READ: &Quotas = &[
    (10, Rank::Present),
    (60, Rank::Lists),
    (200, Rank::OlderInBrief),
];
const LEFT_OUT: &Quotas = &[(3, Rank::Floor), (10, Rank::Present), (20, Rank::Extra)];

/// Returns the paths that are all but sure to be shown.
pub fn changed<'a>(layout: &mut Layout, material: &'a Material) -> Vec<&'a str> {
    let Some(checkpoint) = &material.checkpoint else {
        return Vec::new();
    };
    let (generated, own): (Vec<_>, Vec<_>) = material
        .changed_files
        .iter()
        .partition(|file| noise::is_cache_or_installed(&file.path));
    let heading = match generated.len() as i64 {
        0 => "From Git, against the base".to_owned(),
        files => format!(
            "From Git, against the base, without {} that tools made",
            count(files, "file")
        ),
    };
    let total = checkpoint.changed_count - generated.len() as i64;
    if own.is_empty() {
        let number = if total > 0 {
            total.to_string()
        } else {
            "none".to_owned()
        };
        layout.fixed(format!("## Changed files\n\n{heading}: {number}.\n\n"));
        return Vec::new();
    }
    let opening = format!("## Changed files\n\n{heading}:\n");
    let block = layout.block(Frame::list(opening, total));
    let mut named = Vec::new();
    for (file, ahead) in own.iter().zip(places_by_last_edit(&own, material)) {
        let Some(rank) = rank_in(CHANGED, ahead) else {
            continue;
        };
        let line = format!("- {}: {}\n", file.change, quoting::path(&file.path));
        layout.line(block, line, rank, 4 + ahead as i64);
        if rank <= Rank::Present {
            named.push(file.path.as_str());
        }
    }
    named
}

/// Each once, the last to be read first, but for those that are `named` already.
pub fn read(layout: &mut Layout, material: &Material, named: &[&str]) {
    let mut seen: HashSet<_> = named.iter().map(|path| path.to_string()).collect();
    let mut paths = Vec::new();
    for event in material.events.iter().rev() {
        let EventKind::CommandFinished(run) = &event.kind else {
            continue;
        };
        let files = match &run.files_read[..] {
            _ if run.exit_code != Some(0) => continue,
            // The first release reported none, and Codex does not for every command.
            [] => {
                let named = shell::read(&run.command).files;
                named
                    .iter()
                    .map(|file| from_root(&run.folder, file))
                    .collect()
            }
            reported => reported.to_vec(),
        };
        let is_noise = |path: &String| noise::is_cache(path) || noise::is_bookkeeping(path);
        let files = files.into_iter().filter(|path| !is_noise(path));
        paths.extend(files.filter(|path| seen.insert(path.clone())));
    }
    let frame = Frame::list("## Other files that were read\n\n", paths.len() as i64);
    let lines = paths
        .iter()
        .map(|path| format!("- {}\n", quoting::path(path)));
    list(layout, frame, lines, READ);
}

/// What the checkpoint does not hold, apart from what any build makes again.
pub fn left_out(layout: &mut Layout, material: &Material) {
    let Some(checkpoint) = &material.checkpoint else {
        return;
    };
    let is_noise = |left: &&LeftOut| match left.reason {
        LeftOutReason::Ignored => noise::is_made_again(&left.path),
        _ => noise::is_cache(&left.path),
    };
    let notes = &checkpoint.notes;
    let (noise, named): (Vec<_>, Vec<_>) = notes.left_out.iter().partition(is_noise);
    let total = notes.left_out_count - noise.len() as i64;
    let lines = named.iter().map(|left| {
        let reason = match left.reason {
            LeftOutReason::SetUp => "made by the set-up command".to_owned(),
            reason => reason.to_string().replace('_', " "),
        };
        format!("- {} ({reason})\n", quoting::path(&left.path))
    });
    let frame = Frame::list("Not in the checkpoint:\n", total);
    list(layout, frame, lines, LEFT_OUT);
}

fn from_root(folder: &str, file: &str) -> String {
    let mut path = PathBuf::from(folder);
    for part in Path::new(file).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
            part => path.push(part),
        }
    }
    path.to_string_lossy().into_owned()
}

/// For each file, how many of them the agent has edited since. A long list keeps the newest.
fn places_by_last_edit(files: &[&FileChange], material: &Material) -> Vec<usize> {
    let mut edited_at = HashMap::new();
    for event in &material.events {
        if let EventKind::FilesEdited(edited) = &event.kind {
            edited_at.extend(edited.iter().map(|file| (&file.path, event.seq)));
        }
    }
    let mut newest_first: Vec<_> = (0..files.len()).collect();
    newest_first.sort_by_key(|index| Reverse(edited_at.get(&files[*index].path)));
    let mut places = vec![0; files.len()];
    for (place, index) in newest_first.into_iter().enumerate() {
        places[index] = place;
    }
    places
}

/// `lines` has the most important first.
fn list(layout: &mut Layout, frame: Frame, lines: impl Iterator<Item = String>, quotas: &Quotas) {
    let block = layout.block(frame);
    for (ahead, line) in lines.enumerate() {
        let Some(rank) = rank_in(quotas, ahead) else {
            return;
        };
        layout.line(block, line, rank, 4 + ahead as i64);
    }
}
