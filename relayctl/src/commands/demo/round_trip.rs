//! The demo's first scene: there and back between two checkouts, with no worker.

use std::{fs, io::Write, path::Path, time::SystemTime};

use anyhow::{Context, ensure};
use relay_demo::{PROJECT, SIMULATED_VERSION};
use relay_git::checkout::Git;
use serde_json::{Value, json};
use uuid::Uuid;

use super::stage::Stage;
use crate::output::Tone;

const NOTES: &str = "NOTES.md";

pub async fn tell(stage: &mut Stage) -> anyhow::Result<()> {
    for who in ["alex", "sam"] {
        Git::at(&stage.folder).run(&[
            "clone",
            "--quiet",
            PROJECT,
            &stage.checkout(who).to_string_lossy(),
        ])?;
    }
    stage.is_in_checkouts = true;
    stage.narrate(
        Tone::Accent,
        "\n━━ alex works in their own checkout and their own agent, and meets a simulated limit ━━",
    )?;
    let turn = Turn {
        request: "Write down the rules for passwords.",
        line: "At least 12 characters.",
        ends_at_limit: true,
    };
    turn.play(stage, "alex")?;
    stage
        .show("alex", &["relayctl", "handoff", "--to", "sam", "--detach"])
        .await?;
    stage
        .show(
            "sam",
            &["relayctl", "continue", "--agent", "claude", "--no-launch"],
        )
        .await?;

    stage.narrate(
        Tone::Accent,
        "\n━━ sam's own agent knows the story. sam goes on, and hands it back ━━",
    )?;
    let turn = Turn {
        request: "Add a rule about common words.",
        line: "No common words.",
        ends_at_limit: false,
    };
    turn.play(stage, "sam")?;
    stage
        .show("sam", &["relayctl", "handoff", "--back", "--detach"])
        .await?;
    stage
        .show(
            "alex",
            &["relayctl", "continue", "--agent", "claude", "--no-launch"],
        )
        .await?;
    let notes = fs::read_to_string(stage.checkout("alex").join(NOTES))?;
    ensure!(
        notes.lines().count() == 2,
        "sam's work did not come back: {notes:?}"
    );
    stage.show("alex", &["relayctl", "finish"]).await?;
    stage.is_in_checkouts = false;
    Ok(())
}

/// A turn that adds a line to a file.
struct Turn {
    request: &'static str,
    line: &'static str,
    ends_at_limit: bool,
}

impl Turn {
    /// Does what the agent would, and writes the thread that it would keep.
    fn play(&self, stage: &Stage, who: &str) -> anyhow::Result<()> {
        let checkout = stage.checkout(who).canonicalize()?;
        append(&checkout.join(NOTES), &format!("{}\n", self.line))?;
        let reply =
            json!({"content": format!("I added: {}", self.line), "stop_reason": "end_turn"});
        let last = if self.ends_at_limit {
            json!({"type": "assistant", "isApiErrorMessage": true, "error": "rate_limit"})
        } else {
            json!({"type": "assistant", "message": reply})
        };
        let mut parent = Value::Null;
        let mut text = String::new();
        for mut row in [
            json!({"type": "user", "message": {"content": self.request}}),
            last,
        ] {
            row["uuid"] = json!(Uuid::new_v4());
            row["parentUuid"] = std::mem::replace(&mut parent, row["uuid"].clone());
            row["timestamp"] = json!(prost_types::Timestamp::from(SystemTime::now()).to_string());
            row["cwd"] = json!(checkout);
            row["version"] = json!(SIMULATED_VERSION);
            text += &format!("{row}\n");
        }
        let folder = stage.claude_home(who).join("projects/demo");
        fs::create_dir_all(&folder)?;
        append(&folder.join(format!("{}.jsonl", Uuid::new_v4())), &text)
    }
}

fn append(path: &Path, text: &str) -> anyhow::Result<()> {
    let file = fs::File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("write {}", path.display()))
}
