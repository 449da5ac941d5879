//! A Postgres that the test runs itself.

use std::{
    env,
    fs::DirBuilder,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use relay_coordinator::Embedded;
use tempfile::TempDir;

use crate::{files::scratch, process::Ran};

/// A Postgres that no coordinator runs.
pub struct ExternalDatabase {
    pub url: String,
    _server: Embedded,
    pub folder: TempDir,
}

impl ExternalDatabase {
    pub fn start() -> Self {
        let folder = scratch();
        let path = folder.path().display();
        Self {
            url: format!("postgres://relay@localhost/postgres?host={path}/run"),
            _server: start_in(folder.path()),
            folder,
        }
    }
}

/// Starts the embedded Postgres of a data directory, with no coordinator.
pub fn start_in(data_dir: &Path) -> Embedded {
    let programs = env::var_os("RELAY_POSTGRES_BIN").map(PathBuf::from);
    Embedded::start(data_dir, programs.as_deref()).unwrap()
}

/// Gives a data directory a copy of a cluster that `initdb` made, with nothing of Relay's in it.
/// Making one takes a second of processor time, and there are hundreds of tests.
pub fn copy_blank_cluster(data_dir: &Path) {
    static BLANK: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let folder = scratch();
        drop(start_in(folder.path()));
        let mut tar = Command::new("tar");
        let packed = tar
            .arg("-cC")
            .arg(folder.path())
            .args(["-f", "-", "postgres"])
            .output()
            .unwrap();
        assert!(packed.status.success());
        packed.stdout
    });
    DirBuilder::new().mode(0o700).create(data_dir).unwrap();
    Ran::of(
        Command::new("tar")
            .arg("-xpC")
            .arg(data_dir)
            .args(["-f", "-"]),
        &BLANK,
    )
    .ok();
}
