//! Gives a fixture a rota, with gaps that are open, decided and ended.

use serde_json::json;

use super::fixture::Labels;
use crate::{
    files::write,
    http::{HTTP, fetch, press},
    mail::links_in,
    person::Person,
    team::Team,
    wait::until,
};

const PEOPLE: &str = "\
id,name,email,active,opted_in,certifications,availability,max_requests_per_week,notes,timezone,\
                      account
p1,First,p1@relay.test,yes,yes,\"food, van\",any,,Drives.,,
p2,Sécond,p2@relay.test,yes,yes,food,any,20,,Asia/Tokyo,sam
p3,Third,p3@relay.test,yes,yes,food,any,,,,
p4,Fourth,p4@elsewhere.test,yes,no,,mon-fri 09:00-17:00,,,,
p5,Fifth,,no,yes,,,,,,
";

const SHIFTS: &str = "\
id,title,starts_at,ends_at,location,required_certification,headcount,notes,project
confirmed,Packing,2299-01-02 10:00,2299-01-02 14:00,The hall,food,1,Bring gloves.,
awaiting_response,Sorting,2299-01-03 10:00,2299-01-03 14:00,,,2,,toolkit
needs_human,Driving,2299-01-04 10:00,2299-01-04 14:00,,van,1,,
unresolved,Collecting,2299-01-05 10:00,2299-01-05 14:00,,van,1,,
withdrawn,Sweeping,2299-01-06 10:00,2299-01-06 14:00,,,1,,
";

/// Each shift is named for the state in which its gap is left.
const STATES: [&str; 5] = [
    "confirmed",
    "awaiting_response",
    "needs_human",
    "unresolved",
    "withdrawn",
];

pub fn seed(team: &Team, alex: &Person, labels: &mut Labels) {
    alex.run("account set email=alex@relay.test");
    alex.run("policy time-zone Europe/Lisbon");
    alex.run("policy set shift requests_per_week=none answer_time=12h");
    let assignments = STATES.map(|shift| format!("{shift},p1\n")).concat();
    write(alex.home.join("people.csv"), PEOPLE);
    write(alex.home.join("shifts.csv"), SHIFTS);
    write(
        alex.home.join("held.csv"),
        &format!("shift_id,person_id\n{assignments}"),
    );
    alex.run("rota import --people people.csv --shifts shifts.csv --assignments held.csv");
    alex.run("rota set-person p4 quiet_hours=21:00-08:00");

    let source = alex.ask(&["rota", "intake", "add", "texts"]);
    let token = source["token"].as_str().unwrap();
    labels.insert("intake token".into(), token.into());
    for state in STATES {
        let event = json!({"event_id": state, "shift": state, "person": "p1", "note": "Has flu."});
        let report = HTTP.post(source["url"].as_str().unwrap());
        let (_, body) = fetch(report.bearer_auth(token).json(&event));
        let reported: serde_json::Value = serde_json::from_str(&body).unwrap();
        let gap = reported["gap"].as_str().unwrap();
        let receipt = || alex.ask(&["cover", "show", gap]);
        until("the first round", || receipt()["messages"][0].is_object());
        match state {
            "confirmed" => {
                press(&request_link(alex, gap, "p2"), "decline");
                press(&request_link(alex, gap, "p3"), "accept");
            }
            "awaiting_response" => {
                let path = request_link(alex, gap, "p2").replace(&team.web_url, "");
                labels.insert("offer link".into(), path);
            }
            "unresolved" => {
                let receipt = receipt();
                let shown = receipt["decision"]["shown"].as_str().unwrap();
                alex.run(&format!(
                    "decisions answer {gap} leave-uncovered --shown {shown}"
                ));
            }
            "withdrawn" => {
                alex.run(&format!("cover withdraw {gap}"));
            }
            _ => {}
        }
        until(state, || receipt()["state"] == state);
        labels.insert(format!("gap {state}"), gap.into());
    }
    alex.ctl(&["outbox", "test", "someone@elsewhere.test"]);
}

fn request_link(alex: &Person, gap: &str, person: &str) -> String {
    let outbox = alex.ask(&["outbox", "list"]);
    let address = format!("{person}@relay.test");
    let mut mails = outbox.as_array().unwrap().iter();
    let request = mails.rfind(|mail| mail["gap"] == gap && mail["to"] == address);
    links_in(request.unwrap()["body"].as_str().unwrap()).remove(0)
}
