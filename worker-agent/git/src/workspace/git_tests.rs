//! The agent's Git, driven by the real `git` and handed over through verified packs.

use std::{
    fs,
    io::Seek,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use git2::Repository;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use relay_packs::{Bounds, GitState, Quarantine, Shape};
use relay_proto::{
    ids::{CommitId, ConversationId, Epoch, Fence, Generation, ProjectId},
    v1,
};
use tempfile::TempDir;

use super::{AgentGit, LastLease, Scan, Workspace};

/// A project's store, and the newest checkpoint of its one conversation.
struct Project {
    folder: TempDir,
    first: CommitId,
    head: CommitId,
}

impl Project {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("source");
        fs::create_dir(&source).unwrap();
        let first = sh(
            &source,
            "git init -q && mkdir src && echo 0 | tee a b src/c >/dev/null && echo '*.log' > \
             .gitignore && git add -A && git -c user.name=a -c user.email=a@relay.test commit -qm \
             Start && git rev-parse HEAD",
        );
        let first = first.trim().parse().unwrap();
        let project = Self {
            folder,
            first,
            head: first,
        };
        let pack = relay_packs::build_history(&Repository::open(source).unwrap(), first, None);
        Quarantine::verify(
            &project.store(),
            pack.unwrap(),
            first,
            Shape::History(None),
            Bounds::LOOSE,
        )
        .unwrap()
        .admit()
        .unwrap();
        project
    }

    fn root(&self) -> PathBuf {
        self.folder.path().canonicalize().unwrap()
    }

    fn store(&self) -> Repository {
        relay_packs::open_store(&self.root().join("store")).unwrap()
    }

    /// Lays the newest checkpoint out in a workspace, as a lease does.
    fn lease(&self, name: &str) -> Workspace {
        let limits = v1::Limits {
            file_bytes: 1000,
            checkpoint_bytes: 1 << 20,
            checkpoint_entries: 1000,
            checkpoint_depth: 9,
            workspace_bytes: 1 << 30,
            ..Default::default()
        };
        let mut workspace = Workspace::open(
            self.root().join(name),
            &self.root().join("store"),
            limits,
            Arc::default(),
        )
        .unwrap();
        let present = workspace.scan().unwrap().tree;
        let tree = workspace.tree_of(self.head).unwrap();
        let state = workspace.git_state_of(self.head, self.first).unwrap();
        workspace.restore(present, tree).unwrap();
        workspace
            .show_git(&state, &v1::GitIdentity::stand_in(name))
            .unwrap();
        let fence = Fence {
            conversation: ConversationId::random(),
            generation: Generation(1),
            epoch: Epoch::random(),
        };
        let lease = LastLease {
            fence,
            project: ProjectId::random(),
            base: self.head,
            saved: tree,
        };
        workspace
            .begin_lease(lease, state, tree, AgentGit::Replaced)
            .unwrap();
        workspace
    }

    fn checkpoint(&mut self, workspace: &mut Workspace) -> Scan {
        let scan = workspace.scan().unwrap();
        let unique = format!("Snapshot: {}\n", uuid::Uuid::new_v4());
        let made = workspace
            .commit(
                &scan,
                self.head,
                &v1::GitIdentity::stand_in("a"),
                "(final)".into(),
                unique,
            )
            .unwrap();
        if let Some(mut pack) = made.pack {
            pack.rewind().unwrap();
            Quarantine::verify(
                &self.store(),
                pack,
                made.commit,
                Shape::Checkpoint(self.head),
                Bounds::LOOSE,
            )
            .unwrap()
            .admit()
            .unwrap();
        }
        workspace.note_saved(&scan).unwrap();
        self.head = made.commit;
        scan
    }

    /// Whether any object that has left a workspace holds the text.
    fn holds(&self, text: &str) -> bool {
        let store = self.store();
        let objects = store.odb().unwrap();
        let mut found = false;
        objects
            .foreach(|id| {
                found |= String::from_utf8_lossy(objects.read(*id).unwrap().data()).contains(text);
                true
            })
            .unwrap();
        found
    }
}

fn sh(folder: &Path, line: &str) -> String {
    let mut command = Command::new("sh");
    command
        .args(["-c", line])
        .current_dir(folder)
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap());
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{line}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn run(workspace: &Workspace, line: &str) -> String {
    sh(&workspace.files(), line)
}

fn left_out(scan: &Scan) -> Vec<String> {
    scan.left_out
        .iter()
        .map(|left| format!("{} {}", left.path, left.reason()))
        .collect()
}

fn remarks(scan: &Scan) -> String {
    scan.git.as_ref().unwrap().remarks.join("\n")
}

#[test]
fn whatever_an_agent_does_with_git_the_next_sees_the_same_log_and_status() {
    let acts = [
        "echo N >> F",
        "echo N >> F",
        "rm -f F",
        "git add F",
        "git add -f F",
        "git add -A",
        "git rm -q --cached F",
        "git mv F moved-N",
        "chmod +x F",
        "git commit -qm 'Commit N'",
        "git commit -qam 'Commit N'",
        "git reset -q",
        "git diff --quiet upstream HEAD || git commit -q --amend -m 'Amended N'",
        "git diff --quiet upstream HEAD || git reset -q --soft HEAD~",
        "git switch -qc topic/N",
        "git gc -q",
        "echo /new >> .gitignore",
        "git switch -qc side-N && echo N > side && git add side && git commit -qm Side && git \
         switch -q - && git merge -q --no-ff -m Merge side-N",
    ];
    let look = "git log --format='%H %an %s'; git status -sb -uall; git diff --cached; git diff";
    for seed in 0..4 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut project = Project::new();
        let mut seen = None;
        for hop in 0..6 {
            let mut workspace = project.lease(["alex", "sam"][hop % 2]);
            if let Some(seen) = &seen {
                assert_eq!(&run(&workspace, look), seen, "seed {seed}, hop {hop}");
            }
            for _ in 0..8 {
                let file = ["a", "b", "src/c", "new", "src/new", "out.log"]
                    .choose(&mut random)
                    .unwrap();
                let act = acts
                    .choose(&mut random)
                    .unwrap()
                    .replace('N', &random.random::<u16>().to_string())
                    .replace(" F", &format!(" {file}"));
                run(&workspace, &format!("({act}) || true"));
                // As a live checkpoint does.
                if random.random_bool(0.3) {
                    let tree = workspace.scan().unwrap().tree;
                    workspace.sweep(project.head, tree).unwrap();
                }
            }
            seen = Some(run(&workspace, look));
            let scan = project.checkpoint(&mut workspace);
            let by_git = run(
                &workspace,
                "cp .git/index .git/all && export GIT_INDEX_FILE=.git/all && git add -A && git \
                 write-tree",
            );
            assert_eq!(
                scan.tree.to_string(),
                by_git.trim(),
                "seed {seed}, hop {hop}"
            );
            assert!(workspace.scan().unwrap().is_saved);
        }
    }
}

#[test]
fn a_commit_with_a_secret_or_a_large_file_stays_behind_and_is_named() {
    let token = format!("ghp_{}", "x".repeat(36));
    let cases = [
        (
            "echo KEY=hunter22 > .env && git add -A && git commit -qm Oops",
            "hunter22",
            "\".env\" (secret)",
        ),
        (
            "echo KEY=hunter22 > .env && git add -A && git commit -qm Oops && git rm -q .env && \
             git commit -qm Undo",
            "hunter22",
            "\".env\" (secret)",
        ),
        (
            "seq 1000 > big && git add -A && git commit -qm Oops",
            "999\n1000",
            "\"big\" (too_large)",
        ),
        (
            &format!("echo {token} > b && git commit -qam Oops && git checkout -q HEAD~ b"),
            &token,
            "a secret to \"b\"",
        ),
        (
            &format!("git commit -q --allow-empty -m {token}"),
            &token,
            "in its message",
        ),
    ];
    for (slip, secret, remark) in cases {
        let mut project = Project::new();
        let mut alex = project.lease("alex");
        run(
            &alex,
            &format!(
                "echo 1 > a && git commit -qam Good && {slip} && echo 2 > a && git commit -qam \
                 Later"
            ),
        );
        let scan = project.checkpoint(&mut alex);
        assert!(!project.holds(secret), "{slip}");
        assert!(remarks(&scan).contains(remark), "{}", remarks(&scan));
        assert!(alex.first_unsaved().unwrap().is_some(), "{slip}");
        assert_eq!(
            run(&project.lease("sam"), "git log --format=%s; git status -s"),
            "Good\nStart\n M a\n"
        );
    }
}

#[test]
fn a_staged_secret_stays_behind_and_a_key_in_a_file_is_noticed() {
    let mut project = Project::new();
    let mut alex = project.lease("alex");
    run(
        &alex,
        &format!(
            "echo ghp_{} > b && git commit -qam Key && echo KEY=hunter22 > .env && echo 1 > a && \
             git add -A",
            "x".repeat(36)
        ),
    );
    let scan = project.checkpoint(&mut alex);
    assert!(!project.holds("hunter22"));
    assert_eq!(left_out(&scan), [".env secret"]);
    assert!(remarks(&scan).contains("\"b\", which still has it"));
    assert_eq!(
        run(
            &project.lease("sam"),
            "git log -1 --format=%s; git status -s"
        ),
        "Key\nM  a\n"
    );
}

#[test]
fn a_stash_or_another_branch_is_named_and_keeps_a_prune_away() {
    let mut project = Project::new();
    let mut alex = project.lease("alex");
    run(&alex, "echo 1 > a && git commit -qam One");
    alex.scan().unwrap();
    assert!(alex.first_unsaved().unwrap().is_some());
    project.checkpoint(&mut alex);
    run(&alex, "git status");
    assert_eq!(alex.first_unsaved().unwrap(), None);

    let mut alex = {
        drop(alex);
        project.lease("alex")
    };
    // This lease may be cut off before any checkpoint.
    assert_eq!(alex.first_unsaved().unwrap(), None);
    run(
        &alex,
        "git switch -qc try && git commit -q --allow-empty -m Try && git switch -q - && echo 2 > a \
         && git stash -q",
    );
    assert_eq!(
        remarks(&project.checkpoint(&mut alex)),
        "the branch \"try\" and the stash stayed on the worker"
    );
    assert_eq!(alex.first_unsaved().unwrap(), Some(".git".into()));
}

#[test]
fn no_object_is_read_from_outside_the_workspace_and_a_broken_git_costs_no_file() {
    let ways = [
        "echo OTHER/objects >> .git/objects/info/alternates",
        "rm -r .git/objects && ln -s OTHER/objects .git/objects",
        "cp -rs OTHER/objects/?? .git/objects/",
        "rm -rf .git && ln -s OTHER .git",
        "rm .git/HEAD && mkfifo .git/HEAD",
    ];
    for way in ways {
        let mut project = Project::new();
        let other = sh(
            &project.root().join("source"),
            "echo private > p && git add p && git -c user.name=a -c user.email=a@relay.test commit \
             -qm P && git rev-parse HEAD",
        );
        let mut alex = project.lease("alex");
        let way = way.replace(
            "OTHER",
            project.root().join("source/.git").to_str().unwrap(),
        );
        run(
            &alex,
            &format!(
                "echo work > a && echo {} > .git/refs/heads/relay && {{ {way} || true; }}",
                other.trim()
            ),
        );
        let scan = project.checkpoint(&mut alex);
        assert!(!project.holds("private") && project.holds("work"), "{way}");
        assert!(remarks(&scan).contains("could not be read"), "{way}");
    }
}

#[test]
fn what_the_set_up_command_made_is_left_out_and_named_once() {
    let mut project = Project::new();
    let mut alex = project.lease("alex");
    run(&alex, "mkdir data && seq 1000 > data/big");
    alex.begin_set_up().unwrap();
    run(
        &alex,
        "mkdir -p '.v [env]/lib' out && touch '.v [env]/lib/1.py' src/gen.py data/made run.log",
    );
    // A live checkpoint comes while it runs.
    assert_eq!(
        alex.scan().unwrap().tree,
        alex.tree_of(project.first).unwrap()
    );
    run(&alex, "touch '.v [env]/lib/2.py'");
    alex.end_set_up().unwrap();

    let added = run(
        &alex,
        "rm data/big && touch '.v [env]/later.py' out/mine data/mine && git add -A && git diff \
         --cached --name-only",
    );
    assert_eq!(added, "data/mine\nout/mine\n");
    let scan = project.checkpoint(&mut alex);
    assert_eq!(
        left_out(&scan),
        [
            ".v [env]/ set_up",
            "data/made set_up",
            "src/gen.py set_up",
            "run.log ignored"
        ]
    );

    let mut alex = {
        drop(alex);
        project.lease("alex")
    };
    run(&alex, "git add -f src/gen.py");
    project.checkpoint(&mut alex);
    assert_eq!(
        run(&project.lease("sam"), "git status -s"),
        "A  data/mine\nA  out/mine\nA  src/gen.py\n"
    );
}

#[test]
fn the_working_folder_and_its_instructions_are_never_outside_the_workspace() {
    let project = Project::new();
    let alex = project.lease("alex");
    run(
        &alex,
        "mkdir -p packages/api && echo root > AGENTS.md && echo api > packages/api/AGENTS.md",
    );
    fs::write(project.root().join("login"), "private").unwrap();
    symlink(
        project.root().join("login"),
        alex.files().join("packages/AGENTS.md"),
    )
    .unwrap();
    symlink(project.root(), alex.files().join("packages/out")).unwrap();
    let folder = alex.working_folder("packages/api");
    assert_eq!(
        alex.instructions(&folder).unwrap().unwrap(),
        "From AGENTS.md:\n\nroot\n\n\nFrom packages/api/AGENTS.md:\n\napi\n"
    );
    assert_eq!(
        alex.working_folder("packages/out/source"),
        alex.files().join("packages")
    );
    assert!(!GitState::is_valid_folder("../x") && !GitState::is_valid_folder("a/.git"));
}
