//! How Git reads file names on this file system.

use std::ffi::OsString;

use git2::Config;
use gix_ignore::glob::pattern::Case;

/// libgit2 probes the file system when it makes a store, and records this in the store's settings.
#[derive(Clone, Copy)]
pub struct NameRules {
    /// Whether ignore patterns tell case apart.
    pub case: Case,
    /// On macOS, Git records a letter and its accent as one character, however the disk has them.
    precompose: bool,
}

impl NameRules {
    pub fn from_config(config: &Config) -> Self {
        let is_set = |setting| config.get_bool(setting).unwrap_or(false);
        let case = if is_set("core.ignoreCase") {
            Case::Fold
        } else {
            Case::Sensitive
        };
        Self {
            case,
            precompose: cfg!(target_os = "macos") && is_set("core.precomposeUnicode"),
        }
    }

    /// A name from a folder's listing, as the index spells it.
    pub fn normalize(self, name: OsString) -> OsString {
        if self.precompose {
            gix_utils::str::precompose_os_string(std::borrow::Cow::Owned(name)).into_owned()
        } else {
            name
        }
    }
}
