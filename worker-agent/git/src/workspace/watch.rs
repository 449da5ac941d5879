//! Hearing from the system which entries of the tracked folders have changed, so that a scan need
//! look at no others.
//!
//! It can miss a change, such as one made through a hard link elsewhere. So a full scan always
//! follows, and a restore checks what it replaces.

use std::{
    collections::HashSet,
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
};

use platform::Listener;

pub struct Watch {
    listener: Listener,
    /// `None` until a full survey, and once anything may have gone unheard.
    pub(super) known: Option<Known>,
}

/// What the last survey found.
pub(super) struct Known {
    /// The device and inode of the workspace's files.
    root: (u64, u64),
    /// The entries of tracked folders that may not be as the index has them.
    pub suspects: HashSet<PathBuf>,
    pub submodules: Vec<PathBuf>,
}

impl Watch {
    /// `None` where the system has no way, or none to spare.
    pub fn new() -> Option<Self> {
        Some(Self {
            listener: Listener::new()?,
            known: None,
        })
    }

    /// This comes before the folders are listed, so that no change falls in between.
    pub(super) fn listen_to<'a>(
        &mut self,
        files: &Path,
        folders: impl Iterator<Item = &'a Path>,
    ) -> Option<Known> {
        self.known = None;
        let root = identity(files)?;
        self.listener.listen_to(files, folders)?;
        Some(Known {
            root,
            suspects: HashSet::new(),
            submodules: Vec::new(),
        })
    }

    /// With all that has been heard since among its suspects.
    pub(super) fn take_known(&mut self, files: &Path) -> Option<Known> {
        let mut known = self.known.take()?;
        known.suspects.extend(self.listener.heard()?);
        (identity(files)? == known.root).then_some(known)
    }
}

fn identity(folder: &Path) -> Option<(u64, u64)> {
    let found = fs::symlink_metadata(folder).ok()?;
    Some((found.dev(), found.ino()))
}

#[cfg(target_os = "linux")]
mod platform {
    use std::{
        collections::HashMap,
        path::{Path, PathBuf},
    };

    use nix::{
        errno::Errno,
        sys::inotify::{AddWatchFlags as Flags, InitFlags, Inotify, WatchDescriptor},
    };

    /// The kernel queues an event before the call that causes it returns, so reading the queue to
    /// its end needs no thread and no wait.
    pub struct Listener {
        events: Inotify,
        folders: HashMap<WatchDescriptor, PathBuf>,
    }

    impl Listener {
        pub fn new() -> Option<Self> {
            Some(Self {
                events: Inotify::init(InitFlags::IN_NONBLOCK | InitFlags::IN_CLOEXEC).ok()?,
                folders: HashMap::new(),
            })
        }

        pub fn listen_to<'a>(
            &mut self,
            root: &Path,
            folders: impl Iterator<Item = &'a Path>,
        ) -> Option<()> {
            let reads = Flags::IN_ACCESS | Flags::IN_OPEN | Flags::IN_CLOSE_NOWRITE;
            let flags = (Flags::IN_ALL_EVENTS - reads) | Flags::IN_ONLYDIR | Flags::IN_DONT_FOLLOW;
            while self.events.read_events().is_ok() {}
            self.folders.clear();
            for folder in folders {
                let watched = self.events.add_watch(&root.join(folder), flags).ok()?;
                self.folders.insert(watched, folder.to_owned());
            }
            Some(())
        }

        /// `None` if the queue has overflowed, or a folder itself has changed.
        pub fn heard(&self) -> Option<Vec<PathBuf>> {
            let mut paths = Vec::new();
            loop {
                let events = match self.events.read_events() {
                    Err(Errno::EAGAIN) => return Some(paths),
                    read => read.ok()?,
                };
                for event in events {
                    if event.mask.contains(Flags::IN_Q_OVERFLOW) {
                        return None;
                    }
                    // One that is no longer tracked is still heard.
                    if let Some(folder) = self.folders.get(&event.wd) {
                        paths.push(folder.join(event.name?));
                    }
                }
            }
        }
    }
}

/// FSEvents reports later, and cannot say when it has told all.
#[cfg(not(target_os = "linux"))]
mod platform {
    use std::path::{Path, PathBuf};

    pub enum Listener {}

    impl Listener {
        pub fn new() -> Option<Self> {
            None
        }

        pub fn listen_to<'a>(&mut self, _: &Path, _: impl Iterator<Item = &'a Path>) -> Option<()> {
            match *self {}
        }

        pub fn heard(&self) -> Option<Vec<PathBuf>> {
            match *self {}
        }
    }
}
