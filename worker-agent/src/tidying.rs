//! The daemon's job that deletes the workspaces which are safely stored and no longer recent.

use std::time::Duration;

use relay_home::{Home, prune::Tidier};
use relay_program::describe;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

const INTERVAL: Duration = Duration::from_secs(5);

pub fn run(home: Home, shutdown: CancellationToken, runtime: Handle) {
    let mut tidier = Tidier::default();
    let mut last_fault = None;
    let rest = async || tokio::time::timeout(INTERVAL, shutdown.cancelled()).await;
    while runtime.block_on(rest()).is_err() {
        let tidied = tidier.tidy(&home);
        for outcome in tidied.iter().flatten() {
            let path = outcome.path.display();
            match &outcome.kept {
                Some(why) => tracing::info!("kept the old workspace {path}: {why}"),
                None => tracing::info!("deleted the old workspace {path}"),
            }
        }
        let fault = tidied.err().map(|error| describe(&error));
        if let Some(fault) = fault.as_ref().filter(|_| fault != last_fault) {
            tracing::warn!("cannot delete old workspaces: {fault}");
        }
        last_fault = fault;
    }
}
