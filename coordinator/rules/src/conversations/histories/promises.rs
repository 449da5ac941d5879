//! What must hold after each step of a history.

use relay_types::ids::WorkerId;

use super::model::{Act, Model, Step};
use crate::{
    conversations::{
        commands::UnsavedFiles,
        conversation::Conversation,
        lease::Lease,
        task::Phase,
        test_world::{World, head},
    },
    events::{EventKind, HandoffKind, LeaseState, TaskState},
};

type Checked = Result<(), &'static str>;

pub fn compare(World { conversation, team }: &World, model: &Model) -> Checked {
    let lease = open_lease(conversation).map(|lease| {
        (
            lease.holder.worker_id(),
            lease.state == LeaseState::Unconfirmed,
            lease.acknowledged,
        )
    });
    let expected = model.lease.as_ref().map(|lease| {
        (
            Some(team.workers[lease.worker].id),
            lease.unconfirmed,
            lease.stored,
        )
    });
    require(
        conversation.task.state() == model.state,
        "the state differs",
    )?;
    require(
        conversation
            .task
            .holder
            .is_worker(team.workers[model.worker].id),
        "the worker differs",
    )?;
    require(
        lease == expected && conversation.generation().0 == model.generation,
        "the lease differs",
    )?;
    require(conversation.head == head(model.head), "the head differs")?;
    let offered = model.offered.iter().map(|who| &team.members[*who].person);
    require(
        conversation
            .offers
            .iter()
            .map(|offer| &offer.to)
            .eq(offered),
        "the offers differ",
    )
}

/// Judges what the step stored, with no help from the model. `consent` is the worker that its owner
/// last said yes for.
pub fn check(
    before: &Conversation,
    world: &World,
    step: Step,
    consent: &mut Option<WorkerId>,
) -> Checked {
    let after = &world.conversation;
    let by_holder = match (step, open_lease(before)) {
        (
            Step::Worker {
                worker, generation, ..
            },
            Some(lease),
        ) => {
            lease.holder.is_worker(world.team.workers[worker].id)
                && lease.generation.0 == generation
        }
        _ => false,
    };
    if !by_holder {
        nothing_is_written_without_the_lease(before, after)?;
    }
    there_is_one_writer(before, after)?;
    events_are_stored_once_and_in_order(before, after)?;
    no_work_is_thrown_away(before, after, step)?;
    a_login_works_for_its_owner_alone(before, world, step, consent)?;
    completed_means_checked(before, after)?;
    require(
        (after.task.state() == TaskState::HandoffPending) != after.offers.is_empty(),
        "a handoff waits for no offer, or an offer for no handoff",
    )
}

fn nothing_is_written_without_the_lease(before: &Conversation, after: &Conversation) -> Checked {
    require(
        after.head == before.head && after.changes.events.iter().all(|new| new.number.is_none()),
        "someone wrote without the lease",
    )?;
    let Some(lease) = open_lease(before).filter(|_| open_lease(after).is_none()) else {
        return Ok(());
    };
    let is_takeover = |kind: &EventKind| match kind {
        EventKind::Handoff(handoff) => handoff.how == HandoffKind::Takeover,
        _ => false,
    };
    require(
        lease.state == LeaseState::Unconfirmed && after.changes.kinds().any(is_takeover),
        "a lease ended with no release and no takeover",
    )
}

fn there_is_one_writer(before: &Conversation, after: &Conversation) -> Checked {
    let was_open = open_lease(before).is_some();
    let is_open = open_lease(after).is_some();
    require(
        after.generation() == before.generation()
            || (!was_open && after.generation() == before.generation().next()),
        "a second lease was opened",
    )?;
    require(
        !was_open || is_open || after.changes.context.is_some(),
        "a lease ended with no context",
    )?;
    require(
        matches!(after.task.state(), TaskState::Running | TaskState::Pausing) == is_open,
        "a task runs without a lease, or rests with one",
    )
}

fn events_are_stored_once_and_in_order(before: &Conversation, after: &Conversation) -> Checked {
    let events = &after.changes.events;
    require(
        events
            .iter()
            .map(|new| new.event.seq)
            .eq(before.last_seq + 1..=after.last_seq),
        "the numbering has a gap",
    )?;
    let stored = open_lease(before).map_or(0, |lease| lease.acknowledged);
    require(
        events
            .iter()
            .filter_map(|new| new.number)
            .zip(stored + 1..)
            .all(|(number, next)| number == next),
        "a worker's event was repeated or skipped",
    )
}

fn no_work_is_thrown_away(before: &Conversation, after: &Conversation, step: Step) -> Checked {
    let has_left = before.stranded.as_ref().is_some_and(|stranded| {
        after.task.holder != before.task.holder && !after.task.holder.is_worker(stranded.worker)
    });
    let was_agreed = matches!(
        step,
        Step::Person {
            unsaved_files: UnsavedFiles::LeaveBehind,
            ..
        } | Step::Person {
            act: Act::Accept,
            ..
        }
    );
    require(
        !has_left || was_agreed || after.stranded.is_none(),
        "a failed checkpoint's files were left behind unasked",
    )
}

fn a_login_works_for_its_owner_alone(
    before: &Conversation,
    world: &World,
    step: Step,
    consent: &mut Option<WorkerId>,
) -> Checked {
    let after = &world.conversation;
    let task = &after.task;
    require(
        task.driver == *task.holder.owner(),
        "the driver does not own the worker",
    )?;
    let caller = match step {
        Step::Person { who, .. } => Some(&world.team.members[who].person),
        _ => None,
    };
    if task.state() == TaskState::Queued
        && (before.task.state() != TaskState::Queued || before.task.holder != task.holder)
    {
        require(
            caller.unwrap_or(&before.task.driver) == task.holder.owner(),
            "someone said yes for another's worker",
        )?;
        *consent = task.holder.worker_id();
    }
    if let Some(lease) = &after.lease
        && lease.generation > before.generation()
    {
        require(
            consent
                .take()
                .is_some_and(|worker| lease.holder.is_worker(worker)),
            "a lease was granted with no consent",
        )?;
        let Phase::Queued { consent: terms, .. } = &before.task.phase else {
            return Err("a lease went to a task that was not queued");
        };
        require(
            terms.commit == lease.base && terms.check == lease.check,
            "a lease differs from its consent",
        )?;
        require(
            world
                .team
                .usable_by(lease.holder.owner().id)
                .any(|worker| lease.holder.is_worker(worker.id)),
            "a lease went to a worker that may not run it",
        )?;
    }
    let has_prompt = after
        .changes
        .kinds()
        .any(|kind| matches!(kind, EventKind::Prompt(_)));
    require(
        !has_prompt || caller == Some(&task.driver),
        "a teammate's words became a prompt",
    )
}

fn completed_means_checked(before: &Conversation, after: &Conversation) -> Checked {
    if after.task.state() != TaskState::Completed || before.task.state() == TaskState::Completed {
        return Ok(());
    }
    let command = open_lease(before).and_then(|lease| lease.check.as_ref());
    let has_passed = after.last_check.as_ref().is_some_and(|run| {
        run.exit_code == Some(0)
            && run.tree == Some(after.head.tree)
            && Some(&run.command) == command
    });
    require(
        (has_passed || after.head.tree == after.task.first_tree)
            && !after.task.has_pending_prompt()
            && after.stranded.is_none(),
        "a task completed unchecked",
    )
}

fn open_lease(conversation: &Conversation) -> Option<&Lease> {
    conversation
        .lease
        .as_ref()
        .filter(|lease| lease.state.is_open())
}

fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}
