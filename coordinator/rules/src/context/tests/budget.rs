//! What is cut, and in which order.

use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{Transcript, assert_has, ran};
use crate::{
    context::{Unread, layout::ORDINARY_BYTES},
    conversations::test_world::checkpoint,
    events::{
        ChangeKind, Checkpoint, CommandFinished, CommandOrigin, CommandStarted, EventKind,
        FileChange, FileNotes, Goal, GoalStatus, LeftOut, LeftOutReason, Plan, PlanStep,
        StepStatus,
    },
};

/// Adds `copies` of everything but messages, each made of `text`.
fn crowd(transcript: &mut Transcript, text: &str, copies: usize) {
    let path = |n: usize| format!("{n}{}", &text[..text.floor_char_boundary(4000)]);
    for n in 0..copies {
        let command = format!("make {n} {text}");
        transcript.say(text);
        transcript.add(EventKind::Summary(text.into()));
        transcript.run(&format!("cat f{n}"), 0, text);
        transcript.run(&format!("{command} works"), 0, text);
        transcript.run(&command, 1, text);
        transcript.add(EventKind::CommandFinished(CommandFinished {
            test: true,
            ..ran(&format!("{command} test"), 1, text)
        }));
        transcript.add(EventKind::CommandStarted(CommandStarted {
            id: n.to_string(),
            command,
            origin: CommandOrigin::Agent,
        }));
    }
    let step = |n| PlanStep {
        text: path(n),
        status: StepStatus::Pending,
    };
    transcript.add(EventKind::Plan(Plan {
        text: text.into(),
        ..Plan::default()
    }));
    transcript.add(EventKind::Plan(Plan {
        steps: (0..copies).map(step).collect(),
        explanation: text.into(),
        ..Plan::default()
    }));
    transcript.add(EventKind::Goal(Goal {
        objective: text.into(),
        status: GoalStatus::Active,
    }));
    let left_out = |n| LeftOut {
        path: path(n),
        reason: LeftOutReason::Secret,
    };
    let notes = FileNotes {
        left_out: (0..copies).map(left_out).collect(),
        left_out_count: 1_000_000,
        remarks: vec![text.into(); 20],
    };
    transcript.material.checkpoint = Some(Checkpoint {
        changed_count: 1_000_000,
        notes: notes.bounded(),
        ..checkpoint(0)
    });
    let change = |n| FileChange {
        path: path(n),
        change: ChangeKind::Added,
    };
    transcript.material.changed_files = (0..copies).map(change).collect();
}

#[test]
fn everything_else_shrinks_before_a_message_loses_a_word() {
    let mut transcript = Transcript::new();
    let rules: Vec<_> = (0..200)
        .map(|n| format!("Rule number {n}: keep to it, word for word."))
        .collect();
    rules.iter().for_each(|rule| transcript.ask(rule));
    // The text that is dearest to quote.
    crowd(&mut transcript, &"`".repeat(20_000), 31);
    transcript.note = "`".repeat(4096);
    transcript.run("./THE-LAST-COMMAND", 0, "");
    let document = transcript.render();
    assert!(rules.iter().all(|rule| document.contains(rule)));
    assert_has(
        &document,
        &[
            "THE-LAST-COMMAND",
            "Some of what the agent said is",
            "Other test runs: event",
        ],
    );
    assert!(!document.contains("cut or missing above"));
}

#[test]
fn no_transcript_passes_the_cap() {
    for seed in 0..12 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut transcript = Transcript::new();
        let unit = ["`", "word ", "\n", "é\u{1}"][seed as usize % 4];
        for _ in 0..random.random_range(1..60) {
            transcript.ask(&unit.repeat(1 << random.random_range(0..13)));
            transcript.finish(&unit.repeat(1 << random.random_range(0..13)));
        }
        let text = unit.repeat(1 << random.random_range(4..12));
        crowd(&mut transcript, &text, random.random_range(1..32));
        transcript.note = unit.repeat(4096 / unit.len());
        transcript.conversation.project.setup = Some(transcript.note.clone());
        transcript.conversation.project.check = Some(transcript.note.clone());
        assert_has(&transcript.render(), &[".relay/history/"]);
    }
}

#[test]
fn the_longest_messages_are_cut_first_and_leave_room_for_the_rest() {
    let mut transcript = Transcript::new();
    let medium = "m".repeat(9000);
    let answer = "An answer. ".repeat(300);
    for text in [&"l".repeat(200_000), &medium, &"l".repeat(90_000)] {
        transcript.ask(text);
    }
    transcript.finish(&answer);
    assert_has(
        &transcript.render(),
        &[&medium, answer.trim(), "cut or missing above: events 1, 5."],
    );
}

#[test]
fn a_short_rule_and_the_open_request_outlast_thousands_of_messages() {
    let mut transcript = Transcript::new();
    let chatter = "chatter ".repeat(100);
    for n in 0..2000 {
        transcript.ask(if n == 2 { "THE RULE" } else { &chatter });
    }
    transcript.finish("Done.");
    transcript.ask(&format!("THE OPEN REQUEST {chatter}"));
    assert_has(
        &transcript.render(),
        &["THE RULE", "THE OPEN REQUEST", "more up to"],
    );
}

#[test]
fn older_turns_are_told_in_brief_and_the_newest_whole() {
    let mut transcript = Transcript::new();
    let answer = |n| {
        format!(
            "Answer {n} begins. {}Answer {n} ends.",
            "Detail. ".repeat(200)
        )
    };
    for n in 0..80 {
        transcript.ask(&format!("Request {n}."));
        transcript.finish(&answer(n));
    }
    let document = transcript.render();
    for n in 0..80 {
        assert_has(
            &document,
            &[&format!("Request {n}."), &format!("Answer {n} begins.")],
        );
        assert!(n < 72 || document.contains(&answer(n)));
    }
    assert!(!document.contains("Answer 0 ends."));
}

#[test]
fn a_long_list_of_changed_files_keeps_the_last_edited() {
    let mut transcript = Transcript::new();
    let change = |n| FileChange {
        path: format!("f{n:04}"),
        change: ChangeKind::Modified,
    };
    transcript.add(EventKind::FilesEdited(vec![change(999)]));
    transcript.material.changed_files = (0..1000).map(change).collect();
    transcript.material.checkpoint = Some(Checkpoint {
        changed_count: 1200,
        ..checkpoint(0)
    });
    assert_has(
        &transcript.render(),
        &["- modified: `f0999`\n- and 900 more"],
    );
}

#[test]
fn outputs_and_searches_never_take_an_afternoon_past_its_budget() {
    let mut transcript = Transcript::new();
    transcript.ask("Work.");
    for n in 0..25 {
        transcript.run(&format!("rg pattern{n} src"), 0, "a\nb");
        transcript.run(&format!("make {n}"), 2, &"A line of output.\n".repeat(500));
    }
    assert!(transcript.render().len() <= ORDINARY_BYTES);
}

#[test]
fn an_answer_is_not_put_under_the_wrong_message_when_its_own_was_not_read() {
    let mut transcript = Transcript::new();
    for n in 0..3 {
        transcript.ask(&format!("Request {n}."));
        transcript.finish(&format!("Answer {n}."));
    }
    let material = &mut transcript.material;
    let first = material.events.remove(0);
    material.events.retain(|event| event.seq != 5);
    material.unread = vec![Unread {
        kind: "prompt".into(),
        seqs: 1..=5,
    }];
    material.add_first_prompts(vec![first]);
    let document = transcript.render();
    assert_has(
        &document,
        &["Request 0.", "Answer 2.", "in events 2 to 5 is missing"],
    );
    assert!(!document.contains("Answer 1."));
}
