//! The faults. Each ends by itself, and touches only processes that this run started.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use nix::sys::signal::Signal;
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

use crate::{Person, Team, Wire, wait::until};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    KillWorker,
    TerminateWorker,
    FreezeWorker,
    CutLink,
    SilenceLink,
    KillCoordinator,
    FreezeCoordinator,
    KillPostgres,
}

use Fault::*;
use Victim::*;

const WEIGHTS: [(Fault, u32); 8] = [
    (KillWorker, 6),
    (TerminateWorker, 2),
    (FreezeWorker, 5),
    (CutLink, 5),
    (SilenceLink, 3),
    (KillCoordinator, 2),
    (FreezeCoordinator, 1),
    (KillPostgres, 1),
];

#[derive(Clone, Copy, PartialEq)]
enum Victim {
    Worker(usize),
    Replica(usize),
}

pub struct Faults {
    random: StdRng,
    next_at: Instant,
    /// Each with when it ends.
    active: Vec<(Fault, Victim, Instant)>,
    pub counts: BTreeMap<Fault, u64>,
    pub unexpected_exits: usize,
}

impl Faults {
    pub fn new(random: StdRng) -> Self {
        Self {
            random,
            next_at: Instant::now(),
            active: Vec::new(),
            counts: BTreeMap::new(),
            unexpected_exits: 0,
        }
    }

    /// Ends the faults whose time is up and, if `more`, begins one that is due. Says whether none
    /// is left.
    pub fn tick(
        &mut self,
        replicas: &mut [Team],
        people: &mut [Person],
        wires: &[Wire],
        more: bool,
    ) -> bool {
        for (fault, who, _) in self
            .active
            .extract_if(.., |(_, _, end)| *end <= Instant::now())
        {
            match (fault, who) {
                (KillWorker | TerminateWorker, Worker(who)) => {
                    people[who].daemon.take().unwrap().kill();
                    people[who].launch_daemon();
                }
                (FreezeWorker, Worker(who)) => {
                    people[who].daemon.as_mut().unwrap().signal(Signal::SIGCONT)
                }
                (CutLink, Worker(who)) => wires[who].mend(),
                (KillCoordinator, Replica(which)) => {
                    // A coordinator does not start without it, and here no service tries again.
                    until("Postgres", || replicas[which].sql("SELECT ''").is_ok());
                    replicas[which].start_coordinator();
                }
                (FreezeCoordinator, Replica(which)) => {
                    replicas[which].coordinator().signal(Signal::SIGCONT)
                }
                _ => {}
            }
        }
        for (who, person) in people.iter_mut().enumerate() {
            if !self.is_struck(Worker(who))
                && let Some(status) = person.daemon.as_mut().unwrap().exit_status()
            {
                println!(
                    "{}'s worker ended by itself, with {status}:\n{}",
                    person.name,
                    relay_proto::text::tail(&person.log(), 2000)
                );
                self.unexpected_exits += 1;
                person.launch_daemon();
            }
        }
        if more && self.next_at <= Instant::now() {
            self.strike(replicas, people, wires);
        }
        self.active.is_empty()
    }

    fn strike(&mut self, replicas: &mut [Team], people: &mut [Person], wires: &[Wire]) {
        let fault = WEIGHTS
            .choose_weighted(&mut self.random, |(_, weight)| *weight)
            .unwrap()
            .0;
        let victim = self.random.random_range(0..people.len());
        let which = victim % replicas.len();
        let is_workers = fault < KillCoordinator;
        let who = if is_workers {
            Worker(victim)
        } else {
            Replica(which)
        };
        let team = &mut replicas[which];
        // Either side of the lease's term, for a worker.
        let length = Duration::from_millis(
            self.random
                .random_range(200..if is_workers { 9000 } else { 3000 }),
        );
        self.next_at = Instant::now() + Duration::from_millis(self.random.random_range(200..4000));
        if self.is_struck(who) {
            return;
        }
        let daemon = people[victim].daemon.as_mut().unwrap();
        match fault {
            KillWorker => daemon.signal(Signal::SIGKILL),
            TerminateWorker => daemon.signal(Signal::SIGTERM),
            FreezeWorker => daemon.signal(Signal::SIGSTOP),
            CutLink => wires[victim].cut(),
            SilenceLink => wires[victim].silence(),
            KillCoordinator => team.take_coordinator().kill(),
            FreezeCoordinator => team.coordinator().signal(Signal::SIGSTOP),
            KillPostgres => team.kill_postgres(),
        }
        *self.counts.entry(fault).or_default() += 1;
        self.active.push((fault, who, Instant::now() + length));
    }

    fn is_struck(&self, who: Victim) -> bool {
        self.active.iter().any(|(_, struck, _)| *struck == who)
    }
}
