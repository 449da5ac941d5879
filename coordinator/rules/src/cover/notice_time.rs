//! How the time that is left before a shift bears on asking. The policy's figures suit its last
//! day; before that there is time to ask everyone, and for each to think.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::{gap::Gap, policy::CoverPolicy};

const SHORT_NOTICE: SignedDuration = SignedDuration::from_hours(24);
/// Whoever has not answered by then is unlikely to, and their yes would still count.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(48);

impl Gap {
    pub(crate) fn has_long_notice(&self) -> bool {
        self.short_notice_from().is_some_and(|from| self.now < from)
    }

    /// How long a wave has, when `unasked` people could be asked. All of their waves fit into half
    /// of the time that is left, which keeps the other half for a person to act in.
    pub(crate) fn answer_time(&self, unasked: usize) -> SignedDuration {
        let least = SignedDuration::from_secs(self.policy.answer_seconds.into());
        let Some(shift) = self.shift().filter(|_| self.has_long_notice()) else {
            return least;
        };
        let waves = self
            .policy
            .wave_size
            .map_or(1, |size| unasked.div_ceil(size.max(1) as usize))
            .max(1);
        let minutes = self.now.duration_until(shift.starts_at).as_mins() / (2 * waves as i64);
        SignedDuration::from_mins(minutes)
            .min(LONGEST_WAIT)
            .max(least)
    }

    /// An offer that was renewed with new terms is still one request.
    pub(crate) fn requests_left(&self, policy: &CoverPolicy) -> usize {
        let Some(most) = policy.max_requests.filter(|_| !self.has_long_notice()) else {
            return usize::MAX;
        };
        let counted = self
            .offers
            .iter()
            .filter(|offer| Some(offer.made_at) >= self.short_notice_from());
        let made: HashSet<_> = counted.map(|offer| (offer.round, &offer.to)).collect();
        (most as usize).saturating_sub(made.len())
    }

    fn short_notice_from(&self) -> Option<Timestamp> {
        Some(self.shift()?.starts_at - SHORT_NOTICE)
    }
}
