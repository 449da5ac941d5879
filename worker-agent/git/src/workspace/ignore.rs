//! Which paths a workspace's `.gitignore` files ignore.
//!
//! libgit2's matcher differs from Git's: among other things, it drops a `!pattern` that takes back
//! a rule of a parent folder. gitoxide's agrees with Git, which the tests check against `git`.

use std::{
    collections::HashMap,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    rc::Rc,
};

use cap_std::fs::Dir;
use gix_ignore::{Search, glob::pattern::Case, search::Ignore};

use super::confined;

/// Git does not read a larger ignore file.
const MAX_FILE_BYTES: u64 = 100 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// A regular file or a link.
    File,
    Folder,
}

/// Reads each `.gitignore` once, when a path first needs it. Make a new one for each scan.
pub struct IgnoreRules<'r> {
    root: &'r Dir,
    case: Case,
    folders: HashMap<PathBuf, FolderRules>,
}

/// What applies to the entries of one folder.
#[derive(Clone)]
enum FolderRules {
    /// The folder is ignored, or lies in one that is. Nothing in it can be taken back.
    AllIgnored,
    /// The ignore files from the top down, each with the folder that it is in.
    Files(Vec<Rc<(PathBuf, Search)>>),
}

impl<'r> IgnoreRules<'r> {
    pub fn new(root: &'r Dir, case: Case) -> Self {
        Self {
            root,
            case,
            folders: HashMap::new(),
        }
    }

    pub fn is_ignored(&mut self, path: &Path, kind: EntryKind) -> bool {
        let folder = path.parent().unwrap_or(Path::new(""));
        self.load(folder);
        self.folders[folder].ignores(path, kind, self.case)
    }

    /// Loads the rules of the folder, and of those above it.
    fn load(&mut self, folder: &Path) {
        let missing: Vec<_> = folder
            .ancestors()
            .take_while(|folder| !self.folders.contains_key(*folder))
            .collect();
        for folder in missing.into_iter().rev() {
            let mut rules = match folder.parent().map(|parent| &self.folders[parent]) {
                Some(above) if above.ignores(folder, EntryKind::Folder, self.case) => {
                    FolderRules::AllIgnored
                }
                Some(above) => above.clone(),
                None => FolderRules::Files(Vec::new()),
            };
            if let FolderRules::Files(files) = &mut rules
                && let Some(patterns) = self.read_patterns(folder)
            {
                files.push(Rc::new((folder.to_owned(), patterns)));
            }
            self.folders.insert(folder.to_owned(), rules);
        }
    }

    /// As in Git, an ignore file that is a link, or that cannot be read, ignores nothing.
    fn read_patterns(&self, folder: &Path) -> Option<Search> {
        let path = folder.join(".gitignore");
        let stat = self.root.symlink_metadata(&path).ok()?;
        if !stat.is_file() || stat.len() > MAX_FILE_BYTES {
            return None;
        }
        let (mut content, _) = confined::read_start(self.root, &path, MAX_FILE_BYTES).ok()?;
        // Git does the same, and so drops a carriage return that ends the last line.
        content.push(b'\n');
        let mut patterns = Search::default();
        patterns
            .add_patterns_buffer(&content, path, None, Ignore::default())
            .ok()?;
        Some(patterns)
    }
}

impl FolderRules {
    /// The last matching pattern of the deepest file decides.
    fn ignores(&self, path: &Path, kind: EntryKind, case: Case) -> bool {
        let Self::Files(files) = self else {
            return true;
        };
        let is_folder = kind == EntryKind::Folder;
        let deepest_match = files.iter().rev().find_map(|file| {
            let (folder, patterns) = &**file;
            let relative = path.strip_prefix(folder).ok()?.as_os_str().as_bytes();
            patterns.pattern_matching_relative_path(relative.into(), Some(is_folder), case)
        });
        deepest_match.is_some_and(|found| !found.pattern.is_negative())
    }
}
