//! The rate limit on calls that need no certificate.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use relay_proto::{Refusal, v1::ErrorReason};

/// Past this many, the addresses that have been quiet are forgotten.
const TRACKED_ADDRESSES: usize = 10_000;

pub struct Throttle {
    per_minute: NonZeroU32,
    addresses: DefaultKeyedRateLimiter<Option<IpAddr>>,
}

impl Throttle {
    pub fn new(per_minute: NonZeroU32) -> Self {
        Self { per_minute, addresses: RateLimiter::keyed(Quota::per_minute(per_minute)) }
    }

    pub fn admit(&self, peer: Option<IpAddr>) -> Result<(), Refusal> {
        if self.addresses.len() > TRACKED_ADDRESSES {
            self.addresses.retain_recent();
        }
        self.addresses.check_key(&peer.map(network)).map_err(|_| {
            Refusal::new(
                ErrorReason::RateLimited,
                format!("this address has tried more than {} invites in a minute", self.per_minute),
            )
            .hint("The invite was not used: try again in a minute. The limit is the coordinator's --max-logins")
        })
    }
}

/// One machine can have a whole IPv6 /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_machine_has_one_allowance_of_its_own() {
        let throttle = Throttle::new(NonZeroU32::MIN);
        let tries =
            ["192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2", "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"];
        assert_eq!(tries.map(|peer| throttle.admit(peer.parse().ok()).is_ok()), [true, false, true, true, false, true]);
    }
}
