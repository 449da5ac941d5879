//! A headless browser. If `RELAY_SCREENSHOTS` names a folder, each screen is photographed there.

use std::{
    cell::RefCell,
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use crate::{
    person::Person,
    programs::{require_program, tools},
    wait::until,
};

pub struct Browser(RefCell<Script>);

/// `browser.mjs`, which takes a request and gives an answer on each line.
struct Script {
    child: Child,
    answers: BufReader<ChildStdout>,
}

/// One person's window. When it is dropped, its console must have had no error.
pub struct Tab<'b> {
    browser: &'b Browser,
    name: String,
}

impl Browser {
    pub fn start() -> Self {
        let chosen = env::var("CHROMIUM_BIN").unwrap_or_default();
        Self::of("chromium", &[&chosen, "chromium", "chromium-browser"])
    }

    pub fn firefox() -> Self {
        let chosen = env::var("FIREFOX_BIN").unwrap_or_default();
        Self::of("firefox", &[&chosen, "firefox-esr", "firefox"])
    }

    fn of(kind: &str, programs: &[&str]) -> Self {
        let mut node = Command::new(require_program(&["node"], "browser"));
        node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/src/browser.mjs"))
            .arg(tools())
            .arg(kind)
            .arg(require_program(programs, "browser"));
        let mut child = node
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(RefCell::new(Script { child, answers }))
    }

    /// The tabs `alex` and `alex/2` are of one browser, and `sam` is of another.
    pub fn tab(&self, name: &str) -> Tab<'_> {
        Tab {
            browser: self,
            name: name.to_owned(),
        }
    }

    /// Through `relayctl web`, with these arguments.
    #[track_caller]
    pub fn signed_in(&self, person: &Person, arguments: &[&str]) -> Tab<'_> {
        let tab = self.tab(&person.name);
        let link = person.ask(&[&["web"], arguments].concat());
        assert_eq!(tab.goto(link["url"].as_str().unwrap()), 200);
        tab
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends the browser.
        let _ = self.0.get_mut().child.wait();
    }
}

impl Tab<'_> {
    #[track_caller]
    pub fn act(&self, operation: &str, values: &[&str]) -> Value {
        let Script { child, answers } = &mut *self.browser.0.borrow_mut();
        let request = json!([&[self.name.as_str(), operation], values].concat());
        writeln!(child.stdin.as_mut().unwrap(), "{request}").unwrap();
        let mut line = String::new();
        answers.read_line(&mut line).unwrap();
        let answer: Value = serde_json::from_str(&line).expect("the browser has ended");
        assert!(
            answer["error"].is_null(),
            "{operation} {values:?}: {}",
            answer["error"].as_str().unwrap()
        );
        answer["value"].clone()
    }

    /// Returns the status.
    #[track_caller]
    pub fn goto(&self, url: &str) -> Value {
        self.act("goto", &[url])
    }

    /// A button or a link.
    #[track_caller]
    pub fn press(&self, name: &str) -> &Self {
        self.act("press", &[name]);
        self
    }

    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) -> &Self {
        self.act("fill", &[label, text]);
        self
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        self.act("shows", &[text]);
        self
    }

    /// Waits until the text is nowhere in sight.
    #[track_caller]
    pub fn hides(&self, text: &str) -> &Self {
        self.act("hides", &[text]);
        self
    }

    /// An operation of `browser.mjs` whose answer is of no interest.
    #[track_caller]
    pub fn then(&self, operation: &str, values: &[&str]) -> &Self {
        self.act(operation, values);
        self
    }

    #[track_caller]
    pub fn evaluate(&self, source: &str) -> Value {
        self.act("evaluate", &[source])
    }

    /// Waits until the field has this value.
    #[track_caller]
    pub fn holds(&self, label: &str, value: &str) -> &Self {
        until(&format!("{label} to hold {value:?}"), || {
            self.act("value", &[label]) == value
        });
        self
    }

    #[track_caller]
    pub fn text_of(&self, selector: &str) -> String {
        self.act(
            "evaluate",
            &[&format!("document.querySelector({selector:?}).textContent")],
        )
        .as_str()
        .unwrap()
        .to_owned()
    }

    /// Checks that the page fits a phone, and that axe-core finds no fault in either theme.
    #[track_caller]
    pub fn screen(&self, name: &str) -> &Self {
        let prefix = env::var("RELAY_SCREENSHOTS")
            .map(|folder| format!("{folder}/{name}"))
            .unwrap_or_default();
        assert_eq!(self.act("inspect", &[&prefix]), json!([]), "on {name}");
        self
    }

    /// Takes the console errors that a test has caused on purpose. Each must have this in it.
    #[track_caller]
    pub fn forgive(&self, part: &str) {
        let errors = self.act("errors", &[]);
        assert!(
            errors
                .as_array()
                .unwrap()
                .iter()
                .all(|error| error.as_str().unwrap().contains(part)),
            "{errors}"
        );
    }
}

impl Drop for Tab<'_> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(
                self.act("errors", &[]),
                json!([]),
                "in the console of {}",
                self.name
            );
        }
    }
}
