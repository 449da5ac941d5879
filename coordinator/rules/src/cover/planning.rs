//! What a planner may influence: the order of the eligible, and one sentence. Code decides the
//! rest.

use std::time::Duration;

use jiff::Timestamp;
use relay_types::text::one_line;

use super::{
    candidate::{Candidate, CandidatePool},
    gap::{AskingPlan, Gap, Planning},
    planner_tools::Advice,
    policy::CoverPolicy,
    states::{DecisionCause, GapState},
};
use crate::events::OfferState;

pub const OFFLINE_PLANNER: &str = "offline";
/// After this long with no word from a planner, its coordinator is taken to have died.
const PLANNER_TERM: Duration = Duration::from_mins(2);
const FIRST_BACKOFF: Duration = Duration::from_secs(15);

impl Planning {
    pub(crate) fn is_spent(&self, policy: &CoverPolicy, now: Timestamp) -> bool {
        self.plan.is_none() && !self.is_busy(now) && !self.has_budget(policy)
    }

    fn has_budget(&self, policy: &CoverPolicy) -> bool {
        self.model_calls < policy.model_calls && self.tool_calls < policy.tool_calls
    }

    fn is_busy(&self, now: Timestamp) -> bool {
        self.after.is_some_and(|after| after > now)
    }
}

impl Gap {
    /// Whether this line of a receipt is one of those that are written here.
    pub fn is_planners_step(text: &str) -> bool {
        let openings = [
            "The planner ",
            "The offline planner ",
            "Dropped from the planner's ",
        ];
        openings.iter().any(|opening| text.starts_with(opening))
    }

    /// Takes the planning on, if it is wanted and nobody has it.
    pub fn claim_planning(&mut self, pool: &CandidatePool) -> bool {
        let is_wanted = self.awaits_plan() && !self.planning.is_busy(self.now);
        if is_wanted {
            self.planning.planner = pool.model.clone().unwrap_or_default();
            self.planning.after = Some(self.now + PLANNER_TERM);
        }
        is_wanted
    }

    /// Counts a model call before it is made. Returns false if it may not be made.
    pub fn charge_model_call(&mut self) -> bool {
        let is_allowed = self.awaits_plan() && self.planning.has_budget(&self.policy);
        if is_allowed {
            self.planning.model_calls += 1;
            self.planning.after = Some(self.now + PLANNER_TERM);
        }
        is_allowed
    }

    /// Counts a tool call and notes it for the receipt. Returns false if the budget has no room for
    /// it.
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

    pub fn note_objection(&mut self, objection: &str) {
        self.log(format!("The planner was told: {objection}."));
    }

    /// `round` is the one that the planner was shown.
    pub fn take_advice(
        &mut self,
        round: i32,
        advice: Result<Advice, String>,
        pool: &CandidatePool,
    ) {
        self.planning.after = None;
        if !self.awaits_plan() || round != self.round {
            return;
        }
        match advice {
            Ok(Advice::Ask(plan)) => self.take_plan(plan, pool),
            Ok(Advice::Escalate) => {
                self.planning.plan = Some(AskingPlan::default());
                self.raise(DecisionCause::PlannerEscalated);
            }
            Err(error) => self.note_planner_failure(&one_line(&error, 400)),
        }
    }

    /// Returns whether there is a plan. If not, the gap waits for its model, however often that
    /// fails.
    pub(crate) fn ensure_plan(&mut self, pool: &CandidatePool) -> bool {
        if self.planning.plan.is_some() {
            return true;
        }
        if pool.model.is_some() {
            self.enter(GapState::Contacting);
            self.due_at = Some(self.planning.after.unwrap_or(self.now));
            return false;
        }
        self.planning.planner = OFFLINE_PLANNER.into();
        self.planning.plan = Some(AskingPlan::default());
        self.log("The offline planner puts first whoever has had the fewest requests in 7 days.");
        true
    }

    /// Puts first whoever this gap has troubled least, then the planner's choice, then whoever has
    /// been asked least of late.
    pub(crate) fn rank(&self, people: &mut [&Candidate]) {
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
            let planned = order
                .iter()
                .position(|id| *id == person.id)
                .unwrap_or(usize::MAX);
            (
                has_declined,
                offers().count(),
                planned,
                person.recent_requests,
            )
        });
    }

    fn take_plan(&mut self, mut plan: AskingPlan, pool: &CandidatePool) {
        let is_eligible = |id: &str| {
            pool.find(id)
                .is_some_and(|person| self.may_ask(person, pool))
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

    fn note_planner_failure(&mut self, error: &str) {
        if self.planning.has_budget(&self.policy) {
            self.planning.after =
                Some(self.now + FIRST_BACKOFF * (1 << self.planning.failures.min(6)));
            self.log(format!(
                "The planner failed, and will be tried again: {error}"
            ));
        } else {
            self.log(format!("The planner failed: {error}"));
        }
        self.planning.failures += 1;
    }

    fn awaits_plan(&self) -> bool {
        self.state == GapState::Contacting && self.planning.plan.is_none()
    }
}
