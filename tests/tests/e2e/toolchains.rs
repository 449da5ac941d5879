use std::{env, fs, net::TcpListener, path::Path};

use relay_tests::*;
use serde_json::Value;

fn project(files: &[(&str, &str)], setup: &str, check: &str) -> (Team, Person) {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(files);
    team.import(&alex, check);
    alex.ctl(&["project", "set", PROJECT, "--setup", setup])
        .ok();
    (team, alex)
}

/// Runs the command that the stop's message gives, and resumes.
#[track_caller]
fn take_advice(alex: &Person, id: &str, stopped: &Value, flag: &str) {
    let detail = stopped["detail"].as_str().unwrap();
    assert_has(detail, &["relay-worker grant alex-laptop toolkit", flag]);
    alex.worker_ctl(
        &detail
            .split_once("relay-worker ")
            .unwrap()
            .1
            .split(' ')
            .collect::<Vec<_>>(),
    )
    .ok();
    alex.ctl(&["resume", id]).ok();
}

#[test]
fn cargo_works_once_its_toolchain_is_granted() {
    let manifest = "[package]\nname = 'sample'\nedition = '2021'\n[lib]\ndoctest = false\n";
    let (_team, mut alex) = project(
        &[
            ("Cargo.toml", manifest),
            ("src/lib.rs", ""),
            (".gitignore", "target\n"),
        ],
        "cargo fetch",
        "cargo test",
    );
    // The toolchain that is running this test, as if it were under their own home.
    let cargo = Path::new(env!("CARGO"));
    alex.variables.push((
        "PATH".into(),
        format!(
            "{}:/usr/local/bin:/usr/bin:/bin",
            cargo.parent().unwrap().display()
        ),
    ));
    let alex = alex.online();
    let id = alex.start(
        "Add a test.",
        [
            Step::shell("echo '#[test] fn adds() { assert_eq!(1 + 1, 2) }' > src/lib.rs"),
            Step::done(),
        ],
    );
    if !cargo.starts_with("/usr") {
        take_advice(&alex, &id, &alex.wait(&id, "checkpointed"), "--read");
    }
    alex.wait(&id, "completed");
    assert_has(
        alex.events(&id, "command_finished").pop().unwrap()["output"]
            .as_str()
            .unwrap(),
        &["test adds ... ok"],
    );
}

#[test]
fn npm_sets_up_again_only_when_its_lock_file_changes() {
    let library = |name: &str| format!(r#"{{"name": "{name}", "version": "1.0.0"}}"#);
    let one = library("one");
    let two = library("two");
    let manifest = r#"{"dependencies": {"one": "file:one"}, "scripts": {"test": "node test.js"}}"#;
    let files = [
        ("package.json", manifest),
        ("one/package.json", &one),
        ("two/package.json", &two),
        ("one/index.js", ""),
        ("two/index.js", ""),
        (".gitignore", "node_modules\n"),
    ];
    let (_team, alex) = project(&files, "npm install --offline --no-audit", "npm test");
    let alex = alex.online();
    let node = which::which("node").unwrap().canonicalize().unwrap();
    alex.grant(&["--read", node.ancestors().nth(2).unwrap().to_str().unwrap()]);
    let id = alex.start(
        "Test it.",
        [Step::add_file("test.js", "require('one')"), Step::done()],
    );
    let setups_after = |prompt: &str, line: &str| {
        alex.wait(&id, "completed");
        alex.model.add([Step::shell(line), Step::done()]);
        alex.ctl(&["send", &id, prompt]).ok();
        alex.wait(&id, "completed");
        alex.events(&id, "command_finished")
            .iter()
            .filter(|run| run["origin"] == "setup")
            .count()
    };
    assert_eq!(setups_after("Edit it.", "echo >> test.js"), 1);
    assert_eq!(
        setups_after(
            "Use two.",
            "npm install --offline --no-audit --package-lock-only ./two; echo \"require('two')\" \
             >> test.js"
        ),
        2
    );
}

#[test]
fn python_gets_the_network_and_an_env_file_only_by_the_grant() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let test = format!(
        "import os, socket, unittest\nclass T(unittest.TestCase):\n    def test(self):\n        \
         print(os.environ['DATABASE'])\n        socket.create_connection(('127.0.0.1', \
         {})).close()\n",
        listener.local_addr().unwrap().port()
    );
    let (team, alex) = project(
        &[(".gitignore", ".venv\n__pycache__\n")],
        "/usr/bin/python3 -m venv --without-pip .venv",
        ".venv/bin/python -m unittest",
    );
    let alex = alex.online();
    let grant =
        |terms: &[&str]| alex.worker_ctl(&[&["grant", &alex.worker, PROJECT], terms].concat());
    for private in [&alex.home, &alex.codex_home(), &alex.relay_home()] {
        grant(&["--read", private.to_str().unwrap()]).refused(&["which no grant opens"]);
    }
    fs::write(alex.home.join("local.env"), "not a line with VERY-SECRET").unwrap();
    let refusal = grant(&["--env-file", "local.env"]);
    assert_lacks(&refusal.stderr, &["VERY-SECRET"]);
    refusal.refused(&["entry 1 is malformed"]);
    fs::write(
        alex.home.join("local.env"),
        "\u{feff}# Mine\r\nexport DATABASE=\"Local Value 77\"\r\n",
    )
    .unwrap();
    grant(&["--env-file", "local.env"]).ok();

    let id = alex.start(
        "Test it.",
        [
            Step::add_file("test_it.py", &test),
            Step::shell("echo $DATABASE"),
            Step::done(),
            Step::done(),
        ],
    );
    take_advice(&alex, &id, &alex.wait(&id, "checkpointed"), "--network");
    alex.wait(&id, "completed");
    assert_has(&alex.model.last_request(), &["Local Value 77"]);
    assert_eq!(team.tables_holding("Local Value 77"), [""; 0]);
}
