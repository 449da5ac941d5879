//! `/review` as a turn of the leased thread. Codex's own review is a sub-agent, whose commands
//! would be missing from the transcript.

use serde_json::{Value, json};

/// The parameters of `turn/start` that stand for those of `review/start`.
pub fn as_turn(params: &Value) -> Value {
    let target = &params["target"];
    let named = |field: &str| target[field].as_str().unwrap_or_default();
    let what = match named("type") {
        "baseBranch" => format!("the changes since the branch {}", named("branch")),
        "commit" => format!("the commit {}", named("sha")),
        "custom" => format!("this: {}", named("instructions")),
        _ => "the uncommitted changes, untracked files included".to_owned(),
    };
    let text = format!(
        "Review {what}\n\nChange nothing. List the faults that you find, the gravest first, each \
         with its file and line."
    );
    json!({"threadId": params["threadId"], "input": [{"type": "text", "text": text}]})
}
