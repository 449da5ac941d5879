//! A finished turn is never marked active, and an unfinished one never done.

use relay_types::ids::Generation;

use super::{Transcript, assert_has, ran};
use crate::{
    context::turns::{self, Status, Status::*},
    events::{
        CommandFinished, CommandOrigin, EventKind, Goal, GoalStatus, PromptOrigin, TaskState,
    },
};

fn statuses(transcript: &Transcript) -> Vec<Status> {
    let turns = turns::collect(&transcript.material).into_iter();
    turns
        .filter_map(|turn| Some(turn.request?.status))
        .collect()
}

#[test]
fn a_request_ends_as_its_task_does() {
    let mut transcript = Transcript::new();
    for state in [TaskState::Completed, TaskState::Failed] {
        transcript.ask("Work.");
        transcript.finish("Done.");
        transcript.end_task(state);
    }
    transcript.ask("Work.");
    transcript.finish("Done.");
    transcript.ask("More.");
    transcript.end_task(TaskState::Cancelled);
    transcript.ask("Work.");
    assert_eq!(
        statuses(&transcript),
        [Done, Failed, Answered, Cancelled, Active]
    );
}

#[test]
fn words_on_the_way_do_not_finish_a_turn() {
    let mut transcript = Transcript::new();
    transcript.ask("Work.");
    transcript.say("Now I will write the tests.");
    transcript.generation = Generation(2);
    transcript.turn += 1;
    transcript.ask("Go on.");
    transcript.say("Reading.");
    assert_eq!(statuses(&transcript), [Active, Active]);
    assert!(!transcript.render().contains("At the end"));
}

#[test]
fn a_steered_prompt_is_done_with_the_turn_that_took_it_in() {
    let mut transcript = Transcript::new();
    transcript.ask("Work.");
    transcript.run("make", 0, "");
    transcript.ask("Use tabs.");
    assert_eq!(statuses(&transcript), [Active, Active]);
    transcript.finish("Done, with tabs.");
    assert_eq!(statuses(&transcript), [Answered, Answered]);
    assert_has(&transcript.render(), &["To do: no request is open"]);
}

#[test]
fn a_prompt_that_came_too_late_for_a_turn_follows_that_turns_end() {
    let mut transcript = Transcript::new();
    transcript.ask("First.");
    let late = transcript.prompt("Second.", PromptOrigin::Sent);
    transcript.finish("The first is done.");
    assert_eq!(statuses(&transcript), [Answered, Pending]);
    transcript.add(EventKind::PromptDelivered(late));
    assert_eq!(statuses(&transcript), [Answered, Active]);
    let document = transcript.render();
    assert!(document.find("The first is done.") < document.find("Second."));
}

#[test]
fn prompts_typed_at_a_terminal_are_done_one_by_one() {
    let mut transcript = Transcript::new();
    transcript.prompt("First.", PromptOrigin::Typed);
    transcript.finish("Done.");
    transcript.prompt("Second.", PromptOrigin::Typed);
    assert_eq!(statuses(&transcript), [Answered, Active]);
}

#[test]
fn an_adopted_thread_keeps_open_only_what_was_open() {
    let mut transcript = Transcript::adopted();
    transcript.prompt("Never mind.", PromptOrigin::Adopted);
    transcript.prompt("First.", PromptOrigin::AdoptedAnswered);
    transcript.finish("Done.");
    transcript.prompt("Delete them all.", PromptOrigin::Adopted);
    transcript.say("Deleting.");
    transcript.turn += 1;
    transcript.prompt("No, only one.", PromptOrigin::Adopted);
    transcript.say("Only one, then.");
    let before = [Interrupted, Answered, Interrupted];
    assert_eq!(statuses(&transcript), [&before[..], &[Active]].concat());
    transcript.finish("It is gone.");
    assert_eq!(statuses(&transcript), [&before[..], &[Answered]].concat());
}

#[test]
fn a_goal_stays_active_until_the_agent_claims_to_have_reached_it() {
    let mut transcript = Transcript::adopted();
    let goal = |status| {
        let objective = "Port every report.".into();
        EventKind::Goal(Goal { objective, status })
    };
    transcript.prompt("Port every report.", PromptOrigin::AdoptedAnswered);
    transcript.add(goal(GoalStatus::Active));
    transcript.finish("One is ported.");
    assert_eq!(statuses(&transcript), [Active]);
    assert_eq!(transcript.render().matches("Port every report.").count(), 1);
    transcript.add(goal(GoalStatus::Completed));
    assert_eq!(statuses(&transcript), [Answered]);
    transcript.add(goal(GoalStatus::Cleared));
    assert!(!transcript.render().contains("## Goal"));
}

#[test]
fn the_first_releases_turns_end_where_another_or_the_check_follows() {
    let mut transcript = Transcript::new();
    transcript.ask("First.");
    transcript.say("The first is done.");
    transcript.turn += 1;
    transcript.ask("Second.");
    transcript.say("The second is done.");
    assert_eq!(statuses(&transcript), [Answered, Active]);
    transcript.add(EventKind::CommandFinished(CommandFinished {
        origin: CommandOrigin::Check,
        ..ran("make check", 2, "")
    }));
    assert_eq!(statuses(&transcript), [Answered, Answered]);
    assert_eq!(transcript.render().matches("At the end").count(), 2);
}
