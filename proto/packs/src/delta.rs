//! Git's delta format: an object as copies from another, and the bytes that the other lacks.
//! libgit2 makes deltas only between the objects of one pack.

/// The shortest run that is looked for in the base.
const BLOCK: usize = 16;
const MAX_COPY: usize = 0xff_ffff;
const MAX_INSERT: usize = 0x7f;

/// Both are under 4 GiB, since a copy's offset has 32 bits.
pub fn between(base: &[u8], target: &[u8]) -> Vec<u8> {
    let mut delta = Delta(Vec::new());
    delta.size(base.len());
    delta.size(target.len());

    let head = shared_length(base.iter(), target.iter());
    let tail = shared_length(base[head..].iter().rev(), target[head..].iter().rev());
    delta.copy(0, head);
    delta.differ(
        &base[head..base.len() - tail],
        head,
        &target[head..target.len() - tail],
    );
    delta.copy(base.len() - tail, tail);
    delta.0
}

struct Delta(Vec<u8>);

impl Delta {
    /// `old` begins at `offset` in the base.
    fn differ(&mut self, old: &[u8], offset: usize, new: &[u8]) {
        let blocks = Blocks::of(old);
        let mut written = 0;
        let mut at = 0;
        while let Some(block) = new[at..].first_chunk() {
            let Some(found) = blocks.find(block) else {
                at += 1;
                continue;
            };
            let before = shared_length(old[..found].iter().rev(), new[written..at].iter().rev());
            let after = shared_length(old[found..].iter(), new[at..].iter());
            self.insert(&new[written..at - before]);
            self.copy(offset + found - before, before + after);
            at += after;
            written = at;
        }
        self.insert(&new[written..]);
    }

    fn size(&mut self, mut size: usize) {
        while size >= 0x80 {
            self.0.push(size as u8 | 0x80);
            size >>= 7;
        }
        self.0.push(size as u8);
    }

    fn insert(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(MAX_INSERT) {
            self.0.push(piece.len() as u8);
            self.0.extend(piece);
        }
    }

    fn copy(&mut self, offset: usize, length: usize) {
        for done in (0..length).step_by(MAX_COPY) {
            let from = ((offset + done) as u32).to_le_bytes();
            let size = ((length - done).min(MAX_COPY) as u32).to_le_bytes();
            // The first byte says which of the seven are not zero.
            let first = self.0.len();
            self.0.push(0x80);
            for (place, byte) in from.into_iter().chain(size).take(7).enumerate() {
                if byte != 0 {
                    self.0[first] |= 1 << place;
                    self.0.push(byte);
                }
            }
        }
    }
}

/// Where each block of some bytes begins, by its hash. Of two with one hash, the first is kept.
struct Blocks<'a> {
    bytes: &'a [u8],
    starts: Vec<u32>,
}

impl<'a> Blocks<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let (blocks, _) = bytes.as_chunks::<BLOCK>();
        let mut table = Self {
            bytes,
            starts: vec![0; (blocks.len() * 2).next_power_of_two()],
        };
        for (number, block) in blocks.iter().enumerate().rev() {
            let slot = table.slot(block);
            table.starts[slot] = (number * BLOCK) as u32;
        }
        table
    }

    fn find(&self, block: &[u8; BLOCK]) -> Option<usize> {
        let start = self.starts[self.slot(block)] as usize;
        self.bytes[start..].starts_with(block).then_some(start)
    }

    fn slot(&self, block: &[u8; BLOCK]) -> usize {
        const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let value = u128::from_le_bytes(*block);
        ((value ^ value >> 64).wrapping_mul(ODD) >> 96) as usize & (self.starts.len() - 1)
    }
}

fn shared_length<'a>(
    one: impl Iterator<Item = &'a u8>,
    other: impl Iterator<Item = &'a u8>,
) -> usize {
    one.zip(other)
        .take_while(|(one, other)| one == other)
        .count()
}
