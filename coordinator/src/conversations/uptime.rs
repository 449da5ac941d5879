//! Whether a worker's silence is its own. While the coordinator or its database was away, nobody
//! could renew.

use std::{mem, time::Duration};

use relay_rules::conversations::Silence;
use relay_system::clock::Moment;

pub(super) struct Uptime {
    term: Duration,
    /// A longer gap between two questions means that this machine slept or stalled.
    longest_gap: Duration,
    since: Moment,
    last_asked: Moment,
}

impl Uptime {
    /// It expects to be asked at every `tick`.
    pub fn new(term: Duration, tick: Duration) -> Self {
        Self {
            term,
            longest_gap: tick + term / 2,
            since: Moment::now(),
            last_asked: Moment::now(),
        }
    }

    pub fn restart(&mut self) {
        self.since = Moment::now();
    }

    pub fn silence(&mut self) -> Silence {
        let now = Moment::now();
        if now.since(mem::replace(&mut self.last_asked, now)) > self.longest_gap {
            self.since = now;
        }
        if now.since(self.since) >= self.term {
            Silence::Counts
        } else {
            Silence::Excused
        }
    }
}
