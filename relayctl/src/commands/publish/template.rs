//! The repository's template for pull requests.

use relay_git::checkout::LocalClone;
use relay_proto::ids::CommitId;

/// In the order in which GitHub looks.
const FOLDERS: [&str; 3] = [".github", "", "docs"];
const NAMES: [&str; 3] = [
    "pull_request_template.md",
    "pull_request_template.txt",
    "pull_request_template",
];
const MAX_BYTES: usize = 16 << 10;

pub fn find(clone: &LocalClone, commit: CommitId) -> anyhow::Result<Option<String>> {
    for folder in FOLDERS {
        let Ok(listed) = clone.git.ask(&[
            "ls-tree",
            "--full-tree",
            "-z",
            &format!("{commit}:{folder}"),
        ])?
        else {
            continue;
        };
        for (entry, name) in listed.split('\0').filter_map(|line| line.split_once('\t')) {
            if let [mode, "blob", id] = entry.split(' ').collect::<Vec<_>>()[..]
                && mode.starts_with("100")
                && NAMES.contains(&name.to_lowercase().as_str())
            {
                let text = clone.git.run(&["cat-file", "blob", id])?;
                let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
                return Ok((text.len() <= MAX_BYTES).then_some(text));
            }
        }
    }
    Ok(None)
}
