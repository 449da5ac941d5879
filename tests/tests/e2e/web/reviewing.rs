//! Reading a conversation's changes, its timeline and its console.

use relay_proto::v1::{self, event::Kind};
use relay_tests::*;
use serde_json::json;

use super::{MARKUP, Scene, message_beside};

/// Whether all of the element is within the window.
fn is_in_sight(tab: &Tab<'_>, selector: &str) -> bool {
    let source = format!(
        "(({{top, bottom}}) => top >= 0 && bottom <= innerHeight + 1)\
         (document.querySelector({selector:?}).getBoundingClientRect())"
    );
    tab.evaluate(&source) == true
}

#[test]
fn every_changed_file_is_listed_and_a_line_can_be_commented_on() {
    let attributes = "schema/*.sql linguist-generated\nkept.lock -linguist-generated\n";
    let scene = Scene::new(
        &[],
        &[
            ("café menu.md", "soup\nbread\n"),
            (".gitattributes", attributes),
        ],
    );
    let Scene { alex, sam, id, .. } = &scene;
    let checkout = alex.clone_of(&scene.team.repo(), &[]);
    alex.run(&format!("pull {id} --into checkout --apply"));
    write(checkout.join("café menu.md"), &format!("soup\n{MARKUP}\n"));
    alex.sh(
        &checkout,
        "mkdir many schema; for n in $(seq 304); do seq 20 > many/$n; done; seq 500000 > large.txt
         printf 'a\\0b' > picture.bin; echo x | tee yarn.lock kept.lock schema/a.sql zebra.txt",
    );
    alex.run(&format!("push {id} --from checkout"));

    let browser = Browser::start();
    let tab = browser.signed_in(sam, &[id]);
    tab.press("Changes")
        .shows("311 files changed")
        .shows("+500000")
        .shows("zebra.txt");
    tab.shows("-bread")
        .shows("kept.lock")
        .shows("2 generated files")
        .hides("yarn.lock")
        .hides("schema/a.sql");
    assert_eq!(
        tab.evaluate("document.querySelectorAll('details.diff').length"),
        311
    );
    assert_eq!(
        tab.evaluate("document.querySelectorAll('main img, main b').length"),
        0
    );
    assert_eq!(tab.evaluate("document.body.scrollHeight < 16000"), true);

    tab.then("click", &["button[data-line='2']"])
        .fill("Comment", "Not this.");
    tab.then("reload", &[])
        .holds("Comment", "Not this.")
        .fill("Line, or none", "two")
        .press("Suggest to alex");
    assert_has(&message_beside(&tab, "line"), &["is not a line's number"]);
    tab.forgive("400");
    tab.fill("Line, or none", "-2")
        .screen("comment")
        .press("Suggest to alex")
        .shows("It waits in");
    assert_eq!(
        alex.events(id, "suggestion")[0]["text"],
        "On café menu.md, the removed line 2:\n> bread\n\nNot this."
    );
    assert_eq!(alex.show(id)["state"], "cancelled");
    tab.press("large.txt").shows("The rest is too long to show");

    tab.press("Open the file").shows("the base");
    let base = git(&scene.team.repo(), &["rev-parse", "HEAD"])[..8].to_owned();
    tab.press(&base)
        .shows("This is the base")
        .shows("Read-only")
        .shows("bread")
        .screen("old-version");
    tab.then("phone", &[]);
    assert_eq!(
        tab.evaluate("document.querySelector('.editor h2').offsetHeight < 40"),
        true
    );
}

fn command(id: &str, exit_code: i32, output: &str) -> [Kind; 2] {
    let command = format!("run {id}");
    [
        Kind::CommandStarted(v1::CommandStarted {
            id: id.into(),
            command: command.clone(),
            ..Default::default()
        }),
        Kind::CommandFinished(v1::CommandFinished {
            id: id.into(),
            command,
            exit_code: Some(exit_code),
            output: output.into(),
            ..Default::default()
        }),
    ]
}

#[test]
fn a_long_timeline_opens_at_its_end_can_be_searched_and_holds_no_connection() {
    let Scene { alex, team, .. } = &Scene::new(&["--lease-ttl", "1h"], &[]);
    let id = alex.start("THE FIRST REQUEST", []);
    let mut worker = Puppet::take_lease(team, alex);
    let [slow_start, slow_end] = command("slow", 7, "\x1b[31mTHE RED ERROR\x1b[0m <b>");
    let quick = (0..250).flat_map(|number| command(&format!("quick-{number}"), 0, "fine"));
    let mut kinds: Vec<_> = [slow_start].into_iter().chain(quick).collect();
    kinds.insert(250, slow_end);
    let events: Vec<_> = (1..).zip(kinds).collect();
    worker.append_events(&events).unwrap();

    let browser = Browser::start();
    let tab = browser.signed_in(alex, &[&id]);
    for _ in ["desktop", "phone"] {
        tab.shows("run quick-249");
        until("the end to be in sight", || {
            [".tabs", ".timeline > :last-child", ".composer"]
                .iter()
                .all(|part| is_in_sight(&tab, part))
        });
        tab.then("phone", &[]).then("reload", &[]);
    }
    let main = tab.evaluate("document.querySelector('main').innerText");
    assert_lacks(
        &main.as_str().unwrap().to_lowercase(),
        &["lease", "generation", "checkpointed"],
    );

    tab.screen("timeline")
        .press("The beginning")
        .shows("THE FIRST REQUEST")
        .shows("exit 7");
    assert_eq!(tab.text_of(".ansi-red"), "THE RED ERROR");
    assert_lacks(&tab.text_of(".timeline"), &["no result", "\x1b", "[31m"]);
    let items = || tab.evaluate("document.querySelectorAll('.timeline > li').length");
    tab.press("Only requests")
        .shows("1 request.")
        .shows("THE FIRST REQUEST");
    assert_eq!(items(), 1);
    tab.press("Only failures")
        .shows("1 failure.")
        .shows("run slow")
        .screen("failures");
    assert_eq!(items(), 1);
    tab.fill("Find in this timeline", "FINE")
        .press("Find")
        .shows("100 events with “FINE” so far");
    tab.press("Look further back")
        .shows("run quick-149")
        .press("Look further back")
        .shows("50 events with “FINE”.");
    tab.fill("Find in this timeline", "red err")
        .press("Find")
        .shows("1 event")
        .press("See it in place")
        .shows("Later events");
    until("the event to be in sight", || is_in_sight(&tab, ":target"));

    let tabs: Vec<_> = (0..7)
        .map(|number| browser.tab(&format!("alex/{number}")))
        .collect();
    for other in &tabs {
        assert_eq!(other.goto(&format!("{}/c/{id}", team.web_url)), 200);
    }
    let news: Vec<_> = (503..).zip(command("the newest", 0, "")).collect();
    worker.append_events(&news).unwrap();
    for other in &tabs {
        other.shows("run the newest");
    }
    until("the page to follow", || {
        is_in_sight(&tabs[6], ".timeline > :last-child")
    });
}

#[test]
fn the_console_stays_still_under_the_pointer_and_its_hint_keeps_the_other_terms() {
    let mut scene = Scene::new(&[], &[]);
    scene.alex.start_daemon();
    let Scene { alex, id, .. } = &scene;
    let chatty = "n=0; while true; do n=$((n+1)); seq 5 | sed s/^/line-$n./; sleep 0.1; done";
    let terms = || alex.worker_ctl(&["list"]).ok();
    alex.grant(&["--network", "--allow", "id"]);
    let browser = Browser::start();
    let tab = browser.signed_in(alex, &[id]);
    tab.press("Console")
        .shows("grant WORKER toolkit --add --allow CMD");
    alex.grant(&["--add", "--allow", chatty]);
    assert_has(&terms(), &["toolkit --network --allow id --allow"]);
    alex.worker_ctl(&[
        "grant",
        &alex.worker,
        PROJECT,
        "--remove",
        "--network",
        "--allow",
        "other",
    ])
    .refused(&["does not have", "Nothing was changed"]);
    alex.grant(&["--remove", "--allow", "id"]);
    assert_has(&terms(), &["toolkit --network --allow 'n=0"]);

    let output = |property: &str| {
        tab.evaluate(&format!("document.querySelector('.output').{property}"))
            .as_f64()
            .unwrap()
    };
    let grows = || {
        let before = output("scrollHeight");
        until("more output", || output("scrollHeight") > before);
    };
    tab.press(&format!("Run {chatty}")).shows("line-12.");
    grows();
    assert!(output("scrollTop") > 100.0, "it does not follow the end");
    tab.evaluate("document.querySelector('.output').scrollTop = 50");
    grows();
    assert_eq!(json!(output("scrollTop")), json!(50.0));

    tab.then("mouseDown", &["Stop"]);
    grows();
    tab.then("mouseUp", &[]).shows("stopped before it finished");
}
