//! Checkpoints' packs. One layer is changed, and those around it are made to match, so that no
//! checksum or id turns the case away early.

use std::io::{Seek, Write};

use flate2::{Compression, write::ZlibEncoder};
use git2::{ObjectType, Oid, Repository, Signature};
use rand::{Rng, rngs::StdRng};
use relay_packs::{Bounds, GitState, NewCheckpoint, Quarantine, Shape};
use relay_proto::ids::{CommitId, TreeId};
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};

use super::{Case, mutation};
use crate::scratch;

const OLD: &[u8] = b"The first line.\nThe second line.\n";
const NEW: &[u8] = b"The first line.\nMore\n";
/// Both lengths, a copy of the first line, and five new bytes.
const DELTA: &[u8] = b"\x21\x15\x90\x10\x05More\n";

pub fn case() -> Case {
    let folder = scratch();
    let repo = relay_packs::open_store(&folder.path().join("store")).unwrap();
    let (base, commit) = sample(&repo);
    Box::new(move |random| {
        let _keep = &folder;
        let (pack, commit) = pack(random, &commit);
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&pack).and_then(|()| file.rewind()).unwrap();
        let verified =
            Quarantine::verify(&repo, file, commit, Shape::Checkpoint(base), Bounds::LOOSE);
        verified
            .map(|accepted| assert_safe(&repo, &accepted))
            .is_ok()
    })
}

/// A base, and what follows the tree's line in a real checkpoint on it.
fn sample(repo: &Repository) -> (CommitId, Vec<u8>) {
    let [old, new] = [OLD, b"Other"].map(|content| {
        let entry = entry("100644 file", repo.blob(content).unwrap());
        repo.odb().unwrap().write(ObjectType::Tree, &entry).unwrap()
    });
    let author = Signature::new("test", "test@relay.test", &git2::Time::new(0, 0)).unwrap();
    let old = repo.find_tree(old).unwrap();
    let base = CommitId(
        repo.commit(None, &author, &author, "First", &old, &[])
            .unwrap(),
    );
    let state = GitState::at(base);
    let checkpoint = NewCheckpoint {
        previous: base,
        previous_state: &state,
        tree: TreeId(new),
        state: &state,
        author,
        origin: String::new(),
        unique: String::new(),
        live: None,
    };
    let written = checkpoint.write(repo, Bounds::LOOSE).unwrap().commit;
    let raw = repo.odb().unwrap().read(written.0).unwrap().data().to_vec();
    (base, raw[format!("tree {new}\n").len()..].to_vec())
}

fn entry(mode_and_name: &str, id: Oid) -> Vec<u8> {
    [mode_and_name.as_bytes(), b"\0", id.as_bytes()].concat()
}

fn pack(random: &mut StdRng, commit: &[u8]) -> (Vec<u8>, CommitId) {
    let mut untouched = random.random_range(0..5);
    let mut layer = |bytes: &[u8]| {
        untouched -= 1;
        match untouched {
            -1 => mutation::bytes(random, bytes),
            _ => bytes.to_vec(),
        }
    };
    let id = |kind, bytes: &[u8]| Oid::hash_object(kind, bytes).unwrap();
    let delta = layer(DELTA);
    let new = id(ObjectType::Blob, NEW);
    let inner = layer(&[entry("100755 git", new), entry("120000 link", new)].concat());
    let folder = entry("40000 src", id(ObjectType::Tree, &inner));
    let tree = layer(&[entry("100644 file", new), folder].concat());
    let commit = layer(
        &[
            format!("tree {}\n", id(ObjectType::Tree, &tree)).as_bytes(),
            commit,
        ]
        .concat(),
    );
    let base = id(ObjectType::Blob, OLD);
    let mut pack = layer(
        &[
            b"PACK\0\0\0\x03\0\0\0\x04".to_vec(),
            object(1, &[], &commit),
            object(2, &[], &tree),
            object(2, &[], &inner),
            object(7, base.as_bytes(), &delta),
        ]
        .concat(),
    );
    pack.extend(digest(&SHA1_FOR_LEGACY_USE_ONLY, &pack).as_ref());
    (pack, CommitId(id(ObjectType::Commit, &commit)))
}

fn object(kind: u8, base: &[u8], content: &[u8]) -> Vec<u8> {
    let mut header = vec![kind << 4 | (content.len() & 0xf) as u8];
    let mut rest = content.len() >> 4;
    while rest > 0 {
        *header.last_mut().unwrap() |= 0x80;
        header.push((rest & 0x7f) as u8);
        rest >>= 7;
    }
    header.extend(base);
    let mut encoder = ZlibEncoder::new(header, Compression::fast());
    encoder.write_all(content).unwrap();
    encoder.finish().unwrap()
}

/// Every file is there, and no name leaves its folder or enters Git's.
fn assert_safe(repo: &Repository, accepted: &Quarantine) {
    let both = Repository::open_bare(repo.path()).unwrap();
    let objects = both.odb().unwrap();
    objects
        .add_disk_alternate(accepted.objects().to_str().unwrap())
        .unwrap();
    let entries_of = |id| -> Vec<_> {
        let tree = both.find_tree(id).unwrap();
        tree.iter().map(|entry| entry.to_owned()).collect()
    };
    let mut entries = entries_of(accepted.tree.0);
    while let Some(entry) = entries.pop() {
        if entry.kind() == Some(ObjectType::Tree) {
            entries.extend(entries_of(entry.id()));
        }
        let name = String::from_utf8_lossy(entry.name_bytes()).to_lowercase();
        assert!(
            !["", ".", "..", ".git"].contains(&&*name) && !name.contains('/'),
            "{name:?}"
        );
        assert!(
            entry.kind() == Some(ObjectType::Commit) || objects.exists(entry.id()),
            "{name:?}"
        );
    }
}
