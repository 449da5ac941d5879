//! What the rota does for its people once it is running: receipts, late answers, changes and their
//! own pages.

use relay_tests::*;
use serde_json::{Value, json};

use crate::cover::{PLAIN, assert_page, cancel, captured_links, pantry};

/// The first link in that person's newest mail with such a subject.
#[track_caller]
fn link(alex: &Person, person: &str, subject: &str) -> String {
    captured_links(alex, &format!("{person}@relay.test"), subject).remove(0)
}

#[track_caller]
fn own_page(alex: &Person, person: &str) -> String {
    captured_links(alex, &format!("{person}@relay.test"), "")
        .pop()
        .unwrap()
}

fn open(link: &str) -> (u16, String) {
    fetch(HTTP.get(link))
}

fn holders(alex: &Person) -> Vec<Value> {
    let shift = alex.ask(&["rota", "shifts"])[0].clone();
    shift["assignments"]
        .as_array()
        .unwrap()
        .iter()
        .map(|held| held["person"].clone())
        .collect()
}

#[test]
fn a_receipt_keeps_why_each_person_was_not_asked_as_it_was_then() {
    let (_team, alex) = pantry(&[], PLAIN);
    alex.run("rota set-person p4 opted_in=no");
    let gap = cancel(&alex, "");
    let first = alex.ask(&["cover", "show", &gap])["snapshots"].clone();
    alex.run("rota set-person p4 opted_in=yes");
    press(&link(&alex, "p2", "Can you"), "accept");
    alex.run("rota set-shift packing title=Sorting");

    let receipt = alex.ask(&["cover", "show", &gap]);
    assert_eq!(receipt["snapshots"], first);
    let candidates = receipt["candidates"].as_array().unwrap().iter();
    let reasons: Vec<_> = candidates
        .map(|person| json!([person["asked"], person["reasons"]]))
        .collect();
    assert_eq!(
        json!(reasons),
        json!([
            [false, ["caused_gap"]],
            [true, []],
            [true, []],
            [false, ["not_opted_in"]]
        ])
    );
    assert_has(receipt["title"].as_str().unwrap(), &["Packing"]);
}

#[test]
fn a_yes_counts_after_the_search_has_ended_unless_the_shift_has_changed() {
    let (_team, alex) = pantry(&["--demo"], PLAIN);
    let gap = cancel(&alex, "");
    for _ in 0..2 {
        alex.run("demo --advance 48h");
    }
    let shown = alex.ask(&["cover", "show", &gap])["decision"]["shown"].clone();
    alex.run(&format!(
        "decisions answer {gap} leave-uncovered --shown {}",
        shown.as_str().unwrap()
    ));
    let [second, third] = ["p2", "p3"].map(|person| link(&alex, person, "Can you"));
    assert_page(press(&second, "accept"), 200, "it is yours");
    assert_eq!(holders(&alex), ["p2"]);
    assert_eq!(alex.ask(&["cover", "show", &gap])["state"], "unresolved");
    assert_page(open(&third), 200, "already covered");

    alex.run("rota set-shift packing headcount=2");
    assert_page(open(&third), 200, "Yes, I can");
    alex.run("rota set-shift packing location=Elsewhere");
    assert_page(press(&third, "accept"), 200, "has changed since we asked");
    assert_eq!(holders(&alex), ["p2"]);
}

#[test]
fn a_holder_is_told_of_a_move_or_a_removal_and_their_links_say_what_is_true() {
    let (_team, alex) = pantry(&["--demo"], PLAIN);
    let day = |days: i64| {
        (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(days * 24))
            .strftime("%F")
            .to_string()
    };
    let move_to = |days| {
        let times = [
            format!("starts_at={} 10:00", day(days)),
            format!("ends_at={} 14:00", day(days)),
        ];
        alex.ctl(&["rota", "set-shift", "packing", &times[0], &times[1]])
            .ok()
    };
    move_to(3);
    cancel(&alex, "");
    let [second, third] = ["p2", "p3"].map(|person| link(&alex, person, "Can you"));
    press(&second, "accept");
    assert_page(open(&second), 410, "You are on this shift");
    let give_up = link(&alex, "p2", "Confirmed");

    assert_has(
        &move_to(20),
        &["Warning: No mail will reach Pérson <b>2</b>"],
    );
    assert_page(open(&link(&alex, "p2", "Changed")), 200, "Your shifts");
    alex.run("demo --advance 10days");
    assert_page(press(&give_up, "cancel"), 200, "Cancelled");
    assert_page(open(&second), 410, "were on this shift, and no longer are");
    assert_page(open(&give_up), 410, "You are not on this shift");
    assert_page(open(&third), 200, "has changed since we asked");

    press(&link(&alex, "p4", "Can you"), "accept");
    write(alex.home.join("none.csv"), "id,title,starts_at,ends_at\n");
    alex.run("rota import --shifts none.csv --replace");
    assert_page(
        open(&link(&alex, "p4", "Called off")),
        200,
        "You have no shift coming",
    );
    assert_page(
        open(&link(&alex, "p4", "Confirmed")),
        200,
        "has been called off",
    );
}

#[test]
fn an_opt_out_holds_though_another_field_is_wrong() {
    let (_team, alex) = pantry(&[], PLAIN);
    cancel(&alex, "");
    let form = [
        ("opted_in", "yes"),
        ("opted_in", "no"),
        ("quiet_hours", "10-7"),
        ("timezone", "Mars"),
    ];
    let (status, page) = fetch(HTTP.post(own_page(&alex, "p2")).form(&form));
    assert_has(
        &page,
        &["will not ask you", "leaves in doubt", "is not a time zone"],
    );
    let person = &alex.ask(&["rota", "people"])[1];
    assert_eq!(
        json!([status, person["opted_in"], person["quiet_hours"]]),
        json!([400, false, null])
    );
}

#[test]
fn an_own_page_reaches_only_its_persons_shifts_and_ends_with_their_address() {
    let (_team, alex) = pantry(&[], PLAIN);
    alex.ctl(&["policy", "name", "East; Side"]).ok();
    alex.run("rota set-shift packing headcount=2");
    alex.run("rota assign packing p2");
    let page = own_page(&alex, "p2");
    let shown = open(&page).1;
    let feed = shown
        .split(['<', '>'])
        .find(|text| text.starts_with("http") && text.ends_with(".ics"))
        .unwrap();
    let calendar = open(feed).1;
    assert_has(
        &calendar,
        &[
            "DTSTART:20990103T100000Z\r\n",
            "SUMMARY:=Packing",
            "East\\; Side",
        ],
    );
    assert_lacks(&calendar, &["Pérson"]);
    assert_page(open(feed.trim_end_matches("/shifts.ics")), 404, "altered");
    assert_eq!(open(&format!("{page}/shifts.ics")).0, 404);

    let give_up = |page: &str| fetch(HTTP.post(page).form(&[("cancel", "packing")]));
    assert_page(give_up(&page), 200, "You have cancelled");
    assert_lacks(&open(feed).1, &["VEVENT"]);
    assert_has(
        &alex.ask(&["outbox", "list"])[0]["subject"].to_string(),
        &["for East; Side?"],
    );
    assert_page(open(&own_page(&alex, "p3")), 200, "Say yes or no");
    assert_page(
        give_up(&own_page(&alex, "p3")),
        200,
        "no longer among yours",
    );
    assert_eq!(holders(&alex), ["p1"]);

    alex.run("rota set-person p2 email=new@relay.test");
    assert_page(open(&page), 410, "no longer works");
    assert_eq!(open(feed).0, 404);
}

#[test]
fn only_a_soft_rule_gives_way_to_a_reason() {
    let (_team, alex) = pantry(&[], PLAIN);
    alex.run("rota set-person p2 availability=never");
    alex.run("rota set-person p3 active=no");
    let gap = cancel(&alex, "");
    alex.ctl(&["rota", "assign", "packing", "p2"])
        .refused(&["no availability", "--despite"]);
    alex.ctl(&["rota", "assign", "packing", "p3", "--despite", "Rang."])
        .refused(&["not active"]);
    alex.ctl(&["rota", "assign", "packing", "p2", "--despite", "Rang."])
        .ok();
    assert_eq!(
        alex.ask(&["rota", "shifts"])[0]["assignments"][0]["despite"],
        "Rang."
    );
    assert_has(
        &alex.ask(&["cover", "show", &gap])["steps"].to_string(),
        &["no availability", "Rang."],
    );
}

#[test]
fn a_holder_who_is_inactive_or_booked_twice_leaves_the_shift_short() {
    let (_team, alex) = pantry(&[], PLAIN);
    let short_by = || {
        let shifts = alex.ask(&["rota", "shifts"]);
        json!(
            shifts
                .as_array()
                .unwrap()
                .iter()
                .map(|shift| &shift["short_by"])
                .collect::<Vec<_>>()
        )
    };
    assert_has(
        &alex.run("rota set-person p1 active=no"),
        &["is short, because"],
    );
    assert_eq!(short_by(), json!([1]));
    alex.run("rota set-person p1 active=yes");
    assert_eq!(short_by(), json!([0]));
    write(
        alex.home.join("more.csv"),
        "Shift,Date,Start,End\nVan,2099-01-03,1pm,3\n",
    );
    write(
        alex.home.join("who.csv"),
        "Shift,Name\nVan,pérson <b>1</b>\n",
    );
    assert_has(
        &alex.run("rota import --shifts more.csv --assignments who.csv"),
        &["also has Van at that time"],
    );
    assert_eq!(short_by(), json!([1, 1]));
}

#[test]
fn a_new_time_zone_keeps_the_clock_times_and_troubles_nobody() {
    let (_team, alex) = pantry(&[], PLAIN);
    alex.run("policy time-zone America/Chicago");
    assert_eq!(
        alex.ask(&["rota", "shifts"])[0]["when"],
        "Sat 3 Jan 2099, 10:00 to 14:00 CST"
    );
    assert_eq!(alex.ask(&["outbox", "list"]), json!([]));
}

#[test]
fn every_bad_cell_is_named_in_one_reply_however_many_there_are() {
    let (_team, alex) = pantry(&[], PLAIN);
    let import = |rows: usize| {
        let rows: String = (0..rows)
            .map(|number| format!("Nämé {number},péut-être\n"))
            .collect();
        write(alex.home.join("bad.csv"), &format!("Name,Active\n{rows}"));
        alex.ctl(&["rota", "import", "--people", "bad.csv"])
    };
    import(5).refused(&[
        "row 2, column Active",
        "row 3,",
        "row 4,",
        "row 5,",
        "row 6,",
    ]);
    import(500).refused(&["row 2, column Active", " more"]);
}
