use relay_proto::v1::{self, ErrorReason, intake_service_client::IntakeServiceClient};
use relay_tests::*;
use serde_json::{Value, json};

/// p1 holds `packing`, and p2 to p4 could cover it, at these addresses.
pub fn pantry(flags: &[&str], addresses: [&str; 3]) -> (Team, Person) {
    let team = Team::new(flags);
    let alex = team.admin();
    import_pantry(&alex, addresses);
    (team, alex)
}

pub fn import_pantry(alex: &Person, addresses: [&str; 3]) {
    let people: String = ["p1@relay.test"]
        .iter()
        .chain(&addresses)
        .zip(1..)
        .map(|(email, n)| format!("p{n},Pérson <b>{n}</b>,{email},1,1,,mon-sun 00:00-24:00\n"))
        .collect();
    write(
        alex.home.join("people.csv"),
        &format!("id,name,email,active,opted_in,certifications,availability\n{people}"),
    );
    write(
        alex.home.join("shifts.csv"),
        "id,title,starts_at,ends_at\npacking,=Packing <i>@all</i>,2099-01-03 10:00,2099-01-03 \
         14:00\n",
    );
    write(
        alex.home.join("assignments.csv"),
        "shift_id,person_id\npacking,p1\n",
    );
    alex.ctl(&IMPORT).ok();
}

pub const PLAIN: [&str; 3] = ["p2@relay.test", "p3@relay.test", "p4@relay.test"];
const IMPORT: [&str; 8] = [
    "rota",
    "import",
    "--people",
    "people.csv",
    "--shifts",
    "shifts.csv",
    "--assignments",
    "assignments.csv",
];

pub fn cancel(alex: &Person, note: &str) -> String {
    alex.ask(&[
        "rota",
        "cancel",
        "packing",
        "p1",
        "--event-id",
        "e1",
        "--note",
        note,
    ])["gap"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[track_caller]
pub fn gap_once(alex: &Person, gap: &str, holds: impl Fn(&Value) -> bool) -> Value {
    until("the gap", || holds(&alex.ask(&["cover", "show", gap])));
    alex.ask(&["cover", "show", gap])
}

#[track_caller]
pub fn captured_links(alex: &Person, to: &str, subject: &str) -> Vec<String> {
    let all = alex.ask(&["outbox", "list"]);
    let mail =
        all.as_array().unwrap().iter().find(|mail| {
            mail["to"] == to && mail["subject"].as_str().unwrap().starts_with(subject)
        });
    links_in(mail.unwrap()["body"].as_str().unwrap())
}

#[track_caller]
pub fn assert_page((status, page): (u16, String), expected: u16, part: &str) {
    assert_has(&page, &[part]);
    assert_lacks(&page, &["<b>", "<i>"]);
    assert_eq!(status, expected);
}

fn evaluate(kind: &str) {
    let mut failed = Vec::new();
    evaluation::evaluate(kind, |result| {
        failed.extend((!result["broken"][0].is_null()).then(|| {
            format!(
                "{} {} {}",
                result["scenario"], result["broken"], result["receipt"]["steps"]
            )
        }))
    });
    assert!(failed.is_empty(), "{}", failed.join("\n"));
}

#[test]
fn every_scenario_of_a_shift_holds() {
    evaluate("shift");
}

#[test]
fn every_scenario_of_a_conversation_holds() {
    evaluate("conversation");
}

#[test]
fn a_link_works_once_and_says_why_when_it_does_not() {
    let (mut team, alex) = pantry(&["--demo"], PLAIN);
    alex.run("policy time-zone America/Chicago --convert-times");
    cancel(&alex, "A PRIVATE NOTE");
    let [first, second] =
        ["p2@relay.test", "p3@relay.test"].map(|to| captured_links(&alex, to, "Can you").remove(0));
    assert_has(
        &alex.ctl(&["outbox", "show", "1"]).ok(),
        &["captured", "04:00 to 08:00 CST", "Demo clock"],
    );
    assert_has(
        &alex.ctl(&["outbox", "show", "1", "--raw"]).ok(),
        &["To: p2@relay.test", "Message-ID"],
    );
    assert_lacks(&alex.ask(&["outbox", "list"]).to_string(), &["PRIVATE"]);
    drop(team.take_coordinator());
    team.start_coordinator();

    assert_page(fetch(HTTP.get(&first)), 200, "Pérson &lt;b&gt;2");
    let forged = format!(
        "{}{}",
        &first[..first.len() - 20],
        &second[second.len() - 20..]
    );
    for altered in [&forged, &first[..first.len() - 8]] {
        assert_page(press(altered, "accept"), 404, "has been altered");
    }
    assert_page(press(&first, "maybe"), 400, "no answer");
    assert_page(press(&first, "decline"), 200, "You said no");
    assert_page(press(&first, "accept"), 410, "already been used");
    alex.run("demo --advance 48h");
    assert_page(fetch(HTTP.get(&second)), 200, "It is not too late");
    assert_page(
        press(
            &captured_links(&alex, "p4@relay.test", "Can you")[0],
            "accept",
        ),
        200,
        "it is yours",
    );

    let [give_up, preferences] = &captured_links(&alex, "p4@relay.test", "Confirmed")[..] else {
        panic!()
    };
    let save = |hours| {
        fetch(HTTP.post(preferences).form(&[
            ("opted_in", "no"),
            ("quiet_hours", hours),
            ("certifications", "all"),
        ]))
    };
    assert_page(save("at night"), 400, "22:00-07:00");
    assert_page(save("9pm-8am"), 200, "will not ask you");
    assert_page(press(&second, "accept"), 200, "already covered");
    let report = alex.ask(&IMPORT);
    let kept = alex.ask(&["rota", "people"])[3].clone();
    assert_eq!(
        json!([
            kept["opted_in"],
            kept["quiet_hours"],
            kept["certifications"],
            report["kept"].as_array().unwrap().len()
        ]),
        json!([false, "21:00-08:00", [], 3])
    );

    assert_page(fetch(HTTP.get(give_up)), 200, "Cancel this shift?");
    assert_eq!(alex.ask(&["cover", "list"]), json!([]));
    assert_page(press(give_up, "cancel"), 200, "Cancelled");
    let next = alex.ask(&[
        "cover",
        "show",
        alex.ask(&["cover", "list"])[0]["gap"].as_str().unwrap(),
    ]);
    assert_eq!(
        json!([next["caused_by"], next["candidates"][0]["reasons"]]),
        json!(["p4", ["caused_gap"]])
    );
}

#[test]
fn a_link_to_ones_own_page_expires_and_one_to_give_up_a_shift_ahead_does_not() {
    let (_team, alex) = pantry(&["--demo"], PLAIN);
    cancel(&alex, "");
    assert_page(
        press(
            &captured_links(&alex, "p2@relay.test", "Can you")[0],
            "accept",
        ),
        200,
        "it is yours",
    );
    let [give_up, preferences] = &captured_links(&alex, "p2@relay.test", "Confirmed")[..] else {
        panic!()
    };
    alex.ctl(&["demo", "--advance", "366days"]).ok();
    alex.ctl(&["demo", "--advance", "35days"]).ok();
    assert_page(
        fetch(
            HTTP.post(preferences)
                .form(&[("opted_in", "no"), ("quiet_hours", "")]),
        ),
        410,
        "has expired",
    );
    assert_page(press(give_up, "cancel"), 200, "Cancelled");
}

#[test]
fn a_faulty_roster_changes_nothing_and_an_export_imports_as_it_is() {
    let (team, alex) = pantry(&[], PLAIN);
    alex.ctl(&["rota", "export"])
        .refused(&["people.csv exists", "--force"]);
    alex.ctl(&["rota", "export", "--force"]).ok();
    assert_has(&read(alex.home.join("shifts.csv")), &["\"'=Packing"]);
    assert_eq!(alex.ctl(&IMPORT).ok(), "Nothing changes.\n");

    let before = [alex.ask(&["rota", "people"]), alex.ask(&["rota", "shifts"])];
    write(
        alex.home.join("people.csv"),
        &read(alex.home.join("people.csv")).replace("Pérson", "Other"),
    );
    assert_has(
        &alex.ctl(&[&IMPORT[..], &["--dry-run"]].concat()).ok(),
        &["4 changes", "name from \"Pérson"],
    );
    write(
        alex.home.join("assignments.csv"),
        "shift_id,person_id\npacking,p9\n",
    );
    alex.ctl(&IMPORT)
        .refused(&["assignments.csv, row 2, column person_id"]);
    alex.ctl(&["rota", "set-person", "p2", "active=perhaps"])
        .refused(&["column active"]);
    alex.ctl(&["rota", "assign", "packing", "p2"])
        .refused(&["is full"]);
    alex.ctl(&["policy", "set", "shift", "waves=0"])
        .refused(&["waves cannot be"]);
    alex.ctl(&["demo", "--advance", "1h"])
        .refused(&["only a demo's clock"]);
    assert_eq!(
        [alex.ask(&["rota", "people"]), alex.ask(&["rota", "shifts"])],
        before
    );

    alex.ctl(&["policy", "set", "shift", "wave_size=none"]).ok();
    alex.ctl(&["rota", "set-shift", "packing", "headcount=2"])
        .ok();
    alex.ctl(&["rota", "assign", "packing", "p2"]).ok();
    let receipt = alex.ask(&["cover", "show", &cancel(&alex, "")]);
    assert_eq!(
        json!([
            receipt["policy_version"],
            receipt["offers"].as_array().unwrap().len(),
            receipt["candidates"][1]["reasons"]
        ]),
        json!([1, 2, ["already_assigned"]])
    );
    alex.ctl(&["cover", "withdraw", receipt["gap"].as_str().unwrap()])
        .ok();
    let again = alex.ask(&["rota", "cancel", "packing", "p1"]);
    assert_ne!(again["gap"], receipt["gap"]);
    alex.ctl(&["cover", "withdraw", again["gap"].as_str().unwrap()])
        .ok();
    alex.ctl(&["rota", "assign", "packing", "p4"]).ok();
    write(
        alex.home.join("assignments.csv"),
        "shift_id,person_id\npacking,p1\n",
    );
    assert_eq!(
        alex.ctl(&["rota", "import", "--assignments", "assignments.csv"])
            .ok()
            .matches("Kept: ")
            .count(),
        3
    );
    assert_has(
        &team
            .sql("INSERT INTO assignments VALUES ('packing', 2, 'p3')")
            .unwrap_err()
            .to_string(),
        &["assignments_pkey"],
    );
}

#[test]
fn an_intake_token_reports_an_event_once_by_either_door() {
    let (team, alex) = pantry(&[], PLAIN);
    let made = alex.ask(&["rota", "intake", "add", "texts"]);
    let url = made["url"].as_str().unwrap();
    let token = made["token"].as_str().unwrap();
    let post = |token: &str, person: &str| {
        fetch(
            HTTP.post(url)
                .bearer_auth(token)
                .json(&json!({"event_id": "e1", "shift": "Packing", "person": person})),
        )
    };
    let call = |token: &str| {
        let cancellation = Some(v1::Cancellation {
            shift: "packing".into(),
            person: "p1".into(),
            event_id: "e1".into(),
            ..Default::default()
        });
        let mut request = tonic::Request::new(v1::ReportCancellationRequest { cancellation });
        request
            .metadata_mut()
            .insert("authorization", format!("Bearer {token}").parse().unwrap());
        reply(
            IntakeServiceClient::new(block_on(async {
                alex.credential().target.channel(None).unwrap()
            }))
            .report_cancellation(request),
        )
    };
    assert_eq!(
        (post("wrong", "p1").0, call("wrong"), post(token, "p2").0),
        (401, Err(ErrorReason::Unauthenticated), 404)
    );
    assert_page(
        fetch(HTTP.post(url).bearer_auth(token).body("{}")),
        400,
        "event_id",
    );
    assert_eq!(
        [
            post(token, "p1").0,
            post(token, "p1").0,
            post(token, "p2").0
        ],
        [201, 200, 409]
    );
    let receipt = alex.ask(&["cover", "show", &call(token).unwrap().gap]);
    assert_eq!(
        json!([
            receipt["events"],
            receipt["messages"].as_array().unwrap().len()
        ]),
        json!([[{"source": "texts", "event_id": "e1", "arrivals": 3}], 2])
    );
    assert_eq!(team.tables_holding(token), [""; 0]);
    alex.ctl(&["rota", "intake", "remove", "texts"]).ok();
    assert_eq!(post(token, "p1").0, 401);
}

#[test]
fn pages_beyond_loopback_need_a_certificate_or_a_declared_proxy() {
    let team = Team::new(&[]);
    let serve = |flags: &[&str]| {
        let mut command = std::process::Command::new(program("relay-coordinator"));
        Ran::of(
            command
                .args(["serve", "--listen", "127.0.0.1:0", "--data-dir"])
                .arg(team.root.join("other"))
                .args(flags),
            b"",
        )
    };
    serve(&[
        "--web-listen",
        "0.0.0.0:0",
        "--web-url",
        "https://relay.test",
    ])
    .refused(&["beyond loopback", "--web-behind-proxy"]);
    serve(&[
        "--web-listen",
        "0.0.0.0:0",
        "--web-url",
        "http://relay.test",
        "--web-behind-proxy",
    ])
    .refused(&["beyond loopback"]);

    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let [chain, key] =
        ["chain", "key"].map(|name| team.root.join(name).to_str().unwrap().to_owned());
    write(&chain, &made.cert.pem());
    write(&key, &made.signing_key.serialize_pem());
    let (_secure, alex) = pantry(&["--web-cert", &chain, "--web-key", &key], PLAIN);
    cancel(&alex, "");
    let link = captured_links(&alex, "p2@relay.test", "Can you").remove(0);
    let _ = &*HTTP;
    let trusting = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([reqwest::Certificate::from_der(made.cert.der()).unwrap()])
        .build()
        .unwrap();
    assert!(link.starts_with("https://"));
    assert_page(fetch(trusting.get(link)), 200, "Can you cover");
}
