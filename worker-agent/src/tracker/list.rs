//! The tracked checkouts, for whatever looks at them every second.

use std::{collections::BTreeMap, fs, os::unix::fs::MetadataExt, time::SystemTime};

use relay_home::{Checkouts, Tracked};

pub struct TrackedList {
    checkouts: Checkouts,
    /// The inode and the time of their file, when it was last read.
    stamp: Option<(u64, SystemTime)>,
    all: BTreeMap<String, Tracked>,
}

impl TrackedList {
    pub fn new(checkouts: Checkouts) -> Self {
        Self {
            checkouts,
            stamp: None,
            all: BTreeMap::new(),
        }
    }

    /// The file is parsed only if it has changed.
    pub fn read(&mut self) -> anyhow::Result<&BTreeMap<String, Tracked>> {
        let file = fs::metadata(self.checkouts.tracked_file()).ok();
        let stamp = file.and_then(|file| Some((file.ino(), file.modified().ok()?)));
        if stamp != self.stamp {
            self.all = self.checkouts.all_tracked()?;
            self.stamp = stamp;
        }
        Ok(&self.all)
    }
}
