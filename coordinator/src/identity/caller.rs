//! Who is calling.

use relay_rules::{
    identity::{Account, Act},
    refusal::Refusal,
};
use relay_store::audit::NewEntry;
use relay_types::ids::{DeviceId, WorkerId};

use super::revocation::RevokedSignal;

/// Whom the connection's certificate, or the browser's cookie, names.
#[derive(Clone, Debug)]
pub struct Caller {
    /// The account, or the worker's owner.
    pub account: Account,
    pub worker: Option<WorkerId>,
    pub device: DeviceId,
    /// It is a browser that signed in by a mailed link.
    pub rota_only: bool,
    pub fingerprint: Vec<u8>,
    pub revoked: RevokedSignal,
    pub idempotency: Option<Idempotency>,
}

#[derive(Clone, Debug)]
pub struct Idempotency {
    pub key: String,
    pub input_hash: Vec<u8>,
}

impl Caller {
    /// An entry for the audit log.
    pub fn did(&self, act: Act, subject: impl ToString) -> NewEntry {
        NewEntry::new(Some(self.account.id), act, subject)
    }

    pub fn worker(&self) -> Result<WorkerId, Refusal> {
        self.worker
            .ok_or_else(|| Refusal::forbidden("this call needs a worker's certificate"))
    }
}
