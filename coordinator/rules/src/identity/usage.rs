//! What is known of a login's usage, and what is left of an organization worker's budget.

use jiff::{SignedDuration, Timestamp};

use crate::refusal::Refusal;

/// How long a reading with no reset time says anything.
const LIFE_WITH_NO_RESET: SignedDuration = SignedDuration::from_hours(1);

/// How much of its limit a login has used, in its fullest window. `None` means unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub used_percent: Option<i32>,
    pub resets_at: Option<Timestamp>,
    pub read_at: Option<Timestamp>,
    /// The window is full, and credits carry the login on.
    pub on_credits: bool,
}

/// An organization worker's limits, in tokens. `None` is no limit, and a day is one in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub task_tokens: Option<i64>,
    pub daily_tokens: Option<i64>,
    pub tokens_today: i64,
}

impl Usage {
    /// A reading from a window that has reset says nothing about the present one. The usage is then
    /// unknown, and not zero.
    pub fn is_current(&self, now: Timestamp) -> bool {
        let by_age = self
            .read_at
            .and_then(|read| read.checked_add(LIFE_WITH_NO_RESET).ok());
        let until = self.resets_at.or(by_age);
        self.used_percent.is_some() && until.is_some_and(|until| now < until)
    }

    pub fn is_limited(&self, now: Timestamp) -> bool {
        self.is_current(now) && self.used_percent >= Some(100) && !self.on_credits
    }
}

impl Budget {
    /// The tokens that a task may still spend. `None` is no limit.
    pub fn allowance(&self, spent_by_task: i64) -> Option<i64> {
        let for_task = self.task_tokens.map(|limit| limit - spent_by_task);
        let for_today = self.daily_tokens.map(|limit| limit - self.tokens_today);
        for_task.into_iter().chain(for_today).min()
    }

    pub fn is_spent_for_today(&self) -> bool {
        self.daily_tokens
            .is_some_and(|limit| self.tokens_today >= limit)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let mut limits = self.task_tokens.into_iter().chain(self.daily_tokens);
        if limits.any(|tokens| tokens <= 0) {
            return Err(Refusal::invalid("a budget is at least one token")
                .hint("Leave it out for no limit"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_or_missing_reading_is_unknown() {
        let at = |seconds| Timestamp::from_second(seconds).ok();
        let holds = |used_percent, resets_at, now| {
            let usage = Usage {
                used_percent,
                resets_at,
                read_at: at(0),
                on_credits: false,
            };
            usage.is_current(at(now).unwrap())
        };
        assert!(holds(Some(40), at(9000), 8999) && holds(Some(100), None, 3599));
        assert!(
            !holds(Some(40), at(9000), 9000)
                && !holds(Some(100), None, 3600)
                && !holds(None, at(9000), 1)
        );
    }
}
