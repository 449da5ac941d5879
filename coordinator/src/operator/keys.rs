//! `relay-coordinator keygen` and `recover`.

use anyhow::bail;
use relay_rules::refusal::Refusal;

use crate::{
    data_dir::{DataDir, DataDirLock, Location},
    identity::{IfDisabled, Invites, Keys},
};

/// Makes the keys ahead of the first start, for replicas that must all have the same.
pub fn keygen(location: &Location) -> anyhow::Result<String> {
    let lock = DataDirLock::take(location)?;
    let folder = lock.data_dir.join("keys");
    if folder.exists() {
        bail!(
            Refusal::wrong_state(format!("{} exists already", folder.display()))
                .hint("Use those keys, or choose another --data-dir")
        );
    }
    Keys::create_if_absent(&lock.data_dir)?;
    Ok(format!(
        "Wrote {}. Whoever has these files can act as anyone.",
        folder.display()
    ))
}

pub async fn recover(
    location: &Location,
    account: &str,
    if_disabled: IfDisabled,
) -> anyhow::Result<String> {
    let (data, target) = DataDir::open_existing(location).await?;
    data.close_after(async |data| {
        data.store.migrate().await?;
        let keys = Keys::load(&data.path)?;
        Ok(
            Invites::recover(data.store.clone(), keys, target, account, if_disabled)
                .await?
                .to_string(),
        )
    })
    .await
}
