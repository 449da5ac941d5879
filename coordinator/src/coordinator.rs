//! What every operation has to hand. The operations themselves are methods, in the module of their floor.

use relay_proto::{
    Refusal,
    dial::Target,
    ids::{ConversationId, Epoch, WorkerId},
    v1::ErrorReason,
};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{
    Settings,
    checkpoints::Cache,
    hub::Hub,
    identity::Keys,
    store::{self, Store, Tx, accounts::Account},
};

pub struct Coordinator {
    pub settings: Settings,
    pub store: Store,
    pub keys: Keys,
    pub cache: Cache,
    pub epoch: Epoch,
    /// What invites carry.
    pub target: Target,
    pub watchers: Hub<ConversationId>,
    pub links: Hub<WorkerId>,
    /// Asks the scheduler to look for due work now, rather than at its next tick.
    pub due: Notify,
    pub shutdown: CancellationToken,
}

/// Who is calling, as the connection's certificate says.
#[derive(Clone, Debug)]
pub struct Call {
    /// The account, or the worker's owner.
    pub account: Account,
    pub worker: Option<WorkerId>,
    pub fingerprint: Vec<u8>,
    pub idempotency: Option<Idempotency>,
}

#[derive(Clone, Debug)]
pub struct Idempotency {
    pub key: String,
    pub input_hash: Vec<u8>,
}

/// The start of an operation that takes effect once per idempotency key.
pub struct Once {
    /// `None` if the operation has taken effect before.
    pub tx: Option<Tx>,
    /// The id of whatever it makes, or made.
    pub id: Uuid,
}

impl Coordinator {
    pub async fn begin_once(&self, call: &Call) -> anyhow::Result<Once> {
        let (mut tx, fresh) = (self.store.begin().await?, Uuid::new_v4());
        let Some(Idempotency { key, input_hash }) = &call.idempotency else {
            return Ok(Once { tx: Some(tx), id: fresh });
        };
        let (first_input, id) = store::idempotency::claim(&mut tx, call.account.id, key, input_hash, fresh).await?;
        if first_input != *input_hash {
            return Err(Refusal::new(ErrorReason::KeyReused, "this idempotency key was used with other input")
                .hint("Use a new key for each request")
                .into());
        }
        Ok(Once { tx: (id == fresh).then_some(tx), id })
    }

    /// Commits a change to who may run what, which the scheduler then applies to the tasks that it touches.
    pub async fn commit_and_review(&self, tx: Tx) -> anyhow::Result<()> {
        tx.commit().await?;
        self.due.notify_one();
        Ok(())
    }
}

impl Call {
    pub fn worker(&self) -> Result<WorkerId, Refusal> {
        self.worker.ok_or_else(|| Refusal::forbidden("this call needs a worker's certificate"))
    }
}
