//! A conversation in one line of a list, and what it needs of one person.

use jiff::Timestamp;
use relay_types::ids::{ConversationId, GapId};

use super::conversation::Conversation;
use crate::events::{LeaseState, Question, StopReason, TaskState};

#[derive(Clone, Debug)]
pub struct Summary {
    pub id: ConversationId,
    pub title: String,
    pub project: String,
    pub driver: String,
    pub state: TaskState,
    pub reason: Option<StopReason>,
    pub archived: bool,
    /// Its lease is unconfirmed.
    pub is_silent: bool,
    /// Who must answer the agent's request to leave the sandbox, if it has one.
    pub approver: Option<String>,
    pub question: Option<Question>,
    pub updated_at: Timestamp,
}

/// What may make a conversation wait for one person.
pub struct Concern {
    pub summary: Summary,
    /// The pending offer to them.
    pub offer: Option<OfferToMe>,
    /// Set if the newest offer was declined, and nothing has run since.
    pub declined_by: Option<String>,
    /// The gap, if that waits for its driver's decision.
    pub decision: Option<GapId>,
    pub suggestions: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OfferToMe {
    pub from: String,
    pub note: String,
}

/// Those that expire or hold up an agent come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    Approval,
    Question(String),
    Offer(OfferToMe),
    Declined { by: String },
    Decision(GapId),
    Silent,
    Failed(Option<StopReason>),
    Suggestions(i64),
    Stopped(Option<StopReason>),
}

impl Conversation {
    pub fn summary(&self) -> Summary {
        Summary {
            id: self.id,
            title: self.title.clone(),
            project: self.project.name.clone(),
            driver: self.task.driver.name.clone(),
            state: self.task.state(),
            reason: self.task.reason(),
            archived: self.archived,
            is_silent: self.lease_state() == LeaseState::Unconfirmed,
            approver: self
                .pending_approvals()
                .next()
                .map(|approval| approval.owner.clone()),
            question: self.open_question().cloned(),
            updated_at: self.updated_at,
        }
    }
}

impl Concern {
    /// The most pressing thing that it needs of the account `me`.
    pub fn need(&self, me: &str) -> Option<Need> {
        let summary = &self.summary;
        if summary.approver.as_deref() == Some(me) {
            return Some(Need::Approval);
        }
        if let Some(offer) = &self.offer {
            return Some(Need::Offer(offer.clone()));
        }
        if summary.driver != me {
            return None;
        }
        let is_stopped = summary.state == TaskState::Checkpointed;
        // Work in a person's own checkout rests between any two turns.
        let needs_resuming = is_stopped && summary.reason != Some(StopReason::InCheckout);
        let needs = [
            summary
                .question
                .as_ref()
                .map(|question| Need::Question(question.text.clone())),
            self.declined_by
                .clone()
                .filter(|_| is_stopped)
                .map(|by| Need::Declined { by }),
            self.decision.map(Need::Decision),
            summary.is_silent.then_some(Need::Silent),
            (summary.state == TaskState::Failed).then_some(Need::Failed(summary.reason)),
            (self.suggestions > 0).then_some(Need::Suggestions(self.suggestions)),
            needs_resuming.then_some(Need::Stopped(summary.reason)),
        ];
        needs.into_iter().flatten().next()
    }
}

impl Need {
    /// The lowest is the most pressing.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Approval | Self::Question(_) => 0,
            Self::Offer(_) => 1,
            Self::Declined { .. } | Self::Decision(_) | Self::Silent => 2,
            Self::Failed(_) | Self::Suggestions(_) => 3,
            Self::Stopped(_) => 4,
        }
    }
}
