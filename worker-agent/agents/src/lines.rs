//! The lines of a file that an agent may still be writing.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
    ops::Range,
    path::Path,
    time::SystemTime,
};

/// A longer line is passed over, so that no thread takes much memory.
const MAX_LINE_BYTES: u64 = 24 << 20;

pub struct Lines {
    source: BufReader<io::Take<File>>,
    /// Where the next line begins.
    pub offset: u64,
    line: Vec<u8>,
}

impl Lines {
    pub fn open(path: &Path, bytes: Range<u64>) -> io::Result<Self> {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(bytes.start))?;
        Ok(Self {
            source: BufReader::new(file.take(bytes.end.saturating_sub(bytes.start))),
            offset: bytes.start,
            line: Vec::new(),
        })
    }

    /// The next line, which is empty if it is too long. A last line with no end is not given.
    pub fn read(&mut self) -> io::Result<Option<&[u8]>> {
        self.line.clear();
        let length = self
            .source
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut self.line)? as u64;
        if self.line.ends_with(b"\n") {
            self.offset += length;
        } else if length < MAX_LINE_BYTES {
            return Ok(None);
        } else {
            self.offset += length + self.source.skip_until(b'\n')? as u64;
            self.line.clear();
        }
        Ok(Some(&self.line))
    }
}

/// A time as both agents write it.
pub fn parse_time(text: &str) -> Option<SystemTime> {
    text.parse::<prost_types::Timestamp>().ok()?.try_into().ok()
}
