//! The story of `make smoke-native`: one task across three Codex profiles.
//!
//! A real login cannot be made to reach its limit, so each driver hands off in mid-turn instead.

use std::{path::Path, time::Duration};

use crate::{assertions::assert_has, person::PROJECT, team::Team};

const TIMEOUT: Duration = Duration::from_mins(10);
const FILES: [&str; 3] = ["first.txt", "second.txt", "third.txt"];

/// Returns the transcript. `word` is only in the first prompt, and only the third agent needs it.
pub fn run(profiles: [&Path; 3], word: &str, variables: &[(String, String)]) -> String {
    let (team, admin) = Team::with_project(
        &[],
        &format!("test ! -e third.txt || grep -q {word} third.txt"),
    );
    let second = team.member(&admin, "second");
    let third = team.member(&admin, "third");
    let mut people = [admin, second, third];
    for (person, profile) in people.iter_mut().zip(profiles) {
        person.variables = variables.to_vec();
        person.enroll(&person.worker, profile);
        person.worker_ctl(&["grant", &person.worker, PROJECT]).ok();
        person.start_daemon();
    }

    let prompt = format!(
        "Three agents share this task, one step each. Do only the first step whose file does not \
         exist yet.\n1. Write any sentence to first.txt. Then run `sleep 600` and wait for \
         it.\n2. Copy first.txt to second.txt. Then run `sleep 600` and wait for it.\n3. Write \
         the word {word} to third.txt. Then finish."
    );
    let id = people[0].start(&prompt, []);
    for (step, person) in people.iter().enumerate() {
        let has_file = || {
            person
                .ctl(&["diff", &id, "--name-status"])
                .ok()
                .contains(FILES[step])
        };
        let is_last = step + 1 == people.len();
        let shown = person.wait_for(&id, TIMEOUT, |shown| {
            !["queued", "running"].contains(&shown["state"].as_str().unwrap())
                || (!is_last && has_file())
        });
        assert!(
            has_file() && shown["reason"].is_null(),
            "agent {} did not write {}:\n{}",
            step + 1,
            FILES[step],
            person.ctl(&["events", &id]).stdout
        );
        println!(
            "Agent {} wrote {}, with {}",
            step + 1,
            FILES[step],
            shown["run"]
        );
        match people.get(step + 1) {
            // An agent that would not wait has ended its task, and the next person opens another.
            Some(next) if shown["state"] == "completed" => {
                drop(next.ctl(&["send", &id, "Do the next step."]).ok())
            }
            Some(next) => person.hand_over(&id, next, []),
            None => assert_eq!(
                (&shown["state"], &shown["generation"]),
                (&"completed".into(), &3.into())
            ),
        }
    }
    assert_has(&people[2].file(&id, "third.txt", &[]), &[word]);
    people[2].ctl(&["events", &id]).ok()
}
