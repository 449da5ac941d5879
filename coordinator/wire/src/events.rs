//! Events.
//!
//! Reading what a worker reports never fails. An enum's value from a newer release is read as the
//! one that claims least.

use relay_proto::{v1, v1::event::Kind};
use relay_rules::{
    events::{
        Approval, ApprovalAnswered, ApprovalState, Checkpoint, CommandFinished, CommandOrigin,
        CommandStarted, Erased, Event, EventKind, Goal, GoalStatus, Handoff, Image, LeaseChanged,
        OfferSummary, Plan, PlanStep, Prompt, PromptOrigin, Question, QuestionOption, Reply,
        ReplyPiece, ReportedEvent, RunStarted, StateChanged, StepStatus, Suggestion,
        SuggestionAnswered, UsageWarning,
    },
    refusal::Refusal,
};
use relay_types::ids::Generation;

use crate::convert::{FromWire, ToWire, WireEnum, optional_time, required, wire_enum};

wire_enum! { CommandOrigin: Agent, Check, Setup, Person }
wire_enum! { GoalStatus: Active, Paused, Blocked, Completed, Cleared }
wire_enum! { StepStatus: Pending, InProgress, Completed }
wire_enum! { ApprovalState: Pending, Approved, Denied, Expired }

impl ToWire for Event {
    type Wire = v1::Event;

    fn to_wire(&self) -> Self::Wire {
        v1::Event {
            seq: self.seq,
            at: Some(self.at.to_wire()),
            task: self.task,
            generation: self.generation.0,
            kind: Some(self.kind.to_wire()),
        }
    }
}

impl FromWire for Event {
    type Wire = v1::Event;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            seq: wire.seq,
            at: required(optional_time(wire.at), "time")?,
            task: wire.task,
            generation: Generation(wire.generation),
            kind: EventKind::from_wire(required(wire.kind, "kind")?)?,
        })
    }
}

impl FromWire for ReportedEvent {
    type Wire = v1::Event;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            number: wire.seq,
            kind: wire.kind.and_then(|kind| EventKind::from_wire(kind).ok()),
        })
    }
}

impl ToWire for EventKind {
    type Wire = Kind;

    fn to_wire(&self) -> Kind {
        match self {
            Self::Prompt(prompt) => Kind::Prompt(prompt.to_wire()),
            Self::Suggestion(suggestion) => Kind::Suggestion(v1::Suggestion {
                author: suggestion.author.clone(),
                text: suggestion.text.clone(),
            }),
            Self::SuggestionAnswered(answer) => Kind::SuggestionAnswered(v1::SuggestionAnswered {
                suggestion_seq: answer.suggestion_seq,
                sent: answer.sent,
                by: answer.by.clone(),
            }),
            Self::ApprovalAnswered(answer) => Kind::ApprovalAnswered(answer.to_wire()),
            Self::StateChanged(change) => Kind::StateChanged(change.to_wire()),
            Self::LeaseChanged(change) => Kind::LeaseChanged(change.to_wire()),
            Self::Checkpoint(checkpoint) => Kind::Checkpoint(checkpoint.to_wire()),
            Self::Offer(offer) => Kind::Offer(offer.to_wire()),
            Self::Handoff(handoff) => Kind::Handoff(handoff.to_wire()),
            Self::Erased(erased) => Kind::Erased(v1::Erased {
                was: erased.was.clone(),
                erased_at: Some(erased.erased_at.to_wire()),
            }),
            Self::RunStarted(run) => Kind::RunStarted(run.to_wire()),
            Self::PromptDelivered(seq) => {
                Kind::PromptDelivered(v1::PromptDelivered { prompt_seq: *seq })
            }
            Self::ReplyPiece(piece) => Kind::ReplyPiece(v1::ReplyPiece {
                id: piece.id.clone(),
                text: piece.text.clone(),
            }),
            Self::Reply(reply) => Kind::Reply(v1::Reply {
                id: reply.id.clone(),
                text: reply.text.clone(),
                turn: reply.turn.clone(),
            }),
            Self::Plan(plan) => Kind::Plan(v1::Plan {
                steps: plan.steps.to_wire(),
                explanation: plan.explanation.clone(),
                text: plan.text.clone(),
            }),
            Self::Goal(goal) => Kind::Goal(v1::Goal {
                objective: goal.objective.clone(),
                status: goal.status.to_wire(),
            }),
            Self::Summary(text) => Kind::Summary(v1::Summary { text: text.clone() }),
            Self::CommandStarted(run) => Kind::CommandStarted(v1::CommandStarted {
                id: run.id.clone(),
                command: run.command.clone(),
                origin: run.origin.to_wire(),
            }),
            Self::CommandFinished(run) => Kind::CommandFinished(run.to_wire()),
            Self::FilesEdited(files) => Kind::FilesEdited(v1::FilesEdited {
                files: files.to_wire(),
            }),
            Self::Notice(text) => Kind::Notice(v1::Notice { text: text.clone() }),
            Self::Approval(approval) => Kind::Approval(approval.to_wire()),
            Self::UsageWarning(warning) => Kind::UsageWarning(v1::UsageWarning {
                used_percent: warning.used_percent,
                resets_at: warning.resets_at.to_wire(),
            }),
            Self::TurnFinished => Kind::TurnFinished(v1::TurnFinished {}),
            Self::Question(Some(question)) => Kind::Question(question.to_wire()),
            Self::Question(None) => Kind::Question(v1::Question {
                withdrawn: true,
                ..Default::default()
            }),
            Self::TokensUsed(tokens) => Kind::TokensUsed(v1::TokensUsed { tokens: *tokens }),
        }
    }
}

impl FromWire for EventKind {
    type Wire = Kind;

    fn from_wire(kind: Kind) -> Result<Self, Refusal> {
        Ok(match kind {
            Kind::Prompt(prompt) => Self::Prompt(Prompt::from_wire(prompt)?),
            Kind::Suggestion(v1::Suggestion { author, text }) => {
                Self::Suggestion(Suggestion { author, text })
            }
            Kind::SuggestionAnswered(answer) => Self::SuggestionAnswered(SuggestionAnswered {
                suggestion_seq: answer.suggestion_seq,
                sent: answer.sent,
                by: answer.by,
            }),
            Kind::ApprovalAnswered(v1::ApprovalAnswered { id, approved, by }) => {
                Self::ApprovalAnswered(ApprovalAnswered { id, approved, by })
            }
            Kind::StateChanged(change) => Self::StateChanged(StateChanged::from_wire(change)?),
            Kind::LeaseChanged(change) => Self::LeaseChanged(LeaseChanged::from_wire(change)?),
            Kind::Checkpoint(checkpoint) => Self::Checkpoint(Checkpoint::from_wire(checkpoint)?),
            Kind::Offer(offer) => Self::Offer(OfferSummary::from_wire(offer)?),
            Kind::Handoff(handoff) => Self::Handoff(Handoff::from_wire(handoff)?),
            Kind::Erased(erased) => Self::Erased(Erased {
                was: erased.was,
                erased_at: required(optional_time(erased.erased_at), "time")?,
            }),
            Kind::RunStarted(run) => Self::RunStarted(RunStarted::from_wire(run)?),
            Kind::PromptDelivered(delivered) => Self::PromptDelivered(delivered.prompt_seq),
            Kind::ReplyPiece(v1::ReplyPiece { id, text }) => {
                Self::ReplyPiece(ReplyPiece { id, text })
            }
            Kind::Reply(v1::Reply { id, text, turn }) => Self::Reply(Reply { id, text, turn }),
            Kind::Plan(plan) => Self::Plan(Plan {
                steps: Vec::from_wire(plan.steps)?,
                explanation: plan.explanation,
                text: plan.text,
            }),
            Kind::Goal(goal) => Self::Goal(Goal {
                objective: goal.objective,
                status: GoalStatus::from_number(goal.status).unwrap_or(GoalStatus::Active),
            }),
            Kind::Summary(summary) => Self::Summary(summary.text),
            Kind::CommandStarted(run) => Self::CommandStarted(CommandStarted {
                id: run.id,
                command: run.command,
                origin: CommandOrigin::from_number(run.origin).unwrap_or_default(),
            }),
            Kind::CommandFinished(run) => Self::CommandFinished(CommandFinished::from_wire(run)?),
            Kind::FilesEdited(edited) => Self::FilesEdited(Vec::from_wire(edited.files)?),
            Kind::Notice(notice) => Self::Notice(notice.text),
            Kind::Approval(approval) => Self::Approval(Approval::from_wire(approval)?),
            Kind::UsageWarning(warning) => Self::UsageWarning(UsageWarning {
                used_percent: warning.used_percent,
                resets_at: optional_time(warning.resets_at),
            }),
            Kind::TurnFinished(_) => Self::TurnFinished,
            Kind::Question(question) if question.withdrawn => Self::Question(None),
            Kind::Question(question) => Self::Question(Some(Question::from_wire(question)?)),
            Kind::TokensUsed(used) => Self::TokensUsed(used.tokens),
        })
    }
}

impl ToWire for Prompt {
    type Wire = v1::Prompt;

    fn to_wire(&self) -> Self::Wire {
        let origin = match self.origin {
            PromptOrigin::Sent => v1::PromptOrigin::Unspecified,
            PromptOrigin::Typed => v1::PromptOrigin::Typed,
            PromptOrigin::AdoptedAnswered => v1::PromptOrigin::AdoptedAnswered,
            PromptOrigin::Adopted => v1::PromptOrigin::Adopted,
        };
        v1::Prompt {
            author: self.author.clone(),
            text: self.text.clone(),
            origin: origin.into(),
            question: self.question.clone(),
            images: self.images.to_wire(),
        }
    }
}

impl FromWire for Prompt {
    type Wire = v1::Prompt;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        let origin = match wire.origin() {
            v1::PromptOrigin::Unspecified => PromptOrigin::Sent,
            v1::PromptOrigin::Typed => PromptOrigin::Typed,
            v1::PromptOrigin::AdoptedAnswered => PromptOrigin::AdoptedAnswered,
            v1::PromptOrigin::Adopted => PromptOrigin::Adopted,
        };
        Ok(Self {
            author: wire.author,
            text: wire.text,
            origin,
            question: wire.question,
            images: Vec::from_wire(wire.images)?,
        })
    }
}

impl ToWire for Question {
    type Wire = v1::Question;

    fn to_wire(&self) -> Self::Wire {
        let options = self.options.iter().map(|option| v1::QuestionOption {
            label: option.label.clone(),
            description: option.description.clone(),
        });
        v1::Question {
            text: self.text.clone(),
            options: options.collect(),
            withdrawn: false,
        }
    }
}

impl FromWire for Question {
    type Wire = v1::Question;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        let options = wire.options.into_iter().map(|option| QuestionOption {
            label: option.label,
            description: option.description,
        });
        Ok(Self {
            text: wire.text,
            options: options.collect(),
        })
    }
}

impl ToWire for Image {
    type Wire = v1::Image;

    fn to_wire(&self) -> Self::Wire {
        v1::Image {
            id: self.id.clone(),
            name: self.name.clone(),
            media_type: self.media_type.clone(),
            size_bytes: self.size_bytes,
            left_out: self.left_out.clone(),
        }
    }
}

impl FromWire for Image {
    type Wire = v1::Image;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            id: wire.id,
            name: wire.name,
            media_type: wire.media_type,
            size_bytes: wire.size_bytes,
            left_out: wire.left_out,
        })
    }
}

impl ToWire for RunStarted {
    type Wire = v1::RunStarted;

    fn to_wire(&self) -> Self::Wire {
        v1::RunStarted {
            adapter: self.adapter.clone(),
            version: self.version.clone(),
            model_provider: self.model_provider.clone(),
            model: self.model.clone(),
            simulated: self.simulated,
            resumed: self.resumed,
        }
    }
}

impl FromWire for RunStarted {
    type Wire = v1::RunStarted;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            adapter: wire.adapter,
            version: wire.version,
            model_provider: wire.model_provider,
            model: wire.model,
            simulated: wire.simulated,
            resumed: wire.resumed,
        })
    }
}

impl ToWire for PlanStep {
    type Wire = v1::PlanStep;

    fn to_wire(&self) -> Self::Wire {
        v1::PlanStep {
            text: self.text.clone(),
            status: self.status.to_wire(),
        }
    }
}

impl FromWire for PlanStep {
    type Wire = v1::PlanStep;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            text: wire.text,
            status: StepStatus::from_number(wire.status).unwrap_or(StepStatus::Pending),
        })
    }
}

impl ToWire for CommandFinished {
    type Wire = v1::CommandFinished;

    fn to_wire(&self) -> Self::Wire {
        v1::CommandFinished {
            id: self.id.clone(),
            command: self.command.clone(),
            origin: self.origin.to_wire(),
            exit_code: self.exit_code,
            output: self.output.clone(),
            duration_ms: self.duration_ms,
            test: self.test,
            tree: self.tree.map(String::from),
            files_read: self.files_read.clone(),
            folder: self.folder.clone(),
        }
    }
}

impl FromWire for CommandFinished {
    type Wire = v1::CommandFinished;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            id: wire.id,
            command: wire.command,
            origin: CommandOrigin::from_number(wire.origin).unwrap_or_default(),
            exit_code: wire.exit_code,
            output: wire.output,
            duration_ms: wire.duration_ms,
            test: wire.test,
            tree: wire.tree.and_then(|tree| tree.parse().ok()),
            files_read: wire.files_read,
            folder: wire.folder,
        })
    }
}

impl ToWire for Approval {
    type Wire = v1::Approval;

    fn to_wire(&self) -> Self::Wire {
        v1::Approval {
            id: self.id.clone(),
            state: self.state.to_wire(),
            command: self.command.clone(),
            justification: self.justification.clone(),
            owner: self.owner.clone(),
            expires_at: self.expires_at.to_wire(),
        }
    }
}

impl FromWire for Approval {
    type Wire = v1::Approval;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            id: wire.id,
            state: ApprovalState::from_number(wire.state).unwrap_or(ApprovalState::Expired),
            command: wire.command,
            justification: wire.justification,
            owner: wire.owner,
            expires_at: optional_time(wire.expires_at),
        })
    }
}

impl ToWire for ApprovalAnswered {
    type Wire = v1::ApprovalAnswered;

    fn to_wire(&self) -> Self::Wire {
        v1::ApprovalAnswered {
            id: self.id.clone(),
            approved: self.approved,
            by: self.by.clone(),
        }
    }
}
