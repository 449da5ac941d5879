//! Traces, metrics, health, logs and an orderly stop.

use std::{collections::BTreeSet, process::Command};

use nix::sys::signal::Signal;
use relay_tests::*;
use serde_json::Value;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

#[test]
fn one_trace_follows_a_handoff_through_every_program_and_holds_no_text() {
    let collector = Collector::start();
    let (mut team, alex) = Team::with_project(
        &[
            "--otlp-endpoint",
            &collector.url,
            "--log",
            "debug,sqlx=error,h2=info,rustls=info",
        ],
        "",
    );
    let [mut sam, mut alex] = [team.member(&alex, "sam"), alex].map(|mut person| {
        person
            .variables
            .push(("RELAY_OTLP_ENDPOINT".into(), collector.url.clone()));
        person.online()
    });
    // One handoff after a limit, and one that stops a running task.
    let id = alex.start(
        "THE-PROMPT",
        [Step::shell("echo THE-OUTPUT > THE-FILE"), Step::limit()],
    );
    alex.wait(&id, "checkpointed");
    alex.ctl(&["handoff", &id, "--to", "sam", "--note", "THE-NOTE"])
        .ok();
    sam.ctl(&["accept", &id]).ok();
    sam.model.request(0);
    sam.hand_over(&id, &alex, [Step::say("THE-REPLY")]);
    alex.wait(&id, "completed");
    alex.ctl(&["show", "THE-TYPO"]).refused(&[]);
    let invite = alex.ctl(&["account", "invite", "kim"]).ok();
    team.stranger("kim").ctl(&["login", &invite]).ok();
    drop((
        alex.daemon.take(),
        sam.daemon.take(),
        team.take_coordinator(),
    ));

    let spans = collector.spans();
    let accepts: Vec<_> = spans
        .iter()
        .filter(|(_, span)| span.name.ends_with("/Accept"))
        .map(|(_, span)| &span.trace_id)
        .collect();
    assert!(
        accepts.len() == 2 && accepts[0] != accepts[1],
        "{accepts:?}"
    );
    for (trace, (from, to)) in accepts.into_iter().zip([("alex", "sam"), ("sam", "alex")]) {
        let within: Vec<_> = spans
            .iter()
            .filter(|(_, span)| span.trace_id == *trace)
            .collect();
        let steps: BTreeSet<_> = within
            .iter()
            .map(|(program, span)| {
                let worker = ["alex", "sam"].into_iter().find(|name| {
                    format!("{:?}", span.attributes).contains(&format!("{name}-laptop"))
                });
                format!(
                    "{program} {} {}",
                    span.name.rsplit('/').next().unwrap(),
                    worker.unwrap_or_default()
                )
                .trim()
                .to_owned()
            })
            .collect();
        for step in [
            &format!("relay-worker stop {from}"),
            "relay-coordinator ReleaseLease",
            "relayctl steer",
            "relay-coordinator HandOff",
            "relay-coordinator task running",
            &format!("relay-worker start {to}"),
            "relay-coordinator GetBriefing",
        ] {
            assert!(steps.contains(step), "{step} is not among {steps:#?}");
        }
        let is_known = |parent: &Vec<u8>| within.iter().any(|(_, span)| span.span_id == *parent);
        assert_eq!(
            within
                .iter()
                .filter(|(_, span)| !is_known(&span.parent_span_id))
                .count(),
            1,
            "a trace has one root"
        );
    }
    assert!(
        spans.iter().all(|(_, span)| span.events.is_empty()),
        "a log line is in a span"
    );
    assert_lacks(
        &format!("{spans:?}"),
        &["THE-", invite.trim(), "PRIVATE KEY"],
    );
}

#[test]
fn health_metrics_and_logs_are_for_machines_and_a_stop_drains_first() {
    let (mut team, alex) = Team::with_project(
        &[
            "--monitor-listen",
            "127.0.0.1:0",
            "--log-format",
            "json",
            "--drain",
            "1h",
        ],
        "",
    );
    let alex = alex.online();
    let events =
        alex.wait(&alex.start("Work.", [Step::limit()]), "checkpointed")["last_seq"].clone();
    alex.ctl(&["show", "ffffffff"]).refused(&[]);
    assert_has(
        &team.metrics(),
        &[
            &format!("relay_events_total {events}\n"),
            "relay_stops_total{reason=\"usage_limit\"} 1\n",
            "relay_tasks{state=\"checkpointed\"} 1\n",
            "relay_workers{state=\"online\"} 1\n",
            "relay_calls_total{method=\"GetConversation\",code=\"NotFound\"} 1\n",
            "relay_call_seconds_count{method=\"Start\"} 1\n",
            "relay_storage_bytes{project=\"toolkit\"}",
            "relay_quota_bytes{project=\"toolkit\"}",
            "# EOF\n",
        ],
    );
    let monitor = team.monitor_url.clone();
    let probe = |path: &str| fetch(HTTP.get(format!("{monitor}/{path}"))).0;
    let health = || {
        let anonymous = block_on(async { alex.credential().target.channel(None).unwrap() });
        reply(HealthClient::new(anonymous).check(HealthCheckRequest::default()))
            .unwrap()
            .status()
    };
    assert_eq!(
        (probe("healthz"), probe("readyz"), health()),
        (200, 200, ServingStatus::Serving)
    );

    team.coordinator().signal(Signal::SIGTERM);
    until("it to be unready", || {
        (probe("readyz"), health()) == (503, ServingStatus::NotServing)
    });
    assert_eq!(
        (
            probe("healthz"),
            alex.ask(&["list"]).as_array().unwrap().len()
        ),
        (200, 1)
    );
    let second = Ran::of(&mut team.serve_command(), b"").stderr;
    assert_has(&second, &["another coordinator is using"]);
    let coordinator = team.take_coordinator();
    let lines: Vec<Value> = (coordinator.log() + &second)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(lines.iter().all(|line| line["timestamp"].is_string()
        && line["level"].is_string()
        && line["message"].is_string()));
    coordinator.kill();
}

#[test]
fn the_example_configuration_has_every_setting() {
    let help = Ran::of(
        Command::new(program("relay-coordinator")).args(["serve", "--help"]),
        b"",
    )
    .ok();
    let flags = help
        .lines()
        .filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
    let flags: BTreeSet<_> = flags
        .filter(|flag| *flag != "config")
        .map(|flag| flag.replace('-', "_"))
        .collect();
    let settings: String = include_str!("../../../deploy/coordinator.toml")
        .lines()
        .filter_map(|line| {
            line.strip_prefix('#')
                .filter(|rest| rest.starts_with(char::is_alphabetic))
        })
        .map(|line| format!("{line}\n"))
        .collect();
    assert_eq!(
        settings
            .lines()
            .map(|line| line.split(' ').next().unwrap().to_owned())
            .collect::<BTreeSet<_>>(),
        flags
    );
    assert!(flags.len() > 40);

    let folder = scratch();
    write(folder.path().join("relay.toml"), &settings);
    Ran::of(
        Command::new(program("relay-coordinator"))
            .args(["keygen", "--config", "relay.toml", "--data-dir", "data"])
            .current_dir(&folder),
        b"",
    )
    .ok();
}
