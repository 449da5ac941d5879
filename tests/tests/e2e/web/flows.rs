//! Whole stories, from the first page to the last.

use std::process::Command;

use relay_proto::v1::{self, workspace_service_client::WorkspaceServiceClient};
use relay_tests::*;
use serde_json::{Value, json};

use super::{MARKUP, edit};

/// Stops the demo that it kept.
struct KeptDemo(Value);

impl Drop for KeptDemo {
    fn drop(&mut self) {
        Ran::of(
            Command::new(program("relayctl")).args([
                "demo",
                "--stop",
                self.0["folder"].as_str().unwrap(),
            ]),
            b"",
        );
    }
}

#[test]
fn the_demos_handoff_is_seen_live_from_two_accounts() {
    let folder = scratch();
    let demo = KeptDemo(
        serde_json::from_str(
            &Ran::of(
                Command::new(program("relayctl"))
                    .args(["demo", "--keep", "--json"])
                    .env("TMPDIR", folder.path()),
                b"",
            )
            .ok(),
        )
        .unwrap(),
    );
    let link = || {
        Ran::of(
            Command::new(program("relayctl"))
                .arg("web")
                .env("RELAY_HOME", demo.0["homes"]["alex"].as_str().unwrap()),
            b"",
        )
        .ok()
    };
    let browser = Browser::start();
    let [alex, sam] = ["alex", "sam"].map(|name| browser.tab(name));
    for tab in [&alex, &sam] {
        tab.goto(link().trim());
    }
    sam.press("Become sam")
        .shows("Become alex")
        .press("Workers")
        .press("Opt out")
        .shows("opted out")
        .screen("workers")
        .press("Opt in")
        .shows("Opt out")
        .press("Overview");

    alex.shows("Demo clock")
        .press("Run the handoff demo")
        .shows("the login reached its usage limit")
        .shows("Hand off to");
    alex.fill("Note", "The tests are next.")
        .screen("stopped")
        .press("Hand off")
        .shows("alex offered it to sam");
    sam.shows("alex offers it to you. The tests are next.")
        .screen("overview")
        .press(relay_demo::VALIDATOR_PROMPT);
    sam.shows("It would run on your own login")
        .screen("offer")
        .press("Accept");
    for tab in [&alex, &sam] {
        tab.shows("alex → sam")
            .shows("Completed.")
            .shows("passed")
            .shows("sam-laptop ·")
            .shows("simulated inference");
    }
    alex.screen("conversation")
        .press("Handoff")
        .shows("Never accept a password")
        .screen("handoff")
        .press("Changes")
        .shows("+import unittest")
        .screen("changes");
    alex.press("Load the pantry")
        .shows("Packing food boxes")
        .screen("rota")
        .press("People and projects")
        .shows("Project passwords")
        .screen("admin");
}

#[test]
fn a_timeline_keeps_markup_as_text_and_resumes_with_no_repeat() {
    let (mut team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let id = alex.start(
        MARKUP,
        [Step::shell("echo '<b>output</b>' | tee '<b>name'")],
    );
    let browser = Browser::start();
    let driver = browser.signed_in(&alex, &[&id]);
    let teammate = browser.signed_in(&sam, &[&id]);
    teammate
        .fill("Suggest something to alex", MARKUP)
        .press("Suggest");
    driver
        .fill("Tell the agent", "Half a thought")
        .shows("sam suggests")
        .press("Dismiss")
        .shows("dismissed a suggestion");
    team.take_coordinator().kill();
    driver.shows("The connection is lost");
    alex.model
        .add([Step::say(&format!("One **strong** reply {MARKUP}"))]);
    team.start_coordinator();
    driver.shows("Completed.").shows("Ask for more");
    let live = driver.text_of(".timeline");
    assert_eq!(
        ["One strong reply", "<b>output</b>\n", MARKUP].map(|part| live.matches(part).count()),
        [1, 1, 3],
        "{live}"
    );
    assert_eq!(
        driver.act(
            "evaluate",
            &["document.querySelector('.composer textarea').value"]
        ),
        "Half a thought"
    );
    for (tab, sign) in [
        ("Timeline", "Completed."),
        ("Handoff", "Version of"),
        ("Changes", "+<b>output"),
        ("Files", "Choose a file"),
    ] {
        driver.press(tab).shows(sign);
        assert_eq!(
            driver.act(
                "evaluate",
                &["document.querySelectorAll('main img, main b').length"]
            ),
            0,
            "{tab}"
        );
        assert!(
            tab != "Timeline" || driver.text_of(".timeline") == live,
            "a reload differs from what was followed"
        );
    }
    driver.forgive("net::ERR");
    teammate.forgive("net::ERR");
}

#[test]
fn a_saved_edit_reaches_the_next_worker_with_its_mode_and_line_ends() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [Step::shell(
            r"mkdir src; printf '\nlet a = 1;\r\n' | tail -n 1 > src/app.js; chmod +x src/app.js",
        )],
    );
    alex.once(&id, |shown| shown["checkpoint"].is_object());
    let browser = Browser::start();
    let tab = browser.signed_in(&alex, &[&id]);
    tab.press("Files")
        .press("src/")
        .press("app.js")
        .shows("Read-only: an agent is at work on it");
    alex.model.add([Step::limit()]);
    alex.wait(&id, "checkpointed");
    let append = |text: &str| edit(tab.shows("Save as a checkpoint"), "Control+End", text);
    tab.press("app.js");
    append("let b = 2;");
    tab.press("Save as a checkpoint")
        .shows("Saved, as the checkpoint");

    append(" // é");
    let checkout = alex.clone_of(&team.repo(), &[]);
    alex.ctl(&["pull", &id, "--into", "checkout", "--apply"])
        .ok();
    write(checkout.join("other.txt"), "meanwhile");
    alex.ctl(&["push", &id, "--from", "checkout"]).ok();
    let first = tab.text_of("[data-saved]");
    tab.press("Save as a checkpoint")
        .hides(&first)
        .shows("Saved, as the checkpoint")
        .screen("files");
    assert_eq!(
        tab.evaluate("document.querySelectorAll('.history li:has(time)').length"),
        3
    );

    alex.hand_over(
        &id,
        &sam,
        [
            Step::shell("test -x src/app.js && cat src/app.js other.txt"),
            Step::done(),
        ],
    );
    sam.wait(&id, "completed");
    assert_eq!(
        sam.events(&id, "command_finished").pop().unwrap()["output"],
        "let a = 1;\r\nlet b = 2; // émeanwhile"
    );
}

#[test]
fn the_console_streams_from_the_owners_sandbox_and_can_be_stopped() {
    let (team, alex) = Team::with_project(&[], "cat made.txt; exit 3");
    let alex = alex.online();
    write(alex.home.join("local.env"), "TOKEN=Local-Value-77\n");
    let slow = "echo $TOKEN; ls ../../../../account; echo begun-$((6 * 7)); sleep 599";
    alex.grant(&["--allow", slow, "--env-file", "local.env"]);
    let id = alex.start(
        "Work.",
        [
            Step::add_file("made.txt", "MADE BY THE AGENT"),
            Step::limit(),
        ],
    );
    alex.wait(&id, "checkpointed");
    let before = alex.show(&id);
    let browser = Browser::start();
    let tab = browser.signed_in(&alex, &[&id]);
    tab.press("Console")
        .press("Run cat made.txt; exit 3")
        .shows("MADE BY THE AGENT");
    tab.press(&format!("Run {slow}"))
        .shows("begun-42")
        .shows("running")
        .screen("console")
        .press("Stop")
        .shows("stopped before it finished");
    assert_lacks(&tab.text_of(".output"), &["Local-Value-77", "credential"]);
    assert_eq!(
        (processes_naming("sleep 599"), alex.show(&id)),
        (vec![], before)
    );

    let unlisted = v1::StartConsoleRunRequest {
        conversation: id.clone(),
        worker: "alex-laptop".into(),
        command: "id".into(),
    };
    let refused = reply(WorkspaceServiceClient::new(alex.channel()).start_console_run(unlisted));
    assert_eq!(refused, Err(v1::ErrorReason::Forbidden));

    // The worker goes by its own copy of the grant.
    team.sql("UPDATE grants SET console_commands = '{id}'")
        .unwrap();
    tab.press("Console")
        .press("Run id")
        .shows("the grant on this machine does not allow");
}

#[test]
fn single_sign_on_admits_only_a_linked_identity_and_an_outsider_sees_nothing() {
    let provider = Provider::start();
    let (team, alex) = Team::with_project(
        &["--oidc-issuer", &provider.url, "--oidc-client-id", "relay"],
        "",
    );
    let alex = alex.with_worker();
    let id = alex.start("THE REQUEST", []);
    let invite = alex.ctl(&["account", "invite", "kim"]).ok();
    alex.ctl(&["account", "set", "email=alex@relay.test"]).ok();
    let browser = Browser::start();
    let kim = browser.tab("kim");
    let own = browser.signed_in(&alex, &[]);
    let try_as = |claims: Value, invite: &str, outcome: &str| {
        provider.will_claim(claims);
        kim.goto(&format!("{}/signin", team.web_url));
        kim.act(
            "evaluate",
            &["document.querySelector('details').open = true"],
        );
        kim.fill("Your invite", invite)
            .press("Sign in with single sign-on")
            .shows(outcome);
    };
    try_as(
        json!({"sub": "k", "email": "alex@relay.test", "email_verified": true}),
        "",
        "No account is linked",
    );
    for wrong in [
        json!({"sub": "k", "aud": "another"}),
        json!({"sub": "k", "nonce": "old"}),
        json!({"sub": "k", "exp": 1}),
    ] {
        try_as(wrong, invite.trim(), "Single sign-on failed");
    }
    try_as(json!({"sub": "k"}), invite.trim(), "Waiting on you");
    assert_eq!(kim.goto(&format!("{}/c/{id}", team.web_url)), 404);
    assert_lacks(&kim.text_of("body"), &["THE REQUEST"]);
    assert_eq!(
        kim.goto(&format!(
            "{}/sso/callback?code=x&state=forged",
            team.web_url
        )),
        403
    );

    own.press("alex")
        .screen("account")
        .press("Link my identity")
        .shows("linked to another account");
    own.forgive("409");
    provider.will_claim(json!({"sub": "a"}));
    own.press("The overview")
        .press("alex")
        .press("Link my identity")
        .shows("Unlink");
    alex.ctl(&["account", "disable", "kim"]).ok();
    try_as(json!({"sub": "k"}), "", "This account is disabled");
    try_as(json!({"sub": "a"}), "", "THE REQUEST");
    team.stranger("found")
        .ctl(&["login", &team.operate(&["recover", "alex"], "").ok()])
        .ok();
    try_as(json!({"sub": "a"}), "", "No account is linked");
    kim.forgive("status of 40");
}

#[test]
fn the_driver_is_told_of_a_question_and_answers_it_on_the_page() {
    let mut rig = Rig::new(Agent::Codex, WorkerKind::Personal, &[], |team, alex| {
        team.commit(&[("README.md", "")]);
        team.import(alex, "");
    });
    let notified = rig.alex.stand_in("notify-send", "");
    rig.alex.start_daemon();
    let alex = &rig.alex;
    let id = alex.start("Decide.", [Step::ask(MARKUP), Step::done()]);
    let browser = Browser::start();

    browser
        .signed_in(alex, &[])
        .shows("The agent asks: <img")
        .press("Decide.")
        .shows("needs an answer")
        .shows("Keep it for good.")
        .screen("question")
        .press("Keep")
        .shows("Completed.")
        .shows("200 by alex");

    assert_eq!(alex.events(&id, "prompt")[1]["text"], "Keep");
    until("the notification", || {
        read(&notified).contains("The agent has a question for you")
    });
}
