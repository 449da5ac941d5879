//! Repositories and checkouts that are not plain.

use std::fs;

use relay_tests::*;
use serde_json::json;

#[test]
fn sparse_linked_partial_locked_and_conflicted_checkouts_import_whole_or_are_refused() {
    let team = Team::new(&[]);
    let alex = team.admin();
    let repo = team.repo();
    team.commit(&[("a/one", "old"), ("b/two", "2")]);
    team.commit(&[("a/one", "1")]);
    git(&repo, &["config", "uploadpack.allowFilter", "true"]);
    let url = format!("file://{}", repo.display());
    git(
        &team.root,
        &["clone", "-q", "--filter=blob:none", &url, "partial"],
    );
    git(&team.root, &["clone", "-q", "--sparse", &url, "sparse"]);
    git(
        &team.root.join("sparse"),
        &["sparse-checkout", "set", "--sparse-index", "a"],
    );
    git(&repo, &["worktree", "add", "-q", "--detach", "../linked"]);
    git(&team.root, &["clone", "-q", &url, "merging"]);
    let merging = team.root.join("merging");
    git(&merging, &["switch", "-qc", "other", "HEAD~"]);
    fs::write(merging.join("a/one"), "other").unwrap();
    git(&merging, &["commit", "-qam", "Other"]);
    git(&merging, &["switch", "-q", "main"]);
    let mut merge = std::process::Command::new("git");
    assert_eq!(
        Ran::of(
            merge
                .args([
                    "-c",
                    "user.name=a",
                    "-c",
                    "user.email=a@relay.test",
                    "merge",
                    "other"
                ])
                .current_dir(&merging),
            b""
        )
        .code,
        Some(1)
    );
    fs::write(repo.join(".git/index.lock"), "someone's").unwrap();

    let create = |name: &str| {
        alex.ctl(&[
            "project",
            "create",
            name,
            "--from",
            team.root.join(name).to_str().unwrap(),
        ])
    };
    let objects = || git(&team.root.join("partial"), &["count-objects", "-v"]);
    let before = objects();
    create("partial").refused(&["partial clone", "without --filter"]);
    assert_eq!(objects(), before, "it fetched");
    assert_has(
        &create("merging").stderr,
        &["in the middle of a merge or rebase"],
    );
    for name in ["sparse", "linked", "repo"] {
        create(name).ok();
    }
    assert_eq!(
        team.sql("SELECT base_tree FROM projects").unwrap(),
        [git(&repo, &["rev-parse", "HEAD^{tree}"]).trim(); 4]
    );
    assert_eq!(
        fs::read_to_string(repo.join(".git/index.lock")).unwrap(),
        "someone's"
    );
}

#[test]
fn lfs_pointers_submodules_and_line_ends_survive_whatever_either_machine_says() {
    let team = Team::new(&["--max-file", "100KB"]);
    let alex = team.admin();
    let pointer = format!(
        "version https://git-lfs.github.com/spec/v1\noid sha256:{}\nsize 9\n",
        "0".repeat(64)
    );
    team.commit(&[
        ("untouched.bin", &pointer),
        ("small.bin", &pointer),
        ("large.bin", &pointer),
        ("dos.txt", "a\r\n"),
        ("unix.txt", "a\n"),
        (".gitmodules", ""),
    ]);
    fs::write(
        team.repo().join(".gitattributes"),
        "*.bin filter=lfs -text\n",
    )
    .unwrap();
    git(&team.repo(), &["add", ".gitattributes"]);
    git(
        &team.repo(),
        &[
            "update-index",
            "--add",
            "--cacheinfo",
            &format!("160000,{},module", "7".repeat(40)),
        ],
    );
    git(&team.repo(), &["commit", "-qm", "Add a submodule"]);
    let imported = alex.ctl(&[
        "project",
        "create",
        PROJECT,
        "--from",
        team.repo().to_str().unwrap(),
    ]);
    assert_has(
        &imported.stderr,
        &[
            "Submodules are imported as pointers",
            "LFS files are imported as pointers",
        ],
    );
    let sam = team.member(&alex, "sam");
    for (person, autocrlf) in [(&alex, "input"), (&sam, "true")] {
        let filter = "[filter \"lfs\"]\nclean = false\nsmudge = false\nrequired = true";
        fs::write(
            person.home.join(".gitconfig"),
            format!("[core]\nautocrlf = {autocrlf}\neol = crlf\n{filter}"),
        )
        .unwrap();
    }
    let sam = sam.online();
    let alex = alex.online();

    let edit = "echo content > small.bin; seq 99000 > large.bin; touch module/edit; printf \
                'b\\r\\n' >> dos.txt; echo b >> unix.txt; printf x > \"$(printf 'caf\\351')\" || \
                true";
    let id = alex.start("Work.", [Step::shell(edit), Step::limit()]);
    let first = alex.wait(&id, "checkpointed")["checkpoint"].clone();
    assert_eq!(
        first["left_out"],
        json!([{"path": "large.bin", "reason": "too_large"}, {"path": "module/", "reason": "nested_repository"}])
    );
    alex.hand_over(&id, &sam, [Step::done()]);
    assert_eq!(
        sam.wait(&id, "completed")["checkpoint"]["tree"],
        first["tree"]
    );
    assert_eq!(
        [
            "untouched.bin",
            "large.bin",
            "small.bin",
            "dos.txt",
            "unix.txt"
        ]
        .map(|path| fs::read_to_string(sam.workspace(&id).join(path)).unwrap()),
        [&pointer, &pointer, "content\n", "a\r\nb\r\n", "a\nb\n"]
    );
    assert_has(
        &git(&sam.home.join("clone"), &["ls-tree", &sam.pull(&id, &[])]),
        &[&format!("160000 commit {}\tmodule", "7".repeat(40))],
    );
}

#[test]
fn a_hostile_pack_is_refused_by_the_coordinator_and_again_by_the_worker() {
    let (team, alex) = Team::with_project(&[], "");
    let mut sam = team.member(&alex, "sam").with_worker();
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    let mut puppet = Puppet::take_lease(&team, &alex);
    let repo = git2::Repository::open(team.repo()).unwrap();
    let odb = repo.odb().unwrap();
    let hook = repo.blob(b"#!/bin/sh").unwrap();
    let tree = odb
        .write(
            git2::ObjectType::Tree,
            &[b"100755 ..\0", hook.as_bytes()].concat(),
        )
        .unwrap();
    let text = format!(
        "tree {tree}\nparent {}\nauthor a <a> 0 +0000\ncommitter a <a> 0 +0000\n\nx",
        puppet.order.base_commit
    );
    let commit = odb
        .write(git2::ObjectType::Commit, text.as_bytes())
        .unwrap();
    let mut builder = repo.packbuilder().unwrap();
    let mut pack = tempfile::tempfile().unwrap();
    [commit, tree, hook]
        .into_iter()
        .for_each(|object| builder.insert_object(object, None).unwrap());
    builder
        .foreach(|bytes| std::io::Write::write_all(&mut pack, bytes).is_ok())
        .unwrap();
    let upload = || {
        block_on(relay_client::packs::upload(
            alex.worker_channel(),
            &pack,
            |_| {},
        ))
        .unwrap()
    };

    let snapshot = relay_proto::v1::Snapshot {
        commit: commit.to_string(),
        pack_id: upload(),
        ..Default::default()
    };
    let request = relay_proto::v1::SaveSnapshotRequest {
        fence: puppet.order.fence.clone(),
        snapshot: Some(snapshot),
        ..Default::default()
    };
    assert_eq!(
        reply(puppet.client.save_snapshot(request)),
        Err(relay_proto::v1::ErrorReason::BadPack)
    );
    assert_eq!(
        (
            alex.show(&id)["checkpoint"].clone(),
            team.sql("SELECT '' FROM packs").unwrap().len()
        ),
        (json!(null), 1)
    );

    // As a coordinator that had been tampered with would serve it.
    puppet.release(0).unwrap();
    let staged = upload();
    let base = &puppet.order.base_commit;
    team.sql(&format!(
        "UPDATE packs SET project = (SELECT id FROM projects), commit = '{commit}', parent = \
         '{base}', discard_at = NULL WHERE id = '{staged}'"
    ))
    .unwrap();
    team.sql(&format!("UPDATE checkpoints SET commit = '{commit}'"))
        .unwrap();
    team.sql(&format!(
        "UPDATE conversations SET head_commit = '{commit}'"
    ))
    .unwrap();
    sam.start_daemon();
    sam.ctl(&["takeover", &id]).ok();
    let shown = sam.wait(&id, "checkpointed");
    assert_eq!(
        json!([shown["reason"], sam.model.count()]),
        json!(["start_failed", 0])
    );
    assert_has(
        shown["detail"].as_str().unwrap(),
        &["\"..\" has a name that is reserved"],
    );
}
