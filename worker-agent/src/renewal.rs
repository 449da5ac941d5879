//! Keeps the certificates of a home renewed while the daemon runs.

use std::{convert::Infallible, path::Path, time::Duration};

use relay_client::credential::Credential;
use relay_program::explain;
use relay_proto::Refusal;

/// Also the longest sleep, since a timer stands still while the laptop does.
const RECHECK: Duration = Duration::from_mins(1);
const RETRY: Duration = Duration::from_secs(2);

/// Renews the credential at `path`, whenever there is one and it is due.
pub async fn keep_renewed(path: &Path, renewed: impl Fn()) -> Infallible {
    loop {
        let pause = match Credential::load(path).ok().flatten() {
            Some(credential) if credential.until_renewal().is_zero() => {
                match credential.renew(path).await {
                    Ok(next) => {
                        tracing::info!("renewed {}", path.display());
                        renewed();
                        next.until_renewal().clamp(RETRY, RECHECK)
                    }
                    Err(error)
                        if Refusal::behind(&error)
                            .is_some_and(|refusal| refusal.is_transient()) =>
                    {
                        RETRY
                    }
                    Err(error) => {
                        tracing::debug!("cannot renew {}: {}", path.display(), explain(&error));
                        RECHECK
                    }
                }
            }
            Some(credential) => credential.until_renewal().min(RECHECK),
            None => RECHECK,
        };
        tokio::time::sleep(pause).await;
    }
}
