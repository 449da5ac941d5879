//! What a thread changed outside its checkout, which no checkpoint carries.
//!
//! A patch names its files. A command does not, so the folders that it could have written are
//! searched for files that are newer than the thread.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    path::{Component, Path, PathBuf},
    time::SystemTime,
};

use relay_types::text::count;
use walkdir::WalkDir;

/// How many entries of one folder are looked at.
const SEARCHED: usize = 200_000;
/// How many paths of each kind are remembered.
const REMEMBERED: usize = 1000;
const NAMED_FOLDERS: usize = 5;
const NAMED_FILES: usize = 3;

pub struct OutsideWork {
    root: PathBuf,
    began: Option<SystemTime>,
    /// The files that a patch changed.
    edited: BTreeSet<PathBuf>,
    /// The files that a command sent its output to.
    written: BTreeSet<PathBuf>,
    /// The paths that a command may have removed.
    removed: BTreeSet<PathBuf>,
    /// The folders that the agent was given, and the other repositories that its commands named.
    folders: BTreeSet<PathBuf>,
}

impl OutsideWork {
    pub fn new(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            began: None,
            edited: BTreeSet::new(),
            written: BTreeSet::new(),
            removed: BTreeSet::new(),
            folders: BTreeSet::new(),
        }
    }

    /// The first time stands.
    pub fn note_start(&mut self, at: SystemTime) {
        self.began.get_or_insert(at);
    }

    pub fn note_edit(&mut self, file: &Path) {
        if let Some(file) = self.if_outside(file) {
            remember(&mut self.edited, file);
        }
    }

    /// A folder that the agent was allowed to write.
    pub fn note_writable(&mut self, folder: &Path) {
        if let Some(folder) = self.if_outside(folder).filter(|folder| !is_scratch(folder)) {
            remember(&mut self.folders, folder);
        }
    }

    /// A command that may have done more than read.
    pub fn note_command(&mut self, line: &str, folder: &Path) {
        // What follows a here-document's first line is a file's text.
        let end = line
            .find("<<")
            .and_then(|at| Some(at + line[at..].find('\n')?));
        let spaced = line[..end.unwrap_or(line.len())]
            .replace('>', " > ")
            .replace(';', " ; ");
        let words = shlex::split(&spaced).unwrap_or_default();
        let removes = words.iter().any(|word| word == "rm" || word == "mv");
        let mut before = "";
        for word in words.iter().map(String::as_str).chain(["."]) {
            let is_output = matches!(std::mem::replace(&mut before, word), ">" | "tee");
            let path = match (word.strip_prefix("~/"), env::home_dir()) {
                (Some(rest), Some(home)) => home.join(rest),
                _ => folder.join(word),
            };
            let Some(path) = self.if_outside(&path) else {
                continue;
            };
            if let Some(repository) = repository_of(&path)
                .filter(|found| !self.root.starts_with(found) && !is_scratch(found))
            {
                remember(&mut self.folders, repository.to_owned());
            }
            if is_output && !path.parent().is_some_and(is_scratch) {
                remember(&mut self.written, path);
            } else if removes {
                remember(&mut self.removed, path);
            }
        }
    }

    /// A clause for each folder that has changes. This searches those folders.
    pub fn remarks(&self) -> Vec<String> {
        let changes = self.changes();
        let mut remarks: Vec<_> = changes
            .iter()
            .take(NAMED_FOLDERS)
            .map(|(folder, files)| remark(folder, files))
            .collect();
        if changes.len() > NAMED_FOLDERS {
            let more = count((changes.len() - NAMED_FOLDERS) as i64, "more folder");
            remarks.push(format!("the thread's changes in {more} stayed behind too"));
        }
        remarks
    }

    /// The changed files, by folder. A folder with none was too large to search.
    fn changes(&self) -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
        let mut changes = BTreeMap::<_, BTreeSet<_>>::new();
        // A checkout that has been moved leaves paths that lead nowhere.
        let edited = self
            .edited
            .iter()
            .filter(|file| file.parent().is_some_and(Path::is_dir));
        let written = self
            .written
            .iter()
            .filter(|file| file.is_file() && self.is_new(file));
        let removed = self.removed.iter().filter(|path| {
            !path.exists()
                && self.folders.iter().any(|folder| path.starts_with(folder))
                && path.parent().is_some_and(|parent| self.is_new(parent))
        });
        let mut files: Vec<_> = edited.chain(written).chain(removed).cloned().collect();
        for folder in &self.folders {
            let mut entries = WalkDir::new(folder)
                .into_iter()
                .filter_entry(|entry| entry.file_name() != ".git" && entry.path() != self.root)
                .flatten();
            let found = entries
                .by_ref()
                .take(SEARCHED)
                .filter(|entry| !entry.file_type().is_dir() && self.is_new(entry.path()));
            files.extend(found.map(walkdir::DirEntry::into_path));
            if entries.next().is_some() {
                changes.entry(folder.clone()).or_default();
            }
        }
        for file in files {
            let known = self.folders.iter().find(|folder| file.starts_with(folder));
            let folder = known
                .map(PathBuf::as_path)
                .or_else(|| repository_of(&file))
                .or(file.parent());
            let folder = folder.unwrap_or(&file);
            let name = file.strip_prefix(folder).unwrap_or(&file);
            changes
                .entry(folder.to_owned())
                .or_default()
                .insert(name.to_owned());
        }
        changes
    }

    fn is_new(&self, path: &Path) -> bool {
        let changed = path.symlink_metadata().and_then(|file| file.modified());
        changed
            .ok()
            .zip(self.began)
            .is_some_and(|(changed, began)| changed >= began)
    }

    fn if_outside(&self, path: &Path) -> Option<PathBuf> {
        let path = without_links(path);
        let is_gits = path.iter().any(|part| part == ".git");
        (!path.starts_with(&self.root) && !is_gits).then_some(path)
    }
}

/// The path with its `..` and its links resolved, as far as it exists.
pub fn without_links(path: &Path) -> PathBuf {
    let real = path
        .ancestors()
        .find_map(|start| Some((start.canonicalize().ok()?, path.strip_prefix(start).ok()?)));
    let (mut resolved, rest) = real.unwrap_or((PathBuf::new(), path));
    for part in rest.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            Component::CurDir => {}
            part => resolved.push(part),
        }
    }
    resolved
}

fn remember(paths: &mut BTreeSet<PathBuf>, path: PathBuf) {
    if paths.len() < REMEMBERED {
        paths.insert(path);
    }
}

fn repository_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// Whether it is where programs keep caches and temporary files, which are nobody's work.
fn is_scratch(folder: &Path) -> bool {
    let in_home = env::home_dir()
        .and_then(|home| Some(folder.strip_prefix(without_links(&home)).ok()?.to_owned()));
    let temporary = [Path::new("/tmp"), Path::new("/var/tmp"), &env::temp_dir()].map(without_links);
    in_home.is_some_and(|rest| rest.as_os_str().as_encoded_bytes().starts_with(b"."))
        || temporary.iter().any(|temporary| temporary == folder)
        || folder.starts_with("/dev")
}

fn remark(folder: &Path, files: &BTreeSet<PathBuf>) -> String {
    let in_home = env::home_dir().and_then(|home| {
        Some(Path::new("~").join(folder.strip_prefix(without_links(&home)).ok()?))
    });
    let folder = in_home.as_deref().unwrap_or(folder).display();
    if files.is_empty() {
        return format!(
            "the thread could also write to {folder}, outside the checkout; any changes there \
             stayed behind"
        );
    }
    let names: Vec<_> = files
        .iter()
        .take(NAMED_FILES)
        .map(|file| file.to_string_lossy())
        .collect();
    let more = match files.len() - names.len() {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    format!(
        "the thread also worked in {folder}, outside the checkout; its changes there stayed \
         behind: {}{more}",
        names.join(", ")
    )
}

#[cfg(test)]
mod tests {
    use std::{fs, time::Duration};

    use super::*;

    /// The remarks on a thread, after these files beside its checkout have changed.
    fn remarks(changed: &[&str], thread: impl FnOnce(&mut OutsideWork, &Path)) -> String {
        let temporary = tempfile::tempdir().unwrap();
        let top = temporary.path().canonicalize().unwrap();
        let began = SystemTime::now() - Duration::from_secs(60);
        for folder in ["here/.git", "other/.git", "plain"] {
            fs::create_dir_all(top.join(folder)).unwrap();
        }
        std::os::unix::fs::symlink("here", top.join("link")).unwrap();
        let old = fs::File::create(top.join("other/old")).unwrap();
        old.set_modified(began - Duration::from_secs(60)).unwrap();
        for file in changed {
            fs::write(top.join(file), "").unwrap();
        }
        let mut work = OutsideWork::new(&top.join("here"));
        work.note_start(began);
        thread(&mut work, &top.join("here"));
        work.remarks().join("\n")
    }

    #[test]
    fn a_change_outside_is_found_however_it_was_made() {
        let ends = |remark: String, end: &str| {
            assert!(
                remark.ends_with(&format!("stayed behind: {end}")),
                "{remark}"
            )
        };
        ends(
            remarks(&["plain/a"], |work, here| {
                work.note_writable(&here.join("../plain"))
            }),
            "a",
        );
        ends(
            remarks(&[], |work, here| {
                work.note_edit(&here.join("../other/gone"))
            }),
            "gone",
        );
        for (line, changed, named) in [
            ("cd ../other; make", &["other/a"][..], "a"),
            ("echo 1 >>../plain/b", &["plain/b", "plain/c"], "b"),
            ("cat <<END > ../plain/b\nit's text\nEND", &["plain/b"], "b"),
            ("rm ../other/gone", &[], "gone"),
        ] {
            ends(
                remarks(changed, |work, here| work.note_command(line, here)),
                named,
            );
        }
    }

    #[test]
    fn nothing_is_said_where_nothing_stayed_behind() {
        let remarks = remarks(
            &["here/a", "other/.git/index", "plain/log"],
            |work, here| {
                work.note_writable(&here.join("../other"));
                work.note_edit(&here.join("../link/a"));
                work.note_edit(&here.join("../before-it-moved/a"));
                work.note_command("git -C ../other status > /dev/null; wc ../plain/log", here);
            },
        );
        assert_eq!(remarks, "");
    }
}
