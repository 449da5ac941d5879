//! What a confined command may touch.

use std::{collections::BTreeMap, path::PathBuf};

#[derive(Clone, Debug)]
pub struct Access {
    /// Each holds for all that is beneath it, until another says otherwise. Their order puts a
    /// folder before what it contains.
    pub paths: BTreeMap<PathBuf, Mode>,
    pub reach: Reach,
    pub network: bool,
    pub variables: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Read,
    Write,
    Hidden,
}

/// Which files a command has beyond its paths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    /// The system's programs and settings, for reading.
    System,
    /// All that its user has, for a command that the owner has approved.
    Machine,
}

impl Access {
    /// Whether one of its paths opens this one.
    pub fn can_read(&self, path: &std::path::Path) -> bool {
        let nearest = path.ancestors().find_map(|above| self.paths.get(above));
        nearest.is_some_and(|mode| *mode != Mode::Hidden)
    }
}
