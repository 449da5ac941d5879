//! The overview, and searching, renaming and archiving, in pages and in `relayctl`.

use relay_proto::v1::{self, conversation_service_client::ConversationServiceClient};
use relay_tests::*;
use serde_json::{Value, json};

use super::{Scene, link_of, message_beside};

#[test]
fn the_overview_has_all_that_waits_however_old_for_a_bounded_number_of_queries() {
    let mut scene = Scene::new(
        &["--log", "info,sqlx::query=debug", "--lease-ttl", "1h"],
        &[],
    );
    let Scene {
        alex, sam, team, ..
    } = &scene;
    let offered = sam.start("THE OLD OFFER", []);
    sam.run(&format!("handoff {offered} --to alex"));
    let declined = alex.start("THE DECLINED ONE", []);
    alex.run(&format!("handoff {declined} --to sam"));
    sam.run(&format!("decline {declined}"));
    let failed = alex.start("THE FAILED ONE", []);
    team.sql(&format!(
        "UPDATE tasks SET state = 'failed', reason = 'check_failed' WHERE conversation = '{failed}'"
    ))
    .unwrap();
    alex.start("THE ASKING ONE", []);
    let asked = v1::Approval {
        id: "asked".into(),
        state: v1::ApprovalState::Pending.into(),
        ..Default::default()
    };
    Puppet::take_lease(team, alex)
        .append_events(&[(1, v1::event::Kind::Approval(asked))])
        .unwrap();
    let mut client = ConversationServiceClient::new(sam.channel());
    for number in 0..120 {
        let start = v1::StartRequest {
            project: PROJECT.into(),
            prompt: format!("Filler {number}"),
            ..Default::default()
        };
        reply(client.start(start)).unwrap();
    }

    let browser = Browser::start();
    let tab = browser.signed_in(alex, &[]);
    let waiting = tab.evaluate(
        "[...document.querySelectorAll('#waiting li')].map((it) => it.textContent.trim())",
    );
    assert_eq!(
        waiting,
        json!([
            "THE ASKING ONEThe agent asks to leave the sandbox.",
            "THE OLD OFFERsam offers it to you.",
            "THE DECLINED ONEsam said no to it.",
            "THE FAILED ONEIts check failed.",
        ])
    );
    tab.screen("busy-overview")
        .shows("Filler 119")
        .press("Older ones")
        .shows("Filler 89")
        .hides("Filler 119");
    tab.press("THE OLD OFFER")
        .shows(&format!("relayctl continue {}", &offered[..8]));
    drop(tab);
    drop(browser);

    let cookie = set_cookie(&send(HTTP.get(link_of(alex))));
    let page = scene.page("/");
    let mut queries = || {
        scene
            .team
            .coordinator()
            .log()
            .matches("rows_returned=")
            .count()
    };
    // Background jobs ask too, so the least of a few counts is the page's own.
    let counts = [(); 5].map(|()| {
        let before = queries();
        assert_eq!(fetch(HTTP.get(&page).header("cookie", &cookie)).0, 200);
        queries() - before
    });
    assert!((5..40).contains(counts.iter().min().unwrap()), "{counts:?}");
}

#[test]
fn conversations_are_found_renamed_and_archived_by_those_who_may() {
    let mut scene = Scene::new(&[], &[]);
    scene.alex.start_daemon();
    let Scene {
        alex,
        sam,
        team,
        id: first,
    } = &scene;
    let steps = [
        Step::shell("mkdir src; touch 'src/Café_menu.md'"),
        Step::say("The totals are rounded HALF-EVEN."),
    ];
    let id = alex.start("Mend the invoices. The password is swordfish77.", steps);
    alex.wait(&id, "completed");
    let found = |person: &Person, words: &str| -> Vec<Value> {
        let hits = person.ask(&["search", words]);
        hits.as_array()
            .unwrap()
            .iter()
            .map(|hit| json!([hit["conversation"] == id.as_str(), hit["source"]]))
            .collect()
    };
    for (words, source) in [
        ("invoice mend", "request"),
        ("rounding total", "reply"),
        ("half-ev", "reply"),
        ("CAFÉ_menu.md", "file"),
    ] {
        assert_eq!(found(sam, words), [json!([true, source])], "{words}");
    }
    assert_eq!(found(sam, "invoices rounded"), [Value::Null; 0]);
    assert_eq!(
        found(&team.outsider(alex, "kim"), "invoices"),
        [Value::Null; 0]
    );
    sam.ctl(&["search", "&|!"]).refused(&["1 to 20 words"]);

    team.operate(&["erase", &id, "--matching-stdin"], "swordfish77")
        .ok();
    assert_eq!(team.tables_holding("swordfish77"), [""; 0]);
    assert_eq!(found(sam, "swordfish77"), [Value::Null; 0]);

    sam.ctl(&["rename", &id, "Mine"])
        .refused(&["only the driver"]);
    assert_eq!(
        alex.ask(&["rename", &id, " Billing\nwork "])["title"],
        "Billing work"
    );
    assert_eq!(found(sam, "billing"), [json!([true, "title"])]);

    let browser = Browser::start();
    let tab = browser.signed_in(alex, &[]);
    tab.fill("Search all conversations", "rounded")
        .press("Search")
        .shows("HALF-EVEN")
        .screen("search");
    tab.press("Billing work")
        .shows("200 by alex")
        .press("Rename")
        .fill("Title", &"x".repeat(121))
        .press("Save the title");
    assert_has(&message_beside(&tab, "title"), &["1 to 120 characters"]);
    tab.fill("Title", "Invoices")
        .press("Save the title")
        .hides("Billing work")
        .shows("Invoices");
    tab.forgive("400");

    tab.press("Overview")
        .then("tick", &["Tick all"])
        .press("Archive the ticked ones")
        .hides("THE REQUEST");
    tab.press("Archived conversations")
        .shows("THE REQUEST")
        .screen("archive");
    assert_eq!(found(sam, "invoices"), [json!([true, "title"])]);
    tab.then("tick", &["Tick Invoices"])
        .press("Bring the ticked ones back")
        .hides("Invoices");
    assert_eq!(alex.ask(&["list"])[0]["title"], "Invoices");

    let running = alex.start("Running.", []);
    alex.run(&format!("archive {first} --undo"));
    alex.ctl(&["archive", first, &running, &id])
        .refused(&["cannot archive", "1 conversation stayed"]);
    assert_eq!(
        alex.ask(&["list", "--archived"]).as_array().unwrap().len(),
        2
    );
}
