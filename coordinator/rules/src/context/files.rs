//! The files that changed, that were read, and that stayed behind.

use std::collections::HashSet;

use relay_types::text::count;

use super::{
    layout::{Frame, Layout, Rank},
    material::Material,
    noise, quoting, shell,
};
use crate::events::{EventKind, LeftOut, LeftOutReason};

/// How many entries of a list come at each rank. Any beyond the last are only counted.
type Quotas = [(usize, Rank)];

const CHANGED: &Quotas = &[(10, Rank::Floor), (40, Rank::Present), (200, Rank::Lists)];
const READ: &Quotas = &[(20, Rank::Present), (120, Rank::Lists)];
const LEFT_OUT: &Quotas = &[(3, Rank::Floor), (10, Rank::Present), (40, Rank::Extra)];

/// The rank of the entry that has `ahead` more important ones ahead of it.
pub fn rank_in(quotas: &Quotas, ahead: usize) -> Option<Rank> {
    let quota = quotas.iter().find(|(most, _)| ahead < *most);
    quota.map(|(_, rank)| *rank)
}

pub fn changed(layout: &mut Layout, material: &Material) {
    let Some(checkpoint) = &material.checkpoint else {
        return;
    };
    let (generated, own): (Vec<_>, Vec<_>) = material
        .changed_files
        .iter()
        .partition(|file| noise::is_cache_or_installed(&file.path));
    let heading = match generated.len() as i64 {
        0 => "From Git".to_owned(),
        files => format!("From Git, but for {} that tools made", count(files, "file")),
    };
    let total = checkpoint.changed_count - generated.len() as i64;
    if own.is_empty() {
        let number = if total > 0 {
            total.to_string()
        } else {
            "none".to_owned()
        };
        return layout.fixed(format!("## Changed files\n\n{heading}: {number}.\n\n"));
    }
    let opening = format!("## Changed files\n\n{heading}, against the base:\n");
    let lines = own
        .iter()
        .map(|file| format!("- {}: {}\n", file.change, quoting::path(&file.path)));
    list(layout, Frame::list(opening, total), lines, CHANGED);
}

/// Each once, the last to be read first. A file that has changed is named there already.
pub fn read(layout: &mut Layout, material: &Material) {
    let changed = material.changed_files.iter().take(CHANGED[1].0);
    let mut seen: HashSet<_> = changed.map(|file| file.path.clone()).collect();
    let mut paths = Vec::new();
    for event in material.events.iter().rev() {
        let EventKind::CommandFinished(run) = &event.kind else {
            continue;
        };
        let files = match &run.files_read[..] {
            _ if run.exit_code != Some(0) => continue,
            // The first release did not report them.
            [] => shell::read(&run.command).files,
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
        let reason = left.reason.to_string().replace('_', " ");
        format!("- {} ({reason})\n", quoting::path(&left.path))
    });
    let frame = Frame::list("Not in the checkpoint:\n", total);
    list(layout, frame, lines, LEFT_OUT);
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
