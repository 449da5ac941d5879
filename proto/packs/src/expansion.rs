//! Measures what a pack would expand to, before libgit2 is let near it. A few kilobytes can
//! describe gigabytes, and the indexer builds each object in memory, whether or not a commit uses
//! it.

use std::io::{self, BufRead, Read};

use flate2::bufread::ZlibDecoder;

const OFFSET_DELTA: u8 = 6;
const REFERENCE_DELTA: u8 = 7;

pub enum Expansion {
    /// With its number of objects.
    Within(usize),
    TooLarge,
}

/// Reads no further than the first object that is larger than `largest`, or takes the sum past
/// `total`.
pub fn measure(mut pack: impl BufRead, largest: u64, total: u64) -> io::Result<Expansion> {
    let mut header = [0; 12];
    pack.read_exact(&mut header)?;
    let [b'P', b'A', b'C', b'K', _, _, _, _, count @ ..] = header else {
        return Err(corrupt());
    };
    let count = u32::from_be_bytes(count);
    let mut sum = 0_u64;
    for _ in 0..count {
        let first = byte(&mut pack)?;
        let high = if first & 0x80 == 0 {
            0
        } else {
            varint(&mut pack)?
        };
        let kind = first >> 4 & 7;
        let stored = high.saturating_mul(16) | u64::from(first & 15);
        match kind {
            OFFSET_DELTA => drop(varint(&mut pack)?),
            REFERENCE_DELTA => pack.read_exact(&mut [0; 20])?,
            _ => {}
        }
        // One byte more than it admits to, which shows a lie and makes the decoder finish its
        // stream.
        let mut content = ZlibDecoder::new(&mut pack).take(stored.saturating_add(1));
        let size = match kind {
            // A delta begins with the sizes of its base and of its result.
            OFFSET_DELTA | REFERENCE_DELTA => varint(&mut content)
                .and_then(|_| varint(&mut content))?
                .max(stored),
            _ => stored,
        };
        sum = sum.saturating_add(size);
        if size > largest || sum > total {
            return Ok(Expansion::TooLarge);
        }
        io::copy(&mut content, &mut io::sink())?;
        if content.limit() != 1 {
            return Err(corrupt());
        }
    }
    Ok(Expansion::Within(count as usize))
}

fn byte(from: &mut impl Read) -> io::Result<u8> {
    let mut one = [0];
    from.read_exact(&mut one).map(|()| one[0])
}

fn varint(from: &mut impl Read) -> io::Result<u64> {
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

fn corrupt() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "it is not in Git's pack format")
}
