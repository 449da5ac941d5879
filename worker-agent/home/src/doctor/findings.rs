//! What `doctor` has found.

use relay_program::describe;
use relay_proto::Refusal;
use relay_types::text::{count, one_line, printable};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Ok,
    Warning,
    Failed,
}

#[derive(Serialize)]
struct Finding {
    /// "login", "machine", or a worker's name.
    subject: String,
    check: &'static str,
    status: Status,
    detail: String,
    hint: Option<String>,
}

#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Findings(Vec<Finding>);

/// One check of one subject, which has no result yet.
pub(super) struct Check<'a> {
    findings: &'a mut Findings,
    subject: &'a str,
    name: &'static str,
}

impl Findings {
    pub fn text(&self) -> String {
        let lines: Vec<_> = self.0.iter().map(Finding::line).collect();
        printable(&lines.join("\n"))
    }

    pub fn verdict(&self) -> Result<(), Refusal> {
        let failed = self
            .0
            .iter()
            .filter(|finding| finding.status == Status::Failed);
        match failed.count() {
            0 => Ok(()),
            failed => Err(Refusal::wrong_state(format!(
                "{} failed",
                count(failed as i64, "check")
            ))
            .hint("Each says what to do")),
        }
    }

    pub(super) fn check<'a>(&'a mut self, subject: &'a str, name: &'static str) -> Check<'a> {
        Check {
            findings: self,
            subject,
            name,
        }
    }
}

impl Finding {
    fn line(&self) -> String {
        let Self { subject, check, .. } = self;
        let mark = match self.status {
            Status::Ok => "ok  ",
            Status::Warning => "warn",
            Status::Failed => "FAIL",
        };
        let line = format!("{mark}  {subject} {check}: {}", one_line(&self.detail, 600));
        match &self.hint {
            Some(hint) => format!("{line}\n      {hint}"),
            None => line,
        }
    }
}

impl Check<'_> {
    pub fn pass(self, detail: impl Into<String>) {
        self.add(Status::Ok, detail.into(), None);
    }

    pub fn warn(self, detail: impl Into<String>, hint: impl Into<String>) {
        self.add(Status::Warning, detail.into(), Some(hint.into()));
    }

    pub fn fail(self, error: impl Into<anyhow::Error>) {
        let error = error.into();
        let hint = Refusal::behind(&error).and_then(|refusal| refusal.hint);
        self.add(Status::Failed, describe(&error), hint);
    }

    pub fn result(self, result: anyhow::Result<String>) {
        match result {
            Ok(detail) => self.pass(detail),
            Err(error) => self.fail(error),
        }
    }

    /// For something that later checks need. Returns it if it is sound.
    pub fn require<T>(
        self,
        found: anyhow::Result<T>,
        judge: impl FnOnce(&T) -> anyhow::Result<String>,
    ) -> Option<T> {
        match found.and_then(|found| Ok((judge(&found)?, found))) {
            Ok((detail, found)) => {
                self.pass(detail);
                Some(found)
            }
            Err(error) => {
                self.fail(error);
                None
            }
        }
    }

    fn add(self, status: Status, detail: String, hint: Option<String>) {
        self.findings.0.push(Finding {
            subject: self.subject.to_owned(),
            check: self.name,
            status,
            detail,
            hint,
        });
    }
}
