//! Codex's sandbox is built by whichever bubblewrap is on the worker's `PATH`.

use std::path::PathBuf;

use relay_tests::*;

const CHECK: &str = "test -s ran.txt";

/// The bubblewrap in Codex's own package.
fn bundled_bubblewrap() -> PathBuf {
    let program = codex().canonicalize().unwrap();
    let packages = program.ancestors().nth(3).unwrap();
    let mut find = std::process::Command::new("find");
    find.arg(packages)
        .args(["-path", "*/codex-resources/bwrap"]);
    let found = Ran::of(&mut find, b"").ok();
    found.lines().next().unwrap().into()
}

/// Stands in for the bubblewrap of Debian 12 and Ubuntu 22.04, which has no `--argv0`.
fn install_old_bubblewrap(person: &mut Person) {
    let real = bundled_bubblewrap();
    let real = real.display();
    let script = format!(
        "case \" $* \" in\n' --help ') {real} --help | grep -v argv0 ;;\n*' --argv0 '*) echo \
         'bwrap: Unknown option --argv0' >&2; exit 1 ;;\n*) exec {real} \"$@\" ;;\nesac"
    );
    person.stand_in("bwrap", &script);
}

/// Stands in for a bubblewrap that has every option, and fails with this complaint.
fn install_broken_bubblewrap(person: &mut Person, complaint: &str) {
    let real = bundled_bubblewrap();
    let script = format!(
        "[ \"$1\" = --help ] && exec {} --help\necho 'bwrap: {complaint}' >&2; exit 1",
        real.display()
    );
    person.stand_in("bwrap", &script);
}

#[test]
fn commands_patches_and_the_check_run_with_an_old_bubblewrap() {
    let (_team, mut alex) = Team::with_project(&[], CHECK);
    install_old_bubblewrap(&mut alex);
    write(alex.codex_home().join("private.txt"), "IN-THE-PROFILE");
    let alex = alex.online();
    let line = format!(
        "echo ran > ran.txt; cat {}/private.txt; true",
        alex.codex_home().display()
    );
    let steps = [
        Step::shell(&line),
        Step::add_file("patched.txt", "patched"),
        Step::done(),
    ];
    let id = alex.start("Write the files.", steps);

    let shown = alex.once(&id, |shown| shown["lease"] == "released");
    assert_eq!(shown["state"], "completed", "{shown:#}");
    assert_eq!(alex.file(&id, "ran.txt", &[]), "ran\n");
    assert_has(&alex.file(&id, "patched.txt", &[]), &["patched"]);
    assert_lacks(&alex.model.last_request(), &["IN-THE-PROFILE"]);
    assert_has(
        &alex.worker_ctl(&["doctor"]).ok(),
        &["a command wrote its workspace"],
    );
}

#[test]
fn a_sandbox_that_cannot_run_a_command_fails_the_start() {
    let (_team, mut alex) = Team::with_project(&[], "");
    install_broken_bubblewrap(&mut alex, "out of order");
    let alex = alex.online();
    let steps = [Step::shell("echo ran > ran.txt"), Step::done()];
    let id = alex.start("Write the file.", steps);

    let shown = alex.once(&id, |shown| shown["lease"] == "released");
    assert_eq!(shown["reason"], "start_failed", "{shown:#}");
    assert_has(shown["detail"].as_str().unwrap(), &["bwrap: out of order"]);
    assert_eq!(alex.model.count(), 0);
}

#[test]
fn a_sandbox_that_breaks_under_a_running_worker_completes_no_task() {
    let (_team, mut alex) = Team::with_project(&[], "");
    install_old_bubblewrap(&mut alex);
    let mut alex = alex.online();
    alex.wait(&alex.start("Work.", [Step::done()]), "completed");

    install_broken_bubblewrap(&mut alex, "out of order");
    // The first turn is left waiting for the model, and the second never reaches it.
    for _ in 0..2 {
        let id = alex.start("Work.", []);
        let shown = alex.once(&id, |shown| shown["lease"] == "released");
        assert_eq!(shown["reason"], "start_failed", "{shown:#}");
    }
    assert!(alex.model.count() <= 2);
}

#[test]
fn doctor_blames_user_namespaces_only_where_they_are_the_cause() {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    install_broken_bubblewrap(&mut alex, "out of order");
    let findings = alex.worker_ctl(&["doctor"]).stdout;
    let bubblewrap = alex.home.join("bin/bwrap");
    assert_has(
        &findings,
        &["bwrap: out of order", bubblewrap.to_str().unwrap()],
    );
    assert_lacks(&findings, &["user namespaces"]);

    install_broken_bubblewrap(&mut alex, "setting up uid map: Permission denied");
    assert_has(&alex.worker_ctl(&["doctor"]).stdout, &["user namespaces"]);
}
