//! The bytes that small changes to large files cost, and a worker's disk.

use std::path::Path;

use super::{MIB, Report};
use crate::*;

/// A shell line that writes so many bytes of text.
fn noise(bytes: usize, path: &str) -> String {
    format!("head -c {bytes} /dev/urandom | base64 | head -c {bytes} > {path}")
}

/// The noise has no colon, so it cannot hold this mark by chance.
fn edit(number: usize) -> String {
    format!("sed -i {}s/^/edit:/ large", 1 + number * 13)
}

fn bytes_in(folder: &Path) -> u64 {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten();
    files
        .filter(|entry| entry.file_type().is_file())
        .flat_map(|entry| entry.metadata())
        .map(|stat| stat.len())
        .sum()
}

/// Each edit gets a checkpoint of its own.
pub fn live_edits(report: &mut Report) {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    let wire = alex.wired();
    alex.start_daemon();
    let id = alex.start("Work.", []);
    let mut last = alex.show(&id)["checkpoint"]["commit"].clone();
    for line in [noise(5 << 20, "large")]
        .into_iter()
        .chain((0..60).map(edit))
    {
        alex.model.add([Step::shell(&line)]);
        last =
            alex.once(&id, |shown| shown["checkpoint"]["commit"] != last)["checkpoint"]["commit"]
                .clone();
    }
    alex.model.add([Step::done()]);
    alex.wait(&id, "completed");
    let moved = wire.take_count() as f64 / MIB;
    let stored = alex.file(&id, "large", &[]);
    assert!(stored == read(alex.workspace(&id).join("large")));
    assert_eq!(stored.matches("edit:").count(), 60);
    report.judge(
        "On the link for a 5 MiB file and 60 edits",
        format!("{moved:.2} MiB"),
        "under 6 MiB",
        moved < 6.0,
    );
}

/// Each change is pushed as a checkpoint, and committed in a plain repository.
pub fn long_history(report: &mut Report) {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[("README.md", "")]);
    alex.sh(&team.repo(), &noise(400_000, "large"));
    team.commit(&[]);
    team.import(&alex, "");
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    alex.run(&format!("cancel {id}"));
    let checkout = alex.clone_of(&team.repo(), &[]);
    let mut sam = team.member(&alex, "sam").with_worker();
    alex.run(&format!("pull {id} --into checkout --apply"));
    let wire = Wire::to(&team.address);
    alex.run(&format!("address {}", wire.address));
    let pushes: Vec<_> = (0..300)
        .map(|number| {
            alex.sh(&team.repo(), &edit(number));
            team.commit(&[]);
            alex.sh(&checkout, &edit(number));
            wire.take_count();
            alex.run(&format!("push {id} --from checkout"));
            wire.take_count()
        })
        .collect();
    let (first, fortieth) = (pushes[0], pushes[39]);
    report.judge(
        "Moved by the 40th `push` of one line",
        format!(
            "{fortieth} bytes; the first moved {first}, and the second {}",
            pushes[1]
        ),
        "no more",
        fortieth <= first,
    );

    git(&team.repo(), &["repack", "-adfq"]);
    let baseline = bytes_in(&team.repo().join(".git/objects/pack"));
    let stored = alex.ask(&["project", "show", PROJECT])["storage_bytes"].as_u64();
    sam.pull(&id, &[]);
    let link = sam.wired();
    sam.start_daemon();
    sam.run(&format!("send {id} More. --worker {}", sam.worker));
    sam.model.request(0);
    assert_eq!(
        read(sam.workspace(&id).join("large")),
        read(checkout.join("large"))
    );
    for (measure, bytes) in [
        ("Stored after 300 changes to a 400 KB file", stored.unwrap()),
        ("Fetched on a first visit", link.take_count()),
        (
            "In a `.git` that pulls them",
            bytes_in(&sam.home.join("clone/.git/objects")),
        ),
        (
            "In the `.git` that pushed them",
            bytes_in(&checkout.join(".git/objects")),
        ),
    ] {
        let ratio = bytes as f64 / baseline as f64;
        let figure = format!(
            "{} KiB against {} KiB: {ratio:.2} x",
            bytes >> 10,
            baseline >> 10
        );
        report.judge(measure, figure, "at most 2 x", ratio <= 2.0);
    }
}

pub fn worker_disk(report: &mut Report) {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[("README.md", "")]);
    for number in 0..21 {
        alex.sh(&team.repo(), &noise(1 << 20, &format!("file{number}")));
    }
    team.commit(&[]);
    team.import(&alex, "");
    let alex = alex.online();
    let sizes: Vec<_> = (0..30)
        .map(|_| {
            let id = alex.start("Work.", [Step::shell("echo more >> file0"), Step::done()]);
            alex.wait(&id, "completed");
            bytes_in(&alex.relay_home()) >> 20
        })
        .collect();
    let [early, late] = [&sizes[..15], &sizes[15..]].map(|half| *half.iter().max().unwrap());
    report.judge(
        "A worker's disk over 30 conversations on 21 MiB",
        format!("at most {early} MiB in the first 15, and {late} MiB in the rest"),
        "no growth of a tenth",
        late * 10 < early * 11,
    );
}
