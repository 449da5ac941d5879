//! From a usage limit to the next worker's first model request, beside the same move by hand.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use rand::{
    SeedableRng,
    distr::{Alphanumeric, SampleString},
    rngs::StdRng,
};
use relay_proto::v1::{
    self, TaskState, conversation_service_client::ConversationServiceClient, event::Kind,
};

use super::{Report, median, medians, memory};
use crate::*;

const ROUNDS: usize = 9;
const VISITS: usize = 3;
const FILES_PER_FOLDER: usize = 50;

fn path(file: usize) -> String {
    let folder = file / FILES_PER_FOLDER;
    format!(
        "part{}/folder{folder}/file{file}.txt",
        folder / FILES_PER_FOLDER
    )
}

/// A shell line that changes ten files, spread over the tree.
fn edit(files: usize, round: usize) -> String {
    let paths: Vec<_> = (0..10)
        .map(|tenth| path(tenth * files / 10 + round))
        .collect();
    format!(
        "for file in {}; do echo {round} >> $file; done",
        paths.join(" ")
    )
}

/// `targets` are for a return and for a first visit.
pub fn measure(report: &mut Report, files: usize, targets: Option<(f64, f64)>) {
    let team = Team::new(&[]);
    let mut random = StdRng::seed_from_u64(1);
    (0..files).for_each(|file| {
        write(
            team.repo().join(path(file)),
            &(Alphanumeric.sample_string(&mut random, 512) + "\n"),
        )
    });
    team.commit(&[]);
    git(&team.repo(), &["repack", "-adq"]);
    git(&team.root, &["clone", "-q", "--bare", "repo", "origin.git"]);
    let alex = team.admin();
    team.import(&alex, "");
    let wired = |person: Person| {
        let mut person = person.with_worker();
        let wire = person.wired();
        person.start_daemon();
        (person, wire)
    };
    let mut people: Vec<_> = (0..VISITS)
        .map(|number| wired(team.member(&alex, &format!("guest{number}"))))
        .collect();
    people.insert(0, wired(alex));
    let id = people[0].0.start("Work.", []);
    people[0].0.model.request(0);

    let hand = team.stranger("hand");
    let origin = format!("file://{}", team.root.join("origin.git").display());
    let clone = |number: usize| hand.home.join(format!("clone{number}"));
    git(&hand.home, &["clone", "-q", &origin, "clone0"]);
    let mut times = Vec::new();
    let mut bytes = Vec::new();
    let mut holder = 0;
    // Each of the others visits once, and then the last two pass it back and forth.
    for (round, next) in (1..=VISITS)
        .chain([VISITS - 1, VISITS].into_iter().cycle().take(ROUNDS))
        .enumerate()
    {
        let line = edit(files, round);
        let from = &people[holder];
        let to = &people[next];
        Ran::of(
            std::process::Command::new("sh")
                .args(["-c", &line])
                .current_dir(clone(holder)),
            b"",
        )
        .ok();
        let by_hand = move_by_hand(&hand, &clone(holder), &clone(next), &origin);
        let _ = (from.1.take_count(), to.1.take_count());
        times.push((hand_over(&id, &from.0, &to.0, &line), by_hand));
        bytes.push(from.1.take_count() + to.1.take_count());
        holder = next;
    }
    let (visits, returns) = times.split_at(VISITS);
    let (first_bytes, later_bytes) = bytes.split_at(VISITS);
    report.compare(
        &format!("A handoff, {files} files"),
        medians(returns),
        targets.map(|most| most.0),
    );
    report.compare(
        &format!("A first visit, {files} files"),
        medians(visits),
        targets.map(|most| most.1),
    );
    let [first, later] =
        [first_bytes, later_bytes].map(|bytes| median(bytes.iter().copied()) >> 10);
    report.note(
        &format!("Bytes on both workers' links, {files} files"),
        format!("{later} KiB a handoff, {first} KiB a first visit"),
    );
    if targets.is_some() {
        memory::judge_idle(
            report,
            "An idle worker, after those handoffs",
            &people[VISITS * 2 - 1 - holder].0,
            30.0,
        );
    }
}

/// `from`'s agent is waiting for the model. It edits, and the reply to its next request is the
/// limit.
fn hand_over(id: &str, from: &Person, to: &Person, edit: &str) -> Duration {
    let [mut sender, mut receiver] =
        [from, to].map(|person| ConversationServiceClient::new(person.channel()));
    let conversation = || id.to_owned();
    let after_seq = reply(receiver.get_conversation(v1::GetConversationRequest {
        conversation: conversation(),
    }))
    .unwrap()
    .conversation
    .unwrap()
    .last_seq;
    let watch = v1::WatchEventsRequest {
        conversation: conversation(),
        cursor: Some(v1::Cursor {
            after_seq,
            ..Default::default()
        }),
    };
    let mut events = reply(sender.watch_events(watch)).unwrap();
    let limited = from.model.count();
    let first = to.model.count();
    from.model.add([Step::shell(edit), Step::limit()]);
    let is_stop = |event: &v1::Event| match &event.kind {
        Some(Kind::StateChanged(change)) => change.state() == TaskState::Checkpointed,
        _ => false,
    };
    while !block_on(events.message())
        .unwrap()
        .unwrap()
        .events
        .iter()
        .any(is_stop)
    {}
    reply(sender.hand_off(v1::HandOffRequest {
        conversation: conversation(),
        to: to.name.clone(),
        ..Default::default()
    }))
    .unwrap();
    reply(receiver.accept(v1::AcceptRequest {
        conversation: conversation(),
        ..Default::default()
    }))
    .unwrap();
    let took = to.model.arrival(first) - from.model.arrival(limited);
    assert_eq!(
        git(&to.workspace(id), &["diff", "--name-only", "HEAD~"])
            .lines()
            .count(),
        10,
        "the edit did not arrive"
    );
    took
}

/// Into a fresh clone, if `to` does not exist.
fn move_by_hand(person: &Person, from: &Path, to: &Path, origin: &str) -> Duration {
    let began = Instant::now();
    let first = person.model.count();
    for step in [
        &["add", "-A"][..],
        &["commit", "-qm", "Work"],
        &["push", "-q"],
    ] {
        git(from, step);
    }
    let began = if to.exists() {
        git(to, &["pull", "-q"]);
        began
    } else {
        // The baseline for a first visit is the clone and Codex alone.
        let began = Instant::now();
        git(&person.home, &["clone", "-q", origin, to.to_str().unwrap()]);
        began
    };
    person.use_codex(to, "Continue.", [Step::done()]);
    let took = person.model.arrival(first) - began;
    // Git reads again any file that is as new as its index. Someone who works here has long paid
    // for that.
    git(to, &["status", "--porcelain"]);
    took
}
