//! A Postgres that the test runs itself.

use std::{
    env,
    path::{Path, PathBuf},
};

use relay_coordinator::Embedded;
use tempfile::TempDir;

use crate::files::scratch;

/// A Postgres that no coordinator runs.
pub struct ExternalDatabase {
    pub url: String,
    _server: Embedded,
    _folder: TempDir,
}

impl ExternalDatabase {
    pub fn start() -> Self {
        let folder = scratch();
        let path = folder.path().display();
        Self {
            url: format!("postgres://relay@localhost/postgres?host={path}/run"),
            _server: start_in(folder.path()),
            _folder: folder,
        }
    }
}

/// Starts the embedded Postgres of a data directory, with no coordinator.
pub fn start_in(data_dir: &Path) -> Embedded {
    let programs = env::var_os("RELAY_POSTGRES_BIN").map(PathBuf::from);
    Embedded::start(data_dir, programs.as_deref()).unwrap()
}
