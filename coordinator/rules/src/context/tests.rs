use jiff::Timestamp;
use relay_types::ids::{ConversationId, Generation};

use super::{
    document::MAX_BYTES,
    material::{EVENTS_PER_TOPIC, Material},
};
use crate::{
    conversations::{
        Hop,
        test_world::{World, checkpoint, head},
    },
    derived_id::derived_id,
    events::{
        ChangeKind, Checkpoint, CommandFinished, CommandOrigin, CommandStarted, Event, EventKind,
        FileChange, FileNotes, HolderName, LeftOut, LeftOutReason, Plan, PlanStep, Prompt,
        PromptOrigin, Reply, StepStatus, StopReason, TaskState,
    },
};

fn event(seq: i64, kind: EventKind) -> Event {
    Event {
        seq,
        at: Timestamp::UNIX_EPOCH,
        task: 1,
        generation: Generation(1),
        kind,
    }
}

fn prompts(texts: impl IntoIterator<Item = String>) -> Vec<Event> {
    let prompt = |text| {
        EventKind::Prompt(Prompt {
            author: "alex".into(),
            text,
            origin: PromptOrigin::Sent,
            ..Default::default()
        })
    };
    texts
        .into_iter()
        .zip(1..)
        .map(|(text, seq)| event(seq, prompt(text)))
        .collect()
}

fn render(material: Material, note: &str) -> String {
    let mut conversation = World::new("").conversation;
    conversation.id = ConversationId(derived_id("a conversation"));
    let hop = Hop {
        from: "alex".into(),
        on: HolderName::Worker("alex-laptop".into()),
        to: None,
        reason: Some(StopReason::UsageLimit),
        note: note.into(),
    };
    let material = Material {
        task_states: vec![TaskState::Completed, TaskState::Running],
        ..material
    };
    let document = super::document::render(&conversation, &hop, &material);
    assert!(
        (500..=MAX_BYTES).contains(&document.len()),
        "{} bytes",
        document.len()
    );
    document
}

/// One of everything, each made from `text`, with `copies` events of each topic and `paths` paths
/// and steps.
fn material_of(text: &str, path: &str, copies: i64, paths: usize) -> Material {
    let many = |first: i64, kind: EventKind| {
        (first..first + copies)
            .rev()
            .map(|seq| event(seq, kind.clone()))
            .collect::<Vec<_>>()
    };
    let finished = |command: &str| {
        EventKind::CommandFinished(CommandFinished {
            command: format!("{command}{text}"),
            output: text.into(),
            ..Default::default()
        })
    };
    let left_out = LeftOut {
        path: path.into(),
        reason: LeftOutReason::Ignored,
    };
    let notes = FileNotes {
        left_out: vec![left_out; paths],
        left_out_count: 5 * paths as i64,
        remarks: Vec::new(),
    };
    let step = PlanStep {
        text: text.into(),
        status: StepStatus::Pending,
    };
    Material {
        checkpoint: Some(Checkpoint {
            changed_count: 5 * paths as i64,
            notes,
            ..checkpoint(0)
        }),
        changed_files: vec![
            FileChange {
                path: path.into(),
                change: ChangeKind::Added
            };
            paths
        ],
        plan: vec![event(
            1000,
            EventKind::Plan(Plan {
                steps: vec![step; paths / 2],
                ..Default::default()
            }),
        )],
        replies: many(
            2000,
            EventKind::Reply(Reply {
                id: String::new(),
                text: text.into(),
                turn: String::new(),
            }),
        ),
        tests: many(3000, finished("test")),
        failures: many(4000, finished("failure")),
        unreported: many(
            5000,
            EventKind::CommandStarted(CommandStarted {
                id: String::new(),
                command: text.into(),
                origin: CommandOrigin::Agent,
            }),
        ),
        last_command: vec![event(6000, finished("THE-LAST-COMMAND"))],
        ..Default::default()
    }
}

/// As much of everything as there can be, made of the text that is dearest to quote.
fn crowded() -> Material {
    material_of(
        &"`".repeat(70_000),
        &"\u{1}".repeat(4000),
        EVENTS_PER_TOPIC + 1,
        1000,
    )
}

#[test]
fn a_context_with_every_section() {
    let mut prompts = prompts(["Add a validator.".to_owned(), "Now test it.".to_owned()]);
    prompts[1].task = 2;
    let material = Material {
        prompts,
        ..material_of(" text", "src/a file.rs", 2, 2)
    };
    insta::assert_snapshot!(render(material, "The tests are half done."));
}

#[test]
fn everything_else_shrinks_before_a_message_loses_a_word() {
    let texts: Vec<_> = (0..200)
        .map(|n| format!("Rule number {n}: keep to it, word for word."))
        .collect();
    let document = render(
        Material {
            prompts: prompts(texts.clone()),
            ..crowded()
        },
        &"`".repeat(4096),
    );
    assert!(texts.iter().all(|text| document.contains(text)));
    assert!(
        document.contains("THE-LAST-COMMAND")
            && document.contains("Older replies: event")
            && !document.contains("cut or missing")
    );
}

#[test]
fn the_longest_messages_are_cut_first_and_named() {
    let medium = "m".repeat(9000);
    let prompts = prompts(["l".repeat(200_000), medium.clone(), "l".repeat(90_000)]);
    let document = render(
        Material {
            prompts,
            ..Default::default()
        },
        "",
    );
    assert!(document.contains(&medium) && document.contains("cut or missing above: events 1, 3."));
}

#[test]
fn a_short_rule_outlasts_thousands_of_longer_messages() {
    let texts = (0..5000).map(|n| match n {
        2 => "THE RULE".to_owned(),
        _ => "chatter ".repeat(100),
    });
    let document = render(
        Material {
            prompts: prompts(texts),
            ..crowded()
        },
        "",
    );
    assert!(document.contains("THE RULE") && document.contains("more up to 5000"));
}

#[test]
fn finished_work_is_marked_done_and_only_the_rest_active() {
    let mut prompts = prompts(["X".to_owned(), "Y".to_owned()]);
    prompts[1].task = 2;
    let document = render(
        Material {
            prompts,
            ..Default::default()
        },
        "",
    );
    assert!(
        document.contains("from alex, done:\n```\nX\n```")
            && document.contains("from alex, active:\n```\nY\n```")
    );
}

#[test]
fn a_test_run_is_current_only_on_the_heads_tree_and_a_late_one_says_so() {
    let run = |seq, tree: Option<u8>| {
        event(
            seq,
            EventKind::CommandFinished(CommandFinished {
                test: true,
                exit_code: Some(0),
                tree: tree.map(|tree| head(tree).tree),
                ..Default::default()
            }),
        )
    };
    let material = Material {
        tests: vec![run(3, None), run(2, Some(0)), run(1, Some(9))],
        checkpoint: Some(Checkpoint {
            covers_seq: 2,
            ..checkpoint(0)
        }),
        ..Default::default()
    };
    let document = render(material, "");
    for line in [
        "Event 1, exit code 0, stale",
        "Event 2, exit code 0, current: no file has changed since:",
        "may have changed since, later than the checkpoint",
    ] {
        assert!(document.contains(line), "{line}\n{document}");
    }
}
