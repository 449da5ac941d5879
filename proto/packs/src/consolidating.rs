//! Merging the packs that Relay has put into a repository.
//!
//! A thin pack is admitted with a whole copy of each base. A merge drops those copies again, and
//! moves the other entries as they are. Git's own packs are left to Git.

use std::{
    collections::{BTreeMap, HashMap},
    fs::{self, File, Permissions},
    io::{self, BufWriter, Read, Write},
    os::unix::fs::{FileExt, PermissionsExt},
    path::{Path, PathBuf},
    time::SystemTime,
};

use flate2::Crc;
use git2::{Oid, Repository};
use relay_system::files;
use sha1::{Digest, Sha1};
use tempfile::NamedTempFile;

use crate::{
    format::{self, EntryHead, Form, HEADER_BYTES, ID_BYTES, Version, corrupt},
    indexing::packs_folder,
};

/// How the names of those packs begin.
pub(crate) const PREFIX: &str = "pack-relay-";
/// An older pack is merged unless it is more than this many times as large as all newer ones. So
/// the work follows what has been added, and the packs stay few.
const GROWTH: u64 = 4;
/// Offsets then fit the short form of an index.
const MAX_MERGED_BYTES: u64 = 1 << 30;
const INDEX_START: &[u8; 8] = b"\xfftOc\0\0\0\x02";
const FANOUT_BYTES: usize = 256 * 4;

struct Stored {
    /// With no extension.
    path: PathBuf,
    bytes: u64,
    admitted_at: SystemTime,
}

/// One object in one of the packs.
struct Entry {
    pack: usize,
    /// A delta names its base by id, which holds in any pack.
    head: EntryHead,
    /// Where its compressed bytes begin and end.
    start: u64,
    end: u64,
}

/// No merge begins while this lasts. libgit2 looks only twice for an object whose pack has gone.
pub struct PacksInUse {
    _folder: File,
}

impl PacksInUse {
    /// Waits for a merge that is under way.
    pub fn of(repo: &Repository) -> io::Result<Self> {
        let folder = File::open(packs_folder(repo)?)?;
        // On a file system with no locks, nothing is ever merged.
        let _ = folder.lock_shared();
        Ok(Self { _folder: folder })
    }
}

/// Merges nothing while the packs are in use, or another process is at it.
pub fn consolidate(repo: &Repository) -> io::Result<()> {
    let folder = packs_folder(repo)?;
    files::remove_abandoned_drafts(&folder)?;
    files::remove_abandoned_drafts(&folder.with_file_name(""))?;
    let lock = File::open(&folder)?;
    // Git would report the packs that such an index names as missing.
    if lock.try_lock().is_err() || folder.join("multi-pack-index").exists() {
        return Ok(());
    }
    let packs = worth_merging(&folder)?;
    if packs.len() < 2 {
        return Ok(());
    }
    let merged = merge(&folder, &packs)?;
    lock.sync_all()?;
    for pack in packs.iter().filter(|pack| pack.path != merged) {
        fs::remove_file(pack.path.with_extension("idx"))?;
        fs::remove_file(pack.path.with_extension("pack"))?;
    }
    Ok(())
}

/// Oldest first.
fn worth_merging(folder: &Path) -> io::Result<Vec<Stored>> {
    let mut packs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = entry.path().with_extension("");
        if name.starts_with(PREFIX)
            && name.ends_with(".idx")
            && !path.with_extension("keep").exists()
        {
            packs.push(Stored {
                bytes: fs::metadata(path.with_extension("pack"))?.len(),
                // Git touches the pack itself when it finds an object there.
                admitted_at: entry.metadata()?.modified()?,
                path,
            });
        }
    }
    packs.sort_by_key(|pack| pack.admitted_at);
    let mut sum = 0;
    let too_large = packs.iter().rposition(|pack| {
        let is_too_large =
            sum > 0 && (pack.bytes > sum * GROWTH || sum + pack.bytes > MAX_MERGED_BYTES);
        sum += pack.bytes;
        is_too_large
    });
    Ok(packs.split_off(too_large.map_or(0, |place| place + 1)))
}

/// Returns the new pack's path, with no extension.
fn merge(folder: &Path, packs: &[Stored]) -> io::Result<PathBuf> {
    let mut chosen = HashMap::new();
    for (number, pack) in packs.iter().enumerate() {
        for (id, entry) in entries_of(&pack.path, number)? {
            // Each pack has its own bases, so the first copy never leads to a later pack, and a
            // whole one leads nowhere. No chain can become a circle.
            let is_wanted = !chosen.contains_key(&id)
                || (matches!(entry.head.form, Form::Whole(_))
                    && depth_of(id, &chosen) >= format::longest_chain(entry.head.size));
            if is_wanted {
                chosen.insert(id, entry);
            }
        }
    }
    let mut entries: Vec<_> = chosen.into_iter().collect();
    entries.sort_by_key(|(_, entry)| (entry.pack, entry.start));

    let merged = draft_in(folder)?;
    let mut out = BufWriter::new(merged.as_file());
    out.write_all(&[0; HEADER_BYTES as usize])?;
    let mut at = HEADER_BYTES;
    let mut places = BTreeMap::new();
    for of_one_pack in entries.chunk_by(|one, next| one.1.pack == next.1.pack) {
        let source = File::open(packs[of_one_pack[0].1.pack].path.with_extension("pack"))?;
        for (id, entry) in of_one_pack {
            let mut bytes = entry.head.bytes();
            let head = bytes.len();
            bytes.resize(head + (entry.end - entry.start) as usize, 0);
            source.read_exact_at(&mut bytes[head..], entry.start)?;
            let mut crc = Crc::new();
            crc.update(&bytes);
            out.write_all(&bytes)?;
            places.insert(*id, (crc.sum(), at as u32));
            at += bytes.len() as u64;
        }
    }
    out.flush()?;
    drop(out);
    let checksum = format::seal(merged.as_file(), Version::Whole, places.len())?;
    let mut index = draft_in(folder)?;
    index.write_all(&index_bytes(&places, &checksum))?;

    let path = folder.join(format!("{PREFIX}{}", hex::encode(checksum)));
    for (draft, extension) in [(merged, "pack"), (index, "idx")] {
        draft.as_file().sync_all()?;
        draft.persist(path.with_extension(extension))?;
    }
    Ok(path)
}

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(files::DRAFT)
        .permissions(Permissions::from_mode(0o444))
        .tempfile_in(folder)
}

fn depth_of(id: Oid, entries: &HashMap<Oid, Entry>) -> usize {
    let base = |id: &Oid| match entries.get(id)?.head.form {
        Form::On(base) => Some(base),
        _ => None,
    };
    std::iter::successors(base(&id), base).count()
}

fn entries_of(path: &Path, pack: usize) -> io::Result<Vec<(Oid, Entry)>> {
    let ids = read_index(&fs::read(path.with_extension("idx"))?).ok_or_else(corrupt)?;
    let file = File::open(path.with_extension("pack"))?;
    let last = file.metadata()?.len().saturating_sub(ID_BYTES as u64);
    let ends = ids.keys().copied().skip(1).chain([last]);
    let read = |((&at, &id), end): ((&u64, &Oid), u64)| {
        let mut start = [0; 32];
        file.read_at(&mut start, at)?;
        let mut rest = start.as_slice().take(end.saturating_sub(at));
        let mut head = EntryHead::read(&mut rest)?;
        if let Form::Back(distance) = head.form {
            let base = at.checked_sub(distance).and_then(|base| ids.get(&base));
            head.form = Form::On(*base.ok_or_else(corrupt)?);
        }
        let start = end - rest.limit();
        Ok((
            id,
            Entry {
                pack,
                head,
                start,
                end,
            },
        ))
    };
    ids.iter().zip(ends).map(read).collect()
}

/// The ids by where their entries begin.
fn read_index(index: &[u8]) -> Option<BTreeMap<u64, Oid>> {
    let (fanout, rest) = index
        .strip_prefix(INDEX_START)?
        .split_at_checked(FANOUT_BYTES)?;
    let count = u32::from_be_bytes(*fanout.last_chunk()?) as usize;
    let (ids, rest) = rest.split_at_checked(count * ID_BYTES)?;
    let (offsets, _) = rest.get(count * 4..count * 8)?.as_chunks();
    let pair = |(offset, id): (&[u8; 4], &[u8])| {
        Some((
            u32::from_be_bytes(*offset).into(),
            Oid::from_bytes(id).ok()?,
        ))
    };
    offsets.iter().zip(ids.chunks(ID_BYTES)).map(pair).collect()
}

/// `places` has each object's CRC and offset.
fn index_bytes(places: &BTreeMap<Oid, (u32, u32)>, pack_checksum: &[u8]) -> Vec<u8> {
    let ids: Vec<_> = places.keys().map(Oid::as_bytes).collect();
    let mut index = INDEX_START.to_vec();
    for first in 0..=u8::MAX {
        index.extend((ids.partition_point(|id| id[0] <= first) as u32).to_be_bytes());
    }
    index.extend(ids.concat());
    index.extend(places.values().flat_map(|(crc, _)| crc.to_be_bytes()));
    index.extend(places.values().flat_map(|(_, at)| at.to_be_bytes()));
    index.extend(pack_checksum);
    index.extend(Sha1::digest(&index));
    index
}
