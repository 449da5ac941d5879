//! What people send, and the bounds on it.

use crate::refusal::{ErrorReason, Refusal};

const MAX_NOTE_BYTES: usize = 4 << 10;
const MAX_BRANCH_BYTES: usize = 250;
const MAX_COMMAND_BYTES: usize = 4 << 10;

pub fn check_prompt(text: &str, limit: usize) -> Result<(), Refusal> {
    if text.trim().is_empty() {
        return Err(Refusal::invalid("the prompt is empty").hint("Say what the agent should do"));
    }
    within("prompt", text, limit).map_err(|refusal| {
        refusal.hint(
            "Shorten it and point to files in the repository, or raise the coordinator's \
             --max-prompt",
        )
    })
}

pub fn check_note(note: &str) -> Result<(), Refusal> {
    within("note", note, MAX_NOTE_BYTES)
        .map_err(|refusal| refusal.hint("Shorten it, or send the rest as a prompt"))
}

/// A check or set-up command. A blank one is none.
pub fn command(line: &str) -> Result<Option<String>, Refusal> {
    within("command", line, MAX_COMMAND_BYTES)
        .map_err(|refusal| refusal.hint("Put it in a script in the repository"))?;
    Ok((!line.trim().is_empty()).then(|| line.to_owned()))
}

/// A project's upstream branch. A blank one is none.
pub fn branch(name: &str) -> Result<Option<String>, Refusal> {
    let is_odd = |c: char| c.is_control() || " ~^:?*[\\".contains(c);
    if name.len() > MAX_BRANCH_BYTES || name.starts_with('-') || name.contains(is_odd) {
        return Err(
            Refusal::invalid(format!("{name:?} cannot be a branch's name"))
                .hint("Give one such as main"),
        );
    }
    Ok((!name.is_empty()).then(|| name.to_owned()))
}

fn within(what: &str, text: &str, limit: usize) -> Result<(), Refusal> {
    if text.len() <= limit {
        return Ok(());
    }
    Err(Refusal::new(
        ErrorReason::LimitExceeded,
        format!(
            "the {what} has {} bytes, and the limit is {limit}",
            text.len()
        ),
    ))
}

/// A person's answer to a question that has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// A column of a roster file or a named setting, with its value as a person would type it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

impl From<bool> for Answer {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}
