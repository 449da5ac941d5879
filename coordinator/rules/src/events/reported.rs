//! What a worker reports of its agent. None of it is trusted.

use jiff::Timestamp;
use relay_types::ids::TreeId;
use strum::{Display, EnumString};

#[derive(Clone, Debug, PartialEq)]
pub struct RunStarted {
    pub adapter: String,
    pub version: String,
    pub model_provider: String,
    pub model: String,
    /// No model is called.
    pub simulated: bool,
    /// The agent continues its own thread, rather than starting from the context.
    pub resumed: bool,
}

/// Part of a reply as it streams. The reply with the same id repeats the whole.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplyPiece {
    pub id: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub id: String,
    pub text: String,
    /// The replies of one turn share this.
    pub turn: String,
}

/// A list of steps, or a plan in prose. Neither kind replaces the other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub steps: Vec<PlanStep>,
    pub explanation: String,
    /// The plan in prose. It has no steps then.
    pub text: String,
}

/// What the person told the agent to keep working towards. The newest one stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub objective: String,
    pub status: GoalStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum GoalStatus {
    Active,
    Paused,
    Blocked,
    Completed,
    Cleared,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlanStep {
    pub text: String,
    pub status: StepStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum StepStatus {
    Pending,
    InProgress,
    Completed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommandStarted {
    pub id: String,
    pub command: String,
    pub origin: CommandOrigin,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CommandFinished {
    pub id: String,
    pub command: String,
    pub origin: CommandOrigin,
    /// `None` if the command was declined, could not start or was stopped.
    pub exit_code: Option<i32>,
    pub output: String,
    pub duration_ms: i64,
    /// Whether it looks like a run of tests or a linter.
    pub test: bool,
    /// For a test or check, the tree that it ran on, where that is known.
    pub tree: Option<TreeId>,
    pub files_read: Vec<String>,
    /// Where it ran. Empty for the repository's root, or if that is not known.
    pub folder: String,
}

/// Who ran a command: the agent, Relay as the project's check or set-up, or the person from their
/// agent's own prompt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CommandOrigin {
    #[default]
    Agent,
    Check,
    Setup,
    Person,
}

/// The agent's request to do something outside the sandbox.
#[derive(Clone, Debug, PartialEq)]
pub struct Approval {
    pub id: String,
    pub state: ApprovalState,
    /// Exactly what would run or be written.
    pub command: String,
    pub justification: String,
    /// The worker's owner, who alone can answer.
    pub owner: String,
    pub expires_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum ApprovalState {
    Pending,
    Approved,
    Denied,
    Expired,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    /// Any other words answer it too.
    pub options: Vec<QuestionOption>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionOption {
    pub label: String,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UsageWarning {
    pub used_percent: i32,
    pub resets_at: Option<Timestamp>,
}

impl Approval {
    pub fn is_waiting(&self, now: Timestamp) -> bool {
        self.state == ApprovalState::Pending
            && self
                .expires_at
                .is_some_and(|at| at.as_second() > now.as_second())
    }
}

impl Question {
    /// Its text, with the meaning of the option that `answer` chooses, for whoever reads the answer
    /// without the options.
    pub fn as_answered(&self, answer: &str) -> String {
        let is_chosen = |option: &&QuestionOption| {
            option.label.eq_ignore_ascii_case(answer.trim()) && !option.description.is_empty()
        };
        match self.options.iter().find(is_chosen) {
            Some(option) => format!("{}\n{}: {}", self.text, option.label, option.description),
            None => self.text.clone(),
        }
    }
}

impl RunStarted {
    /// Says what ran.
    pub fn label(&self) -> String {
        if self.simulated {
            return "simulated inference".to_owned();
        }
        format!(
            "{} {}, model {} from provider {}",
            self.adapter, self.version, self.model, self.model_provider
        )
    }
}
