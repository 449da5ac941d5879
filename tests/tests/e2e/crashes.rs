//! Each daemon is killed between each pair of steps of a checkpoint and of a handoff.

use std::{fs, path::PathBuf};

use relay_tests::*;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
enum During {
    /// The agent writes a file, and a live checkpoint is taken.
    Work,
    /// The driver hands off: the agent is stopped, its files are saved, and the offer is fetched
    /// ahead.
    Handoff,
    /// The teammate accepts, and their agent starts.
    Acceptance,
}

#[derive(Clone, Copy, Debug)]
enum Victim {
    Coordinator,
    Sender,
    Receiver,
}

use During::*;
use Victim::*;

/// The first of the two drives, and the other is next.
struct Relay {
    people: [Person; 2],
    team: Team,
    id: String,
}

impl Relay {
    fn run(points: &[(Victim, During, &str)]) {
        let (team, alex) = Team::with_project(&[], "");
        let sam = team.member(&alex, "sam").online();
        let alex = alex.online();
        let id = alex.start("Work.", []);
        alex.model.request(0);
        let mut relay = Self {
            people: [alex, sam],
            team,
            id,
        };
        let mut log = String::new();
        for (round, &(victim, during, point)) in points.iter().enumerate() {
            println!("{victim:?} dies at {point}, during {during:?}");
            for phase in [Work, Handoff, Acceptance] {
                let armed = (phase == during).then(|| relay.crash_file(victim));
                armed
                    .iter()
                    .for_each(|file| fs::write(file, point).unwrap());
                // A worker that sees the offer restores ahead, and leaves the lease nothing to do.
                if point == "lease.restoring" && phase == Handoff {
                    drop(relay.people[1].daemon.take());
                }
                relay.play(phase, round, armed);
                if phase == Handoff {
                    let written =
                        fs::read_to_string(relay.people[0].workspace(&relay.id).join("log"))
                            .unwrap();
                    // A worker that is killed may take the command with it, before it has written.
                    assert!(
                        written == format!("{log}{round}\n")
                            || (written == log && point == "events.acknowledged"),
                        "{written}"
                    );
                    log = written;
                }
            }
            assert_eq!(
                fs::read_to_string(relay.people[1].workspace(&relay.id).join("log")).unwrap(),
                log,
                "after {point}"
            );
            relay.people.reverse();
        }
        relay.people[0].model.add([Step::done()]);
        let shown = relay.people[0].wait(&relay.id, "completed");
        assert_eq!(
            (
                relay.people[0].file(&relay.id, "log", &[]),
                &shown["salvage"]
            ),
            (log, &serde_json::json!([]))
        );
        assert_eq!(
            relay.people[0].events(&relay.id, "handoff").len(),
            points.len()
        );
        ledger::assert_sound(&relay.team);
    }

    fn play(&mut self, phase: During, round: usize, armed: Option<PathBuf>) {
        let id = self.id.clone();
        let asked = self.people.each_ref().map(|person| person.model.count());
        match phase {
            Work => self.people[0]
                .model
                .add([Step::shell(&format!("echo {round} >> log"))]),
            Handoff => drop(self.people[0].ctl(&["handoff", &id, "--to", &self.people[1].name])),
            Acceptance => drop(self.people[1].ctl(&["accept", &id])),
        }
        if phase == Acceptance && self.people[1].daemon.is_none() {
            self.people[1].launch_daemon();
        }
        if let Some(file) = armed {
            until("the crash", || !file.exists());
            until("a daemon to have died", || self.revive());
        }
        // Whoever was told of an error does what `show` offers next.
        let [sender, receiver] = &self.people;
        sender.once(&id, |shown: &Value| {
            match (phase, shown["state"].as_str().unwrap()) {
                (Work, state) => return state == "checkpointed" || sender.model.count() > asked[0],
                (Handoff, "handoff_pending") => return true,
                (Handoff, "running" | "checkpointed") => {
                    drop(sender.ctl(&["handoff", &id, "--to", &receiver.name]))
                }
                (Acceptance, "handoff_pending") => drop(receiver.ctl(&["accept", &id])),
                (Acceptance, "checkpointed") => drop(receiver.ctl(&["resume", &id])),
                (Acceptance, "running") => return receiver.model.count() > asked[1],
                _ => {}
            }
            false
        });
    }

    fn crash_file(&self, victim: Victim) -> PathBuf {
        match victim {
            Coordinator => self.team.crash_file(),
            Sender => self.people[0].crash_file(),
            Receiver => self.people[1].crash_file(),
        }
    }

    fn revive(&mut self) -> bool {
        if self.team.coordinator().has_ended() {
            self.team.start_coordinator();
            return true;
        }
        let dead = self.people.iter_mut().find_map(|person| {
            person
                .daemon
                .as_mut()
                .unwrap()
                .has_ended()
                .then_some(person)
        });
        dead.map(Person::start_daemon).is_some()
    }
}

#[test]
fn the_coordinator_is_killed_between_each_pair_of_steps() {
    let steps = [
        (Work, "events.written"),
        (Work, "events.committed"),
        (Work, "snapshot.written"),
        (Work, "snapshot.committed"),
        (Handoff, "steer.written"),
        (Handoff, "steer.committed"),
        (Handoff, "pack.chunk_stored"),
        (Handoff, "pack.verified"),
        (Handoff, "release.written"),
        (Handoff, "release.committed"),
        (Handoff, "pack.chunk_read"),
        (Acceptance, "steer.written"),
        (Acceptance, "steer.committed"),
        (Acceptance, "advance.written"),
        (Acceptance, "advance.committed"),
    ];
    Relay::run(&steps.map(|(during, point)| (Coordinator, during, point)));
}

#[test]
fn a_worker_is_killed_between_each_pair_of_steps() {
    Relay::run(&[
        (Sender, Work, "live.packed"),
        (Sender, Work, "live.uploaded"),
        (Sender, Work, "live.saved"),
        (Sender, Work, "events.acknowledged"),
        (Sender, Handoff, "lease.stopped"),
        (Sender, Handoff, "lease.confirmed"),
        (Sender, Handoff, "lease.scanned"),
        (Sender, Handoff, "final.packed"),
        (Sender, Handoff, "final.uploaded"),
        (Sender, Handoff, "lease.released"),
        (Sender, Handoff, "lease.noted"),
        (Receiver, Handoff, "fetch.downloaded"),
        (Receiver, Handoff, "fetch.admitted"),
        (Receiver, Handoff, "ahead.restoring"),
        (Receiver, Acceptance, "lease.ordered"),
        (Receiver, Acceptance, "lease.restoring"),
        (Receiver, Acceptance, "lease.restored"),
    ]);
}
