//! Giving the agent a `.git`.

use std::{fs, os::unix::ffi::OsStrExt, path::Path};

use git2::{Config, Index, Repository, RepositoryInitOptions};
use relay_packs::{GitState, RELAY_DIR};
use relay_proto::{ids::TreeId, v1};
use relay_system::files;

use super::{marks::Marks, read::UNNAMED_BRANCH};
use crate::workspace::{confined::remove_any, entries::unseen_entry, handle::Workspace};

/// A detached `git gc` would be killed with its command.
const SETTINGS: [(&str, &str); 4] = [
    ("core.editor", "true"),
    ("gc.auto", "0"),
    ("maintenance.auto", "false"),
    ("commit.gpgSign", "false"),
];
/// Each could make a Git that is run here start a program, or could lead Relay's writes elsewhere.
const WRITTEN_ANEW: [&str; 6] = [
    "config",
    "commondir",
    "hooks",
    "info",
    "objects/info",
    "index.lock",
];

impl Workspace {
    /// Replaces the agent's `.git` with one in that state. It has no index yet.
    pub fn show_git(&mut self, state: &GitState, author: &v1::GitIdentity) -> anyhow::Result<()> {
        let git = self.files().join(".git");
        remove_any(&git)?;
        self.mirror.clear()?;
        let branch = state.branch.as_deref().unwrap_or(UNNAMED_BRANCH);
        Repository::init_opts(
            self.files(),
            RepositoryInitOptions::new()
                .external_template(false)
                .initial_head(&format!("refs/heads/{branch}")),
        )?;
        files::write_private(
            &git.join("refs/heads").join(branch),
            format!("{}\n", state.head).as_bytes(),
        )?;
        files::write_private(
            &git.join("refs/remotes/upstream/HEAD"),
            format!("{}\n", state.base).as_bytes(),
        )?;
        self.configure_git(author)
    }

    /// Whether the agent's `.git` has the real folders that [`Self::configure_git`] writes into.
    pub fn has_git(&self) -> bool {
        [".git", ".git/objects"].iter().all(|folder| {
            fs::symlink_metadata(self.files().join(folder)).is_ok_and(|found| found.is_dir())
        })
    }

    /// Writes all that is Relay's in the agent's `.git`, while no agent runs.
    pub fn configure_git(&self, author: &v1::GitIdentity) -> anyhow::Result<()> {
        let git = self.files().join(".git");
        for name in WRITTEN_ANEW {
            remove_any(&git.join(name))?;
        }
        // The sandbox can keep the agent from changing these only if they exist.
        fs::create_dir(git.join("hooks"))?;
        fs::write(git.join("commondir"), ".\n")?;
        fs::copy(self.repo.path().join("config"), git.join("config"))?;
        remove_any(&git.join("config.lock"))?;
        let mut config = Config::open(&git.join("config"))?;
        config.set_bool("core.bare", false)?;
        config.remove("core.fsyncObjectFiles")?;
        let identity = [
            ("user.name", author.name.as_str()),
            ("user.email", author.email.as_str()),
        ];
        for (name, value) in SETTINGS.into_iter().chain(identity) {
            config.set_str(name, value)?;
        }
        fs::create_dir(git.join("objects/info"))?;
        fs::write(
            git.join("objects/info/alternates"),
            [self.shared.as_os_str().as_bytes(), b"\n"].concat(),
        )?;
        fs::create_dir(git.join("info"))?;
        fs::copy(
            self.repo.path().join("info/attributes"),
            git.join("info/attributes"),
        )?;
        self.write_exclusions()
    }

    /// Keeps Relay's folder and what the set-up command made out of the agent's `git add`.
    pub(in crate::workspace) fn write_exclusions(&self) -> anyhow::Result<()> {
        let made = self.state.set_up_output.made.iter().map(String::as_str);
        let patterns: String = made
            .chain([RELAY_DIR])
            .filter(|path| !path.contains('\n'))
            .map(literal_pattern)
            .collect();
        let root = self.root()?;
        let path = Path::new(".git/info/exclude");
        files::if_present(root.remove_file(path))?;
        files::if_present(root.write(path, patterns))?;
        Ok(())
    }

    /// Makes `git status` show what the checkpoint has staged and unstaged. `files` is the tree
    /// that a scan or a restore has just given.
    pub fn show_git_index(&mut self, state: &GitState, files: TreeId) -> anyhow::Result<()> {
        self.flush()?;
        let path = self.files().join(".git/index");
        // The worker's index has the files' times, so that `git status` need not read every file.
        files::if_present(fs::copy(self.dir.join("index"), &path))?;
        let tracked = self.repo.find_tree(state.tracked_tree(&self.repo)?.0)?;
        let changes = relay_packs::changes(
            &self.repo,
            Some(&self.repo.find_tree(files.0)?),
            Some(&tracked),
        )?;
        if !changes.is_empty() {
            let mut index = Index::open(&path)?;
            for change in changes.iter().filter(|change| change.old.is_some()) {
                index.remove_path(&change.path)?;
            }
            for change in &changes {
                if let Some(leaf) = change.new {
                    index.add(&unseen_entry(&change.path, leaf))?;
                }
            }
            index.write()?;
        }
        Ok(())
    }

    pub(in crate::workspace) fn git_marks(&self) -> anyhow::Result<Marks> {
        Marks::read(&self.root()?.open_dir(".git")?)
    }
}

/// The line of an ignore file that matches this path alone.
fn literal_pattern(path: &str) -> String {
    let escaped: String = path
        .chars()
        .flat_map(|c| "\\*?[ ".contains(c).then_some('\\').into_iter().chain([c]))
        .collect();
    format!("/{escaped}\n")
}
