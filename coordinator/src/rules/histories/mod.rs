//! Random histories, played on the rules and on a reference model, with the promises checked after each step.

mod model;

use std::{collections::HashSet, time::Duration};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use relay_proto::{
    Refusal,
    ids::{Generation, WorkerId},
    v1::{self, CommandOrigin, HandoffKind, LeaseState, Role, StopReason, TaskState, event::Kind},
};

use self::model::{Act, LEASE_TERM, Model, OWNERS, Step, To, Write};
use super::{
    tests::{POLICY, World, head, release, saved},
    *,
};

const HISTORIES: u64 = 10_000;
const STEPS: usize = 50;

#[test]
fn ten_thousand_random_histories_keep_the_promises() {
    let (mut start, mut seen) = (World::new("check 0"), HashSet::new());
    let mut second = start.team.workers[0].clone();
    (second.is.id, second.is.name) = (WorkerId::random(), "alex-work".into());
    start.team.workers.push(second);
    start.it.changes = Default::default();

    for seed in 0..HISTORIES {
        let (mut random, mut world, mut model) =
            (StdRng::seed_from_u64(seed), start.clone(), Model::new());
        let (mut history, mut yes) = (Vec::new(), None);
        for _ in 0..STEPS {
            let (step, before) = (choose(&mut random, &model), world.it.clone());
            history.push(step);
            let outcome = play(&mut world, &model, step).inspect(|()| world.stand_in_for_cover());
            let fault = match (outcome.is_ok(), model.step(step)) {
                (true, true) => compare(&world, &model)
                    .and_then(|()| keeps_promises(&before, &world, step, &mut yes))
                    .err(),
                (false, false) => None,
                _ => Some("the rules and the model differ on whether it is allowed"),
            };
            assert!(
                fault.is_none(),
                "seed {seed}: {fault:?}, after {outcome:?}\n{history:#?}\n{model:?}\n{:?}",
                world.it.task
            );
            if outcome.is_err() {
                world.it = before;
                continue;
            }
            seen.insert((before.task.state, world.it.task.state));
            world.it.changes = Default::default();
        }
    }
    use TaskState::*;
    for edge in [
        (Queued, Running),
        (Running, Pausing),
        (Running, Queued),
        (Running, Completed),
        (Running, Failed),
        (Pausing, HandoffPending),
        (Pausing, Cancelled),
        (Pausing, Queued),
        (HandoffPending, Queued),
        (HandoffPending, Checkpointed),
        (Completed, Queued),
    ] {
        assert!(
            seen.contains(&edge),
            "no history went from {} to {}",
            edge.0,
            edge.1
        );
    }
}

/// Mostly what the right person or worker might do next, so that histories get far.
fn choose(random: &mut StdRng, model: &Model) -> Step {
    let (person, worker, tree) = (
        random.random_range(0..3),
        random.random_range(0..4),
        random.random_range(0..3),
    );
    match random.random_range(0..100) {
        0..35 if model.lease.is_some() || random.random_ratio(1, 5) => {
            let reason = *[
                StopReason::Unspecified,
                StopReason::Unspecified,
                StopReason::UsageLimit,
                StopReason::CheckFailed,
            ]
            .choose(random)
            .unwrap();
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
                    reason,
                    tree: Some(tree),
                    unsent: 0,
                },
                Write::Release {
                    reason,
                    tree: random.random::<bool>().then_some(tree),
                    unsent: random.random_range(0..2),
                },
            ];
            let worker = if random.random_ratio(1, 8) {
                worker
            } else {
                model.worker
            };
            Step::Worker {
                worker,
                generation: model.generation - i64::from(random.random_ratio(1, 8)),
                write: *writes.choose(random).unwrap(),
            }
        }
        0..70 => {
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
            let is_drivers = !matches!(act, Act::Accept | Act::Decline | Act::TakeOver)
                && random.random_ratio(3, 4);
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
            Step::Person {
                who,
                act,
                worker,
                leave_files: random.random(),
            }
        }
        70..91 => Step::Tick(*[1, 1, 1, 60, LEASE_TERM, 3600].choose(random).unwrap()),
        91..94 => Step::Usable(worker, random.random()),
        94..96 => Step::Online(worker, random.random()),
        96..98 => Step::Viewer(random.random_range(1..3), random.random()),
        _ => Step::Check(tree),
    }
}

fn play(World { it, team }: &mut World, model: &Model, step: Step) -> Result<(), Refusal> {
    match step {
        Step::Person {
            who,
            act,
            worker,
            leave_files,
        } => {
            let (caller, worker) = (&team.members[who], team.workers[worker].is.name.as_str());
            let at = Placement {
                worker,
                from_last_checkpoint: leave_files,
                check: None,
            };
            return match act {
                Act::Send => it.send(caller, team, &POLICY, "More.", at).map(drop),
                Act::Pause => it.pause(caller, false),
                Act::Cancel => it.cancel(caller),
                Act::Resume => it.resume(caller, team, at, None),
                Act::HandOff(to) => {
                    let to = match to {
                        To::Team => "",
                        To::Person(person) => &team.members[person].person.name,
                        To::Worker(worker) => &team.workers[worker].is.name,
                    };
                    it.hand_off(
                        caller,
                        team,
                        &POLICY,
                        Handoff {
                            to,
                            note: "",
                            from_last_checkpoint: leave_files,
                        },
                    )
                }
                Act::Withdraw => it.withdraw(caller),
                Act::Accept => it.accept(caller, team, None, worker),
                Act::Decline => it.decline(caller, None),
                Act::TakeOver => it.take_over(caller, team, at),
            };
        }
        Step::Worker {
            worker,
            generation,
            write,
        } => {
            let (worker, generation) = (team.workers[worker].is.id, Generation(generation));
            let (stored, check) = model
                .lease
                .as_ref()
                .map_or((0, 0), |lease| (lease.stored, lease.check));
            let (ahead, kind) = match write {
                Write::Event(ahead) => (ahead, Kind::Notice(Default::default())),
                Write::Deliver => (
                    1,
                    Kind::PromptDelivered(v1::PromptDelivered {
                        prompt_seq: it.task.last_prompt,
                    }),
                ),
                Write::Check { passes, tree } => {
                    let (origin, tree, exit_code) = (
                        CommandOrigin::Check.into(),
                        Some(head(tree).tree.into()),
                        Some((!passes).into()),
                    );
                    (
                        1,
                        Kind::CommandFinished(v1::CommandFinished {
                            command: format!("check {check}"),
                            origin,
                            tree,
                            exit_code,
                            ..Default::default()
                        }),
                    )
                }
                Write::Live(tree) => return it.save_live(worker, generation, stored, head(tree)),
                Write::Renew => return it.renew(worker, generation, &POLICY),
                Write::Release {
                    reason,
                    tree,
                    unsent,
                } => {
                    let files = tree.map_or(Files::Failed("full".into()), saved);
                    return it.release(
                        worker,
                        generation,
                        release(stored + unsent, reason, files),
                        team,
                        &POLICY,
                    );
                }
            };
            it.report(
                worker,
                generation,
                vec![v1::Event {
                    seq: stored + ahead,
                    kind: Some(kind),
                    ..Default::default()
                }],
                &POLICY,
            )?;
        }
        Step::Tick(seconds) => {
            it.now += Duration::from_secs(seconds);
            it.advance(team, &POLICY, true);
        }
        Step::Usable(number, usable) => {
            let worker = &mut team.workers[number];
            *(if number % 2 == 0 {
                &mut worker.opted_out
            } else {
                &mut worker.suspended
            }) = !usable;
        }
        Step::Online(worker, online) => team.workers[worker].online = online,
        // The store ends a viewer's grants. Here they come back with the role.
        Step::Viewer(who, viewer) => {
            team.members[who].role = if viewer { Role::Viewer } else { Role::Member };
            team.workers[who].granted = !viewer;
        }
        Step::Check(check) => it.project.check = Some(format!("check {check}")),
    }
    Ok(())
}

fn compare(World { it, team }: &World, model: &Model) -> Result<(), &'static str> {
    let lease = it
        .lease
        .as_ref()
        .filter(|lease| lease.state != LeaseState::Released);
    let lease = lease.map(|lease| {
        (
            lease.worker.id,
            lease.state == LeaseState::Unconfirmed,
            lease.acknowledged,
        )
    });
    let expected = model.lease.as_ref().map(|lease| {
        (
            team.workers[lease.worker].is.id,
            lease.unconfirmed,
            lease.stored,
        )
    });
    require(it.task.state == model.state, "the state differs")?;
    require(
        it.task.worker == team.workers[model.worker].is,
        "the worker differs",
    )?;
    require(
        lease == expected && it.generation().0 == model.generation,
        "the lease differs",
    )?;
    require(it.head == head(model.head), "the head differs")?;
    let offered = model.offered.iter().map(|who| &team.members[*who].person);
    require(
        it.offers.iter().map(|offer| &offer.to).eq(offered),
        "the offers differ",
    )
}

/// Judged from what the step stored, with no help from the model. `yes` is the worker that its owner last said yes for.
fn keeps_promises(
    before: &Conversation,
    world: &World,
    step: Step,
    yes: &mut Option<WorkerId>,
) -> Result<(), &'static str> {
    let (it, workers) = (&world.it, &world.team.workers);
    let events = || {
        it.changes
            .events
            .iter()
            .filter_map(|(event, number)| Some((event, event.kind.as_ref()?, *number)))
    };
    let holder = before
        .lease
        .as_ref()
        .filter(|lease| lease.state != LeaseState::Released);
    let by_holder = matches!((step, holder), (Step::Worker { worker, generation, .. }, Some(lease))
        if lease.worker == workers[worker].is && lease.generation.0 == generation);

    // One writer.
    require(
        by_holder || (it.head == before.head && events().all(|(_, _, number)| number.is_none())),
        "someone wrote without the lease",
    )?;
    require(
        it.generation() == before.generation()
            || (holder.is_none() && it.generation() == before.generation().next()),
        "a second lease was opened",
    )?;

    // Exactly once, and in order.
    require(
        events()
            .map(|(event, ..)| event.seq)
            .eq(before.last_seq + 1..=it.last_seq),
        "the numbering has a gap",
    )?;
    let stored = holder.map_or(0, |lease| lease.acknowledged);
    require(
        events()
            .filter_map(|(_, _, number)| number)
            .zip(stored + 1..)
            .all(|(number, next)| number == next),
        "a worker's event was repeated or skipped",
    )?;

    // Stop, confirm, then checkpoint: silence ends no lease.
    if let Some(lease) = holder.filter(|_| it.lease_state() == LeaseState::Released) {
        let is_recorded = events()
            .any(|(_, kind, _)| matches!(kind, Kind::Handoff(handoff) if handoff.how() == HandoffKind::Takeover));
        require(
            by_holder || (lease.state == LeaseState::Unconfirmed && is_recorded),
            "a lease ended with no release and no takeover",
        )?;
        require(
            it.changes.context.is_some(),
            "a lease ended with no context",
        )?;
    }
    require(
        matches!(it.task.state, TaskState::Running | TaskState::Pausing)
            == (it.lease_state() != LeaseState::Released),
        "a task runs without a lease, or rests with one",
    )?;

    // Work is never thrown away.
    if before
        .stranded
        .as_ref()
        .is_some_and(|on| it.task.worker != before.task.worker && on.worker != it.task.worker.id)
    {
        let was_agreed = matches!(
            step,
            Step::Person {
                leave_files: true,
                ..
            } | Step::Person {
                act: Act::Accept,
                ..
            }
        );
        require(
            was_agreed || it.stranded.is_none(),
            "a failed checkpoint's files were left behind unasked",
        )?;
    }

    // A login works for its owner alone, and membership grants no worker.
    require(
        it.task.driver == it.task.worker.owner,
        "the driver does not own the worker",
    )?;
    let caller = if let Step::Person { who, .. } = step {
        Some(&world.team.members[who].person)
    } else {
        None
    };
    if it.task.state == TaskState::Queued
        && (before.task.state != TaskState::Queued || before.task.worker != it.task.worker)
    {
        require(
            caller.unwrap_or(&before.task.driver) == &it.task.worker.owner,
            "someone said yes for another's worker",
        )?;
        *yes = Some(it.task.worker.id);
    }
    if let Some(lease) = it
        .lease
        .as_ref()
        .filter(|lease| lease.generation > before.generation())
    {
        require(
            yes.take() == Some(lease.worker.id),
            "a lease was granted with no yes",
        )?;
        require(
            before
                .task
                .yes
                .as_ref()
                .is_some_and(|yes| (yes.commit, &yes.check) == (lease.base, &lease.check)),
            "a lease differs from its yes",
        )?;
        require(
            world
                .team
                .usable_by(lease.worker.owner.id)
                .any(|worker| worker.is == lease.worker),
            "a lease went to a worker that may not run it",
        )?;
    }
    require(
        events().all(|(_, kind, _)| {
            !matches!(kind, Kind::Prompt(_)) || caller == Some(&it.task.driver)
        }),
        "a teammate's words became a prompt",
    )?;

    // Completed means checked.
    if it.task.state == TaskState::Completed && before.task.state != TaskState::Completed {
        let passed = it.check().is_some_and(|run| {
            run.exit_code == Some(0)
                && !run.stale
                && Some(run.command) == holder.and_then(|lease| lease.check.clone())
        });
        require(
            (passed || it.head.tree == it.task.first_tree)
                && !it.task.has_pending_prompt()
                && it.stranded.is_none(),
            "a task completed unchecked",
        )?;
    }

    // No state is a dead end.
    require(
        (it.task.state == TaskState::HandoffPending) != it.offers.is_empty(),
        "a handoff waits for no offer, or an offer for no handoff",
    )
}

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}
