//! `systemctl` and `launchctl` are stand-ins here. The command that the service file names is
//! really run.

use std::process::Command;

use relay_tests::*;
use serde_json::{Value, json};

#[test]
fn joining_asks_before_each_step_and_can_be_repeated() {
    let (team, alex) = Team::with_project(&[], "");
    let mut sam = team.stranger("sam");
    let invite = alex
        .ctl(&["account", "invite", "sam", "--project", PROJECT])
        .ok();
    let managed = sam.stand_in(
        if cfg!(target_os = "macos") {
            "launchctl"
        } else {
            "systemctl"
        },
        "",
    );
    let join = |answers| {
        sam.ctl_with_codex(
            &["join", invite.trim(), "--worker", "sam-laptop", "--json"],
            answers,
        )
    };
    let joined = |answers| serde_json::from_str::<Value>(&join(answers).ok()).unwrap();
    assert_eq!(join("n\n").code, Some(1));
    // With nobody to ask, it logs in and does no more.
    assert_eq!(
        joined(""),
        json!({"account": "sam", "worker": null, "projects": [], "service": false})
    );
    assert_eq!(
        joined("\nn\nn\n"),
        json!({"account": "sam", "worker": "sam-laptop", "projects": [], "service": false})
    );
    assert_eq!(read(&managed), "");
    assert_eq!(
        joined("y\ny\n"),
        json!({"account": "sam", "worker": "sam-laptop", "projects": [PROJECT], "service": true})
    );
    assert_has(&read(&managed), &["relay-worker"]);

    // With nothing but what the unit records.
    let unit = sam
        .worker_ctl(&["install-service", "--manager", "systemd", "--print"])
        .ok();
    let values = |key: &'static str| {
        unit.lines()
            .filter_map(move |line| line.strip_prefix(key)?.split('"').nth(1))
    };
    let mut service = Command::new(values("ExecStart=").next().unwrap());
    service
        .arg("run")
        .env_clear()
        .envs(values("Environment=").map(|pair| pair.split_once('=').unwrap()));
    sam.daemon = Some(Daemon::start(&mut service, sam.home.join("service.log")));
    sam.wait(&sam.start("Work.", [Step::done()]), "completed");

    let agent = sam
        .worker_ctl(&["install-service", "--manager", "launchd", "--print"])
        .ok();
    assert_has(
        &agent,
        &[
            "<key>ProgramArguments</key>",
            codex().parent().unwrap().to_str().unwrap(),
        ],
    );
    sam.worker_ctl(&["install-service", "--remove"]).ok();
    sam.worker_ctl(&["install-service", "--remove"])
        .refused(&["there is no"]);
}

#[test]
fn the_doctor_probes_for_real_and_says_what_to_mend() {
    let (mut team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let unwell = |ran: Ran| -> Vec<String> {
        let findings: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
        let failed = findings
            .iter()
            .filter(|finding| finding["status"] == "failed");
        failed
            .map(|finding| {
                format!(
                    "{} {}",
                    finding["subject"].as_str().unwrap(),
                    finding["check"].as_str().unwrap()
                )
            })
            .collect()
    };
    assert_has(
        &alex.ctl(&["doctor"]).ok(),
        &[
            "ok    alex-laptop codex: 0.",
            "ok    alex-laptop sandbox",
            "ok    login coordinator",
            "machine disk",
            "more days",
        ],
    );
    alex.model
        .write_profile(&alex.codex_home(), "", "requires_openai_auth = true");
    let ran = alex.worker_ctl(&["doctor"]);
    assert_has(
        &ran.stdout,
        &["FAIL  alex-laptop login: no login", "codex login"],
    );
    ran.refused(&["1 check failed"]);
    drop(team.take_coordinator());
    assert_eq!(
        unwell(alex.ctl(&["doctor", "--json"])),
        [
            "login coordinator",
            "alex-laptop coordinator",
            "alex-laptop login"
        ]
    );
    assert_eq!(alex.model.count(), 0);
}

#[test]
fn bash_completes_commands() {
    for (name, typed, completed) in [
        ("relayctl", "ado", "adopt\n"),
        ("relay-worker", "doc", "doctor\n"),
    ] {
        let script = Ran::of(
            Command::new(program(name)).args(["completions", "bash"]),
            b"",
        )
        .ok();
        let ask = format!(
            "COMP_WORDS=({name} {typed}) COMP_CWORD=1; $(complete -p {name} | grep -o ' _[^ ]*') \
             {name} {typed} {name}; echo $COMPREPLY"
        );
        assert_eq!(
            Ran::of(
                &mut Command::new("bash"),
                format!("{script}\n{ask}\n").as_bytes()
            )
            .ok(),
            completed
        );
    }
}
