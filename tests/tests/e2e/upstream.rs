//! Which commit a project and its new conversations start from.

use relay_tests::*;
use serde_json::Value;

#[test]
fn an_unpushed_branch_does_not_become_everyones_base_in_silence() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[("README.md", "")]);
    let checkout = alex.clone_of(&team.repo(), &[]);
    let create = |name| ["project", "create", name, "--from", "checkout"];
    let base_of = |name| {
        let project = alex.ask(&["project", "show", name]);
        format!("{} {}", project["commit"], project["branch"])
    };
    let at = |branch| {
        let commit = git(&checkout, &["rev-parse", branch]);
        format!(
            "{:?} {:?}",
            commit.trim(),
            branch.trim_start_matches("origin/")
        )
    };
    assert_lacks(&alex.ctl(&create("clean")).stderr, &["Warning"]);

    alex.sh(
        &checkout,
        "git switch -qc feature; git commit -q --allow-empty -m Draft",
    );
    let warning = "feature has 1 commit that origin/main lacks";
    assert_has(
        &alex.ctl(&create("scripted")).stderr,
        &[warning, "--ref origin/main"],
    );
    assert_eq!(base_of("scripted"), at("feature"));
    alex.ctl(&[&create("named")[..], &["--ref", "origin/main"]].concat())
        .ok();
    assert_eq!(base_of("named"), at("origin/main"));
    for (name, answer, branch) in [("yes", "\r", "origin/main"), ("no", "n\r", "feature")] {
        let mut terminal = Terminal::open(&alex.command("relayctl", &create(name)));
        terminal.shows("Import origin/main instead?");
        terminal.press(answer);
        assert!(terminal.ends(), "{}", terminal.text());
        assert_eq!(base_of(name), at(branch));
    }
}

#[test]
fn a_member_starts_from_todays_upstream_and_never_from_their_own_commits() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let checkout = sam.clone_of(&team.repo(), &[]);
    team.commit(&[("upstream.txt", "")]);
    sam.sh(
        &checkout,
        "git fetch -q; touch mine.txt; git add -A; git commit -qm Mine",
    );
    sam.model.add([Step::shell("ls"), Step::done()]);
    let started = sam
        .ctl_in(&checkout, &["start", PROJECT, "Look.", "--json"])
        .ok();
    let started: Value = serde_json::from_str(&started).unwrap();
    let id = started["conversation"].as_str().unwrap();
    sam.wait(id, "completed");
    assert_eq!(sam.last_output(id), "README.md\nupstream.txt\n");
    assert_eq!(sam.ask(&["diff", id])["changed_count"], 0);

    // With no clone at hand, it is told by the project's commit.
    team.commit(&[("later.txt", "")]);
    alex.ctl_in(&team.repo(), &["project", "sync"]).ok();
    assert_eq!(sam.show(id)["behind"], 1);
}
