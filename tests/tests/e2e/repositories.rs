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

/// Writes a history that Git accepts and libgit2 does not, with an ordinary commit on top.
const OLD_HISTORY: &str = r#"
git init -q -b main repo; cd repo; git config uploadpack.allowFilter true
write() { git hash-object -w --literally --stdin -t "$1"; }
raw() { python3 -c 'import sys; sys.stdout.buffer.write(bytes.fromhex(sys.argv[1]))' "$1"; }
blob=$(echo old | write blob)
inner=$({ printf '100664 old.txt\0'; raw "$blob"; } | write tree)
entries() { printf '100644 README.md\0'; raw "$blob"; printf '040000 lib\0'; raw "$inner"; }
tree=$(entries | write tree)
parent=
for who in 'Nobody 1 +0000' 'A <a@relay.test>' 'B <b@relay.test> 2 +051800' ' <> 3 +0000'; do
  commit=$(printf "tree $tree\n${parent}author $who\ncommitter $who\n\nOld \351\n" | write commit)
  parent="parent $commit\n"
done
git reset -q --hard "$commit"
git -c user.name=a -c user.email=a@relay.test commit -q --allow-empty -m New
"#;

#[test]
fn every_kind_of_clone_that_git_accepts_works_in_both_directions() {
    let team = Team::new(&[]);
    let alex = team.admin();
    alex.sh(&team.root, OLD_HISTORY);
    team.import(&alex, "");
    let alex = alex.online();
    let kinds = [
        ("--ref-format=reftable", "true"),
        ("--filter=blob:none", "git config core.untrackedCache true"),
        (
            "--depth=1",
            "git update-index --index-version 4 --split-index",
        ),
        ("--sparse", "git sparse-checkout set --sparse-index lib"),
        (
            "--shared",
            "git config core.repositoryFormatVersion 1; git config extensions.preciousObjects true",
        ),
    ];
    for (round, (kind, tweak)) in kinds.into_iter().enumerate() {
        // A shallow clone has to reach back to a commit that the coordinator has.
        alex.ctl_in(&team.repo(), &["project", "sync"]).ok();
        let checkout = alex.clone_of(&team.repo(), &[kind]);
        let run = |arguments: &[&str]| {
            let ran = alex.ctl_in(&checkout, &[arguments, &["--json"]].concat());
            assert_eq!(ran.code, Some(0), "{kind} {arguments:?}: {}", ran.stderr);
            serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()
        };
        alex.sh(&checkout, &format!("{tweak}; git switch -qc work-{round}"));
        alex.sh(
            &checkout,
            "echo mine >> lib/old.txt; git commit -qam Mine; touch draft",
        );
        let work = "echo agent >> lib/old.txt && git commit -qam Agent";
        alex.model.add([Step::shell(work), Step::done()]);
        let started = run(&["start", PROJECT, "Work.", "--from", "."]);
        let id = started["conversation"].as_str().unwrap();
        alex.wait(id, "completed");

        run(&["pull", id]);
        run(&["pull", id, "--apply"]);
        assert_eq!(
            read(checkout.join("lib/old.txt")),
            "old\nmine\nagent\n",
            "{kind}"
        );
        write(checkout.join("draft"), "by hand\n");
        run(&["push", id]);
        team.commit(&[("README.md", &format!("{round}\n"))]);
        run(&["rebase", id]);
        let branch = format!("work-{round}");
        run(&["publish", id, "--no-pr", "--branch", &branch]);
        let ask = |arguments: &[&str]| git(&team.repo(), arguments);
        assert_eq!(
            ask(&["diff", "--name-only", "main", &branch]),
            "draft\nlib/old.txt\n",
            "{kind}"
        );
        assert_has(
            &ask(&["log", "--format=%s", &format!("main..{branch}")]),
            &["Agent\nMine\n"],
        );
        alex.sh(
            &checkout,
            "git status; git rev-list --objects --missing=allow-promisor --all",
        );
        fs::remove_dir_all(checkout).unwrap();
    }
}
