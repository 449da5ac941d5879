//! Two coordinators on one Postgres.

use std::fs;

use relay_tests::*;

#[test]
fn a_handoff_crosses_replicas_and_needs_no_cache() {
    let database = ExternalDatabase::start();
    let first = Team::new(&[
        "--database-url",
        &database.url,
        "--monitor-listen",
        "127.0.0.1:0",
    ]);
    let second = first.replica();
    let secret = |team: &Team| {
        team.admin_invite()
            .trim()
            .parse::<relay_client::invite::Invite>()
            .unwrap()
            .secret
    };
    assert_eq!(secret(&first), secret(&second));
    let alex = first.admin();
    first.commit(&[("README.md", "A sample project.\n")]);
    first.import(&alex, "test -s one && test -s two");
    let mut sam = first.member(&alex, "sam").with_worker();
    let alex = alex.online();
    sam.ctl(&["address", "127.0.0.1:1"])
        .refused(&["cannot reach the coordinator"]);
    sam.ctl(&["address", &second.address]).ok();
    sam.start_daemon();
    assert_eq!(
        [&first, &second]
            .map(|replica| replica.metrics().contains("relay_streams{kind=\"link\"} 1")),
        [true; 2]
    );

    let id = alex.start("Work.", [Step::shell("echo 1 > one"), Step::limit()]);
    sam.wait(&id, "checkpointed");
    for replica in [&first, &second] {
        let _ = fs::remove_dir_all(replica.data_dir().join("cache"));
    }
    alex.hand_over(&id, &sam, [Step::shell("cat one > two"), Step::done()]);
    assert_eq!(alex.wait(&id, "completed")["check"]["exit_code"], 0);
    assert_eq!(alex.file(&id, "two", &[]), "1\n");
    ledger::assert_sound(&first);
}

#[test]
fn an_order_from_one_replica_wakes_a_link_on_the_other() {
    let database = ExternalDatabase::start();
    let (first, alex) = Team::with_project(&["--database-url", &database.url], "");
    let second = first.replica();
    let alex = alex.with_worker();
    let mut credential = alex.worker_credential();
    credential.target.addresses = vec![second.address.clone()];
    credential
        .save(&alex.worker_dir().join("credential.toml"))
        .unwrap();
    // A puppet sends no heartbeat, at which its orders would be read anyway.
    std::thread::scope(|scope| {
        let puppet = scope.spawn(|| Puppet::take_lease(&second, &alex));
        alex.wait_until_online(&alex.worker);
        let id = alex.start("Work.", []);
        assert_eq!(puppet.join().unwrap().order.fence.unwrap().conversation, id);
    });
}

#[test]
fn killing_one_replica_in_mid_turn_loses_nothing() {
    for is_balanced in [true, false] {
        let database = ExternalDatabase::start();
        let (mut first, alex) = Team::with_project(&["--database-url", &database.url], "");
        let second = first.replica();
        let mut alex = alex.with_worker();
        let balancer = Wire::balancing(&[&first.address, &second.address]);
        let addresses = if is_balanced {
            vec![balancer.address.as_str()]
        } else {
            vec![first.address.as_str(), &second.address]
        };
        alex.ctl(&[&["address"], &addresses[..]].concat()).ok();
        alex.start_daemon();
        let append = |number: usize| Step::shell(&format!("echo {number} | tee -a log"));
        let id = alex.start("Work.", (0..10).map(append));
        let follower = Daemon::start(
            &mut alex.command("relayctl", &["events", &id, "--follow", "--json"]),
            alex.home.join("followed"),
        );
        alex.model.request(5);
        first.take_coordinator().kill();
        alex.model.add((10..20).map(append).chain([Step::done()]));

        assert_eq!(alex.wait(&id, "completed")["generation"], 1);
        let lines: Vec<_> = (0..20).map(|number| format!("{number}\n")).collect();
        assert_eq!(
            alex.events(&id, "command_finished")
                .iter()
                .map(|run| run["output"].as_str().unwrap())
                .collect::<Vec<_>>(),
            lines
        );
        assert_eq!(alex.file(&id, "log", &[]), lines.concat());
        let whole = alex.ctl(&["events", &id, "--json"]).ok();
        until("the follower to have each event once", || {
            follower
                .log()
                .lines()
                .filter(|line| line.starts_with('{'))
                .eq(whole.lines())
        });
        ledger::assert_sound(&second);
    }
}

#[test]
fn an_erasure_reaches_the_other_replicas_cache() {
    let database = ExternalDatabase::start();
    let (first, alex) = Team::with_project(&["--database-url", &database.url], "");
    let mut second = first.replica();
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo oops > leaked"), Step::done()]);
    let commit = alex.wait(&id, "completed")["checkpoint"]["commit"]
        .as_str()
        .unwrap()
        .to_owned();
    alex.ctl(&["address", &second.address]).ok();
    assert_has(&alex.ctl(&["diff", &id]).ok(), &["+oops"]);
    let cache = second.data_dir().join("cache");
    let is_cached = || {
        let mut entries = fs::read_dir(&cache).unwrap().flatten();
        entries.any(|entry| entry.path().is_dir())
    };
    drop(second.take_coordinator());
    first
        .operate(&["erase", &id, "--checkpoint", &commit], "")
        .ok();
    assert!(is_cached());
    second.start_coordinator();
    until("the cache to be cleared", || !is_cached());
}
