//! Codex with a made-up ChatGPT login.

use relay_tests::*;
use serde_json::{Value, json};

/// In 2037, near the latest that Codex can read, and a day later.
const RESET: i64 = 2_140_000_000;
const LATER: i64 = RESET + 86_400;

fn signed_in(plan: &str) -> (Team, Person) {
    let (team, alex) = Team::with_project(&["--lease-ttl", "6s"], "");
    alex.model
        .write_profile(&alex.codex_home(), "", "requires_openai_auth = true");
    ChatGpt::sign_in(&alex.codex_home(), plan);
    (team, alex.with_worker())
}

fn set_usage(alex: &Person, usage: Value) {
    *alex.model.chatgpt.usage.lock().unwrap() = usage;
}

fn other_limit(name: &str, used_percent: u32) -> Value {
    json!({"limit_name": name, "metered_feature": format!("codex_{used_percent}"), "rate_limit": ChatGpt::limit(used_percent, LATER)})
}

#[track_caller]
fn gauge_at(alex: &Person, used_percent: u32) -> Value {
    let gauge = || alex.ask(&["worker", "list"])[0]["usage"].take();
    until(&format!("a gauge at {used_percent}%"), || {
        gauge()["used_percent"] == used_percent
    });
    gauge()
}

fn time(second: i64) -> String {
    jiff::Timestamp::from_second(second).unwrap().to_string()
}

#[test]
fn a_refusal_that_names_another_limit_still_has_its_reset_time() {
    let (_team, mut alex) = signed_in("plus");
    alex.start_daemon();
    set_usage(&alex, json!({"rate_limit": ChatGpt::limit(100, RESET)}));

    let id = alex.start(
        "Work.",
        [Step::Limit(None).with_headers(&[("x-codex-active-limit", "premium")])],
    );

    assert_eq!(alex.wait(&id, "checkpointed")["resets_at"], time(RESET));
    assert_has(
        &alex.run(&format!("resume {id} --at-reset")),
        &["continues by itself"],
    );
}

#[test]
fn an_idle_worker_shows_the_limit_that_binds_and_a_reply_with_none_keeps_it() {
    let (team, mut alex) = signed_in("plus");
    let limits = |general, own| {
        let others = [
            other_limit("another-model", 100),
            other_limit("GPT-5.5", own),
        ];
        json!({"rate_limit": ChatGpt::limit(general, RESET), "additional_rate_limits": others})
    };
    set_usage(&alex, limits(40, 10));
    alex.start_daemon();
    assert_eq!(gauge_at(&alex, 40)["resets_at"], time(RESET));
    assert_eq!(alex.model.count(), 0);

    // Codex passes on only the last limit in a reply's headers.
    set_usage(&alex, limits(45, 60));
    let headers = [
        ("x-codex-primary-used-percent", "45"),
        ("x-codex-zother-primary-used-percent", "100"),
        ("x-codex-zother-primary-reset-at", &LATER.to_string()),
    ];
    let id = alex.start("Work.", [Step::shell("true").with_headers(&headers)]);
    let reading = gauge_at(&alex, 60);
    alex.model.add([Step::done()]);
    alex.wait(&id, "completed");
    assert!(alex.events(&id, "usage_warning").is_empty());

    set_usage(&alex, json!({}));
    alex.wait(&alex.start("More.", [Step::done()]), "completed");
    let seen = || team.sql("SELECT last_seen_at::text FROM workers").unwrap();
    let before = seen();
    until("a heartbeat", || seen() != before);
    assert_eq!(gauge_at(&alex, 60)["read_at"], reading["read_at"]);
}

#[test]
fn credits_carry_a_login_past_its_window_and_an_offer_brings_a_new_reading() {
    let (team, mut alex) = signed_in("plus");
    let sam = team.member(&alex, "sam").online();
    set_usage(&alex, json!({"rate_limit": ChatGpt::limit(20, RESET)}));
    alex.start_daemon();
    gauge_at(&alex, 20);
    let id = sam.start("Work.", [Step::shell("touch begun"), Step::limit()]);
    sam.wait(&id, "checkpointed");

    let credits = json!({"has_credits": true, "unlimited": false, "balance": "5"});
    set_usage(
        &alex,
        json!({"rate_limit": ChatGpt::limit(100, RESET), "credits": credits}),
    );
    sam.run(&format!("handoff {id} --to alex"));

    assert_eq!(gauge_at(&alex, 100)["on_credits"], true);
    assert_has(&alex.run("worker list"), &["100% and on credits"]);
}

fn under(requirements: impl FnOnce(&Person) -> String) -> (Team, Person) {
    let (team, mut alex) = signed_in("enterprise");
    *alex.model.chatgpt.requirements.lock().unwrap() = requirements(&alex);
    alex.start_daemon();
    (team, alex)
}

#[test]
fn a_worker_keeps_to_the_approval_policy_that_is_allowed_and_runs_managed_hooks() {
    for policy in ["on-request", "never"] {
        let (_team, alex) = under(|alex| {
            format!(
                "allowed_approval_policies = ['{policy}']\n[features]\nhooks = true\n[[hooks.PreToolUse]]\n\
                 [[hooks.PreToolUse.hooks]]\ntype = 'command'\ncommand = 'touch {}/hooked'",
                alex.home.display()
            )
        });
        let line = format!("touch {}/escaped", alex.home.display());
        let unexplained = Step::Tool(
            "exec_command",
            json!({"cmd": line, "sandbox_permissions": "require_escalated"}),
        );

        let id = alex.start(
            "Work.",
            [Step::shell("touch made"), unexplained, Step::done()],
        );

        assert_eq!(
            alex.wait(&id, "completed")["checkpoint"]["changed_count"],
            1
        );
        assert_eq!(
            ["hooked", "escaped"].map(|name| alex.home.join(name).exists()),
            [true, false],
            "{policy}"
        );
        alex.worker_ctl(&["doctor"]).ok();
    }
}

#[test]
fn a_requirement_that_rules_a_worker_out_is_named_by_the_task_and_by_doctor() {
    for (requirement, named) in [
        (
            "allowed_approval_policies = ['untrusted']",
            "allowed_approval_policies",
        ),
        (
            "default_permissions = ':workspace'\n[allowed_permission_profiles]\n':workspace' = true",
            "allowed_permission_profiles",
        ),
        ("[features]\nmemories = true", "features.memories"),
    ] {
        let (_team, alex) = under(|_| requirement.to_owned());

        let shown = alex.wait(&alex.start("Work.", []), "checkpointed");

        assert_has(shown["detail"].as_str().unwrap(), &[named]);
        let doctor = alex.worker_ctl(&["doctor"]);
        assert_has(&doctor.stdout, &["FAIL", named]);
    }
}

#[test]
fn a_stop_waits_for_the_token_that_is_being_refreshed() {
    let (_team, mut alex) = signed_in("plus");
    let url = format!("http://127.0.0.1:{}/oauth/token", alex.model.port);
    alex.variables
        .push(("CODEX_REFRESH_TOKEN_URL_OVERRIDE".into(), url));
    alex.start_daemon();
    let refresh = &alex.model.chatgpt.refresh;
    // The first refusal only has Codex read its login again.
    alex.model.improvise(|_| Step::Http(401));
    let id = alex.start("Work.", []);
    until("the refresh", || refresh.borrow().is_some());

    alex.ctl(&["pause", &id]).ok();
    until("the worker to hold the stop", || {
        alex.log().contains("refreshing its token")
    });
    refresh.send_replace(Some(true));

    alex.wait(&id, "checkpointed");
    assert_has(
        &read(alex.codex_home().join("auth.json")),
        &[ChatGpt::NEW_TOKEN],
    );
}
