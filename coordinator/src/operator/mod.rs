//! What whoever runs the coordinator does from its machine. Each returns what to print.

mod archive;
mod backup;
mod verify;

use relay_proto::Refusal;

pub use self::{
    backup::{backup, restore, restore_in_place},
    verify::verify,
};
use crate::{
    Location,
    identity::{self, Keys},
    scheduler::{self, Erase},
    site::{Claim, Site},
};

/// Makes the keys ahead of the first start, for replicas that must all have the same.
pub fn keygen(location: &Location) -> anyhow::Result<String> {
    let claim = Claim::take(location)?;
    let folder = claim.data_dir.join("keys");
    if folder.exists() {
        return Err(
            Refusal::wrong_state(format!("{} exists already", folder.display()))
                .hint("Use those keys, or choose another --data-dir")
                .into(),
        );
    }
    Keys::create_if_absent(&claim.data_dir)?;
    Ok(format!(
        "Wrote {}. Whoever has these files can act as anyone.",
        folder.display()
    ))
}

pub async fn recover(location: &Location, account: &str, enable: bool) -> anyhow::Result<String> {
    let (site, target) = Site::visit(location).await?;
    site.close_after(async |site| {
        site.store.migrate().await?;
        Ok(identity::recovery_invite(
            &site.store,
            &Keys::load(&site.data_dir)?,
            target,
            account,
            enable,
        )
        .await?
        .to_string())
    })
    .await
}

pub async fn erase(location: &Location, request: &Erase) -> anyhow::Result<String> {
    let (site, _) = Site::visit(location).await?;
    site.close_after(async |site| {
        site.store.migrate().await?;
        scheduler::erase(&site.cache(), request).await
    })
    .await
}
