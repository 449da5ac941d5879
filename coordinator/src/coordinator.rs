//! What every operation has to hand. The operations themselves are methods, in the module of their floor.

use relay_client::dial::Target;
use relay_program::describe;
use relay_proto::{
    Refusal,
    ids::{DeviceId, Epoch, WorkerId},
    v1::{Act, ErrorReason},
};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{
    Settings,
    checkpoints::Cache,
    cover::{Model, Transports},
    hub::Hub,
    identity::{Ending, Keys, Revocations, require_holder},
    metrics::Metrics,
    store::{self, Store, Tx, accounts::Account, audit::Entry},
    web::Oidc,
};

pub struct Coordinator {
    pub settings: Settings,
    pub store: Store,
    /// For heartbeats and identity, which must not queue behind uploads, watchers or a locked conversation.
    pub reserved: Store,
    pub keys: Keys,
    pub revocations: Revocations,
    pub cache: Cache,
    pub epoch: Epoch,
    /// What invites carry.
    pub target: Target,
    pub hub: Hub,
    pub metrics: Metrics,
    /// Asks the scheduler to look for due work now, rather than at its next tick.
    pub due: Notify,
    /// The same for gaps, and for the outbox.
    pub gaps_due: Notify,
    pub mail_due: Notify,
    pub transports: Transports,
    /// Unless the planner is `offline`.
    pub model: Option<Model>,
    /// What links begin with.
    pub web_url: String,
    pub oidc: Option<Oidc>,
    /// Cancelled by a stop signal. Calls are served until `shutdown`, which follows after `--drain`.
    pub draining: CancellationToken,
    pub shutdown: CancellationToken,
}

/// Who is calling, as the connection's certificate says.
#[derive(Clone, Debug)]
pub struct Call {
    /// The account, or the worker's owner.
    pub account: Account,
    pub worker: Option<WorkerId>,
    pub device: DeviceId,
    /// A browser that signed in by a mailed link.
    pub rota_only: bool,
    pub fingerprint: Vec<u8>,
    pub ending: Ending,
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
    /// Begins a write. The certificate is checked again, since a request's body can come long after its headers.
    pub async fn begin(&self, call: &Call) -> anyhow::Result<Tx> {
        let mut tx = self.store.begin().await?;
        require_holder(&mut tx, &call.fingerprint, false).await?;
        Ok(tx)
    }

    pub async fn begin_once(&self, call: &Call) -> anyhow::Result<Once> {
        let (mut tx, fresh) = (self.begin(call).await?, Uuid::new_v4());
        let Some(Idempotency { key, input_hash }) = &call.idempotency else {
            return Ok(Once {
                tx: Some(tx),
                id: fresh,
            });
        };
        let (first_input, id) =
            store::idempotency::claim(&mut tx, call.account.id, key, input_hash, fresh).await?;
        if first_input != *input_hash {
            return Err(Refusal::new(
                ErrorReason::KeyReused,
                "this idempotency key was used with other input",
            )
            .hint("Use a new key for each request")
            .into());
        }
        Ok(Once {
            tx: (id == fresh).then_some(tx),
            id,
        })
    }

    /// Commits a change to who may run what, which the scheduler then applies to the tasks that it touches.
    pub async fn commit_and_review(&self, tx: Tx) -> anyhow::Result<()> {
        tx.commit().await?;
        self.due.notify_one();
        Ok(())
    }
}

impl Call {
    /// An entry for the audit log.
    pub fn did(&self, act: Act, subject: impl ToString) -> Entry {
        Entry::new(Some(self.account.id), act, subject)
    }

    pub fn worker(&self) -> Result<WorkerId, Refusal> {
        self.worker
            .ok_or_else(|| Refusal::forbidden("this call needs a worker's certificate"))
    }
}

/// Refusals go to the caller. Faults go to the log, once, here.
pub fn refusal_for(error: &anyhow::Error) -> Refusal {
    Refusal::behind(error)
        .or_else(|| store::refusal_for(error))
        .unwrap_or_else(|| {
            tracing::error!("{}", describe(error));
            Refusal::new(ErrorReason::Internal, "the coordinator failed")
                .hint("Its log has the cause")
        })
}
