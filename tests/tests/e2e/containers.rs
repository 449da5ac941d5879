//! Organization workers whose commands run in real Podman.

use relay_tests::*;

const WRITER: &str = "for n in $(seq 3000); do echo more >> log.txt; sleep 0.02; done";

fn offline(check: &str) -> Rig {
    Rig::new(
        Agent::Codex,
        WorkerKind::Container,
        &["--lease-ttl", "4s"],
        |team, alex| {
            team.commit(&[("README.md", "")]);
            team.import(alex, check);
        },
    )
}

/// Makes the worker's engine one that fails while the returned file exists.
fn breakable_engine(rig: &mut Rig) -> std::path::PathBuf {
    let real = rig.podman.as_ref().unwrap().program.display().to_string();
    let broken = rig.alex.home.join("broken");
    let script = format!(
        "test -e {} && echo 'no daemon' >&2 && exit 125\nexec {real} \"$@\"",
        broken.display()
    );
    rig.alex.stand_in("podman", &script);
    let settings = rig.alex.worker_dir().join("worker.toml");
    let stand_in = rig.alex.home.join("bin/podman");
    write(
        &settings,
        &read(&settings).replace(&real, stand_in.to_str().unwrap()),
    );
    broken
}

#[test]
fn commands_and_the_check_have_the_image_and_its_limits() {
    let mut rig = offline(Podman::TOOL);
    write(
        rig.alex.home.join("granted.env"),
        "DATABASE=\"two words, granted\"\n",
    );
    rig.alex.grant(&["--env-file", "granted.env"]);
    rig.alex.start_daemon();
    let alex = &rig.alex;
    let line = format!(
        "{}; touch /bin/x made; grep CapEff /proc/self/status; ls /sys/class/net; echo ${{#DATABASE}}",
        Podman::TOOL
    );
    let id = alex.start("Work.", [Step::shell(&line)]);
    alex.model.request(1);

    let podman = rig.podman.as_ref().unwrap();
    let format = "--format={{.HostConfig.Memory}} {{.HostConfig.PidsLimit}} {{.Config.Env}} {{.Config.CreateCommand}}";
    let inspected = podman
        .run(&["inspect", format, &podman.containers()[0]])
        .ok();
    assert!(inspected.starts_with("4294967296 2048 "), "{inspected}");
    assert_eq!(inspected.matches("two words").count(), 1, "{inspected}");
    assert_lacks(&inspected, &[Rig::LOGIN]);
    alex.model.add([Step::done()]);
    alex.wait(&id, "completed");

    let runs = alex.events(&id, "command_finished");
    assert_has(
        runs[0]["output"].as_str().unwrap(),
        &[
            "IN-THE-IMAGE",
            "Read-only file system",
            "CapEff:\t0000000000000000\nlo\n18\n",
        ],
    );
    assert_eq!(runs[1]["output"], "IN-THE-IMAGE\n");
    assert_eq!(podman.containers(), [""; 0]);
}

#[test]
fn what_a_container_cannot_keep_is_refused() {
    let rig = offline("");
    let alex = &rig.alex;
    for term in [
        &["--read", "/usr/share"][..],
        &["--ask-to-escalate"],
        &["--mcp", "docs"],
    ] {
        alex.worker_ctl(&[&["grant", &alex.worker, PROJECT], term].concat())
            .refused(&[term[0], "in the image"]);
    }
    alex.worker_ctl(&["set", &alex.worker, "--container", "localhost/absent"])
        .refused(&["localhost/absent", "pull or build"]);
    alex.enroll("personal", &alex.codex_home());
    alex.worker_ctl(&["set", "personal", "--container", Podman::IMAGE])
        .refused(&["only an organization worker"]);
    assert_has(&alex.worker_ctl(&["list"]).ok(), &[Podman::IMAGE]);
}

#[test]
fn the_lease_is_not_released_until_the_containers_removal_is_confirmed() {
    let mut rig = offline("");
    let broken = breakable_engine(&mut rig);
    rig.alex.start_daemon();
    let alex = &rig.alex;
    let id = alex.start("Write.", [Step::background(WRITER)]);
    alex.model.request(1);

    write(&broken, "");
    alex.ctl(&["pause", &id]).ok();
    let shown = alex.once(&id, |shown| shown["lease"] == "unconfirmed");

    assert_eq!(shown["state"], "pausing");
    assert_has(
        alex.events(&id, "notice")[0]["text"].as_str().unwrap(),
        &["cannot be confirmed", "no daemon"],
    );
    // An engine that is down from the start has left nothing to confirm.
    let other = alex.wait(&alex.start("Other.", []), "checkpointed");
    assert_has(other["detail"].as_str().unwrap(), &["no daemon"]);

    std::fs::remove_file(broken).unwrap();
    assert_eq!(
        alex.wait(&id, "checkpointed")["checkpoint"]["confirmation"],
        "container"
    );
}

#[test]
fn a_restarted_worker_removes_the_container_that_it_left() {
    let mut rig = offline("");
    rig.alex.start_daemon();
    let id = rig.alex.start("Write.", [Step::background(WRITER)]);
    until("the writer", || {
        rig.alex.workspace(&id).join("log.txt").exists()
    });
    let podman = rig.podman.as_ref().unwrap();
    let name = podman.containers().remove(0);

    // It ends by itself with its worker, so one that has not takes its place.
    rig.alex.daemon.take().unwrap().kill();
    until("the container to end with its worker", || {
        podman.containers().is_empty()
    });
    let flags = format!(
        "run --detach --network=none --ulimit=nofile=64:64 --ulimit=nproc=1024:1024 --stop-timeout=0 --name={name} --label=relay.container={name} {} sleep 120",
        Podman::IMAGE
    );
    podman.run(&flags.split(' ').collect::<Vec<_>>()).ok();
    rig.alex.start_daemon();

    let shown = rig.alex.wait(&id, "checkpointed");
    assert_eq!(shown["reason"], "worker_restarted");
    assert_eq!(podman.containers(), [""; 0]);
}
