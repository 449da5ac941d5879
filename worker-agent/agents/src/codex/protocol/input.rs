//! What goes into a thread: a person's messages and answers, their goal, and what tools return.

use std::{collections::HashMap, path::PathBuf};

use serde::{Deserialize, Serialize};

/// One part of a message, as the protocol or a rollout has it.
#[derive(Default, Deserialize)]
pub struct InputPart {
    #[serde(rename = "type")]
    pub kind: String,
    pub text: Option<String>,
    #[serde(alias = "image_url")]
    pub url: Option<String>,
    pub path: Option<PathBuf>,
    pub name: Option<String>,
}

/// One part of a message of Relay's.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SentPart {
    Text { text: String },
    Image { url: String },
}

#[derive(Deserialize)]
pub struct Questions {
    pub questions: Vec<Question>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub id: String,
    pub question: String,
    pub options: Option<Vec<QuestionOption>>,
    #[serde(default)]
    pub is_secret: bool,
}

#[derive(Deserialize)]
pub struct QuestionOption {
    pub label: String,
    #[serde(default)]
    pub description: String,
}

#[derive(Default, Deserialize)]
pub struct Answers {
    /// By the question's id.
    pub answers: HashMap<String, Answer>,
}

#[derive(Deserialize)]
pub struct Answer {
    pub answers: Vec<String>,
}

#[derive(Deserialize)]
pub struct GoalHolder {
    pub goal: Option<ThreadGoal>,
}

#[derive(Clone, Deserialize)]
pub struct ThreadGoal {
    pub objective: String,
    pub status: String,
}

/// A message that waits for the turn before it to end.
#[derive(Deserialize)]
pub struct QueuedMessage {
    pub input: Vec<InputPart>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum ToolOutput {
    Text(String),
    Parts(Vec<InputPart>),
}

/// What replaced a thread's history, as a rollout has it.
#[derive(Deserialize)]
pub struct Compaction {
    #[serde(default)]
    message: String,
}

impl InputPart {
    pub fn is_image(&self) -> bool {
        matches!(
            self.kind.as_str(),
            "image" | "localImage" | "local_image" | "input_image"
        )
    }
}

impl ToolOutput {
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Parts(parts) => parts.into_iter().filter_map(|part| part.text).collect(),
        }
    }
}

impl Compaction {
    /// Without Codex's preface for the model. `None` where the provider keeps it encrypted.
    pub fn summary(self) -> Option<String> {
        let summary = match self.message.strip_prefix("Another language model") {
            Some(prefaced) => prefaced.split_once('\n')?.1,
            None => &self.message,
        };
        Some(summary.trim().to_owned()).filter(|summary| !summary.is_empty())
    }
}
