//! Measures what a pack would expand to, before libgit2 is let near it. A few kilobytes can
//! describe gigabytes, and the indexer builds each object in memory, whether or not a commit uses
//! it.

use std::{
    collections::HashSet,
    io::{self, BufRead, Read},
};

use flate2::bufread::ZlibDecoder;
use git2::Oid;

use crate::format::{EntryHead, Form, Version, corrupt, read_header, varint};

/// The most that a pack may come to.
#[derive(Clone, Copy)]
pub struct Room {
    /// The bytes of one object.
    pub largest: u64,
    /// The bytes of them all.
    pub total: u64,
    pub objects: usize,
}

pub enum Expansion {
    Within {
        objects: usize,
        /// The objects outside it that its deltas are made on.
        bases: HashSet<Oid>,
    },
    TooLarge,
    TooMany,
}

/// Reads no further than the first object for which there is no room.
pub fn measure(mut pack: impl BufRead, room: Room) -> io::Result<Expansion> {
    let (version, objects) = read_header(&mut pack)?;
    if objects > room.objects {
        return Ok(Expansion::TooMany);
    }
    let mut bases = HashSet::new();
    let mut sum = 0_u64;
    for _ in 0..objects {
        let EntryHead { form, size: stored } = EntryHead::read(&mut pack)?;
        if let (Version::Thin, Form::On(base)) = (version, form) {
            bases.insert(base);
        }
        // One byte more than it admits to, which shows a lie and makes the decoder finish its
        // stream.
        let mut content = ZlibDecoder::new(&mut pack).take(stored.saturating_add(1));
        let size = match form {
            Form::Whole(_) => stored,
            // A delta begins with the sizes of its base and of its result.
            Form::Back(_) | Form::On(_) => {
                varint(&mut content)?;
                varint(&mut content)?.max(stored)
            }
        };
        sum = sum.saturating_add(size);
        if size > room.largest || sum > room.total {
            return Ok(Expansion::TooLarge);
        }
        io::copy(&mut content, &mut io::sink())?;
        if content.limit() != 1 {
            return Err(corrupt());
        }
    }
    Ok(Expansion::Within { objects, bases })
}
