//! Random histories, played on the rules and on a reference model, with the promises checked after
//! each step.

mod model;
mod play;
mod promises;

use std::collections::HashSet;

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use relay_types::ids::WorkerId;

use self::model::{Act, LEASE_TERM, Model, OWNERS, Step, To, Write};
use super::{commands::UnsavedFiles, release::RunEnd, test_world::World, worker::Worker};
use crate::events::{StopReason, TaskState};

const HISTORIES: u64 = 10_000;
const STEPS: usize = 50;

#[test]
fn ten_thousand_random_histories_keep_the_promises() {
    let mut start = World::new("check 0");
    start.team.workers.push(Worker {
        id: WorkerId::random(),
        name: "alex-work".into(),
        ..start.team.workers[0].clone()
    });
    start.conversation.changes = Default::default();
    let seen: HashSet<_> = (0..HISTORIES)
        .flat_map(|seed| play_history(seed, start.clone()))
        .collect();

    for (from, to) in [
        (TaskState::Queued, TaskState::Running),
        (TaskState::Running, TaskState::Pausing),
        (TaskState::Running, TaskState::Queued),
        (TaskState::Running, TaskState::Completed),
        (TaskState::Running, TaskState::Failed),
        (TaskState::Pausing, TaskState::HandoffPending),
        (TaskState::Pausing, TaskState::Cancelled),
        (TaskState::Pausing, TaskState::Queued),
        (TaskState::HandoffPending, TaskState::Queued),
        (TaskState::HandoffPending, TaskState::Checkpointed),
        (TaskState::Completed, TaskState::Queued),
    ] {
        assert!(
            seen.contains(&(from, to)),
            "no history went from {from} to {to}"
        );
    }
}

/// Returns each change of state that it saw.
fn play_history(seed: u64, mut world: World) -> HashSet<(TaskState, TaskState)> {
    let mut random = StdRng::seed_from_u64(seed);
    let mut model = Model::new();
    let mut history = Vec::new();
    let mut consent = None;
    let mut seen = HashSet::new();
    for _ in 0..STEPS {
        let step = choose(&mut random, &model);
        let before = world.conversation.clone();
        history.push(step);
        let outcome = play::play(&mut world, &model, step).inspect(|()| world.stand_in_for_cover());
        let fault = match (outcome.is_ok(), model.step(step)) {
            (true, true) => promises::compare(&world, &model)
                .and_then(|()| promises::check(&before, &world, step, &mut consent))
                .err(),
            (false, false) => None,
            _ => Some("the rules and the model differ on whether it is allowed"),
        };
        assert!(
            fault.is_none(),
            "seed {seed}: {fault:?}, after {outcome:?}\n{history:#?}\n{model:?}\n{:?}",
            world.conversation.task
        );
        if outcome.is_err() {
            world.conversation = before;
            continue;
        }
        seen.insert((before.task.state(), world.conversation.task.state()));
        world.conversation.changes = Default::default();
    }
    seen
}

/// Mostly what the right person or worker might do next, so that histories get far.
fn choose(random: &mut StdRng, model: &Model) -> Step {
    let person = random.random_range(0..3);
    let worker = random.random_range(0..4);
    let tree = random.random_range(0..3);
    match random.random_range(0..100) {
        0..35 if model.lease.is_some() || random.random_ratio(1, 5) => {
            choose_write(random, model, worker, tree)
        }
        0..70 => choose_act(random, model, person, worker),
        70..91 => Step::Tick(*[1, 1, 1, 60, LEASE_TERM, 3600].choose(random).unwrap()),
        91..94 => Step::Usable(worker, random.random()),
        94..96 => Step::Online(worker, random.random()),
        96..98 => Step::Viewer(random.random_range(1..3), random.random()),
        _ => Step::Check(tree),
    }
}

fn choose_write(random: &mut StdRng, model: &Model, any_worker: usize, tree: u8) -> Step {
    let ends = [
        RunEnd::Finished,
        RunEnd::Finished,
        RunEnd::Stopped(StopReason::UsageLimit),
        RunEnd::Stopped(StopReason::CheckFailed),
    ];
    let end = *ends.choose(random).unwrap();
    let writes = [
        Write::Event(random.random_range(0..3)),
        Write::Deliver,
        Write::Deliver,
        Write::Check {
            passes: random.random_ratio(3, 4),
            tree,
        },
        Write::Live(tree),
        Write::Renew,
        Write::Release {
            end,
            tree: Some(tree),
            unsent: 0,
        },
        Write::Release {
            end,
            tree: random.random::<bool>().then_some(tree),
            unsent: random.random_range(0..2),
        },
    ];
    Step::Worker {
        worker: if random.random_ratio(1, 8) {
            any_worker
        } else {
            model.worker
        },
        generation: model.generation - i64::from(random.random_ratio(1, 8)),
        write: *writes.choose(random).unwrap(),
    }
}

fn choose_act(random: &mut StdRng, model: &Model, person: usize, worker: usize) -> Step {
    let to = *[To::Team, To::Person(person), To::Worker(worker)]
        .choose(random)
        .unwrap();
    let acts = [
        Act::Send,
        Act::Pause,
        Act::Resume,
        Act::HandOff(to),
        Act::HandOff(to),
        Act::Withdraw,
        Act::Accept,
        Act::Accept,
        Act::Decline,
        Act::TakeOver,
    ];
    let act = if random.random_ratio(1, 25) {
        Act::Cancel
    } else {
        *acts.choose(random).unwrap()
    };
    let is_drivers =
        !matches!(act, Act::Accept | Act::Decline | Act::TakeOver) && random.random_ratio(3, 4);
    let worker = if is_drivers {
        model.worker
    } else {
        random.random_range(0..4)
    };
    let who = if random.random_ratio(1, 8) {
        random.random_range(0..3)
    } else {
        OWNERS[worker]
    };
    let unsaved_files = if random.random() {
        UnsavedFiles::LeaveBehind
    } else {
        UnsavedFiles::Refuse
    };
    Step::Person {
        who,
        act,
        worker,
        unsaved_files,
    }
}
