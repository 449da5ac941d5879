//! `relay-coordinator erase`.

use std::{io, io::Read};

use anyhow::Context;
use relay_rules::{erasure::ErasureTarget, events::EventKind};
use relay_types::{
    ids::{Seq, short},
    text::one_line,
};

use crate::{
    conversations::{Eraser, ErasurePlan},
    data_dir::{DataDir, Location},
};

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("what")
    .args(["events", "matching_stdin", "checkpoints"])
    .required(true)
    .multiple(true))]
pub struct Erase {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Erase each event that holds the text on standard input, and name the checkpoints that hold
    /// it
    #[arg(long)]
    matching_stdin: bool,
    /// Erase this event. May be repeated
    #[arg(long = "event", value_name = "SEQ")]
    events: Vec<Seq>,
    /// Erase this checkpoint or salvage, and every later one that was built on it. May be repeated
    #[arg(long = "checkpoint", value_name = "COMMIT")]
    checkpoints: Vec<String>,
    /// Only say what would be erased
    #[arg(long)]
    dry_run: bool,
}

pub async fn erase(location: &Location, request: &Erase) -> anyhow::Result<String> {
    let (data, _) = DataDir::open_existing(location).await?;
    data.close_after(async |data| {
        data.store.migrate().await?;
        let text = request.matching_stdin.then(read_text).transpose()?;
        let target = ErasureTarget {
            seqs: &request.events,
            text: text.as_deref(),
        };
        let eraser = Eraser::new(data.store.clone(), data.cache());
        let plan = eraser
            .plan(&request.conversation, target, &request.checkpoints)
            .await?;
        if request.dry_run {
            return Ok(report("Would erase", &plan, target));
        }
        eraser.apply(&plan).await?;
        Ok(report("Erased", &plan, target))
    })
    .await
}

/// The report never repeats the text.
fn report(verb: &str, plan: &ErasurePlan<'_>, target: ErasureTarget<'_>) -> String {
    let erasure = &plan.erasure;
    let mut lines = vec![format!("{verb} {}.", erasure.summary())];
    for event in &erasure.tombstones.transcript {
        if let EventKind::Erased(erased) = &event.kind {
            lines.push(format!("  event {} ({})", event.seq, erased.was));
        }
    }
    for commit in &erasure.commits {
        lines.push(format!("  checkpoint {}", short(commit)));
    }
    if let Some(head) = erasure.head {
        lines.push(format!(
            "The conversation continues from {}.",
            short(head.commit)
        ));
    }
    for copy in &plan.remaining {
        let place = if target.is_in(copy.path.as_bytes()) {
            "a file's name".to_owned()
        } else {
            one_line(&copy.path, 200)
        };
        lines.push(format!(
            "The text is still in {place}. To erase that checkpoint and all later ones, add \
             --checkpoint {}",
            short(copy.commit)
        ));
    }
    lines.push(
        "Revoke the secret all the same: workers, clones, backups and the model provider may have \
         it."
        .to_owned(),
    );
    lines.join("\n")
}

/// It comes on standard input, so that the secret is in no shell's history and no list of
/// processes.
fn read_text() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    io::stdin()
        .read_to_end(&mut bytes)
        .context("read the text from standard input")?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.trim().to_owned())
}
