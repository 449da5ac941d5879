use relay_tests::*;

#[test]
fn any_member_uses_an_approved_worker_within_its_budgets_and_never_sees_its_key() {
    let (team, alex) = Team::with_project(&[], "");
    let host = team.organization_host(&alex);
    let sam = team.member(&alex, "sam");
    let start = ["start", PROJECT, "Work.", "--worker", "shared"];
    sam.ctl(&start)
        .refused(&["is not approved", "relayctl worker approve"]);
    host.ctl(&["worker", "approve", "shared"])
        .refused(&["only an admin"]);
    alex.ctl(&[
        "worker",
        "approve",
        "team/shared",
        "--task-tokens",
        "250",
        "--daily-tokens",
        "450",
    ])
    .ok();

    let look = Step::shell(&format!(
        "cat {}/auth.json; env",
        host.codex_home().display()
    ));
    host.model.improvise(move |request| {
        if request.contains("THE-TEAMS-KEY") {
            Step::Http(400)
        } else {
            look.clone()
        }
    });
    let mut spent = Vec::new();
    for _ in 0..2 {
        let started = sam.ask(&start);
        let id = started["conversation"].as_str().unwrap();
        let shown = sam.wait(id, "checkpointed");
        assert_eq!(
            [&shown["reason"], &shown["driver"]],
            ["budget_spent", "sam"]
        );
        spent.push(sam.events(id, "tokens_used").len() as i64 * Model::TOKENS);
    }
    // A reply that is under way when the budget runs out still counts.
    assert!(
        (300..=400).contains(&spent[0]) && (500..=600).contains(&(spent[0] + spent[1])),
        "{spent:?}"
    );
    let started = sam.ask(&start);
    let id = started["conversation"].as_str().unwrap();
    assert_eq!(sam.wait(id, "checkpointed")["reason"], "budget_spent");
    assert_eq!(
        (
            sam.events(id, "run_started").len(),
            team.tables_holding("THE-TEAMS-KEY").len()
        ),
        (0, 0)
    );
    alex.ctl(&["worker", "unapprove", "team/shared"]).ok();
    sam.ctl(&["resume", id]).refused(&["is not approved"]);
}

#[test]
fn a_project_can_preset_where_a_task_goes_at_a_limit() {
    let (team, alex) = Team::with_project(&[], "");
    let host = team.organization_host(&alex);
    let _sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    alex.ctl(&["worker", "approve", "team/shared"]).ok();
    alex.ctl(&["project", "set", PROJECT, "--at-limit", "sam-laptop"])
        .refused(&["organization"]);
    alex.ctl(&["project", "set", PROJECT, "--at-limit", "shared"])
        .ok();
    host.model.add([Step::shell("cat begun.txt"), Step::done()]);
    let id = alex.start(
        "Work.",
        [Step::add_file("begun.txt", "BEGUN"), Step::limit()],
    );
    let shown = alex.wait(&id, "completed");
    assert_eq!([&shown["driver"], &shown["worker"]], ["alex", "shared"]);
    assert_has(&host.model.request(1), &["BEGUN"]);

    alex.ctl(&["project", "set", PROJECT, "--at-limit", "team"])
        .ok();
    let id = alex.start("More.", [Step::limit()]);
    assert_eq!(
        alex.once(&id, |shown| shown["offers"][0].is_object())["offers"]
            .as_array()
            .unwrap()
            .iter()
            .map(|offer| &offer["to"])
            .map(|name| name.as_str().unwrap())
            .collect::<std::collections::BTreeSet<_>>(),
        ["sam", "team"].into()
    );
}

#[test]
fn a_personal_plan_is_refused_at_enrollment_and_at_every_start() {
    let (team, alex) = Team::with_project(&[], "");
    let host = team.organization_host(&alex);
    alex.ctl(&["worker", "approve", "team/shared"]).ok();
    ChatGpt::sign_in(&host.codex_home(), "plus");

    host.enroll_for_the_organization("second")
        .refused(&["only on an API key"]);
    let started = alex.ask(&["start", PROJECT, "Work.", "--worker", "shared"]);
    let shown = alex.wait(started["conversation"].as_str().unwrap(), "checkpointed");
    assert_has(shown["detail"].as_str().unwrap(), &["only on an API key"]);
    assert_eq!(host.model.count(), 0);
}
