//! Gives a fixture every kind of account, login and project setting.

use serde_json::json;

use super::fixture::Labels;
use crate::{
    http::{HTTP, send, set_cookie},
    person::{PROJECT, Person},
    provider::Provider,
    team::Team,
};

pub fn seed(team: &Team, alex: &Person, provider: &Provider, labels: &mut Labels) {
    team.outsider(alex, "vic");
    alex.run(&format!("project add-member {PROJECT} vic --role viewer"));
    team.member(alex, "gone").with_worker();
    alex.run("account disable gone");
    let resting = team.member(alex, "resting").with_worker();
    resting.run("worker opt-out resting-laptop");
    resting.run("account set opted_in=no quiet_hours=22:00-07:00 timezone=Asia/Tokyo");
    resting.run("worker token");
    team.member(alex, "found").with_worker();
    let recovery = team.operate(&["recover", "found"], "").ok();
    team.stranger("found-again").ctl(&["login", &recovery]).ok();

    alex.run(&format!(
        "service-account create ci --project {PROJECT} --out ci/first"
    ));
    alex.run("service-account rotate ci --out ci/second");
    let invite = alex.run(&format!("account invite new --project {PROJECT}"));
    labels.insert("invite".into(), invite.trim().into());
    sign_in_by_sso(team, provider, &alex.run("account invite sso"));
    let link = alex.ask(&["web"]);
    let signed_in = send(HTTP.get(link["url"].as_str().unwrap()));
    labels.insert("cookie".into(), set_cookie(&signed_in));

    alex.run("project create removed --from ../repo");
    alex.run("project remove removed");
    team.commit(&[("upstream.txt", "new\n")]);
    alex.run(&format!("project sync {PROJECT} --from ../repo"));
    alex.run(&format!(
        "project set {PROJECT} --quota 1GiB --at-limit shared"
    ));
}

fn sign_in_by_sso(team: &Team, provider: &Provider, invite: &str) {
    provider.will_claim(json!({"sub": "someone"}));
    let start = HTTP.post(format!("{}/sso/start", team.web_url));
    let started = send(start.form(&[("invite", invite.trim())]));
    let refresh = started.headers()["refresh"].to_str().unwrap();
    let authorized = send(HTTP.get(refresh.split_once("url=").unwrap().1));
    let callback = HTTP.get(authorized.headers()["location"].to_str().unwrap());
    let finished = send(callback.header("cookie", set_cookie(&started)));
    assert!(finished.status().as_u16() < 400, "{finished:?}");
}
