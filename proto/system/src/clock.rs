//! Time that goes on while a laptop sleeps.

use std::time::{Duration, Instant, SystemTime};

/// A time by both clocks. The monotonic one stands still during sleep, and the other can be set
/// back.
#[derive(Clone, Copy, Debug)]
pub struct Moment(Instant, SystemTime);

impl Moment {
    pub fn now() -> Self {
        Self(Instant::now(), SystemTime::now())
    }

    pub fn since(self, earlier: Self) -> Duration {
        (self.0 - earlier.0).max(self.1.duration_since(earlier.1).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_asleep_counts_and_a_clock_set_back_does_not() {
        let start = Moment::now();
        let second = Duration::from_secs(1);
        let hour = Duration::from_hours(1);
        assert_eq!(Moment(start.0 + second, start.1 + hour).since(start), hour);
        assert_eq!(
            Moment(start.0 + second, start.1 - hour).since(start),
            second
        );
    }
}
