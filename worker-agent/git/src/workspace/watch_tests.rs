use std::fs;

use rand::{SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use super::{
    Look, Watch, Workspace, has_displaced,
    tests::{change_at_random, pair},
};

fn watched() -> (TempDir, Workspace) {
    let (folder, mut workspace, _) = pair();
    workspace.resume_watch(Watch::new());
    workspace.put("src/file", "first");
    // The second scan is the first to listen in `src`.
    for _ in 0..2 {
        workspace.scan().unwrap();
    }
    (folder, workspace)
}

#[test]
fn a_scan_by_the_watch_finds_what_a_full_one_does() {
    let mut partial = 0;
    for seed in 0..30 {
        let (_folder, mut workspace) = watched();
        let mut random = StdRng::seed_from_u64(seed);
        for step in 0..60 {
            change_at_random(&workspace.files(), &mut random, "é");
            let quick = workspace.scan_as(Look::Quickly).unwrap();
            partial += usize::from(quick.is_partial);
            // Quick scans follow one another too, as they do in a turn.
            if step % 4 == 3 {
                let full = workspace.scan().unwrap();
                assert_eq!(quick.tree, full.tree, "seed {seed}, step {step}");
                assert_eq!(quick.left_out, full.left_out, "seed {seed}, step {step}");
            }
        }
    }
    assert!(partial > 600, "only {partial} scans went by the watch");
}

#[test]
fn when_the_queue_of_the_watch_overflows_the_scan_looks_everywhere() {
    let (_folder, mut workspace) = watched();
    let before = workspace.scan_as(Look::Quickly).unwrap();
    assert!(before.is_partial);

    let room = fs::read_to_string("/proc/sys/fs/inotify/max_queued_events").unwrap();
    let [one, other] = ["one", "other"].map(|name| workspace.files().join(name));
    fs::write(&one, "").unwrap();
    for _ in 0..room.trim().parse::<usize>().unwrap().div_ceil(4) {
        fs::rename(&one, &other).unwrap();
        fs::rename(&other, &one).unwrap();
    }
    fs::remove_file(one).unwrap();
    workspace.put("src/file", "unheard");

    let after = workspace.scan_as(Look::Quickly).unwrap();
    assert!(!after.is_partial);
    assert_ne!(after.tree, before.tree);
}

#[test]
fn a_change_that_the_watch_missed_is_found_by_a_full_scan_and_survives_a_restore() {
    for is_restored in [false, true] {
        let (folder, mut workspace) = watched();
        let first = workspace.scan().unwrap().tree;
        workspace.put("src/file", "second");
        let link = folder.path().join("link");
        fs::hard_link(workspace.files().join("src/file"), &link).unwrap();
        let second = workspace.scan().unwrap().tree;
        // A file stays in doubt until the index is written in a later tick of the clock.
        while !workspace
            .watch
            .as_ref()
            .unwrap()
            .known
            .as_ref()
            .unwrap()
            .suspects
            .is_empty()
        {
            workspace.note_index_changed();
            workspace.flush().unwrap();
            workspace.scan().unwrap();
        }

        fs::write(&link, "unheard").unwrap();
        assert_eq!(workspace.scan_as(Look::Quickly).unwrap().tree, second);

        if is_restored {
            workspace.restore(second, first).unwrap();
            assert_eq!(workspace.get("src/file"), "first");
            assert!(has_displaced(&workspace.dir));
        } else {
            assert_ne!(workspace.scan().unwrap().tree, second);
        }
    }
}
