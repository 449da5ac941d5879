use std::time::Duration;

use relay_proto::{
    Refusal,
    ids::{AccountId, CommitId, ConversationId, Generation, ProjectId, TreeId, WorkerId},
    v1::{self, CommandOrigin, ErrorReason, LeaseState, Role, StopReason, TaskState, event::Kind},
};
use time::OffsetDateTime;

use super::*;

pub const POLICY: Policy = Policy {
    lease_term: Duration::from_mins(2),
    offer_term: Duration::from_hours(1),
    approval_term: Duration::from_mins(10),
    check_retries: 2,
    max_prompt_bytes: 1 << 20,
};
const ALEX: usize = 0;
const SAM: usize = 1;
const KIM: usize = 2;

/// alex (a maintainer), sam and kim, each with one worker online, and a task running on alex's.
#[derive(Clone, Debug)]
pub struct World {
    pub it: Conversation,
    pub team: Team,
}

pub fn head(number: u8) -> Head {
    let id = git2::Oid::from_bytes(&[number; 20]).unwrap();
    Head {
        commit: CommitId(id),
        tree: TreeId(id),
    }
}

impl World {
    pub fn new(check: &str) -> Self {
        let person = |name: &str| Person {
            id: AccountId::random(),
            name: name.into(),
        };
        let members: Vec<_> = [
            ("alex", Role::Maintainer),
            ("sam", Role::Member),
            ("kim", Role::Member),
        ]
        .map(|(name, role)| Member {
            person: person(name),
            role,
            opted_in: true,
        })
        .into();
        let worker = |member: &Member| {
            let is = WorkerRef {
                id: WorkerId::random(),
                name: format!("{}-laptop", member.person.name),
                owner: member.person.clone(),
            };
            Worker {
                is,
                granted: true,
                opted_out: false,
                suspended: false,
                organization: false,
                budget: None,
                online: true,
                busy: false,
                limited: false,
            }
        };
        let team = Team {
            project: "toolkit".into(),
            workers: members.iter().map(worker).collect(),
            members,
        };
        let project = Project {
            id: ProjectId::random(),
            name: "toolkit".into(),
            check: input::command(check).unwrap(),
            setup: None,
            at_limit: None,
        };
        let opening = Opening {
            id: ConversationId::random(),
            project,
            base: head(0),
            check: "",
            now: OffsetDateTime::UNIX_EPOCH,
        };
        let it = Conversation::open(
            opening,
            ("Work.", ""),
            None,
            &team.members[ALEX],
            &team,
            &POLICY,
        )
        .unwrap();
        let mut world = Self { it, team };
        world.advance();
        world.report(Kind::PromptDelivered(v1::PromptDelivered { prompt_seq: 1 }));
        world
    }

    /// Applies a rule as the scheduler does: a refusal leaves nothing behind.
    pub fn by(
        &mut self,
        who: usize,
        rule: impl FnOnce(&mut Conversation, &Member, &Team) -> Result<(), Refusal>,
    ) -> Result<(), ErrorReason> {
        let mut next = self.it.clone();
        next.changes.context = None;
        rule(&mut next, &self.team.members[who], &self.team).map_err(|refusal| refusal.reason)?;
        self.it = next;
        self.stand_in_for_cover();
        Ok(())
    }

    /// Asks everyone with a worker at once, and rests the task when no offer is left.
    pub fn stand_in_for_cover(&mut self) {
        let (is_new, it) = (std::mem::take(&mut self.it.changes.opens_gap), &mut self.it);
        if is_new && it.task.next == Some(Next::Team) {
            for person in it.recipients(&self.team, Next::Team) {
                it.make_offer(None, person, None, it.now + POLICY.offer_term);
            }
        }
        if it.task.state == TaskState::HandoffPending && it.offers.is_empty() {
            it.enter(TaskState::Checkpointed, None);
        }
    }

    pub fn advance(&mut self) {
        self.it.changes.context = None;
        self.it.advance(&self.team, &POLICY, true);
        self.stand_in_for_cover();
    }

    fn holder(&self) -> (WorkerId, Generation, i64) {
        let lease = self.it.lease.as_ref().unwrap();
        (lease.worker.id, lease.generation, lease.acknowledged)
    }

    fn report(&mut self, kind: Kind) {
        let (worker, generation, stored) = self.holder();
        self.it
            .report(
                worker,
                generation,
                vec![v1::Event {
                    seq: stored + 1,
                    kind: Some(kind),
                    ..Default::default()
                }],
                &POLICY,
            )
            .unwrap();
    }

    fn report_check(&mut self, command: &str, exit_code: i32, on: Head) {
        let (command, origin, tree) = (
            command.to_owned(),
            CommandOrigin::Check.into(),
            Some(on.tree.to_string()),
        );
        self.report(Kind::CommandFinished(v1::CommandFinished {
            command,
            origin,
            tree,
            exit_code: Some(exit_code),
            ..Default::default()
        }));
    }

    fn release(&mut self, reason: StopReason, files: Files) -> (TaskState, StopReason) {
        let (worker, generation, last_event) = self.holder();
        self.by(ALEX, |it, _, team| {
            it.release(
                worker,
                generation,
                release(last_event, reason, files),
                team,
                &POLICY,
            )
        })
        .unwrap();
        (self.it.task.state, self.it.task.reason)
    }

    fn hand_off(&mut self, to: &str) -> Result<(), ErrorReason> {
        self.by(ALEX, |it, alex, team| {
            it.hand_off(
                alex,
                team,
                &POLICY,
                Handoff {
                    to,
                    ..Default::default()
                },
            )
        })
    }

    fn send(&mut self, who: usize) {
        self.by(who, |it, caller, team| {
            it.send(caller, team, &POLICY, "More.", Placement::default())
                .map(drop)
        })
        .unwrap();
    }
}

pub fn release(last_event: i64, reason: StopReason, files: Files) -> Release {
    Release {
        last_event,
        confirmation: v1::Confirmation::Subreaper,
        reason,
        detail: String::new(),
        resets_at: None,
        files,
    }
}

pub fn saved(number: u8) -> Files {
    Files::Saved(head(number), Box::default())
}

#[test]
fn only_a_passing_check_of_the_final_tree_completes_a_task() {
    let finish = |check: Option<(&str, i32, u8)>, tree: u8| {
        let mut world = World::new("make test");
        check
            .into_iter()
            .for_each(|(command, code, on)| world.report_check(command, code, head(on)));
        world.release(StopReason::Unspecified, saved(tree)).0 == TaskState::Completed
    };
    assert!(finish(Some(("make test", 0, 1)), 1));
    assert!(finish(None, 0), "unchanged files need no check");
    for check in [
        None,
        Some(("make test", 1, 1)),
        Some(("make test", 0, 2)),
        Some(("true", 0, 1)),
    ] {
        assert!(!finish(check, 1), "{check:?}");
    }
}

#[test]
fn no_task_completes_with_a_prompt_pending_or_its_files_unsaved() {
    let mut world = World::new("");
    world.send(ALEX);
    assert_eq!(
        world.release(StopReason::Unspecified, saved(1)).0,
        TaskState::Queued
    );

    let mut world = World::new("");
    assert_eq!(
        world.release(StopReason::Unspecified, Files::Failed("disk full".into())),
        (TaskState::Checkpointed, StopReason::CheckpointFailed)
    );
}

#[test]
fn a_release_needs_a_confirmation() {
    let mut world = World::new("");
    let (worker, generation, stored) = world.holder();
    let unconfirmed = Release {
        confirmation: v1::Confirmation::Unspecified,
        ..release(stored, StopReason::Requested, saved(1))
    };
    assert_eq!(
        world
            .it
            .release(worker, generation, unconfirmed, &world.team, &POLICY)
            .unwrap_err()
            .reason,
        ErrorReason::Invalid
    );
}

#[test]
fn failed_checks_are_counted_across_a_handoff() {
    let mut world = World::new("make test");
    world.report_check("make test", 1, head(1));
    world.release(StopReason::UsageLimit, saved(1));
    world
        .by(SAM, |it, sam, team| {
            it.take_over(sam, team, Placement::default())
        })
        .unwrap();
    world.advance();
    assert_eq!(world.it.lease.unwrap().check_retries, 1);
}

#[test]
fn a_handoff_of_a_running_task_waits_for_the_stop() {
    let mut world = World::new("");
    world.hand_off("sam").unwrap();
    assert_eq!(
        (world.it.task.state, world.it.offers.len()),
        (TaskState::Pausing, 0)
    );
    assert_eq!(
        world
            .clone()
            .release(StopReason::Requested, Files::Failed("disk full".into()))
            .0,
        TaskState::Checkpointed
    );
    assert_eq!(
        world.clone().release(StopReason::Unspecified, saved(1)).0,
        TaskState::Completed
    );

    assert_eq!(
        world.release(StopReason::Requested, saved(1)).0,
        TaskState::HandoffPending
    );
    assert_eq!(
        (
            world.it.offers[0].terms.commit,
            world.it.offers[0].terms.context_version
        ),
        (head(1).commit, world.it.context_version)
    );
}

#[test]
fn nobody_starts_work_on_anothers_worker() {
    let mut world = World::new("");
    world.release(StopReason::UsageLimit, saved(1));
    let kims = Placement {
        worker: "kim-laptop",
        ..Default::default()
    };
    assert_eq!(
        world.by(ALEX, |it, alex, team| it.resume(alex, team, kims, None)),
        Err(ErrorReason::NotOwner)
    );
    assert_eq!(
        world.by(SAM, |it, sam, team| it.take_over(sam, team, kims)),
        Err(ErrorReason::NotOwner)
    );
    world.hand_off("sam").unwrap();
    assert_eq!(
        world.by(SAM, |it, sam, team| it.accept(sam, team, None, kims.worker)),
        Err(ErrorReason::NotOwner)
    );
    assert_eq!(
        world.by(KIM, |it, kim, team| it.accept(kim, team, None, "")),
        Err(ErrorReason::Forbidden)
    );
    world.by(ALEX, |it, alex, _| it.cancel(alex)).unwrap();
    assert_eq!(
        world.by(ALEX, |it, alex, team| it
            .send(alex, team, &POLICY, "More.", kims)
            .map(drop)),
        Err(ErrorReason::NotOwner)
    );
}

#[test]
fn an_offer_cannot_be_accepted_late_or_on_other_terms() {
    let mut offered = World::new("");
    offered.release(StopReason::UsageLimit, saved(1));
    offered.hand_off("sam").unwrap();
    let read = Some(offered.it.offers[0].id);
    let changes: [fn(&mut World); 3] = [
        |world| world.it.now += POLICY.offer_term,
        |world| world.it.project.setup = Some("x".into()),
        |world| world.send(ALEX),
    ];
    for change in changes {
        let mut world = offered.clone();
        change(&mut world);
        assert_eq!(
            world.by(SAM, |it, sam, team| it.accept(sam, team, read, "")),
            Err(ErrorReason::WrongState)
        );
    }
    offered.send(KIM);
    assert_eq!(
        offered.by(SAM, |it, sam, team| it.accept(sam, team, read, "")),
        Ok(()),
        "a suggestion changes nothing that sam agreed to"
    );
}

#[test]
fn silence_unconfirms_a_lease_and_only_a_takeover_fences_it() {
    let mut world = World::new("");
    let (worker, generation, _) = world.holder();
    world.it.now += POLICY.lease_term;
    world.it.advance(&world.team, &POLICY, false);
    assert_eq!(
        world.it.lease_state(),
        LeaseState::Held,
        "the silence may have been the coordinator's own"
    );
    world.advance();
    assert_eq!(
        (world.it.lease_state(), world.it.task.state),
        (LeaseState::Unconfirmed, TaskState::Running)
    );

    let mut returned = world.clone();
    returned.it.renew(worker, generation, &POLICY).unwrap();
    assert_eq!(returned.it.lease_state(), LeaseState::Held);

    world
        .by(SAM, |it, sam, team| {
            it.take_over(sam, team, Placement::default())
        })
        .unwrap();
    assert_eq!(
        world
            .it
            .renew(worker, generation, &POLICY)
            .unwrap_err()
            .reason,
        ErrorReason::Fenced
    );
    world.advance();
    assert_eq!(world.it.generation(), generation.next());
}

#[test]
fn a_bare_name_means_ones_own_worker_first_and_is_otherwise_unique() {
    let World { mut team, .. } = World::new("");
    team.workers[SAM].is.name = "laptop".into();
    team.workers[KIM].is.name = "laptop".into();
    let owner = |who: usize, written| {
        team.find_worker(&team.members[who].person, written)
            .map(|worker| worker.is.owner.name.as_str())
            .map_err(|refusal| refusal.reason)
    };
    assert_eq!(
        [
            owner(KIM, "laptop"),
            owner(KIM, "sam/laptop"),
            owner(ALEX, "laptop")
        ],
        [Ok("kim"), Ok("sam"), Err(ErrorReason::Ambiguous)]
    );
}
