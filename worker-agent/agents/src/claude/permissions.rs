//! Which of Claude Code's calls of a tool are let through, which go to a person, and which are
//! refused.

use std::path::Path;

use relay_packs::RELAY_DIR;
use relay_proto::v1;
use serde_json::Value;

use super::tools::Call;
use crate::{environment::Permissions, outside::without_links};

#[derive(Debug, PartialEq)]
pub enum Judgement {
    Allow,
    /// The line runs in the sandbox.
    Confine(String),
    /// The owner is asked whether the line may run outside it.
    Escalate {
        line: String,
        justification: String,
    },
    Ask(Vec<v1::Question>),
    /// With what the model is told.
    Deny(&'static str),
}

pub fn judge(
    tool: &str,
    input: &Value,
    permissions: &Permissions,
    workspace: &Path,
    folder: &Path,
) -> Judgement {
    match Call::new(tool, input, folder) {
        Call::Command { line, .. } if input["dangerouslyDisableSandbox"] != true => {
            Judgement::Confine(line)
        }
        Call::Command { line, .. } if permissions.ask_to_escalate => Judgement::Escalate {
            line,
            justification: input["description"].as_str().unwrap_or_default().to_owned(),
        },
        Call::Command { .. } => Judgement::Deny("Nothing can leave the sandbox."),
        Call::Edit(file) if is_editable(&file, workspace) => Judgement::Allow,
        Call::Edit(_) => {
            Judgement::Deny("Only the repository's files can be edited, and not .git or .relay.")
        }
        Call::Question => match questions(input) {
            asked if asked.is_empty() => Judgement::Deny("There is no question in this."),
            asked => Judgement::Ask(asked),
        },
        _ if mcp_tool(tool, permissions).is_some() => Judgement::Allow,
        // It asks about reading only outside its folders.
        _ => {
            Judgement::Deny("That is outside the sandbox. A command can read what the grant opens.")
        }
    }
}

/// The granted server that a tool belongs to, and the tool's own name.
pub fn mcp_tool<'a>(tool: &'a str, permissions: &'a Permissions) -> Option<(&'a str, &'a str)> {
    permissions.mcp.iter().find_map(|server| {
        let written = server.replace(
            |letter: char| !letter.is_ascii_alphanumeric() && letter != '-',
            "_",
        );
        Some((
            server.as_str(),
            tool.strip_prefix(&format!("mcp__{written}__"))?,
        ))
    })
}

/// A path that cannot be resolved to the end, as through a link to nowhere, is not.
fn is_editable(file: &Path, workspace: &Path) -> bool {
    let real = without_links(file);
    let Ok(inside) = real.strip_prefix(workspace) else {
        return false;
    };
    let is_reserved = |name: &std::ffi::OsStr| {
        name.eq_ignore_ascii_case(".git") || name.eq_ignore_ascii_case(RELAY_DIR)
    };
    !inside.iter().any(is_reserved) && !real.ancestors().any(Path::is_symlink)
}

fn questions(input: &Value) -> Vec<v1::Question> {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let each = |list: &Value| list.as_array().cloned().unwrap_or_default().into_iter();
    let option = |option: Value| v1::QuestionOption {
        label: text(&option["label"]),
        description: text(&option["description"]),
    };
    let question = |question: Value| v1::Question {
        text: text(&question["question"]),
        options: each(&question["options"]).map(option).collect(),
        withdrawn: false,
    };
    each(&input["questions"]).map(question).collect()
}

#[cfg(test)]
mod tests {
    use std::{fs, os::unix::fs::symlink};

    use serde_json::json;

    use super::*;

    #[test]
    fn an_edit_is_allowed_only_where_it_lands_among_the_files() {
        let folder = tempfile::tempdir().unwrap();
        let top = folder.path().canonicalize().unwrap();
        let workspace = top.join("files");
        fs::create_dir_all(workspace.join(".git")).unwrap();
        symlink(&top, workspace.join("up")).unwrap();
        symlink(top.join("absent"), workspace.join("dangling")).unwrap();
        symlink(".git", workspace.join("alias")).unwrap();
        let is_allowed = |path: &str| {
            let input = json!({"file_path": path});
            judge(
                "Write",
                &input,
                &Permissions::default(),
                &workspace,
                &workspace,
            ) == Judgement::Allow
        };

        assert!(is_allowed("new/folder/a.txt") && is_allowed("up/files/a.txt"));
        for path in [
            "../a",
            "up/a",
            "dangling",
            "dangling/a",
            "alias/config",
            ".GIT/config",
            ".relay/a",
            "new/../../a",
            "new/../up/a",
        ] {
            assert!(!is_allowed(path), "{path}");
        }
    }
}
