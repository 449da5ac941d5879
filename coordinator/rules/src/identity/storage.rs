//! A project's quota.

use relay_types::text::size;

use crate::{
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Storage {
    pub used: i64,
    pub quota: i64,
}

impl Storage {
    pub fn require_room(self, more: i64) -> Result<(), Refusal> {
        let Self { used, quota } = self;
        if used.saturating_add(more) <= quota {
            return Ok(());
        }
        Err(full(format!(
            "the project's storage would pass its limit of {}",
            size(quota)
        )))
    }

    /// A project seldom reaches its quota, since the upload that would is refused. So it counts as
    /// full with under a hundredth of it left, or under 1 MiB if that is less.
    pub fn require_room_to_start(self) -> Result<(), Refusal> {
        let Self { used, quota } = self;
        if quota - used >= (quota / 100).min(1 << 20) {
            return Ok(());
        }
        Err(full(format!(
            "the project's storage is full, with {} of {} used",
            size(used),
            size(quota)
        )))
    }

    pub fn warning(self) -> Option<String> {
        relay_types::storage::warning(self.used, self.quota)
    }
}

fn full(message: String) -> Refusal {
    Refusal::new(ErrorReason::LimitExceeded, message).next(IdentityStep::RaiseQuota)
}
