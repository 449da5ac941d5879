//! What is known of a login's usage, and what is left of an organization worker's budget.

use relay_proto::v1::{Budget, Usage};
use time::{Duration, OffsetDateTime};

/// How long a reading with no reset time says anything.
const LIFE_WITH_NO_RESET: Duration = Duration::hours(1);

/// A reading from a window that has reset says nothing about the present one. It is unknown then, and not zero.
pub fn is_current(usage: &Usage, now: OffsetDateTime) -> bool {
    let by_age = usage.read_at.map(|read| {
        read.seconds
            .saturating_add(LIFE_WITH_NO_RESET.whole_seconds())
    });
    let until = usage.resets_at.map(|reset| reset.seconds).or(by_age);
    usage.used_percent.is_some() && until.is_some_and(|until| now.unix_timestamp() < until)
}

pub fn is_limited(usage: &Usage, now: OffsetDateTime) -> bool {
    is_current(usage, now) && usage.used_percent() >= 100
}

/// The tokens that a task may still spend on a worker. `None` is no limit.
pub fn allowance(budget: Option<Budget>, spent_by_task: i64) -> Option<i64> {
    let budget = budget?;
    let left = [
        (budget.task_tokens, spent_by_task),
        (budget.daily_tokens, budget.tokens_today),
    ];
    left.into_iter()
        .filter_map(|(limit, spent)| Some(limit? - spent))
        .min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_or_missing_reading_is_unknown() {
        let at = |seconds| Some(prost_types::Timestamp { seconds, nanos: 0 });
        let holds = |used_percent, resets_at, now| {
            is_current(
                &Usage {
                    used_percent,
                    resets_at,
                    read_at: at(0),
                },
                OffsetDateTime::from_unix_timestamp(now).unwrap(),
            )
        };
        assert!(holds(Some(40), at(9000), 8999) && holds(Some(100), None, 3599));
        assert!(
            !holds(Some(40), at(9000), 9000)
                && !holds(Some(100), None, 3600)
                && !holds(None, at(9000), 1)
        );
    }
}
