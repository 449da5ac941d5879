//! A gap in one line of a list.

use jiff::{Timestamp, tz::TimeZone};
use relay_types::ids::GapId;

use super::GapState;
use crate::roster::span_of;

pub struct GapSummary {
    pub id: GapId,
    /// The title of its shift or conversation.
    pub subject: String,
    pub shift_times: Option<std::ops::Range<Timestamp>>,
    pub state: GapState,
    pub asked: i64,
}

impl GapSummary {
    pub fn title(&self, zone: &TimeZone) -> String {
        match &self.shift_times {
            Some(times) => format!(
                "{}, {}",
                self.subject,
                span_of(times.start, times.end, zone)
            ),
            None => self.subject.clone(),
        }
    }
}
