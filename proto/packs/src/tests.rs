use std::{fs::File, io::Write};

use git2::{ObjectType, Oid, Repository, Signature};
use relay_proto::ids::CommitId;
use tempfile::TempDir;

use super::*;

pub struct Store {
    pub repo: Repository,
    _folder: TempDir,
}

impl Store {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            repo: open_store(&folder.path().join("store")).unwrap(),
            _folder: folder,
        }
    }

    /// Written raw, because libgit2 will not build a hostile tree.
    pub fn tree(&self, entries: &[(&str, &str, Oid)]) -> Oid {
        let row = |(mode, name, id): &(&str, &str, Oid)| {
            [format!("{mode} {name}\0").as_bytes(), id.as_bytes()].concat()
        };
        self.repo
            .odb()
            .unwrap()
            .write(
                ObjectType::Tree,
                &entries.iter().flat_map(row).collect::<Vec<_>>(),
            )
            .unwrap()
    }

    fn file(&self, name: &str, content: &str) -> Oid {
        self.tree(&[("100644", name, self.repo.blob(content.as_bytes()).unwrap())])
    }

    pub fn commit(&self, tree: Oid, parent: Option<CommitId>) -> CommitId {
        let who = Signature::new("test", "test@relay.test", &git2::Time::new(0, 0)).unwrap();
        let parent = parent.map(|parent| self.repo.find_commit(parent.0).unwrap());
        let tree = self.repo.find_tree(tree).unwrap();
        CommitId(
            self.repo
                .commit(
                    None,
                    &who,
                    &who,
                    "test",
                    &tree,
                    &parent.iter().collect::<Vec<_>>(),
                )
                .unwrap(),
        )
    }

    fn pack(&self, fill: impl FnOnce(&mut git2::PackBuilder) -> Result<(), git2::Error>) -> File {
        let mut builder = self.repo.packbuilder().unwrap();
        let mut bytes = git2::Buf::new();
        fill(&mut builder).unwrap();
        builder.write_buf(&mut bytes).unwrap();
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&bytes).unwrap();
        file
    }

    pub fn refusal(
        &self,
        pack: File,
        commit: CommitId,
        parent: Option<CommitId>,
        bounds: Bounds,
    ) -> String {
        Quarantine::verify(
            &self.repo,
            pack,
            commit,
            parent.map_or(Shape::History(None), Shape::Checkpoint),
            bounds,
        )
        .err()
        .expect("a refusal")
        .to_string()
    }
}

#[test]
fn a_chain_of_packs_rebuilds_a_commit_and_moves_only_the_change() {
    let sender = Store::new();
    let receiver = Store::new();
    let same = sender.file("same", "unchanged");
    let first = sender.commit(sender.tree(&[("40000", "a", same)]), None);
    let second = sender.commit(
        sender.tree(&[
            ("40000", "a", same),
            ("40000", "b", sender.file("new", "added")),
        ]),
        Some(first),
    );

    let import = sender.pack(|pack| pack.insert_commit(first.0));
    Quarantine::verify(
        &receiver.repo,
        import,
        first,
        Shape::History(None),
        Bounds::LOOSE,
    )
    .unwrap()
    .admit()
    .unwrap();
    let pack = build(&sender.repo, second, Bounds::LOOSE).unwrap();
    let verified = Quarantine::verify(
        &receiver.repo,
        pack,
        second,
        Shape::Checkpoint(first),
        Bounds::LOOSE,
    )
    .unwrap();
    assert!(
        receiver.repo.find_commit(second.0).is_err(),
        "visible before it was admitted"
    );
    assert!(
        !Repository::open(verified.objects().parent().unwrap())
            .unwrap()
            .odb()
            .unwrap()
            .exists(same)
    );
    verified.admit().unwrap();
    assert_eq!(
        receiver
            .repo
            .revparse_single(&format!("{second}:b/new"))
            .unwrap()
            .as_blob()
            .unwrap()
            .content(),
        b"added"
    );
}

#[test]
fn an_object_that_the_receiver_happens_to_have_does_not_complete_a_pack() {
    let store = Store::new();
    let first = store.commit(store.file("a", "one"), None);
    let tree = store.file("a", "two");
    let second = store.commit(tree, Some(first));
    let pack = store.pack(|pack| {
        pack.insert_object(second.0, None)
            .and_then(|()| pack.insert_object(tree, None))
    });
    assert_eq!(
        store.refusal(pack, second, Some(first), Bounds::LOOSE),
        "the path \"a\" is missing from the pack"
    );
}

#[test]
fn a_wrong_parent_a_cut_history_and_a_cut_pack_are_refused() {
    let store = Store::new();
    let first = store.commit(store.file("a", "one"), None);
    let second = store.commit(store.file("a", "two"), Some(first));
    let pack = || store.pack(|pack| pack.insert_commit(second.0));
    assert!(
        store
            .refusal(pack(), second, Some(second), Bounds::LOOSE)
            .contains("one parent is not")
    );
    assert!(
        store
            .refusal(pack(), second, None, Bounds::LOOSE)
            .contains("incomplete history")
    );
    let cut = pack();
    cut.set_len(40).unwrap();
    assert!(
        store
            .refusal(cut, second, Some(first), Bounds::LOOSE)
            .contains("cannot be indexed")
    );
}

#[test]
fn names_that_reach_git_or_relay_are_refused() {
    let store = Store::new();
    for name in [
        ".git",
        ".GIT",
        ".git.",
        ".git ",
        ".g\u{200c}it",
        "GIT~1",
        ".git:stream",
        "..",
        ".",
        ".relay",
        ".Relay",
        "a/b",
    ] {
        let commit = store.commit(store.file(name, "x"), None);
        let refusal = store.refusal(
            store.pack(|pack| pack.insert_commit(commit.0)),
            commit,
            None,
            Bounds::LOOSE,
        );
        assert!(refusal.contains("reserved"), "{name:?}: {refusal}");
    }
    assert!(!is_reserved(b".gitignore", 0) && !is_reserved(b".relay", 1));
}

#[test]
fn a_name_that_linux_cannot_write_is_refused() {
    let store = Store::new();
    let first = store.commit(store.file(&"a".repeat(255), "x"), None);
    let commit = store.commit(store.file(&"é".repeat(128), "x"), Some(first));
    let pack = store.pack(|pack| pack.insert_commit(commit.0));
    let refusal = store.refusal(pack, commit, Some(first), Bounds::LOOSE);
    assert!(refusal.contains("over 255 bytes"), "{refusal}");
}

#[test]
fn a_link_and_a_folder_of_one_name_are_refused() {
    let store = Store::new();
    let tree = store.tree(&[
        ("120000", "a", store.repo.blob(b"/etc").unwrap()),
        ("40000", "a", store.file("passwd", "x")),
    ]);
    let raw = format!("tree {tree}\nauthor a <a> 0 +0000\ncommitter a <a> 0 +0000\n\ntest");
    let commit = store
        .repo
        .odb()
        .unwrap()
        .write(ObjectType::Commit, raw.as_bytes())
        .unwrap();
    let pack = store.pack(|pack| {
        let objects = store.repo.odb()?;
        objects.foreach(|id| pack.insert_object(*id, None).is_ok())
    });
    let refusal = store.refusal(pack, CommitId(commit), None, Bounds::LOOSE);
    assert!(refusal.contains("duplicate"), "{refusal}");
}

#[test]
fn each_bound_is_named() {
    let store = Store::new();
    let commit = store.commit(
        store.tree(&[("40000", "a", store.file("b", "12345"))]),
        None,
    );
    for (bounds, setting) in [
        (
            Bounds {
                bytes: 4,
                ..Bounds::LOOSE
            },
            "4 bytes",
        ),
        (
            Bounds {
                entries: 1,
                ..Bounds::LOOSE
            },
            "1 entries",
        ),
        (
            Bounds {
                depth: 1,
                ..Bounds::LOOSE
            },
            "1 levels",
        ),
    ] {
        assert!(
            store
                .refusal(
                    store.pack(|pack| pack.insert_commit(commit.0)),
                    commit,
                    None,
                    bounds
                )
                .contains(setting)
        );
    }
}

#[test]
fn a_pack_that_expands_past_the_bound_is_refused_before_it_is_indexed() {
    let store = Store::new();
    let first = store.commit(store.file("a", "one"), None);
    let second = store.commit(store.file("a", "two"), Some(first));
    let bounds = Bounds {
        bytes: 100_000,
        entries: 10,
        ..Bounds::LOOSE
    };
    // Each is within the bound, and all but one are stored as small deltas. No tree names them.
    let text: String = (0..10_000).map(|n| format!("{n}\n")).collect();
    let hidden: Vec<_> = (0..20)
        .map(|n| store.repo.blob(format!("{text}{n}").as_bytes()).unwrap())
        .collect();
    let pack = store.pack(|pack| {
        pack.insert_commit(second.0)?;
        hidden
            .iter()
            .try_for_each(|id| pack.insert_object(*id, None))
    });
    assert!(pack.metadata().unwrap().len() < 30_000);
    assert!(
        store
            .refusal(pack, second, Some(first), bounds)
            .contains("100000 bytes")
    );
}

#[test]
fn a_tree_that_repeats_itself_a_billion_times_is_refused() {
    let store = Store::new();
    let mut tree = store.file("f", "x");
    for _ in 0..30 {
        tree = store.tree(&[("40000", "a", tree), ("40000", "b", tree)]);
    }
    let commit = store.commit(tree, None);
    let pack = store.pack(|pack| {
        store
            .repo
            .odb()?
            .foreach(|id| pack.insert_object(*id, None).is_ok())
    });
    assert!(
        store
            .refusal(
                pack,
                commit,
                None,
                Bounds {
                    entries: 1000,
                    ..Bounds::LOOSE
                }
            )
            .contains("1000 entries")
    );
}

#[test]
fn a_stowaway_object_is_refused() {
    let store = Store::new();
    let first = store.commit(store.file("a", "one"), None);
    let [second, stowaway] =
        ["two", "other"].map(|text| store.commit(store.file("a", text), Some(first)));
    let pack = store.pack(|pack| {
        pack.insert_commit(second.0)
            .and_then(|()| pack.insert_object(stowaway.0, None))
    });
    assert!(
        store
            .refusal(pack, second, Some(first), Bounds::LOOSE)
            .contains("does not use")
    );
}

#[test]
fn a_file_that_is_missing_from_a_history_with_a_revert_is_noticed() {
    let store = Store::new();
    let [missing, one, two] =
        ["missing", "one", "two"].map(|text| store.repo.blob(text.as_bytes()).unwrap());
    let [a, b] = [one, two]
        .map(|blob| store.tree(&[("100644", "gone", missing), ("100644", "other", blob)]));
    let last = store.tree(&[("100644", "other", one)]);
    let root = store.commit(store.file("other", "root"), None);
    let tip = [a, b, a, last]
        .into_iter()
        .fold(root, |parent, tree| store.commit(tree, Some(parent)));
    for (known, fault) in [
        (None, format!("{missing} is missing")),
        (Some(root), "\"gone\" is missing".to_owned()),
    ] {
        let pack = store.pack(|pack| {
            let objects = store.repo.odb()?;
            objects.foreach(|id| *id == missing || pack.insert_object(*id, None).is_ok())
        });
        let verified =
            Quarantine::verify(&store.repo, pack, tip, Shape::History(known), Bounds::LOOSE);
        assert!(verified.err().unwrap().to_string().contains(&fault));
    }
}

#[test]
fn a_history_moves_only_what_the_known_commit_lacks_and_may_lean_on_nothing_else() {
    let sender = Store::new();
    let receiver = Store::new();
    let root = sender.commit(sender.file("a", "root"), None);
    let [known, branch] =
        ["known", "branch"].map(|text| sender.commit(sender.file("a", text), Some(root)));
    let tip = sender.commit(sender.file("a", "tip"), Some(branch));
    let receive = |commit, built_on, claimed| {
        let pack = build_history(&sender.repo, commit, built_on).unwrap();
        Quarantine::verify(
            &receiver.repo,
            pack,
            commit,
            Shape::History(claimed),
            Bounds::LOOSE,
        )
        .map(|pack| pack.admit().unwrap())
    };
    receive(known, None, None).unwrap();
    receive(root, Some(known), Some(known)).unwrap();
    receive(branch, Some(known), Some(known)).unwrap();
    assert!(
        receive(tip, Some(branch), Some(known))
            .unwrap_err()
            .to_string()
            .contains("incomplete history")
    );
    receive(tip, Some(known), Some(known)).unwrap();
}

#[test]
fn a_checkpoint_that_names_what_it_does_not_hold_is_refused() {
    let store = Store::new();
    let first = store.commit(store.file("a", "one"), None);
    let elsewhere = store.commit(store.file("a", "private"), None);
    let private_tree = store.file("a", "private");
    let tree = store.repo.find_tree(store.file("a", "two")).unwrap();
    let true_state = format!("Relay-Base: {first}\nRelay-Head: {first}\n");
    for (trailers, fault) in [
        (
            format!("Relay-Base: {first}\nRelay-Head: {elsewhere}\n"),
            "a head",
        ),
        (
            format!("Relay-Base: {elsewhere}\nRelay-Head: {first}\n"),
            "a base",
        ),
        (
            format!("{true_state}Relay-Staged: {private_tree}\n"),
            "an index",
        ),
        (
            format!("{true_state}Relay-Branch: ../../config\n"),
            "a branch",
        ),
        (format!("{true_state}Relay-Folder: ../..\n"), "a folder"),
    ] {
        let who = Signature::now("test", "test@relay.test").unwrap();
        let parent = store.repo.find_commit(first.0).unwrap();
        let message = format!("Relay checkpoint\n\n{trailers}");
        let made = store
            .repo
            .commit(None, &who, &who, &message, &tree, &[&parent]);
        let commit = CommitId(made.unwrap());
        let pack = build(&store.repo, commit, Bounds::LOOSE).unwrap();
        let refusal = store.refusal(pack, commit, Some(first), Bounds::LOOSE);
        assert!(refusal.contains(fault), "{trailers}: {refusal}");
    }
}
