//! A day's work with the keyboard alone, through nginx over HTTPS, in each browser.

use std::net::TcpListener;

use relay_tests::*;

use super::Scene;

/// Reaches a button or a link by the Tab key, and presses Enter.
#[track_caller]
fn press<'t>(tab: &'t Tab<'t>, name: &str) -> &'t Tab<'t> {
    tab.then("tabToControl", &[name]).then("key", &["Enter"])
}

#[track_caller]
fn enter<'t>(tab: &'t Tab<'t>, label: &str, text: &str) -> &'t Tab<'t> {
    tab.then("tabToField", &[label]).then("type", &[text])
}

fn a_days_work(browser: Browser, name: &str) {
    let mut proxy = HttpsProxy::unstarted();
    let pages = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();
    let mut scene = Scene::new(
        &[
            "--web-url",
            &proxy.url,
            "--web-listen",
            &pages,
            "--web-behind-proxy",
        ],
        &[],
    );
    proxy.lead_to(&pages);
    scene.alex.start_daemon();
    scene.sam.start_daemon();
    let screen = |tab: &Tab<'_>, page: &str| _ = tab.screen(&format!("{name}-{page}"));

    let alex = browser.signed_in(&scene.alex, &[]);
    scene
        .alex
        .model
        .add([Step::shell("echo one > work.txt"), Step::limit()]);
    press(enter(&alex, "Request", "Count."), "Start")
        .shows("the login reached its usage limit")
        .shows("Hand off to");
    let id = scene.alex.ask(&["list"])[0]["conversation"]
        .as_str()
        .unwrap()
        .to_owned();
    screen(&alex, "stopped");

    press(&alex, "Files").shows("Choose a file");
    press(&alex, "work.txt").shows("This file’s history");
    alex.then("tabToEditor", &[])
        .then("type", &["zero "])
        .then("key", &["Control+s"])
        .shows("Saved, as the checkpoint");
    screen(&alex, "editor");
    until("the editor to have the focus", || {
        alex.evaluate("!!document.activeElement.closest('.monaco')") == true
    });
    press(alex.then("key", &["Control+m"]), "Timeline").shows("Hand off to");
    press(enter(&alex, "Note", "Two is next."), "Hand off").shows("alex offered it to sam");

    let sam = browser.signed_in(&scene.sam, &[]);
    screen(sam.shows("Two is next."), "overview");
    press(&sam, "Count.").shows("alex offers it to you");
    press(&sam, "the changes").shows("+zero one");
    press(&sam, "Comment on a line");
    enter(enter(&sam, "Line, or none", "1"), "Comment", "Why zero?")
        .then("key", &["Control+Enter"])
        .shows("It waits in");
    screen(&sam, "changes");
    scene
        .sam
        .model
        .add([Step::shell("echo two >> work.txt"), Step::done()]);
    press(&sam, "Timeline").shows("> zero one");
    press(&sam, "Accept");
    for tab in [&alex, &sam] {
        tab.shows("alex → sam").shows("Completed.");
    }
    assert_eq!(scene.alex.file(&id, "work.txt", &[]), "zero one\ntwo\n");

    enter(&sam, "Ask for more", "A draft")
        .then("reload", &[])
        .holds("Ask for more", "A draft");
    press(&sam, "Overview").shows("Waiting on you");
    enter(&sam, "Search all conversations", "count")
        .then("key", &["Enter"])
        .shows("request: Count.");
    press(&sam, "sam")
        .shows("Where you are logged in")
        .shows(&format!("{name} on "));
    screen(&sam, "account");
    press(&sam, "Sign out").shows("If you use the command line");
}

#[test]
fn in_chromium() {
    a_days_work(Browser::start(), "Chrome");
}

#[test]
fn in_firefox() {
    a_days_work(Browser::firefox(), "Firefox");
}
