//! The files that make an agent, a shell, Git or an editor run things, and the yes that they need.

use std::path::Path;

use anyhow::bail;
use relay_git::checkout::Git;
use relay_proto::{Refusal, ids::TreeId};

use crate::output::{aside, ask, is_interactive};

/// Wherever they are in the tree, and in any case of letters.
const NAMES: [&str; 24] = [
    ".agents",
    ".claude",
    ".codex",
    ".cursor",
    ".devcontainer",
    ".direnv",
    ".envrc",
    ".gemini",
    ".githooks",
    ".hooks",
    ".husky",
    ".idea",
    ".lefthook.yml",
    ".mcp.json",
    ".mise.toml",
    ".nvim.lua",
    ".dir-locals.el",
    ".exrc",
    ".pre-commit-config.yaml",
    ".vscode",
    ".zed",
    "git-hooks",
    "lefthook.yml",
    "mise.toml",
];

/// Those that differ between two trees. With no `from`, all that `to` has.
pub fn changed(
    repo: &git2::Repository,
    git: &Git,
    from: Option<TreeId>,
    to: TreeId,
) -> anyhow::Result<Vec<relay_packs::Change>> {
    let hooks = git.ask(&["config", "core.hooksPath"])?.ok();
    let from = from.map(|from| repo.find_tree(from.0)).transpose()?;
    let mut changes = relay_packs::changes(repo, from.as_ref(), Some(&repo.find_tree(to.0)?))?;
    changes.retain(|change| runs_things(&change.path, hooks.as_deref()));
    Ok(changes)
}

/// Each with the whole of its change.
pub fn describe(
    repo: &git2::Repository,
    changes: &[relay_packs::Change],
) -> anyhow::Result<String> {
    let mut text = String::new();
    for change in changes {
        let [old, new] = [change.old, change.new].map(|leaf| {
            let blob = leaf.and_then(|leaf| repo.find_blob(leaf.id).ok());
            blob.map(|blob| blob.content().to_vec()).unwrap_or_default()
        });
        let path = Some(change.path.as_path());
        let mut patch = git2::Patch::from_buffers(&old, path, &new, path, None)?;
        let shown = patch.to_buf()?;
        text += &format!("{:?}:\n", change.path);
        for line in String::from_utf8_lossy(&shown)
            .lines()
            .skip_while(|line| !line.starts_with("@@") && !line.starts_with("Binary"))
        {
            text += &format!("  {line}\n");
        }
    }
    Ok(text)
}

/// `tools` has the changes to files that make tools run things.
pub fn require_consent(tools: &str, destination: &str) -> anyhow::Result<()> {
    if !tools.is_empty() {
        aside(format!(
            "\nThese files make an agent, a shell, Git or an editor run things as you, and would \
             change:\n{tools}"
        ));
    }
    if !is_interactive() {
        if tools.is_empty() {
            return Ok(());
        }
        bail!(
            Refusal::wrong_state(
                "files that make tools run things would change, so nothing was done"
            )
            .hint("Read the changes above, and add --yes if you trust them")
        );
    }
    let choices = if tools.is_empty() { "Y/n" } else { "y/N" };
    let answer = ask(&format!("Continue it in {destination}? [{choices}]"))?;
    let agrees = answer.is_some_and(|answer| {
        answer.starts_with(['y', 'Y']) || (answer.is_empty() && tools.is_empty())
    });
    anyhow::ensure!(agrees, "nothing was changed");
    Ok(())
}

fn runs_things(path: &Path, hooks: Option<&str>) -> bool {
    let is_named =
        |part: &std::ffi::OsStr| NAMES.iter().any(|name| part.eq_ignore_ascii_case(name));
    path.iter().any(is_named)
        || path
            .extension()
            .is_some_and(|ending| ending == "code-workspace")
        || hooks.is_some_and(|hooks| path.starts_with(hooks.trim_start_matches("./")))
}
