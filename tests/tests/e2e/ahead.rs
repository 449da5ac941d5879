//! What a worker does ahead of a yes, and behind its file watch.

use relay_tests::*;

#[test]
fn an_offer_is_restored_ahead_and_nothing_runs_until_the_yes() {
    let (team, alex) = Team::with_project(&[], "");
    alex.ctl(&["project", "set", PROJECT, "--setup", "touch was-set-up"])
        .ok();
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo 1 > work"), Step::limit()]);
    alex.wait(&id, "checkpointed");
    let offer = |times: usize| {
        alex.run(&format!("handoff {id} --to sam"));
        until("the worker to be ready", || {
            sam.log().matches("ready for the offer").count() == times
        });
    };

    offer(1);
    assert_eq!(read(sam.workspace(&id).join("work")), "1\n");
    assert!(!sam.workspace(&id).join("was-set-up").exists());
    sam.run(&format!("decline {id}"));
    let worker = sam.daemon.as_ref().unwrap().pid().to_string();
    until("the idle agent to end", || {
        sam.sh(&sam.home, &format!("pgrep -P {worker} || true"))
            .is_empty()
    });

    // What was restored for one offer is not taken for work of this worker's at the next.
    alex.model.add([
        Step::shell("rm work; echo 2 > other; echo Read this. > AGENTS.md"),
        Step::limit(),
    ]);
    alex.run(&format!("resume {id}"));
    alex.once(&id, |shown| {
        shown["state"] == "checkpointed" && shown["generation"] == 2
    });
    offer(2);
    assert_eq!(sam.model.count(), 0);
    sam.model.add([Step::shell("ls"), Step::done()]);
    sam.run(&format!("accept {id}"));
    alex.wait(&id, "completed");

    assert_has(&sam.model.request(0), &["Read this.", "Work."]);
    assert_eq!(
        alex.last_output(&id),
        "AGENTS.md\nREADME.md\nother\nwas-set-up\n"
    );
    assert_lacks(&alex.run(&format!("events {id}")), &["salvage"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_change_that_the_watch_misses_at_a_limit_is_kept_as_salvage() {
    let team = Team::new(&[]);
    let alex = team.admin();
    for number in 0..2000 {
        write(
            team.repo().join(format!("{}/{number}", number / 100)),
            "first",
        );
    }
    team.commit(&[]);
    team.import(&alex, "");
    let alex = alex.online();
    let id = alex.start("Work.", []);
    alex.model.request(0);
    let link = alex.home.join("link");
    std::fs::hard_link(alex.workspace(&id).join("0/0"), &link).unwrap();
    // The watch has begun by the first live checkpoint, and has no doubt left by the second.
    for (count, name) in [(1, "one"), (2, "two")] {
        alex.model.add([Step::shell(&format!("touch {name}"))]);
        alex.once(&id, |shown| shown["checkpoint"]["changed_count"] == count);
    }

    write(&link, "unheard");
    alex.model.add([Step::limit()]);

    alex.wait(&id, "checkpointed");
    assert_eq!(alex.file(&id, "0/0", &[]), "first");
    let mut salvage = None;
    until("the salvage", || {
        let checkpoints = alex.events(&id, "checkpoint");
        salvage = checkpoints
            .into_iter()
            .find(|event| event["checkpoint_kind"] == "salvage");
        salvage.is_some()
    });
    let commit = salvage.unwrap()["commit"].as_str().unwrap().to_owned();
    assert_eq!(alex.file(&id, "0/0", &["--checkpoint", &commit]), "unheard");
}
