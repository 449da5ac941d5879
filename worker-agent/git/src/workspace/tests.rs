use std::{
    ffi::OsStr,
    fs,
    os::unix::{ffi::OsStrExt, fs::symlink},
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use git2::{Index, Repository, Signature};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use relay_proto::{
    ids::{CommitId, TreeId},
    v1,
};
use tempfile::TempDir;

use super::{entries, names, survey, *};

/// Two workspaces of one project.
pub(super) fn pair() -> (TempDir, Workspace, Workspace) {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().canonicalize().unwrap();
    let open = |name: &str| {
        Workspace::open(
            root.join(name),
            &root.join("store"),
            v1::Limits {
                file_bytes: 100,
                ..Default::default()
            },
            Arc::default(),
        )
        .unwrap()
    };
    (folder, open("a"), open("b"))
}

impl Workspace {
    pub(super) fn put(&self, path: impl AsRef<Path>, content: &str) {
        let full = self.files().join(path);
        fs::create_dir_all(full.parent().unwrap()).unwrap();
        fs::write(full, content).unwrap();
    }

    pub(super) fn get(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.files().join(path)).unwrap()
    }

    fn copy_from(&mut self, other: &mut Self) {
        let current = self.scan().unwrap().tree;
        let target = other.scan().unwrap().tree;
        let from = other.repo.odb().unwrap();
        let to = Repository::open(self.shared.parent().unwrap()).unwrap();
        for (id, _) in other.own_objects().unwrap() {
            let object = from.read(id).unwrap();
            to.odb()
                .unwrap()
                .write(object.kind(), object.data())
                .unwrap();
        }
        self.restore(current, target).unwrap();
        assert_eq!(self.scan().unwrap().tree, target);
    }
}

#[test]
fn bytes_and_names_round_trip_whatever_the_attributes_say() {
    let (_folder, mut a, mut b) = pair();
    a.put(".gitattributes", "* text eol=lf ident\n");
    // macOS refuses a name that is not UTF-8.
    let name = OsStr::from_bytes(if cfg!(target_os = "linux") {
        b"caf\xe9 [x]*"
    } else {
        b"cafe [x]*"
    });
    a.put(name, "$Id: 1 $\r\n");
    b.copy_from(&mut a);
    assert_eq!(b.get(name), "$Id: 1 $\r\n");
}

#[test]
fn a_file_a_folder_and_a_link_can_take_each_others_place_and_no_link_is_followed() {
    let (folder, mut a, mut b) = pair();
    let outside = folder.path().join("outside");
    fs::create_dir(&outside).unwrap();
    let path = a.files().join("x");
    for shape in ["file", "folder", "link", "folder", "file", "link", "file"] {
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        match shape {
            "file" => a.put("x", "file"),
            "folder" => a.put("x/inner", "inner"),
            _ => symlink(&outside, &path).unwrap(),
        }
        b.copy_from(&mut a);
        let found = fs::symlink_metadata(b.files().join("x")).unwrap();
        assert_eq!(
            [found.is_file(), found.is_dir(), found.is_symlink()],
            ["file", "folder", "link"].map(|is| is == shape)
        );
        assert_eq!(fs::read_dir(&outside).unwrap().count(), 0);
    }
}

#[test]
fn a_restore_destroys_nothing_that_no_tree_holds() {
    let (folder, mut a, mut b) = pair();
    a.put(".gitignore", "build\nlinked\n");
    a.put("grows", "small");
    b.copy_from(&mut a);
    b.put("build/out", "ignored");
    b.put("grows", &"large".repeat(100));
    fs::create_dir(folder.path().join("outside")).unwrap();
    symlink(folder.path().join("outside"), b.files().join("linked")).unwrap();

    a.put(".gitignore", "build\n");
    a.put("grows", "still small");
    a.put("linked/file", "tracked");
    b.copy_from(&mut a);
    assert_eq!(
        (b.get("build/out"), b.get("linked/file")),
        ("ignored".into(), "tracked".into())
    );
    assert!(!folder.path().join("outside/file").exists());
    let displaced: Vec<_> = fs::read_dir(b.dir.join("displaced"))
        .unwrap()
        .flat_map(|entry| fs::read(entry.unwrap().path().join("grows")))
        .collect();
    assert_eq!(displaced, ["large".repeat(100).into_bytes()]);
}

#[test]
fn a_submodules_pointer_is_kept() {
    let (_folder, _, mut b) = pair();
    let target = {
        let mut tree = b.repo.treebuilder(None).unwrap();
        tree.insert("module", git2::Oid::from_bytes(&[7; 20]).unwrap(), 0o160000)
            .unwrap();
        TreeId(tree.write().unwrap())
    };
    let empty = b.scan().unwrap().tree;
    b.restore(empty, target).unwrap();
    assert_eq!(b.scan().unwrap().tree, target);
}

#[test]
fn a_scan_obeys_no_git_setting_of_the_agents_and_keeps_relays_folder_out() {
    let (_folder, mut a, mut b) = pair();
    for workspace in [&a, &b] {
        workspace.put(".gitignore", "!.relay\n");
        workspace.put("work", "kept");
    }
    a.put(".git/info/exclude", "work\n");
    a.put(".relay/HANDOFF.md", "history");
    a.put("sub/GIT~1", "reserved");
    let scan = a.scan().unwrap();
    assert_eq!(scan.tree, b.scan().unwrap().tree);
    assert_eq!(
        scan.left_out,
        [v1::LeftOut {
            path: "sub/GIT~1".into(),
            reason: v1::LeftOutReason::ReservedName.into()
        }]
    );
}

#[test]
fn a_tree_is_not_claimed_for_a_time_before_its_last_change() {
    let (_folder, mut a, _) = pair();
    let before = SystemTime::now() - std::time::Duration::from_secs(1);
    a.put("edited", "after the tests ran");
    let tree = a.scan().unwrap().tree;
    assert_eq!(
        (
            a.tree_at(before).unwrap(),
            a.tree_at(SystemTime::now()).unwrap()
        ),
        (None, Some(tree))
    );
}

#[test]
fn a_folder_that_turns_into_a_link_during_a_scan_leads_nowhere() {
    let (folder, mut a, _) = pair();
    let outside = folder.path().join("outside");
    fs::create_dir(&outside).unwrap();
    for n in 0..20 {
        a.put(format!("real/{n}"), "inside");
        fs::write(outside.join(n.to_string()), "the owner's login").unwrap();
    }
    let files = a.files();
    let leak = git2::Oid::hash_object(git2::ObjectType::Blob, b"the owner's login").unwrap();
    symlink(&outside, files.join("link")).unwrap();
    let done = std::sync::atomic::AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(std::sync::atomic::Ordering::Relaxed) {
                for (from, to) in [("real", "x"), ("x", "real"), ("link", "x"), ("x", "link")] {
                    fs::rename(files.join(from), files.join(to)).unwrap();
                    std::thread::yield_now();
                }
            }
        });
        // A scan may fail while the files move under it.
        (0..300).for_each(|_| drop(a.scan()));
        done.store(true, std::sync::atomic::Ordering::Relaxed);
    });
    assert!(!a.repo.odb().unwrap().exists(leak));
}

#[test]
fn what_is_inside_a_submodule_or_a_nested_repository_is_named_and_a_pipe_holds_nothing_up() {
    let (_folder, _, mut b) = pair();
    let mut tree = b.repo.treebuilder(None).unwrap();
    tree.insert("module", git2::Oid::from_bytes(&[7; 20]).unwrap(), 0o160000)
        .unwrap();
    let target = TreeId(tree.write().unwrap());
    drop(tree);
    let empty = b.scan().unwrap().tree;
    b.restore(empty, target).unwrap();
    b.put("module/edit", "stays behind");
    Repository::init(b.files().join("nested")).unwrap();
    b.put("nested/file", "stays behind");
    nix::unistd::mkfifo(&b.files().join("pipe"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    symlink("pipe", b.files().join(".env")).unwrap();

    let scan = b.scan().unwrap();
    assert_eq!(scan.tree, target);
    assert_eq!(
        scan.left_out
            .iter()
            .map(|left| left.path.as_str())
            .collect::<Vec<_>>(),
        [".env", "nested/", "module/"]
    );
}

#[test]
fn names_that_differ_only_by_case_are_refused_where_the_file_system_folds_it() {
    let (_folder, mut a, mut b) = pair();
    let [one, other] = ["one", "other"].map(|text| a.repo.blob(text.as_bytes()).unwrap());
    let mut index = Index::new().unwrap();
    let stat = a.root().unwrap().dir_metadata().unwrap();
    for (path, id) in [("src/Makefile/a", one), ("src/makefile/b", other)] {
        index
            .add(&entries::index_entry(
                Path::new(path),
                git2::FileMode::Blob,
                id,
                &stat,
            ))
            .unwrap();
    }
    let empty = a.scan().unwrap().tree;
    let target = TreeId(index.write_tree_to(&a.repo).unwrap());
    // Makes any file system answer the probe as one that folds case does.
    let _ = symlink("files", a.dir.join("FILES"));
    let refusal = a.restore(empty, target).unwrap_err().to_string();
    assert!(
        refusal.contains("\"src/Makefile\" and \"src/makefile\""),
        "{refusal}"
    );
    assert_eq!(
        a.scan().unwrap().tree,
        b.scan().unwrap().tree,
        "something was written"
    );
}

#[test]
fn a_lock_left_by_a_kill_or_by_the_agents_git_does_not_falsify_a_scan() {
    let (folder, a, _) = pair();
    let dir = a.dir.clone();
    a.put("work", "new");
    a.put(".git/index.lock", "the agent's");
    fs::write(dir.join("index.lock"), "").unwrap();
    let limits = a.limits;
    drop(a);
    let mut a = Workspace::open(dir, &folder.path().join("store"), limits, Arc::default()).unwrap();
    let tree = a.scan().unwrap().tree;
    assert!(a.repo.find_tree(tree.0).unwrap().get_name("work").is_some());
    assert_eq!(a.get(".git/index.lock"), "the agent's");
}

#[test]
fn a_file_that_keeps_changing_leaves_one_copy_in_the_store() {
    let (folder, mut a, _) = pair();
    let store = relay_packs::open_store(&folder.path().join("store")).unwrap();
    let who = Signature::now("a", "a@relay.test").unwrap();
    let empty = store
        .find_tree(store.treebuilder(None).unwrap().write().unwrap())
        .unwrap();
    let base = CommitId(store.commit(None, &who, &who, "base", &empty, &[]).unwrap());
    a.limits = v1::Limits {
        checkpoint_bytes: 100,
        checkpoint_entries: 9,
        checkpoint_depth: 9,
        ..a.limits
    };
    for version in [1, 22, 333, 1] {
        a.put("deep/log", &version.to_string());
        let scan = a.scan().unwrap();
        a.sweep(base, scan.tree).unwrap();
        let author = v1::GitIdentity::stand_in("a");
        let made = a.commit(&scan, base, &author, "(live)".into(), String::new());
        assert!(made.unwrap().pack.is_some());
    }
    let objects = walkdir::WalkDir::new(a.repo.path().join("objects"))
        .into_iter()
        .flatten();
    assert_eq!(
        objects
            .filter(|entry| entry.file_name().len() == 38)
            .count(),
        4,
        "a blob, two trees and a commit"
    );
}

/// Few names, so that files, folders and links often take each other's place.
pub(super) fn change_at_random(files: &Path, random: &mut StdRng, last_name: &str) {
    let names = ["a", "a", "a.b", "a b", "b", "b", "build", last_name];
    let path: PathBuf = (0..random.random_range(1..4))
        .map(|_| *names.choose(random).unwrap())
        .collect();
    let full = files.join(&path);
    let folder = full.parent().unwrap();
    let _ = fs::create_dir_all(folder);
    let _ = match random.random_range(0..14) {
        0 => fs::remove_file(&full).or_else(|_| fs::remove_dir_all(&full)),
        1 => symlink("missing", &full),
        2 => fs::create_dir(&full),
        3 => fs::write(folder.join(".gitignore"), names.choose(random).unwrap()),
        4 => fs::create_dir(folder.join(".git")),
        5 => fs::set_permissions(&full, std::os::unix::fs::PermissionsExt::from_mode(0o755)),
        6 => fs::rename(&full, folder.join(names.choose(random).unwrap())),
        7 => fs::write(&full, ""),
        _ => fs::write(&full, random.random_range(10..100).to_string()),
    };
}

#[test]
fn a_narrowed_scan_finds_what_a_whole_one_does() {
    let mut narrowed = 0;
    for seed in 0..30 {
        let (_folder, mut a, _) = pair();
        let mut random = StdRng::seed_from_u64(seed);
        for step in 0..60 {
            change_at_random(
                &a.files(),
                &mut random,
                if seed % 5 == 0 { "[b]" } else { "é" },
            );
            let rules = names::NameRules::from_config(&a.repo.config().unwrap());
            let survey = survey::Surveyor::new(&a.files(), &a.dir.join("index"), rules)
                .everywhere(&a.repo.index().unwrap(), None);
            let paths = survey.limit();
            narrowed += usize::from(paths.is_some());
            assert_eq!(
                a.differences_within(paths).unwrap(),
                a.differences_within(None).unwrap(),
                "seed {seed}, step {step}"
            );
            if random.random_bool(0.7) {
                a.scan().unwrap();
            }
            if step % 3 == 0 {
                a.flush().unwrap();
            }
        }
    }
    assert!(narrowed > 1200, "only {narrowed} scans were narrowed");
}

#[test]
fn an_object_that_a_power_cut_left_empty_is_written_again() {
    let (folder, mut a, _) = pair();
    a.put("file", "content");
    let tree = a.scan().unwrap().tree;
    for (_, path) in a.own_objects().unwrap() {
        fs::remove_file(&path)
            .and_then(|()| fs::write(&path, ""))
            .unwrap();
    }
    let dir = a.dir.clone();
    let limits = a.limits;
    drop(a);
    let mut a = Workspace::open(dir, &folder.path().join("store"), limits, Arc::default()).unwrap();
    assert_eq!(a.scan().unwrap().tree, tree);
    let blob = a
        .repo
        .find_tree(tree.0)
        .unwrap()
        .get_name("file")
        .unwrap()
        .id();
    assert_eq!(a.repo.find_blob(blob).unwrap().content(), b"content");
}

#[test]
fn files_that_several_threads_write_all_arrive() {
    let (_folder, mut a, mut b) = pair();
    (0..2500).for_each(|number| {
        a.put(
            format!("{}/{number}", number % 7),
            &(number % 10).to_string(),
        )
    });
    b.copy_from(&mut a);
    assert_eq!(b.get("0/2499"), "9");
}
