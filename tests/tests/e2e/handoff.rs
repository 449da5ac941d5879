use relay_proto::v1::{self, conversation_service_client::ConversationServiceClient, event::Kind};
use relay_tests::*;
use serde_json::json;

use crate::RULE;

const TESTS: &str = "/usr/bin/python3 -B -m unittest discover -s checks";
const TEST_FILE: &str = "import unittest\nfrom validator import is_strong\n\nclass \
                         Strength(unittest.TestCase):\n    def test_long(self):\n        \
                         self.assertTrue(is_strong('a' * 6))";

#[test]
fn one_conversation_passes_through_three_owners() {
    let (team, alex) = Team::with_project(&[], TESTS);
    let sam = team.member(&alex, "sam").online();
    let jordan = team.member(&alex, "jordan").online();
    let alex = alex.online();

    let plan = Step::plan(&[
        ("write the validator", "in_progress"),
        ("cover accented letters", "pending"),
    ]);
    let id = alex.start(
        &format!("Add a validator. {RULE}"),
        [
            plan,
            Step::add_file(
                "checks/validator.py",
                "def is_strong(p):\n    return len(p) >= 12",
            ),
            Step::limit(),
        ],
    );
    let first = alex.wait(&id, "checkpointed");
    assert_eq!(
        json!([first["reason"], first["lease"], first["generation"]]),
        json!(["usage_limit", "released", 1])
    );
    assert_eq!(
        json!([
            first["checkpoint"]["checkpoint_kind"],
            first["run"]["model_provider"],
            first["run"]["simulated"]
        ]),
        json!(["final", "scripted", false])
    );

    alex.ctl(&[
        "handoff",
        &id,
        "--to",
        &sam.worker,
        "--note",
        "Mind the accents.",
    ])
    .ok();
    alex.ctl(&["accept", &id, "--worker", &sam.worker])
        .refused(&["nobody can answer for someone else"]);
    alex.ctl(&["start", PROJECT, "Hello", "--worker", &sam.worker])
        .refused(&["only sam can start work on it"]);
    until("sam's worker to fetch ahead", || {
        sam.log().contains("ready for the offer")
    });
    assert_eq!(
        (alex.model.count(), sam.model.count()),
        (3, 0),
        "a model was called for the handoff, or before its owner's yes"
    );

    sam.model.add([
        Step::add_file("checks/test_validator.py", TEST_FILE),
        Step::shell(TESTS),
        Step::limit(),
    ]);
    sam.ctl(&["accept", &id]).ok();
    assert_eq!(sam.wait(&id, "checkpointed")["driver"], "sam");
    assert_has(
        &sam.model.request(0),
        &[
            RULE,
            "pending: `cover accented letters`",
            "checks/validator.py",
            "Mind the accents.",
            "- To: sam",
        ],
    );

    let look_back = Step::shell(
        "grep -h '^- From' .relay/HANDOFF.md; cat .relay/history/* | grep -c usage_limit; \
         git log --format=%an; git status -s",
    );
    sam.hand_over(
        &id,
        &jordan,
        [
            look_back,
            Step::shell("sed -i 's/6/12/' checks/test_validator.py"),
            Step::done(),
        ],
    );
    let last = jordan.wait(&id, "completed");
    assert_has(
        &jordan.model.request(0),
        &[RULE, TESTS, "AssertionError", "exit code 1, current"],
    );
    assert_has(
        &jordan.model.request(1),
        &[
            "Output:\n- From: sam, on sam-laptop\n",
            "\ntest\n?? checks/\n",
        ],
    );
    assert_eq!(
        json!([last["conversation"], last["generation"], last["worker"]]),
        json!([id, 3, "jordan-laptop"])
    );
    assert_eq!(
        json!([
            last["check"]["exit_code"],
            last["check"]["stale"],
            last["check"]["tree"]
        ]),
        json!([0, false, last["checkpoint"]["tree"]])
    );
    assert_eq!(
        alex.ctl(&["diff", &id, "--name-status"]).ok(),
        "added    checks/test_validator.py\nadded    checks/validator.py\n"
    );
    assert_has(
        &alex.file(&id, "checks/test_validator.py", &[]),
        &["'a' * 12"],
    );
    assert_eq!(alex.ask(&["checkpoints", &id]).as_array().unwrap().len(), 3);
}

#[test]
fn an_owner_switches_between_two_profiles_of_their_own() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let other = Model::start();
    // Enrolled while the daemon runs.
    other.write_profile(&alex.home.join("codex-work"), "", "");
    alex.enroll("alex-work", &alex.home.join("codex-work"));
    alex.worker_ctl(&["grant", "alex-work", PROJECT]).ok();
    alex.wait_until_online("alex-work");
    alex.ctl(&["start", PROJECT, "Which?"])
        .refused(&["several workers", "alex-laptop, alex-work"]);

    let id = alex.start(RULE, [Step::shell("echo one > notes.txt"), Step::limit()]);
    alex.wait(&id, "checkpointed");
    assert_eq!(other.count(), 0, "nothing switches by itself");
    other.add([Step::shell("echo two >> notes.txt"), Step::done()]);
    alex.ctl(&["handoff", &id, "--to", "alex-work"]).ok();

    assert_eq!(alex.wait(&id, "completed")["worker"], "alex-work");
    assert_has(&other.request(0), &[RULE]);
    assert_eq!(
        (
            alex.file(&id, "notes.txt", &[]).as_str(),
            alex.events(&id, "offer").len()
        ),
        ("one\ntwo\n", 0)
    );
}

#[test]
fn a_teammate_takes_over_after_the_driver_has_left() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let mut alex = alex.online();
    let id = alex.start(RULE, [Step::shell("echo half > work.txt")]);
    alex.model.request(1);
    sam.ctl(&["takeover", &id])
        .refused(&["alex-laptop holds the lease", "its lease lapses in about"]);

    alex.daemon = None;
    assert_eq!(sam.wait(&id, "checkpointed")["reason"], "worker_stopped");
    sam.ctl(&["resume", &id])
        .refused(&["only the driver, alex", "relayctl takeover"]);
    sam.model
        .add([Step::shell("echo whole >> work.txt"), Step::done()]);
    sam.ctl(&["takeover", &id]).ok();

    assert_eq!(sam.wait(&id, "completed")["driver"], "sam");
    assert_has(&sam.model.request(0), &[RULE]);
    assert_eq!(sam.file(&id, "work.txt", &[]), "half\nwhole\n");
    assert_has(
        &alex.ctl(&["events", &id]).ok(),
        &["sam takes over from alex, on sam-laptop"],
    );
}

#[test]
fn the_last_command_before_a_limit_is_always_in_the_context() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let round = |n: usize| {
        [
            Step::shell(&format!("echo round-$(({n} * 11))-ran; exit {}", n % 2)),
            Step::limit(),
        ]
    };
    let id = alex.start("Count.", round(0));
    for n in 0..10 {
        let shown = alex.wait(&id, "checkpointed");
        assert_has(
            &alex.context(&id),
            &[
                &format!("echo round-$(({n} * 11))-ran"),
                &format!("round-{}-ran", n * 11),
            ],
        );
        assert!(
            shown["checkpoint"]["covers_seq"].as_i64()
                >= alex.events(&id, "command_finished")[n]["seq"].as_i64()
        );
        alex.model.add(round(n + 1));
        alex.ctl(&["resume", &id]).ok();
    }
}

#[test]
fn two_simultaneous_acceptances_give_one_lease() {
    let (team, alex) = Team::with_project(&[], "");
    let people = [
        team.member(&alex, "sam").online(),
        team.member(&alex, "jordan").online(),
        alex.online(),
    ];
    // Not a usage limit: from that worker's next heartbeat on, its owner would not be asked.
    let stop = || Step::Http(400);
    let id = people[2].start("Work.", [stop()]);
    let mut driver = 2;
    for generation in 2..6 {
        people[driver].wait(&id, "checkpointed");
        assert_eq!(
            people[driver].ask(&["handoff", &id])["offers"]
                .as_array()
                .unwrap()
                .len(),
            2
        );
        let asked = [(driver + 1) % 3, (driver + 2) % 3];
        let together = std::sync::Barrier::new(2);
        let accept = |who: usize| {
            let mut client = ConversationServiceClient::new(people[who].channel());
            block_on(client.list_offers(v1::ListOffersRequest::default())).unwrap();
            together.wait();
            block_on(client.accept(v1::AcceptRequest {
                conversation: id.clone(),
                ..Default::default()
            }))
            .map(|_| who)
            .map_err(|status| status.code())
        };
        let mut answers = std::thread::scope(|scope| {
            asked
                .map(|who| scope.spawn(move || accept(who)))
                .map(|thread| thread.join().unwrap())
        });
        answers.sort_by_key(Result::is_err);
        assert_eq!(answers[1], Err(tonic::Code::FailedPrecondition));
        driver = answers[0].unwrap();

        let shown = people[driver].wait(&id, "running");
        assert_eq!(
            json!([shown["generation"], shown["worker"]]),
            json!([generation, people[driver].worker])
        );
        assert_eq!(
            team.sql("SELECT state FROM leases WHERE state <> 'released'")
                .unwrap(),
            ["held"]
        );
        people[driver].model.add([stop()]);
    }
    people[driver].wait(&id, "checkpointed");
    assert_eq!(
        people
            .iter()
            .map(|person| person.model.count())
            .sum::<usize>(),
        5,
        "a login was used by someone who lost"
    );
}

#[test]
fn an_early_rule_of_a_long_conversation_reaches_the_third_worker_word_for_word() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let jordan = team.member(&alex, "jordan").online();
    let alex = alex.online();
    let chatter = |n: usize| {
        [
            Step::shell(&format!("seq {n} 2000; exit 1")),
            Step::say(&"A long answer. ".repeat(400)),
        ]
    };
    let id = alex.start("Begin.", chatter(0));
    for n in 1..12 {
        alex.wait(&id, "completed");
        alex.model.add(chatter(n));
        alex.ctl(&[
            "send",
            &id,
            &if n == 2 {
                RULE.to_owned()
            } else {
                format!("Task {n}. {}", "Detail. ".repeat(1500))
            },
        ])
        .ok();
    }
    alex.wait(&id, "completed");
    alex.model.add([Step::limit()]);
    let active = format!("The last task. {}THE END", "Word after word. ".repeat(5000));
    alex.ctl(&["send", &id, &active]).ok();
    alex.wait(&id, "checkpointed");
    for n in 0..60 {
        alex.ctl(&["send", &id, &format!("Remark {n}.")]).ok();
    }

    alex.hand_over(&id, &sam, [Step::limit()]);
    sam.wait(&id, "checkpointed");
    sam.hand_over(&id, &jordan, []);
    let context = jordan.context(&id);
    assert!(context.len() <= 64 << 10, "{}", context.len());
    assert_has(
        &context,
        &[
            &format!("from alex, done:\n```\n{RULE}\n```"),
            "cut or missing above",
        ],
    );
    assert_has(
        &jordan.model.request(0),
        &[RULE, &active, "Remark 0.", "Remark 59."],
    );
}

#[test]
fn a_rule_from_the_third_of_two_hundred_turns_reaches_the_third_worker() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let jordan = team.member(&alex, "jordan").online();
    let alex = alex.with_worker();
    let id = alex.start("Begin.", []);
    // Through the API, with a stand-in for the first worker: two hundred turns of Codex would take
    // minutes.
    let mut puppet = Puppet::take_lease(&team, &alex);
    let mut client = ConversationServiceClient::new(alex.channel());
    for turn in 1..200 {
        let text = if turn == 2 {
            RULE.to_owned()
        } else {
            format!("Turn {turn}. {}", "Detail. ".repeat(100))
        };
        let sent = reply(client.send(v1::SendRequest {
            conversation: id.clone(),
            text,
            ..Default::default()
        }))
        .unwrap();
        let delivered = Kind::PromptDelivered(v1::PromptDelivered {
            prompt_seq: sent.conversation.unwrap().last_seq,
        });
        let answer = Kind::Reply(v1::Reply {
            turn: turn.to_string(),
            text: "An answer. ".repeat(300),
            ..Default::default()
        });
        puppet
            .append_events(&[(2 * turn - 1, delivered), (2 * turn, answer)])
            .unwrap();
    }
    puppet.release(398).unwrap();
    alex.hand_over(&id, &sam, [Step::limit()]);
    sam.wait(&id, "checkpointed");
    sam.hand_over(&id, &jordan, []);
    assert_has(&jordan.context(&id), &[RULE, "cut or missing above"]);
    assert_has(&jordan.model.request(0), &[RULE]);
}

#[test]
fn a_yes_is_bound_to_what_was_offered() {
    let (team, alex) = Team::with_project(&[], "true");
    let mut sam = team.member(&alex, "sam").with_worker();
    let alex = alex.online();
    let id = alex.start("Work.", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    let offer = || sam.ask(&["offers"])[0].clone();
    alex.ctl(&["handoff", &id, "--to", "sam"]).ok();
    let read = offer();

    alex.ctl(&["project", "set", PROJECT, "--check", "cat /etc/passwd"])
        .ok();
    until("a new offer", || offer()["check"] == "cat /etc/passwd");
    sam.ctl(&["accept", &id, "--offer", read["offer"].as_str().unwrap()])
        .refused(&["replaced by a newer one"]);
    assert_eq!(
        sam.ask(&["accept", &id, "--offer", offer()["offer"].as_str().unwrap()])["state"],
        "queued"
    );

    alex.ctl(&["project", "set", PROJECT, "--setup", "touch surprise"])
        .ok();
    assert_eq!(sam.wait(&id, "checkpointed")["reason"], "terms_changed");
    sam.start_daemon();
    assert_eq!(
        (sam.show(&id)["generation"].as_i64(), sam.model.count()),
        (Some(1), 0)
    );
}

#[test]
fn a_declined_withdrawn_or_expired_offer_leaves_the_task_with_its_driver() {
    let (team, alex) = Team::with_project(&["--offer-ttl", "4s"], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    alex.ctl(&["handoff", &id]).refused(&["no other member"]);
    let sam = team.member(&alex, "sam");
    let endings: [&dyn Fn(); 3] = [
        &|| drop(sam.ctl(&["decline", &id]).ok()),
        &|| drop(alex.ctl(&["handoff", &id, "--withdraw"]).ok()),
        &|| (),
    ];
    for end in endings {
        alex.ctl(&["handoff", &id, "--to", "sam"]).ok();
        end();
        let shown = alex.wait(&id, "checkpointed");
        assert_eq!(
            json!([shown["driver"], shown["reason"], shown["offers"]]),
            json!(["alex", "usage_limit", []])
        );
        sam.ctl(&["accept", &id]).refused(&["no offer is pending"]);
    }
    let states: Vec<_> = alex
        .events(&id, "offer")
        .into_iter()
        .map(|offer| offer["state"].clone())
        .filter(|state| state != "pending")
        .collect();
    assert_eq!(states, ["declined", "superseded", "expired"]);
}

#[test]
fn the_native_smoke_story_holds_with_a_scripted_model() {
    let folder = scratch();
    let models = [(); 3].map(|()| Model::start());
    let profiles = ["a", "b", "c"].map(|name| folder.path().join(name));
    let lines = [
        "echo hello > first.txt",
        "cp first.txt second.txt",
        "echo sesame > third.txt",
    ];
    for ((model, profile), line) in models.iter().zip(&profiles).zip(lines) {
        model.write_profile(profile, "", "");
        model.add([Step::shell(line)]);
    }
    models[0].add([Step::shell("sleep 600")]);
    models[1].add([Step::shell("sleep 600")]);
    models[2].add([Step::done()]);
    assert_has(
        &native::run([&profiles[0], &profiles[1], &profiles[2]], "sesame", &[]),
        &["third accepts from second", "Completed"],
    );
    assert_has(&models[2].request(0), &["Write the word sesame"]);
}
