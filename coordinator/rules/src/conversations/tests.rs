use super::{
    commands::Placement,
    release::{ReleasedFiles, RunEnd},
    scheduling::Silence,
    test_world::{ALEX, KIM, POLICY, SAM, World, head, saved},
};
use crate::{
    events::{LeaseState, StopReason, TaskState},
    refusal::ErrorReason,
};

const AT_LIMIT: RunEnd = RunEnd::Stopped(StopReason::UsageLimit);
const AS_ASKED: RunEnd = RunEnd::Stopped(StopReason::Requested);

fn disk_full() -> ReleasedFiles {
    ReleasedFiles::Failed("disk full".into())
}

#[test]
fn only_a_passing_check_of_the_final_tree_completes_a_task() {
    let finish = |check: Option<(&str, i32, u8)>, tree: u8| {
        let mut world = World::new("make test");
        if let Some((command, code, on)) = check {
            world.report_check(command, code, head(on));
        }
        world.release(RunEnd::Finished, saved(tree)) == TaskState::Completed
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
    world.send(ALEX, Placement::default()).unwrap();
    assert_eq!(world.release(RunEnd::Finished, saved(1)), TaskState::Queued);
    let mut world = World::new("");
    assert_eq!(
        world.release(RunEnd::Finished, disk_full()),
        TaskState::Checkpointed
    );
    assert_eq!(
        world.conversation.task.reason(),
        Some(StopReason::CheckpointFailed)
    );
}

#[test]
fn failed_checks_are_counted_across_a_handoff() {
    let mut world = World::new("make test");
    world.report_check("make test", 1, head(1));
    world.release(AT_LIMIT, saved(1));
    world.take_over(SAM, Placement::default()).unwrap();
    world.advance();
    assert_eq!(world.conversation.lease.unwrap().check_retries, 1);
}

#[test]
fn a_handoff_of_a_running_task_waits_for_the_stop() {
    let mut world = World::new("");
    world.hand_off("sam").unwrap();
    assert_eq!(world.conversation.task.state(), TaskState::Pausing);
    assert!(world.conversation.offers.is_empty());
    assert_eq!(
        world.clone().release(AS_ASKED, disk_full()),
        TaskState::Checkpointed
    );
    assert_eq!(
        world.clone().release(RunEnd::Finished, saved(1)),
        TaskState::Completed
    );
    assert_eq!(world.release(AS_ASKED, saved(1)), TaskState::HandoffPending);
    let terms = &world.conversation.offers[0].terms;
    assert_eq!(terms.commit, head(1).commit);
    assert_eq!(terms.context_version, world.conversation.context_version);
}

#[test]
fn nobody_starts_work_on_anothers_worker() {
    let mut world = World::new("");
    world.release(AT_LIMIT, saved(1));
    let kims = Placement {
        worker: "kim-laptop",
        ..Default::default()
    };
    assert_eq!(
        world.by(ALEX, |conversation, alex, team| conversation
            .resume(alex, team, kims, None)),
        Err(ErrorReason::NotOwner)
    );
    assert_eq!(world.take_over(SAM, kims), Err(ErrorReason::NotOwner));
    world.hand_off("sam").unwrap();
    assert_eq!(
        world.accept(SAM, None, kims.worker),
        Err(ErrorReason::NotOwner)
    );
    assert_eq!(world.accept(KIM, None, ""), Err(ErrorReason::Forbidden));
    world
        .by(ALEX, |conversation, alex, _| conversation.cancel(alex))
        .unwrap();
    assert_eq!(world.send(ALEX, kims), Err(ErrorReason::NotOwner));
}

#[test]
fn an_offer_cannot_be_accepted_late_or_on_other_terms() {
    let mut offered = World::new("");
    offered.release(AT_LIMIT, saved(1));
    offered.hand_off("sam").unwrap();
    let read = Some(offered.conversation.offers[0].id);
    let changes: [fn(&mut World); 3] = [
        |world| world.conversation.now += POLICY.offer_term,
        |world| world.conversation.project.setup = Some("x".into()),
        |world| world.send(ALEX, Placement::default()).unwrap(),
    ];
    for change in changes {
        let mut world = offered.clone();
        change(&mut world);
        assert_eq!(world.accept(SAM, read, ""), Err(ErrorReason::WrongState));
    }
    offered.send(KIM, Placement::default()).unwrap();
    assert_eq!(
        offered.accept(SAM, read, ""),
        Ok(()),
        "a suggestion changes nothing that sam agreed to"
    );
}

#[test]
fn silence_unconfirms_a_lease_and_only_a_takeover_fences_it() {
    let mut world = World::new("");
    let (worker, generation, _) = world.holder();
    world.conversation.now += POLICY.lease_term;
    world
        .conversation
        .advance(&world.team, &POLICY, Silence::Excused);
    assert_eq!(
        world.conversation.lease_state(),
        LeaseState::Held,
        "the silence may have been the coordinator's own"
    );
    world.advance();
    assert_eq!(world.conversation.lease_state(), LeaseState::Unconfirmed);
    assert_eq!(world.conversation.task.state(), TaskState::Running);

    let mut returned = world.conversation.clone();
    returned.renew(worker, generation, &POLICY).unwrap();
    assert_eq!(returned.lease_state(), LeaseState::Held);

    world.take_over(SAM, Placement::default()).unwrap();
    let refusal = world
        .conversation
        .renew(worker, generation, &POLICY)
        .unwrap_err();
    assert_eq!(refusal.reason, ErrorReason::Fenced);
    world.advance();
    assert_eq!(world.conversation.generation(), generation.next());
}

#[test]
fn a_bare_name_means_ones_own_worker_first_and_is_otherwise_unique() {
    let World { mut team, .. } = World::new("");
    team.workers[SAM].name = "laptop".into();
    team.workers[KIM].name = "laptop".into();
    let owner = |who: usize, written| {
        team.find_worker(&team.members[who].person, written)
            .map(|worker| worker.owner.name.as_str())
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
