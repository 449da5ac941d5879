//! Plays one step of a history on the real rules.

use std::time::Duration;

use relay_types::ids::{Generation, WorkerId};

use super::model::{Act, Model, Step, To, Write};
use crate::{
    conversations::{
        commands::Placement,
        conversation::Conversation,
        handoff::HandoffRequest,
        release::ReleasedFiles,
        scheduling::Silence,
        task::Pace,
        team::{Member, Team},
        test_world::{POLICY, World, head, release, saved},
    },
    events::{CommandFinished, CommandOrigin, EventKind, ReportedEvent},
    identity::Role,
    refusal::Refusal,
};

pub fn play(world: &mut World, model: &Model, step: Step) -> Result<(), Refusal> {
    let World { conversation, team } = world;
    match step {
        Step::Person {
            who,
            act,
            worker,
            unsaved_files,
        } => {
            let placement = Placement {
                worker: &team.workers[worker].name,
                unsaved_files,
                check: None,
            };
            play_act(conversation, team, &team.members[who], act, placement)?;
        }
        Step::Worker {
            worker,
            generation,
            write,
        } => {
            let worker = team.workers[worker].id;
            play_write(world, model, worker, Generation(generation), write)?;
        }
        Step::Tick(seconds) => {
            conversation.now += Duration::from_secs(seconds);
            conversation.advance(team, &POLICY, Silence::Counts);
        }
        Step::Usable(worker, usable) if worker % 2 == 0 => {
            team.workers[worker].status.opted_out = !usable
        }
        Step::Usable(worker, usable) => team.workers[worker].status.suspended = !usable,
        Step::Online(worker, online) => team.workers[worker].status.online = online,
        // The store ends a viewer's grants. Here they come back with the role.
        Step::Viewer(who, viewer) => {
            team.members[who].role = if viewer { Role::Viewer } else { Role::Member };
            team.workers[who].status.granted = !viewer;
        }
        Step::Check(check) => conversation.project.check = Some(format!("check {check}")),
    }
    Ok(())
}

fn play_act(
    conversation: &mut Conversation,
    team: &Team,
    caller: &Member,
    act: Act,
    placement: Placement<'_>,
) -> Result<(), Refusal> {
    match act {
        Act::Send => conversation
            .send(caller, team, &POLICY, "More.".into(), placement)
            .map(drop),
        Act::Pause => conversation.pause(caller, Pace::AtOnce),
        Act::Cancel => conversation.cancel(caller),
        Act::Resume => conversation.resume(caller, team, placement, None),
        Act::HandOff(to) => {
            let to = match to {
                To::Team => "",
                To::Person(person) => &team.members[person].person.name,
                To::Worker(worker) => &team.workers[worker].name,
            };
            conversation.hand_off(
                caller,
                team,
                &POLICY,
                HandoffRequest {
                    to,
                    note: "",
                    unsaved_files: placement.unsaved_files,
                },
            )
        }
        Act::Withdraw => conversation.withdraw(caller),
        Act::Accept => conversation.accept(caller, team, None, placement.worker),
        Act::Decline => conversation.decline(caller, None),
        Act::TakeOver => conversation.take_over(caller, team, placement),
    }
}

fn play_write(
    world: &mut World,
    model: &Model,
    worker: WorkerId,
    generation: Generation,
    write: Write,
) -> Result<(), Refusal> {
    let World { conversation, team } = world;
    let stored = model.lease.as_ref().map_or(0, |lease| lease.stored);
    let check = model.lease.as_ref().map_or(0, |lease| lease.check);
    let event = |ahead, kind| ReportedEvent {
        number: stored + ahead,
        kind: Some(kind),
    };
    let event = match write {
        Write::Event(ahead) => event(ahead, EventKind::Notice(String::new())),
        Write::Deliver => event(1, EventKind::PromptDelivered(conversation.task.last_prompt)),
        Write::Check { passes, tree } => event(
            1,
            EventKind::CommandFinished(CommandFinished {
                command: format!("check {check}"),
                origin: CommandOrigin::Check,
                tree: Some(head(tree).tree),
                exit_code: Some((!passes).into()),
                ..Default::default()
            }),
        ),
        Write::Live(tree) => return conversation.save_live(worker, generation, stored, head(tree)),
        Write::Renew => return conversation.renew(worker, generation, &POLICY),
        Write::Release { end, tree, unsent } => {
            let files = tree.map_or(ReleasedFiles::Failed("full".into()), saved);
            return conversation.release(
                worker,
                generation,
                release(stored + unsent, end, files),
                team,
                &POLICY,
            );
        }
    };
    conversation
        .report(worker, generation, vec![event], &POLICY)
        .map(drop)
}
