//! The web workspace, in headless browsers.

mod access;
mod editing;
mod flows;
mod keyboard;
mod lists;
mod reviewing;
mod rota;

use relay_tests::*;

const MARKUP: &str = "<img src=x onerror=\"console.error('ran')\"><b>bold</b>";

/// A team of alex and sam, whose workers are offline, and a conversation of alex's that has ended.
struct Scene {
    alex: Person,
    sam: Person,
    id: String,
    team: Team,
}

impl Scene {
    fn new(flags: &[&str], files: &[(&str, &str)]) -> Self {
        let team = Team::new(flags);
        let alex = team.admin();
        team.commit(&[&[("README.md", "A sample project.\n")], files].concat());
        team.import(&alex, "");
        let sam = team.member(&alex, "sam").with_worker();
        let alex = alex.with_worker();
        let id = alex.start("THE REQUEST", []);
        alex.run(&format!("cancel {id}"));
        Self {
            alex,
            sam,
            id,
            team,
        }
    }

    /// `rest` follows the conversation's own address.
    fn url(&self, rest: &str) -> String {
        format!("{}/c/{}{rest}", self.team.web_url, self.id)
    }

    fn page(&self, path: &str) -> String {
        format!("{}{path}", self.team.web_url)
    }
}

/// Types into the editor, at the place that these keys go to.
#[track_caller]
fn edit<'t>(tab: &'t Tab<'t>, keys: &str, text: &str) -> &'t Tab<'t> {
    tab.then("keys", &[".monaco .view-lines", keys, text])
}

/// A sign-in link of this person's.
fn link_of(person: &Person) -> String {
    person.ask(&["web"])["url"].as_str().unwrap().to_owned()
}

/// The message that the page ties to the field with the focus.
#[track_caller]
fn message_beside(tab: &Tab<'_>, field: &str) -> String {
    let described = format!(
        "document.getElementById(document.querySelector('[name={field}][aria-invalid]')\
         ?.getAttribute('aria-describedby'))?.textContent ?? ''"
    );
    until("a message beside the field", || {
        tab.evaluate(&described) != ""
    });
    tab.evaluate(&described).as_str().unwrap().to_owned()
}
