//! Headless Chromium. With `RELAY_SCREENSHOTS` set to a folder, each screen is also photographed there.

use std::{
    cell::RefCell,
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use crate::{Person, tools};

pub struct Browser(RefCell<(Child, BufReader<ChildStdout>)>);

/// One person's window. When it is dropped, its console must have had no error.
pub struct Tab<'b> {
    browser: &'b Browser,
    name: String,
}

impl Browser {
    /// A missing Chromium fails the test.
    pub fn start() -> Self {
        let names = env::var("CHROMIUM_BIN")
            .into_iter()
            .chain(["chromium", "chromium-browser"].map(String::from));
        let chromium = names
            .into_iter()
            .find_map(|name| which::which(name).ok())
            .expect("there is no Chromium: run `make test`, or set CHROMIUM_BIN");
        let mut node = Command::new("node");
        node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/src/browser.mjs"))
            .arg(tools())
            .arg(chromium);
        let mut child = node
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(RefCell::new((child, answers)))
    }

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
        assert_eq!(
            tab.goto(
                person.ask(&[&["web"], arguments].concat())["url"]
                    .as_str()
                    .unwrap()
            ),
            200
        );
        tab
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends Chromium.
        let _ = self.0.get_mut().0.wait();
    }
}

impl Tab<'_> {
    #[track_caller]
    pub fn act(&self, operation: &str, values: &[&str]) -> Value {
        let ((child, answers), mut line) = (&mut *self.browser.0.borrow_mut(), String::new());
        writeln!(
            child.stdin.as_mut().unwrap(),
            "{}",
            json!([&[self.name.as_str(), operation], values].concat())
        )
        .unwrap();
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

    /// Checks that the page fits a phone.
    #[track_caller]
    pub fn screen(&self, name: &str) -> &Self {
        let prefix = env::var("RELAY_SCREENSHOTS")
            .map(|folder| format!("{folder}/{name}"))
            .unwrap_or_default();
        assert_eq!(
            self.act("photograph", &[&prefix]),
            0,
            "{name} is wider than a phone"
        );
        self
    }

    /// Takes the errors that a test has brought about on purpose, which must all have this in them.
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
