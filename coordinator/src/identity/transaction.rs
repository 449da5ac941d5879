//! Beginning a write on a caller's behalf.

use anyhow::bail;
use relay_rules::refusal::{ErrorReason, Refusal};
use relay_store as store;
use relay_store::{Store, Tx};
use uuid::Uuid;

use super::{
    authentication::{Suspended, require_holder},
    caller::{Caller, Idempotency},
};

/// The start of an operation that takes effect once per idempotency key.
pub struct IdempotentWrite {
    /// `None` if the operation has taken effect before.
    pub tx: Option<Tx>,
    /// The id of whatever it makes, or made.
    pub id: Uuid,
}

/// Begins a write. The certificate is checked again, since a request's body can come long after its
/// headers.
pub async fn begin(store: &Store, caller: &Caller) -> anyhow::Result<Tx> {
    let mut tx = store.begin().await?;
    require_holder(&mut tx, &caller.fingerprint, Suspended::Refuse).await?;
    Ok(tx)
}

pub async fn begin_once(store: &Store, caller: &Caller) -> anyhow::Result<IdempotentWrite> {
    let mut tx = begin(store, caller).await?;
    let fresh = Uuid::new_v4();
    let Some(Idempotency { key, input_hash }) = &caller.idempotency else {
        return Ok(IdempotentWrite {
            tx: Some(tx),
            id: fresh,
        });
    };
    let first =
        store::idempotency::claim(&mut tx, caller.account.id, key, input_hash, fresh).await?;
    if first.input_hash != *input_hash {
        bail!(
            Refusal::new(
                ErrorReason::KeyReused,
                "this idempotency key was used with other input"
            )
            .hint("Use a new key for each request")
        );
    }
    Ok(IdempotentWrite {
        tx: (first.made == fresh).then_some(tx),
        id: first.made,
    })
}
