//! A pantry's daily work, by an organiser and volunteers who have no terminal.

use jiff::{SignedDuration, Timestamp};
use relay_tests::*;

use super::message_beside;
use crate::cover::captured_links;

/// What no page or mail of theirs may show.
const JARGON: [&str; 12] = [
    "relayctl",
    " --",
    "gap",
    "slot",
    "wave",
    "planner",
    "superseded",
    "needs human",
    "opted_in",
    "headcount",
    "p1",
    "coordinator",
];

struct Pantry {
    alex: Person,
    team: Team,
}

impl Pantry {
    fn new() -> Self {
        let team = Team::new(&[]);
        let alex = team.admin();
        alex.run("account set email=alex@relay.test");
        Self { alex, team }
    }

    fn sign_in<'b>(&self, browser: &'b Browser) -> Tab<'b> {
        let tab = browser.tab("alex");
        tab.goto(&format!("{}/rota", self.team.web_url));
        tab.fill("have a link mailed", "Alex@relay.test")
            .press("Mail me a link")
            .shows("nothing will arrive");
        let link = captured_links(&self.alex, "alex@relay.test", "Sign in").concat();
        assert_eq!(fetch(HTTP.get(&link)).0, 200);
        tab.goto(&link);
        tab.press("Sign in")
            .shows("alex, rota only")
            .shows("Mail is only captured");
        tab
    }

    fn upload(&self, tab: &Tab<'_>, kind: &str, content: &str) {
        let path = self.alex.home.join(format!("{kind}.csv"));
        write(&path, content);
        tab.then(
            "upload",
            &[&format!("The {kind} file"), path.to_str().unwrap()],
        );
    }

    fn links(&self, person: &str, subject: &str) -> Vec<String> {
        captured_links(&self.alex, &format!("{person}@relay.test"), subject)
    }
}

impl Drop for Pantry {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        for mail in self.alex.ask(&["outbox", "list"]).as_array().unwrap() {
            let lines = mail["body"].as_str().unwrap().lines();
            let words: String = lines.filter(|line| !line.starts_with("http")).collect();
            assert_lacks(&format!("{} {words}", mail["subject"]), &JARGON);
        }
    }
}

/// Checks the page's layout and its words.
#[track_caller]
fn plain<'t>(tab: &'t Tab<'t>, name: &str) -> &'t Tab<'t> {
    let text = tab
        .screen(name)
        .evaluate("document.body.innerText.replace(/http\\S+|Singapore/g, '')");
    assert_lacks(text.as_str().unwrap(), &JARGON);
    tab
}

fn day(ahead: i64) -> String {
    (Timestamp::now() + SignedDuration::from_hours(ahead * 24))
        .strftime("%F")
        .to_string()
}

#[test]
fn a_rota_is_built_and_kept_in_pages() {
    let pantry = Pantry::new();
    let browser = Browser::start();
    let tab = pantry.sign_in(&browser);
    tab.press("Set your name and time zone")
        .fill("as volunteers know it", "Eastside Pantry")
        .press("Save the name")
        .shows("Saved.")
        .fill("Give them this long", "soon")
        .press("Save how we ask");
    assert_has(&message_beside(&tab, "answer_time"), &["cannot be"]);
    tab.forgive("400");
    tab.press("Settings")
        .hides("Saved.")
        .fill("Give them this long", "2 hours")
        .press("Save how we ask");
    until("the policy", || {
        pantry.alex.ask(&["policy", "show"])["shift"]["answer_seconds"] == 7200
    });
    plain(tab.shows("Saved."), "rota-settings").press("People");
    for (name, available) in [("Ada", "any time"), ("Bo", "any time"), ("Cy", "never")] {
        if name != "Ada" {
            tab.press("Add a person");
        }
        tab.fill("Name", name)
            .fill("Mail address", &format!("{name}@relay.test"))
            .fill("Phone", "+1 555 0100")
            .fill("Available", available)
            .press("Add them")
            .shows(&format!("{}@relay.test", name.to_lowercase()));
    }

    plain(&tab, "rota-people")
        .press("Shifts")
        .press("Add a shift")
        .fill("Title", "Packing")
        .fill("Date", &day(3));
    tab.fill("Starts", "10:00")
        .fill("Ends", "13:00")
        .fill("People needed", "3");
    plain(&tab, "rota-new")
        .press("Add the shift")
        .shows("0 of 3, short")
        .press("Packing");
    tab.press("Put on")
        .shows("1 of 3")
        .press("Put on")
        .shows("2 of 3");
    tab.then("choose", &["Someone else who has said yes", "Cy"])
        .press("Put them on");
    assert_has(&message_beside(&tab, "despite"), &["no availability"]);
    tab.forgive("409");
    plain(&tab, "rota-shift")
        .fill("Reason for the exception", "Rang us")
        .press("Put them on")
        .shows("“Rang us”");

    tab.fill("People needed", "2").press("Save the shift");
    assert_has(
        &message_beside(&tab, "headcount"),
        &["no room for all of Ada, Bo, Cy"],
    );
    tab.forgive("400");
    tab.press("Take off")
        .shows("ring them on +1 555 0100")
        .press("Go on");
    tab.fill("People needed", "2")
        .press("Save the shift")
        .shows("2 of 2");
    tab.fill("more weeks", "2")
        .press("Repeat it")
        .shows("Cy is on Packing on")
        .press("Go on")
        .shows("Add a shift");
    tab.press("Settings")
        .then("choose", &["Time zone", "America/Chicago"])
        .press("Set the time zone")
        .shows("Saved.");
    tab.press("Shifts").shows("10:00–13:00");
    assert_eq!(
        tab.evaluate("document.querySelectorAll('.entry.good').length"),
        3
    );

    tab.press("People")
        .press("Bo")
        .then("choose", &["Active", "no"]);
    plain(&tab, "rota-person")
        .press("Save the record")
        .shows("is short, because Bo is not active");
    plain(&tab, "rota-saved")
        .press("Shifts")
        .shows("Short of people")
        .press("Make a calendar address")
        .shows(".ics");
    let feed = fetch(HTTP.get(tab.text_of("code.whole"))).1;
    assert_has(
        &feed,
        &["SUMMARY:Packing (short by 1)", "Cy\\, Bo (is not active)"],
    );
    let download = tab.evaluate("fetch('/rota/export/rota.csv').then((got) => got.text())");
    assert_has(
        download.as_str().unwrap(),
        &["\"10:00\",\"13:00\",\"Packing\"", "Cy"],
    );
    plain(&tab, "rota-calendar")
        .press("Find cover")
        .shows("waiting for answers");
    tab.press("Stop looking")
        .shows("It is still short")
        .press("Find cover")
        .shows("waiting for answers");

    let volunteer = browser.tab("ada");
    volunteer.goto(&pantry.links("ada", "Can you cover Packing for Eastside Pantry?")[0]);
    plain(&volunteer, "link")
        .press("Yes, I can")
        .shows("it is yours")
        .press("Your shifts, and when we may ask you");
    plain(volunteer.shows("10:00 to 13:00"), "own-page");
    plain(tab.shows("said yes"), "receipt")
        .press("Open the shift")
        .fill("Starts", "11:00")
        .press("Save the shift");
    tab.shows("No mail will reach Ada");
    volunteer
        .then("reload", &[])
        .shows("11:00 to 13:00")
        .press("I cannot come")
        .press("Cancel this shift");
    volunteer
        .shows("You have cancelled")
        .then("tick", &["Stop asking me"])
        .fill("Not during", "at night")
        .press("Save");
    volunteer
        .shows("will not ask you")
        .shows("is not a part of the day");
    volunteer.forgive("400");

    tab.press("Go on")
        .press("Remove the shift")
        .shows("Removed Packing")
        .press("People")
        .press("Cy");
    tab.press("Mail them their own page")
        .shows("The mail is in the")
        .press("Remove from the rota")
        .shows("Removed Cy");
    assert!(
        pantry
            .links("cy", "Your shifts for Eastside Pantry have changed")
            .is_empty()
    );
    plain(tab.press("Outbox").shows("Called off"), "outbox")
        .press("Your shifts for Eastside Pantry");
    plain(tab.shows("You are on our rota"), "mail");
    assert_eq!(tab.goto(&format!("{}/workers", pantry.team.web_url)), 403);
    tab.forgive("403");
}

#[test]
fn a_shift_that_is_short_of_several_asks_nobody_twice_and_says_what_is_still_needed() {
    let pantry = Pantry::new();
    let browser = Browser::start();
    let tab = pantry.sign_in(&browser);
    let people: String = ["ada", "bo", "cy"]
        .map(|name| format!("{name},{name}@relay.test,yes\n"))
        .concat();
    tab.press("Spreadsheets");
    pantry.upload(&tab, "people", &format!("Name,Email,Opted in\n{people}"));
    pantry.upload(
        &tab,
        "shifts",
        &format!("Session,Date,Time,How many\nGate,{},2-4pm,2\n", day(3)),
    );
    tab.press("Import")
        .press("See the rota")
        .press("Find cover")
        .shows("see the 2 searches");
    let subjects = || {
        let outbox = pantry.alex.ask(&["outbox", "list"]);
        outbox
            .as_array()
            .unwrap()
            .iter()
            .map(|mail| mail["subject"].to_string())
            .collect::<String>()
    };
    assert_eq!(subjects().matches("Can you").count(), 3);
    press(&pantry.links("ada", "Can you")[0], "accept");
    assert_has(&subjects(), &["Partly covered"]);
    assert_lacks(&subjects(), &["Already covered", "Covered"]);
    assert_has(
        &press(&pantry.links("bo", "Can you")[0], "accept").1,
        &["it is yours"],
    );
    assert_has(&subjects(), &["Already covered", "Covered"]);
    tab.then("reload", &[]).shows("2 of 2");
}

#[test]
fn a_spreadsheet_is_matched_previewed_and_imported() {
    let pantry = Pantry::new();
    let browser = Browser::start();
    let tab = pantry.sign_in(&browser);
    tab.press("bring in your spreadsheet");
    let answers = |hours: &str| {
        format!(
            "Timestamp,\"Who \"\"are\"\" you?\",Email Address,Best number,When are you available?\n\
             1/2/27,Ada,ada@relay.test,555 0100,Mon 5-8pm\n1/2/27,Bo,bo@relay.test,,{hours}\n\
             1/2/27,Cy,cy{},,Saturdays\n",
            if hours == "9-7am" { "" } else { "@relay.test" }
        )
    };
    pantry.upload(&tab, "people", &answers("9-7am"));
    tab.then("tick", &["have agreed to be asked"])
        .press("Preview")
        .shows("no column is recognised as \"Name\"");
    tab.then("choose", &["as in Ada", "Name"])
        .then("choose", &["Best number", "Phone"])
        .press("Preview again");
    plain(
        tab.shows("row 3, column When are you available?")
            .shows("row 4, column Email Address"),
        "rota-faults",
    );
    tab.forgive("400");

    pantry.upload(&tab, "people", &answers("Sat 9-1"));
    pantry.upload(
        &tab,
        "shifts",
        &format!("Job,Date,Start,End,Capacity\nGate,{},9am,1,2\n", day(2)),
    );
    pantry.upload(&tab, "assignments", "Job,Volunteer\ngate,ada\n");
    tab.press("Preview again")
        .shows("Ada (ada@relay.test, 555 0100, available mon 17:00-20:00)");
    assert_eq!(pantry.alex.ask(&["rota", "people"]), serde_json::json!([]));
    plain(tab.shows("09:00 to 13:00"), "rota-preview")
        .press("That is right: import it")
        .shows("Imported.");
    tab.press("See the rota")
        .shows("1 of 2, short")
        .press("People")
        .shows("555 0100")
        .shows("sat 09:00-13:00");
}

#[test]
fn a_decision_is_made_by_ringing_round_and_a_stale_page_undoes_no_opt_out() {
    let pantry = Pantry::new();
    let browser = Browser::start();
    let tab = pantry.sign_in(&browser);
    tab.press("Spreadsheets");
    for (name, content) in relay_demo::pantry(Timestamp::now()).unwrap().1 {
        pantry.upload(&tab, name.trim_end_matches(".csv"), &content);
    }
    tab.press("Import")
        .shows("Imported.")
        .press("See the rota")
        .press("Driving the van");
    pantry
        .alex
        .ctl(&["rota", "set-person", "p12", "phone=555 0112"])
        .ok();
    tab.then("choose", &["Who cannot come", "Ben Carter"])
        .press("Find cover for them")
        .shows("waiting for answers");
    press(&pantry.links("yuki", "Can you")[0], "decline");
    plain(
        tab.shows("What should happen?").shows("555 0112"),
        "decision",
    );

    tab.press("Lena Fischer")
        .fill("No mail during", "at night")
        .press("Save the record");
    assert_has(
        &message_beside(&tab, "quiet_hours"),
        &["is not a part of the day"],
    );
    tab.forgive("400");
    pantry.alex.run("rota set-person p5 opted_in=no");
    tab.fill("No mail during", "")
        .fill("Certifications", "van")
        .press("Save the record")
        .shows("Saved.");
    assert_eq!(pantry.alex.ask(&["rota", "people"])[4]["opted_in"], false);

    plain(
        tab.press("Overview").shows("What should happen?"),
        "rota-overview",
    )
    .press(
        pantry.alex.ask(&["decisions"])[0]["title"]
            .as_str()
            .unwrap(),
    )
    .press("They said yes")
    .shows("alex assigned Yuki Mori")
    .shows("Lena Fischer has no van certification on record");
    plain(tab.press("Cover").shows("covered"), "cover");
}
