use relay_proto::v1::{StopReason, event::Kind};

use super::{document::MAX_BYTES, *};
use crate::rules::tests::{World, head};

fn event(seq: i64, kind: Kind) -> Event {
    Event {
        seq,
        task: 1,
        kind: Some(kind),
        ..Default::default()
    }
}

fn prompts(texts: impl IntoIterator<Item = String>) -> Vec<Event> {
    texts
        .into_iter()
        .zip(1..)
        .map(|(text, seq)| {
            event(
                seq,
                Kind::Prompt(v1::Prompt {
                    author: "alex".into(),
                    text,
                    ..Default::default()
                }),
            )
        })
        .collect()
}

fn render(material: Material, note: &str) -> String {
    let conversation = World::new("").it;
    let hop = Hop {
        from: "alex".into(),
        on: "alex-laptop".into(),
        to: None,
        reason: StopReason::UsageLimit,
        note: note.into(),
    };
    let document = document::render(
        &conversation,
        &hop,
        &Material {
            task_states: vec![TaskState::Completed, TaskState::Running],
            ..material
        },
    );
    assert!(
        (500..=MAX_BYTES).contains(&document.len()),
        "{} bytes",
        document.len()
    );
    document
}

/// As much of everything as there can be, made of the text that is dearest to quote.
fn crowded() -> Material {
    let text = "`".repeat(70_000);
    let many = |first: i64, kind: Kind| {
        (first..first + LANDMARKS + 1)
            .rev()
            .map(|seq| event(seq, kind.clone()))
            .collect::<Vec<_>>()
    };
    let finished = |command: &str| {
        Kind::CommandFinished(v1::CommandFinished {
            command: format!("{command}{text}"),
            output: text.clone(),
            ..Default::default()
        })
    };
    let left_out = vec![
        v1::LeftOut {
            path: "\u{1}".repeat(4000),
            reason: 1
        };
        1000
    ];
    let checkpoint = v1::Checkpoint {
        changed_count: 5000,
        left_out_count: 5000,
        left_out,
        ..Default::default()
    };
    Material {
        checkpoint: Some((
            checkpoint,
            vec![
                v1::FileChange {
                    path: "p".repeat(4000),
                    change: 1
                };
                1000
            ],
        )),
        plan: many(
            1000,
            Kind::Plan(v1::Plan {
                steps: vec![
                    v1::PlanStep {
                        text: "s".repeat(1000),
                        status: 1
                    };
                    500
                ],
                ..Default::default()
            }),
        ),
        replies: many(
            2000,
            Kind::Reply(v1::Reply {
                text: text.clone(),
                ..Default::default()
            }),
        ),
        tests: many(3000, finished("test")),
        failures: many(4000, finished("failure")),
        unreported: many(
            5000,
            Kind::CommandStarted(v1::CommandStarted {
                command: text.clone(),
                ..Default::default()
            }),
        ),
        last_command: vec![event(6000, finished("THE-LAST-COMMAND"))],
        ..Default::default()
    }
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
    let document = render(
        Material {
            prompts: prompts(["l".repeat(200_000), medium.clone(), "l".repeat(90_000)]),
            ..Default::default()
        },
        "",
    );
    assert!(document.contains(&medium) && document.contains("cut or missing above: events 1, 3."));
}

#[test]
fn a_short_rule_outlasts_thousands_of_longer_messages() {
    let texts = (0..5000).map(|n| {
        if n == 2 {
            "THE RULE".to_owned()
        } else {
            "chatter ".repeat(100)
        }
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
        let tree = tree.map(|tree| head(tree).tree.to_string());
        event(
            seq,
            Kind::CommandFinished(v1::CommandFinished {
                test: true,
                exit_code: Some(0),
                origin: 1,
                tree,
                ..Default::default()
            }),
        )
    };
    let checkpoint = Some((
        v1::Checkpoint {
            covers_seq: 2,
            ..Default::default()
        },
        Vec::new(),
    ));
    let document = render(
        Material {
            tests: vec![run(3, None), run(2, Some(0)), run(1, Some(9))],
            checkpoint,
            ..Default::default()
        },
        "",
    );
    for line in [
        "Event 1, exit code 0, stale",
        "Event 2, exit code 0, current: no file has changed since:",
        "may have changed since, later than the checkpoint",
    ] {
        assert!(document.contains(line), "{line}\n{document}");
    }
}
