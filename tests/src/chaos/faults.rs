//! The faults. Each ends by itself, and touches only processes that this run started.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use nix::sys::signal::Signal;
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

use crate::{Person, Team, Wire};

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

pub struct Faults {
    random: StdRng,
    next_at: Instant,
    /// Each with whom it struck (`None` for the coordinator), and when it ends.
    active: Vec<(Fault, Option<usize>, Instant)>,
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
        team: &mut Team,
        people: &mut [Person],
        wires: &[Wire],
        more: bool,
    ) -> bool {
        for (fault, who, _) in self
            .active
            .extract_if(.., |(_, _, until)| *until <= Instant::now())
        {
            match (fault, who) {
                (KillWorker | TerminateWorker, Some(who)) => {
                    people[who].daemon.take().unwrap().kill();
                    people[who].launch_daemon();
                }
                (FreezeWorker, Some(who)) => {
                    people[who].daemon.as_mut().unwrap().signal(Signal::SIGCONT)
                }
                (CutLink, Some(who)) => wires[who].mend(),
                (KillCoordinator, _) => team.start_coordinator(),
                (FreezeCoordinator, _) => team.coordinator().signal(Signal::SIGCONT),
                _ => {}
            }
        }
        for (who, person) in people.iter_mut().enumerate() {
            if !self.is_struck(Some(who))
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
            self.strike(team, people, wires);
        }
        self.active.is_empty()
    }

    fn strike(&mut self, team: &mut Team, people: &mut [Person], wires: &[Wire]) {
        let fault = WEIGHTS
            .choose_weighted(&mut self.random, |(_, weight)| *weight)
            .unwrap()
            .0;
        let victim = self.random.random_range(0..people.len());
        let who = (fault < KillCoordinator).then_some(victim);
        // Either side of the lease's term, for a worker.
        let length = Duration::from_millis(
            self.random
                .random_range(200..if who.is_some() { 9000 } else { 3000 }),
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

    fn is_struck(&self, who: Option<usize>) -> bool {
        self.active.iter().any(|(_, struck, _)| *struck == who)
    }
}
