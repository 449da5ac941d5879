use relay_tests::*;
use serde_json::{Value, json};

use crate::cover::{PLAIN, cancel, gap_once, import_pantry, pantry};

fn statuses(receipt: &Value) -> Vec<&str> {
    receipt["messages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|message| message["status"].as_str().unwrap())
        .collect()
}

#[test]
fn smtp_that_accepts_refuses_or_hangs_up_is_told_apart() {
    let mail = MailServer::start();
    let chat = Scripted::start(|_| (200, json!({})));
    let hook = format!("{}/SECRET-HOOK", chat.url);
    let (team, alex) = pantry(
        &["--smtp-url", &mail.url, "--webhook-url", &hook],
        [
            "refused@relay.test",
            "p3@elsewhere.test",
            "dropped@relay.test",
        ],
    );
    alex.ctl(&["outbox", "test"])
        .refused(&["has no mail address"]);
    alex.ctl(&["account", "set", "email=alex@relay.test"]).ok();
    assert_has(
        &alex.ctl(&["outbox", "test"]).ok(),
        &["to alex@relay.test: sent"],
    );
    alex.ctl(&["outbox", "test", "someone@elsewhere.test"])
        .refused(&["did not get through"]);

    let gap = cancel(&alex, "");
    let receipt = gap_once(&alex, &gap, |gap| {
        statuses(gap) == ["failed", "blocked", "unknown", "sent", "sent"]
    });
    assert_eq!(receipt["decision"]["cause"], "delivery_unknown");
    assert_has(
        &mail.wait_for("alex", "Your decision").body,
        &[
            "may not have arrived",
            "2</b> failed, the one to Pérson <b>3</b> was blocked",
            "/gaps/",
        ],
    );
    let said = chat.heard()[0].body["text"].as_str().unwrap().to_owned();
    assert_has(&said, &["Your decision is needed: =Packing"]);
    assert_lacks(&said, &["<", "@"]);

    // It did arrive, once. Its link is nowhere but in that mail.
    let link = links_in(&mail.wait_for("dropped", "Can you").body).remove(0);
    assert_eq!(
        [
            team.tables_holding(&link[link.len() - 20..]),
            team.tables_holding("SECRET-HOOK")
        ]
        .concat(),
        [""; 0]
    );
    assert_has(&alex.ask(&["outbox", "list"]).to_string(), &["/l/[masked]"]);
    assert_eq!(press(&link, "accept").0, 200);
    mail.wait_for("alex", "may not have arrived");
    assert_eq!(
        mail.inbox()
            .iter()
            .filter(|mail| mail.subject.starts_with("Can you"))
            .count(),
        1
    );
}

#[test]
fn the_allowlist_is_checked_again_on_sending() {
    let mail = MailServer::start();
    let (mut team, alex) = pantry(
        &["--smtp-url", &mail.url, "--mail-domain", "*"],
        ["greylisted@elsewhere.test", PLAIN[1], PLAIN[2]],
    );
    let gap = cancel(&alex, "");
    gap_once(&alex, &gap, |gap| statuses(gap) == ["queued", "sent"]);
    drop(team.take_coordinator());
    team.flags.truncate(2);
    team.start_coordinator();
    team.sql("UPDATE outbox SET due_at = now() WHERE status = 'queued'")
        .unwrap();
    gap_once(&alex, &gap, |gap| statuses(gap) == ["blocked", "sent"]);
}

#[test]
fn a_restart_between_any_two_steps_sends_nothing_twice() {
    let mail = MailServer::start();
    let model = Scripted::gullible_planner();
    let (mut team, alex) = pantry(
        &[
            &["--demo", "--smtp-url", &mail.url][..],
            &model.planner_flags("openai"),
        ]
        .concat(),
        PLAIN,
    );
    alex.ctl(&[
        "policy",
        "set",
        "shift",
        "wave_size=1",
        "requests_per_week=none",
    ])
    .ok();
    let points = [
        "rota.written",
        "rota.committed",
        "cover.written",
        "cover.committed",
        "planner.answered",
        "outbox.claimed",
        "outbox.sent",
    ];
    for (day, point) in (10..).zip(points) {
        write(
            alex.home.join("shifts.csv"),
            &format!(
                "id,title,starts_at,ends_at\n{point},{point},2099-01-{day} 10:00,2099-01-{day} \
                 14:00\n"
            ),
        );
        write(
            alex.home.join("assignments.csv"),
            &format!("shift_id,person_id\n{point},p1\n"),
        );
        alex.ctl(&[
            "rota",
            "import",
            "--shifts",
            "shifts.csv",
            "--assignments",
            "assignments.csv",
        ])
        .ok();
        let report = ["rota", "cancel", point, "p1", "--event-id", point];
        write(team.crash_file(), point);
        std::thread::scope(|scope| {
            scope.spawn(|| alex.ctl(&report));
            until("the crash", || team.coordinator().has_ended());
            team.start_coordinator();
        });
        let gap = alex.ask(&report)["gap"].as_str().unwrap().to_owned();
        // Past the term of a planner or a send that was cut off.
        alex.ctl(&["demo", "--advance", "3m"]).ok();
        let receipt = gap_once(&alex, &gap, |gap| {
            matches!(statuses(gap)[..], ["sent" | "unknown"])
        });
        let arrived = mail
            .inbox()
            .iter()
            .filter(|mail| mail.subject == format!("Can you cover {point}?"))
            .count();
        let expected = json!([
            usize::from(point != "outbox.claimed"),
            if point.starts_with("outbox") {
                "needs_human"
            } else {
                "awaiting_response"
            }
        ]);
        assert_eq!(json!([arrived, receipt["state"]]), expected, "{point}");
        alex.ctl(&["cover", "withdraw", &gap]).ok();
        gap_once(&alex, &gap, |gap| statuses(gap).get(1) == Some(&"sent"));
    }
}

/// A pantry whose coordinator logs in to a real SMTP server, with no word of TLS in its address.
struct RealMail {
    alex: Person,
    server: Daemon,
    _team: Team,
}

impl RealMail {
    fn start(certificate: Option<rcgen::CertifiedKey<rcgen::KeyPair>>) -> Self {
        let mut team = Team::unstarted("127.0.0.1:0", &[]);
        let mut command = std::process::Command::new(tools().join("python/bin/python"));
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/src/smtp_server.py"));
        if let Some(made) = certificate {
            let [chain, key] = ["chain", "key"].map(|name| team.root.join(name));
            write(&chain, &made.cert.pem());
            write(&key, &made.signing_key.serialize_pem());
            team.variables
                .push(("SSL_CERT_FILE".into(), chain.display().to_string()));
            command.args([chain, key]);
        }
        let server = Daemon::start(&mut command, team.root.join("smtp.log"));
        until("the SMTP server", || {
            !Self::told(&server, "port").is_empty()
        });
        let port = &Self::told(&server, "port")[0]["port"];
        team.flags = vec![
            "--smtp-url".into(),
            format!("smtp://relay:THE-PASSWORD@127.0.0.1:{port}"),
        ];
        team.start_coordinator();
        let alex = team.admin();
        import_pantry(&alex, PLAIN);
        Self {
            alex,
            server,
            _team: team,
        }
    }

    fn told(server: &Daemon, what: &str) -> Vec<Value> {
        let log = server.log();
        let lines = log
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok());
        lines.filter(|line| !line[what].is_null()).collect()
    }
}

#[test]
fn a_real_server_gets_the_password_over_starttls_and_a_mail_that_unsubscribes_in_one_click() {
    let mail = RealMail::start(rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).ok());
    let gap = cancel(&mail.alex, "");
    gap_once(&mail.alex, &gap, |gap| statuses(gap) == ["sent", "sent"]);
    let logins = RealMail::told(&mail.server, "password");
    assert!(!logins.is_empty());
    for login in logins {
        assert_eq!(login, json!({"password": "THE-PASSWORD", "tls": true}));
    }
    let first = RealMail::told(&mail.server, "mail").remove(0);
    assert_eq!(
        first["greeting"],
        nix::unistd::gethostname().unwrap().to_str().unwrap()
    );
    let raw = first["mail"].as_str().unwrap();
    assert_has(
        raw,
        &[
            "MIME-Version: 1.0\r\n",
            "Auto-Submitted: auto-generated\r\n",
            "List-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n",
        ],
    );
    let url = raw
        .split_once("List-Unsubscribe:")
        .unwrap()
        .1
        .split(['<', '>'])
        .nth(1)
        .unwrap();
    let is_opted_in = || mail.alex.ask(&["rota", "people"])[1]["opted_in"].clone();
    assert_eq!((fetch(HTTP.get(url)).0, is_opted_in()), (200, json!(true)));
    let clicked = fetch(HTTP.post(url).form(&[("List-Unsubscribe", "One-Click")]));
    assert_eq!((clicked.0, is_opted_in()), (200, json!(false)));
}

#[test]
fn a_server_with_no_tls_never_gets_the_password() {
    let mail = RealMail::start(None);
    let gap = cancel(&mail.alex, "");
    let receipt = gap_once(&mail.alex, &gap, |gap| {
        gap["messages"][0]["detail"] != "" || statuses(gap)[0] == "sent"
    });
    assert_lacks(&mail.server.log(), &["THE-PASSWORD"]);
    assert_has(
        receipt["messages"][0]["detail"].as_str().unwrap(),
        &["STARTTLS"],
    );
}
