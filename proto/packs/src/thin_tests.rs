//! Thin packs, increments and merged packs. Git itself is the judge of what is written.

use std::{
    fs::{self, File},
    io::{Read, Seek},
    process::Command,
};

use git2::Signature;
use rand::{Rng, RngCore, SeedableRng, rngs::StdRng};
use relay_proto::ids::{CommitId, TreeId};

use super::{tests::Store, walk::Added, *};

fn noise(random: &mut StdRng, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    random.fill_bytes(&mut bytes);
    bytes
}

fn size(pack: &File) -> u64 {
    pack.metadata().unwrap().len()
}

impl Store {
    fn files(&self, contents: &[&[u8]]) -> git2::Oid {
        let blobs = contents.iter().map(|bytes| self.repo.blob(bytes).unwrap());
        let entries: Vec<_> = ["a", "b"]
            .into_iter()
            .zip(blobs)
            .map(|(name, id)| ("100644", name, id))
            .collect();
        self.tree(&entries)
    }

    fn receive(&self, pack: File, commit: CommitId, known: Option<CommitId>) {
        let shape = Shape::History(known);
        let verified = Quarantine::verify(&self.repo, pack, commit, shape, Bounds::LOOSE);
        verified.unwrap().admit().unwrap();
    }

    /// Another store, which has this commit.
    fn copy(&self, commit: CommitId) -> Self {
        let copy = Self::new();
        copy.receive(
            build_history(&self.repo, commit, None).unwrap(),
            commit,
            None,
        );
        copy
    }

    fn packs(&self) -> Vec<u64> {
        let entries = fs::read_dir(self.repo.path().join("objects/pack")).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension().unwrap() == "pack")
            .map(|path| path.metadata().unwrap().len())
            .collect()
    }

    fn assert_git_accepts(&self, tip: CommitId) {
        let checked = Command::new("git")
            .current_dir(self.repo.path())
            .args(["fsck", "--full", "--strict", &tip.to_string()])
            .output()
            .unwrap();
        assert!(checked.status.success(), "{checked:?}");
    }
}

#[test]
fn any_edit_arrives_whole_and_merged_packs_hold_each_version_once() {
    let mut random = StdRng::seed_from_u64(1);
    let sender = Store::new();
    let mut content = noise(&mut random, 100_000);
    let mut tip = sender.commit(sender.files(&[&content]), None);
    let receiver = sender.copy(tip);

    for round in 0..30 {
        let known = tip;
        // Sometimes several commits, whose deltas are made on one another.
        for _ in 0..=round % 3 {
            for _ in 0..random.random_range(1..4) {
                let at = random.random_range(0..content.len() - 300);
                let removed = random.random_range(0..300);
                let added = random.random_range(0..300);
                content.splice(at..at + removed, noise(&mut random, added));
            }
            tip = sender.commit(sender.files(&[&content]), Some(tip));
        }
        let pack = build_history(&sender.repo, tip, Some(known)).unwrap();
        assert!(size(&pack) < 5000, "{}", size(&pack));
        receiver.receive(pack, tip, Some(known));
        consolidate(&receiver.repo).unwrap();
    }

    assert!(
        matches!(receiver.packs()[..], [..150_000]),
        "{:?}",
        receiver.packs()
    );
    receiver.assert_git_accepts(tip);
}

#[test]
fn no_merge_comes_between_a_packs_check_and_its_admission() {
    let sender = Store::new();
    let first = sender.commit(sender.files(&[b"one"]), None);
    let second = sender.commit(sender.files(&[b"two"]), Some(first));
    let receiver = sender.copy(first);
    let pack = || build(&sender.repo, second, Bounds::LOOSE).unwrap();
    let shape = Shape::History(Some(first));
    let slower = Quarantine::verify(&receiver.repo, pack(), second, shape, Bounds::LOOSE);

    receiver.receive(pack(), second, Some(first));
    consolidate(&receiver.repo).unwrap();

    assert_eq!(receiver.packs().len(), 2);
    slower.unwrap().admit().unwrap();
    // Another test's child process may share the lock until it has started its program.
    let is_merged = || consolidate(&receiver.repo).is_ok() && receiver.packs().len() == 1;
    assert!((0..10_000).any(|_| is_merged()));
    receiver.assert_git_accepts(second);
}

#[test]
fn a_merge_clears_away_what_a_killed_admission_left_a_day_ago() {
    let sender = Store::new();
    let commit = sender.commit(sender.files(&[b"one"]), None);
    let receiver = Store::new();
    let objects = receiver.repo.path().join("objects");
    let drafts = || {
        let paths = fs::read_dir(&objects).unwrap().map(|it| it.unwrap().path());
        let drafts = paths.filter(|path| path.join("HEAD").exists());
        drafts.collect::<Vec<_>>()
    };
    let pack = build_history(&sender.repo, commit, None).unwrap();
    let shape = Shape::History(None);
    std::mem::forget(Quarantine::verify(
        &receiver.repo,
        pack,
        commit,
        shape,
        Bounds::LOOSE,
    ));

    consolidate(&receiver.repo).unwrap();
    let [draft] = &drafts()[..] else {
        panic!("one that may be in use is gone")
    };
    File::open(draft)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    consolidate(&receiver.repo).unwrap();

    assert!(drafts().is_empty());
}

#[test]
fn files_that_trade_places_or_come_back_are_no_circle() {
    let mut random = StdRng::seed_from_u64(2);
    let one = noise(&mut random, 5000);
    let other = [&one[..], b"more"].concat();
    let sender = Store::new();
    let mut tip = sender.commit(sender.files(&[&one, &other]), None);
    let receiver = sender.copy(tip);

    for contents in [[&other, &one], [&one, &one], [&other, &one], [&one, &other]] {
        let known = tip;
        tip = sender.commit(sender.files(&contents.map(Vec::as_slice)), Some(known));
        receiver.receive(
            build(&sender.repo, tip, Bounds::LOOSE).unwrap(),
            tip,
            Some(known),
        );
        consolidate(&receiver.repo).unwrap();
    }

    receiver.assert_git_accepts(tip);
}

#[test]
fn a_delta_on_what_the_receiver_only_happens_to_have_is_refused() {
    let store = Store::new();
    let content = noise(&mut StdRng::seed_from_u64(3), 5000);
    let first = store.commit(store.files(&[b"first"]), None);
    let stray = store.repo.blob(&content[1..]).unwrap();
    let tree = store.files(&[&content]);
    let second = store.commit(tree, Some(first));
    let objects = [
        (second.0, None),
        (tree, None),
        (store.repo.blob(&content).unwrap(), Some(stray)),
    ];
    let objects = objects.map(|(id, replaces)| Added { id, replaces });
    let pack = || building::write_thin(&store.repo, &objects).unwrap();

    let refusal = store.refusal(pack(), second, Some(first), Bounds::LOOSE);
    assert!(refusal.contains("does not replace"), "{refusal}");
    let refusal = store
        .copy(first)
        .refusal(pack(), second, Some(first), Bounds::LOOSE);
    assert!(refusal.contains("which is not here"), "{refusal}");
}

#[test]
fn a_receiver_that_cannot_read_a_thin_pack_gets_the_same_objects() {
    let store = Store::new();
    let content = noise(&mut StdRng::seed_from_u64(4), 5000);
    let first = store.commit(store.files(&[&content]), None);
    let second = store.commit(store.files(&[&content[1..]]), Some(first));
    let looks_thin = |mut pack: &File| {
        let mut start = [0; 12];
        pack.rewind()
            .and_then(|()| pack.read_exact(&mut start))
            .unwrap();
        is_thin(&start)
    };

    let whole = build_whole(&store.repo, second, first).unwrap();

    assert!(looks_thin(
        &build(&store.repo, second, Bounds::LOOSE).unwrap()
    ));
    assert!(!looks_thin(&whole));
    store.copy(first).receive(whole, second, Some(first));
}

#[test]
fn an_increment_sends_only_the_change_and_is_stored_without_the_live_pack() {
    let mut random = StdRng::seed_from_u64(5);
    let [mut edited, same] = [(); 2].map(|()| noise(&mut random, 100_000));
    let sender = Store::new();
    let base = sender.commit(sender.files(&[b"first"]), None);
    let coordinator = sender.copy(base);
    let state = GitState::at(base);
    let mut last: Option<(Contents, File)> = None;

    for round in 0..3 {
        edited[round * 1000] ^= 1;
        let (live, stored) = last.take().unzip();
        let checkpoint = NewCheckpoint {
            previous: base,
            previous_state: &state,
            tree: TreeId(sender.files(&[&edited, &same])),
            state: &state,
            author: Signature::now("test", "test@relay.test").unwrap(),
            origin: String::new(),
            unique: String::new(),
            live: live.as_ref(),
        };
        let packed = checkpoint.write(&sender.repo, Bounds::LOOSE).unwrap();
        let mut pack = packed.pack.unwrap();
        assert_eq!(packed.builds_on, live.as_ref().map(|live| live.commit));
        if let Some(stored) = stored {
            assert!(size(&pack) < 1000, "{}", size(&pack));
            pack = join(
                &coordinator.repo,
                [stored, pack],
                packed.commit,
                base,
                Bounds::LOOSE,
            )
            .unwrap();
        }
        let next = sender.copy(base);
        next.receive(pack.try_clone().unwrap(), packed.commit, Some(base));
        next.assert_git_accepts(packed.commit);
        last = Some((packed.contents.unwrap(), pack));
    }
}

#[test]
fn a_pack_of_too_many_objects_is_refused_unread() {
    let store = Store::new();
    let first = store.commit(store.files(&[b"first"]), None);
    let pack = tempfile::tempfile().unwrap();
    format::seal(&pack, format::Version::Whole, u32::MAX as usize).unwrap();

    let refusal = store.refusal(pack, first, None, Bounds::LOOSE);

    assert!(refusal.contains("limit of 25000000 objects"), "{refusal}");
}
