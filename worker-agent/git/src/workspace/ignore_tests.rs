//! Checks a scan against the real `git`, on generated files and ignore rules.

use std::{
    collections::BTreeSet,
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use relay_proto::v1;

use super::{Workspace, files_dir};

const NAMES: [&str; 12] = [
    "a", "a", "b", "lib", "lib", "Lib", "a.json", "b.json", "a b", "#a", "!a", "{a,b}",
];
const PATTERN_PARTS: [&str; 22] = [
    "a",
    "a",
    "b",
    "lib",
    "lib",
    "*",
    "*",
    "**",
    "*.json",
    "*.json",
    "a*",
    "?",
    "[ab]",
    "[!a]*",
    "[[:upper:]]*",
    "a\\ b",
    "a b",
    "#a",
    "\\#a",
    "\\!a",
    "{a,b}",
    "a.json",
];

#[test]
fn a_scan_takes_the_files_that_git_add_takes() {
    let mut ignored_count = 0;
    for seed in 0..25 {
        let mut random = StdRng::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let mut workspace = open(folder.path());
        let files = files_dir(&folder.path().join("workspace"));
        let git_dir = folder.path().join("reference.git");
        git(&git_dir, &files, &["init", "-q", "--template="]);

        // Later rounds meet tracked files, also in folders that have become ignored.
        for round in 0..3 {
            add_files(&mut random, &files);
            let scan = workspace.scan().unwrap();
            git(&git_dir, &files, &["add", "-A"]);
            let index = git2::Index::open(&git_dir.join("index")).unwrap();
            let expected: BTreeSet<_> = index.iter().map(|entry| text(&entry.path)).collect();
            assert_eq!(
                tracked_paths(&workspace),
                expected,
                "seed {seed}, round {round}"
            );
            assert_left_out_names_the_rest(&files, &expected, &scan.left_out);
            ignored_count += scan.left_out_count;
        }
    }
    assert!(ignored_count > 200, "only {ignored_count} were ignored");
}

#[test]
fn an_ignore_file_that_is_a_link_ignores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut workspace = open(folder.path());
    let files = files_dir(&folder.path().join("workspace"));
    fs::write(files.join("rules"), "*\n").unwrap();
    symlink("rules", files.join(".gitignore")).unwrap();
    assert_eq!(workspace.scan().unwrap().left_out, []);
}

fn open(folder: &Path) -> Workspace {
    let limits = v1::Limits {
        file_bytes: 1 << 20,
        ..Default::default()
    };
    let dir = folder.join("workspace");
    Workspace::open(dir, &folder.join("store"), limits, Arc::default()).unwrap()
}

fn tracked_paths(workspace: &Workspace) -> BTreeSet<String> {
    let index = workspace.repo.index().unwrap();
    index.iter().map(|entry| text(&entry.path)).collect()
}

fn assert_left_out_names_the_rest(files: &Path, taken: &BTreeSet<String>, named: &[v1::LeftOut]) {
    for entry in walkdir::WalkDir::new(files) {
        let entry = entry.unwrap();
        let path = entry.path().strip_prefix(files).unwrap();
        let is_taken = taken.contains(path.to_str().unwrap());
        let is_named = named.iter().any(|left| path.starts_with(&left.path));
        assert!(
            entry.file_type().is_dir() || is_taken != is_named,
            "{path:?}"
        );
    }
}

fn add_files(random: &mut StdRng, files: &Path) {
    for _ in 0..25 {
        let path: PathBuf = (0..random.random_range(1..5))
            .map(|_| *NAMES.choose(random).unwrap())
            .collect();
        let full = files.join(path);
        let parent = full.parent().unwrap();
        // A name may already be taken by a file, or by a folder.
        if fs::create_dir_all(parent).is_err() || full.is_dir() {
            continue;
        }
        fs::write(&full, "content").unwrap();
        if random.random_bool(0.3) {
            fs::write(parent.join(".gitignore"), ignore_file(random)).unwrap();
        }
    }
}

fn ignore_file(random: &mut StdRng) -> String {
    let mut content = String::new();
    content += maybe(random, 0.1, "\u{feff}");
    for _ in 0..random.random_range(1..6) {
        let parts: Vec<_> = (0..*[1, 1, 1, 2, 2, 3].choose(random).unwrap())
            .map(|_| *PATTERN_PARTS.choose(random).unwrap())
            .collect();
        content += maybe(random, 0.4, "!");
        content += maybe(random, 0.2, "/");
        content += &parts.join("/");
        content += maybe(random, 0.25, "/");
        content += maybe(random, 0.1, "  ");
        content += maybe(random, 0.1, "\r");
        content += "\n";
    }
    if random.random_bool(0.3) {
        content.pop();
    }
    content
}

fn maybe(random: &mut StdRng, chance: f64, text: &'static str) -> &'static str {
    if random.random_bool(chance) { text } else { "" }
}

fn git(git_dir: &Path, files: &Path, arguments: &[&str]) {
    let status = Command::new("git")
        .args(["-c", "core.excludesFile=/dev/null"])
        .args(arguments)
        .current_dir(files)
        .env("GIT_DIR", git_dir)
        .env("GIT_WORK_TREE", files)
        .env("GIT_CONFIG_GLOBAL", "/dev/null")
        .env("GIT_CONFIG_NOSYSTEM", "1")
        .env_remove("GIT_INDEX_FILE")
        .status()
        .unwrap();
    assert!(status.success(), "git {arguments:?}");
}

fn text(path: &[u8]) -> String {
    String::from_utf8_lossy(path).into_owned()
}
