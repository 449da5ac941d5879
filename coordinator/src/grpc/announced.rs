//! What the coordinator tells its clients and workers about itself.

use std::time::Duration;

use relay_proto::v1;
use relay_rules::identity::Mode;
use relay_types::ids::Epoch;

#[derive(Clone, Copy)]
pub struct Announced {
    pub mode: Mode,
    pub epoch: Epoch,
    pub limits: v1::Limits,
    pub lease_term: Duration,
    pub heartbeat_interval: Duration,
}

impl Announced {
    pub(super) fn welcome(&self) -> v1::Welcome {
        v1::Welcome {
            lease_term: self.lease_term.try_into().ok(),
            heartbeat_interval: self.heartbeat_interval.try_into().ok(),
            limits: Some(self.limits),
            epoch: self.epoch.to_string(),
        }
    }
}
