//! The rate limit on calls that need no certificate.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use relay_rules::refusal::{ErrorReason, Refusal};

/// Past this many, the addresses that have been quiet are forgotten.
const TRACKED_ADDRESSES: usize = 10_000;

/// How many tries one address has in a minute.
#[derive(Clone, Copy)]
pub struct Allowances {
    pub logins: NonZeroU32,
    pub visits: NonZeroU32,
}

pub struct Throttle {
    refusal: Refusal,
    addresses: DefaultKeyedRateLimiter<Option<IpAddr>>,
}

impl Throttle {
    pub fn of_logins(allowances: Allowances) -> Self {
        Self::new(allowances.logins, "invites", "--max-logins")
    }

    /// Links in mail, and reports of cancellations.
    pub fn of_visits(allowances: Allowances) -> Self {
        Self::new(allowances.visits, "links or reports", "--max-visits")
    }

    fn new(per_minute: NonZeroU32, what: &str, flag: &str) -> Self {
        let refusal = Refusal::new(
            ErrorReason::RateLimited,
            format!("this address has tried more than {per_minute} {what} in a minute"),
        )
        .hint(format!(
            "Nothing was used up: try again in a minute. The limit is the coordinator's {flag}"
        ));
        Self {
            refusal,
            addresses: RateLimiter::keyed(Quota::per_minute(per_minute)),
        }
    }

    pub fn admit(&self, peer: Option<IpAddr>) -> Result<(), Refusal> {
        if self.addresses.len() > TRACKED_ADDRESSES {
            self.addresses.retain_recent();
        }
        self.addresses
            .check_key(&peer.map(network))
            .map_err(|_| self.refusal.clone())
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
        let throttle = Throttle::new(NonZeroU32::MIN, "", "");
        let tries = [
            "192.0.2.1",
            "::ffff:192.0.2.1",
            "::ffff:192.0.2.2",
            "2001:db8::1",
            "2001:db8::2",
            "2001:db8:0:1::1",
        ];
        assert_eq!(
            tries.map(|peer| throttle.admit(peer.parse().ok()).is_ok()),
            [true, false, true, true, false, true]
        );
    }
}
