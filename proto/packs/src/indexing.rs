//! Indexing a received pack in a repository of its own. A thin one is first given its bases.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::PathBuf,
};

use flate2::Compression;
use git2::{Oid, Repository};
use relay_proto::{Refusal, v1::ErrorReason};
use relay_system::files;
use sha1::{Digest, Sha1};
use tempfile::TempDir;

use crate::{
    expansion::{self, Expansion, Room},
    format::{self, Form, HEADER_BYTES, ID_BYTES, Version},
    store::init_bare,
    walk::{Bounds, too_much},
};

/// Allowed for each entry beside the files' own bytes, for the trees and the commit.
const BYTES_PER_ENTRY: u64 = 100;
/// With the commits under it, a checkpoint's pack may expand to this many times its own limit.
const VERSIONS: u64 = 8;
/// The indexer keeps about 100 bytes of each in memory. Linux's whole history has half as many.
const MAX_HISTORY_OBJECTS: usize = 25_000_000;

/// The receiver lacks an object on which a thin pack's delta is made.
#[derive(Debug, thiserror::Error)]
#[error("the pack is made on the object {0}, which is not here")]
pub struct MissingBase(Oid);

/// Dropping it leaves no trace.
pub(crate) struct Indexed {
    pub folder: TempDir,
    /// Has the pack's objects and its bases, and no others.
    pub repo: Repository,
    /// How many the pack itself had.
    pub objects: usize,
    pub bases: HashSet<Oid>,
}

#[derive(Clone, Copy)]
pub(crate) enum Extent {
    Checkpoint,
    /// Many versions of the same files, so only each of its objects is bounded.
    History,
}

impl Indexed {
    /// `lender` has the bases. The folder is made beside its packs.
    pub fn new(
        lender: &Repository,
        mut pack: File,
        extent: Extent,
        bounds: Bounds,
    ) -> anyhow::Result<Self> {
        let room = room(extent, bounds);
        pack.rewind()?;
        let measured = expansion::measure(BufReader::new(&pack), room).map_err(unindexed)?;
        let (objects, bases) = match measured {
            Expansion::Within { objects, bases } => (objects, bases),
            Expansion::TooLarge => return Err(too_large(bounds).into()),
            Expansion::TooMany => {
                let setting = "--max-checkpoint-entries";
                return Err(too_much(room.objects as i64, "objects", setting).into());
            }
        };
        let folder = tempfile::Builder::new()
            .prefix(files::DRAFT)
            .tempdir_in(packs_folder(lender)?.with_file_name(""))?;
        let repo = init_bare(folder.path())?;
        let store = repo.odb()?;
        let mut indexer = store.packwriter()?;
        if bases.is_empty() {
            pack.rewind()?;
            io::copy(&mut pack, &mut indexer).map_err(unindexed)?;
        } else {
            require_room_for_bases(lender, &bases, room, bounds)?;
            complete(lender, pack, objects, &bases, &mut indexer).map_err(unindexed)?;
        }
        indexer
            .commit()
            .map_err(|error| unindexed(error.message()))?;
        drop(indexer);
        drop(store);
        Ok(Self {
            folder,
            repo,
            objects,
            bases,
        })
    }

    pub fn objects_folder(&self) -> PathBuf {
        self.folder.path().join("objects")
    }
}

/// Where a repository's packs really are, since a rename cannot leave a file system.
pub(crate) fn packs_folder(repo: &Repository) -> io::Result<PathBuf> {
    let folder = repo.commondir().join("objects/pack");
    fs::create_dir_all(&folder)?;
    folder.canonicalize()
}

fn room(extent: Extent, bounds: Bounds) -> Room {
    let entries = bounds.entries as u64;
    let largest = (bounds.bytes as u64).saturating_add(entries.saturating_mul(BYTES_PER_ENTRY));
    match extent {
        Extent::Checkpoint => Room {
            largest,
            total: largest.saturating_mul(VERSIONS),
            objects: (entries.saturating_add(2).saturating_mul(VERSIONS) as usize)
                .min(MAX_HISTORY_OBJECTS),
        },
        Extent::History => Room {
            largest,
            total: u64::MAX,
            objects: MAX_HISTORY_OBJECTS,
        },
    }
}

fn require_room_for_bases(
    lender: &Repository,
    bases: &HashSet<Oid>,
    room: Room,
    bounds: Bounds,
) -> anyhow::Result<()> {
    let store = lender.odb()?;
    let mut sum = 0_u64;
    for &base in bases {
        let Ok((size, _)) = store.read_header(base) else {
            let refusal = Refusal::new(ErrorReason::BadPack, MissingBase(base).to_string());
            return Err(anyhow::Error::new(MissingBase(base)).context(refusal));
        };
        sum = sum.saturating_add(size as u64);
        if sum > room.total {
            return Err(too_large(bounds).into());
        }
    }
    Ok(())
}

/// Writes the pack with its bases after its own entries. libgit2 would add one base at a time,
/// and try every delta again after each.
fn complete(
    lender: &Repository,
    mut pack: File,
    objects: usize,
    bases: &HashSet<Oid>,
    to: &mut impl io::Write,
) -> anyhow::Result<()> {
    let mut hash = Sha1::new();
    let mut write = |bytes: &[u8]| {
        hash.update(bytes);
        to.write_all(bytes)
    };
    write(&format::header(Version::Whole, objects + bases.len()))?;
    let length = pack.metadata()?.len();
    pack.seek(SeekFrom::Start(HEADER_BYTES))?;
    let mut entries = pack.take(length.saturating_sub(HEADER_BYTES + ID_BYTES as u64));
    let mut buffer = vec![0; 64 << 10];
    while let count @ 1.. = entries.read(&mut buffer)? {
        write(&buffer[..count])?;
    }
    let store = lender.odb()?;
    for base in bases {
        let base = store.read(*base)?;
        let form = Form::whole(base.kind());
        write(&format::entry(form, base.data(), Compression::fast())?)?;
    }
    Ok(to.write_all(&hash.finalize())?)
}

fn too_large(bounds: Bounds) -> Refusal {
    too_much(bounds.bytes, "bytes", bounds.setting)
}

fn unindexed(cause: impl std::fmt::Display) -> Refusal {
    bad(format!("cannot be indexed: {cause}"))
}

pub(crate) fn bad(fault: String) -> Refusal {
    Refusal::new(ErrorReason::BadPack, format!("the pack {fault}"))
}
