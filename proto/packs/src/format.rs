//! The bytes of Git's pack format: a header, an entry for each object, and a checksum.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    os::unix::fs::FileExt,
};

use flate2::{Compression, write::ZlibEncoder};
use git2::{ObjectType, Oid};
use sha1::{Digest, Sha1};

pub const HEADER_BYTES: u64 = 12;
pub const ID_BYTES: usize = 20;
const OFFSET_DELTA: u8 = 6;
const REFERENCE_DELTA: u8 = 7;

/// Git reads packs of versions 2 and 3 alike, and writes only the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    Whole = 2,
    /// Each base that it names by id is outside it.
    Thin = 3,
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// With Git's number for the kind of object.
    Whole(u8),
    /// A delta on the entry that begins so many bytes earlier.
    Back(u64),
    /// A delta on this object.
    On(Oid),
}

/// What comes before an entry's compressed bytes.
#[derive(Clone, Copy, Debug)]
pub struct EntryHead {
    pub form: Form,
    /// Of those bytes, once they are inflated.
    pub size: u64,
}

/// Whether the pack that begins so needs objects of the commit that it follows.
pub fn is_thin(start: &[u8]) -> bool {
    read_header(start).is_ok_and(|(version, _)| version == Version::Thin)
}

pub fn header(version: Version, count: usize) -> Vec<u8> {
    let numbers = [version as u32, count as u32].map(u32::to_be_bytes);
    [*b"PACK", numbers[0], numbers[1]].concat()
}

/// The version, and the number of entries.
pub fn read_header(mut pack: impl Read) -> io::Result<(Version, usize)> {
    let mut header = [0; HEADER_BYTES as usize];
    pack.read_exact(&mut header)?;
    let [b'P', b'A', b'C', b'K', 0, 0, 0, version, count @ ..] = header else {
        return Err(corrupt());
    };
    let version = match version {
        2 => Version::Whole,
        3 => Version::Thin,
        _ => return Err(corrupt()),
    };
    Ok((version, u32::from_be_bytes(count) as usize))
}

/// Ends a file that has its entries, and room for a header before them. Returns its checksum.
pub fn seal(mut pack: &File, version: Version, count: usize) -> io::Result<[u8; ID_BYTES]> {
    pack.write_all_at(&header(version, count), 0)?;
    pack.rewind()?;
    let mut hash = Sha1::new();
    io::copy(&mut pack, &mut hash)?;
    let checksum = hash.finalize().into();
    pack.write_all(&checksum as &[u8; ID_BYTES])?;
    Ok(checksum)
}

pub fn entry(form: Form, content: &[u8], level: Compression) -> io::Result<Vec<u8>> {
    let size = content.len() as u64;
    let mut encoder = ZlibEncoder::new(EntryHead { form, size }.bytes(), level);
    encoder.write_all(content)?;
    encoder.finish()
}

/// How many deltas may lead to an object of this size. Reading it applies each in turn.
pub fn longest_chain(size: u64) -> usize {
    ((512 << 20) / size.max(1)).clamp(10, 1000) as usize
}

impl Form {
    pub fn whole(kind: ObjectType) -> Self {
        Self::Whole(kind.raw() as u8)
    }
}

impl EntryHead {
    pub fn read(from: &mut impl Read) -> io::Result<Self> {
        let first = byte(from)?;
        let high = if first & 0x80 == 0 { 0 } else { varint(from)? };
        let form = match first >> 4 & 7 {
            OFFSET_DELTA => Form::Back(read_distance(from)?),
            REFERENCE_DELTA => {
                let mut id = [0; ID_BYTES];
                from.read_exact(&mut id)?;
                Form::On(Oid::from_bytes(&id).map_err(io::Error::other)?)
            }
            kind => Form::Whole(kind),
        };
        Ok(Self {
            form,
            size: high.saturating_mul(16) | u64::from(first & 15),
        })
    }

    pub fn bytes(self) -> Vec<u8> {
        let (kind, base) = match self.form {
            Form::Whole(kind) => (kind, Vec::new()),
            Form::Back(distance) => (OFFSET_DELTA, distance_bytes(distance)),
            Form::On(id) => (REFERENCE_DELTA, id.as_bytes().to_vec()),
        };
        let mut bytes = Vec::new();
        let mut next = kind << 4 | (self.size & 15) as u8;
        let mut rest = self.size >> 4;
        while rest > 0 {
            bytes.push(next | 0x80);
            next = (rest & 0x7f) as u8;
            rest >>= 7;
        }
        bytes.push(next);
        bytes.extend(base);
        bytes
    }
}

/// A distance has its high bits first, and each further byte adds one before the shift.
fn read_distance(from: &mut impl Read) -> io::Result<u64> {
    let mut next = byte(from)?;
    let mut distance = u64::from(next & 0x7f);
    while next & 0x80 != 0 {
        next = byte(from)?;
        let high = distance
            .checked_add(1)
            .and_then(|high| high.checked_mul(128));
        distance = high.ok_or_else(corrupt)? | u64::from(next & 0x7f);
    }
    Ok(distance)
}

fn distance_bytes(mut distance: u64) -> Vec<u8> {
    let mut bytes = vec![(distance & 0x7f) as u8];
    while distance >= 0x80 {
        distance = (distance >> 7) - 1;
        bytes.insert(0, distance as u8 | 0x80);
    }
    bytes
}

fn byte(from: &mut impl Read) -> io::Result<u8> {
    let mut one = [0];
    from.read_exact(&mut one).map(|()| one[0])
}

pub fn varint(from: &mut impl Read) -> io::Result<u64> {
    let mut value = 0;
    for shift in (0..63).step_by(7) {
        let next = byte(from)?;
        value |= u64::from(next & 0x7f) << shift;
        if next & 0x80 == 0 {
            return Ok(value);
        }
    }
    Err(corrupt())
}

pub fn corrupt() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "it is not in Git's pack format")
}
