//! `make chaos`: people hand conversations around, between workers of both agents and between
//! tracked checkouts, and delete others, while processes are killed and frozen and links are cut.
//! Two coordinators share the database.
//!
//! The seed fixes the faults and their order. Where each one lands also depends on the machine's
//! timing.

mod desks;
mod faults;
mod people;
mod verdict;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::StdRng};
use relay_proto::v1::Event;

pub use self::verdict::Verdict;
use self::{faults::Faults, people::People};
use crate::{Desk, ExternalDatabase, Step, Team, Wire};

/// The first two also have checkouts. The last two have Claude Code, which costs more to start.
const NAMES: [&str; 9] = [
    "alex", "sam", "codex1", "codex2", "codex3", "codex4", "codex5", "claude1", "claude2",
];
/// Most wait for a fault to end, so it takes this many to keep two cores busy.
const CONVERSATIONS_AT_ONCE: usize = 6;
const HANDOFFS_EACH: u64 = 25;
/// With no handoff for this long, the run ends and counts what is unfinished as stuck.
const PATIENCE: Duration = Duration::from_secs(120);

/// What was seen from outside while it ran, to hold against what is stored afterwards.
#[derive(Default)]
struct Witness {
    /// The marks of the commands whose output reached the model, so that their file had been
    /// written.
    written: Mutex<BTreeSet<String>>,
    /// The events that a watcher was given, by conversation.
    watched: Mutex<BTreeMap<String, Vec<Event>>>,
    /// The prompts that were typed in tracked checkouts.
    typed: Mutex<Vec<String>>,
    /// The throwaway conversations that have been seen, each of which is to be deleted.
    throwaways: Mutex<BTreeSet<String>>,
    commands: AtomicU64,
    /// The agents are to finish.
    ending: AtomicBool,
}

/// It ends after that many handoffs, or else after `longest`. A run that fails leaves its folders.
pub fn run(seed: u64, handoffs: u64, longest: Duration) -> Verdict {
    let mut database = ExternalDatabase::start();
    let flags = [
        "--lease-ttl=4s",
        "--undo-ttl=20s",
        "--record-ttl=60s",
        "--database-url",
        &database.url,
    ];
    let (team, admin) = Team::with_project(&flags, "test -s log.txt");
    let second = team.replica();
    let mut members: Vec<_> = NAMES[1..]
        .iter()
        .map(|name| team.member(&admin, name))
        .collect();
    members.insert(0, admin);
    let mut members: Vec<_> = members
        .into_iter()
        .map(|person| match person.name.starts_with("claude") {
            true => person.with_claude_worker(),
            false => person.with_worker(),
        })
        .collect();
    for person in members.iter().skip(1).step_by(2) {
        person.run(&format!("address {}", second.address));
    }
    let witness: Arc<Witness> = Arc::default();
    let desks = [0, 1].map(|who| {
        // The same home, with a Codex profile apart from the worker's.
        let desk = Desk::new(&team, members[who].with_another_profile());
        let witness = witness.clone();
        desk.model
            .improvise(move |request| witness.next_step(request));
        desk
    });
    let wires: Vec<_> = members
        .iter()
        .map(|person| person.through(Wire::balancing(&[&team.address, &second.address])))
        .collect();
    let mut replicas = [team, second];
    keep_folders(&mut database, &mut replicas, true);
    println!(
        "The homes and logs are in {:?} and {:?}, and the database in {:?}.",
        replicas[0].root,
        replicas[1].root,
        database.folder.path()
    );
    for person in &mut members {
        let witness = witness.clone();
        person
            .model
            .improvise(move |request| witness.next_step(request));
        person
            .variables
            .push(("RELAY_LOG".into(), "info,relay_worker=debug".into()));
        person.start_daemon();
    }

    let mut faults = Faults::new(StdRng::seed_from_u64(seed));
    let mut people = People::new(&members, StdRng::seed_from_u64(!seed), witness.clone());
    let by_hand = std::thread::spawn({
        let witness = witness.clone();
        move || desks::run(desks, StdRng::seed_from_u64(seed.rotate_left(32)), &witness)
    });
    let began = Instant::now();
    let mut progress = (0, Instant::now());
    while people.handoffs < handoffs && progress.1.elapsed() < PATIENCE && began.elapsed() < longest
    {
        faults.tick(&mut replicas, &mut members, &wires, true);
        people.tick(true);
        if people.handoffs > progress.0 {
            if people.handoffs / 100 > progress.0 / 100 {
                let seconds = began.elapsed().as_secs();
                println!("{} handoffs after {seconds} s", people.handoffs);
            }
            progress = (people.handoffs, Instant::now());
        }
        std::thread::sleep(Duration::from_millis(200));
    }

    witness.ending.store(true, Relaxed);
    let is_salvaging = |person: &crate::Person| {
        let journals = std::fs::read_dir(person.worker_dir().join("journals"));
        journals.is_ok_and(|mut journals| journals.next().is_some())
    };
    crate::wait::within(PATIENCE, || {
        let is_calm = faults.tick(&mut replicas, &mut members, &wires, false);
        people.tick(false)
            && is_calm
            && !members.iter().any(is_salvaging)
            && by_hand.is_finished()
            && Verdict::unpurged(&replicas[0], &witness) == 0
            && Verdict::prompts_lost_or_repeated(&replicas[0], &witness) == 0
    });
    by_hand.join().unwrap();
    let mut verdict = Verdict::reach(&replicas[0], &members, &witness);
    verdict.errors = Verdict::errors(&replicas, &members);
    verdict.handoffs = people.handoffs;
    verdict.faults = faults.counts;
    verdict.seconds = began.elapsed().as_secs();
    verdict.crashes = faults.unexpected_exits;
    keep_folders(&mut database, &mut replicas, !verdict.holds());
    // Before their wires and their coordinator.
    drop(members);
    verdict
}

fn keep_folders(database: &mut ExternalDatabase, replicas: &mut [Team], keep: bool) {
    database.folder.disable_cleanup(keep);
    replicas.iter_mut().for_each(|team| team.keep_folder(keep));
}

impl Witness {
    /// Each command writes a file of its own and a line of the log. Every few steps the login
    /// reaches its limit.
    fn next_step(&self, request: &str) -> Step {
        if request.contains(people::THROWAWAY) {
            return match request.contains("thrown: away") {
                true => Step::done(),
                false => Step::shell("date >> log.txt; printf 'thrown%s away' :"),
            };
        }
        // No command's own text has this.
        let marks: Vec<_> = request
            .split("wrote: ")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('.')?.0))
            .filter(|mark| mark.chars().all(char::is_alphanumeric))
            .collect();
        self.written
            .lock()
            .unwrap()
            .extend(marks.iter().map(ToString::to_string));
        let number = self.commands.fetch_add(1, Relaxed);
        if !marks.is_empty() && (self.ending.load(Relaxed) || request.contains(people::FINISH)) {
            return Step::done();
        }
        if number % 5 >= 3 {
            return Step::Limit(Some(2));
        }
        // A slow one now and then, so that there are live checkpoints, and commands for a fault to
        // cut short.
        let pause = if number.is_multiple_of(7) { "2.5" } else { "0" };
        Step::shell(&format!(
            "mkdir -p marks; echo m{number} > marks/m{number}; echo m{number} >> log.txt; sleep \
             {pause}; printf 'wrote%s m{number}.' :"
        ))
    }
}
