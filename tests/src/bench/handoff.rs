//! From a stop to the next agent's first model request, beside the same move by hand.

use std::{
    path::{Path, PathBuf},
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
const LARGE: usize = 50_000;
const WAIT: Duration = Duration::from_secs(10);
/// What one side does after a move is over before the other is timed.
const REST: Duration = Duration::from_secs(2);
/// A first restore of the largest project can outlast a test's patience.
const PATIENCE: Duration = Duration::from_mins(10);

/// A project of many files, and someone who moves work in it by hand.
struct Site {
    files: usize,
    hand: Person,
    team: Team,
}

/// One move each way.
struct Round {
    own: Duration,
    by_hand: Duration,
    bytes: u64,
}

fn path(file: usize) -> String {
    let folder = file / FILES_PER_FOLDER;
    format!(
        "part{}/folder{folder}/file{file}.txt",
        folder / FILES_PER_FOLDER
    )
}

pub fn between_workers(report: &mut Report, files: usize, most: Option<f64>) {
    let (site, alex) = Site::new(files);
    let visitors = if files > LARGE { 1 } else { VISITS };
    let people = site.workers(alex, visitors);
    let rounds = site.pass_around(&people, Duration::ZERO);
    let (visits, returns) = rounds.split_at(visitors);
    report.compare(&format!("A handoff, {files} files"), times(returns), most);
    report.compare(
        &format!("A first visit, {files} files"),
        times(visits),
        (files == LARGE).then_some(1.5),
    );
    let [first, later] =
        [visits, returns].map(|rounds| median(rounds.iter().map(|round| round.bytes)) >> 10);
    report.note(
        &format!("Bytes on both workers' links, {files} files"),
        format!("{later} KiB a handoff, {first} KiB a first visit"),
    );
    if files == LARGE {
        std::thread::sleep(REST);
        memory::judge_idle(
            report,
            "An idle worker, after those handoffs",
            &people[VISITS].0,
            30.0,
        );
    }
}

pub fn after_waiting(report: &mut Report) {
    let (site, alex) = Site::new(LARGE);
    let rounds = site.pass_around(&site.workers(alex, VISITS), WAIT);
    let (visits, returns) = rounds.split_at(VISITS);
    let (later, warm_by_hand) = times(returns);
    report.compare(
        "From a yes after ten seconds",
        (later, warm_by_hand),
        Some(0.5),
    );
    report.compare(
        "The same on a first visit",
        (times(visits).0, warm_by_hand),
        Some(0.5),
    );
}

pub fn between_checkouts(report: &mut Report) {
    let (site, alex) = Site::new(LARGE);
    let sam = site.team.member(&alex, "sam");
    let mut desks = [alex, sam].map(|person| Desk::new(&site.team, person));
    let mut thread = None;
    let mut pairs = Vec::new();
    for round in 0..=ROUNDS {
        let [from, to] = &desks;
        let by_hand = site.move_by_hand(round, round % 2, (round + 1) % 2);
        let steps = [Step::shell(&site.edit(round)), Step::limit()];
        from.work(Agent::Codex, thread.as_deref(), "Work.", steps);
        to.shell("git status --porcelain");

        let began = Instant::now();
        let first = to.model.count();
        from.hand_off(&format!("--to {}", to.name));
        thread = Some(to.carry_on(Agent::Codex));
        to.work(Agent::Codex, thread.as_deref(), "Continue.", [Step::done()]);
        pairs.push((to.model.arrival(first) - began, by_hand));

        site.assert_arrived(&to.folder, round);
        desks.swap(0, 1);
    }
    report.compare(
        "`handoff` and `continue`, 50000 files",
        medians(&pairs[1..]),
        Some(1.5),
    );
}

fn times(rounds: &[Round]) -> (Duration, Duration) {
    let pairs: Vec<_> = rounds
        .iter()
        .map(|round| (round.own, round.by_hand))
        .collect();
    medians(&pairs)
}

impl Site {
    fn new(files: usize) -> (Self, Person) {
        let team = Team::new(&[]);
        let mut random = StdRng::seed_from_u64(1);
        for file in 0..files {
            let content = Alphanumeric.sample_string(&mut random, 512) + "\n";
            write(team.repo().join(path(file)), &content);
        }
        team.commit(&[]);
        git(&team.repo(), &["repack", "-adq"]);
        git(&team.root, &["clone", "-q", "--bare", "repo", "origin.git"]);
        let alex = team.admin();
        team.import(&alex, "");
        let hand = team.stranger("hand");
        let site = Self { files, hand, team };
        site.clone_to(&site.clone(0));
        (site, alex)
    }

    fn workers(&self, alex: Person, visitors: usize) -> Vec<(Person, Wire)> {
        let guests: Vec<_> = (0..visitors)
            .map(|number| self.team.member(&alex, &format!("guest{number}")))
            .collect();
        let wired = |person: Person| {
            let mut person = person.with_worker();
            let wire = person.wired();
            person.start_daemon();
            (person, wire)
        };
        [alex].into_iter().chain(guests).map(wired).collect()
    }

    /// Each of the others visits once, and then the last two pass it back and forth.
    fn pass_around(&self, people: &[(Person, Wire)], wait: Duration) -> Vec<Round> {
        let id = people[0].0.start("Work.", []);
        arrival(&people[0].0, 0);
        let last = people.len() - 1;
        let order = (1..=last).chain([last - 1, last].into_iter().cycle().take(ROUNDS));
        let mut holder = 0;
        let play = |(round, next): (usize, usize)| {
            let (from, to) = (&people[holder], &people[next]);
            std::thread::sleep(REST * (1 + self.files / LARGE / 2) as u32);
            let by_hand = self.move_by_hand(round, holder, next);
            let _ = (from.1.take_count(), to.1.take_count());
            let own = hand_over(&id, &from.0, &to.0, &self.edit(round), wait);
            self.assert_arrived(&to.0.workspace(&id), round);
            holder = next;
            let bytes = from.1.take_count() + to.1.take_count();
            Round {
                own,
                by_hand,
                bytes,
            }
        };
        order.enumerate().map(play).collect()
    }

    /// Ten files, spread over the tree.
    fn edited(&self, round: usize) -> Vec<String> {
        (0..10)
            .map(|tenth| path(tenth * self.files / 10 + round))
            .collect()
    }

    fn edit(&self, round: usize) -> String {
        format!(
            "for file in {}; do echo {round} >> $file; done",
            self.edited(round).join(" ")
        )
    }

    fn assert_arrived(&self, folder: &Path, round: usize) {
        for path in self.edited(round) {
            assert!(
                read(folder.join(&path)).ends_with(&format!("\n{round}\n")),
                "{path}"
            );
        }
    }

    fn clone(&self, number: usize) -> PathBuf {
        self.hand.home.join(format!("clone{number}"))
    }

    fn clone_to(&self, folder: &Path) {
        let origin = format!("file://{}", self.team.root.join("origin.git").display());
        git(
            &self.hand.home,
            &["clone", "-q", &origin, folder.to_str().unwrap()],
        );
    }

    /// Into a fresh clone, if that one does not exist.
    fn move_by_hand(&self, round: usize, from: usize, to: usize) -> Duration {
        let [from, to] = [from, to].map(|number| self.clone(number));
        self.hand.sh(&from, &self.edit(round));
        let first = self.hand.model.count();
        let mut began = Instant::now();
        for step in [
            &["add", "-A"][..],
            &["commit", "-qm", "Work"],
            &["push", "-q"],
        ] {
            git(&from, step);
        }
        if to.exists() {
            git(&to, &["pull", "-q"]);
        } else {
            // The baseline for a first visit is the clone and Codex alone.
            began = Instant::now();
            self.clone_to(&to);
        }
        self.hand.use_codex(&to, "Continue.", [Step::done()]);
        let took = self.hand.model.arrival(first) - began;
        // Git reads again any file that is as new as its index. Someone who works here has long
        // paid for that.
        git(&to, &["status", "--porcelain"]);
        took
    }
}

/// `from`'s agent is waiting for the model. It edits, and the reply to its next request is the
/// limit. Time counts from that, or from the yes if the offer waits.
fn hand_over(id: &str, from: &Person, to: &Person, edit: &str, wait: Duration) -> Duration {
    let [mut sender, mut receiver] =
        [from, to].map(|person| ConversationServiceClient::new(person.channel()));
    let conversation = || id.to_owned();
    let shown = reply(receiver.get_conversation(v1::GetConversationRequest {
        conversation: conversation(),
    }));
    let watch = v1::WatchEventsRequest {
        conversation: conversation(),
        cursor: Some(v1::Cursor {
            after_seq: shown.unwrap().conversation.unwrap().last_seq,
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
    std::thread::sleep(wait);
    let began = if wait.is_zero() {
        from.model.arrival(limited)
    } else {
        Instant::now()
    };
    reply(receiver.accept(v1::AcceptRequest {
        conversation: conversation(),
        ..Default::default()
    }))
    .unwrap();
    arrival(to, first) - began
}

fn arrival(person: &Person, request: usize) -> Instant {
    wait::within(PATIENCE, || person.model.count() > request);
    person.model.arrival(request)
}
