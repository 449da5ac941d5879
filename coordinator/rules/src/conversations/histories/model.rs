//! What the rules should do, written again over plain numbers: no events, contexts, names or
//! refusals.

use crate::{
    conversations::{commands::UnsavedFiles, release::RunEnd},
    events::{StopReason, TaskState, TaskState::*},
};

/// Whose each worker is. Person 0 is a maintainer, and has two.
pub const OWNERS: [usize; 4] = [0, 1, 2, 0];
pub const LEASE_TERM: u64 = 120;
const OFFER_TERM: u64 = 3600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum To {
    Team,
    Person(usize),
    Worker(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Act {
    Send,
    Pause,
    Cancel,
    Resume,
    HandOff(To),
    Withdraw,
    Accept,
    Decline,
    TakeOver,
}

#[derive(Clone, Copy, Debug)]
pub enum Write {
    /// With how far its number is past the last stored one.
    Event(i64),
    Deliver,
    Check {
        passes: bool,
        tree: u8,
    },
    Live(u8),
    Renew,
    /// `tree` is `None` if the checkpoint failed.
    Release {
        end: RunEnd,
        tree: Option<u8>,
        unsent: i64,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Person {
        who: usize,
        act: Act,
        worker: usize,
        unsaved_files: UnsavedFiles,
    },
    Worker {
        worker: usize,
        generation: i64,
        write: Write,
    },
    /// Seconds pass, and the scheduler looks.
    Tick(u64),
    Usable(usize, bool),
    Online(usize, bool),
    Viewer(usize, bool),
    Check(u8),
}

#[derive(Clone, Debug)]
pub struct Lease {
    pub worker: usize,
    pub unconfirmed: bool,
    pub stored: i64,
    pub check: u8,
    until: u64,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub state: TaskState,
    /// Its owner is the driver.
    pub worker: usize,
    pub generation: i64,
    pub lease: Option<Lease>,
    pub head: u8,
    pub offered: Vec<usize>,
    now: u64,
    first_tree: u8,
    pending_prompt: bool,
    cancelling: bool,
    next: Option<To>,
    offers_until: u64,
    /// The project's check, and the one that the yes or the offers were for.
    check: u8,
    agreed_check: u8,
    passed: Option<(u8, u8)>,
    stranded: Option<usize>,
    usable: [bool; 4],
    online: [bool; 4],
    viewer: [bool; 3],
}

impl Model {
    /// As `World::new` leaves things.
    pub fn new() -> Self {
        Self {
            state: Running,
            worker: 0,
            generation: 1,
            lease: Some(Lease {
                worker: 0,
                unconfirmed: false,
                stored: 1,
                check: 0,
                until: LEASE_TERM,
            }),
            head: 0,
            offered: Vec::new(),
            now: 0,
            first_tree: 0,
            pending_prompt: false,
            cancelling: false,
            next: None,
            offers_until: 0,
            check: 0,
            agreed_check: 0,
            passed: None,
            stranded: None,
            usable: [true; 4],
            online: [true; 4],
            viewer: [false; 3],
        }
    }

    pub fn driver(&self) -> usize {
        OWNERS[self.worker]
    }

    /// Whether the step is allowed. If it is not, nothing changes.
    pub fn step(&mut self, step: Step) -> bool {
        let mut next = self.clone();
        let allowed = match step {
            Step::Person {
                who,
                act,
                worker,
                unsaved_files,
            } => next.act(who, act, worker, unsaved_files).is_some(),
            Step::Worker {
                worker,
                generation,
                write,
            } => next.write(worker, generation, write).is_some(),
            other => {
                next.change(other);
                true
            }
        };
        if allowed {
            *self = next;
        }
        allowed
    }

    fn change(&mut self, step: Step) {
        match step {
            Step::Tick(seconds) => self.tick(seconds),
            Step::Usable(worker, usable) => self.usable[worker] = usable,
            Step::Online(worker, online) => self.online[worker] = online,
            Step::Viewer(who, viewer) => self.viewer[who] = viewer,
            Step::Check(check) => self.check = check,
            Step::Person { .. } | Step::Worker { .. } => {}
        }
    }

    fn act(
        &mut self,
        who: usize,
        act: Act,
        worker: usize,
        unsaved_files: UnsavedFiles,
    ) -> Option<()> {
        let drives = who == self.driver();
        let finished = self.state.is_finished();
        let leave_files = unsaved_files == UnsavedFiles::LeaveBehind;
        let files_follow =
            |to: Option<usize>| leave_files || self.stranded.is_none() || self.stranded == to;
        let may_run = OWNERS[worker] == who && self.can_run(worker);
        require(!self.viewer[who] || matches!(act, Act::Pause | Act::Cancel | Act::Decline))?;
        match act {
            Act::Send if finished => {
                require(may_run && files_follow(Some(worker)))?;
                self.first_tree = self.head;
                self.pending_prompt = true;
                self.queue(worker);
            }
            Act::Send if drives => {
                require(!self.cancelling && worker == self.worker)?;
                self.pending_prompt = true;
                self.reoffer();
            }
            Act::Send => {}
            Act::Pause => {
                require((drives || who == 0) && matches!(self.state, Queued | Running | Pausing))?;
                self.stop();
            }
            Act::Cancel => {
                require((drives || who == 0) && !finished)?;
                self.cancelling = self.lease.is_some();
                self.rest(if self.cancelling { Pausing } else { Cancelled });
            }
            Act::Resume => {
                require(
                    drives && self.state == Checkpointed && may_run && files_follow(Some(worker)),
                )?;
                self.queue(worker);
            }
            Act::HandOff(to) => {
                require(drives && !finished && !self.cancelling)?;
                require(match to {
                    To::Worker(other) => {
                        other != self.worker && self.can_run(other) && files_follow(Some(other))
                    }
                    _ => !self.asked(to).is_empty() && files_follow(None),
                })?;
                self.stop();
                if self.lease.is_some() {
                    self.next = Some(to)
                } else {
                    self.hand_off(to)
                }
            }
            Act::Withdraw => {
                require(drives && self.next.is_some())?;
                self.rest(if self.lease.is_some() {
                    Pausing
                } else {
                    Checkpointed
                });
            }
            Act::Accept => {
                let stands = self.now < self.offers_until
                    && self.agreed_check == self.check
                    && !self.viewer[self.driver()];
                require(self.offered.contains(&who) && stands && may_run)?;
                self.queue(worker);
            }
            Act::Decline => {
                require(self.offered.contains(&who))?;
                self.keep_offers(|other| other != who);
            }
            Act::TakeOver => {
                require(!finished && self.lease.as_ref().is_none_or(|lease| lease.unconfirmed))?;
                require(may_run && files_follow(Some(worker)))?;
                self.lease = None;
                self.cancelling = false;
                self.queue(worker);
            }
        }
        Some(())
    }

    fn write(&mut self, worker: usize, generation: i64, write: Write) -> Option<()> {
        let lease = self
            .lease
            .as_mut()
            .filter(|lease| lease.worker == worker && generation == self.generation)?;
        match write {
            Write::Event(ahead) => {
                require(ahead <= 1)?;
                lease.stored += ahead.max(0);
            }
            Write::Deliver => {
                lease.stored += 1;
                self.pending_prompt = false;
            }
            Write::Check { passes, tree } => {
                lease.stored += 1;
                self.passed = passes.then_some((lease.check, tree));
            }
            Write::Live(tree) => {
                self.head = tree;
                self.stranded = None;
            }
            Write::Renew => {
                lease.unconfirmed = false;
                lease.until = self.now + LEASE_TERM;
            }
            Write::Release { end, tree, unsent } => {
                require(unsent == 0)?;
                let check = self.lease.take()?.check;
                self.head = tree.unwrap_or(self.head);
                self.stranded = tree.is_none().then_some(worker);
                let is_checked =
                    self.head == self.first_tree || self.passed == Some((check, self.head));
                let turn_ended = matches!(
                    end,
                    RunEnd::Finished | RunEnd::Stopped(StopReason::CheckFailed)
                );
                let next = self.next;
                let state = match end {
                    _ if std::mem::take(&mut self.cancelling) => Cancelled,
                    _ if turn_ended && self.pending_prompt && self.state == Running => Queued,
                    _ if self.pending_prompt => Checkpointed,
                    RunEnd::Stopped(StopReason::CheckFailed) => Failed,
                    RunEnd::Finished if tree.is_some() && is_checked => Completed,
                    _ => Checkpointed,
                };
                self.rest(state);
                self.agreed_check = check;
                if let Some(to) = next.filter(|_| state == Checkpointed && tree.is_some()) {
                    self.hand_off(to);
                }
            }
        }
        Some(())
    }

    fn tick(&mut self, seconds: u64) {
        self.now += seconds;
        if let Some(lease) = &mut self.lease {
            lease.unconfirmed |= lease.until <= self.now;
        }
        let viewer = self.viewer;
        let stand = self.now < self.offers_until && !self.viewer[self.driver()];
        self.keep_offers(|who| stand && !viewer[who]);
        if self.agreed_check != self.check {
            self.reoffer();
        }
        if !self.can_run(self.worker) || (self.state == Queued && self.agreed_check != self.check) {
            self.stop();
        } else if self.state == Queued && self.online[self.worker] {
            self.state = Running;
            self.generation += 1;
            let until = self.now + LEASE_TERM;
            self.lease = Some(Lease {
                worker: self.worker,
                unconfirmed: false,
                stored: 0,
                check: self.check,
                until,
            });
            self.stranded.take_if(|on| *on != self.worker);
        }
    }

    fn can_run(&self, worker: usize) -> bool {
        self.usable[worker] && !self.viewer[OWNERS[worker]]
    }

    fn asked(&self, to: To) -> Vec<usize> {
        let is_asked = |who: usize| match to {
            To::Team => true,
            To::Person(person) => person == who,
            To::Worker(worker) => OWNERS[worker] == who,
        };
        (0..3)
            .filter(|&who| who != self.driver() && !self.viewer[who] && is_asked(who))
            .collect()
    }

    fn hand_off(&mut self, to: To) {
        if let To::Worker(own) = to
            && OWNERS[own] == self.driver()
            && !self.viewer[self.driver()]
        {
            return self.queue(own);
        }
        self.state = HandoffPending;
        self.next = Some(to);
        self.offered = self.asked(to);
        self.offers_until = self.now + OFFER_TERM;
        self.reoffer();
    }

    fn reoffer(&mut self) {
        if self.state == HandoffPending {
            let viewer = self.viewer;
            self.agreed_check = self.check;
            self.keep_offers(|who| !viewer[who]);
        }
    }

    fn keep_offers(&mut self, keep: impl Fn(usize) -> bool) {
        self.offered.retain(|who| keep(*who));
        if self.state == HandoffPending && self.offered.is_empty() {
            self.rest(Checkpointed);
        }
    }

    fn queue(&mut self, worker: usize) {
        self.rest(Queued);
        self.worker = worker;
        self.agreed_check = self.check;
    }

    fn stop(&mut self) {
        self.state = match self.state {
            Running => Pausing,
            Queued => Checkpointed,
            other => other,
        };
    }

    fn rest(&mut self, state: TaskState) {
        self.state = state;
        self.next = None;
        self.offered.clear();
    }
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}
