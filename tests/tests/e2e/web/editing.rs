//! Nothing that someone has typed is lost, sent twice or put over a teammate's work.

use relay_tests::*;
use serde_json::json;

use super::{Scene, edit, link_of, message_beside};

const NOTES: &str = "one\ntwo\nthree\nfour\nfive\nsix\n";
const SAVE: &str = "Save as a checkpoint";

fn scene() -> Scene {
    Scene::new(&[], &[("notes.txt", NOTES)])
}

fn open<'b>(browser: &'b Browser, scene: &Scene, person: &Person) -> Tab<'b> {
    let tab = browser.signed_in(person, &[]);
    tab.goto(&scene.url("/files?path=notes.txt"));
    tab
}

fn notes(scene: &Scene) -> String {
    scene.alex.file(&scene.id, "notes.txt", &[])
}

#[test]
fn going_back_puts_no_old_text_over_a_teammates_line_and_a_reload_says_nothing_untrue() {
    let scene = scene();
    let browser = Browser::start();
    let alex = open(&browser, &scene, &scene.alex);
    edit(&alex, "Control+Home", "A1 ")
        .press(SAVE)
        .shows("Saved, as the checkpoint");
    let own = scene.alex.show(&scene.id)["checkpoint"]["commit"].clone();
    let url = scene.url("/files?path=notes.txt");
    alex.then("reload", &[]).press("Changes").shows("notes.txt");
    let sam = open(&browser, &scene, &scene.sam);
    edit(&sam, "Control+End", "B\n")
        .press(SAVE)
        .shows("Saved, as the checkpoint");
    let theirs = scene.alex.show(&scene.id)["checkpoint"]["commit"].clone();

    let other = browser.tab("alex/2");
    let saved = |commit: &serde_json::Value| {
        other.goto(&scene.url(&format!(
            "/files?path=notes.txt&saved={}",
            commit.as_str().unwrap()
        )));
        other.text_of("main")
    };
    assert_has(&saved(&own), &["sam has changed the file since"]);
    assert_lacks(&saved(&theirs), &["Saved"]);

    alex.then("back", &[]).shows("This file’s history");
    assert_eq!(alex.evaluate("location.href"), url);
    assert_lacks(&alex.text_of("main"), &["Saved"]);
    edit(&alex, "Control+Home", "A2 ")
        .press(SAVE)
        .shows("Saved, as the checkpoint");
    assert_eq!(notes(&scene), format!("A2 A1 {NOTES}B\n"));
}

#[test]
fn edits_of_one_file_are_merged_and_only_a_true_conflict_is_shown() {
    let scene = scene();
    let browser = Browser::start();
    let [alex, sam] = [&scene.alex, &scene.sam].map(|person| open(&browser, &scene, person));
    edit(&sam, "Control+End", "bottom\n");
    edit(&alex, "Control+Home", "top\n")
        .press(SAVE)
        .shows("Saved, as the checkpoint");
    sam.press(SAVE)
        .shows("together with what was saved meanwhile");
    assert_eq!(notes(&scene), format!("top\n{NOTES}bottom\n"));

    let merged = sam.text_of("[data-saved]");
    edit(&sam, "Control+Home", "sam's ")
        .press(SAVE)
        .hides(&merged)
        .shows("Saved");
    edit(&alex, "Control+Home", "alex's ")
        .press(SAVE)
        .shows("because of a conflict");
    alex.shows("sam's top").screen("conflict");
    let draft = || alex.evaluate("document.querySelector('[name=text]').value");
    let marked = json!(format!(
        "<<<<<<< your draft\nalex's top\n=======\nsam's top\n>>>>>>> saved meanwhile\n{NOTES}bottom\n"
    ));
    assert_eq!(draft(), marked);
    alex.then("reload", &[]).shows("This is your draft");
    assert_eq!(draft(), marked);
    alex.press(SAVE).shows("still has the marks of a conflict");
    assert_eq!(notes(&scene), format!("sam's top\n{NOTES}bottom\n"));
    edit(&alex, "Control+A", "ours")
        .press(SAVE)
        .shows("Saved, as the checkpoint");
    assert_eq!(notes(&scene), "ours");
}

#[test]
fn a_new_file_replaces_none_and_has_a_name_that_every_machine_can_write() {
    let scene = scene();
    let browser = Browser::start();
    let tab = browser.signed_in(&scene.alex, &[&scene.id]);
    tab.press("Files")
        .fill("A new file's path", "new.txt")
        .press("New");
    edit(&tab, "End", "THE DRAFT");
    for (path, refusal) in [
        ("notes.txt".to_owned(), "That file exists"),
        ("é".repeat(135) + ".md", "A name can have 255 bytes"),
        ("deep/".repeat(200) + "a", "a whole path 768"),
        ("notes.txt/inside".to_owned(), "cannot be saved"),
    ] {
        tab.fill("The new file’s path", &path)
            .press(SAVE)
            .shows(refusal);
        assert_has(&message_beside(&tab, "path"), &[refusal]);
    }
    assert!(scene.alex.show(&scene.id)["checkpoint"].is_null());

    tab.fill("The new file’s path", "other.txt")
        .press(SAVE)
        .shows("Saved, as the checkpoint");
    assert_eq!(scene.alex.file(&scene.id, "other.txt", &[]), "THE DRAFT");
    assert_eq!(tab.evaluate("localStorage.length"), 0);
}

#[test]
fn a_files_draft_outlives_its_sign_in_and_is_merged_with_what_came_meanwhile() {
    let scene = scene();
    let browser = Browser::start();
    let alex = open(&browser, &scene, &scene.alex);
    edit(&alex, "Control+Home", "THE DRAFT\n");
    // The page has no chance to notice before Save is pressed.
    alex.evaluate("void Object.defineProperty(document, 'hidden', {value: true})");
    scene.alex.run("account remove-other-devices");
    alex.press(SAVE).shows("You are not signed in");
    let sam = open(&browser, &scene, &scene.sam);
    edit(&sam, "Control+End", "meanwhile")
        .press(SAVE)
        .shows("Saved, as the checkpoint");

    alex.goto(&scene.url("/files?path=notes.txt"));
    alex.shows("If you use the command line")
        .goto(&link_of(&scene.alex));
    alex.shows("This is your draft")
        .screen("draft")
        .press(SAVE)
        .shows("together with");
    assert_eq!(notes(&scene), format!("THE DRAFT\n{NOTES}meanwhile"));

    edit(&alex, "Control+Home", "unwanted")
        .then("reload", &[])
        .press("Discard it")
        .hides("This is your draft");
    assert_eq!(alex.evaluate("localStorage.length"), 0);
    alex.forgive("401");
}

#[test]
fn a_prompt_is_kept_until_it_is_sent_and_is_sent_once() {
    let scene = scene();
    let alex = &scene.alex;
    let browser = Browser::start();
    let tab = browser.signed_in(alex, &[&scene.id]);
    let prompts = || {
        let all = alex.events(&scene.id, "prompt");
        all[1..]
            .iter()
            .map(|prompt| prompt["text"].clone())
            .collect::<Vec<_>>()
    };
    tab.fill("Ask for more", "First")
        .press("Changes")
        .shows("files changed")
        .press("Timeline");
    tab.holds("Ask for more", "First");

    // The lost try opens a task, so the form is another by the second.
    tab.then("loseReply", &["**/send"])
        .press("Send")
        .shows("did not answer");
    tab.then("reload", &[])
        .holds("Tell the agent", "First")
        .press("Send")
        .holds("Tell the agent", "");
    assert_eq!(prompts(), ["First"]);

    tab.then("hold", &["**/send"])
        .fill("Tell the agent", "First")
        .press("Send");
    tab.then("keys", &[".composer textarea", "Control+End", " and more"])
        .then("release", &[]);
    tab.holds("Tell the agent", "and more");
    assert_eq!(prompts(), ["First", "First"]);

    alex.run("account remove-other-devices");
    tab.shows("You are signed out").screen("signed-out");
    assert_lacks(&tab.text_of("html"), &["THE REQUEST"]);
    browser.tab("alex/2").goto(&link_of(alex));
    tab.holds("Tell the agent", "and more")
        .press("Sign out")
        .shows("If you use the command line");
    assert_eq!(tab.evaluate("localStorage.length"), 0);
    tab.forgive("Failed to load");
}

#[test]
fn actions_follow_the_state_and_a_suggestion_never_becomes_a_task() {
    let Scene {
        alex,
        sam,
        team: _team,
        ..
    } = &scene();
    let id = alex.start("Work.", []);
    alex.run(&format!("pause {id}"));
    let browser = Browser::start();
    let driver = browser.signed_in(alex, &[&id]);
    driver
        .fill("Note", "Half a note")
        .press("Resume")
        .shows("Pause after this command")
        .hides("Resume");
    driver
        .press("Pause")
        .shows("Resume")
        .holds("Note", "Half a note");

    let teammate = browser.signed_in(sam, &[&id]);
    teammate.fill("Suggest something", "An idea");
    alex.run(&format!("cancel {id}"));
    teammate
        .shows("Start a task on my login")
        .screen("suggesting");
    teammate
        .then("keys", &[".composer textarea", "Control+Enter", ""])
        .shows("sam suggests");
    let shown = alex.show(&id);
    assert_eq!(
        [&shown["state"], &shown["driver"], &shown["task"]],
        [&json!("cancelled"), &json!("alex"), &json!(1)]
    );

    driver
        .press("Send to the agent")
        .shows("sent the suggestion on");
    assert_eq!(alex.events(&id, "prompt")[1]["text"], "An idea");
    driver.press("Cancel the task");
    teammate
        .fill("Suggest something", "Mine")
        .press("Start a task on my login")
        .shows("driven by sam");
}

#[test]
fn typing_goes_on_through_a_save_and_two_tabs_keep_their_own_drafts() {
    let scene = Scene::new(&[], &[("a.txt", "one\ntwo\nthree\nfour\nfive\n")]);
    let browser = Browser::start();
    let first = browser.signed_in(&scene.alex, &[]);
    let text = |tab: &Tab<'_>| tab.evaluate("document.querySelector('[name=text]').value");
    first.goto(&scene.url("/files?path=a.txt"));
    edit(&first, "Control+Home", "#")
        .then("hold", &["**/files"])
        .then("key", &["Control+s"])
        .then("type", &["12"])
        .then("release", &[])
        .shows("Saved, as the checkpoint")
        .then("type", &["34"]);
    assert_eq!(text(&first), "#1234one\ntwo\nthree\nfour\nfive\n");

    let second = browser.tab("alex/2");
    second.goto(&scene.url("/files?path=a.txt"));
    second.press("Discard it").hides("This is your draft");
    edit(&second, "Control+End", "six")
        .then("key", &["Control+s"])
        .shows("Saved, as the checkpoint");
    first.then("type", &["5"]);
    edit(&second, "Control+End", "teen");
    first.then("reload", &[]).shows("This is your draft");
    edit(&first, "Control+Home", "")
        .then("key", &["Control+s"])
        .shows("together with what was saved meanwhile");
    assert_eq!(text(&first), "#12345one\ntwo\nthree\nfour\nfive\nsix");
}

#[test]
fn a_file_that_two_people_make_is_a_conflict_and_a_secret_one_is_refused() {
    let scene = Scene::new(&[], &[]);
    let browser = Browser::start();
    let [alex, sam] = [&scene.alex, &scene.sam].map(|person| browser.signed_in(person, &[]));
    for (tab, text) in [(&alex, "from alex"), (&sam, "from sam")] {
        tab.goto(&scene.url("/files?path=new.md"));
        edit(tab, "Control+Home", text);
    }
    alex.press("Save as a checkpoint")
        .shows("Saved, as the checkpoint");
    sam.press("Save as a checkpoint")
        .shows("Both versions of those lines");
    alex.goto(&scene.url("/files?path=.env"));
    edit(&alex, "Control+Home", "KEY=1")
        .press("Save as a checkpoint")
        .shows("is taken for a secret");
}
