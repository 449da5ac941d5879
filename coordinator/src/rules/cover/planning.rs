//! What a planner may influence: the order of the eligible, and one sentence. Code decides the rest.

use relay_proto::{
    text::one_line,
    v1::{CoverPolicy, DecisionCause, GapState, OfferState},
};
use time::{Duration, OffsetDateTime};

use super::{Candidate, Gap, Pool, desk::Advice};

pub const OFFLINE: &str = "offline";
/// After this long with no word from a planner, its coordinator is taken to have died.
const PLANNER_TERM: Duration = Duration::minutes(2);
const FIRST_BACKOFF: Duration = Duration::seconds(15);

#[derive(Clone, Debug, Default)]
pub struct Planning {
    pub planner: String,
    /// Made once, and used for every wave and round.
    pub plan: Option<Plan>,
    pub model_calls: i32,
    pub tool_calls: i32,
    pub failures: i32,
    /// Until then a planner is at work, or is not to be tried again.
    pub after: Option<OffsetDateTime>,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub order: Vec<String>,
    pub sentence: String,
}

impl Planning {
    pub(super) fn is_spent(&self, policy: &CoverPolicy, now: OffsetDateTime) -> bool {
        self.plan.is_none()
            && !self.is_busy(now)
            && (self.model_calls >= policy.model_calls || self.tool_calls >= policy.tool_calls)
    }

    fn is_busy(&self, now: OffsetDateTime) -> bool {
        self.after.is_some_and(|after| after > now)
    }
}

impl Gap {
    /// Whether there is a plan. If not, the gap waits for its model, however often that fails.
    pub(super) fn plan(&mut self, pool: &Pool) -> bool {
        if self.planning.plan.is_none() && pool.model.is_none() {
            (self.planning.planner, self.planning.plan) = (OFFLINE.into(), Some(Plan::default()));
            self.log(
                "The offline planner puts first whoever has had the fewest requests in 7 days.",
            );
        }
        if self.planning.plan.is_none() {
            self.enter(GapState::Contacting);
            self.due_at = Some(self.planning.after.unwrap_or(self.now));
        }
        self.planning.plan.is_some()
    }

    /// Takes the planning on, if it is wanted and nobody has it.
    pub fn claim_planning(&mut self, pool: &Pool) -> bool {
        let is_wanted = self.is_unplanned() && !self.planning.is_busy(self.now);
        if is_wanted {
            (self.planning.planner, self.planning.after) = (
                pool.model.clone().unwrap_or_default(),
                Some(self.now + PLANNER_TERM),
            );
        }
        is_wanted
    }

    /// Counts a model call before it is made. False if it may not be.
    pub fn charge_model_call(&mut self) -> bool {
        let is_allowed = self.is_unplanned()
            && self.planning.model_calls < self.policy.model_calls
            && self.planning.tool_calls < self.policy.tool_calls;
        if is_allowed {
            (self.planning.model_calls, self.planning.after) =
                (self.planning.model_calls + 1, Some(self.now + PLANNER_TERM));
        }
        is_allowed
    }

    /// Counts a tool call and notes it for the receipt. False if the budget has no room for it.
    pub fn charge_tool_call(&mut self, tool: &str, arguments: &str) -> bool {
        let is_allowed = self.planning.tool_calls < self.policy.tool_calls;
        if is_allowed {
            self.planning.tool_calls += 1;
            self.log(format!(
                "The planner called {} {}",
                one_line(tool, 60),
                one_line(arguments, 600)
            ));
        }
        is_allowed
    }

    /// `round` is the one that the planner was shown.
    pub fn take_advice(&mut self, round: i32, advice: Result<Advice, String>, pool: &Pool) {
        self.planning.after = None;
        if !self.is_unplanned() || round != self.round {
            return;
        }
        match advice {
            Ok(Advice::Ask(mut plan)) => {
                let is_eligible = |id: &str| {
                    pool.find(id).is_some_and(|person| {
                        self.bars(person, pool).is_empty() && self.limits(person, pool).is_empty()
                    })
                };
                let dropped: Vec<_> = plan.order.extract_if(.., |id| !is_eligible(id)).collect();
                if !dropped.is_empty() {
                    self.log(format!(
                        "Dropped from the planner's list, as not eligible: {}",
                        one_line(&dropped.join(", "), 400)
                    ));
                }
                self.planning.plan = Some(plan);
            }
            Ok(Advice::Escalate) => {
                self.planning.plan = Some(Plan::default());
                self.raise(DecisionCause::PlannerEscalated);
            }
            Err(error) => {
                let has_budget = !self.planning.is_spent(&self.policy, self.now);
                self.planning.after = has_budget
                    .then(|| self.now + FIRST_BACKOFF * (1 << self.planning.failures.min(6)));
                self.planning.failures += 1;
                self.log(format!(
                    "The planner failed{}: {}",
                    if has_budget {
                        ", and will be tried again"
                    } else {
                        ""
                    },
                    one_line(&error, 400)
                ));
            }
        }
    }

    /// Whoever this gap has troubled least, then the planner's choice, then whoever has been asked least of late.
    pub(super) fn rank(&self, people: &mut [&Candidate]) {
        let order = self
            .planning
            .plan
            .as_ref()
            .map_or(&[][..], |plan| &plan.order);
        people.sort_by_cached_key(|person| {
            let offers = || {
                self.offers
                    .iter()
                    .filter(|offer| offer.to == person.id && offer.state != OfferState::Superseded)
            };
            let has_declined = offers().any(|offer| offer.state == OfferState::Declined);
            (
                has_declined,
                offers().count(),
                order
                    .iter()
                    .position(|id| *id == person.id)
                    .unwrap_or(usize::MAX),
                person.recent_requests,
            )
        });
    }

    fn is_unplanned(&self) -> bool {
        self.state == GapState::Contacting && self.planning.plan.is_none()
    }
}
