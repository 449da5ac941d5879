//! A throwaway database, for the tests of the store and of the services above it.

use std::{
    env,
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::PathBuf,
};

use tempfile::TempDir;

use crate::{embedded::Embedded, pool::Store};

/// A real Postgres with today's schema and no rows. Dropping it stops and deletes it.
pub struct ScratchDatabase {
    pub store: Store,
    _server: Embedded,
    pub folder: TempDir,
}

impl ScratchDatabase {
    pub async fn start() -> anyhow::Result<Self> {
        let folder = tempfile::tempdir()?;
        // Root runs Postgres as another user, who has to pass through.
        fs::set_permissions(&folder, Permissions::from_mode(0o711))?;
        let binaries = env::var_os("RELAY_POSTGRES_BIN").map(PathBuf::from);
        let server = Embedded::start(folder.path(), binaries.as_deref())?;
        let store = Store::connect(Embedded::connect_options(folder.path())).await?;
        store.migrate().await?;
        Ok(Self {
            store,
            _server: server,
            folder,
        })
    }
}
