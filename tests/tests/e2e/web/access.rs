//! What the pages say of who has access is so, and what they end has ended.

use relay_tests::*;
use serde_json::json;

use super::{Scene, link_of, message_beside};
use crate::cover::captured_links;

fn device_names(person: &Person) -> Vec<String> {
    let devices = person.ask(&["account", "devices"]);
    devices
        .as_array()
        .unwrap()
        .iter()
        .map(|device| device["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_lost_laptop_goes_with_its_browser_and_its_worker() {
    let scene = Scene::new(&[], &[]);
    let Scene { alex, team, id, .. } = &scene;
    let browser = Browser::start();
    let lost = browser.signed_in(alex, &[id]);
    let phone = browser.tab("phone");
    phone.goto(&link_of(alex));
    let host = device_names(alex).remove(0);
    let name = &device_names(alex)[1];
    assert!(
        name.starts_with("Chrome on ") && name.ends_with(&format!(", by a link from {host}")),
        "{name}"
    );

    // The first row is the laptop's, which signed the phone in too.
    phone
        .press("alex")
        .screen("devices")
        .press("End this login")
        .hides("End all other logins");
    lost.shows("You are signed out")
        .then("goto", &[&scene.page("/signin")])
        .forgive("401");
    assert_eq!(alex.ctl(&["whoami"]).code, Some(1));
    phone.press("Remove alex-laptop").hides("Your workers");
    assert_eq!(
        alex.worker_ctl(&["grant", "alex-laptop", PROJECT]).code,
        Some(1)
    );

    phone
        .press("Add a device, for relayctl")
        .shows("relayctl join relay1-")
        .screen("add-device");
    let new = team.stranger("new");
    new.ctl(&[
        "login",
        phone.text_of("pre.whole").rsplit(' ').next().unwrap(),
    ])
    .ok();
    assert_eq!(new.ask(&["worker", "list"]).as_array().unwrap().len(), 1);
    phone
        .press("End all other logins")
        .hides("End all other logins")
        .shows("this one");
    assert_eq!(new.ctl(&["whoami"]).code, Some(1));
}

#[test]
fn an_identity_is_listed_and_can_be_unlinked_and_a_second_audience_must_be_trusted() {
    let provider = Provider::start();
    let flags = [
        "--oidc-issuer",
        &provider.url,
        "--oidc-client-id",
        "relay",
        "--oidc-trusted-audience",
        "project",
    ];
    let scene = Scene::new(&flags, &[]);
    let alex = &scene.alex;
    let browser = Browser::start();
    let own = browser.signed_in(alex, &[]);
    provider.will_claim(json!({"sub": "a", "email": "a@id.test", "aud": ["relay", "project"]}));
    own.press("alex")
        .press("Link my identity")
        .shows("a@id.test");
    assert_eq!(device_names(alex).len(), 2);

    let other = browser.tab("other");
    let wanted = scene.url("/files?path=README.md");
    let sign_in = |claims| {
        provider.will_claim(claims);
        other.goto(&wanted);
        other.press("Sign in with single sign-on")
    };
    sign_in(json!({"sub": "a", "aud": ["relay", "stranger"]})).shows("--oidc-trusted-audience");
    sign_in(json!({"sub": "a", "aud": ["relay", "project"], "azp": "project"}))
        .shows("issued to another client");
    sign_in(json!({"sub": "a", "aud": ["project"]})).shows("Single sign-on failed");
    sign_in(json!({"sub": "a", "aud": ["project", "relay"], "azp": "relay"}))
        .shows("This file’s history");
    assert_eq!(other.evaluate("location.href"), wanted);

    own.press("Unlink").shows("No identity is linked");
    other.shows("You are signed out");
    sign_in(json!({"sub": "a"})).shows("No account is linked");

    // Someone who began in the browser gets relayctl from there.
    other
        .press("The first time")
        .fill("Your invite", "half an invite")
        .press("Sign in with single sign-on");
    other
        .holds("Your invite", "half an invite")
        .screen("signin-mistake");
    assert_has(&message_beside(&other, "invite"), &["invite"]);
    provider.will_claim(json!({"sub": "k"}));
    other.fill(
        "Your invite",
        &alex.run(&format!("account invite kim --project {PROJECT}")),
    );
    other
        .press("Sign in with single sign-on")
        .press("kim")
        .press("Add a device, for relayctl")
        .shows("relay1-");
    let kim = scene.team.stranger("kim");
    kim.ctl(&[
        "login",
        other.text_of("pre.whole").rsplit(' ').next().unwrap(),
    ])
    .ok();
    assert_has(&kim.run("whoami"), &["kim"]);
    other.forgive("status of 40");
}

#[test]
fn a_removed_members_open_pages_say_so_and_clear() {
    let scene = Scene::new(&[], &[]);
    let browser = Browser::start();
    browser.signed_in(&scene.sam, &[]);
    let tabs = [
        "",
        "/handoff",
        "/files?path=README.md",
        "/changes",
        "/console",
    ]
    .map(|rest| {
        let tab = browser.tab(&format!("sam/{rest}"));
        assert_eq!(tab.goto(&scene.url(rest)), 200);
        tab
    });
    scene
        .alex
        .run(&format!("project remove-member {PROJECT} sam"));
    for tab in &tabs {
        tab.shows("no longer open to you");
        assert_lacks(
            &tab.text_of("html"),
            &["THE REQUEST", "sample project", "connection is lost"],
        );
    }
    scene.alex.run(&format!("project add-member {PROJECT} sam"));
    for tab in &tabs {
        tab.shows("THE REQUEST").forgive("404");
    }
}

#[test]
fn a_role_changes_only_on_purpose_and_the_last_of_one_stays() {
    let Scene {
        alex, sam, team, ..
    } = &Scene::new(&[], &[]);
    let admins = || {
        team.sql("SELECT name FROM accounts WHERE admin ORDER BY name")
            .unwrap()
    };
    let browser = Browser::start();
    let tab = browser.signed_in(alex, &[]);
    tab.press("People and projects").fill("New account", "kim");
    // The second is sent while the page is still catching up with the first.
    let page = tab.act("evaluate", &["location.href"]);
    tab.then("hold", &[page.as_str().unwrap()])
        .then("tick", &["Admin"])
        .press("Invite");
    tab.shows("as the admin kim")
        .fill("New account", "lee")
        .press("Invite")
        .shows("as the member lee")
        .then("release", &[]);
    alex.run(&format!("project add-member {PROJECT} kim --role viewer"));
    tab.fill("New account", "kim")
        .then("choose", &["In the project", PROJECT])
        .press("Invite");
    tab.shows("kim was invited as an admin before")
        .screen("invited");
    assert_eq!(admins(), ["alex", "kim"]);
    assert_eq!(
        alex.ask(&["project", "members", PROJECT])[2]["role"],
        "viewer"
    );
    tab.fill("New account", "no spaces").press("Invite");
    assert_has(&message_beside(&tab, "name"), &["no spaces"]);
    tab.holds("New account", "no spaces");

    tab.press("Make kim a member").shows("Make kim an admin");
    tab.press("Make alex a member").shows("is the last admin");
    tab.press("Make viewer")
        .shows("is the last maintainer of toolkit");
    alex.ctl(&["project", "remove-member", PROJECT, "alex"])
        .refused(&["last maintainer"]);
    assert_eq!(admins(), ["alex"]);
    tab.forgive("status of 40");

    alex.run("account set-role sam admin");
    let sams_invite = sam.run("account invite mo --admin");
    alex.run("account set-role sam member");
    team.stranger("mo")
        .ctl(&["login", &sams_invite])
        .refused(&["was revoked"]);
    sam.ctl(&["account", "set-role", "sam", "admin"])
        .refused(&["only an admin"]);
}

#[test]
fn a_mailed_link_is_promised_only_if_it_can_go_and_ends_with_the_address() {
    let scene = Scene::new(&[], &[]);
    let alex = &scene.alex;
    let browser = Browser::start();
    let tab = browser.tab("alex");
    let ask_for_link = |address: &str| {
        alex.run(&format!("account set email={address}"));
        tab.goto(&scene.page("/gaps?page=0"));
        tab.fill("have a link mailed", address)
            .press("Mail me a link")
    };
    ask_for_link("alex@elsewhere.test").holds("have a link mailed", "alex@elsewhere.test");
    assert_has(
        &message_beside(&tab, "email"),
        &["No link was sent", "--mail-domain"],
    );

    ask_for_link("old@relay.test").shows("It works once");
    let link = captured_links(alex, "old@relay.test", "Sign in").concat();
    alex.run("account set email=new@relay.test");
    tab.goto(&link);
    tab.press("Sign in").shows("was revoked");

    // A change of address does not count against the one mail of a minute.
    ask_for_link("new@relay.test").shows("It works once");
    tab.goto(&captured_links(alex, "new@relay.test", "Sign in").concat());
    tab.press("Sign in")
        .shows("alex, rota only")
        .screen("cover");
    assert_eq!(tab.evaluate("location.href"), scene.page("/gaps?page=0"));
    alex.run("account set email=newer@relay.test");
    tab.shows("You are signed out")
        .press("Sign in")
        .shows("If you use the command line")
        .forgive("status of 40");
}

#[test]
fn a_mistake_is_named_beside_its_field_and_what_was_typed_stays() {
    let scene = Scene::new(&[], &[]);
    let browser = Browser::start();
    let tab = browser.signed_in(&scene.alex, &[]);
    tab.press("alex")
        .fill("Time zone", "Europe/Lisbon")
        .fill("Quiet hours", "at night")
        .press("Save");
    assert!(message_beside(&tab, "quiet_hours").starts_with("\"at night\" is not"));
    tab.screen("mistake");

    // An update of the page brings what changed elsewhere, and leaves what was typed.
    scene.alex.run("account set email=alex@relay.test");
    tab.holds("Mail address", "alex@relay.test")
        .holds("Time zone", "Europe/Lisbon")
        .shows("is not");
    tab.fill("Quiet hours", "22:00-07:00")
        .press("Save")
        .shows("Saved.")
        .hides("is not");
    let saved = scene.alex.ask(&["account", "set"]);
    assert_eq!(
        [&saved["email"], &saved["timezone"]],
        ["alex@relay.test", "Europe/Lisbon"]
    );
    tab.forgive("400");
}
