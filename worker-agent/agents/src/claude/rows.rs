//! The rows of a transcript, as far as Relay reads them. Thinking is not among them.

use std::{collections::BTreeMap, path::PathBuf};

use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

/// What any row has, which is quick to read.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Head {
    #[serde(rename = "type")]
    pub kind: String,
    pub subtype: String,
    pub uuid: Option<Uuid>,
    parent_uuid: Option<Uuid>,
    /// The row before a compaction, which has no parent.
    logical_parent_uuid: Option<Uuid>,
    pub timestamp: String,
    pub cwd: Option<PathBuf>,
    pub version: Option<String>,
    pub is_sidechain: bool,
    /// Claude Code's own words, and not the person's.
    pub is_meta: bool,
    pub is_compact_summary: bool,
    /// Relay wrote it, to tell the thread a story.
    pub from_relay: bool,
}

/// The rest of a `user`, `assistant` or `attachment` row.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Body {
    pub message: Message,
    pub attachment: Attachment,
    pub origin: Option<Origin>,
    pub is_api_error_message: bool,
    pub error: Value,
    pub quota_limits: Option<Quota>,
}

/// Beside the result of `AskUserQuestion`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answered {
    pub tool_use_result: Answers,
}

#[derive(Deserialize)]
pub struct Answers {
    pub answers: BTreeMap<String, String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Message {
    pub model: Option<String>,
    pub content: Content,
    pub stop_reason: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Attachment {
    #[serde(rename = "type")]
    pub kind: String,
    /// For a message that was typed in mid-turn.
    pub prompt: Value,
    pub command_mode: String,
}

#[derive(Deserialize)]
pub struct Origin {
    pub kind: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Quota {
    pub status: String,
    /// In seconds since 1970.
    pub resets_at: Option<u64>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Content {
    Text(String),
    Blocks(Vec<Block>),
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Block {
    Text {
        text: String,
    },
    Image {
        source: ImageSource,
    },
    ToolUse {
        id: String,
        name: String,
        input: Value,
    },
    ToolResult {
        tool_use_id: String,
        #[serde(default)]
        content: Content,
        #[serde(default)]
        is_error: bool,
    },
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ImageSource {
    /// In Base64.
    pub data: String,
}

impl Head {
    pub fn parent(&self) -> Option<Uuid> {
        self.parent_uuid.or(self.logical_parent_uuid)
    }
}

impl Default for Content {
    fn default() -> Self {
        Self::Blocks(Vec::new())
    }
}

impl Content {
    pub fn into_blocks(self) -> Vec<Block> {
        match self {
            Self::Text(text) => vec![Block::Text { text }],
            Self::Blocks(blocks) => blocks,
        }
    }

    pub fn into_text(self) -> String {
        let texts = self
            .into_blocks()
            .into_iter()
            .filter_map(|block| match block {
                Block::Text { text } => Some(text),
                _ => None,
            });
        texts.collect::<Vec<_>>().join("\n")
    }
}
