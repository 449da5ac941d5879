//! Whether a worker's silence is its own. While the coordinator or its database was away, nobody could renew.

use std::time::Duration;

use relay_system::clock::Moment;

use super::TICK;

pub struct Presence {
    term: Duration,
    since: Moment,
    last_asked: Moment,
}

impl Presence {
    pub fn new(term: Duration) -> Self {
        Self {
            term,
            since: Moment::now(),
            last_asked: Moment::now(),
        }
    }

    /// Asked at every tick. A long gap means that this machine slept or stalled, and the count starts again.
    pub fn has_lasted_a_term(&mut self) -> bool {
        let now = Moment::now();
        if now.since(std::mem::replace(&mut self.last_asked, now)) > TICK + self.term / 2 {
            self.since = now;
        }
        now.since(self.since) >= self.term
    }
}
