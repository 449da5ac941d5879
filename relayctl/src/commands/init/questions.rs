//! The few things that `init` asks, each of which has an answer that will do.

use crate::output::{ask, is_interactive};

#[derive(Clone, Copy, PartialEq)]
pub enum Questions {
    Asked,
    /// The person has said yes to all of them beforehand.
    Agreed,
    /// There is no terminal to ask on.
    Passed,
}

impl Questions {
    pub fn new(yes: bool) -> Self {
        match (yes, is_interactive()) {
            (true, _) => Self::Agreed,
            (false, true) => Self::Asked,
            (false, false) => Self::Passed,
        }
    }

    pub fn are_answered(self) -> bool {
        self != Self::Passed
    }

    pub fn agrees(self, question: &str) -> anyhow::Result<bool> {
        Ok(self
            .text(question, "Y/n")?
            .is_none_or(|answer| answer.starts_with(['y', 'Y'])))
    }

    /// `None` if the person takes what is `offered`.
    pub fn text(self, question: &str, offered: &str) -> anyhow::Result<Option<String>> {
        if self != Self::Asked {
            return Ok(None);
        }
        let answer = ask(&format!("{question} [{offered}]"))?;
        let answer =
            answer.ok_or_else(|| anyhow::anyhow!("no answer came, so nothing more was changed"))?;
        Ok(Some(answer).filter(|answer| !answer.is_empty()))
    }
}
