//! The pauses between tries.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};

/// They grow to three seconds, and are uneven, so that workers do not all return at once.
pub const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(50))
    .with_max_delay(Duration::from_millis(1500))
    .with_jitter()
    .without_max_times();

/// For a pack, which is costly to send and to refuse. They grow to half a minute.
pub const PACK_BACKOFF: ExponentialBuilder = BACKOFF.with_max_delay(Duration::from_secs(15));

/// For a loop that does more between its tries than repeat one call.
pub fn pauses() -> impl Iterator<Item = Duration> {
    BACKOFF.build()
}
