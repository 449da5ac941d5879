//! Work that `git status` does not show, or that only looks ignored, is never lost.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use relay_tests::*;
use serde_json::{Value, json};

const SETTINGS: &str = "database = shared\na = 1\nb = 2\nc = 3\nd = 4\n";
/// As long as `SETTINGS`, so that a file's size does not give the edit away.
const EDITED: &str = "database = laptop\na = 1\nb = 2\nc = 3\nd = 4\n";
const ADDED: &str = "timeout = 30\n";
const FILES: [&str; 2] = ["conf/changed.ini", "conf/deleted.ini"];

/// A way to keep an edit out of `git status`.
#[derive(Clone, Copy, Debug)]
enum Hiding {
    SkipWorktree,
    AssumeUnchanged,
    IgnoreStat,
    SparseCheckout,
    SparseIndex,
    StaleMonitor,
    SameTimes,
    CleanFilter,
}

impl Hiding {
    fn edit(self, checkout: &Path) {
        let run = |arguments: &[&str]| git(checkout, arguments);
        let on_files = |arguments: &[&str]| run(&[arguments, &FILES[..]].concat());
        let set_times = || {
            for path in FILES {
                let file = fs::File::open(checkout.join(path)).unwrap();
                let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
                file.set_modified(long_ago).unwrap();
            }
        };
        match self {
            Self::SkipWorktree => on_files(&["update-index", "--skip-worktree"]),
            Self::AssumeUnchanged => on_files(&["update-index", "--assume-unchanged"]),
            Self::IgnoreStat => {
                run(&["config", "core.ignoreStat", "true"]);
                on_files(&["rm", "-q", "--cached"]);
                on_files(&["add"])
            }
            Self::SparseCheckout | Self::SparseIndex => {
                let index = match self {
                    Self::SparseIndex => "--sparse-index",
                    _ => "--no-sparse-index",
                };
                run(&["sparse-checkout", "set", index, "elsewhere"]);
                run(&["config", "sparse.expectFilesOutsideOfPatterns", "true"])
            }
            Self::StaleMonitor => {
                let hook = checkout.join(".git/monitor");
                write(&hook, "#!/bin/sh\nprintf 'token\\0'\n");
                fs::set_permissions(&hook, fs::Permissions::from_mode(0o755)).unwrap();
                set_times();
                run(&["config", "core.fsmonitor", hook.to_str().unwrap()]);
                run(&["status"]);
                run(&["status"])
            }
            Self::SameTimes => {
                run(&["config", "core.checkStat", "minimal"]);
                run(&["config", "core.trustctime", "false"]);
                set_times();
                run(&["status"])
            }
            Self::CleanFilter => {
                write(checkout.join(".git/info/attributes"), "*.ini filter=own\n");
                run(&["config", "filter.own.clean", "sed s/laptop/shared/"])
            }
        };
        for path in FILES {
            write(checkout.join(path), EDITED);
        }
        if matches!(self, Self::SameTimes) {
            set_times();
        }
        assert_eq!(run(&["status", "--porcelain"]), "", "{self:?}");
    }
}

/// A completed conversation that has added to one of `FILES`, and deleted the other.
fn conversation_that_changes_the_files() -> (Team, Person, String) {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[
        (FILES[0], SETTINGS),
        (FILES[1], SETTINGS),
        ("elsewhere/file", ""),
    ]);
    team.import(&alex, "");
    let alex = alex.online();
    let change = format!("printf '{ADDED}' >> {}; rm {}", FILES[0], FILES[1]);
    let id = alex.start("Work.", [Step::shell(&change), Step::done()]);
    alex.wait(&id, "completed");
    (team, alex, id)
}

#[test]
fn a_merge_loses_no_edit_however_it_is_hidden() {
    let (team, alex, id) = conversation_that_changes_the_files();
    let mut lost = Vec::new();
    for hiding in [
        Hiding::SkipWorktree,
        Hiding::AssumeUnchanged,
        Hiding::IgnoreStat,
        Hiding::SparseCheckout,
        Hiding::SparseIndex,
        Hiding::StaleMonitor,
        Hiding::SameTimes,
        Hiding::CleanFilter,
    ] {
        let name = format!("{hiding:?}");
        let checkout = alex.home.join(&name);
        fs::rename(alex.clone_of(&team.repo(), &[]), &checkout).unwrap();
        hiding.edit(&checkout);
        let index = fs::read(checkout.join(".git/index")).unwrap();

        let pulled = alex.ctl(&["pull", &id, "--into", &name, "--apply", "--json"]);
        let report: Value = serde_json::from_str(&pulled.stdout)
            .unwrap_or_else(|_| panic!("{hiding:?}: {}", pulled.stderr));
        let backup = report["backup"].as_str().unwrap();
        let backed_up = FILES.map(|path| git(&checkout, &["show", &format!("{backup}:{path}")]));
        let on_disk = FILES.map(|path| fs::read_to_string(checkout.join(path)).ok());
        let expected = match hiding {
            // The filter takes the edit out of what Git merges, so only the backup has it.
            Hiding::CleanFilter => [Some(format!("{SETTINGS}{ADDED}")), None],
            _ => [Some(format!("{EDITED}{ADDED}")), Some(EDITED.to_owned())],
        };
        if backed_up != [EDITED; 2] || on_disk != expected {
            lost.push((hiding, backed_up, on_disk));
        }
        assert_eq!(fs::read(checkout.join(".git/index")).unwrap(), index);
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn a_hidden_edit_stays_behind_by_name_and_undoes_nothing_of_the_conversation() {
    let (team, alex, id) = conversation_that_changes_the_files();
    let checkout = alex.clone_of(&team.repo(), &[]);
    git(&checkout, &["update-index", "--skip-worktree", FILES[0]]);
    write(checkout.join(FILES[0]), EDITED);
    let imported = alex.ctl(&["project", "create", "other", "--from", "checkout"]);
    assert_has(&imported.stderr, &["uncommitted changes were not imported"]);

    alex.ctl(&["pull", &id, "--into", "checkout", "--apply"])
        .ok();
    write(checkout.join("hand.txt"), "by hand\n");
    let pushed = alex.ask(&["push", &id, "--from", "checkout"]);
    assert_eq!(
        pushed["checkpoint"]["left_out"],
        json!([{"path": FILES[0], "reason": "ignored"}])
    );
    assert_eq!(alex.file(&id, FILES[0], &[]), format!("{SETTINGS}{ADDED}"));

    alex.use_codex(&checkout, "Look.", [Step::done()]);
    let dry_run = [
        "adopt",
        "--from",
        "checkout",
        "--project",
        PROJECT,
        "--dry-run",
    ];
    assert_has(
        &alex.ctl_with_codex(&dry_run, "").ok(),
        &["conf/changed.ini (ignored)"],
    );
}

#[test]
fn a_worktree_that_moves_forward_keeps_its_ignored_files() {
    let (team, alex, id) = conversation_that_changes_the_files();
    let checkout = alex.clone_of(&team.repo(), &[]);
    let pull = ["pull", &id, "--into", "checkout", "--worktree", "beside"];
    alex.ctl(&pull).ok();
    write(checkout.join(".git/info/exclude"), "notes.txt\n");
    write(alex.home.join("beside/notes.txt"), "precious\n");

    alex.model
        .add([Step::add_file("notes.txt", "theirs"), Step::done()]);
    alex.ctl(&["send", &id, "More."]).ok();
    alex.wait(&id, "completed");
    alex.ctl(&pull).refused(&["notes.txt"]);
    assert_eq!(read(alex.home.join("beside/notes.txt")), "precious\n");
}

#[test]
fn what_a_subfolder_takes_back_is_checkpointed_and_never_pruned_unsaved() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[
        (".gitignore", "lib/\n*.json\n"),
        ("web/.gitignore", "!lib/\n!*.json\n"),
    ]);
    team.import(&alex, "");
    let alex = alex.online();
    let make = "mkdir lib web/lib; echo cart | tee lib/cart.js web/lib/cart.js";
    let id = alex.start("Work.", [Step::shell(make), Step::done()]);
    assert_eq!(
        alex.wait(&id, "completed")["checkpoint"]["left_out"],
        json!([{"path": "lib/", "reason": "ignored"}])
    );
    assert_eq!(alex.file(&id, "web/lib/cart.js", &[]), "cart\n");

    let unsaved = alex.workspace(&id).join("web/lib/unsaved.js");
    write(&unsaved, "by hand\n");
    assert_has(
        &prune(&alex),
        &["no checkpoint holds \"web/lib/unsaved.js\""],
    );
    assert!(unsaved.exists());
}

#[test]
fn a_workspace_whose_state_is_lost_is_pruned_only_by_force() {
    let (_team, alex, id) = conversation_that_changes_the_files();
    let files = alex.workspace(&id);
    let state = files.with_file_name("state.toml");
    write(files.join("unsaved.txt"), "by hand\n");
    prune(&alex);

    for content in ["not a state", ""] {
        write(&state, content);
        assert_has(&prune(&alex), &["--force"]);
        assert!(files.join("unsaved.txt").exists());
    }
    alex.worker_ctl(&["prune", "--older-than", "0s", "--force"])
        .ok();
    assert!(!files.exists());
}

/// What `prune` says, once the lease has let go of the workspace.
fn prune(person: &Person) -> String {
    let mut report = String::new();
    until("the workspace to be free", || {
        report = person.worker_ctl(&["prune", "--older-than", "0s"]).ok();
        !report.contains("in use")
    });
    report
}
